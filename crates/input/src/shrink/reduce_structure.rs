//! Cuts whole subtrees off a tree or a graph, the largest first.

use std::cmp::Reverse;
use std::ops::Range;

use super::Shrinker;
use crate::check;
use crate::edit::{self, Dimension, Labels};
use crate::eval::{At, Evaluator};
use crate::model::Graph;

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    for graph in shrinker.model.graphs() {
        for frame in shrinker.data().frames_of(shrinker.model.vars[graph.ends[0]].in_test) {
            while !shrinker.is_stopped() && cut_a_subtree(shrinker, graph, frame).is_some() {}
        }
    }
}

fn cut_a_subtree(shrinker: &mut Shrinker<'_>, graph: &Graph, frame: usize) -> Option<()> {
    let eval = Evaluator::new(shrinker.model, shrinker.data());
    let dimension = Dimension(eval.cell(*graph.last.vars().first()?, At::frame(frame))?);
    let (edges, vertices) =
        check::edges(&eval, graph, frame).filter(|(edges, vertices)| *vertices <= edges.len() + 1)?;
    let (order, mut subtrees) = preorder(&edit::neighbours(&edges, vertices));
    subtrees.retain(|subtree| subtree.len() > 1 && subtree.len() < vertices);
    subtrees.sort_by_key(|subtree| Reverse(subtree.len()));
    subtrees.into_iter().take(super::HASTY).find_map(|subtree| {
        let mut gone = order[subtree].to_vec();
        gone.sort_unstable();
        shrinker.attempt(|model, data| edit::remove(model, data, dimension, &gone, Labels::Clamp)).then_some(())
    })
}

/// The vertices in depth-first order from vertex 0, and the part of it that each subtree takes.
fn preorder(neighbours: &[Vec<usize>]) -> (Vec<usize>, Vec<Range<usize>>) {
    let (mut order, mut subtrees) = (Vec::new(), Vec::new());
    let mut seen = vec![false; neighbours.len()];
    // A vertex to enter, or with its place in the order, one to leave.
    let mut pending = Vec::from_iter((!neighbours.is_empty()).then_some((0, None)));
    while let Some((vertex, entered)) = pending.pop() {
        if let Some(start) = entered {
            subtrees.push(start..order.len());
        } else if !std::mem::replace(&mut seen[vertex], true) {
            pending.push((vertex, Some(order.len())));
            pending.extend(neighbours[vertex].iter().map(|&next| (next, None)));
            order.push(vertex);
        }
    }
    (order, subtrees)
}
