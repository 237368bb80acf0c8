//! What each name can still be, given all the rules and what has been chosen so far.
//!
//! Narrowing never loses a legal value, but may keep illegal ones. The checker has the last word.

use crate::domain::Domain;
use crate::model::{Condition, Expr, Forms, GroupId, Kind, Model, Op, ROOT, Rule, Scope, Var, VarId};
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
    /// Also what follows from lengths, and from how many distinct values there are.
    Full,
}

impl<'a> Ranges<'a> {
    pub(crate) fn new(model: &'a Model) -> Self {
        Self {
            model,
            spans: model.spans.clone(),
            position: Span::from(1),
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
            leaf => match self.slot(leaf) {
                Some(slot) if may(slot) => self.restrict(slot, wanted),
                _ => true,
            },
        }
    }

    pub(crate) fn restrict(&mut self, slot: usize, wanted: Span) -> bool {
        let mut wanted = wanted.meet(self.spans[slot]);
        if wanted.is_empty() {
            return false;
        }
        if let Some(var) = self.model.vars.get(slot) {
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
        if condition.reaches_out && condition.test.has_index() {
            // It holds wherever an item is missing, so it can bound only what is sure to find one.
            return true;
        }
        let sure_depth =
            axes().enumerate().filter(|(_, length)| self.of(length).lo < 1).last().map_or(0, |(at, _)| at + 1);
        let sure_group = self.outermost_sure_of(condition.scope.group);
        let forms = condition.vars.iter().fold(Forms::Every, |forms, &var| forms.intersection(model.vars[var].forms));
        // A name is narrowed only if the rule applies wherever that name exists. The groups
        // compared all enclose the rule's, so the later one is the inner one.
        let applies_at = |depth, own_forms: Forms| depth >= sure_depth && own_forms.is_subset(forms);
        let sure_for_totals = self.past_top_level(sure_group);
        let may = |slot: usize| match model.vars.get(slot) {
            Some(var) => applies_at(var.depth(), var.forms) && var.group >= sure_group,
            None => applies_at(0, Forms::Every) && model.group_of_slot(slot) >= sure_for_totals,
        };
        if self.narrow(&condition.test, Span::TRUE, &may) {
            return true;
        }
        if reading == Reading::Literal || (applies_at(0, Forms::Every) && sure_group == ROOT) {
            return false;
        }
        // It cannot hold, so what it is about must not exist.
        let doubtful = Vec::from_iter(axes().filter(|length| self.of(length).lo < 1));
        match doubtful[..] {
            [length] if forms == Forms::Every && sure_group == ROOT => self.narrow(length, Span::up_to(0), &|_| true),
            _ => true,
        }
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

    /// Through totals, narrowing takes a group directly inside the root to have an instance. That can
    /// lose an input with no tests, but specs have limits, and seeds have bytes, that rest on it.
    fn past_top_level(&self, group: GroupId) -> GroupId {
        if self.model.groups[group].parent == Some(ROOT) { ROOT } else { group }
    }

    /// How many positions a scope has in one instance.
    fn positions(&self, scope: Scope) -> Span {
        let var = &self.model.vars[scope.driver];
        let lengths = var.axes().map(|length| self.of(length)).chain([self.spans[scope.driver]]).take(scope.depth);
        let all = lengths
            .fold(Span::point(1), |all, length| all.with(Op::Mul, Span::new(length.lo.max(0), length.hi.max(0))));
        Span::new(if var.is_optional() { 0 } else { all.lo }, all.hi)
    }

    /// A total that cannot be met is no conflict if its group may have no instance.
    fn fit_total(&mut self, id: usize, reading: Reading) -> bool {
        let sure_group = self.past_top_level(self.outermost_sure_of(self.model.totals[id].group));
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

    /// A list of distinct values is no longer than there are values.
    fn fit_distinct(&mut self, ids: &[VarId], together: bool) -> bool {
        let model = self.model;
        let first = &model.vars[ids[0]];
        let Some(length) = first.axes().last() else { return true };
        let skips_lines = first.is_optional() && first.length.is_none();
        let are_parallel = ids.iter().all(|&var| model.vars[var].axes().last() == Some(length));
        if skips_lines || !are_parallel || self.outermost_sure_of(first.group) != ROOT {
            return true;
        }
        let room = self.most_distinct(ids, together);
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

    /// How many different tuples the names can make, or with `together`, how many items each can have.
    fn most_distinct(&self, ids: &[VarId], together: bool) -> i128 {
        let model = self.model;
        let first = &model.vars[ids[0]];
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
        if together {
            if ids.iter().any(|&var| model.vars[var].ty != first.ty) {
                return OPEN;
            }
            let hull = ids.iter().fold(self.spans[ids[0]], |hull, &var| hull.hull(self.spans[var]));
            return count(ids[0], hull) / ids.len() as i128;
        }
        let product = ids.iter().fold(1_i128, |product, &var| product.saturating_mul(count(var, self.spans[var])));
        let [a, b] = *ids else { return product };
        if product == OPEN || !first.is_number() || model.vars[b].ty != first.ty {
            return product;
        }
        // Among the values that both can take, the relation rules out a diagonal or a triangle.
        let shared = count(a, self.spans[a].meet(self.spans[b]));
        let triangle = shared * (shared - 1) / 2;
        match self.relation(a, b) {
            Some(Op::Differs) => product - shared,
            Some(Op::Less) if self.spans[a].hi < self.spans[b].hi => product - triangle - shared,
            Some(Op::Less | Op::AtMost) => product - triangle,
            _ => product,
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

    /// How many values a name has in one instance, counting the characters of strings.
    pub(crate) fn cost(&self, var: VarId) -> Span {
        let own = &self.model.vars[var];
        self.positions(Scope { group: own.group, driver: var, depth: own.depth() + usize::from(own.text().is_some()) })
    }

    /// How many values one instance of `group` has, with the instances inside it.
    pub(crate) fn size(&self, group: GroupId) -> Span {
        let own = self.model.own_vars(group).map(|var| self.cost(var));
        let inner = self.model.groups[group].subgroups().map(|inner| self.size_of_all(inner));
        own.chain(inner).fold(Span::point(0), |sum, cost| sum.with(Op::Add, cost))
    }

    /// How many values the instances of `group` have in one instance of its parent.
    pub(crate) fn size_of_all(&self, group: GroupId) -> Span {
        self.of(&self.model.groups[group].count).with(Op::Mul, self.size(group))
    }
}
