//! Distinct values under a limit on their sum. Drawn one by one, the first would leave the last no room.

use super::Generator;
use super::column::ColumnState;
use super::distinct::tuples;
use crate::domain::Domain;
use crate::model::VarId;
use crate::ranges::Ranges;
use crate::span::Span;

impl<'a> Generator<'a> {
    /// Plans the numbers of a distinct list, or the lengths of its strings. Returns whether it has.
    pub(super) fn plan_with_sum(&mut self, column: &mut ColumnState<'a>, ranges: &Ranges<'a>) -> bool {
        let id = column.id;
        let total = self.model.plain_sum(id);
        let wanted = total.map_or(Span::ALL, |total| ranges.spans[ranges.slot_of_total(total)]);
        let planned = match total {
            _ if self.model.vars[id].text().is_some() => self.lengths_with_sum(id, ranges, column.left, wanted),
            Some(_) => self.numbers_with_sum(id, ranges, column.left, wanted),
            None => None,
        };
        let Some(mut planned) = planned else { return false };
        self.rng.shuffle(&mut planned);
        self.planned[id] = planned;
        for quota in column.quotas.iter_mut().filter(|quota| Some(quota.total) == total) {
            quota.release();
        }
        true
    }

    /// Drawn freely, then pressed together or pulled apart.
    fn numbers_with_sum(&mut self, id: VarId, ranges: &Ranges<'a>, count: usize, wanted: Span) -> Option<Vec<i128>> {
        let domain = Domain::of(&self.model.vars[id], ranges.spans[id])?;
        let step = domain.even_step()?;
        let mut drawn = tuples(&mut self.rng, &[(domain, self.styles[id].0)], count, |_| true).concat();
        if drawn.len() < count {
            return None;
        }
        drawn.sort_unstable();
        // How many steps each lies above the least that its place in the order allows. They never fall.
        let above = |(nth, &value): (u128, &i128)| i128::try_from(domain.position(value) - nth).ok();
        let mut raised = (0..).zip(&drawn).map(above).collect::<Option<Vec<_>>>()?;
        let sum = |raised: &[i128]| raised.iter().try_fold(0_i128, |sum, &steps| sum.checked_add(steps));
        let least = (0..count).try_fold(0_i128, |sum, nth| sum.checked_add(domain.at(nth as u128)))?;
        let most_steps = wanted.hi.saturating_sub(least).max(0) / step;
        let divisor = (sum(&raised)? - 1).checked_div(most_steps).map_or(i128::MAX, |times| times.max(0) + 1);
        for steps in &mut raised {
            *steps /= divisor;
        }
        let fewest_steps = wanted.lo.saturating_sub(least).max(0).saturating_add(step - 1) / step;
        let mut lacking = (fewest_steps - sum(&raised)?).max(0);
        let highest = i128::try_from((domain.last() + 1).checked_sub(count as u128)?).ok()?;
        for steps in raised.iter_mut().rev() {
            let added = lacking.min(highest - *steps);
            *steps += added;
            lacking -= added;
        }
        Some((0..).zip(raised).map(|(nth, steps)| domain.at(nth + steps as u128)).collect())
    }

    /// The shortest lengths, all made longer alike. Only where short strings are few is that needed.
    fn lengths_with_sum(&mut self, id: VarId, ranges: &Ranges<'a>, count: usize, wanted: Span) -> Option<Vec<i128>> {
        let var = &self.model.vars[id];
        let span = ranges.spans[id];
        let runs = Vec::from_iter(var.text()?.shortest_lengths(span.lo, count as i128));
        let &(longest, _) = runs.last()?;
        let least = ranges.distinct_sums(id, count as i128).lo;
        let is_tight = least.saturating_mul(2) > wanted.hi || longest == span.hi;
        if var.depth() != 1 || runs.len() < 2 || !(is_tight || self.attempt % 2 == 1) {
            return None;
        }
        let spare = wanted.hi.saturating_sub(least).min(self.spare as i128) / count as i128;
        let added = self.rng.up_to(spare.min(span.hi - longest).max(0) as u128) as i128;
        let mut lengths =
            Vec::from_iter(runs.iter().flat_map(|&(length, strings)| (0..strings).map(move |_| length + added)));
        let mut lacking = wanted.lo.saturating_sub(lengths.iter().sum()).max(0);
        for length in lengths.iter_mut().rev() {
            let more = lacking.min(span.hi - *length).max(0);
            *length += more;
            lacking -= more;
        }
        Some(lengths)
    }
}
