//! Finds the first rule that an input breaks. Linear in the input for each rule.

use std::ops::{ControlFlow, Range};

use foldhash::{HashSet, HashSetExt};

use crate::data::{Cell, Data, Value};
use crate::domain::is_prime;
use crate::eval::{At, Evaluator};
use crate::model::{Condition, Expr, Graph, Kind, Model, Rule, Type, VarId};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    /// More values will come, so totals and connectedness cannot be judged.
    Unfinished,
    /// As above, and every value is known to lie within its name's span and type.
    Enumerating,
    Finished,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Violation<'a> {
    pub(crate) rule: &'a Rule,
    pub(crate) at: At,
    /// The value to point at: the last one read of those involved.
    pub(crate) cell: Option<Cell>,
    pub(crate) flaw: Flaw,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flaw {
    Untrue,
    Repeat,
    Loop,
    Disconnected,
}

pub(crate) fn violations<'a: 'd, 'd>(
    model: &'a Model,
    data: &'d Data,
    stage: Stage,
) -> impl Iterator<Item = Violation<'a>> {
    let eval = Evaluator::new(model, data);
    model.rules.iter().filter_map(move |rule| {
        let in_test = match &rule.kind {
            Kind::Holds(Condition { is_settled: true, .. }) if stage == Stage::Enumerating => return None,
            Kind::Holds(condition)
                if stage != Stage::Finished && condition.test.any(|part| matches!(part, Expr::Total(_))) =>
            {
                return None;
            }
            Kind::Holds(condition) => condition.scope.in_test,
            Kind::Typed(var, _) | Kind::Sorted { var, .. } => model.vars[*var].in_test,
            Kind::Distinct { vars, .. } => model.vars[vars[0]].in_test,
            Kind::Graph(graph) => model.vars[graph.ends[0]].in_test,
        };
        data.frames_of(in_test).find_map(|frame| in_frame(&eval, rule, frame, stage))
    })
}

pub(crate) fn is_legal(model: &Model, data: &Data) -> bool {
    violations(model, data, Stage::Finished).next().is_none()
}

fn in_frame<'a>(eval: &Evaluator<'_>, rule: &'a Rule, frame: usize, stage: Stage) -> Option<Violation<'a>> {
    let values = |var: VarId| &eval.data.frames[frame][var].values;
    let lists = |var: VarId| eval.data.frames[frame][var].lists(&eval.model.vars[var]).into_iter();
    let (var, index, flaw) = match &rule.kind {
        Kind::Holds(condition) => {
            let mut judge =
                |at| if eval.holds(&condition.test, at) { ControlFlow::Continue(()) } else { ControlFlow::Break(at) };
            let at = eval.each(condition.scope, At::frame(frame), &mut judge).break_value()?;
            return Some(Violation { rule, at, cell: last_cell(eval, &condition.test, at), flaw: Flaw::Untrue });
        }
        Kind::Typed(var, ty) => (*var, values(*var).iter().position(|value| !fits(value, ty))?, Flaw::Untrue),
        Kind::Sorted { var, strictly, falling } => {
            let key = |index: usize| sort_key(&eval.model.vars[*var].ty, &values(*var)[index]);
            let is_misplaced = |&index: &usize| {
                let (low, high) = if *falling { (key(index), key(index - 1)) } else { (key(index - 1), key(index)) };
                low > high || (*strictly && low == high)
            };
            (*var, lists(*var).find_map(|list| list.skip(1).find(is_misplaced))?, Flaw::Untrue)
        }
        Kind::Distinct { vars, together: true } => {
            let mut seen = HashSet::new();
            let mut repeat =
                |&var: &VarId| Some((var, values(var).iter().position(|value| !seen.insert(value))?, Flaw::Repeat));
            vars.iter().find_map(&mut repeat)?
        }
        Kind::Distinct { vars, together: false } => {
            let last = *vars.iter().max()?;
            let repeat = |list: Range<usize>| {
                let mut seen = HashSet::with_capacity(list.len());
                let others =
                    |index| Vec::from_iter(vars.iter().filter(|&&var| var != last).map(|&var| values(var).get(index)));
                list.into_iter().find(|&index| !seen.insert((&values(last)[index], others(index))))
            };
            (last, lists(last).find_map(repeat)?, Flaw::Repeat)
        }
        Kind::Graph(graph) => {
            let (index, flaw) = graph_flaw(eval, graph, frame, stage)?;
            (graph.ends[0].max(graph.ends[1]), index, flaw)
        }
    };
    let cell = (index < values(var).len()).then_some(Cell { frame, var, index });
    Some(Violation { rule, at: At::frame(frame), cell, flaw })
}

fn fits(value: &Value, ty: &Type) -> bool {
    match (value, ty) {
        (Value::Number(value), Type::Number(number)) => {
            number.set.as_ref().is_none_or(|set| set.binary_search(value).is_ok())
                && number.parity.is_none_or(|parity| value.rem_euclid(2) == parity)
                && (!number.prime || is_prime(*value))
        }
        (Value::Text(chars), Type::Text(text)) => {
            chars.iter().all(|c| text.alphabet.contains(c)) && !(text.is_digits && chars.first() == Some(&'0'))
        }
        _ => true,
    }
}

/// Numbers sort by size, and words and strings as in a dictionary.
pub(crate) fn sort_key<'a>(ty: &'a Type, value: &'a Value) -> (i128, &'a [char]) {
    match (value, ty) {
        (Value::Number(at), Type::Word(choices)) => (0, &choices[*at as usize].chars),
        (Value::Number(number), _) => (*number, &[]),
        (Value::Text(chars), Type::Text(text)) if text.is_digits => (value.measure(), chars),
        (Value::Text(chars), _) => (0, chars),
    }
}

fn last_cell(eval: &Evaluator<'_>, test: &Expr, at: At) -> Option<Cell> {
    let mut cells = Vec::new();
    test.visit(&mut |part| match part {
        Expr::Total(total) => {
            let total = &eval.model.totals[*total];
            let frame = if total.across_tests {
                eval.data.frames.len() - 1
            } else {
                at.frame * usize::from(total.scope.in_test)
            };
            let last = |&var: &VarId| {
                Some(Cell { frame, var, index: eval.data.frames[frame][var].values.len().checked_sub(1)? })
            };
            cells.extend(total.vars.iter().filter_map(last));
        }
        _ => cells.extend(eval.locate(part, at).map(|(cell, _)| cell)),
    });
    cells.into_iter().max_by_key(|cell| (cell.var, cell.index))
}

/// The edges of a graph in one frame, with vertices counted from 0, and the number of vertices.
/// Edges that leave the range, which a rule of their own reports, give `None`.
pub(crate) fn edges(eval: &Evaluator<'_>, graph: &Graph, frame: usize) -> Option<(Vec<[usize; 2]>, usize)> {
    let (first, last) = (eval.number(&graph.first, At::frame(frame))?, eval.number(&graph.last, At::frame(frame))?);
    let vertex = |label: i128| usize::try_from(label.checked_sub(first)?).ok().filter(|_| label <= last);
    let [from, to] = graph.ends.map(|var| eval.data.frames[frame][var].values.iter());
    let edges = from.zip(to).map(|(u, v)| Some([vertex(u.measure())?, vertex(v.measure())?])).collect::<Option<_>>()?;
    Some((edges, if last < first { 0 } else { vertex(last)?.checked_add(1)? }))
}

fn graph_flaw(eval: &Evaluator<'_>, graph: &Graph, frame: usize, stage: Stage) -> Option<(usize, Flaw)> {
    let (edges, vertices) = edges(eval, graph, frame)?;
    if graph.simple {
        let mut seen = HashSet::with_capacity(edges.len());
        if let Some(index) = edges.iter().position(|&[u, v]| u == v || !seen.insert((u.min(v), u.max(v)))) {
            return Some((index, if edges[index][0] == edges[index][1] { Flaw::Loop } else { Flaw::Repeat }));
        }
    }
    let is_disconnected = graph.connected && stage == Stage::Finished && !is_connected(&edges, vertices);
    is_disconnected.then_some((edges.len().saturating_sub(1), Flaw::Disconnected))
}

fn is_connected(edges: &[[usize; 2]], vertices: usize) -> bool {
    // Checked first, so that nothing is allocated from a count that is merely claimed.
    if vertices > edges.len() + 1 {
        return false;
    }
    let mut leader = Vec::from_iter(0..vertices);
    let mut parts = vertices;
    for ends in edges {
        let [u, v] = ends.map(|mut vertex| {
            while leader[vertex] != vertex {
                leader[vertex] = leader[leader[vertex]];
                vertex = leader[vertex];
            }
            vertex
        });
        leader[u.max(v)] = u.min(v);
        parts -= usize::from(u != v);
    }
    parts <= 1
}
