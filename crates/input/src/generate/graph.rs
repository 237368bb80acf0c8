//! Building trees and graphs directly.

use super::Generator;
use super::distinct::TupleFilter;
use super::manner::Role;
use super::network::{Numbering, Shape};
use super::rng::StableRng;
use super::style::{Order, Style};
use crate::check::EdgeSet;
use crate::data::InstanceId;
use crate::domain::Domain;
use crate::eval::{Evaluator, Position};
use crate::model::{Graph, GraphClass, VarId};
use crate::ranges::Ranges;
use crate::span::Span;

/// Random edges that may miss in a row, before the free ones are looked for in order.
const MOST_MISSES: usize = 100;

/// A graph on vertices from 0, which get their labels last. An acyclic graph's edges go from the
/// lower to the higher, and a bipartite one's, if it is more than a tree, join an odd and an even one.
struct Sketch<'a> {
    class: GraphClass,
    vertices: usize,
    first: i128,
    /// What the first vertices are numbered as. The others keep their own numbers.
    numbers: Vec<usize>,
    filter: TupleFilter<'a>,
    edges: Vec<[usize; 2]>,
}

impl Sketch<'_> {
    fn labelled(&self, edge: [usize; 2]) -> [i128; 2] {
        edge.map(|vertex| self.first + self.numbers.get(vertex).copied().unwrap_or(vertex) as i128)
    }

    /// Whether the other rules let the edge be written this way round.
    fn allows(&mut self, edge: [usize; 2]) -> bool {
        self.filter.allows_all() || self.filter.allows(&self.labelled(edge))
    }

    /// The edge as it is kept. Only a graph with two ways tells (a, b) from (b, a).
    fn kept(&self, [a, b]: [usize; 2]) -> [usize; 2] {
        if self.class.has_two_ways() { [a, b] } else { [a.min(b), a.max(b)] }
    }

    fn add_tree(&mut self, rng: &mut StableRng, shape: Shape, is_ordered: bool, count: usize, has_more: bool) {
        let is_mixed = self.class.has_two_ways() && !is_ordered && rng.one_in(2);
        let may_fall_apart = !self.class.connected && !self.class.is_forest();
        for vertex in (1..=count).filter(|&vertex| !(may_fall_apart && shape.is_bridged(vertex))) {
            let mut parent = shape.parent(rng, vertex, count);
            if self.class.bipartite && has_more && (vertex - parent).is_multiple_of(2) {
                parent += 1;
            }
            let mut edge = if is_mixed && rng.one_in(2) { [vertex, parent] } else { [parent, vertex] };
            if self.class.has_two_ways() && !self.allows(edge) {
                edge.reverse();
            }
            self.edges.push(edge);
        }
    }

    /// Adds the edge if the graph may have it, and says whether it did.
    fn offer(&mut self, edge: [usize; 2], taken: &mut Option<EdgeSet>) -> bool {
        let [a, b] = self.kept(edge);
        let is_added = (a != b || self.class.allows_loops())
            && (!self.class.bipartite || a % 2 != b % 2)
            && (self.allows([a, b]) || (!self.class.has_two_ways() && self.allows([b, a])))
            && taken.as_mut().is_none_or(|taken| taken.insert([a, b]));
        if is_added {
            self.edges.push([a, b]);
        }
        is_added
    }

    /// Adds edges until there are `count`, the chords first. Expected linear time, however dense the graph.
    fn fill(&mut self, rng: &mut StableRng, chords: impl Iterator<Item = [usize; 2]>, count: usize) {
        let mut taken = None;
        if self.class.simple {
            let taken = taken.insert(EdgeSet::new(self.vertices, count));
            for &edge in &self.edges {
                taken.insert(edge);
            }
        }
        for chord in chords {
            if self.edges.len() < count {
                self.offer(chord, &mut taken);
            }
        }
        // Random edges would make every graph shallow. Those between near vertices keep it deep.
        if rng.one_in(2) {
            self.add_near(self.vertices.min(self.edges.len() + 1), 3 * count, count, &mut taken);
        }
        let mut misses = 0;
        while self.edges.len() < count && misses < MOST_MISSES {
            let edge = [rng.below(self.vertices), rng.below(self.vertices)];
            misses = if self.offer(edge, &mut taken) { 0 } else { misses + 1 };
        }
        self.add_near(self.vertices, 4 * count + MOST_MISSES, count, &mut taken);
    }

    /// Offers at most `tries` pairs of the first `vertices`, the nearest first.
    fn add_near(&mut self, vertices: usize, tries: usize, count: usize, taken: &mut Option<EdgeSet>) {
        let pairs = (1..vertices).flat_map(|gap| (gap..vertices).map(move |vertex| [vertex - gap, vertex]));
        for [a, b] in pairs.take(tries) {
            if self.edges.len() == count {
                return;
            }
            self.offer([a, b], taken);
            if self.class.has_two_ways() && self.edges.len() < count && 2 * count / vertices >= vertices - 1 {
                self.offer([b, a], taken);
            }
        }
    }
}

impl<'a> Generator<'a> {
    pub(super) fn plan_graph(&mut self, graph: &Graph, instance: InstanceId, ranges: &Ranges<'a>, count: usize) {
        // A vertex count that is read after the edges is known only to the ranges.
        let eval = Evaluator::new(self.model, &self.data);
        let [first, last] = [&graph.first, &graph.last]
            .map(|end| eval.number(end, Position::of(instance)).unwrap_or(ranges.of(end).lo));
        if first <= last {
            self.plan_edges(graph.ends, graph.class, Span::new(first, last), ranges, count);
        }
    }

    /// Two labels on a line are often an edge, though no rule says so. Returns whether it has planned them as one.
    pub(super) fn plan_links(&mut self, id: VarId, ranges: &Ranges<'a>, count: usize) -> bool {
        let Some(manner) = self.manner else { return false };
        // The labels' own styles make paths and stars.
        let has_chords = manner.network.is_some_and(|network| network.shape.has_chords());
        let Some(ends) = manner.links.filter(|ends| ends[0] == id && has_chords) else { return false };
        let class = GraphClass { simple: true, directed: true, ..GraphClass::default() };
        self.plan_edges(ends, class, ranges.spans[ends[0]].hull(ranges.spans[ends[1]]), ranges, count);
        for end in ends {
            self.styles[end].1 = Order::AsDrawn;
        }
        true
    }

    fn plan_edges(&mut self, ends: [VarId; 2], class: GraphClass, labels: Span, ranges: &Ranges<'a>, count: usize) {
        let Span { lo: first, hi: last } = labels;
        let vertices = usize::try_from(last.abs_diff(first)).unwrap_or(usize::MAX).saturating_add(1);
        let rng = &mut self.rng;
        let network = self.manner.and_then(|manner| manner.network);
        let numbering = match network {
            Some(network) => network.numbering,
            None if rng.one_in(2) || self.attempt % 2 == 1 => Numbering::Plain,
            None => Numbering::Shuffled,
        };
        let is_plain = numbering != Numbering::Shuffled;
        let shape = network.map_or_else(|| rng.pick(&Shape::USUAL), |network| network.shape);
        let in_tree = match (class.connected, class.is_forest()) {
            (true, _) => count,
            (false, false) if shape.has_chords() => shape.reach(count),
            _ if network.is_some() && is_plain => count,
            // What is cut from a larger tree falls into several.
            (false, true) => count * rng.pick(&[1, 2, 2]),
            (false, false) => count * rng.pick(&[0, 1]),
        };
        let in_tree = in_tree.min(vertices - 1);
        let shows_order = !class.is_tree() && (class.acyclic || class.bipartite);
        let mut numbers = Vec::from_iter(0..if shows_order { vertices.min(4 * count + 16) } else { in_tree + 1 });
        if !is_plain {
            rng.shuffle(&mut numbers);
        }
        let filter = TupleFilter::new(ranges, &ends);
        let mut sketch = Sketch { class, vertices, first, numbers, filter, edges: Vec::with_capacity(count) };
        let has_more = count > in_tree || (shape.has_chords() && !class.is_forest());
        sketch.add_tree(rng, shape, network.is_some() && is_plain, in_tree, has_more);
        if sketch.edges.len() < count {
            // In a directed graph, these close cycles.
            let lead_back = numbering == Numbering::Flipped;
            let chords = (1..=in_tree).filter_map(|vertex| shape.chord(vertex, in_tree));
            sketch.fill(rng, chords.map(|[a, b]| if lead_back { [b, a] } else { [a, b] }), count);
        }
        let mut edges = std::mem::take(&mut sketch.edges);
        if !is_plain || in_tree > count {
            rng.shuffle(&mut edges);
        }
        if numbering == Numbering::Backwards {
            edges.reverse();
        }
        edges.truncate(count);
        for var in ends {
            self.planned[var].reserve_exact(count);
        }
        for &(mut edge) in &edges {
            if !class.directed && (numbering == Numbering::Flipped || (!is_plain && rng.one_in(2))) {
                edge.reverse();
            }
            if !sketch.allows(edge) {
                edge.reverse();
            }
            for (&var, label) in ends.iter().zip(sketch.labelled(edge)) {
                self.planned[var].push(label);
            }
        }
        if matches!(shape, Shape::Fan | Shape::Funnel) {
            self.plan_detours(ends, &edges, ranges);
        }
    }

    /// Weighs each edge by the square of the distance that it spans, so that a shortest route is bettered again and
    /// again. It leaves alone the weights that the manner has a wish for.
    fn plan_detours(&mut self, ends: [VarId; 2], edges: &[[usize; 2]], ranges: &Ranges<'a>) {
        let (model, Some(manner)) = (self.model, self.manner) else { return };
        let square = |&[a, b]: &[usize; 2]| (a.abs_diff(b) as u128).pow(2);
        let largest = edges.iter().map(square).max().unwrap_or(0);
        for id in ends[0].max(ends[1]) + 1..model.blocks[model.vars[ends[0]].block].vars.end {
            let (var, way) = (&model.vars[id], manner.ways[id]);
            if (way.role, way.style) == (Role::Amount, Style::Uniform)
                && var.axes().eq(model.vars[ends[0]].axes())
                && let Some(domain) = Domain::of(var, ranges.spans[id])
            {
                let divisor = largest.div_ceil(domain.last().max(1)).max(1);
                self.planned[id] =
                    edges.iter().map(|edge| domain.at((square(edge) / divisor).min(domain.last()))).collect();
                self.styles[id].1 = Order::AsDrawn;
            }
        }
    }
}
