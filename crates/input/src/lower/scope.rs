//! Works out in which group, and along which lists, an expression runs.

use std::ops::Range;

use super::{Lowered, Lowering};
use crate::model::{Expr, GroupId, ROOT, Scope, VarId};
use crate::syntax::{Mistake, SpecFault};

impl Lowering<'_> {
    pub(super) fn scope(&self, expr: &Expr, span: &Range<usize>) -> Lowered<Scope> {
        let model = &self.model;

        // Each name with the number of its axes that follow the current position.
        let mut uses: Vec<(VarId, usize)> = Vec::new();
        expr.visit(&mut |part| {
            let Some(id) = part.var() else { return };
            let var = &model.vars[id];

            uses.push(match part {
                Expr::Index(_, indices) => {
                    let implied = var.depth().saturating_sub(indices.len());
                    let running = indices.iter().position(|index| index.has_position());
                    (id, implied + running.map_or(0, |axis| axis + 1))
                }
                Expr::CharIn(..) => (id, var.depth() + 1),
                _ => (id, var.depth()),
            });
        });
        let (driver, depth) = uses.iter().copied().max_by_key(|&(var, depth)| (depth, var)).unwrap_or_default();
        if depth == 0 && expr.has_position() {
            return Err(SpecFault::NoPosition.at(span.clone()));
        }
        let scope = Scope { group: self.innermost_group(expr, span)?, driver, depth };
        match uses.into_iter().find(|&(var, depth)| !self.runs_along(var, depth, scope)) {
            Some((var, _)) => Err(self.unrelated(var, driver, span)),
            None => Ok(scope),
        }
    }

    /// The group from which all that `expr` uses is seen. Names of groups side by side have none.
    fn innermost_group(&self, expr: &Expr, span: &Range<usize>) -> Lowered<GroupId> {
        let model = &self.model;
        // Each group with a name to blame.
        let mut groups = Vec::from_iter(expr.vars().into_iter().map(|var| (model.vars[var].group, var)));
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
