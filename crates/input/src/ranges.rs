//! What each name can still be, given all the rules and what has been chosen so far.
//!
//! Narrowing never loses a legal value, but may keep illegal ones. The checker has the last word.

use crate::domain::Domain;
use crate::model::{Condition, Expr, Kind, Model, Op, Rule, Scope, Var, VarId};
use crate::span::{OPEN, Span};

/// Rules such as `a < b; b < a` would creep towards their contradiction for ever.
const MOST_ROUNDS: usize = 40;

#[derive(Debug, Clone)]
pub(crate) struct Ranges<'a> {
    pub(crate) model: &'a Model,
    /// For each name, then for each total.
    pub(crate) spans: Vec<Span>,
    /// What `i` is.
    pub(crate) position: Span,
    /// Inside one test: what it may add to each total over all the tests.
    pub(crate) shares: Option<Vec<(usize, Span)>>,
    changed: bool,
}

/// How to treat the rules when [narrowing](Ranges::settle).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reading {
    /// Only what the rules say outright, and as if no list were empty. This finds the user's slips.
    Literal,
    /// Also what follows from lengths, and from how many distinct values there are.
    Full,
}

impl<'a> Ranges<'a> {
    pub(crate) fn new(model: &'a Model) -> Self {
        Self { model, spans: model.spans.clone(), position: Span::from(1), shares: None, changed: false }
    }

    pub(crate) fn slot_of_total(&self, total: usize) -> usize {
        self.model.vars.len() + total
    }

    /// The slot that a leaf stands for, unless it is a word or a string.
    fn slot(&self, leaf: &Expr) -> Option<usize> {
        match *leaf {
            Expr::Var(var) | Expr::Index(var, _) if self.model.vars[var].is_number() => Some(var),
            Expr::Length(var) => Some(var),
            Expr::Total(total) => Some(self.slot_of_total(total)),
            _ => None,
        }
    }

    pub(crate) fn of(&self, expr: &Expr) -> Span {
        match expr {
            Expr::Number(number) => Span::point(*number),
            Expr::Position => self.position,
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
            Expr::Binary(op, left, right) => {
                let (for_left, for_right) = wanted.sides(*op, self.of(left), self.of(right));
                self.narrow(left, for_left, may) && self.narrow(right, for_right, may)
            }
            // One item says nothing about the others.
            Expr::Index(..) => true,
            leaf => self.slot(leaf).filter(|&slot| may(slot)).is_none_or(|slot| self.restrict(slot, wanted)),
        }
    }

    pub(crate) fn restrict(&mut self, slot: usize, wanted: Span) -> bool {
        let wanted = wanted.meet(self.spans[slot]);
        let wanted = match self.model.vars.get(slot) {
            Some(var) => Domain::of(var, wanted).map(|domain| domain.span),
            None => Some(wanted).filter(|span| !span.is_empty()),
        };
        let Some(wanted) = wanted else { return false };
        self.changed |= wanted != self.spans[slot];
        self.spans[slot] = wanted;
        true
    }

    /// Narrows by every rule until nothing changes.
    ///
    /// # Errors
    /// With a rule that cannot be met, or with none if the lengths are at fault.
    pub(crate) fn settle(&mut self, reading: Reading) -> Result<(), Option<&'a Rule>> {
        let model = self.model;
        for _ in 0..MOST_ROUNDS {
            self.changed = false;
            if let Some(rule) = model.rules.iter().find(|rule| !self.apply(rule, reading)) {
                return Err(Some(rule));
            }
            if let Some(total) = (0..model.totals.len()).find(|&total| !self.link_total(total)) {
                let uses = |rule: &&Rule| matches!(&rule.kind, Kind::Holds(c) if c.test.any(|part| *part == Expr::Total(total)));
                return Err(model.rules.iter().find(uses));
            }
            if !self.changed {
                break;
            }
        }
        Ok(())
    }

    fn apply(&mut self, rule: &Rule, reading: Reading) -> bool {
        match &rule.kind {
            Kind::Holds(condition) => condition.is_settled || self.require(condition, reading),
            Kind::Distinct { vars, together } if reading == Reading::Full => self.fit_distinct(vars, *together),
            Kind::Sorted { var, strictly: true, .. } if reading == Reading::Full => self.fit_distinct(&[*var], false),
            _ => true,
        }
    }

    fn require(&mut self, condition: &Condition, reading: Reading) -> bool {
        let model = self.model;
        let axes = || model.axes(condition.scope);
        self.position = axes().last().map_or(Span::from(1), |length| Span::new(1, self.of(length).hi.max(1)));
        if condition.reaches_out && condition.test.any(|part| matches!(part, Expr::Index(..))) {
            // It holds wherever an item is missing, so it can bound only what is sure to find one.
            return true;
        }
        let sure_depth =
            axes().enumerate().filter(|(_, length)| self.of(length).lo < 1).last().map_or(0, |(at, _)| at + 1);
        let has_tests = self.has_tests();
        let forms = condition.vars.iter().fold(u64::MAX, |forms, &var| forms & model.vars[var].forms);
        // A name is narrowed only if the rule applies wherever that name exists.
        let applies_at = |depth, own_forms: u64, in_test| {
            depth >= sure_depth && own_forms & !forms == 0 && (in_test || has_tests || !condition.scope.in_test)
        };
        let may = |slot: usize| match model.vars.get(slot) {
            Some(var) => applies_at(var.depth(), var.forms, var.in_test),
            None => applies_at(0, u64::MAX, condition.scope.in_test),
        };
        if self.narrow(&condition.test, Span::TRUE, &may) {
            return true;
        }
        if reading == Reading::Literal || applies_at(0, u64::MAX, false) {
            return false;
        }
        // It cannot hold, so what it is about must not exist.
        let doubtful = Vec::from_iter(axes().filter(|length| self.of(length).lo < 1));
        match doubtful[..] {
            [length] if forms == u64::MAX && (has_tests || !condition.scope.in_test) => {
                self.narrow(length, Span::up_to(0), &|_| true)
            }
            _ => true,
        }
    }

    /// Whether what lies inside the tests is sure to exist.
    fn has_tests(&self) -> bool {
        self.shares.is_some() || self.model.tests.as_ref().is_none_or(|tests| self.of(&tests.count).lo >= 1)
    }

    /// How many positions a scope has in one test.
    fn positions(&self, scope: Scope) -> Span {
        let var = &self.model.vars[scope.driver];
        let lengths = var.axes().map(|length| self.of(length)).chain([self.spans[scope.driver]]).take(scope.depth);
        let all = lengths
            .fold(Span::point(1), |all, length| all.with(Op::Mul, Span::new(length.lo.max(0), length.hi.max(0))));
        Span::new(if var.is_optional() { 0 } else { all.lo }, all.hi)
    }

    /// Ties a total to the number and the size of its items.
    fn link_total(&mut self, id: usize) -> bool {
        let (model, slot) = (self.model, self.slot_of_total(id));
        let total = &model.totals[id];
        if let Some(shares) = self.shares.as_ref().filter(|_| total.across_tests) {
            let share = shares.iter().find(|(total, _)| *total == id).map_or(Span::ALL, |(_, share)| *share);
            return self.narrow(&total.of, share, &|_| true);
        }
        self.position = Span::from(1);
        let outer_length = match &model.tests {
            Some(tests) if total.across_tests => Some(&tests.count),
            _ => model.axes(total.scope).next(),
        };
        let mut count = outer_length
            .filter(|_| total.across_tests)
            .map_or_else(|| self.positions(total.scope), |tests| self.of(tests));
        // Then some positions add nothing.
        let has_index = total.of.any(|part| matches!(part, Expr::Index(..)));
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
        let is_exact = total.fold == Op::Add && (total.across_tests || total.scope.depth == 1);
        let for_count = Span::new(
            at_least,
            if has_gaps || (count.lo == 0 && self.positions(total.scope).lo == 0) { OPEN } else { for_count.hi },
        );
        items_fit && outer_length.filter(|_| is_exact).is_none_or(|length| self.narrow(length, for_count, &|_| true))
    }

    /// A list of distinct values is no longer than there are values.
    fn fit_distinct(&mut self, ids: &[VarId], together: bool) -> bool {
        let model = self.model;
        let first = &model.vars[ids[0]];
        let Some(length) = first.axes().last().filter(|_| !first.is_optional() || first.length.is_some()) else {
            return true;
        };
        if (first.in_test && !self.has_tests()) || ids.iter().any(|&var| model.vars[var].axes().last() != Some(length))
        {
            return true;
        }
        let count = |var: VarId, span: Span| match model.vars[var].text() {
            Some(text) => {
                Span::point(text.alphabet.len() as i128)
                    .with(Op::Pow, span)
                    .with(Op::Mul, Span::point(1 + i128::from(!span.is_point())))
                    .hi
            }
            None => {
                Domain::of(&model.vars[var], span).map_or(0, |domain| domain.last().min(OPEN as u128 - 1) as i128 + 1)
            }
        };
        let product = ids.iter().fold(1_i128, |product, &var| product.saturating_mul(count(var, self.spans[var])));
        let room = match *ids {
            _ if together => {
                let hull = ids.iter().fold(self.spans[ids[0]], |hull, &var| hull.hull(self.spans[var]));
                let is_plain = ids.iter().all(|&var| model.vars[var].ty == first.ty);
                if is_plain { count(ids[0], hull) / ids.len() as i128 } else { OPEN }
            }
            [a, b] if product < OPEN => {
                // Among the values that both can take, the relation rules out a diagonal or a triangle.
                let shared = count(a, self.spans[a].meet(self.spans[b]));
                let is_comparable = first.is_number() && model.vars[b].ty == first.ty;
                match self.relation(a, b).filter(|_| is_comparable) {
                    Some(Op::Differs) => product - shared,
                    Some(Op::AtMost) => product - shared * (shared - 1) / 2,
                    Some(Op::Less) => {
                        product
                            - shared * (shared - 1) / 2
                            - if self.spans[a].hi < self.spans[b].hi { shared } else { 0 }
                    }
                    _ => product,
                }
            }
            _ => product,
        };
        let may_be_absent =
            first.depth() == 2 && (first.is_optional() || first.rows.as_ref().is_some_and(|rows| self.of(rows).lo < 1));
        let is_matrix = |var: &Var| {
            var.depth() == 2
                && !var.is_optional()
                && var.rows == first.rows
                && length.vars().iter().all(|&size| model.vars[size].depth() == 0)
        };
        match &first.rows {
            Some(rows) if together && ids.iter().all(|&var| is_matrix(&model.vars[var])) => {
                self.narrow(&Expr::binary(Op::Mul, rows.clone(), length.clone()), Span::up_to(room), &|_| true)
            }
            _ => may_be_absent || self.narrow(length, Span::up_to(room), &|_| true),
        }
    }

    /// How a rule compares the two names directly, if one does.
    fn relation(&self, a: VarId, b: VarId) -> Option<Op> {
        self.model.open_conditions().find_map(|condition| match &condition.test {
            Expr::Binary(op, left, right)
                if [(a, b), (b, a)].iter().any(|&(x, y)| **left == Expr::Var(x) && **right == Expr::Var(y)) =>
            {
                Some(*op)
            }
            _ => None,
        })
    }

    /// How many values a name has in one test, counting the characters of strings.
    pub(crate) fn cost(&self, var: VarId) -> Span {
        let own = &self.model.vars[var];
        self.positions(Scope {
            in_test: own.in_test,
            driver: var,
            depth: own.depth() + usize::from(own.text().is_some()),
        })
    }

    /// How many values one test has, or with `false` the whole input.
    pub(crate) fn size(&self, in_test: bool) -> Span {
        let own = (0..self.model.vars.len()).filter(|&var| self.model.vars[var].in_test == in_test);
        let tests = self
            .model
            .tests
            .as_ref()
            .filter(|_| !in_test)
            .map(|tests| self.of(&tests.count).with(Op::Mul, self.size(true)));
        own.map(|var| self.cost(var)).chain(tests).fold(Span::point(0), |sum, cost| sum.with(Op::Add, cost))
    }
}
