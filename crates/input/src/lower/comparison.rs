//! Comparing two operands: numbers, texts, or each character of a grid with one.

use std::ops::Range;

use super::expr::{Operand, Sort};
use super::{Lowered, Lowering};
use crate::model::{Expr, Op, Type, VarId};
use crate::syntax::SpecFault;
use crate::syntax::tree::Comparison;

impl Lowering<'_> {
    /// The test `left comparison right`.
    pub(super) fn comparison(&self, comparison: Comparison, left: Operand, right: Operand) -> Lowered<Expr> {
        let (op, left, right) = match comparison {
            Comparison::Less => (Op::Less, left, right),
            Comparison::AtMost => (Op::AtMost, left, right),
            Comparison::Greater => (Op::Less, right, left),
            Comparison::AtLeast => (Op::AtMost, right, left),
            Comparison::Equal => (Op::Equal, left, right),
            Comparison::Differs => (Op::Differs, left, right),
        };
        if let Some(test) = self.as_length_limit(op, &left.expr, &right.expr) {
            return Ok(test);
        }
        let left = self.written_out(left, &right);
        let right = self.written_out(right, &left);
        let both_ways = [(&left, &right), (&right, &left)];
        if let Some((grid, other)) = both_ways.into_iter().find(|(side, _)| side.sort == Sort::GridCharacter) {
            return self.character_test(op, grid, other);
        }
        if matches!(left.sort, Sort::Number(_)) || matches!(right.sort, Sort::Number(_)) {
            return Ok(self.arithmetic(op, left, right)?.expr);
        }
        for (side, other) in both_ways {
            if let (Some(var), Expr::Text(chars), Op::Equal | Op::Differs) = (side.expr.var(), &other.expr, op) {
                self.check_possible(var, chars, &other.span)?;
            }
        }
        Ok(Expr::binary(op, left.expr, right.expr))
    }

    fn character_test(&self, op: Op, grid: &Operand, other: &Operand) -> Lowered<Expr> {
        let id = grid.expr.vars()[0];
        match (op, &other.expr, self.model.vars[id].text()) {
            (Op::Equal | Op::Differs, Expr::Text(chars), Some(text)) if chars.len() == 1 => {
                self.check_possible(id, chars, &other.span)?;
                let passes = |c: &char| (*c == chars[0]) == (op == Op::Equal);
                Ok(Expr::CharIn(id, text.alphabet.iter().copied().filter(passes).collect()))
            }
            (Op::Equal | Op::Differs, Expr::Index(..), _) if !matches!(other.sort, Sort::Number(_)) => {
                Ok(Expr::binary(op, self.cell(id), other.expr.clone()))
            }
            (Op::Equal | Op::Differs, &Expr::Var(second), _) if other.sort == Sort::GridCharacter && second != id => {
                Ok(Expr::binary(op, self.cell(id), self.cell(second)))
            }
            _ => Err(SpecFault::CellCompared { name: self.name(id) }.at(grid.span.clone())),
        }
    }

    /// `S[i][j]`
    pub(super) fn cell(&self, grid: VarId) -> Expr {
        Expr::Index(grid, vec![self.line_of(grid), Expr::Position])
    }

    /// Refuses a text that `var` can never be, or have characters of.
    pub(super) fn check_possible(&self, var: VarId, chars: &[char], span: &Range<usize>) -> Lowered<()> {
        let is_possible = match &self.model.vars[var].ty {
            Type::Word(choices) => choices.iter().any(|choice| choice.chars == chars),
            Type::Text(text) => chars.iter().all(|c| text.alphabet.contains(c)),
            Type::Number(_) => false,
        };
        if !is_possible {
            return Err(
                SpecFault::NeverThatText { name: self.name(var), found: String::from_iter(chars) }.at(span.clone())
            );
        }
        Ok(())
    }
}
