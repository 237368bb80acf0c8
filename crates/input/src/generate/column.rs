//! Drawing all the values of one name in one frame.

use std::hash::BuildHasher;

use foldhash::{HashSet, HashSetExt};

use super::counts::Quota;
use super::style::{Order, Pen, Style};
use super::{MOST_VALUES, Maker, PATIENCE, Size, Stuck};
use crate::check::sort_key;
use crate::data::Value;
use crate::domain::Domain;
use crate::eval::{At, Evaluator};
use crate::model::{Condition, Expr, Kind, Rule, VarId};
use crate::ranges::{Ranges, Reading};
use crate::span::Span;

const MOST_DRAWS: usize = 120;

/// What holds for one column while it is drawn.
struct Drawing<'a> {
    id: VarId,
    pen: Pen,
    /// The rules that one item can be held to as soon as it is drawn.
    conditions: Vec<(&'a Rule, &'a Condition)>,
    quotas: Vec<Quota>,
    /// The distinct groups that this name completes, with the hashes of what they have so far.
    groups: Vec<(&'a Rule, &'a [VarId], HashSet<u64>)>,
    /// For narrowing by one line's values.
    scratch: Ranges<'a>,
    left: usize,
}

impl<'a> Maker<'a> {
    pub(super) fn column(&mut self, id: VarId, frame: usize, ranges: &mut Ranges<'a>) -> Result<(), Stuck<'a>> {
        let (model, var) = (self.model, &self.model.vars[id]);
        let counts = self.items_in_each_row(id, frame)?;
        let mut drawing = self.drawing(id, frame, ranges, counts.iter().sum());
        self.plan(id, frame, ranges, &counts);
        // Sorting afterwards would tear the values from those that they were drawn to fit.
        let is_tied = drawing.conditions.iter().any(|(_, condition)| {
            condition.vars.iter().any(|&other| other < id && model.vars[other].depth() > 0)
                || condition.test.any(|part| *part == Expr::Position)
        });
        let order = self.order(id, is_tied);
        let mut planned = std::mem::take(&mut self.planned[id]).into_iter();
        for (row, count) in counts.into_iter().enumerate() {
            self.data.frames[frame][id].start_row();
            if var.depth() == 2 {
                drawing.groups.iter_mut().filter(|(rule, ..)| !is_pool(rule)).for_each(|(.., seen)| seen.clear());
            }
            for item in 0..count {
                let position = if var.rows.is_some() { [row, item, 0] } else { [item, 0, 0] };
                self.item(&mut drawing, ranges, At { frame, position, depth: var.depth() }, planned.next())?;
            }
        }
        let column = &mut self.data.frames[frame][id];
        for list in if order == Order::AsDrawn { Vec::new() } else { column.lists(var) } {
            column.values[list.clone()].sort_by(|a, b| sort_key(&var.ty, a).cmp(&sort_key(&var.ty, b)));
            if order == Order::Falling {
                column.values[list].reverse();
            }
        }
        self.meet_char_counts(id, frame, ranges)?;
        drawing.quotas.iter().try_for_each(|quota| self.record_total(ranges, quota.total, frame))
    }

    fn items_in_each_row(&self, id: VarId, frame: usize) -> Result<Vec<usize>, Stuck<'a>> {
        let var = &self.model.vars[id];
        let rows = var.rows.as_ref().map_or(Ok(1), |rows| self.length(rows, At::frame(frame)))?;
        let selector = self.model.blocks[var.block].selector.filter(|_| var.is_optional());
        let count = |row: usize| match selector.map(|selector| self.data.frames[frame][selector].values[row].measure())
        {
            Some(form) if var.forms >> form & 1 == 0 => Ok(0),
            _ => var.length.as_ref().map_or(Ok(1), |length| self.length(length, At::row(frame, row))),
        };
        let counts: Vec<usize> = (0..rows).map(count).collect::<Result<_, _>>()?;
        if counts.iter().sum::<usize>() > MOST_VALUES { Err(None) } else { Ok(counts) }
    }

    fn drawing(&mut self, id: VarId, frame: usize, ranges: &Ranges<'a>, count: usize) -> Drawing<'a> {
        let (model, var) = (self.model, &self.model.vars[id]);
        let (mut conditions, mut groups) = (Vec::new(), Vec::new());
        for rule in &model.rules {
            match &rule.kind {
                Kind::Holds(condition)
                    if !condition.is_settled && !condition.reaches_out && condition.vars.contains(&id) =>
                {
                    // What the ranges already ensure needs no look at each item.
                    let is_ensured =
                        ranges.of(&condition.test) == Span::TRUE && !condition.test.any(|part| *part == Expr::Position);
                    conditions
                        .extend((!is_ensured && condition.scope.depth <= var.depth()).then_some((rule, condition)));
                }
                Kind::Distinct { vars, together: true } if vars.contains(&id) => {
                    let earlier = vars.iter().flat_map(|&other| &self.data.frames[frame][other].values);
                    groups.push((rule, &[][..], earlier.map(|value| fingerprint([Some(value)])).collect()));
                }
                Kind::Distinct { vars, .. } if vars.last() == Some(&id) => {
                    groups.push((rule, &vars[..vars.len() - 1], HashSet::new()))
                }
                Kind::Sorted { var, strictly: true, .. } if *var == id => groups.push((rule, &[], HashSet::new())),
                _ => {}
            }
        }
        let is_own = |&total: &usize| {
            let total = &model.totals[total];
            total.vars.last() == Some(&id) && !total.across_tests && !matches!(total.of, Expr::CharIn(..))
        };
        let quotas = (0..model.totals.len()).filter(is_own).map(|total| self.quota(ranges, total, count)).collect();
        let is_lone_limit =
            self.size == Size::Max && var.depth() == 0 && self.attempt < 4 && (id == 0 || !self.dice.one_in(3));
        let style = if is_lone_limit && var.is_number() { Style::Highest } else { self.styles[id].0 };
        Drawing { id, pen: Pen::new(style), conditions, quotas, groups, scratch: ranges.clone(), left: count }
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
            || model.distinct_groups().any(|(vars, _)| vars.len() > 1 && vars.contains(&id));
        demanded.unwrap_or(if is_tied || is_paired || model.vars[id].depth() == 0 {
            Order::AsDrawn
        } else {
            self.styles[id].1
        })
    }

    /// Draws one value, and draws again while some rule rejects it.
    fn item(
        &mut self,
        drawing: &mut Drawing<'a>,
        ranges: &mut Ranges<'a>,
        at: At,
        mut planned: Option<i128>,
    ) -> Result<(), Stuck<'a>> {
        let (id, var) = (drawing.id, &self.model.vars[drawing.id]);
        let shares = Vec::from_iter(drawing.quotas.iter().map(|quota| quota.share(&mut self.dice)));
        let mut stuck = None;
        let mut span = ranges.spans[id];
        for draws in 0..MOST_DRAWS {
            let allowed = self
                .allowed(drawing, ranges, at, &shares, span)
                .or_else(|_| self.allowed(drawing, ranges, at, &shares, ranges.spans[id]));
            let domain = Domain::of(var, allowed?).ok_or(stuck)?;
            let affordable = self.affordable(drawing, domain);
            let measure = match planned.take().filter(|&value| domain.span.contains(value)) {
                Some(value) => value,
                // The rest of the range after a miss starts at the next value that may work.
                None if draws % 3 == 1 => domain.span.lo,
                None if draws > 0 => Style::any(&mut self.dice).draw(&mut self.dice, affordable),
                None if var.is_size || var.text().is_some() => self.wished_length(affordable),
                None => drawing.pen.draw(&mut self.dice, domain),
            };
            let value = self.value(drawing, measure, draws);
            self.data.frames[at.frame][id].values.push(value);
            match self.accept(drawing, ranges, at, &shares) {
                Ok(()) => {
                    let extra =
                        if var.is_size || var.text().is_some() { measure.abs_diff(ranges.spans[id].lo) } else { 0 };
                    self.spare = self.spare.saturating_sub(usize::try_from(extra).unwrap_or(usize::MAX));
                    drawing.left -= 1;
                    return Ok(());
                }
                Err(rule) => stuck = rule.or(stuck),
            }
            self.wasted += self.data.frames[at.frame][id].values.pop().map_or(1, |value| value.size());
            span = if draws % 3 == 0 { ranges.spans[id].meet(Span::from(measure + 1)) } else { ranges.spans[id] };
            if self.wasted > 2 * PATIENCE {
                break;
            }
        }
        Err(stuck)
    }

    /// For a length, the part of `domain` that leaves room for the items after it.
    fn affordable<'d>(&self, drawing: &Drawing<'a>, domain: Domain<'d>) -> Domain<'d>
    where
        'a: 'd,
    {
        let var = &self.model.vars[drawing.id];
        let longest = domain.span.lo.saturating_add((self.spare / drawing.left.max(1)) as i128);
        Domain::of(var, domain.span.meet(Span::up_to(longest)))
            .filter(|_| var.is_size || var.text().is_some())
            .unwrap_or(domain)
    }

    fn value(&mut self, drawing: &mut Drawing<'a>, measure: i128, draws: usize) -> Value {
        let Some(text) = self.model.vars[drawing.id].text() else { return Value::Number(measure) };
        let length = measure.clamp(0, MOST_VALUES as i128) as usize;
        let mut chars = match draws {
            0 => drawing.pen.write(&mut self.dice, &text.alphabet, length),
            _ => Pen::new(Style::Uniform).write(&mut self.dice, &text.alphabet, length),
        };
        if let Some(first) = chars.first_mut().filter(|first| text.is_digits && **first == '0') {
            *first = '1';
        }
        Value::Text(chars)
    }

    /// What the line's earlier values and the quotas leave of `span`.
    fn allowed(
        &self,
        drawing: &mut Drawing<'a>,
        ranges: &Ranges<'a>,
        at: At,
        shares: &[Span],
        span: Span,
    ) -> Result<Span, Stuck<'a>> {
        let (model, id, scratch) = (self.model, drawing.id, &mut drawing.scratch);
        if drawing.conditions.is_empty() && drawing.quotas.is_empty() {
            return if span.is_empty() { Err(None) } else { Ok(span) };
        }
        let eval = Evaluator::new(model, &self.data);
        scratch.spans[id] = span;
        scratch.position = Span::point(at.position[at.depth.saturating_sub(1)] as i128 + 1);
        let mut narrow = |expr: &Expr, vars: &[VarId], wanted: Span| {
            for &other in vars.iter().filter(|&&other| other != id && model.vars[other].depth() > 0) {
                scratch.spans[other] = match eval.cell(other, at) {
                    Some(cell) => Span::point(self.data.get(cell).measure()),
                    None if model.vars[other].is_optional() => return true,
                    None => ranges.spans[other],
                };
            }
            scratch.narrow(expr, wanted, &|slot| slot == id)
        };
        if let Some((rule, _)) =
            drawing.conditions.iter().find(|(_, condition)| !narrow(&condition.test, &condition.vars, Span::TRUE))
        {
            return Err(Some(rule));
        }
        // A share that cannot be met here may still be made up for later.
        drawing.quotas.iter().zip(shares).for_each(|(quota, &share)| {
            _ = narrow(&model.totals[quota.total].of, &model.totals[quota.total].vars, share)
        });
        if scratch.spans[id].is_empty() { Err(None) } else { Ok(scratch.spans[id]) }
    }

    /// Judges the value just pushed, and books it if it stays.
    fn accept(
        &mut self,
        drawing: &mut Drawing<'a>,
        ranges: &mut Ranges<'a>,
        at: At,
        shares: &[Span],
    ) -> Result<(), Stuck<'a>> {
        let (model, id) = (self.model, drawing.id);
        let (eval, columns) = (Evaluator::new(model, &self.data), &self.data.frames[at.frame]);
        if let Some((rule, _)) = drawing.conditions.iter().find(|(_, condition)| !eval.holds(&condition.test, at)) {
            return Err(Some(rule));
        }
        let items = Vec::from_iter(drawing.quotas.iter().map(|quota| eval.number(&model.totals[quota.total].of, at)));
        let misses = |(item, share): (&Option<i128>, &Span)| {
            share.is_point() && share.lo.abs() <= 1 && item.is_some_and(|item| item != share.lo)
        };
        if items.iter().zip(shares).any(misses) && !self.dice.one_in(20) {
            return Err(None);
        }
        let index = columns[id].values.len() - 1;
        let key = |others: &[VarId]| fingerprint(others.iter().chain([&id]).map(|&var| columns[var].values.get(index)));
        if let Some((rule, ..)) = drawing.groups.iter().find(|(_, others, seen)| seen.contains(&key(others))) {
            return Err(Some(rule));
        }
        if at.depth == 0 && !ranges.spans[id].is_point() {
            let mut fixed = ranges.clone();
            fixed.spans[id] = Span::point(columns[id].values[index].measure());
            fixed.settle(Reading::Full)?;
            *ranges = fixed;
        }
        drawing.groups.iter_mut().for_each(|(_, others, seen)| _ = seen.insert(key(others)));
        drawing.quotas.iter_mut().zip(items).for_each(|(quota, item)| quota.spend(item));
        Ok(())
    }
}

fn is_pool(rule: &Rule) -> bool {
    matches!(rule.kind, Kind::Distinct { together: true, .. })
}

fn fingerprint<'v>(values: impl IntoIterator<Item = Option<&'v Value>>) -> u64 {
    values.into_iter().fold(0, |hash, value| foldhash::quality::FixedState::default().hash_one((hash, value)))
}
