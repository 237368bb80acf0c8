//! How large an input can be.

use super::Ranges;
use crate::model::{Child, Expr, GroupId, Op, Scope, VarId};
use crate::span::Span;

/// The lines of a triangle are added up in this many runs.
const RUNS: i128 = 8;

impl Ranges<'_> {
    /// How many positions a scope has in one instance.
    pub(super) fn positions(&self, scope: Scope) -> Span {
        let var = &self.model.vars[scope.driver];
        let lengths = var.axes().map(|length| self.of(length)).chain([self.spans[scope.driver]]).take(scope.depth);
        let mut all = lengths.fold(Span::point(1), |all, length| all.with(Op::Mul, not_negative(length)));
        let width = var.length.as_ref().or(var.text().filter(|text| text.is_fixed).map(|text| &text.longest));
        if let (2, Some(rows), Some(width)) = (scope.depth, &var.rows, width)
            && width.has_position()
        {
            all.lo = all.lo.max(self.fewest_in_triangle(self.of(rows).lo.max(0), width));
        }
        Span::new(if var.is_optional() { 0 } else { all.lo }, all.hi)
    }

    /// The least sum of a length that depends on the line's number, over this many lines.
    fn fewest_in_triangle(&self, rows: i128, length: &Expr) -> i128 {
        let mut on_lines = self.clone();
        let boundary = |run: i128| rows.saturating_mul(run) / RUNS;
        let run_sum = |run: i128| {
            let lines = Span::new(boundary(run) + 1, boundary(run + 1));
            on_lines.line = Some(lines);
            on_lines.position = lines;
            if lines.is_empty() { 0 } else { on_lines.of(length).lo.max(0).saturating_mul(lines.hi - lines.lo + 1) }
        };
        (0..RUNS).map(run_sum).fold(0, i128::saturating_add)
    }

    /// The fewest lines in one instance of `group`. Unlike its values, they count where all is fixed.
    pub(crate) fn fewest_lines(&self, group: GroupId) -> i128 {
        let model = self.model;
        let times = |count: &Expr| self.of(count).lo.max(0);
        let lines = |&child: &Child| match child {
            Child::Block(block) => model.blocks[block].count.as_ref().map_or(1, times),
            Child::Group(inner) => times(&model.groups[inner].count).saturating_mul(self.fewest_lines(inner)),
        };
        model.groups[group].children.iter().map(lines).fold(0, i128::saturating_add)
    }

    /// The fewest instances inside one instance of `group`.
    pub(crate) fn fewest_instances(&self, group: GroupId) -> i128 {
        let groups = &self.model.groups;
        let all = |inner: GroupId| {
            self.of(&groups[inner].count).lo.max(0).saturating_mul(self.fewest_instances(inner).saturating_add(1))
        };
        groups[group].subgroups().map(all).fold(0, i128::saturating_add)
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

fn not_negative(length: Span) -> Span {
    Span::new(length.lo.max(0), length.hi.max(0))
}
