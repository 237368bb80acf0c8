//! What each name can still be, given all the rules and what has been chosen so far.
//!
//! Narrowing never loses a legal value, but may keep illegal ones. The checker has the last word.

mod distinct;
mod sizes;
mod totals;

use crate::domain::Domain;
use crate::model::{Condition, Expr, Forms, GroupId, Kind, Model, Op, ROOT, Rule, Type, VarId};
use crate::span::Span;

/// Rules such as `a < b; b < a` would creep towards their contradiction for ever.
const MOST_ROUNDS: usize = 40;

#[derive(Debug, Clone)]
pub(crate) struct Ranges<'a> {
    pub(crate) model: &'a Model,
    /// For each name, then for each total.
    pub(crate) spans: Vec<Span>,
    /// The place in the innermost list.
    pub(crate) position: Span,
    /// The number of the line, if more is known of it than how many there are.
    pub(crate) line: Option<Span>,
    /// The spans are about one instance of this group, and of each group around it.
    current: GroupId,
    /// What those instances may add to each total that they are items of.
    shares: Vec<(usize, Span)>,
    changed: bool,
}

/// Why no values fit.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Conflict<'a> {
    /// This rule cannot be met.
    Rule(&'a Rule),
    /// No one rule is at fault: a length is too large, or nothing is left of a span.
    NoRoom,
}

/// How to treat the rules when [narrowing](Ranges::settle).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reading {
    /// Only what the rules say outright, and as if no list were empty. This finds the user's mistakes.
    Literal,
    /// As if everything that a rule is about were there. This finds the limits that were left unsaid.
    Generous,
    /// Also what follows from lengths, and from how many distinct values there are.
    Full,
}

impl<'a> Ranges<'a> {
    pub(crate) fn new(model: &'a Model) -> Self {
        Self {
            model,
            spans: model.spans.clone(),
            position: Span::from(1),
            line: None,
            current: ROOT,
            shares: Vec::new(),
            changed: false,
        }
    }

    /// Turns to one instance of `group`, which may add `shares` to the totals over all of them.
    pub(crate) fn enter(&mut self, group: GroupId, shares: impl IntoIterator<Item = (usize, Span)>) {
        self.current = group;
        self.shares.extend(shares);
    }

    pub(crate) fn slot_of_total(&self, total: usize) -> usize {
        self.model.vars.len() + total
    }

    /// The slot that a leaf stands for, unless it is a word or a string.
    fn slot(&self, leaf: &Expr) -> Option<usize> {
        match *leaf {
            Expr::Var(var) | Expr::Index(var, _) if self.model.vars[var].is_number() => Some(var),
            Expr::Length(var) | Expr::Choice(var) => Some(var),
            Expr::Total(total) => Some(self.slot_of_total(total)),
            _ => None,
        }
    }

    pub(crate) fn of(&self, expr: &Expr) -> Span {
        match expr {
            Expr::Number(number) => Span::point(*number),
            Expr::Position => self.position,
            Expr::Line(block) => self.line.unwrap_or_else(|| {
                Span::new(1, self.model.blocks[*block].count.as_ref().map_or(1, |count| self.of(count).hi.max(1)))
            }),
            Expr::CharIn(..) => Span::new(0, 1),
            Expr::Abs(inner) => self.of(inner).abs(),
            Expr::Binary(op, left, right) => self.of(left).with(*op, self.of(right)),
            leaf => self.slot(leaf).map_or(Span::ALL, |slot| self.spans[slot]),
        }
    }

    /// Narrows the slots that `may` allows, so that `expr` can lie in `wanted`. False if it cannot.
    pub(crate) fn narrow(&mut self, expr: &Expr, wanted: Span, may: &impl Fn(usize) -> bool) -> bool {
        let now = self.of(expr);
        let wanted = wanted.meet(now);
        if wanted.is_empty() || wanted == now {
            return !wanted.is_empty();
        }
        match expr {
            Expr::Abs(inner) => self.narrow(inner, Span::new(-wanted.hi, wanted.hi), may),
            Expr::Binary(Op::Or, left, right) if wanted == Span::TRUE => self.narrow_to_either(left, right, may),
            Expr::Binary(op, left, right) => {
                let (for_left, for_right) = wanted.sides(*op, self.of(left), self.of(right));
                self.narrow(left, for_left, may) && self.narrow(right, for_right, may)
            }
            // One item says nothing about the others.
            Expr::Index(..) => true,
            leaf => match self.slot(leaf) {
                Some(slot) if may(slot) => self.restrict(slot, wanted),
                _ => true,
            },
        }
    }

    /// Keeps of each span what one test or the other leaves of it.
    fn narrow_to_either(&mut self, left: &Expr, right: &Expr, may: &impl Fn(usize) -> bool) -> bool {
        let had_changed = self.changed;
        let before = self.spans.clone();
        let left_can_hold = self.narrow(left, Span::TRUE, may);
        let by_left = std::mem::replace(&mut self.spans, before.clone());
        let right_can_hold = self.narrow(right, Span::TRUE, may);
        for (slot, span) in self.spans.iter_mut().enumerate() {
            *span = match (left_can_hold, right_can_hold) {
                (true, true) => span.hull(by_left[slot]),
                (true, false) => by_left[slot],
                (false, true) => *span,
                (false, false) => before[slot],
            };
        }
        self.changed = had_changed || self.spans != before;
        left_can_hold || right_can_hold
    }

    pub(crate) fn restrict(&mut self, slot: usize, wanted: Span) -> bool {
        let mut wanted = wanted.meet(self.spans[slot]);
        if wanted.is_empty() {
            return false;
        }
        // A free real has values between those of its domain.
        if let Some(var) = self.model.vars.get(slot).filter(|var| !var.is_free_real()) {
            let Some(domain) = Domain::of(var, wanted) else { return false };
            wanted = domain.span;
        }
        self.changed |= wanted != self.spans[slot];
        self.spans[slot] = wanted;
        true
    }

    /// Narrows by every rule until nothing changes.
    pub(crate) fn settle(&mut self, reading: Reading) -> Result<(), Conflict<'a>> {
        let model = self.model;
        for _ in 0..MOST_ROUNDS {
            self.changed = false;
            if let Some(rule) = model.rules.iter().find(|rule| !self.apply(rule, reading)) {
                return Err(Conflict::Rule(rule));
            }
            if let Some(total) = (0..model.totals.len()).find(|&total| !self.fit_total(total, reading)) {
                let uses = |rule: &&Rule| match &rule.kind {
                    Kind::Holds(condition) => condition.test.any(|part| *part == Expr::Total(total)),
                    _ => false,
                };
                return Err(model.rules.iter().find(uses).map_or(Conflict::NoRoom, Conflict::Rule));
            }
            if !self.changed {
                break;
            }
        }
        Ok(())
    }

    fn apply(&mut self, rule: &Rule, reading: Reading) -> bool {
        if rule.unless.as_ref().is_some_and(|unless| self.of(unless) != Span::FALSE) {
            return true;
        }
        match &rule.kind {
            Kind::Member { item, list } => self.restrict(*item, self.spans[*list]) || self.may_lack(*item, reading),
            Kind::Typed(var, Type::Text(_)) => self.restrict(*var, Span::ALL) || self.may_lack(*var, reading),
            Kind::Holds(condition) => condition.is_settled || self.require(condition, reading),
            Kind::Distinct { vars, together } if reading == Reading::Full => self.fit_distinct(vars, *together),
            Kind::DistinctInGroups(vars) if reading == Reading::Full => self.fit_distinct_groups(vars),
            Kind::Sorted { var, strictly: true, .. } if reading == Reading::Full => self.fit_distinct(&[*var], false),
            _ => true,
        }
    }

    /// Whether an input may have no value of `var`, so that it does no harm if none fits.
    fn may_lack(&self, var: VarId, reading: Reading) -> bool {
        let scope = self.model.scope_of(var);
        reading == Reading::Full && (self.positions(scope).lo == 0 || self.outermost_sure_of(scope.group) != ROOT)
    }

    fn require(&mut self, condition: &Condition, reading: Reading) -> bool {
        let model = self.model;
        let axes = || model.axes(condition.scope);
        self.position = axes().last().map_or(Span::from(1), |length| Span::new(1, self.of(length).hi.max(1)));
        if condition.reaches_out && condition.test.has_index() {
            // It holds wherever an item is missing, so it can bound only what is sure to find one.
            return true;
        }
        let is_generous = reading == Reading::Generous;
        let may_be_empty = |length: &Expr| !is_generous && self.of(length).lo < 1;
        let sure_depth =
            axes().enumerate().filter(|(_, length)| may_be_empty(length)).last().map_or(0, |(at, _)| at + 1);
        let sure_group = self.sure_group(condition.scope.group, reading);
        let forms = condition.vars.iter().fold(Forms::Every, |forms, &var| forms.intersection(model.vars[var].forms));
        // A name is narrowed only if the rule applies wherever that name exists. The groups
        // compared all enclose the rule's, so the later one is the inner one.
        let applies_at = |depth, own_forms: Forms| {
            depth >= sure_depth && (own_forms.is_subset(forms) || (is_generous && depth == 0))
        };
        let may = |slot: usize| match model.vars.get(slot) {
            Some(var) => applies_at(var.depth(), var.forms) && var.group >= sure_group,
            None => applies_at(0, Forms::Every) && model.group_of_slot(slot) >= sure_group,
        };
        if self.narrow(&condition.test, Span::TRUE, &may) {
            return true;
        }
        if reading != Reading::Full || (applies_at(0, Forms::Every) && sure_group == ROOT) {
            return false;
        }
        // It cannot hold, so what it is about must not exist.
        let doubtful = Vec::from_iter(axes().filter(|length| self.of(length).lo < 1));
        match doubtful[..] {
            [length] if forms == Forms::Every && sure_group == ROOT => self.narrow(length, Span::up_to(0), &|_| true),
            _ => true,
        }
    }

    fn sure_group(&self, group: GroupId, reading: Reading) -> GroupId {
        if reading == Reading::Generous { ROOT } else { self.outermost_sure_of(group) }
    }

    /// The outermost group whose instances are each sure to be, or to hold, an instance of `group`.
    fn outermost_sure_of(&self, mut group: GroupId) -> GroupId {
        let model = self.model;
        while let Some(parent) = model.groups[group].parent {
            if !model.encloses(group, self.current) && self.of(&model.groups[group].count).lo < 1 {
                break;
            }
            group = parent;
        }
        group
    }
}
