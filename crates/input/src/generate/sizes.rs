//! Choosing the numbers that lengths depend on.

use super::manner::Role;
use super::style::Style;
use super::{Generator, Size};
use crate::domain::Domain;
use crate::edit;
use crate::model::{GroupId, ROOT, Total, VarId};
use crate::ranges::{Conflict, Ranges, Reading};
use crate::span::Span;

impl<'a> Generator<'a> {
    /// Fixes every single size of an instance, so that it has at most `room` values if it can.
    pub(super) fn choose_sizes(
        &mut self,
        ranges: &mut Ranges<'a>,
        group: GroupId,
        room: usize,
    ) -> Result<(), Conflict<'a>> {
        let room = ranges.size(group).lo.max(room as i128);
        let model = self.model;
        for id in model.own_vars(group) {
            let var = &model.vars[id];
            if var.depth() == 0 && !ranges.spans[id].is_point() && self.acts_as_size(id) {
                let domain = Domain::of(var, ranges.spans[id]).ok_or(Conflict::NoRoom)?;
                let wish = self.wish(ranges, id, domain);
                *ranges = self.nearest_possible(ranges, id, domain, wish, room).or_else(|_| {
                    self.nearest_possible(ranges, id, domain, domain.span.lo, super::MOST_VALUES as i128)
                })?;
            }
        }
        self.spare = usize::try_from(room.saturating_sub(ranges.size(group).lo)).unwrap_or(0);
        Ok(())
    }

    /// The N of `1 <= u, v <= N` is no length, but only with few labels do they meet often.
    /// A very large limit is more likely a coordinate's, which should often be large.
    fn acts_as_size(&mut self, id: VarId) -> bool {
        let model = self.model;
        let var = &model.vars[id];
        if var.text().is_some() {
            return true;
        }
        if !var.is_number() {
            return false;
        }
        if var.is_size {
            return true;
        }
        if let Some(manner) = self.manner {
            return manner.ways[id].role.is_length();
        }
        let counts_labels = edit::labels(model, id).any(|label| model.vars[label].depth() > 0);
        let odds = if model.spans[id].hi > 10_000_000 { 2 } else { 10 };
        counts_labels && (self.size == Size::Max || !self.rng.one_in(odds))
    }

    fn wish(&mut self, ranges: &Ranges<'a>, id: VarId, domain: Domain<'_>) -> i128 {
        let model = self.model;
        match self.manner.map(|manner| (manner.ways[id].role, manner.ways[id].style)) {
            Some((Role::Groups { .. }, Style::Highest)) => return self.wished_length(domain),
            Some((Role::Groups { .. } | Role::Length, Style::Lowest)) => return domain.snap(1),
            Some((Role::Length, Style::Tiny)) => return domain.snap(self.rng.pick(&[2, 3])),
            Some((Role::Length, style)) if style != Style::Highest => {
                let span = Span::new(domain.span.lo, self.wished_length(domain));
                return domain.snap(style.draw(&mut self.rng, Domain::plain(span)));
            }
            _ => {}
        }
        let Some(counted) = model.groups.iter().position(|group| group.count.mentions(id)) else {
            let wish = self.wished_length(domain);
            let yields = self.size == Size::Max && self.crowds_out_others(ranges, id, wish) && !self.rng.one_in(3);
            return if yields { self.rng.pick(&[domain.snap(1), domain.snap(wish.max(0).isqrt())]) } else { wish };
        };
        // Where the instances share a limit, one long one reaches it as well as many short ones.
        let is_shared_total = |total: &Total| total.is_over_instances() && model.encloses(counted, total.scope.group);
        let is_shared = model.totals.iter().any(is_shared_total) || ranges.size(ROOT).hi > super::MOST_VALUES as i128;
        match (self.size, self.rng.below(4)) {
            (Size::Max, _) if !is_shared => domain.span.hi,
            (_, 0 | 1) => domain.snap(1),
            (Size::Small, _) | (Size::Around(_), 2) => domain.snap(self.rng.pick(&[2, 3])),
            _ => self.wished_length(domain),
        }
    }

    /// Whether this length leaves another less than half of its own, as under `H * W <= 10^6`.
    fn crowds_out_others(&self, ranges: &Ranges<'a>, id: VarId, length: i128) -> bool {
        let mut tried = ranges.clone();
        tried.spans[id] = Span::point(length);

        let mut others =
            (0..self.model.vars.len()).filter(|&other| other != id && self.model.vars[other].measures_length());
        tried.settle(Reading::Full).is_ok() && others.any(|other| tried.spans[other].hi < ranges.spans[other].hi / 2)
    }

    pub(super) fn wished_length(&mut self, domain: Domain<'_>) -> i128 {
        let up_to = |length: usize| domain.position(length as i128);
        domain.at(match self.size {
            Size::Small => {
                let longest = self.rng.pick(&[3, 6, 8]) << (self.attempt / 50);
                self.rng.up_to(up_to(longest).max(2).min(domain.last()))
            }
            Size::Around(length) if self.manner.is_none() && self.rng.one_in(5) => self.rng.log_uniform(up_to(length)),
            // A rule that is left to chance, such as `N % K = 0`, may need a neighbouring length, or a longer one.
            Size::Around(length) => {
                up_to(length.max(self.attempt / 8)).saturating_sub(self.rng.up_to(self.attempt as u128))
            }
            Size::Max => domain.last().saturating_sub(self.rng.up_to(self.attempt as u128 / 4)),
        })
    }

    /// The ranges with `id` fixed at `wish`, or as near to it as bisecting towards an end gets.
    fn nearest_possible(
        &mut self,
        ranges: &Ranges<'a>,
        id: VarId,
        domain: Domain<'_>,
        wish: i128,
        room: i128,
    ) -> Result<Ranges<'a>, Conflict<'a>> {
        let group = self.model.vars[id].group;
        let try_at = |position: u128| {
            let mut tried = ranges.clone();
            tried.spans[id] = Span::point(domain.at(position));
            tried.settle(Reading::Full)?;
            if super::fits(&tried, group, room) { Ok(tried) } else { Err(Conflict::NoRoom) }
        };
        let mut bad = domain.position(wish);
        let conflict = match try_at(bad) {
            Ok(tried) => return Ok(tried),
            Err(conflict) => conflict,
        };
        let anchors = [bad.saturating_sub(1), 0, (bad + 1).min(domain.last()), domain.last()];
        let (mut good, mut best) = anchors.into_iter().find_map(|at| Some((at, try_at(at).ok()?))).ok_or(conflict)?;
        while good.abs_diff(bad) > 1 {
            // Lengths are mostly small beside their limits, so the first steps are long.
            let middle = if good < bad { good.midpoint(bad).min(2 * good + 2) } else { good.midpoint(bad) };
            match try_at(middle) {
                Ok(tried) => {
                    good = middle;
                    best = tried;
                }
                Err(_) => bad = middle,
            }
        }
        Ok(best)
    }
}
