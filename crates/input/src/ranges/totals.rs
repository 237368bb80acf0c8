//! Narrowing by sums and counts.

use super::{Ranges, Reading};
use crate::model::{GroupId, Op, ROOT};
use crate::span::{OPEN, Span};

impl Ranges<'_> {
    /// A total that cannot be met is no conflict if its group may have no instance.
    pub(super) fn fit_total(&mut self, id: usize, reading: Reading) -> bool {
        let sure_group = self.sure_group(self.model.totals[id].group, reading);
        self.link_total(id, sure_group) || (reading == Reading::Full && sure_group != ROOT)
    }

    /// Ties a total to the number and the size of its items. It narrows nothing outside `sure_group`.
    fn link_total(&mut self, id: usize, sure_group: GroupId) -> bool {
        let model = self.model;
        let slot = self.slot_of_total(id);
        let total = &model.totals[id];
        if total.is_over_instances() && model.encloses(total.scope.group, self.current) {
            let share = self.shares.iter().find(|(total, _)| *total == id).map_or(Span::ALL, |(_, share)| *share);
            return self.narrow(&total.of, share, &|_| true);
        }
        self.position = Span::from(1);
        // How many items it has, and the length that says so, if a single one does.
        let (mut count, length) = if total.is_over_instances() {
            let instances = &model.groups[total.scope.group].count;
            (self.of(instances), Some(instances))
        } else if total.scope.depth == 1 {
            (self.positions(total.scope), model.axes(total.scope).next())
        } else {
            (self.positions(total.scope), None)
        };
        // Then some positions add nothing.
        let has_index = total.of.has_index();
        let has_gaps = has_index || total.vars.iter().any(|&var| model.vars[var].is_optional());
        if has_gaps {
            count.lo = 0;
        }
        let item = self.of(&total.of);
        let is_item = |var: usize| total.vars == [var] && !has_index;
        let reach = if total.fold == Op::Add { count.with(Op::Mul, item) } else { item };
        if !self.restrict(slot, reach) {
            return total.fold != Op::Add && count.lo == 0;
        }
        let sum = self.spans[slot];
        let others = Span::new((count.lo - 1).max(0), (count.hi.saturating_sub(1)).max(0)).with(Op::Mul, item);
        let for_item = match total.fold {
            Op::Add => sum.with(Op::Sub, others),
            Op::Min => Span::from(sum.lo),
            _ => Span::up_to(sum.hi),
        };
        let items_fit = self.narrow(&total.of, for_item, &is_item) || count.lo == 0;
        let (for_count, _) = sum.sides(Op::Mul, count, item);
        let at_least = if sum.lo > 0 && item.hi > 0 { (sum.lo - 1) / item.hi + 1 } else { 0 };

        let for_count = Span::new(
            at_least,
            if has_gaps || (count.lo == 0 && self.positions(total.scope).lo == 0) { OPEN } else { for_count.hi },
        );
        match length {
            Some(length) if total.fold == Op::Add => {
                items_fit && self.narrow(length, for_count, &|slot| model.group_of_slot(slot) >= sure_group)
            }
            _ => items_fit,
        }
    }
}
