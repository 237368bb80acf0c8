//! `min`, `max`, `abs`, `len`, `sum` and `count`.

use std::ops::Range;

use super::expr::Sort;
use super::{Lowered, Lowering};
use crate::model::{Expr, Op, Scope, Total};
use crate::syntax::SpecFault;
use crate::syntax::tree::{self, Chain, Comparison, Function};

impl Lowering<'_> {
    pub(super) fn call(
        &mut self,
        function: Function,
        arguments: &[tree::Expr],
        span: &Range<usize>,
    ) -> Lowered<(Expr, Sort)> {
        match function {
            Function::Abs => self.magnitude(&arguments[0]),
            Function::Len => Ok((self.length_of(&arguments[0])?, Sort::Number(0))),
            Function::Count => Ok((self.count_of(&arguments[0], &arguments[1], span)?, Sort::Number(0))),
            Function::Sum => self.fold(Op::Add, arguments, span),
            Function::Min => self.fold(Op::Min, arguments, span),
            Function::Max => self.fold(Op::Max, arguments, span),
        }
    }

    /// `|x|` is a number's size, and `|S|` a string's length.
    pub(super) fn magnitude(&mut self, written: &tree::Expr) -> Lowered<(Expr, Sort)> {
        let inner = self.operand(written)?;
        if let Expr::Var(var) = inner.expr
            && self.model.vars[var].text().is_some()
        {
            return Ok((Expr::Length(var), Sort::Number(0)));
        }
        let scale = self.scale(&inner)?;
        Ok((Expr::Abs(Box::new(inner.expr)), Sort::Number(scale)))
    }

    fn length_of(&mut self, written: &tree::Expr) -> Lowered<Expr> {
        let Expr::Var(id) = self.operand(written)?.expr else {
            return Err(SpecFault::NotAString { name: self.quote(&written.span) }.at(written.span.clone()));
        };
        let var = &self.model.vars[id];
        if var.text().is_some() {
            return Ok(Expr::Length(id));
        }
        // Only a short length is copied, or lengths of lengths could double at each name.
        let is_short =
            |length: &Expr| !matches!(length, Expr::Binary(_, left, _) if matches!(**left, Expr::Binary(..)));
        match var.axes().last() {
            Some(length) if is_short(length) => Ok(length.clone()),
            _ => Err(SpecFault::NotAList { name: self.name(id) }.at(written.span.clone())),
        }
    }

    /// Over the items of one argument, or over several arguments.
    fn fold(&mut self, op: Op, arguments: &[tree::Expr], span: &Range<usize>) -> Lowered<(Expr, Sort)> {
        let mut result = self.operand(&arguments[0])?;
        for argument in &arguments[1..] {
            let next = self.operand(argument)?;
            result = self.arithmetic(op, result, next)?;
        }
        let sort = Sort::Number(self.scale(&result)?);
        if arguments.len() > 1 {
            return Ok((result.expr, sort));
        }
        Ok((self.total(op, result.expr, span)?, sort))
    }

    /// `count(S, "#")` or `count(A, 0)`
    fn count_of(&mut self, list: &tree::Expr, item: &tree::Expr, span: &Range<usize>) -> Lowered<Expr> {
        let list = self.operand(list)?;
        let item = self.operand(item)?;
        let test = match (&list.expr, &item.expr) {
            (&Expr::Var(var), Expr::Text(chars)) if self.model.vars[var].text().is_some() => {
                self.check_possible(var, chars, &item.span)?;
                Expr::CharIn(var, chars.clone())
            }
            _ => self.comparison(Comparison::Equal, list, item)?,
        };
        self.total(Op::Add, test, span)
    }

    pub(super) fn count_where(&mut self, chain: &Chain<tree::Expr>, span: &Range<usize>) -> Lowered<Expr> {
        let mut left = self.operand(&chain.first)?;
        let mut tests = Vec::new();
        for (comparison, right) in &chain.links {
            let right = self.operand(right)?;
            tests.push(self.comparison(*comparison, left, right.clone())?);
            left = right;
        }
        let all = tests.into_iter().reduce(|all, test| Expr::binary(Op::Min, all, test)).expect("a chain has a link");
        self.total(Op::Add, all, span)
    }

    /// The `1` of `S[1][i]`, if `of` runs along a row and is the same on every line.
    fn only_row(&self, of: &Expr, scope: Scope) -> Option<Expr> {
        if scope.depth != 2 || self.model.vars[scope.driver].rows.is_none() {
            return None;
        }
        let mut row = None;
        let mut follows_line = of.has_line();
        of.visit(&mut |part| {
            let Some(var) = part.var() else { return };
            let depth = self.model.vars[var].depth();
            match part {
                Expr::Index(_, indices) if indices.len() >= depth => {
                    if var == scope.driver && indices.len() == 2 && !indices[0].has_position() {
                        row = Some(indices[0].clone());
                    }
                }
                _ => follows_line |= depth > 0,
            }
        });
        if follows_line { None } else { row }
    }

    /// Along the lists in `of`, or with none of those, over the instances of its group.
    fn total(&mut self, fold: Op, mut of: Expr, span: &Range<usize>) -> Lowered<Expr> {
        let scope = self.scope(&of, span)?;
        if fold == Op::Add
            && let Some(row) = self.only_row(&of, scope)
        {
            of = Expr::binary(Op::Mul, Expr::binary(Op::Equal, self.line_of(scope.driver), row), of);
        }
        let parent = self.model.groups[scope.group].parent;
        let is_over_instances = scope.depth == 0 && parent.is_some();
        let mut vars = of.vars();
        for inner in self.model.totals_in(&of) {
            if !is_over_instances || (inner.is_over_instances() && inner.group != scope.group) {
                return Err(SpecFault::NestedTotal.at(span.clone()));
            }
            vars.extend(&inner.vars);
        }
        vars.sort_unstable();
        vars.dedup();
        let group = match parent {
            _ if scope.depth > 0 => scope.group,
            Some(parent) => parent,
            None => {
                let name = vars.first().map_or_else(|| self.quote(span), |&var| self.name(var));
                return Err(SpecFault::NotAList { name }.at(span.clone()));
            }
        };
        if let Some(known) = self.model.totals.iter().position(|total| total.fold == fold && total.of == of) {
            return Ok(Expr::Total(known));
        }
        self.model.totals.push(Total { text: self.quote(span), fold, vars, of, scope, group });
        Ok(Expr::Total(self.model.totals.len() - 1))
    }
}
