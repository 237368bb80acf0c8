//! Building trees and graphs directly.

use foldhash::HashSet;

use super::Generator;
use super::distinct::{self, TupleFilter};
use super::rng::StableRng;
use super::style::Style;
use crate::data::InstanceId;
use crate::domain::Domain;
use crate::eval::{Evaluator, Position};
use crate::model::Graph;
use crate::ranges::Ranges;
use crate::span::Span;

#[derive(Clone, Copy)]
enum Shape {
    Path,
    Star,
    Caterpillar,
    Binary,
    Bushy,
    Deep,
}

impl Shape {
    const ALL: [Self; 8] =
        [Self::Path, Self::Path, Self::Star, Self::Caterpillar, Self::Binary, Self::Bushy, Self::Bushy, Self::Deep];

    /// An earlier vertex for `vertex` to hang from.
    fn parent(self, rng: &mut StableRng, vertex: usize) -> usize {
        match self {
            Self::Path => vertex - 1,
            Self::Star => 0,
            Self::Caterpillar => (vertex - 1) & !1,
            Self::Binary => (vertex - 1) / 2,
            Self::Bushy => rng.below(vertex),
            Self::Deep => vertex - 1 - rng.below(vertex.min(4)),
        }
    }
}

impl<'a> Generator<'a> {
    pub(super) fn plan_graph(&mut self, graph: &Graph, instance: InstanceId, ranges: &Ranges<'a>, count: usize) {
        // A vertex count that is read after the edges is known only to the ranges.
        let eval = Evaluator::new(self.model, &self.data);
        let [first, last] = [&graph.first, &graph.last]
            .map(|end| eval.number(end, Position::of(instance)).unwrap_or(ranges.of(end).lo));
        if last < first {
            return;
        }
        let rng = &mut self.rng;
        let mut filter = TupleFilter::new(ranges, &graph.ends);
        let is_plain = rng.one_in(2) || self.attempt % 2 == 1;

        let in_tree =
            if graph.connected || rng.one_in(2) { last.abs_diff(first).min(count as u128) as usize } else { 0 };
        let mut labels = Vec::from_iter((first..=last).take(in_tree + 1));
        if !is_plain {
            rng.shuffle(&mut labels);
        }
        let shape = rng.pick(&Shape::ALL);
        let mut edges = Vec::from_iter((1..=in_tree).map(|vertex| [labels[shape.parent(rng, vertex)], labels[vertex]]));

        let ends = [(Domain::plain(Span::new(first, last)), Style::Uniform); 2];
        let mut fits = |u: i128, v: i128| filter.allows(&[u, v]) || filter.allows(&[v, u]);
        let mut taken = HashSet::default();
        if count > in_tree {
            taken.extend(edges.iter().map(|&[u, v]| [u.min(v), u.max(v)]));
        }
        // Random edges would make every graph shallow. Those between near vertices keep it deep.
        if count > in_tree && rng.one_in(2) {
            let near =
                (1..=in_tree).flat_map(|gap| labels.iter().zip(&labels[gap..]).map(|(&u, &v)| [u.min(v), u.max(v)]));
            edges.extend(
                near.take(3 * count).filter(|&[u, v]| fits(u, v) && taken.insert([u, v])).take(count - in_tree),
            );
        }
        if graph.simple && count > edges.len() {
            let is_free = |pair: &[i128]| pair[0] < pair[1] && !taken.contains(pair) && fits(pair[0], pair[1]);
            let pairs = distinct::tuples(rng, &ends, count, is_free);
            edges.extend(pairs.iter().take(count - edges.len()).map(|pair| [pair[0], pair[1]]));
        }
        edges.resize_with(count, || ends.map(|(domain, style)| style.draw(rng, domain)));
        if !is_plain {
            rng.shuffle(&mut edges);
        }
        for mut edge in edges {
            if !is_plain && rng.one_in(2) {
                edge.reverse();
            }
            if !filter.allows(&edge) {
                edge.reverse();
            }
            for (&var, label) in graph.ends.iter().zip(edge) {
                self.planned[var].push(label);
            }
        }
    }
}
