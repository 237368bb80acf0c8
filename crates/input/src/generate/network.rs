//! The shapes that graphs are built in.

use super::rng::StableRng;

/// What a [manner](super::Manner) says of graphs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Network {
    pub(super) shape: Shape,
    pub(super) numbering: Numbering,
}

impl Network {
    pub(super) fn any(rng: &mut StableRng) -> Self {
        use {Numbering::*, Shape::*};
        let length = rng.pick(&[3, 3, 4, 5]);
        let shape = match rng.below(8) {
            0 => rng.pick(&[Broom, Spider(2), Spider(length)]),
            1 => Rings(length),
            2 => Islands(length),
            3 => rng.pick(&[Fan, Funnel, Grid(2), Grid(2 * length)]),
            _ => rng.pick(&Shape::USUAL),
        };
        Self { shape, numbering: rng.pick(&[Plain, Plain, Flipped, Backwards, Shuffled, Shuffled]) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Numbering {
    /// The vertices and the edges come from the root outwards, each parent first.
    Plain,
    /// Each child first.
    Flipped,
    /// The last edge first.
    Backwards,
    Shuffled,
}

/// The tree which a graph starts from, and for some the first edges across it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Path,
    Star,
    Caterpillar,
    Binary,
    Bushy,
    Deep,
    /// A path with half the vertices, which ends in a star.
    Broom,
    /// Paths of this length from one vertex.
    Spider(usize),
    /// A path, and an edge from its start to every vertex.
    Fan,
    /// A star, and an edge from every tip to the last.
    Funnel,
    /// A chain of cycles of this length, each of which doubles the number of routes.
    Rings(usize),
    /// Cycles of this length that lie apart, or are joined by bridges if they must be.
    Islands(usize),
    /// Rows of this width.
    Grid(usize),
}

impl Shape {
    pub(super) const USUAL: [Self; 8] =
        [Self::Path, Self::Path, Self::Star, Self::Caterpillar, Self::Binary, Self::Bushy, Self::Bushy, Self::Deep];

    /// An earlier vertex for `vertex` to hang from, of `count` that hang.
    pub(super) fn parent(self, rng: &mut StableRng, vertex: usize, count: usize) -> usize {
        match self {
            Self::Grid(width) if vertex.is_multiple_of(width) => vertex - width,
            Self::Spider(length) if (vertex - 1).is_multiple_of(length) => 0,
            Self::Path | Self::Spider(_) | Self::Fan | Self::Rings(_) | Self::Islands(_) | Self::Grid(_) => vertex - 1,
            Self::Star | Self::Funnel => 0,
            Self::Caterpillar => (vertex - 1) & !1,
            Self::Binary => (vertex - 1) / 2,
            Self::Bushy => rng.below(vertex),
            Self::Deep => vertex - 1 - rng.below(vertex.min(4)),
            Self::Broom => (vertex - 1).min(count / 2),
        }
    }

    /// The edge across the tree that comes with `vertex`, of `count` that hang.
    pub(super) fn chord(self, vertex: usize, count: usize) -> Option<[usize; 2]> {
        match self {
            Self::Fan if vertex > 1 => Some([0, vertex]),
            Self::Funnel if vertex < count => Some([vertex, count]),
            Self::Rings(length) if vertex.is_multiple_of(length - 1) => Some([vertex + 1 - length, vertex]),
            Self::Islands(length) if (vertex + 1).is_multiple_of(length) => Some([vertex + 1 - length, vertex]),
            Self::Grid(width) if vertex > width && !vertex.is_multiple_of(width) => Some([vertex - width, vertex]),
            _ => None,
        }
    }

    pub(super) fn has_chords(self) -> bool {
        matches!(self, Self::Fan | Self::Funnel | Self::Rings(_) | Self::Islands(_) | Self::Grid(_))
    }

    /// Whether the edge to its parent is one that only a connected graph has.
    pub(super) fn is_bridged(self, vertex: usize) -> bool {
        matches!(self, Self::Islands(length) if vertex.is_multiple_of(length))
    }

    /// How many vertices hang once it has `edges`, chords included and bridges left out.
    pub(super) fn reach(self, edges: usize) -> usize {
        let (mut vertex, mut had) = (0, 0);
        while had < edges {
            vertex += 1;
            had += usize::from(!self.is_bridged(vertex)) + usize::from(self.chord(vertex, usize::MAX).is_some());
        }
        vertex
    }
}
