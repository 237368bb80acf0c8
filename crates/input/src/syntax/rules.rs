//! Comparisons, and the rules about tuples.

use std::ops::Range;

use super::cursor::Cursor;
use super::expr::Operand;
use super::lexer::COMPARISONS;
use super::{Parsed, Parser, SpecFault, traps};
use crate::model::{Condition, Expr, Kind, Op};

impl<'a> Parser<'a> {
    pub(super) fn rule(&mut self, mut line: Cursor<'_, 'a>) -> Parsed<()> {
        if line.rest().iter().any(|token| ["is", "are", "in"].contains(&token.text)) {
            return self.property(line);
        }
        self.drop_range_of_positions(&mut line)?;
        traps::refuse_grouped_digits(&line)?;
        traps::refuse_dots(&line)?;
        let mut ahead = line.clone();
        if ahead.eat("(") && ahead.names().is_ok_and(|names| names.len() > 1) {
            return self.tuples_differ(line);
        }
        let place = line.whole();
        let mut left = self.side(&mut line)?;
        let mut sign = line.eat_any(&COMPARISONS).ok_or_else(|| line.surprise()).map(Some)?;
        while let Some(between) = sign {
            let right = self.side(&mut line)?;
            for (a, b) in left.iter().flat_map(|a| right.iter().map(move |b| (a, b))) {
                if a.expr == b.expr && a.expr.var().is_some() {
                    let listed = left.get(1).or(right.get(1));
                    let itself =
                        (SpecFault::ComparedWithItself { name: self.model.vars[a.expr.vars()[0]].name.clone() }, place);
                    return Err(listed.map_or(itself, |second| comma_between_rules(&line, second)));
                }
                let test = self.comparison(between, a.clone(), b.clone())?;
                let has_total = test.any(|part| matches!(part, Expr::Total(_)));
                self.add_condition(&place, test)?;
                if !has_total {
                    self.refuse_two_positions(&line, &[a.span.clone(), b.span.clone()])?;
                }
            }
            (left, sign) = (right, line.eat_any(&COMPARISONS));
        }
        line.finish()
    }

    /// One expression, or several names.
    fn side(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Vec<Operand>> {
        let mut side = vec![self.sum(line)?];
        while line.rest().len() > 1 && line.eat(",") {
            side.push(self.sum(line)?);
        }
        let is_name = |operand: &Operand| {
            matches!(&operand.expr, Expr::Abs(inner) if inner.var().is_some()) || operand.expr.var().is_some()
        };
        let is_stray =
            |&at: &usize| !is_name(&side[at]) || side[..at].iter().any(|earlier| earlier.expr == side[at].expr);
        match (0..side.len()).find(is_stray) {
            Some(stray) if side.len() > 1 => Err(comma_between_rules(line, &side[stray.max(1)])),
            _ => Ok(side),
        }
    }

    fn tuples_differ(&mut self, mut line: Cursor<'_, 'a>) -> Parsed<()> {
        line.example = "(x1, y1) != (x2, y2)";
        self.refuse_two_positions(&line, &[line.whole()])?;
        let mut tuple = |line: &mut Cursor<'_, 'a>| -> Parsed<Vec<Operand>> {
            line.expect("(")?;
            let mut items = vec![self.sum(line)?];
            while line.eat(",") {
                items.push(self.sum(line)?);
            }
            line.expect(")").map(|()| items)
        };
        let left = tuple(&mut line)?;
        line.expect("!=")?;
        let right = tuple(&mut line)?;
        line.finish()?;
        if left.len() != right.len() {
            return Err((SpecFault::UnfinishedLine { line: line.example.into() }, line.whole()));
        }
        let mut test = Expr::Number(0);
        for (a, b) in left.into_iter().zip(right) {
            test = Expr::binary(Op::Max, test, self.comparison("!=", a, b)?);
        }
        self.add_condition(&line.whole(), test)
    }

    pub(super) fn add_condition(&mut self, place: &Range<usize>, test: Expr) -> Parsed<()> {
        let scope = self.scope(&test, place)?;
        let reaches_out = test.any(|part| matches!(part, Expr::Index(..) | Expr::Total(_)));
        let kind = self.as_order(&test);
        self.limit_on_digits(&test).into_iter().try_for_each(|implied| self.add_condition(place, implied))?;
        self.add_rule(
            place,
            kind.unwrap_or_else(|| {
                Kind::Holds(Condition { vars: test.vars(), test, scope, reaches_out, is_settled: false })
            }),
        )
    }

    /// `A[i] < A[i+1]` and its like are orders, which can be built directly.
    fn as_order(&self, test: &Expr) -> Option<Kind> {
        let Expr::Binary(op @ (Op::Less | Op::AtMost), low, high) = test else { return None };
        let var = low.var().filter(|&var| high.var() == Some(var) && self.model.vars[var].depth() > 0)?;
        let shifted = |op| Expr::Index(var, vec![Expr::binary(op, Expr::Position, Expr::Number(1))]);
        let offset =
            |side: &Expr| [shifted(Op::Sub), Expr::Var(var), shifted(Op::Add)].iter().position(|form| form == side);
        let (low, high) = (offset(low)?, offset(high)?);
        (low.abs_diff(high) == 1).then_some(Kind::Sorted { var, strictly: *op == Op::Less, falling: low > high })
    }
}

fn comma_between_rules(line: &Cursor<'_, '_>, after: &Operand) -> super::Slip {
    let comma = line.tokens.iter().rfind(|token| token.text == "," && token.span.end <= after.span.start);
    let span = comma.map_or_else(|| line.whole(), |comma| comma.span.clone());
    (SpecFault::CommaBetweenRules { line: line.rewritten(&span, ";") }, span)
}
