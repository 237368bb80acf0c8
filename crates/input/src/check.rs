//! Finds the first rule that an input breaks. Linear in the input for each rule.

use std::ops::{ControlFlow, Range};

use foldhash::{HashSet, HashSetExt};

use crate::data::{Address, Data, InstanceId, Value, WHOLE_INPUT};
use crate::domain::is_prime;
use crate::eval::{Evaluator, Indices, Position};
use crate::model::{Expr, Graph, Kind, Model, Rule, Total, Type, VarId};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    /// More values will come, so totals and connectedness cannot be judged.
    Unfinished,
    /// As above, and every value is known to lie within its name's span and type.
    Enumerating,
    Finished,
}

#[derive(Debug)]
pub(crate) struct Violation<'a> {
    pub(crate) rule: &'a Rule,
    instance: InstanceId,
    indices: Indices,
    /// The value to point at: the last one read of those involved.
    pub(crate) address: Option<Address>,
    pub(crate) flaw: Flaw,
}

impl Violation<'_> {
    pub(crate) fn position(&self) -> Position<'_> {
        Position { instance: self.instance, indices: &self.indices }
    }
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
    let due = model.rules.iter().filter(move |rule| is_due(rule, stage));
    due.filter_map(move |rule| {
        data.within(WHOLE_INPUT, model.group_of(rule)).find_map(|instance| in_instance(&eval, rule, instance, stage))
    })
}

/// Whether `rule` can, and needs to, be judged at this stage.
fn is_due(rule: &Rule, stage: Stage) -> bool {
    let Kind::Holds(condition) = &rule.kind else { return true };
    match stage {
        Stage::Finished => true,
        Stage::Unfinished => !condition.test.has_total(),
        Stage::Enumerating => !condition.is_settled && !condition.test.has_total(),
    }
}

pub(crate) fn is_legal(model: &Model, data: &Data) -> bool {
    violations(model, data, Stage::Finished).next().is_none()
}

fn in_instance<'a>(eval: &Evaluator<'_>, rule: &'a Rule, instance: InstanceId, stage: Stage) -> Option<Violation<'a>> {
    let values = |var: VarId| &eval.data.column(instance, var).values;
    let lists = |var: VarId| eval.data.column(instance, var).lists(&eval.model.vars[var]).into_iter();
    let (var, index, flaw) = match &rule.kind {
        Kind::Holds(condition) => {
            let judge = |at: Position| {
                if eval.holds(&condition.test, at) {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(Indices::from_slice(at.indices))
                }
            };
            let indices = eval.try_each(condition.scope, instance, judge).break_value()?;
            let address = last_read(eval, &condition.test, Position { instance, indices: &indices });
            return Some(Violation { rule, instance, indices, address, flaw: Flaw::Untrue });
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
            let (index, flaw) = graph_flaw(eval, graph, instance, stage)?;
            (graph.ends[0].max(graph.ends[1]), index, flaw)
        }
    };
    let address = if index < values(var).len() { Some(Address { instance, var, index }) } else { None };
    Some(Violation { rule, instance, indices: Indices::new(), address, flaw })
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

/// Of the values that `test` uses at `at`, the one that is read last.
fn last_read(eval: &Evaluator<'_>, test: &Expr, at: Position) -> Option<Address> {
    let mut used = Vec::new();
    test.visit(&mut |part| match part {
        Expr::Total(total) => {
            let total = &eval.model.totals[*total];
            used.extend(total.vars.iter().filter_map(|&var| last_item(eval, total, var, at.instance)));
        }
        _ => used.extend(eval.locate(part, at).map(|(address, _)| address)),
    });
    used.into_iter().max_by_key(|address| (address.var, address.index))
}

/// The last value of `var` that goes into `total`, as seen from `instance`.
fn last_item(eval: &Evaluator<'_>, total: &Total, var: VarId, instance: InstanceId) -> Option<Address> {
    let data = eval.data;
    let owner = data.enclosing(instance, total.group)?;
    let last = data.within(owner, total.scope.group).last().unwrap_or(owner);
    let instance = data.within(last, eval.model.vars[var].group).last()?;
    Some(Address { instance, var, index: data.column(instance, var).values.len().checked_sub(1)? })
}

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

fn graph_flaw(eval: &Evaluator<'_>, graph: &Graph, instance: InstanceId, stage: Stage) -> Option<(usize, Flaw)> {
    let (edges, vertices) = edges(eval, graph, instance)?;
    if graph.simple {
        let mut seen = HashSet::with_capacity(edges.len());
        if let Some(index) = edges.iter().position(|&[u, v]| u == v || !seen.insert((u.min(v), u.max(v)))) {
            return Some((index, if edges[index][0] == edges[index][1] { Flaw::Loop } else { Flaw::Repeat }));
        }
    }
    if graph.connected && stage == Stage::Finished && !is_connected(&edges, vertices) {
        return Some((edges.len().saturating_sub(1), Flaw::Disconnected));
    }
    None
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
