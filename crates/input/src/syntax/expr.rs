//! Expressions. Real numbers are scaled to whole ones here, so nothing later knows of them.

use std::ops::Range;

use super::cursor::Cursor;
use super::lexer::{COMPARISONS, Class, Token};
use super::types::unquoted;
use super::{DEEPEST_NESTING, Parsed, Parser, SpecFault};
use crate::model::{Expr, Op, Type, VarId};
use crate::span::apply;
use crate::text::nearest;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    /// A number, times ten to this power.
    Number(u32),
    Text,
    /// A long number, or a `type`, which can be used as either.
    Either,
    /// Each character of a grid, as in `S[i][j]`.
    Cell,
}

#[derive(Debug, Clone)]
pub(super) struct Operand {
    pub(super) expr: Expr,
    pub(super) sort: Sort,
    pub(super) span: Range<usize>,
}

fn scaled(expr: Expr, power: u32) -> Expr {
    if power == 0 { expr } else { folded(Op::Mul, expr, Expr::Number(10_i128.saturating_pow(power))) }
}

pub(super) fn folded(op: Op, left: Expr, right: Expr) -> Expr {
    match (&left, &right) {
        (Expr::Number(a), Expr::Number(b)) => {
            apply(op, *a, *b).map_or_else(|| Expr::binary(op, left, right), Expr::Number)
        }
        _ => Expr::binary(op, left, right),
    }
}

impl<'a> Parser<'a> {
    pub(super) fn lookup(&self, name: &str) -> Option<VarId> {
        self.model.vars.iter().position(|var| var.name == name)
    }

    pub(super) fn resolve(&self, token: &Token<'_>) -> Parsed<VarId> {
        self.lookup(token.text).ok_or_else(|| {
            let name = token.text.to_owned();
            let names = || self.model.vars.iter().map(|var| var.name.as_str());
            let factors = |first: &str| {
                Some(format!("{first}*{}", names().find(|&rest| name.strip_prefix(first) == Some(rest))?))
            };
            let fault = match names().find_map(factors).or_else(|| nearest(&name, names()).map(String::from)) {
                _ if self.all_names.contains(&token.text) => SpecFault::ReadLater { name },
                near => SpecFault::UnknownName { name, near },
            };
            (fault, token.span.clone())
        })
    }

    pub(super) fn scale(&self, operand: &Operand) -> Parsed<u32> {
        match operand.sort {
            Sort::Number(scale) => Ok(scale),
            Sort::Either => Ok(0),
            Sort::Text | Sort::Cell => {
                Err((SpecFault::TextAsNumber { found: self.text[operand.span.clone()].into() }, operand.span.clone()))
            }
        }
    }

    pub(super) fn whole_number(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Expr> {
        let operand = self.sum(line)?;
        match self.scale(&operand)? {
            0 => Ok(operand.expr),
            _ => Err((SpecFault::NotOneNumber { name: self.text[operand.span.clone()].into() }, operand.span)),
        }
    }

    pub(super) fn arithmetic(&self, op: Op, left: Operand, right: Operand) -> Parsed<Operand> {
        let (a, b) = (self.scale(&left)?, self.scale(&right)?);
        let span = left.span.start.min(right.span.start)..left.span.end.max(right.span.end);
        let (expr, scale) = match (op, &left.expr, &right.expr) {
            (Op::Pow, Expr::Number(10), Expr::Number(power @ -30..0)) => (Expr::Number(1), power.unsigned_abs() as u32),
            (Op::Pow, ..) if a + b > 0 => {
                return Err((SpecFault::NotOneNumber { name: self.text[span.clone()].into() }, span));
            }
            (Op::Mul | Op::Pow, ..) => (folded(op, left.expr, right.expr), a + b),
            (Op::Div, ..) => (folded(op, scaled(left.expr, b), right.expr), a),
            _ => (folded(op, scaled(left.expr, a.max(b) - a), scaled(right.expr, a.max(b) - b)), a.max(b)),
        };
        Ok(Operand { expr, sort: Sort::Number(scale.min(36)), span })
    }

    /// The test `left sign right`, where `sign` is one of the comparisons.
    pub(super) fn comparison(&self, sign: &str, left: Operand, right: Operand) -> Parsed<Expr> {
        let (op, left, right) = match sign {
            "<" => (Op::Less, left, right),
            "<=" => (Op::AtMost, left, right),
            ">" => (Op::Less, right, left),
            ">=" => (Op::AtMost, right, left),
            "=" => (Op::Equal, left, right),
            _ => (Op::Differs, left, right),
        };
        if let Some(test) = self.as_length_limit(op, &left.expr, &right.expr) {
            return Ok(test);
        }
        let left = self.written_out(left, &right);
        let right = self.written_out(right, &left);
        if let Some((cell, other)) =
            [(&left, &right), (&right, &left)].into_iter().find(|(side, _)| side.sort == Sort::Cell)
        {
            return self.cell_test(op, cell, other);
        }
        if matches!(left.sort, Sort::Number(_)) || matches!(right.sort, Sort::Number(_)) {
            return Ok(self.arithmetic(op, left, right)?.expr);
        }
        for (side, other) in [(&left, &right), (&right, &left)] {
            if let (Some(var), Expr::Text(chars), Op::Equal | Op::Differs) = (side.expr.var(), &other.expr, op) {
                self.check_possible(var, chars, &other.span)?;
            }
        }
        Ok(Expr::binary(op, left.expr, right.expr))
    }

    fn cell_test(&self, op: Op, cell: &Operand, other: &Operand) -> Parsed<Expr> {
        let id = cell.expr.vars()[0];
        let var = &self.model.vars[id];
        match (op, &other.expr, var.text()) {
            (Op::Equal | Op::Differs, Expr::Text(chars), Some(text)) if chars.len() == 1 => {
                self.check_possible(id, chars, &other.span)?;
                let passes = |c: &char| (*c == chars[0]) == (op == Op::Equal);
                Ok(Expr::CharIn(id, text.alphabet.iter().copied().filter(passes).collect()))
            }
            _ => Err((SpecFault::CellCompared { name: var.name.clone() }, cell.span.clone())),
        }
    }

    pub(super) fn check_possible(&self, var: VarId, chars: &[char], span: &Range<usize>) -> Parsed<()> {
        let is_possible = match &self.model.vars[var].ty {
            Type::Word(choices) => choices.iter().any(|choice| choice.chars == chars),
            Type::Text(text) => chars.iter().all(|c| text.alphabet.contains(c)),
            Type::Number(_) => false,
        };
        let fault =
            SpecFault::NeverThatText { name: self.model.vars[var].name.clone(), found: String::from_iter(chars) };
        if is_possible { Ok(()) } else { Err((fault, span.clone())) }
    }

    pub(super) fn sum(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Operand> {
        let mut left = self.product(line)?;
        while let Some(sign) = line.eat_any(&["+", "-"]) {
            let right = self.product(line)?;
            left = self.arithmetic(if sign == "+" { Op::Add } else { Op::Sub }, left, right)?;
        }
        Ok(left)
    }

    fn product(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Operand> {
        let mut left = self.power(line)?;
        loop {
            // `2N` and `N(N-1)` multiply.
            let is_factor = |token: &Token<'_>| {
                token.text == "(" || (token.class == Class::Name && self.all_names.contains(&token.text))
            };
            let op = match line.eat_any(&["*", "×", "/", "%"]) {
                Some("/") => Op::Div,
                Some("%") => Op::Rem,
                Some(_) => Op::Mul,
                None if line.peek().is_some_and(is_factor)
                    && (line.touches() || matches!(left.expr, Expr::Number(_))) =>
                {
                    Op::Mul
                }
                None => return Ok(left),
            };
            let right = self.power(line)?;
            left = self.arithmetic(op, left, right)?;
        }
    }

    fn power(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Operand> {
        if self.nesting == DEEPEST_NESTING {
            return Err((
                SpecFault::SpecTooLarge { limit: DEEPEST_NESTING, of: "levels" },
                line.since(line.at.saturating_sub(1)),
            ));
        }
        self.nesting += 1;
        let start = line.at;
        let operand = if line.eat("-") {
            let zero = Operand { expr: Expr::Number(0), sort: Sort::Number(0), span: line.since(start) };
            let inner = self.power(line)?;
            self.arithmetic(Op::Sub, zero, inner)?
        } else {
            let (expr, sort) = self.atom(line)?;
            let base = Operand { expr, sort, span: line.since(start) };
            if line.eat("^") {
                self.power(line).and_then(|exponent| self.arithmetic(Op::Pow, base, exponent))?
            } else {
                base
            }
        };
        self.nesting -= 1;
        Ok(operand)
    }

    fn atom(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<(Expr, Sort)> {
        if let Some(open) = line.eat_any(&["(", "{", "|"]) {
            let inner = self.sum(line)?;
            line.expect(match open {
                "(" => ")",
                "{" => "}",
                _ => "|",
            })?;
            return if open == "|" { self.magnitude(inner) } else { Ok((inner.expr, inner.sort)) };
        }
        if let Some(quoted) = line.eat_class(Class::Quoted) {
            return Ok((Expr::Text(unquoted(quoted).chars().collect()), Sort::Text));
        }
        if let Some(number) = line.eat_class(Class::Number) {
            return self.number(line, number);
        }
        let name = line.expect_class(Class::Name)?;
        match name.text {
            "min" | "max" | "abs" | "len" | "sum" | "count" if line.eat("(") => self.call(line, name.text),
            "i" => Ok((Expr::Position, Sort::Number(0))),
            "type" => {
                Ok((Expr::Var(self.selector(line).ok_or((SpecFault::NoQueryType, name.span.clone()))?), Sort::Either))
            }
            word if self.lookup(word).is_none() && self.is_listed_word(word) => {
                Ok((Expr::Text(word.chars().collect()), Sort::Text))
            }
            _ => self.reference(line, name),
        }
    }

    fn is_listed_word(&self, word: &str) -> bool {
        let lists = |ty: &Type| matches!(ty, Type::Word(choices) if choices.iter().any(|c| word.chars().eq(c.chars.iter().copied())));
        self.model.vars.iter().any(|var| lists(&var.ty))
    }

    /// The `type` of the only group of kinds, or of the group whose names this line uses.
    fn selector(&self, line: &Cursor<'_, 'a>) -> Option<VarId> {
        let named = line.tokens.iter().filter(|token| token.text != "type").filter_map(|token| self.lookup(token.text));
        let by_name = named.filter_map(|var| self.model.blocks.get(self.model.vars[var].block)?.selector).next();
        let mut all = self.model.blocks.iter().filter_map(|block| block.selector);
        by_name.or(all.next().filter(|_| all.next().is_none()))
    }

    fn number(&mut self, line: &Cursor<'_, 'a>, token: &Token<'_>) -> Parsed<(Expr, Sort)> {
        let lost = token.text.strip_prefix("10").filter(|power| ["4", "5", "6", "7", "8", "9", "18"].contains(power));
        let follows_times = line.at >= 2 && line.tokens[line.at - 2].text == "×";
        let is_power_of_ten = |power: &&str| {
            (1..=2).contains(&power.len()) && !power.starts_with('0') && power.parse::<u8>().is_ok_and(|p| p <= 18)
        };
        let fixed = |power| line.rewritten(&token.span, &format!("10^{power}"));
        if let Some(power) = token.text.strip_prefix("10").filter(is_power_of_ten).filter(|_| follows_times) {
            return Err((SpecFault::LostExponent { line: fixed(power) }, token.span.clone()));
        }
        if let Some(power) =
            lost.filter(|_| line.tokens.iter().any(|token| COMPARISONS.contains(&token.text) || token.text == ".."))
        {
            self.warnings.push((
                SpecFault::SuspectExponent { found: token.text.into(), line: fixed(power) },
                token.span.clone(),
            ));
        }
        let value = || {
            let (digits, exponent) = token.text.split_once(['e', 'E']).unwrap_or((token.text, "0"));
            let decimals = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
            let shift = i32::from(exponent.parse::<i8>().ok()?) - i32::from(i8::try_from(decimals).ok()?);
            let whole = digits
                .replace('.', "")
                .parse::<i128>()
                .ok()?
                .checked_mul(10_i128.checked_pow(shift.max(0).unsigned_abs())?)?;
            (whole < i128::MAX && shift > -37).then(|| (Expr::Number(whole), Sort::Number(shift.min(0).unsigned_abs())))
        };
        value().ok_or((SpecFault::NumberTooLarge { found: crate::text::excerpt(token.text) }, token.span.clone()))
    }

    /// A rule about an item that never exists would hold for any input.
    fn index<'t>(
        &mut self,
        line: &mut Cursor<'t, 'a>,
        parse: impl FnOnce(&mut Self, &mut Cursor<'t, 'a>) -> Parsed<Expr>,
    ) -> Parsed<Expr> {
        let start = line.at;
        match parse(self, line)? {
            Expr::Number(..=0) => {
                Err((SpecFault::IndexBelowOne { line: line.rewritten(&line.since(start), "1") }, line.since(start)))
            }
            index => Ok(index),
        }
    }

    fn reference(&mut self, line: &mut Cursor<'_, 'a>, name: &Token<'_>) -> Parsed<(Expr, Sort)> {
        let id = self.resolve(name)?;
        let (depth, is_text) = (self.model.vars[id].depth(), self.model.vars[id].text().is_some());
        let before = line.at;
        let mut indices = Vec::new();
        let mut picks_char = false;
        if line.eat_general_subscript(|word| self.lookup(word).is_some()) {
            let given = line.tokens[before..line.at]
                .iter()
                .filter(|token| token.class == Class::Name)
                .map(|token| token.text.len());
            picks_char = is_text && given.sum::<usize>() > depth;
        } else if line.eat("_") {
            indices.push(self.index(line, |parser, line| Ok(parser.atom(line)?.0))?);
        }
        while line.eat("[") {
            indices.push(self.index(line, Self::whole_number)?);
            line.expect("]")?;
        }
        if indices.len() > depth + usize::from(is_text) {
            return Err((SpecFault::TooManyIndices { name: name.text.into() }, line.since(before - 1)));
        }
        let sort = match &self.model.vars[id].ty {
            Type::Number(number) => Sort::Number(number.decimals),
            _ if picks_char && depth > 0 => Sort::Cell,
            Type::Text(text) if text.is_digits => Sort::Either,
            _ => Sort::Text,
        };
        if picks_char && depth == 0 {
            indices.push(Expr::Position);
        }
        Ok((if indices.is_empty() { Expr::Var(id) } else { Expr::Index(id, indices) }, sort))
    }
}
