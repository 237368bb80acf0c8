//! Meeting `sum` and `count` as the values are drawn.

use super::rng::StableRng;
use super::{Generator, Size};
use crate::data::{InstanceId, Value};
use crate::eval::{Evaluator, Indices, Position};
use crate::model::{Expr, Model, Op, Total, VarId};
use crate::ranges::{Conflict, Ranges};
use crate::repair;
use crate::span::Span;

/// What the items still to come must add up to.
pub(super) struct Quota {
    pub(super) total: usize,
    wanted: Span,
    item: Span,
    left: usize,
    /// An item takes at most this many fair shares, so that the first few do not take everything.
    most_shares: Option<i128>,
}

impl Quota {
    /// What the next item may be.
    pub(super) fn share(&self, rng: &mut StableRng) -> Span {
        let left = self.left.max(1) as i128;
        let others = Span::point(left - 1).with(Op::Mul, self.item);
        let mut share = self.wanted.with(Op::Sub, others).meet(self.item);
        if self.item == Span::new(0, 1) && !share.is_point() {
            // Spreads what must be counted evenly, in place of leaving it to the end.
            let draw = rng.up_to(left as u128 - 1) as i128;
            return if draw < self.wanted.lo {
                Span::TRUE
            } else if draw >= self.wanted.hi {
                Span::FALSE
            } else {
                share
            };
        }
        if let Some(most_shares) = self.most_shares {
            let fair = |slack: i128| {
                (slack.max(0) / left).saturating_mul(most_shares).saturating_add((slack % left > 0).into())
            };
            let above = fair(self.wanted.hi.saturating_sub(self.item.lo.saturating_mul(left)));
            let below = fair(self.item.hi.saturating_mul(left).saturating_sub(self.wanted.lo));
            let fairer = share.meet(Span::new(self.item.hi.saturating_sub(below), self.item.lo.saturating_add(above)));
            if !fairer.is_empty() {
                share = fairer;
            }
        }
        share
    }

    /// For items that were planned to meet it.
    pub(super) fn release(&mut self) {
        self.wanted = Span::ALL;
        self.most_shares = None;
    }

    pub(super) fn spend(&mut self, item: Option<i128>) {
        self.wanted = self.wanted.with(Op::Sub, Span::point(item.unwrap_or(0)));
        self.left = self.left.saturating_sub(1);
    }
}

/// Whether its items are not the values of one name in their order, but characters or one row.
pub(super) fn is_met_afterwards(model: &Model, total: &Total) -> bool {
    let is_deeper = total.vars.last().is_some_and(|&var| total.scope.depth > model.vars[var].depth());
    total.fold == Op::Add && total.of.has_index() && (is_deeper || total.scope.depth == 2)
}

impl<'a> Generator<'a> {
    pub(super) fn quota(&mut self, ranges: &Ranges<'a>, total: usize, left: usize) -> Quota {
        let is_sum = self.model.totals[total].fold == Op::Add;
        let wanted = if is_sum { ranges.spans[ranges.slot_of_total(total)] } else { Span::ALL };
        let is_of_lengths = self.model.totals[total].vars.iter().any(|&var| self.model.vars[var].is_size);
        // Lengths at the limits are all alike, or one takes everything.
        let choices: &[_] = match self.size {
            Size::Max if is_of_lengths => &[Some(1), None],
            _ => &[Some(1), Some(2), Some(2), None],
        };
        let most_shares = self.rng.pick(choices);
        Quota { total, wanted, item: ranges.of(&self.model.totals[total].of), left, most_shares }
    }

    /// Changes random cells of a finished column, until each total that [waits for that](is_met_afterwards) is met.
    pub(super) fn meet_cell_totals(
        &mut self,
        id: VarId,
        instance: InstanceId,
        ranges: &mut Ranges<'a>,
    ) -> Result<(), Conflict<'a>> {
        let model = self.model;
        for (number, total) in model.totals.iter().enumerate() {
            if total.vars.last() != Some(&id)
                || total.scope.group != self.data.group(instance)
                || !is_met_afterwards(model, total)
            {
                continue;
            }
            let (row, item) = match &total.of {
                Expr::Binary(Op::Mul, row, item) if row.has_line() => (&**row, &**item),
                item => (&Expr::Number(1), item),
            };
            let eval = Evaluator::new(model, &self.data);
            let mut places = Vec::new();
            eval.each(total.scope, instance, |at| {
                if eval.number(row, at) == Some(1) {
                    places.push(Indices::from_slice(at.indices));
                }
            });
            let mut sum = eval.total(number, instance).unwrap_or(0);
            let wanted = ranges.spans[ranges.slot_of_total(number)];
            let reach = ranges.of(item);
            self.rng.shuffle(&mut places);
            for indices in &places {
                let at = Position { instance, indices };
                let Some(now) = Evaluator::new(model, &self.data).number(item, at) else { continue };
                let lacking = sum.max(wanted.lo).min(wanted.hi).saturating_sub(sum);
                let better = now.saturating_add(lacking).max(reach.lo).min(reach.hi);
                let test = || Expr::binary(Op::Equal, item.clone(), Expr::Number(better));
                if better != now && repair::mend(model, &mut self.data, &test(), at) {
                    sum = sum.saturating_add(better.saturating_sub(now));
                }
            }
            self.record_total(ranges, number, instance)?;
        }
        Ok(())
    }

    /// Rewrites random characters of a finished column, until each of its counts is met.
    pub(super) fn meet_char_counts(
        &mut self,
        id: VarId,
        instance: InstanceId,
        ranges: &mut Ranges<'a>,
    ) -> Result<(), Conflict<'a>> {
        let Some(text) = self.model.vars[id].text() else { return Ok(()) };
        let counted = |(total, found): (usize, &'a Total)| match &found.of {
            Expr::CharIn(var, set) if *var == id => Some((total, set.as_slice())),
            _ => None,
        };
        let counts = Vec::from_iter(self.model.totals.iter().enumerate().filter_map(counted));
        for (done, &(total, set)) in counts.iter().enumerate() {
            let mut wanted = ranges.spans[ranges.slot_of_total(total)];
            let chars = self.data.column_mut(instance, id).values.iter_mut().flat_map(|value| match value {
                Value::Text(chars) => chars.as_mut_slice(),
                Value::Number(_) => &mut [],
            });
            let is_settled = |c: &char| counts[..done].iter().any(|(_, set)| set.contains(c));
            let (mut members, mut others): (Vec<&mut char>, _) = chars.partition(|c| set.contains(c));
            others.retain(|c| !is_settled(c));
            // A rule between two counts is met only by luck, and an even split is the best bet.
            if counts.len() > 1 && self.attempt % 2 == 1 && done == 0 {
                let even = ((members.len() + others.len()) / counts.len()) as i128;
                if wanted.contains(even) {
                    wanted = Span::point(even);
                }
            }
            let have = members.len() as i128;
            let free = Vec::from_iter(text.alphabet.iter().filter(|c| !set.contains(c) && !is_settled(c)).copied());
            let (changed, count, into) = if have < wanted.lo {
                (&mut others, wanted.lo - have, set)
            } else {
                (&mut members, have - wanted.hi, &free[..])
            };
            if count > 0 && !into.is_empty() {
                self.rng.shuffle(changed);
                for c in changed.iter_mut().take(count as usize) {
                    **c = self.rng.pick(into);
                }
            }
            self.record_total(ranges, total, instance)?;
        }
        Ok(())
    }
}
