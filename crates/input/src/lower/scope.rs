//! Works out in which group, and along which lists, an expression runs.

use std::ops::Range;

use super::{Lowered, Lowering};
use crate::model::{Expr, GroupId, ROOT, Scope, VarId};
use crate::syntax::{Mistake, SpecFault};

impl Lowering<'_> {
    pub(super) fn scope(&self, expr: &Expr, span: &Range<usize>) -> Lowered<Scope> {
        let uses = self.uses(expr);
        let (driver, depth) = uses.iter().copied().max_by_key(|&(var, depth)| (depth, var)).unwrap_or_default();
        if depth == 0 && expr.any(|part| *part == Expr::Position) {
            return Err(SpecFault::NoPosition.at(span.clone()));
        }
        let scope = Scope { group: self.innermost_group(expr, &uses, span)?, driver, depth };
        match uses.into_iter().find(|&(var, depth)| !self.runs_along(var, depth, scope)) {
            Some((var, _)) => Err(self.unrelated(var, driver, span)),
            None => Ok(scope),
        }
    }

    /// Each name with the number of its axes that follow the current position.
    fn uses(&self, expr: &Expr) -> Vec<(VarId, usize)> {
        let model = &self.model;
        let mut uses = Vec::new();
        expr.visit(&mut |part| match *part {
            // While its own lengths are lowered, a block is not there yet.
            Expr::Line(block) => uses.extend(model.blocks.get(block).map(|block| (block.vars.start, 1))),
            Expr::Position => uses.extend(self.grid.map(|grid| (grid, 2))),
            Expr::Index(var, ref indices) => {
                let implied = model.vars[var].depth().saturating_sub(indices.len());
                let running = match indices.iter().position(Expr::has_position) {
                    Some(axis) if self.grid.is_none() => axis + 1,
                    _ => 0,
                };
                uses.push((var, implied + running));
            }
            Expr::CharIn(var, _) => uses.push((var, model.vars[var].depth() + 1)),
            _ => uses.extend(part.var().map(|var| (var, model.vars[var].depth()))),
        });
        uses
    }

    /// The group from which all that `expr` uses is seen. Names of groups side by side have none.
    fn innermost_group(&self, expr: &Expr, uses: &[(VarId, usize)], span: &Range<usize>) -> Lowered<GroupId> {
        let model = &self.model;
        // Each group with a name to blame.
        let mut groups = Vec::from_iter(uses.iter().map(|&(var, _)| (model.vars[var].group, var)));
        groups.extend(model.totals_in(expr).map(|total| (total.group, total.scope.driver)));
        let Some(&(innermost, inner_var)) = groups.iter().max() else { return Ok(ROOT) };
        match groups.iter().find(|(group, _)| !model.encloses(*group, innermost)) {
            Some(&(_, stray)) => Err(self.unrelated(stray, inner_var, span)),
            None => Ok(innermost),
        }
    }

    /// Lists go together if their lengths are written alike.
    fn runs_along(&self, var: VarId, depth: usize, scope: Scope) -> bool {
        let lists = |var: VarId| self.model.vars[var].axes().take(depth);
        // The characters of a string go with any list, as far as both reach.
        lists(var).zip(lists(scope.driver)).all(|(own, other)| own == other)
            && (depth == 0
                || self.model.vars[var].block == self.model.vars[scope.driver].block
                || !(self.model.vars[var].is_optional() && self.model.vars[scope.driver].is_optional()))
    }

    pub(super) fn unrelated(&self, a: VarId, b: VarId, span: &Range<usize>) -> Mistake {
        let [first, second] = [a.min(b), a.max(b)].map(|var| self.name(var));
        SpecFault::UnrelatedLists { first, second }.at(span.clone())
    }
}
