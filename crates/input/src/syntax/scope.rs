//! Works out along which lists an expression runs.

use std::ops::Range;

use super::{Parsed, Parser, SpecFault};
use crate::model::{Expr, Scope, VarId};

impl Parser<'_> {
    pub(super) fn scope(&self, expr: &Expr, span: &Range<usize>) -> Parsed<Scope> {
        let model = &self.model;
        let mut in_test = false;
        // Each name with the number of its axes that follow the current position.
        let mut uses: Vec<(VarId, usize)> = Vec::new();
        expr.visit(&mut |part| {
            if let Expr::Total(total) = part {
                in_test |= model.totals[*total].scope.in_test && !model.totals[*total].across_tests;
            }
            let Some(id) = part.var() else { return };
            let var = &model.vars[id];
            in_test |= var.in_test;
            uses.push(match part {
                Expr::Index(_, indices) => {
                    let implied = var.depth().saturating_sub(indices.len());
                    let running = indices.iter().position(|index| index.any(|inner| *inner == Expr::Position));
                    (id, implied + running.map_or(0, |axis| axis + 1))
                }
                Expr::CharIn(..) => (id, var.depth() + 1),
                _ => (id, var.depth()),
            });
        });
        let (driver, depth) = uses.iter().copied().max_by_key(|&(var, depth)| (depth, var)).unwrap_or_default();
        if depth == 0 && expr.any(|part| *part == Expr::Position) {
            return Err((SpecFault::NoPosition, span.clone()));
        }
        let scope = Scope { in_test, driver, depth };
        match uses.into_iter().find(|&(var, depth)| !self.runs_along(var, depth, scope)) {
            Some((var, _)) => Err(self.unrelated(var, driver, span)),
            None => Ok(scope),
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

    pub(super) fn unrelated(&self, a: VarId, b: VarId, span: &Range<usize>) -> super::Slip {
        let [first, second] = [a.min(b), a.max(b)].map(|var| self.model.vars[var].name.clone());
        (SpecFault::UnrelatedLists { first, second }, span.clone())
    }
}
