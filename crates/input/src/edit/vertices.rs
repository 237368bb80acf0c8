//! Deleting vertices from a tree or a graph.

use std::collections::{HashSet, VecDeque};

use super::Labels;
use crate::check;
use crate::data::{Cell, Data, Value};
use crate::eval::{At, Evaluator};
use crate::model::{Expr, Graph};

/// Rewrites the edges in `data` from those that `old` sees, and lowers their count to match.
pub(super) fn remove(
    old: &Evaluator<'_>,
    data: &mut Data,
    graph: &Graph,
    frame: usize,
    gone: &[usize],
    fate: Labels,
) -> Option<()> {
    let model = old.model;
    let (edges, vertices) = check::edges(old, graph, frame)?;
    let heirs = heirs(&edges, vertices.min(1 << 26), gone, fate);
    let first = old.number(&graph.first, At::frame(frame))?;
    let mut seen = HashSet::new();
    let mut kept = Vec::new();
    for (index, &[u, v]) in edges.iter().enumerate() {
        let (Some(&Some(a)), Some(&Some(b))) = (heirs.get(u), heirs.get(v)) else { continue };
        if (a != b || u == v) && (!graph.simple || seen.insert((a.min(b), a.max(b)))) {
            // The smaller end stays on its side, for rules such as `u < v`.
            let ends = if (a < b) == (u < v) { [a, b] } else { [b, a] };
            for (&var, end) in graph.ends.iter().zip(ends) {
                *data.get_mut(Cell { frame, var, index }) = Value::Number(first + end as i128);
            }
            kept.push(index);
        }
    }
    let end = &model.vars[graph.ends[0]];
    let count = end.axes().next().filter(|_| !end.is_optional())?;
    if let Expr::Var(var) = *count
        && !graph.last.mentions(var)
    {
        *data.get_mut(old.cell(var, At::frame(frame))?) = Value::Number(kept.len() as i128);
    }
    for (id, var) in
        model.vars.iter().enumerate().filter(|(_, var)| var.in_test == end.in_test && var.axes().next() == Some(count))
    {
        let column = &mut data.frames[frame][id];
        if var.rows.is_some() {
            *column = column.pick_rows(kept.iter().copied());
        } else {
            column.values = kept.iter().map(|&index| column.values[index].clone()).collect();
        }
    }
    Some(())
}

/// The new number of each vertex. When contracting, a deleted one joins its nearest survivor.
fn heirs(edges: &[[usize; 2]], vertices: usize, gone: &[usize], fate: Labels) -> Vec<Option<usize>> {
    let survivor = |vertex: usize| gone.binary_search(&vertex).err().map(|below| vertex - below);
    let mut heirs = Vec::from_iter((0..vertices).map(survivor));
    if fate == Labels::Clamp {
        return heirs;
    }
    let neighbours = neighbours(edges, vertices);
    let mut queue = VecDeque::from_iter((0..vertices).filter(|&vertex| heirs[vertex].is_some()));
    while let Some(vertex) = queue.pop_front() {
        for &next in &neighbours[vertex] {
            if heirs[next].is_none() {
                heirs[next] = heirs[vertex];
                queue.push_back(next);
            }
        }
    }
    heirs
}

pub(crate) fn neighbours(edges: &[[usize; 2]], vertices: usize) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); vertices];
    for &[u, v] in edges.iter().filter(|edge| edge.iter().all(|&end| end < vertices)) {
        neighbours[u].push(v);
        neighbours[v].push(u);
    }
    neighbours
}
