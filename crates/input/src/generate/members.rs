//! Drawing a value from among those of an earlier list.

use std::rc::Rc;

use super::Generator;
use super::column::ColumnState;
use crate::data::{InstanceId, Value};
use crate::domain::Domain;
use crate::eval::{Evaluator, Position};
use crate::model::{Expr, Kind, Rule, VarId};
use crate::span::Span;

/// The different values of a list in one instance, by size or by length.
pub(super) struct Pool {
    instance: InstanceId,
    values: Vec<Value>,
}

/// A rule `x in A` for the name being drawn.
pub(super) struct Membership<'a> {
    rule: &'a Rule,
    pool: Rc<Pool>,
    /// Misses go through the pool in order, and so find its last free value in linear time.
    misses: usize,
}

impl<'a> Generator<'a> {
    /// A list that comes after its member is left to repair.
    pub(super) fn membership(&mut self, id: VarId, instance: InstanceId) -> Option<Membership<'a>> {
        let (rule, list) = self.model.rules.iter().find_map(|rule| match rule.kind {
            Kind::Member { item, list } if item == id && list < id => Some((rule, list)),
            _ => None,
        })?;
        let instance = self.data.enclosing(instance, self.model.vars[list].group)?;
        if self.pools[list].as_ref().is_none_or(|pool| pool.instance != instance) {
            let mut values = self.data.column(instance, list).values.clone();
            values.sort_unstable_by(|a, b| (a.measure(), a).cmp(&(b.measure(), b)));
            values.dedup();
            self.pools[list] = Some(Rc::new(Pool { instance, values }));
        }
        Some(Membership { rule, pool: self.pools[list].clone()?, misses: 0 })
    }

    /// The `x = 0` of `x = 0 or x in A`, when it is that side's turn.
    pub(super) fn chosen_excuse(&mut self, column: &ColumnState<'a>, draws: usize) -> Option<&'a Expr> {
        let membership = column.membership.as_ref()?;
        let unless = membership.rule.unless.as_ref().filter(|unless| unless.mentions(column.id))?;
        if draws.is_multiple_of(3) && (membership.pool.values.is_empty() || self.rng.one_in(3)) {
            Some(unless)
        } else {
            None
        }
    }

    /// A member within `span`, if the value must be one and there is one.
    pub(super) fn member(
        &mut self,
        column: &mut ColumnState<'a>,
        at: Position,
        span: Span,
        draws: usize,
    ) -> Option<Value> {
        let Membership { rule, pool, misses } = column.membership.as_mut()?;
        if rule
            .unless
            .as_ref()
            .is_some_and(|unless| Evaluator::new(self.model, &self.data).number(unless, at) == Some(1))
        {
            return None;
        }
        let from = pool.values.partition_point(|value| value.measure() < span.lo);
        let count = pool.values.partition_point(|value| value.measure() <= span.hi) - from;
        let last = count.checked_sub(1)?;
        let nth = if draws == 0 {
            column.sampler.draw(&mut self.rng, Domain::plain(Span::new(0, last as i128))) as usize
        } else {
            *misses += 1;
            *misses % count
        };
        Some(pool.values[from + nth].clone())
    }
}
