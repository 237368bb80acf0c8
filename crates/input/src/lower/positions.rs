//! What `i` and `j` stand for in a rule, and what it says of them that the model has no place for.

use super::expr::folded;
use super::{Lowered, Lowering};
use crate::model::{Expr, Op, VarId};
use crate::syntax::SpecFault;
use crate::syntax::tree::{self, Bracket, Letters, Operator, Positions, Spanned, Subscript, Term};

/// `A_i < B_j` is about all pairs, though each subscript alone stands for the same position.
pub(super) fn refuse_two_positions(sides: [&tree::Expr; 2]) -> Lowered<()> {
    let parts = || sides.into_iter().flat_map(tree::Expr::parts);
    let has_i = parts()
        .any(|part| matches!(part.node, Term::Position | Term::Name(_, Subscript::Each(Letters::I | Letters::IAndJ))));
    match parts().find(|part| matches!(part.node, Term::Name(_, Subscript::Each(Letters::J)))) {
        Some(with_j) if has_i => Err(SpecFault::TwoPositions.at(with_j.span.clone())),
        _ => Ok(()),
    }
}

/// Whether a subscript in `exprs` starts with `i+1`, or for `Subtract`, `i-1`.
fn names_neighbour(exprs: &[&tree::Expr], towards: Operator) -> bool {
    exprs.iter().flat_map(|expr| expr.parts()).any(|part| match &part.node {
        Term::Name(_, Subscript::Indices { bracketed, .. }) => {
            bracketed.iter().any(|index| starts_with_step(index, towards))
        }
        Term::Bracketed(Bracket::Curly, inner) => starts_with_step(inner, towards),
        _ => false,
    })
}

fn starts_with_step(index: &tree::Expr, towards: Operator) -> bool {
    let Term::Binary(operator, left, right) = &index.node else { return false };
    let is_step = *operator == towards && left.node == Term::Position && right.node == Term::Number("1".into());
    is_step || starts_with_step(left, towards)
}

impl Lowering<'_> {
    /// In a rule that writes `[i][j]` or `j`, `i` is a row of the matrix or grid that it names.
    pub(super) fn find_grid(&mut self, exprs: &[&tree::Expr]) {
        let has_column = |part: &tree::Expr| match &part.node {
            Term::Name(_, Subscript::Each(Letters::IAndJ | Letters::Joined)) => true,
            Term::Name(name, _) => name.node == "j" && self.lookup(name).is_none(),
            _ => false,
        };
        if exprs.iter().flat_map(|expr| expr.parts()).any(has_column) {
            let mut named = self.line_names.iter().filter_map(|name| self.lookup(name));
            self.grid = named.find(|&var| self.model.vars[var].is_grid());
            self.line_number = self.grid.map(|grid| self.line_of(grid));
        }
    }

    pub(super) fn line_of(&self, var: VarId) -> Expr {
        Expr::Line(self.model.vars[var].block)
    }

    /// A rule about `exprs` may end with `(1 <= i <= N)` if that says what it means anyway.
    pub(super) fn check_positions(
        &mut self,
        positions: Option<&Spanned<Positions>>,
        exprs: &[&tree::Expr],
    ) -> Lowered<()> {
        let Some(positions) = positions else { return Ok(()) };
        let one_less = |length: &Expr| folded(Op::Sub, length.clone(), Expr::Number(1));
        let Ok(mut last) = self.whole_number(&positions.last) else { return Err(self.unexpected(&positions.span)) };
        if positions.excludes_last {
            last = one_less(&last);
        }
        let named = self.line_names.iter().filter_map(|name| self.lookup(name)).map(|var| &self.model.vars[var]);
        let lengths = named.flat_map(|var| var.axes().chain(var.text().map(|text| &text.longest)));
        // A rule between neighbours holds wherever both exist.
        let is_first = positions.first == "1" || (positions.first == "2" && names_neighbour(exprs, Operator::Subtract));
        let ends_at_last =
            |length: &Expr| *length == last || (names_neighbour(exprs, Operator::Add) && one_less(length) == last);
        let is_last = last.any(|part| matches!(part, Expr::Length(_)))
            || lengths.chain(self.model.group_counts()).any(ends_at_last);
        if !is_first || !is_last {
            return Err(SpecFault::PartOfList.at(positions.span.clone()));
        }
        Ok(())
    }
}
