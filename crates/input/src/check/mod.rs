//! Finds the first rule that an input breaks. Linear in the input for each rule.

mod graph;

use std::ops::{ControlFlow, Range};

use foldhash::{HashSet, HashSetExt};

pub(crate) use graph::{EdgeSet, edges};

use crate::data::{Address, Data, InstanceId, Value, WHOLE_INPUT};
use crate::domain::is_prime;
use crate::eval::{Evaluator, Indices, Position};
use crate::model::{Condition, Expr, Kind, Model, Op, Rule, Scope, Total, Type, VarId};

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
    Cycle,
    OddCycle,
}

pub(crate) fn violations<'a: 'd, 'd>(
    model: &'a Model,
    data: &'d Data,
    stage: Stage,
) -> impl Iterator<Item = Violation<'a>> {
    let eval = Evaluator::new(model, data);
    let due = model.rules.iter().filter(move |rule| is_due(model, rule, stage));
    due.filter_map(move |rule| {
        data.within(WHOLE_INPUT, model.group_of(rule)).find_map(|instance| in_instance(&eval, rule, instance, stage))
    })
}

/// Whether `rule` can, and needs to, be judged at this stage.
fn is_due(model: &Model, rule: &Rule, stage: Stage) -> bool {
    match (&rule.kind, stage) {
        (_, Stage::Finished) => true,
        (Kind::Holds(condition), Stage::Enumerating) if condition.is_settled => false,
        (Kind::Holds(condition), _) => !condition.test.has_total(),
        // A list that shares its lines with the item, or follows it, may still get the value.
        (Kind::Member { item, list }, _) if model.vars[*list].block >= model.vars[*item].block => false,
        _ => !rule.unless.as_ref().is_some_and(Expr::has_total),
    }
}

pub(crate) fn is_legal(model: &Model, data: &Data) -> bool {
    violations(model, data, Stage::Finished).next().is_none()
}

fn in_instance<'a>(eval: &Evaluator<'_>, rule: &'a Rule, instance: InstanceId, stage: Stage) -> Option<Violation<'a>> {
    let values = |var: VarId| &eval.data.column(instance, var).values;
    let lists = |var: VarId| eval.data.column(instance, var).lists(&eval.model.vars[var]).into_iter();
    let (var, index, flaw) = match &rule.kind {
        Kind::Member { item, list } => {
            let address = strangers(eval, rule, *item, *list, instance).into_iter().next();
            return Some(Violation {
                rule,
                instance,
                indices: Indices::new(),
                address: Some(address?),
                flaw: Flaw::Untrue,
            });
        }
        Kind::DistinctInGroups(vars) => {
            let var = *vars.last()?;
            let mut seen = HashSet::new();
            let tuple =
                |inner| vars.iter().map(|&var| eval.data.column(inner, var).values.first()).collect::<Option<Vec<_>>>();
            let mut groups = eval.data.within(instance, eval.model.vars[var].group);
            let repeat = groups.find(|&inner| tuple(inner).is_some_and(|tuple| !seen.insert(tuple)))?;
            let address = Some(Address { instance: repeat, var, index: 0 });
            return Some(Violation { rule, instance, indices: Indices::new(), address, flaw: Flaw::Repeat });
        }
        _ if eval.excuses(rule, Position::of(instance)) => return None,
        Kind::Holds(condition) if is_met_limit(eval, condition, instance) => return None,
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
            let (index, flaw) = graph::flaw(eval, graph, instance, stage)?;
            (graph.ends[0].max(graph.ends[1]), index, flaw)
        }
    };
    let address = if index < values(var).len() { Some(Address { instance, var, index }) } else { None };
    Some(Violation { rule, instance, indices: Indices::new(), address, flaw })
}

/// Whether the condition is one limit for a whole list, such as `u <= N`, and the list keeps it.
/// Most conditions are, and this is many times quicker than going position by position.
fn is_met_limit(eval: &Evaluator<'_>, condition: &Condition, instance: InstanceId) -> bool {
    let Expr::Binary(op @ (Op::Less | Op::AtMost), low, high) = &condition.test else { return false };
    let Scope { driver, depth: 1.., group } = condition.scope else { return false };
    let vars = &eval.model.vars;
    let is_upper = **low == Expr::Var(driver);
    let (list, limit) = if is_upper { (low, high) } else { (high, low) };
    let varies = limit.has_position() || limit.any(|part| part.var().is_some_and(|var| vars[var].depth() > 0));
    if **list != Expr::Var(driver) || !vars[driver].is_number() || vars[driver].group != group || varies {
        return false;
    }
    let Some(limit) = eval.number(limit, Position::of(instance)) else { return false };
    let keeps = |value: &Value| {
        let (low, high) = if is_upper { (value.measure(), limit) } else { (limit, value.measure()) };
        low < high || (low == high && *op == Op::AtMost)
    };
    eval.data.column(instance, driver).values.iter().all(keeps)
}

/// The values of `item` inside `instance` that should be in its `list`, and are not.
pub(crate) fn strangers(
    eval: &Evaluator<'_>,
    rule: &Rule,
    item: VarId,
    list: VarId,
    instance: InstanceId,
) -> Vec<Address> {
    let members = HashSet::from_iter(&eval.data.column(instance, list).values);
    let scope = eval.model.scope_of(item);
    let mut strangers = Vec::new();
    for inner in eval.data.within(instance, scope.group) {
        eval.each(scope, inner, |at| {
            if let Some(address) = eval.address(item, at)
                && !members.contains(eval.data.get(address))
                && !eval.excuses(rule, at)
            {
                strangers.push(address);
            }
        });
    }
    strangers
}

fn fits(value: &Value, ty: &Type) -> bool {
    match (value, ty) {
        (Value::Number(value), Type::Number(number)) => {
            number.set.as_ref().is_none_or(|set| set.binary_search(value).is_ok())
                && number.parity.is_none_or(|parity| value.rem_euclid(2) == parity)
                && (!number.prime || is_prime(*value))
        }
        (Value::Text(chars), Type::Text(text)) => text.allows(chars),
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
