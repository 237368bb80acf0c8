//! `min`, `max`, `abs`, `len`, `sum` and `count`.

use std::ops::Range;

use super::cursor::Cursor;
use super::expr::{Operand, Sort};
use super::lexer::COMPARISONS;
use super::{Parsed, Parser, SpecFault};
use crate::model::{Expr, Op, Total, VarId};

impl<'a> Parser<'a> {
    /// `|x|` is a number's size, and `|S|` a string's length.
    pub(super) fn magnitude(&self, inner: Operand) -> Parsed<(Expr, Sort)> {
        match inner.expr {
            Expr::Var(var) if self.model.vars[var].text().is_some() => Ok((Expr::Length(var), Sort::Number(0))),
            _ => Ok((Expr::Abs(Box::new(inner.expr.clone())), Sort::Number(self.scale(&inner)?))),
        }
    }

    pub(super) fn call(&mut self, line: &mut Cursor<'_, 'a>, function: &str) -> Parsed<(Expr, Sort)> {
        let start = line.at - 2;
        let mut operand = self.sum(line)?;
        let fold = match function {
            "min" => Op::Min,
            "max" => Op::Max,
            _ => Op::Add,
        };
        let mut is_total = !["abs", "len"].contains(&function);
        while fold != Op::Add && line.eat(",") {
            let next = self.sum(line)?;
            (operand, is_total) = (self.arithmetic(fold, operand, next)?, false);
        }
        let (of, sort) = match (function, &operand.expr) {
            ("abs", _) => self.magnitude(operand)?,
            ("count", _) => (self.counted(line, operand)?, Sort::Number(0)),
            ("len", &Expr::Var(var)) => (
                self.length_of(var)
                    .ok_or((SpecFault::NotAList { name: self.model.vars[var].name.clone() }, operand.span))?,
                Sort::Number(0),
            ),
            ("len", _) => {
                return Err((SpecFault::NotAString { name: self.text[operand.span.clone()].into() }, operand.span));
            }
            _ => (operand.expr.clone(), Sort::Number(self.scale(&operand)?)),
        };
        line.expect(")")?;
        Ok((if is_total { self.total(fold, of, line.since(start))? } else { of }, sort))
    }

    fn length_of(&self, id: VarId) -> Option<Expr> {
        let var = &self.model.vars[id];
        // Only a short length is copied, or lengths of lengths could double at each name.
        let is_short =
            |length: &&Expr| !matches!(length, Expr::Binary(_, left, _) if matches!(**left, Expr::Binary(..)));
        var.text().map(|_| Expr::Length(id)).or_else(|| var.axes().last().filter(is_short).cloned())
    }

    /// What `count(` counts, after its first operand.
    fn counted(&mut self, line: &mut Cursor<'_, 'a>, mut left: Operand) -> Parsed<Expr> {
        line.example = "count(A = 0) >= 1";
        if line.eat(",") {
            line.example = "count(S, \"#\") >= 1";
            let right = self.sum(line)?;
            return match (&left.expr, &right.expr) {
                (&Expr::Var(var), Expr::Text(chars)) if self.model.vars[var].text().is_some() => {
                    self.check_possible(var, chars, &right.span).map(|()| Expr::CharIn(var, chars.clone()))
                }
                _ => self.comparison("=", left, right),
            };
        }
        let mut tests = Vec::new();
        while let Some(sign) = line.eat_any(&COMPARISONS) {
            let right = self.sum(line)?;
            tests.push(self.comparison(sign, std::mem::replace(&mut left, right.clone()), right)?);
        }
        tests.into_iter().reduce(|all, test| Expr::binary(Op::Min, all, test)).ok_or_else(|| line.surprise())
    }

    fn total(&mut self, fold: Op, of: Expr, span: Range<usize>) -> Parsed<Expr> {
        let scope = self.scope(&of, &span)?;
        let inner = Vec::from_iter(self.model.totals_in(&of));
        if inner.iter().any(|inner| inner.across_tests || scope.depth > 0 || !scope.in_test) {
            return Err((SpecFault::NestedTotal, span));
        }
        let mut vars = Vec::from_iter(inner.iter().flat_map(|inner| inner.vars.clone()).chain(of.vars()));
        vars.sort_unstable();
        vars.dedup();
        if scope.depth == 0 && !scope.in_test {
            let name = of.vars().first().map_or(&self.text[span.clone()], |&var| &self.model.vars[var].name).into();
            return Err((SpecFault::NotAList { name }, span));
        }
        let totals = &mut self.model.totals;
        let known = totals.iter().position(|total| total.fold == fold && total.of == of);
        if known.is_none() {
            totals.push(Total { text: self.text[span].into(), fold, vars, of, scope, across_tests: scope.depth == 0 });
        }
        Ok(Expr::Total(known.unwrap_or(totals.len() - 1)))
    }
}
