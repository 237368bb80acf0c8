//! Mends broken comparisons by moving one value at a time to the nearest one that works.

use std::ops::ControlFlow;

use crate::check;
use crate::data::{Cell, Data, Value};
use crate::domain::Domain;
use crate::eval::{At, Evaluator};
use crate::model::{Condition, Expr, Model, Type};
use crate::ranges::Ranges;
use crate::span::Span;

/// Mending one rule can break another.
const MOST_ROUNDS: usize = 4;

/// `data` if it is legal, or can be made so.
pub(crate) fn legalise(model: &Model, mut data: Data) -> Option<Data> {
    (check::is_legal(model, &data) || (repair(model, &mut data) && check::is_legal(model, &data))).then_some(data)
}

/// Returns whether anything changed. Lengths and kinds of lines never do.
pub(crate) fn repair(model: &Model, data: &mut Data) -> bool {
    let round = |data: &mut Data| {
        model.open_conditions().fold(false, |changed, condition| mend_all(model, data, condition) | changed)
    };
    (0..MOST_ROUNDS).take_while(|_| round(data)).count() > 0
}

fn mend_all(model: &Model, data: &mut Data, condition: &Condition) -> bool {
    let mut changed = false;
    for frame in data.frames_of(condition.scope.in_test) {
        let eval = Evaluator::new(model, data);
        let mut places = Vec::new();
        let mut is_broken = false;
        let _ = eval.each(condition.scope, At::frame(frame), &mut |at| {
            // From the first break on, since a mend can break the next position.
            is_broken = is_broken || !eval.holds(&condition.test, at);
            places.extend(is_broken.then_some(at));
            ControlFlow::<()>::Continue(())
        });
        if !is_broken {
            continue;
        }
        // Totals are worked out once, or each position would pay for the whole list.
        let test = replaced(&condition.test, &|part| match part {
            Expr::Total(_) => eval.number(part, At::frame(frame)).map(Expr::Number),
            _ => None,
        });
        for at in places {
            match Evaluator::new(model, data).holds(&test, at) {
                true => {}
                false if mend(model, data, &test, at) => changed = true,
                false => return changed,
            }
        }
    }
    changed
}

fn replaced(expr: &Expr, replacement: &impl Fn(&Expr) -> Option<Expr>) -> Expr {
    replacement(expr).unwrap_or_else(|| match expr {
        Expr::Abs(inner) => Expr::Abs(Box::new(replaced(inner, replacement))),
        Expr::Binary(op, left, right) => Expr::binary(*op, replaced(left, replacement), replaced(right, replacement)),
        leaf => leaf.clone(),
    })
}

fn mend(model: &Model, data: &mut Data, test: &Expr, at: At) -> bool {
    let eval = Evaluator::new(model, data);
    let mut targets = Vec::new();
    test.visit(&mut |part| targets.extend(eval.locate(part, at).filter(|_| !matches!(part, Expr::Length(_)))));
    targets.retain(|(cell, character)| {
        character.is_some() || !(model.vars[cell.var].is_size || model.is_selector(cell.var))
    });
    // The value read last gives way first.
    targets.sort_by_key(|(cell, character)| std::cmp::Reverse((cell.var, cell.index, *character)));
    targets.into_iter().any(|(cell, character)| {
        let candidates = candidates(&Evaluator::new(model, data), test, at, cell, character);
        candidates.into_iter().any(|candidate| {
            let old = exchange(data.get_mut(cell), character, candidate);
            Evaluator::new(model, data).holds(test, at) || (exchange(data.get_mut(cell), character, old), false).1
        })
    })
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

fn candidates(eval: &Evaluator<'_>, test: &Expr, at: At, cell: Cell, character: Option<usize>) -> Vec<i128> {
    let (model, now) = (eval.model, eval.data.get(cell).measure());
    let var = &model.vars[cell.var];
    match &var.ty {
        Type::Text(text) if character.is_some_and(|at| (at as i128) < now) => {
            text.alphabet.iter().map(|&c| u32::from(c).into()).collect()
        }
        Type::Text(_) => Vec::new(),
        Type::Word(choices) => (0..choices.len() as i128).collect(),
        Type::Number(_) => {
            let alone = replaced(test, &|part| match part {
                Expr::Abs(_) | Expr::Binary(..) => None,
                _ if eval.locate(part, at).is_some_and(|(found, _)| found == cell) => Some(Expr::Var(cell.var)),
                _ => eval.number(part, at).map(Expr::Number),
            });
            let nearest_in = |side: Span| {
                let mut ranges = Ranges::new(model);
                let is_possible =
                    ranges.restrict(cell.var, side) && ranges.narrow(&alone, Span::TRUE, &|slot| slot == cell.var);
                Domain::of(var, ranges.spans[cell.var]).filter(|_| is_possible).map(|domain| domain.snap(now))
            };
            [Span::up_to(now - 1), Span::from(now + 1)].into_iter().filter_map(nearest_in).collect()
        }
    }
}
