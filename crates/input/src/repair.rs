//! Mends broken rules by moving one value at a time to the nearest one that works.

use crate::check;
use crate::data::{Address, Data, InstanceId, Value, WHOLE_INPUT};
use crate::domain::Domain;
use crate::edit;
use crate::eval::{Evaluator, Position};
use crate::model::{Condition, Expr, Kind, Model, Rule, Type, VarId};
use crate::ranges::Ranges;
use crate::span::Span;

/// Mending one rule can break another.
const MOST_ROUNDS: usize = 4;

/// `data` if it is legal, or can be made so.
pub(crate) fn legalise(model: &Model, mut data: Data) -> Option<Data> {
    let is_legal = check::is_legal(model, &data) || (repair(model, &mut data) && check::is_legal(model, &data));
    if is_legal && keeps_layout(model, &data) { Some(data) } else { None }
}

/// Edits and repairs change characters freely, though a length such as `count(S, "#")` may rest on them.
pub(crate) fn keeps_layout(model: &Model, data: &Data) -> bool {
    !model.vars.iter().any(|var| var.is_size && var.text().is_some()) || edit::is_laid_out(model, data)
}

/// Returns whether anything changed. Lengths and kinds of lines never do.
pub(crate) fn repair(model: &Model, data: &mut Data) -> bool {
    for round in 0..MOST_ROUNDS {
        let mut changed = false;
        for condition in model.open_conditions() {
            changed |= mend_all(model, data, condition);
        }
        for rule in &model.rules {
            if let Kind::Member { item, list } = rule.kind {
                changed |= mend_members(model, data, rule, item, list);
            }
        }
        changed |= respell(model, data);
        if !changed {
            return round > 0;
        }
    }
    true
}

/// Makes each string follow its pattern, its brackets or its order. Returns whether anything changed.
fn respell(model: &Model, data: &mut Data) -> bool {
    let mut changed = false;
    for (id, var) in model.vars.iter().enumerate() {
        let Some(text) = var.text().filter(|text| !text.is_plain()) else { continue };
        for value in data.values_mut(id) {
            if let Value::Text(chars) = value {
                changed |= text.respell(chars, |options| options[0]);
            }
        }
    }
    changed
}

/// Moves each value of `item` that `list` lacks to the next below it there. A length stays, and goes into the list.
fn mend_members(model: &Model, data: &mut Data, rule: &Rule, item: VarId, list: VarId) -> bool {
    let mut changed = false;
    for instance in Vec::from_iter(data.within(WHOLE_INPUT, model.vars[list].group)) {
        let strangers = check::strangers(&Evaluator::new(model, data), rule, item, list, instance);
        let mut members = data.column(instance, list).values.clone();
        if strangers.is_empty() || members.is_empty() {
            continue;
        }
        let order = |a: &Value, b: &Value| (a.measure(), a).cmp(&(b.measure(), b));
        members.sort_unstable_by(order);
        for (nth, stranger) in strangers.into_iter().enumerate() {
            let value = data.get(stranger).clone();
            if !model.vars[item].is_size {
                let below = members.partition_point(|member| order(member, &value).is_lt());
                *data.get_mut(stranger) = members[below.saturating_sub(1)].clone();
            } else if !model.vars[list].is_size {
                *data.get_mut(Address { instance, var: list, index: nth % members.len() }) = value;
            } else {
                break;
            }
            changed = true;
        }
    }
    changed
}

/// Goes on until a position cannot be mended. Returns whether anything changed.
fn mend_all(model: &Model, data: &mut Data, condition: &Condition) -> bool {
    let mut changed = false;
    for instance in data.instances() {
        if data.group(instance) != condition.scope.group {
            continue;
        }
        let eval = Evaluator::new(model, data);
        let (count, indices) = positions_from_first_break(&eval, condition, instance);
        if count == 0 {
            continue;
        }
        // Totals are worked out once, or each position would pay for the whole list.
        let test = replaced(&condition.test, &|part| match part {
            Expr::Total(_) => eval.number(part, Position::of(instance)).map(Expr::Number),
            _ => None,
        });
        let depth = condition.scope.depth;
        for nth in 0..count {
            let at = Position { instance, indices: &indices[nth * depth..][..depth] };
            if Evaluator::new(model, data).holds(&test, at) {
                continue;
            }
            if !mend(model, data, &test, at) {
                return changed;
            }
            changed = true;
        }
    }
    changed
}

/// How many they are, and their indices end to end. Those after the first break count too, since
/// a mend can break the next position.
fn positions_from_first_break(
    eval: &Evaluator<'_>,
    condition: &Condition,
    instance: InstanceId,
) -> (usize, Vec<usize>) {
    let mut count = 0;
    let mut indices = Vec::new();
    eval.each(condition.scope, instance, |at| {
        if count > 0 || !eval.holds(&condition.test, at) {
            count += 1;
            indices.extend_from_slice(at.indices);
        }
    });
    (count, indices)
}

fn replaced(expr: &Expr, replacement: &impl Fn(&Expr) -> Option<Expr>) -> Expr {
    replacement(expr).unwrap_or_else(|| match expr {
        Expr::Abs(inner) => Expr::Abs(Box::new(replaced(inner, replacement))),
        Expr::Binary(op, left, right) => Expr::binary(*op, replaced(left, replacement), replaced(right, replacement)),
        leaf => leaf.clone(),
    })
}

/// Changes one value that `test` uses so that it holds, if one will do.
pub(crate) fn mend(model: &Model, data: &mut Data, test: &Expr, at: Position) -> bool {
    let eval = Evaluator::new(model, data);
    let mut targets = Vec::new();
    test.visit(&mut |part| {
        if !matches!(part, Expr::Length(_)) {
            targets.extend(eval.locate(part, at));
        }
    });
    targets.retain(|(address, character)| {
        character.is_some() || !(model.vars[address.var].is_size || model.is_selector(address.var))
    });
    // The value read last gives way first.
    targets.sort_by_key(|(address, character)| std::cmp::Reverse((address.var, address.index, *character)));
    for (address, character) in targets {
        for candidate in candidates(&Evaluator::new(model, data), test, at, address, character) {
            let old = exchange(data.get_mut(address), character, candidate);
            if Evaluator::new(model, data).holds(test, at) {
                return true;
            }
            exchange(data.get_mut(address), character, old);
        }
    }
    false
}

/// Puts in a number, or a character by its code, and returns what was there.
fn exchange(value: &mut Value, character: Option<usize>, new: i128) -> i128 {
    match (value, character) {
        (Value::Number(number), _) => std::mem::replace(number, new),
        (Value::Text(chars), Some(at)) => {
            u32::from(std::mem::replace(&mut chars[at], char::from_u32(new as u32).unwrap_or('?'))).into()
        }
        (Value::Text(_), None) => new,
    }
}

fn candidates(
    eval: &Evaluator<'_>,
    test: &Expr,
    at: Position,
    address: Address,
    character: Option<usize>,
) -> Vec<i128> {
    let model = eval.model;
    let now = eval.data.get(address).measure();
    let var = &model.vars[address.var];
    match &var.ty {
        Type::Text(text) if character.is_some_and(|at| (at as i128) < now) => {
            text.alphabet.iter().map(|&c| u32::from(c).into()).collect()
        }
        Type::Text(_) => Vec::new(),
        Type::Word(choices) => (0..choices.len() as i128).collect(),
        Type::Number(_) => {
            let alone = replaced(test, &|part| match part {
                Expr::Abs(_) | Expr::Binary(..) => None,
                _ if eval.locate(part, at).is_some_and(|(found, _)| found == address) => Some(Expr::Var(address.var)),
                _ => eval.number(part, at).map(Expr::Number),
            });
            let nearest_in = |side: Span| {
                let mut ranges = Ranges::new(model);
                let is_possible = ranges.restrict(address.var, side)
                    && ranges.narrow(&alone, Span::TRUE, &|slot| slot == address.var);
                if !is_possible {
                    return None;
                }
                Some(Domain::of(var, ranges.spans[address.var])?.snap(now))
            };
            [Span::up_to(now - 1), Span::from(now + 1)].into_iter().filter_map(nearest_in).collect()
        }
    }
}
