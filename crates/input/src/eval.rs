//! The values of expressions in one input, which may be unfinished.

use std::cell::RefCell;
use std::convert::Infallible;
use std::ops::ControlFlow;

use smallvec::{SmallVec, smallvec};

use crate::data::{Address, Data, InstanceId, Value};
use crate::model::{Expr, Model, Op, Rule, Scope, Type, VarId};
use crate::span::apply;

/// One position of a scope: an instance, and a place in the lists inside it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Position<'i> {
    pub(crate) instance: InstanceId,
    /// From 0 on each axis, the outer one first.
    pub(crate) indices: &'i [usize],
}

/// The indices of a [`Position`], owned.
pub(crate) type Indices = SmallVec<[usize; 4]>;

impl Position<'_> {
    /// In none of the instance's lists.
    pub(crate) fn of(instance: InstanceId) -> Self {
        Self { instance, indices: &[] }
    }

    /// On an axis that the position does not fix, the first item stands for the list.
    fn index(self, axis: usize) -> usize {
        self.indices.get(axis).copied().unwrap_or(0)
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

/// What a total came to in the instance where it was last needed.
#[derive(Clone, Copy)]
struct KnownTotal {
    instance: InstanceId,
    value: Option<i128>,
}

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
    pub(crate) fn holds(&self, test: &Expr, at: Position) -> bool {
        let divides_by_zero = |part: &Expr| match part {
            Expr::Binary(Op::Div | Op::Rem, a, b) => self.term(a, at).is_some() && self.number(b, at) == Some(0),
            _ => false,
        };
        match self.number(test, at) {
            Some(value) => value != 0,
            None => !test.any(divides_by_zero),
        }
    }

    /// Whether a rule need not hold here. It need not where what it depends on does not exist.
    pub(crate) fn excuses(&self, rule: &Rule, at: Position) -> bool {
        rule.unless.as_ref().is_some_and(|unless| self.number(unless, at) != Some(0))
    }

    pub(crate) fn number(&self, expr: &Expr, at: Position) -> Option<i128> {
        self.term(expr, at)?.number()
    }

    /// A length, if it is known and not negative.
    pub(crate) fn length(&self, expr: &Expr, at: Position) -> Option<usize> {
        usize::try_from(self.number(expr, at)?.min(isize::MAX as i128)).ok()
    }

    pub(crate) fn term<'e>(&self, expr: &'e Expr, at: Position) -> Option<Term<'e>>
    where
        'a: 'e,
    {
        Some(Term::Number(match expr {
            Expr::Number(number) => *number,
            Expr::Text(chars) => return Some(Term::Text(chars)),
            Expr::Var(_) | Expr::Index(..) => return self.read(self.locate(expr, at)?),
            Expr::Length(var) | Expr::Choice(var) => self.data.get(self.address(*var, at)?).measure(),
            Expr::CharIn(var, set) => match self.data.get(self.address(*var, at)?) {
                Value::Text(chars) => set.contains(chars.get(at.index(self.model.vars[*var].depth()))?).into(),
                Value::Number(_) => return None,
            },
            Expr::Position => *at.indices.last()? as i128 + 1,
            Expr::Line(_) => *at.indices.first()? as i128 + 1,
            Expr::Total(total) => self.total(*total, at.instance)?,
            Expr::Abs(inner) => self.number(inner, at)?.saturating_abs(),
            Expr::Binary(op @ (Op::And | Op::Or), left, right) => {
                let deciding = (*op == Op::Or).into();
                match self.number(left, at) {
                    Some(value) if value == deciding => deciding,
                    Some(_) => self.number(right, at)?,
                    None => self.number(right, at).filter(|&value| value == deciding)?,
                }
            }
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

    fn read(&self, (address, character): (Address, Option<usize>)) -> Option<Term<'a>> {
        Some(match (self.data.get(address), &self.model.vars[address.var].ty) {
            (Value::Text(chars), _) => Term::Text(character.map_or(Some(&chars[..]), |at| chars.get(at..=at))?),
            (Value::Number(at), Type::Word(choices)) => {
                let choice = &choices[*at as usize];
                choice.number.map_or(Term::Text(&choice.chars), Term::Number)
            }
            (Value::Number(number), _) => Term::Number(*number),
        })
    }

    /// The value that a leaf refers to, and the character of it, if it picks one.
    pub(crate) fn locate(&self, leaf: &Expr, at: Position) -> Option<(Address, Option<usize>)> {
        let var = leaf.var()?;
        let depth = self.model.vars[var].depth();
        let given = match leaf {
            Expr::Index(_, given) => given,
            Expr::CharIn(..) => return Some((self.address(var, at)?, Some(at.index(depth)))),
            _ => return Some((self.address(var, at)?, None)),
        };
        let mut indices = Indices::new();
        for axis in 0..depth.saturating_sub(given.len()) {
            indices.push(at.index(axis));
        }
        for index in given {
            indices.push(self.length(index, at)?.checked_sub(1)?);
        }
        let address = self.address(var, Position { instance: at.instance, indices: &indices })?;
        Some((address, indices.get(depth).copied()))
    }

    /// Where the value of a name lies, as seen from `at`. A name of an inner group is not seen.
    pub(crate) fn address(&self, id: VarId, at: Position) -> Option<Address> {
        let var = &self.model.vars[id];
        let instance = self.data.enclosing(at.instance, var.group)?;
        let row = if var.rows.is_some() { at.index(0) } else { 0 };
        let item = if var.length.is_some() { at.index(var.depth() - 1) } else { 0 };
        Some(Address { instance, var: id, index: self.data.column(instance, id).row(row).nth(item)? })
    }

    /// How many positions the next axis of a name has, below those that `at` fixes.
    fn extent(&self, id: VarId, at: Position) -> usize {
        let var = &self.model.vars[id];
        if at.indices.len() == var.depth() {
            return self.address(id, at).map_or(0, |address| self.data.get(address).size());
        }
        let Some(instance) = self.data.enclosing(at.instance, var.group) else { return 0 };
        let column = self.data.column(instance, id);
        match at.indices.first() {
            Some(&row) => column.row(row).len(),
            None if var.rows.is_some() => column.rows(),
            None => column.values.len(),
        }
    }

    /// Visits each position of `scope` in one instance of its group, until `visit` breaks.
    pub(crate) fn try_each<T>(
        &self,
        scope: Scope,
        instance: InstanceId,
        mut visit: impl FnMut(Position) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        if scope.depth == 0 {
            return visit(Position::of(instance));
        }
        let mut indices: Indices = smallvec![0; scope.depth];
        self.along(scope.driver, instance, &mut indices, 0, &mut visit)
    }

    /// Runs through `indices[axis..]`, the last one fastest.
    fn along<T>(
        &self,
        driver: VarId,
        instance: InstanceId,
        indices: &mut [usize],
        axis: usize,
        visit: &mut impl FnMut(Position) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        for index in 0..self.extent(driver, Position { instance, indices: &indices[..axis] }) {
            indices[axis] = index;
            if axis + 1 == indices.len() {
                visit(Position { instance, indices })?;
            } else {
                self.along(driver, instance, indices, axis + 1, visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    pub(crate) fn each(&self, scope: Scope, instance: InstanceId, mut visit: impl FnMut(Position)) {
        let ControlFlow::Continue(()) = self.try_each(scope, instance, |at| {
            visit(at);
            ControlFlow::<Infallible>::Continue(())
        });
    }

    /// A total, as seen from `instance`.
    pub(crate) fn total(&self, id: usize, instance: InstanceId) -> Option<i128> {
        let total = &self.model.totals[id];
        let instance = self.data.enclosing(instance, total.group)?;
        if let Some(Some(known)) = self.totals.borrow().get(id)
            && known.instance == instance
        {
            return known.value;
        }
        let mut value = if total.fold == Op::Add { Some(0) } else { None };
        for inner in self.data.within(instance, total.scope.group) {
            self.each(total.scope, inner, |at| {
                if let Some(item) = self.number(&total.of, at) {
                    value = value.map_or(Some(item), |so_far| apply(total.fold, so_far, item));
                }
            });
        }
        let mut totals = self.totals.borrow_mut();
        totals.resize(self.model.totals.len(), None);
        totals[id] = Some(KnownTotal { instance, value });
        value
    }
}
