//! Drawing one value, within what the values before it leave.

use std::hash::BuildHasher;

use super::column::ColumnState;
use super::rng::StableRng;
use super::style::Style;
use super::{Generator, MOST_WASTED_DRAWS};
use crate::data::Value;
use crate::domain::Domain;
use crate::eval::{Evaluator, Position};
use crate::model::{Expr, Op, VarId};
use crate::ranges::{Conflict, Ranges, Reading};
use crate::span::Span;

const MOST_DRAWS: usize = 120;
/// This many misses for each value keep the time linear, and are not counted as waste.
const FREE_MISSES: usize = 2;

impl<'a> Generator<'a> {
    /// Draws one value, and draws again while some rule rejects it.
    pub(super) fn item(
        &mut self,
        column: &mut ColumnState<'a>,
        ranges: &mut Ranges<'a>,
        at: Position,
        mut planned: Option<i128>,
    ) -> Result<(), Conflict<'a>> {
        let id = column.id;
        let var = &self.model.vars[id];
        let shares = Vec::from_iter(column.quotas.iter().map(|quota| quota.share(&mut self.rng)));
        let mut conflict = Conflict::NoRoom;
        let mut span = ranges.spans[id];
        for draws in 0..MOST_DRAWS {
            let excuse = self.chosen_excuse(column, draws);
            let allowed = self
                .allowed(column, ranges, at, &shares, span, excuse)
                .or_else(|_| self.allowed(column, ranges, at, &shares, ranges.spans[id], excuse));
            let domain = match allowed.and_then(|allowed| Domain::of(var, allowed).ok_or(conflict)) {
                Ok(domain) => domain,
                // Another side of an `or` may work.
                Err(broken)
                    if excuse.is_some() || column.conditions.iter().any(|(_, condition)| condition.test.is_logic()) =>
                {
                    conflict = broken;
                    self.wasted += 1;
                    continue;
                }
                Err(broken) => return Err(broken),
            };
            // A string that is taken has others of its length.
            if draws > MOST_DRAWS / 8 || (draws > 0 && var.text().is_none()) {
                planned = None;
            }
            let measure = match planned.filter(|&value| domain.span.contains(value)) {
                Some(value) => value,
                // The rest of the range after a miss starts at the next value that may work.
                None if draws % 3 == 1 => domain.span.lo,
                None if draws > 0 => {
                    let affordable = self.affordable(column, domain);
                    Style::any(&mut self.rng).draw(&mut self.rng, affordable)
                }
                None if var.measures_length() => self.wished_length(self.affordable(column, domain)),
                None => column.sampler.draw(&mut self.rng, domain),
            };
            let member = if excuse.is_none() { self.member(column, at, domain.span, draws) } else { None };
            let value = match (member, var.text()) {
                (Some(member), _) => member,
                (None, Some(text)) => {
                    let length = text
                        .lengths_within(domain.span.meet(Span::up_to(measure)))
                        .map_or(measure, |lengths| lengths.hi);
                    Value::Text(self.string(column, text, at, length, draws))
                }
                (None, None) => Value::Number(measure),
            };
            let measure = value.measure();
            self.data.column_mut(at.instance, id).values.push(value);
            match self.accept(column, ranges, at, &shares) {
                Ok(()) => {
                    if var.measures_length() {
                        let extra = usize::try_from(measure.abs_diff(ranges.spans[id].lo)).unwrap_or(usize::MAX);
                        self.spare = self.spare.saturating_sub(extra);
                    }
                    column.left -= 1;
                    return Ok(());
                }
                Err(broken @ Conflict::Rule(_)) => conflict = broken,
                Err(Conflict::NoRoom) => {}
            }
            let missed = self.data.column_mut(at.instance, id).values.pop();
            if draws >= FREE_MISSES {
                self.wasted += missed.map_or(1, |value| value.size());
            }
            span = if draws % 3 == 0 && column.membership.is_none() && (planned.is_none() || var.text().is_none()) {
                ranges.spans[id].meet(Span::from(measure + 1))
            } else {
                ranges.spans[id]
            };
            if self.wasted > 2 * MOST_WASTED_DRAWS {
                break;
            }
        }
        Err(conflict)
    }

    /// For a length, the part of `domain` that leaves room for the items after it.
    fn affordable<'d>(&self, column: &ColumnState<'a>, domain: Domain<'d>) -> Domain<'d>
    where
        'a: 'd,
    {
        let var = &self.model.vars[column.id];
        if !var.measures_length() {
            return domain;
        }
        let longest = domain.span.lo.saturating_add((self.spare / column.left.max(1)) as i128);
        Domain::of(var, domain.span.meet(Span::up_to(longest))).unwrap_or(domain)
    }

    /// What the line's earlier values and the quotas leave of `span`, and `excuse` if it is to hold.
    fn allowed(
        &mut self,
        column: &mut ColumnState<'a>,
        ranges: &Ranges<'a>,
        at: Position,
        shares: &[Span],
        span: Span,
        excuse: Option<&Expr>,
    ) -> Result<Span, Conflict<'a>> {
        let model = self.model;
        let id = column.id;
        let scratch = &mut column.scratch;
        if column.conditions.is_empty() && column.quotas.is_empty() && excuse.is_none() {
            return if span.is_empty() { Err(Conflict::NoRoom) } else { Ok(span) };
        }
        let eval = Evaluator::new(model, &self.data);
        let counted = |index: &usize| Span::point(*index as i128 + 1);
        scratch.spans[id] = span;
        scratch.position = at.indices.last().map_or(Span::point(1), counted);
        scratch.line = at.indices.first().map(counted);
        let mut narrow = |expr: &Expr, vars: &[VarId], wanted: Span| {
            for &other in vars.iter().filter(|&&other| other != id && model.vars[other].depth() > 0) {
                scratch.spans[other] = match eval.address(other, at) {
                    Some(address) => Span::point(self.data.get(address).measure()),
                    None if model.vars[other].is_optional() && !expr.is_logic() => return true,
                    None => ranges.spans[other],
                };
            }
            if expr.is_logic() {
                return Chooser { id, ranges: scratch, eval: &eval, at, rng: &mut self.rng, leaning: column.leaning }
                    .narrow(expr);
            }
            scratch.narrow(expr, wanted, &|slot| slot == id)
        };
        if let Some((rule, _)) =
            column.conditions.iter().find(|(_, condition)| !narrow(&condition.test, &condition.vars, Span::TRUE))
        {
            return Err(Conflict::Rule(rule));
        }
        if excuse.is_some_and(|excuse| !narrow(excuse, &excuse.vars(), Span::TRUE)) {
            return Err(Conflict::NoRoom);
        }
        // A share that cannot be met here may still be made up for later.
        for (quota, &share) in column.quotas.iter().zip(shares) {
            let total = &model.totals[quota.total];
            narrow(&total.of, &total.vars, share);
        }
        if scratch.spans[id].is_empty() { Err(Conflict::NoRoom) } else { Ok(scratch.spans[id]) }
    }

    /// Judges the value just pushed, and books it if it stays.
    fn accept(
        &mut self,
        column: &mut ColumnState<'a>,
        ranges: &mut Ranges<'a>,
        at: Position,
        shares: &[Span],
    ) -> Result<(), Conflict<'a>> {
        let model = self.model;
        let id = column.id;
        let eval = Evaluator::new(model, &self.data);
        if let Some((rule, _)) = column.conditions.iter().find(|(_, condition)| !eval.holds(&condition.test, at)) {
            return Err(Conflict::Rule(rule));
        }
        let items = Vec::from_iter(column.quotas.iter().map(|quota| eval.number(&model.totals[quota.total].of, at)));
        let misses = |(item, share): (&Option<i128>, &Span)| {
            share.is_point() && share.lo.abs() <= 1 && item.is_some_and(|item| item != share.lo)
        };
        if items.iter().zip(shares).any(misses) && !self.rng.one_in(20) {
            return Err(Conflict::NoRoom);
        }
        let values = |var: VarId| &self.data.column(at.instance, var).values;
        let index = values(id).len() - 1;
        let key = |others: &[VarId]| fingerprint(others.iter().chain([&id]).map(|&var| values(var).get(index)));
        if let Some(set) = column.distinct.iter().find(|set| set.seen.contains(&key(set.others))) {
            return Err(Conflict::Rule(set.rule));
        }
        if at.indices.is_empty() && !ranges.spans[id].is_point() {
            let mut fixed = ranges.clone();
            fixed.spans[id] = Span::point(values(id)[index].measure());
            fixed.settle(Reading::Full)?;
            *ranges = fixed;
        }
        for set in &mut column.distinct {
            set.seen.insert(key(set.others));
        }
        for (quota, item) in column.quotas.iter_mut().zip(items) {
            quota.spend(item);
        }
        Ok(())
    }
}

/// Narrows one name by a test, and takes one side of each `or` where narrowing by both would keep
/// all that lies between them.
struct Chooser<'c, 'a> {
    id: VarId,
    ranges: &'c mut Ranges<'a>,
    eval: &'c Evaluator<'c>,
    at: Position<'c>,
    rng: &'c mut StableRng,
    leaning: usize,
}

impl Chooser<'_, '_> {
    fn narrow(&mut self, test: &Expr) -> bool {
        let id = self.id;
        match test {
            Expr::Binary(Op::And, left, right) => self.narrow(left) && self.narrow(right),
            Expr::Binary(Op::Or, left, right) => {
                // A side that leaves the name free goes first.
                let left_first = !left.mentions(id) || (right.mentions(id) && self.rng.below(8) < self.leaning);
                let [first, second] = if left_first { [left, right] } else { [right, left] };
                let before = self.ranges.spans[id];
                if self.narrow(first) {
                    return true;
                }
                self.ranges.spans[id] = before;
                self.narrow(second)
            }
            _ if let Some(value) = self.eval.number(test, self.at) => value != 0,
            _ if test.any(|part| part.var().is_some_and(|var| var != id && self.is_absent(var))) => true,
            _ => self.ranges.narrow(test, Span::TRUE, &|slot| slot == id),
        }
    }

    fn is_absent(&self, var: VarId) -> bool {
        self.eval.model.vars[var].is_optional() && self.eval.address(var, self.at).is_none()
    }
}

pub(super) fn fingerprint<'v>(values: impl IntoIterator<Item = Option<&'v Value>>) -> u64 {
    values.into_iter().fold(0, |hash, value| foldhash::quality::FixedState::default().hash_one((hash, value)))
}
