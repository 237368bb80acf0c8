//! The ways of drawing one name's values.

use super::rng::StableRng;
use super::sequence::{Sequence, Stretch};
use crate::domain::Domain;
use crate::span::Span;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Uniform,
    Tiny,
    /// The limits, 0, and powers of 2 and 10, each give or take one.
    Boundaries,
    LogUniform,
    /// At most this many different values.
    Few(usize),
    Lowest,
    Highest,
    NearHighest,
    /// Halfway between the limits, where a window is costliest.
    Middle,
    /// Any up to this rank.
    Below(u128),
    /// The simplest value, but for one in this many, which is the next.
    Sparse(usize),
    Ruled(Sequence),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    AsDrawn,
    Rising,
    Falling,
    /// Rising, and then falling.
    OrganPipe,
    Valley,
    /// The lowest, the highest, the next lowest, and so on.
    Zigzag,
}

impl Order {
    pub(super) fn any(rng: &mut StableRng) -> Self {
        rng.pick(&[Self::AsDrawn, Self::AsDrawn, Self::AsDrawn, Self::AsDrawn, Self::Rising, Self::Falling])
    }

    /// The other orders only show in a long list.
    pub(super) fn any_for_long(rng: &mut StableRng) -> Self {
        if rng.one_in(6) { rng.pick(&[Self::OrganPipe, Self::Valley, Self::Zigzag]) } else { Self::any(rng) }
    }

    /// `items` are rising.
    pub(super) fn arrange<T: Clone>(self, items: &mut [T]) {
        let count = items.len();
        if matches!(self, Self::Falling | Self::Valley) {
            items.reverse();
        }
        let source: fn(usize, usize) -> usize = match self {
            Self::AsDrawn | Self::Rising | Self::Falling => return,
            Self::OrganPipe | Self::Valley => |at, count| if 2 * at < count { 2 * at } else { 2 * (count - at) - 1 },
            Self::Zigzag => |at, count| if at % 2 == 0 { at / 2 } else { count - 1 - at / 2 },
        };
        let arranged = Vec::from_iter((0..count).map(|at| items[source(at, count)].clone()));
        items.clone_from_slice(&arranged);
    }
}

impl Style {
    /// Weighted by how many real bugs each exposes.
    pub(super) fn any(rng: &mut StableRng) -> Self {
        use Style::*;
        rng.pick(&[
            Boundaries,
            Boundaries,
            Boundaries,
            LogUniform,
            LogUniform,
            Uniform,
            Uniform,
            Uniform,
            Tiny,
            Tiny,
            Few(1),
            Few(2),
            Few(3),
            Lowest,
            Highest,
            NearHighest,
        ])
    }

    pub(super) fn draw(self, rng: &mut StableRng, domain: Domain<'_>) -> i128 {
        let last = domain.last();
        let of_rank = |rank: u128| domain.of_rank(rank).unwrap_or_else(|| domain.at(rank));
        match self {
            Self::Uniform | Self::Ruled(_) => domain.at(rng.up_to(last)),
            Self::Tiny => of_rank(rng.up_to(last.min(3))),
            Self::LogUniform => of_rank(rng.log_uniform(last)),
            Self::Boundaries => boundary(rng, domain),
            Self::Few(_) => rng.pick(&[Self::Boundaries, Self::Uniform, Self::LogUniform]).draw(rng, domain),
            Self::Lowest => domain.span.lo,
            Self::Highest => domain.span.hi,
            Self::NearHighest => domain.at(last - rng.up_to(last.min(3))),
            Self::Middle => domain.at(last / 2),
            Self::Sparse(odds) => of_rank(last.min(rng.one_in(odds).into())),
            Self::Below(rank) => of_rank(rng.up_to(last.min(rank))),
        }
    }
}

fn boundary(rng: &mut StableRng, domain: Domain<'_>) -> i128 {
    let Span { lo, hi } = domain.span;
    let sign = if hi <= 0 || (lo < 0 && rng.one_in(2)) { -1 } else { 1 };
    let mut power = |base: i128| {
        let largest = lo.abs().max(hi.abs()).max(1).ilog(base);
        sign * base.pow(rng.up_to(largest.into()) as u32)
    };
    let centres = [lo, lo, hi, hi, hi, 0, power(2), power(10)];
    domain.snap(rng.pick(&centres).saturating_add(rng.pick(&[0, 0, -1, 1])))
}

/// A style, and the values that it has settled on.
pub(super) struct Sampler {
    pub(super) style: Style,
    chosen: Vec<i128>,
    /// The list or the string that a sequence runs along, and how far it has got.
    stretch: Stretch,
    drawn: usize,
}

impl Sampler {
    pub(super) fn new(style: Style, stretch: Stretch) -> Self {
        Self { style, chosen: Vec::new(), stretch, drawn: 0 }
    }

    /// The same name, in another style.
    pub(super) fn restyled(&self, style: Style) -> Self {
        Self::new(style, self.stretch)
    }

    pub(super) fn draw(&mut self, rng: &mut StableRng, domain: Domain<'_>) -> i128 {
        match self.style {
            Style::Few(count) => {
                if self.chosen.len() < count {
                    self.chosen.push(self.style.draw(rng, domain));
                }
                domain.snap(rng.pick(&self.chosen))
            }
            Style::Ruled(sequence) => {
                // Such a one is slow to work out.
                if !sequence.is_constant() || self.chosen.is_empty() {
                    self.chosen.clear();
                    self.chosen.push(sequence.at(self.drawn, self.stretch));
                }
                self.drawn += 1;
                domain.snap(self.chosen[0])
            }
            style => style.draw(rng, domain),
        }
    }

    /// It picks a class of characters first, so that `z` and a lone `_` are not drowned out.
    pub(super) fn draw_string(&mut self, rng: &mut StableRng, alphabet: &[char], length: usize) -> Vec<char> {
        let span = Span::new(0, alphabet.len() as i128 - 1);
        (self.stretch, self.drawn) = (Stretch { span, count: length, phase: self.stretch.phase + 1 }, 0);
        let class = |c: &char| (c.is_lowercase(), c.is_uppercase(), c.is_numeric());
        let classes = match self.style {
            Style::Uniform | Style::Boundaries => Vec::from_iter(alphabet.chunk_by(|a, b| class(a) == class(b))),
            _ => vec![alphabet],
        };
        let letter = |_| {
            let class = rng.pick(&classes);
            class[self.draw(rng, Domain::plain(Span::new(0, class.len() as i128 - 1))) as usize]
        };
        (0..length).map(letter).collect()
    }
}
