//! Deleting vertices from a tree or a graph.

use std::collections::{HashSet, VecDeque};

use super::Relabelling;
use crate::check;
use crate::data::{Address, Column, Data, InstanceId, Value};
use crate::eval::{Evaluator, Position};
use crate::model::{Expr, Graph, Var};

/// Rewrites the edges in `data` from those that `old` sees, and lowers their count to match.
pub(super) fn remove(
    old: &Evaluator<'_>,
    data: &mut Data,
    graph: &Graph,
    instance: InstanceId,
    gone: &[usize],
    relabelling: Relabelling,
) -> Option<()> {
    let model = old.model;
    let (edges, vertices) = check::edges(old, graph, instance)?;
    let numbers = new_numbers(&edges, vertices.min(1 << 26), gone, relabelling);
    let first = old.number(&graph.first, Position::of(instance))?;
    let mut seen = HashSet::new();
    let mut kept = Vec::new();
    for (index, &[u, v]) in edges.iter().enumerate() {
        let (Some(&Some(a)), Some(&Some(b))) = (numbers.get(u), numbers.get(v)) else { continue };
        let is_directed = graph.class.directed;
        let key = if is_directed { (a, b) } else { (a.min(b), a.max(b)) };
        if (a != b || u == v) && (!graph.class.has_single_edges() || seen.insert(key)) {
            // The smaller end stays on its side, for rules such as `u < v`.
            let ends = if is_directed || (a < b) == (u < v) { [a, b] } else { [b, a] };
            for (&var, end) in graph.ends.iter().zip(ends) {
                *data.get_mut(Address { instance, var, index }) = Value::Number(first + end as i128);
            }
            kept.push(index);
        }
    }
    let end = &model.vars[graph.ends[0]];
    if end.is_optional() {
        return None;
    }
    let count = end.axes().next()?;
    if let Expr::Var(var) = *count
        && !graph.last.mentions(var)
    {
        *data.get_mut(old.address(var, Position::of(instance))?) = Value::Number(kept.len() as i128);
    }
    let has_own_graph =
        |block| block != end.block && model.graphs().any(|other| model.vars[other.ends[0]].block == block);
    let goes_along = |var: &Var| var.axes().next() == Some(count) && !has_own_graph(var.block);
    for id in model.own_vars(end.group).filter(|&id| goes_along(&model.vars[id])) {
        // Another graph may have shortened it already.
        let whole = if graph.ends.contains(&id) { &*data } else { old.data }.column(instance, id);
        let mut column = Column::default();
        if model.vars[id].rows.is_some() {
            column = whole.pick_rows(kept.iter().copied());
        } else {
            column.start_row();
            column.values = kept.iter().map(|&index| whole.values[index].clone()).collect();
        }
        *data.column_mut(instance, id) = column;
    }
    Some(())
}

/// The new number of each vertex. When contracting, a deleted one joins its nearest survivor.
fn new_numbers(edges: &[[usize; 2]], vertices: usize, gone: &[usize], relabelling: Relabelling) -> Vec<Option<usize>> {
    let survivor = |vertex: usize| gone.binary_search(&vertex).err().map(|below| vertex - below);
    let mut numbers = Vec::from_iter((0..vertices).map(survivor));
    if relabelling == Relabelling::Clamp {
        return numbers;
    }
    let neighbours = neighbours(edges, vertices);
    let mut queue = VecDeque::from_iter((0..vertices).filter(|&vertex| numbers[vertex].is_some()));
    while let Some(vertex) = queue.pop_front() {
        for &next in &neighbours[vertex] {
            if numbers[next].is_none() {
                numbers[next] = numbers[vertex];
                queue.push_back(next);
            }
        }
    }
    numbers
}

pub(crate) fn neighbours(edges: &[[usize; 2]], vertices: usize) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); vertices];
    for &[u, v] in edges.iter().filter(|edge| edge.iter().all(|&end| end < vertices)) {
        neighbours[u].push(v);
        neighbours[v].push(u);
    }
    neighbours
}
