//! Cuts whole subtrees off a tree or a graph, the largest first.

use std::cmp::Reverse;
use std::ops::Range;

use super::Shrinker;
use crate::check;
use crate::data::{InstanceId, WHOLE_INPUT};
use crate::edit::{self, Dimension, Relabelling};
use crate::eval::{Evaluator, Position};
use crate::model::Graph;

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    for graph in shrinker.model.graphs() {
        let group = shrinker.model.vars[graph.ends[0]].group;
        // Cutting may delete instances, if the number of vertices also counts a group.
        let mut instance = WHOLE_INPUT;
        while shrinker.data().instances().contains(&instance) {
            let has_graph = shrinker.data().group(instance) == group;
            if !has_graph || shrinker.is_stopped() || !cut_a_subtree(shrinker, graph, instance) {
                instance += 1;
            }
        }
    }
}

fn cut_a_subtree(shrinker: &mut Shrinker<'_>, graph: &Graph, instance: InstanceId) -> bool {
    let eval = Evaluator::new(shrinker.model, shrinker.data());
    let size = graph.last.vars().first().and_then(|&var| eval.address(var, Position::of(instance)));
    let (Some(size), Some((edges, vertices))) = (size, check::edges(&eval, graph, instance)) else { return false };
    if vertices > edges.len() + 1 {
        return false;
    }
    let (order, mut subtrees) = preorder(&edit::neighbours(&edges, vertices));
    subtrees.retain(|subtree| subtree.len() > 1 && subtree.len() < vertices);
    subtrees.sort_by_key(|subtree| Reverse(subtree.len()));
    subtrees.into_iter().take(super::FEW_TRIES).any(|subtree| {
        let mut gone = order[subtree].to_vec();
        gone.sort_unstable();
        shrinker.attempt(|model, data| edit::remove(model, data, Dimension(size), &gone, Relabelling::Clamp))
    })
}

/// The vertices in depth-first order from vertex 0, and the part of it that each subtree takes.
fn preorder(neighbours: &[Vec<usize>]) -> (Vec<usize>, Vec<Range<usize>>) {
    enum Step {
        Enter { vertex: usize },
        Leave { entered_at: usize },
    }
    let mut order = Vec::new();
    let mut subtrees = Vec::new();
    let mut seen = vec![false; neighbours.len()];
    let mut pending = if neighbours.is_empty() { Vec::new() } else { vec![Step::Enter { vertex: 0 }] };
    while let Some(step) = pending.pop() {
        match step {
            Step::Leave { entered_at } => subtrees.push(entered_at..order.len()),
            Step::Enter { vertex } if seen[vertex] => {}
            Step::Enter { vertex } => {
                seen[vertex] = true;
                pending.push(Step::Leave { entered_at: order.len() });
                pending.extend(neighbours[vertex].iter().map(|&vertex| Step::Enter { vertex }));
                order.push(vertex);
            }
        }
    }
    (order, subtrees)
}
