//! Drawing all the values of one name in one instance.

use std::hash::BuildHasher;

use foldhash::{HashSet, HashSetExt};

use super::counts::Quota;
use super::style::{Order, Sampler, Style};
use super::{Generator, MOST_VALUES, MOST_WASTED_DRAWS, Size};
use crate::check::sort_key;
use crate::data::{InstanceId, Value};
use crate::domain::Domain;
use crate::eval::{Evaluator, Position};
use crate::model::{Condition, Expr, Kind, Rule, VarId};
use crate::ranges::{Conflict, Ranges, Reading};
use crate::span::Span;

const MOST_DRAWS: usize = 120;

/// What holds for one column while it is drawn.
struct ColumnState<'a> {
    id: VarId,
    sampler: Sampler,
    /// The rules that one item can be held to as soon as it is drawn.
    conditions: Vec<(&'a Rule, &'a Condition)>,
    quotas: Vec<Quota>,
    distinct: Vec<DistinctSet<'a>>,
    /// For narrowing by one line's values.
    scratch: Ranges<'a>,
    left: usize,
}

/// A rule of distinctness that the name being drawn completes.
struct DistinctSet<'a> {
    rule: &'a Rule,
    /// The earlier names of its tuple.
    others: &'a [VarId],
    /// The hashes of the tuples so far.
    seen: HashSet<u64>,
}

impl<'a> Generator<'a> {
    pub(super) fn column(
        &mut self,
        id: VarId,
        instance: InstanceId,
        ranges: &mut Ranges<'a>,
    ) -> Result<(), Conflict<'a>> {
        let model = self.model;
        let var = &model.vars[id];
        let counts = self.items_in_each_row(id, instance)?;
        let mut column = self.start_column(id, instance, ranges, counts.iter().sum());
        self.plan(id, instance, ranges, &counts);
        // Sorting afterwards would tear the values from those that they were drawn to fit.
        let is_tied = column.conditions.iter().any(|(_, condition)| {
            condition.vars.iter().any(|&other| other < id && model.vars[other].depth() > 0)
                || condition.test.has_position()
        });
        let order = self.order(id, is_tied);
        let mut planned = std::mem::take(&mut self.planned[id]).into_iter();
        for (row, count) in counts.into_iter().enumerate() {
            self.data.column_mut(instance, id).start_row();
            if var.depth() == 2 {
                for set in column.distinct.iter_mut().filter(|set| !is_pool(set.rule)) {
                    set.seen.clear();
                }
            }
            for item in 0..count {
                self.item(
                    &mut column,
                    ranges,
                    Position { instance, indices: var.indices(&[row, item]) },
                    planned.next(),
                )?;
            }
        }
        if order != Order::AsDrawn {
            let drawn = self.data.column_mut(instance, id);
            for list in drawn.lists(var) {
                let values = &mut drawn.values[list];
                values.sort_by(|a, b| sort_key(&var.ty, a).cmp(&sort_key(&var.ty, b)));
                if order == Order::Falling {
                    values.reverse();
                }
            }
        }
        self.meet_char_counts(id, instance, ranges)?;
        column.quotas.iter().try_for_each(|quota| self.record_total(ranges, quota.total, instance))
    }

    fn items_in_each_row(&self, id: VarId, instance: InstanceId) -> Result<Vec<usize>, Conflict<'a>> {
        let var = &self.model.vars[id];
        let rows = var.rows.as_ref().map_or(Ok(1), |rows| self.length(rows, Position::of(instance)))?;
        let selector = self.model.blocks[var.block].selector;
        let count = |row: usize| {
            if let Some(selector) = selector
                && var.is_optional()
            {
                let form = self.data.column(instance, selector).values[row].measure();
                if !var.forms.contains(form as usize) {
                    return Ok(0);
                }
            }
            var.length.as_ref().map_or(Ok(1), |length| self.length(length, Position { instance, indices: &[row] }))
        };
        let counts: Vec<usize> = (0..rows).map(count).collect::<Result<_, _>>()?;
        if counts.iter().sum::<usize>() > MOST_VALUES { Err(Conflict::NoRoom) } else { Ok(counts) }
    }

    fn start_column(&mut self, id: VarId, instance: InstanceId, ranges: &Ranges<'a>, count: usize) -> ColumnState<'a> {
        let model = self.model;
        let var = &model.vars[id];
        let mut conditions = Vec::new();
        let mut distinct = Vec::new();
        for rule in &model.rules {
            match &rule.kind {
                Kind::Holds(condition)
                    if !condition.is_settled && !condition.reaches_out && condition.vars.contains(&id) =>
                {
                    // What the ranges already ensure needs no look at each item.
                    let is_ensured = ranges.of(&condition.test) == Span::TRUE && !condition.test.has_position();
                    if !is_ensured && condition.scope.depth <= var.depth() {
                        conditions.push((rule, condition));
                    }
                }
                Kind::Distinct { vars, together: true } if vars.contains(&id) => {
                    let earlier = vars.iter().flat_map(|&other| &self.data.column(instance, other).values);
                    let seen = earlier.map(|value| fingerprint([Some(value)])).collect();
                    distinct.push(DistinctSet { rule, others: &[], seen });
                }
                Kind::Distinct { vars, .. } if vars.last() == Some(&id) => {
                    distinct.push(DistinctSet { rule, others: &vars[..vars.len() - 1], seen: HashSet::new() });
                }
                Kind::Sorted { var, strictly: true, .. } if *var == id => {
                    distinct.push(DistinctSet { rule, others: &[], seen: HashSet::new() });
                }
                _ => {}
            }
        }
        let is_own = |&total: &usize| {
            let total = &model.totals[total];
            total.vars.last() == Some(&id) && !total.is_over_instances() && !matches!(total.of, Expr::CharIn(..))
        };
        let quotas = (0..model.totals.len()).filter(is_own).map(|total| self.quota(ranges, total, count)).collect();
        let is_lone_limit =
            self.size == Size::Max && var.depth() == 0 && self.attempt < 4 && (id == 0 || !self.rng.one_in(3));
        let style = if is_lone_limit && var.is_number() { Style::Highest } else { self.styles[id].0 };
        ColumnState {
            id,
            sampler: Sampler::new(style),
            conditions,
            quotas,
            distinct,
            scratch: ranges.clone(),
            left: count,
        }
    }

    fn order(&self, id: VarId, is_tied: bool) -> Order {
        let model = self.model;
        let demanded = model.rules.iter().find_map(|rule| match rule.kind {
            Kind::Sorted { var, falling, .. } if var == id => {
                Some(if falling { Order::Falling } else { Order::Rising })
            }
            _ => None,
        });
        let is_paired = model.graphs().any(|graph| graph.ends.contains(&id))
            || model.interval_ends().any(|ends| ends.contains(&id))
            || model.distinct_sets().any(|(vars, _)| vars.len() > 1 && vars.contains(&id));
        demanded.unwrap_or(if is_tied || is_paired || model.vars[id].depth() == 0 {
            Order::AsDrawn
        } else {
            self.styles[id].1
        })
    }

    /// Draws one value, and draws again while some rule rejects it.
    fn item(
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
            let allowed = self
                .allowed(column, ranges, at, &shares, span)
                .or_else(|_| self.allowed(column, ranges, at, &shares, ranges.spans[id]));
            let domain = Domain::of(var, allowed?).ok_or(conflict)?;

            let measure = match planned.take().filter(|&value| domain.span.contains(value)) {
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
            let value = self.value(column, measure, draws);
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
            self.wasted += self.data.column_mut(at.instance, id).values.pop().map_or(1, |value| value.size());
            span = if draws % 3 == 0 { ranges.spans[id].meet(Span::from(measure + 1)) } else { ranges.spans[id] };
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

    fn value(&mut self, column: &mut ColumnState<'a>, measure: i128, draws: usize) -> Value {
        let Some(text) = self.model.vars[column.id].text() else { return Value::Number(measure) };
        let length = measure.clamp(0, MOST_VALUES as i128) as usize;
        let mut chars = match draws {
            0 => column.sampler.draw_string(&mut self.rng, &text.alphabet, length),
            _ => Sampler::new(Style::Uniform).draw_string(&mut self.rng, &text.alphabet, length),
        };
        if text.is_digits && chars.first() == Some(&'0') {
            chars[0] = '1';
        }
        Value::Text(chars)
    }

    /// What the line's earlier values and the quotas leave of `span`.
    fn allowed(
        &self,
        column: &mut ColumnState<'a>,
        ranges: &Ranges<'a>,
        at: Position,
        shares: &[Span],
        span: Span,
    ) -> Result<Span, Conflict<'a>> {
        let model = self.model;
        let id = column.id;
        let scratch = &mut column.scratch;
        if column.conditions.is_empty() && column.quotas.is_empty() {
            return if span.is_empty() { Err(Conflict::NoRoom) } else { Ok(span) };
        }
        let eval = Evaluator::new(model, &self.data);
        scratch.spans[id] = span;
        scratch.position = Span::point(at.indices.last().map_or(1, |&index| index as i128 + 1));
        let mut narrow = |expr: &Expr, vars: &[VarId], wanted: Span| {
            for &other in vars.iter().filter(|&&other| other != id && model.vars[other].depth() > 0) {
                scratch.spans[other] = match eval.address(other, at) {
                    Some(address) => Span::point(self.data.get(address).measure()),
                    None if model.vars[other].is_optional() => return true,
                    None => ranges.spans[other],
                };
            }
            scratch.narrow(expr, wanted, &|slot| slot == id)
        };
        if let Some((rule, _)) =
            column.conditions.iter().find(|(_, condition)| !narrow(&condition.test, &condition.vars, Span::TRUE))
        {
            return Err(Conflict::Rule(rule));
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

fn is_pool(rule: &Rule) -> bool {
    matches!(rule.kind, Kind::Distinct { together: true, .. })
}

fn fingerprint<'v>(values: impl IntoIterator<Item = Option<&'v Value>>) -> u64 {
    values.into_iter().fold(0, |hash, value| foldhash::quality::FixedState::default().hash_one((hash, value)))
}
