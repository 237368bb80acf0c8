//! Whether edges make the kind of graph that a rule says.

use foldhash::{HashMap, HashSet, HashSetExt};

use super::{Flaw, Stage};
use crate::data::InstanceId;
use crate::eval::{Evaluator, Position};
use crate::model::Graph;

/// The edges of a graph in one instance, with vertices counted from 0, and the number of vertices.
/// Edges that leave the range, which a rule of their own reports, give `None`.
pub(crate) fn edges(eval: &Evaluator<'_>, graph: &Graph, instance: InstanceId) -> Option<(Vec<[usize; 2]>, usize)> {
    let first = eval.number(&graph.first, Position::of(instance))?;
    let last = eval.number(&graph.last, Position::of(instance))?;
    let vertex = |label: i128| if label > last { None } else { usize::try_from(label.checked_sub(first)?).ok() };
    let [from, to] = graph.ends.map(|var| eval.data.column(instance, var).values.iter());
    let edges = from.zip(to).map(|(u, v)| Some([vertex(u.measure())?, vertex(v.measure())?])).collect::<Option<_>>()?;
    Some((edges, if last < first { 0 } else { vertex(last)?.checked_add(1)? }))
}

/// The edge to blame, and for what. Linear time.
pub(super) fn flaw(eval: &Evaluator<'_>, graph: &Graph, instance: InstanceId, stage: Stage) -> Option<(usize, Flaw)> {
    let class = graph.class;
    let (mut edges, claimed) = edges(eval, graph, instance)?;
    // Nothing is allocated from a count that is merely claimed.
    let vertices = if claimed > 2 * edges.len() + 1 { renumber(&mut edges) } else { claimed };
    let mut seen = EdgeSet::new(vertices, if class.has_single_edges() { edges.len() } else { 0 });
    for (index, &[u, v]) in edges.iter().enumerate() {
        if u == v && !class.allows_loops() {
            return Some((index, Flaw::Loop));
        }
        if class.has_single_edges() && !seen.insert(if class.directed { [u, v] } else { [u.min(v), u.max(v)] }) {
            return Some((index, Flaw::Repeat));
        }
    }
    if class.connected || class.bipartite || class.is_forest() {
        let mut parts = Parts::new(vertices);
        for (index, &edge) in edges.iter().enumerate() {
            match parts.join(edge) {
                // A tree has too few edges to spare one, so its cycle shows as a gap.
                Some(_) if class.is_forest() && !class.connected => return Some((index, Flaw::Cycle)),
                Some(Cycle::Odd) if class.bipartite => return Some((index, Flaw::OddCycle)),
                _ => {}
            }
        }
        let is_whole = claimed <= 1 || (claimed == vertices && parts.count == 1);
        if class.connected && stage == Stage::Finished && !is_whole {
            return Some((edges.len().saturating_sub(1), Flaw::Disconnected));
        }
    }
    if class.directed && class.acyclic { Some((edge_on_cycle(&edges, vertices)?, Flaw::Cycle)) } else { None }
}

/// Numbers the vertices that have an edge from 0, and returns how many they are.
fn renumber(edges: &mut [[usize; 2]]) -> usize {
    let mut numbers = HashMap::default();
    for end in edges.as_flattened_mut() {
        let next = numbers.len();
        *end = *numbers.entry(*end).or_insert(next);
    }
    numbers.len()
}

/// Ordered pairs of vertices.
pub(crate) enum EdgeSet {
    /// A bit for each pair, where that takes less room than the edges do.
    Dense {
        vertices: usize,
        bits: Vec<u64>,
    },
    Sparse(HashSet<[usize; 2]>),
}

impl EdgeSet {
    pub(crate) fn new(vertices: usize, edges: usize) -> Self {
        match vertices.checked_mul(vertices) {
            Some(pairs) if pairs / 128 < edges => Self::Dense { vertices, bits: vec![0; pairs.div_ceil(64)] },
            _ => Self::Sparse(HashSet::with_capacity(edges)),
        }
    }

    /// Whether it is new.
    pub(crate) fn insert(&mut self, [u, v]: [usize; 2]) -> bool {
        match self {
            Self::Dense { vertices, bits } => {
                let at = u * *vertices + v;
                let is_new = bits[at / 64] >> (at % 64) & 1 == 0;
                bits[at / 64] |= 1 << (at % 64);
                is_new
            }
            Self::Sparse(edges) => edges.insert([u, v]),
        }
    }
}

enum Cycle {
    Even,
    Odd,
}

/// Disjoint sets that also know on which of two sides each vertex is.
struct Parts {
    /// Each vertex's leader, and whether they are on different sides.
    leaders: Vec<(usize, bool)>,
    count: usize,
}

impl Parts {
    fn new(vertices: usize) -> Self {
        Self { leaders: (0..vertices).map(|vertex| (vertex, false)).collect(), count: vertices }
    }

    fn root(&mut self, mut vertex: usize) -> (usize, bool) {
        let mut is_across = false;
        while self.leaders[vertex].0 != vertex {
            let (leader, across) = self.leaders[vertex];
            let (next, further) = self.leaders[leader];
            self.leaders[vertex] = (next, across ^ further);
            is_across ^= across ^ further;
            vertex = next;
        }
        (vertex, is_across)
    }

    /// The cycle that the edge closes, if it closes one.
    fn join(&mut self, edge: [usize; 2]) -> Option<Cycle> {
        let [(u, u_side), (v, v_side)] = edge.map(|end| self.root(end));
        if u == v {
            return Some(if u_side == v_side { Cycle::Odd } else { Cycle::Even });
        }
        self.leaders[u.max(v)] = (u.min(v), u_side == v_side);
        self.count -= 1;
        None
    }
}

/// An edge of some directed cycle, by depth-first search.
fn edge_on_cycle(edges: &[[usize; 2]], vertices: usize) -> Option<usize> {
    #[derive(Clone, Copy, PartialEq, Eq)]
    enum Visit {
        Due,
        Open,
        Done,
    }
    // Each vertex's last edge that is not followed yet, and each edge's one before it.
    let mut last = vec![None; vertices];
    let earlier = Vec::from_iter(edges.iter().enumerate().map(|(index, &[from, _])| last[from].replace(index)));
    let mut visits = vec![Visit::Due; vertices];
    let mut path = Vec::new();
    for start in 0..vertices {
        path.push(start);
        while let Some(&from) = path.last() {
            let Some(index) = last[from] else {
                visits[from] = Visit::Done;
                path.pop();
                continue;
            };
            visits[from] = Visit::Open;
            last[from] = earlier[index];
            match visits[edges[index][1]] {
                Visit::Open => return Some(index),
                Visit::Due => path.push(edges[index][1]),
                Visit::Done => {}
            }
        }
    }
    None
}
