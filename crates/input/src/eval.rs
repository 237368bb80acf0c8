//! The values of expressions in one input, which may be unfinished.

use std::cell::RefCell;
use std::ops::ControlFlow;

use crate::data::{Cell, Data, Value};
use crate::model::{Expr, Model, Op, Scope, Type, VarId};
use crate::span::apply;

/// One position of a scope.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct At {
    pub(crate) frame: usize,
    /// From 0 on each axis.
    pub(crate) position: [usize; 3],
    pub(crate) depth: usize,
}

impl At {
    pub(crate) fn frame(frame: usize) -> Self {
        Self { frame, ..Self::default() }
    }

    pub(crate) fn row(frame: usize, row: usize) -> Self {
        Self { frame, position: [row, 0, 0], depth: 1 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Term<'a> {
    Number(i128),
    Text(&'a [char]),
}

impl Term<'_> {
    fn number(self) -> Option<i128> {
        match self {
            Self::Number(number) => Some(number),
            Self::Text(digits) => digits
                .iter()
                .try_fold(0, |number, c| apply(Op::Add, apply(Op::Mul, number, 10)?, c.to_digit(10)?.into())),
        }
    }
}

/// A frame, and what a total is there.
type KnownTotal = (usize, Option<i128>);

pub(crate) struct Evaluator<'a> {
    pub(crate) model: &'a Model,
    pub(crate) data: &'a Data,
    /// Remembered, so that rules stay linear.
    totals: RefCell<Vec<Option<KnownTotal>>>,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(model: &'a Model, data: &'a Data) -> Self {
        Self { model, data, totals: RefCell::default() }
    }

    /// A rule holds wherever something that it names does not exist, but not where it divides by 0.
    pub(crate) fn holds(&self, test: &Expr, at: At) -> bool {
        let divides_by_zero = |part: &Expr| matches!(part, Expr::Binary(Op::Div | Op::Rem, a, b) if self.term(a, at).is_some() && self.number(b, at) == Some(0));
        self.number(test, at).map_or_else(|| !test.any(divides_by_zero), |value| value != 0)
    }

    pub(crate) fn number(&self, expr: &Expr, at: At) -> Option<i128> {
        self.term(expr, at)?.number()
    }

    /// A length, if it is known and not negative.
    pub(crate) fn length(&self, expr: &Expr, at: At) -> Option<usize> {
        usize::try_from(self.number(expr, at)?.min(isize::MAX as i128)).ok()
    }

    pub(crate) fn term<'e>(&self, expr: &'e Expr, at: At) -> Option<Term<'e>>
    where
        'a: 'e,
    {
        Some(Term::Number(match expr {
            Expr::Number(number) => *number,
            Expr::Text(chars) => return Some(Term::Text(chars)),
            Expr::Var(_) | Expr::Index(..) => return self.read(self.locate(expr, at)?),
            Expr::Length(var) => self.data.get(self.cell(*var, at)?).measure(),
            Expr::CharIn(var, set) => match self.data.get(self.cell(*var, at)?) {
                Value::Text(chars) => set.contains(chars.get(at.position[self.model.vars[*var].depth()])?).into(),
                Value::Number(_) => return None,
            },
            Expr::Position => at.position[at.depth.checked_sub(1)?] as i128 + 1,
            Expr::Total(total) => self.total(*total, at.frame)?,
            Expr::Abs(inner) => self.number(inner, at)?.saturating_abs(),
            Expr::Binary(op, left, right) => match (op, self.term(left, at)?, self.term(right, at)?) {
                (Op::Equal | Op::Differs, a @ Term::Text(_), b @ Term::Text(_)) => {
                    ((a == b) == (*op == Op::Equal)).into()
                }
                (Op::Less | Op::AtMost, Term::Text(a), Term::Text(b)) => {
                    // Of two long numbers, the longer is the larger.
                    let is_digits = |side: &Expr| {
                        side.var().is_none_or(|var| self.model.vars[var].text().is_some_and(|text| text.is_digits))
                    };
                    let key =
                        |text: &'e [char]| (if is_digits(left) && is_digits(right) { text.len() } else { 0 }, text);
                    apply(*op, key(a).cmp(&key(b)) as i128, 0)?
                }
                (Op::Rem, Term::Text(digits), divisor) => {
                    let divisor = divisor.number()?;
                    let step = |rest, c: &char| {
                        apply(*op, apply(Op::Mul, rest, 10)?.saturating_add(c.to_digit(10)?.into()), divisor)
                    };
                    digits.iter().try_fold(0, step)?
                }
                (_, a, b) => match a.number().zip(b.number()) {
                    Some((a, b)) => apply(*op, a, b)?,
                    None => (*op == Op::Differs).into(),
                },
            },
        }))
    }

    fn read(&self, (cell, character): (Cell, Option<usize>)) -> Option<Term<'a>> {
        Some(match (self.data.get(cell), &self.model.vars[cell.var].ty) {
            (Value::Text(chars), _) => Term::Text(character.map_or(Some(&chars[..]), |at| chars.get(at..=at))?),
            (Value::Number(at), Type::Word(choices)) => {
                let choice = &choices[*at as usize];
                choice.number.map_or(Term::Text(&choice.chars), Term::Number)
            }
            (Value::Number(number), _) => Term::Number(*number),
        })
    }

    /// The value that a leaf refers to, and the character of it, if it picks one.
    pub(crate) fn locate(&self, leaf: &Expr, mut at: At) -> Option<(Cell, Option<usize>)> {
        let var = leaf.var()?;
        let Expr::Index(_, indices) = leaf else { return Some((self.cell(var, at)?, None)) };
        let (depth, outer) = (self.model.vars[var].depth(), at);
        for (axis, index) in (depth.saturating_sub(indices.len())..).zip(indices) {
            at.position[axis] = self.length(index, outer)?.checked_sub(1)?;
        }
        Some((self.cell(var, at)?, (indices.len() > depth).then(|| at.position[depth])))
    }

    pub(crate) fn cell(&self, id: VarId, at: At) -> Option<Cell> {
        let var = &self.model.vars[id];
        let frame = if var.in_test { at.frame } else { 0 };
        let mut position = at.position.into_iter();
        let mut axis = |length: &Option<Expr>| length.as_ref().and_then(|_| position.next()).unwrap_or(0);
        let (row, item) = (axis(&var.rows), axis(&var.length));
        Some(Cell { frame, var: id, index: self.data.frames[frame][id].row(row).nth(item)? })
    }

    /// How many positions the next axis of `var` has, below those that `at` fixes.
    fn extent(&self, id: VarId, at: At) -> usize {
        let var = &self.model.vars[id];
        let column = &self.data.frames[if var.in_test { at.frame } else { 0 }][id];
        match at.depth {
            depth if depth == var.depth() => self.cell(id, at).map_or(0, |cell| self.data.get(cell).size()),
            0 if var.rows.is_some() => column.rows(),
            0 => column.values.len(),
            _ => column.row(at.position[0]).len(),
        }
    }

    /// Visits each position of `scope` that lies below `at`.
    pub(crate) fn each<T>(&self, scope: Scope, at: At, visit: &mut impl FnMut(At) -> ControlFlow<T>) -> ControlFlow<T> {
        if at.depth == scope.depth {
            return visit(at);
        }
        (0..self.extent(scope.driver, at)).try_for_each(|position| {
            let mut inner = At { depth: at.depth + 1, ..at };
            inner.position[at.depth] = position;
            self.each(scope, inner, visit)
        })
    }

    pub(crate) fn total(&self, id: usize, frame: usize) -> Option<i128> {
        let total = &self.model.totals[id];
        let frame = if total.scope.in_test && !total.across_tests { frame } else { 0 };
        if let Some(&Some((known_for, value))) = self.totals.borrow().get(id)
            && known_for == frame
        {
            return value;
        }
        let mut value = (total.fold == Op::Add).then_some(0);
        for frame in if total.across_tests { self.data.frames_of(true) } else { frame..frame + 1 } {
            let _ = self.each(total.scope, At::frame(frame), &mut |at| {
                if let Some(item) = self.number(&total.of, at) {
                    value = value.map_or(Some(item), |so_far| apply(total.fold, so_far, item));
                }
                ControlFlow::<()>::Continue(())
            });
        }
        let mut totals = self.totals.borrow_mut();
        totals.resize(self.model.totals.len(), None);
        totals[id] = Some((frame, value));
        value
    }
}
