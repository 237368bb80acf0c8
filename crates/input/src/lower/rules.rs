//! Comparisons, and the rule that two tuples differ.

use std::ops::Range;

use super::expr::Operand;
use super::positions::refuse_two_positions;
use super::{Lowered, Lowering};
use crate::model::{Condition, Expr, Kind, Op};
use crate::syntax::tree::{self, Chain, Comparison, Rule, Spanned};
use crate::syntax::{Mistake, SpecFault};

/// What stands between two signs of a chain, as written and lowered.
type Side<'t> = Vec<(&'t tree::Expr, Operand)>;

impl<'a> Lowering<'a> {
    pub(super) fn rule(&mut self, rule: &'a Spanned<Rule>) -> Lowered<()> {
        self.start_line(&rule.span, rule.exprs());
        self.line_names.splice(..0, rule.subjects());
        self.find_grid(&rule.exprs());
        self.require(rule, &rule.span)
    }

    /// Adds `rule`, which is the one at `place` or a part of it.
    pub(super) fn require(&mut self, rule: &Spanned<Rule>, place: &Range<usize>) -> Lowered<()> {
        match &rule.node {
            Rule::Comparison { chain, positions } => {
                self.check_positions(positions.as_ref(), &rule.exprs())?;
                self.chain(chain, place, |lowering, test| lowering.add_condition(place, test))
            }
            Rule::Property { subject, property } => self.property(subject, property, place),
            Rule::All(rules) => rules.iter().try_for_each(|rule| self.require(rule, place)),
            Rule::Any(rules) => self.require_any(rules, place),
            Rule::If { condition, then } => {
                let excuse = self.test(condition)?.negated();
                self.require_unless(excuse, then, place)
            }
            Rule::TuplesDiffer { .. } | Rule::InSet { .. } | Rule::Broken(_) => {
                let test = self.test(rule)?;
                self.add_condition(place, test)
            }
        }
    }

    /// Hands each single comparison of a chain to `take`.
    pub(super) fn chain(
        &mut self,
        chain: &Chain<Vec<tree::Expr>>,
        place: &Range<usize>,
        mut take: impl FnMut(&mut Self, Expr) -> Lowered<()>,
    ) -> Lowered<()> {
        let mut left = self.side(&chain.first)?;
        for (comparison, right) in &chain.links {
            let right = self.side(right)?;
            self.compare_sides(*comparison, &left, &right, place, &mut take)?;
            left = right;
        }
        Ok(())
    }

    /// One expression, or several different names.
    fn side<'t>(&mut self, written: &'t [tree::Expr]) -> Lowered<Side<'t>> {
        let side: Side<'t> = written.iter().map(|expr| Ok((expr, self.operand(expr)?))).collect::<Lowered<_>>()?;
        let is_name = |expr: &Expr| expr.var().is_some() || matches!(expr, Expr::Abs(inner) if inner.var().is_some());
        let exprs = Vec::from_iter(side.iter().map(|(_, operand)| &operand.expr));
        match (0..side.len()).find(|&at| !is_name(exprs[at]) || exprs[..at].contains(&exprs[at])) {
            Some(stray) if side.len() > 1 => Err(self.comma_between_rules(&written[stray.max(1)])),
            _ => Ok(side),
        }
    }

    fn compare_sides(
        &mut self,
        comparison: Comparison,
        left: &Side<'_>,
        right: &Side<'_>,
        place: &Range<usize>,
        take: &mut impl FnMut(&mut Self, Expr) -> Lowered<()>,
    ) -> Lowered<()> {
        for (written_a, a) in left {
            for (written_b, b) in right {
                if a.expr == b.expr && a.expr.var().is_some() {
                    return Err(match left.get(1).or(right.get(1)) {
                        Some((second, _)) => self.comma_between_rules(second),
                        None => SpecFault::ComparedWithItself { name: self.name(a.expr.vars()[0]) }.at(place.clone()),
                    });
                }
                let test = self.comparison(comparison, a.clone(), b.clone())?;
                let has_total = test.has_total();
                take(self, test)?;
                if !has_total {
                    refuse_two_positions([written_a, written_b])?;
                }
            }
        }
        Ok(())
    }

    /// Blames what stands before `listed`: a comma, or the Chinese word for one.
    fn comma_between_rules(&self, listed: &tree::Expr) -> Mistake {
        let before = self.text[..listed.span.start].trim_end();
        let comma = before.char_indices().last().map_or(0, |(at, _)| at)..before.len();
        SpecFault::CommaBetweenRules { line: self.rewritten(&comma, ";") }.at(comma)
    }

    pub(super) fn tuples_differ(&mut self, left: &[tree::Expr], right: &[tree::Expr]) -> Lowered<Expr> {
        let mut operands =
            |tuple: &[tree::Expr]| tuple.iter().map(|item| self.operand(item)).collect::<Lowered<Vec<_>>>();
        let pairs = operands(left)?.into_iter().zip(operands(right)?);
        let mut test = Expr::Number(0);
        for (a, b) in pairs {
            test = Expr::binary(Op::Max, test, self.comparison(Comparison::Differs, a, b)?);
        }
        Ok(test)
    }

    pub(super) fn add_condition(&mut self, place: &Range<usize>, mut test: Expr) -> Lowered<()> {
        if let Some(unless) = &self.unless {
            test = Expr::binary(Op::Or, unless.clone(), self.with_choices(test));
        }
        let scope = self.scope(&test, place)?;
        self.note_fixed_length(&test);
        if let Some(implied) = self.limit_on_digits(&test) {
            self.add_condition(place, implied)?;
        }
        if let Some(order) = self.as_order(&test) {
            return self.add_rule(place, order);
        }
        let reaches_out = test.has_index() || test.has_total();
        self.add_rule(place, Kind::Holds(Condition { vars: test.vars(), test, scope, reaches_out, is_settled: false }))
    }

    /// `A[i] < A[i+1]` and its like are orders, which can be built directly.
    fn as_order(&self, test: &Expr) -> Option<Kind> {
        let Expr::Binary(op @ (Op::Less | Op::AtMost), low, high) = test else { return None };
        let var = low.var().filter(|&var| high.var() == Some(var) && self.model.vars[var].depth() > 0)?;
        let shifted = |op| Expr::Index(var, vec![Expr::binary(op, Expr::Position, Expr::Number(1))]);
        let offset =
            |side: &Expr| [shifted(Op::Sub), Expr::Var(var), shifted(Op::Add)].iter().position(|form| form == side);
        let (low, high) = (offset(low)?, offset(high)?);
        if low.abs_diff(high) != 1 {
            return None;
        }
        Some(Kind::Sorted { var, strictly: *op == Op::Less, falling: low > high })
    }
}
