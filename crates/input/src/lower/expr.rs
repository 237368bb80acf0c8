//! Expressions. Real numbers are scaled to whole ones here, so nothing later knows of them.

use std::ops::Range;

use super::{Lowered, Lowering};
use crate::model::{Expr, Op, Type, VarId};
use crate::span::apply;
use crate::syntax::tree::{self, Bracket, Letters, Name, Operator, Subscript, Term};
use crate::syntax::{Mistake, RULE_EXAMPLE, SpecFault};
use crate::text::excerpt;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    /// A number, times ten to this power.
    Number(u32),
    Text,
    /// A long number, or a `type`, which can be used as either.
    Either,
    /// Each character of a grid, as in `S[i][j]`.
    GridCharacter,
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

/// `left op right`, worked out if both are constants.
pub(super) fn folded(op: Op, left: Expr, right: Expr) -> Expr {
    if let (Expr::Number(a), Expr::Number(b)) = (&left, &right)
        && let Some(result) = apply(op, *a, *b)
    {
        return Expr::Number(result);
    }
    Expr::binary(op, left, right)
}

/// A number such as `2.5e3`, unless it is too large or has too many decimals.
fn number(written: &str) -> Option<(Expr, Sort)> {
    let (digits, exponent) = written.split_once(['e', 'E']).unwrap_or((written, "0"));
    let decimals = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let shift = i32::from(exponent.parse::<i8>().ok()?) - i32::from(i8::try_from(decimals).ok()?);
    let factor = 10_i128.checked_pow(shift.max(0).unsigned_abs())?;
    let whole = digits.replace('.', "").parse::<i128>().ok()?.checked_mul(factor)?;
    if whole == i128::MAX || shift <= -37 {
        return None;
    }
    Some((Expr::Number(whole), Sort::Number(shift.min(0).unsigned_abs())))
}

impl Lowering<'_> {
    pub(super) fn operand(&mut self, written: &tree::Expr) -> Lowered<Operand> {
        let span = written.span.clone();
        let (expr, sort) = match &written.node {
            Term::Number(text) => {
                number(text).ok_or_else(|| SpecFault::NumberTooLarge { found: excerpt(text) }.at(span.clone()))?
            }
            Term::Quoted(text) => (Expr::Text(text.chars().collect()), Sort::Text),
            Term::Position => (self.line_number.clone().unwrap_or(Expr::Position), Sort::Number(0)),
            Term::Name(name, _) if self.is_column(name, &span) => (Expr::Position, Sort::Number(0)),
            Term::LineType => {
                (Expr::Var(self.selector().ok_or(SpecFault::NoQueryType.at(span.clone()))?), Sort::Either)
            }
            Term::Name(word, _) if word.span == span && self.lookup(word).is_none() && self.is_listed_word(word) => {
                (Expr::Text(word.chars().collect()), Sort::Text)
            }
            Term::Name(name, subscript) => self.reference(name, subscript, &span)?,
            Term::Negated(inner) => {
                let inner = self.operand(inner)?;
                return self.arithmetic(Op::Sub, Operand { expr: Expr::Number(0), sort: Sort::Number(0), span }, inner);
            }
            Term::Binary(operator, left, right) => return self.binary(*operator, left, right),
            Term::Bracketed(Bracket::Round | Bracket::Curly, inner) => {
                return Ok(Operand { span, ..self.operand(inner)? });
            }
            Term::Bracketed(Bracket::Bars, inner) => self.magnitude(inner)?,
            Term::Call(function, arguments) => self.call(*function, arguments, &span)?,
            Term::CountWhere(chain) => (self.count_where(chain, &span)?, Sort::Number(0)),
            Term::Broken(broken) => return Err(self.first_mistake(broken)),
        };
        Ok(Operand { expr, sort, span })
    }

    /// Whether `name`, which with its subscripts is at `span`, is the `j` of a rule about a grid.
    fn is_column(&self, name: &Name, span: &Range<usize>) -> bool {
        name.node == "j" && name.span == *span && self.grid.is_some() && self.lookup(name).is_none()
    }

    pub(super) fn whole_number(&mut self, written: &tree::Expr) -> Lowered<Expr> {
        let operand = self.operand(written)?;
        if self.scale(&operand)? > 0 {
            return Err(self.not_one_number(&operand.span));
        }
        Ok(operand.expr)
    }

    pub(super) fn scale(&self, operand: &Operand) -> Lowered<u32> {
        match operand.sort {
            Sort::Number(scale) => Ok(scale),
            Sort::Either => Ok(0),
            Sort::Text | Sort::GridCharacter => {
                Err(SpecFault::TextAsNumber { found: self.quote(&operand.span) }.at(operand.span.clone()))
            }
        }
    }

    pub(super) fn not_one_number(&self, span: &Range<usize>) -> Mistake {
        SpecFault::NotOneNumber { name: self.quote(span) }.at(span.clone())
    }

    /// For what parses, but fits no rule.
    pub(super) fn unexpected(&self, span: &Range<usize>) -> Mistake {
        SpecFault::UnexpectedText { found: self.quote(span), line: RULE_EXAMPLE.into() }.at(span.clone())
    }

    fn binary(&mut self, operator: Operator, left: &tree::Expr, right: &tree::Expr) -> Lowered<Operand> {
        let left = self.operand(left)?;
        if operator == Operator::Spaced && !matches!(left.expr, Expr::Number(_)) {
            return Err(self.unexpected(&right.span));
        }
        let right = self.operand(right)?;
        let op = match operator {
            Operator::Add => Op::Add,
            Operator::Subtract => Op::Sub,
            Operator::Multiply | Operator::Touching | Operator::Spaced => Op::Mul,
            Operator::Divide => Op::Div,
            Operator::Remainder => Op::Rem,
            Operator::Power => Op::Pow,
        };
        self.arithmetic(op, left, right)
    }

    pub(super) fn arithmetic(&self, op: Op, left: Operand, right: Operand) -> Lowered<Operand> {
        let (a, b) = (self.scale(&left)?, self.scale(&right)?);
        let span = left.span.start.min(right.span.start)..left.span.end.max(right.span.end);
        let (expr, scale) = match (op, &left.expr, &right.expr) {
            (Op::Pow, Expr::Number(10), Expr::Number(power @ -30..0)) => (Expr::Number(1), power.unsigned_abs() as u32),
            (Op::Pow, ..) if a + b > 0 => return Err(self.not_one_number(&span)),
            (Op::Mul | Op::Pow, ..) => (folded(op, left.expr, right.expr), a + b),
            (Op::Div, ..) => (folded(op, scaled(left.expr, b), right.expr), a),
            _ => (folded(op, scaled(left.expr, a.max(b) - a), scaled(right.expr, a.max(b) - b)), a.max(b)),
        };
        Ok(Operand { expr, sort: Sort::Number(scale.min(36)), span })
    }

    /// The `type` of the block whose names this line uses, or else of the only block that has one.
    fn selector(&self) -> Option<VarId> {
        let blocks = &self.model.blocks;
        let mut named = self.line_names.iter().filter_map(|name| self.lookup(name));
        if let Some(selector) = named.find_map(|var| blocks.get(self.model.vars[var].block)?.selector) {
            return Some(selector);
        }
        match Vec::from_iter(blocks.iter().filter_map(|block| block.selector))[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    fn reference(&mut self, name: &Name, subscript: &Subscript, span: &Range<usize>) -> Lowered<(Expr, Sort)> {
        let id = self.resolve(name)?;
        let mut indices = self.indices(subscript)?;
        self.warn_of_index_past_end(id, &indices, span);
        let var = &self.model.vars[id];
        let is_text = var.text().is_some();
        if indices.len() > var.depth() + usize::from(is_text) {
            return Err(SpecFault::TooManyIndices { name: name.node.clone() }.at(span.clone()));
        }
        let letters = match subscript {
            Subscript::Indices { .. } => 0,
            Subscript::Each(Letters::I | Letters::J) => 1,
            Subscript::Each(Letters::IAndJ | Letters::Joined) => 2,
        };
        let picks_character = is_text && letters > var.depth();
        let sort = match &var.ty {
            Type::Number(number) => Sort::Number(number.decimals),
            _ if picks_character && var.depth() > 0 => Sort::GridCharacter,
            Type::Text(text) if text.is_digits => Sort::Either,
            _ => Sort::Text,
        };
        if picks_character && var.depth() == 0 {
            indices.push(match (&self.line_number, subscript) {
                (Some(line), Subscript::Each(Letters::I)) => line.clone(),
                _ => Expr::Position,
            });
        }
        // A row is the current one unless an index says otherwise, so `d[i][j+1]` is `d`'s next item.
        if var.depth() == 2 && matches!(indices[..], [Expr::Line(_), _]) {
            indices.remove(0);
        }
        Ok((if indices.is_empty() { Expr::Var(id) } else { Expr::Index(id, indices) }, sort))
    }

    fn indices(&mut self, subscript: &Subscript) -> Lowered<Vec<Expr>> {
        let mut indices = Vec::new();
        let Subscript::Indices { lowered, bracketed } = subscript else { return Ok(indices) };
        if let Some(written) = lowered {
            let index = self.operand(written)?.expr;
            indices.push(self.checked_index(index, &written.span)?);
        }
        for written in bracketed {
            let index = self.whole_number(written)?;
            indices.push(self.checked_index(index, &written.span)?);
        }
        Ok(indices)
    }

    /// `A[N+1]` never exists, so a rule about it holds for any input.
    fn warn_of_index_past_end(&mut self, id: VarId, indices: &[Expr], span: &Range<usize>) {
        let var = &self.model.vars[id];
        let lengths = var.axes().chain(var.text().map(|text| &text.longest));
        let is_past = |(index, length): (&Expr, &Expr)| match (index, length) {
            (Expr::Number(index), Expr::Number(length)) => index > length,
            _ => index.split_offset().0 == length.split_offset().0 && index.split_offset().1 > length.split_offset().1,
        };
        if indices.iter().zip(lengths.skip(var.depth().saturating_sub(indices.len()))).any(is_past) {
            self.warnings.push(SpecFault::IndexPastEnd { found: self.quote(span) }.at(span.clone()));
        }
    }

    /// A rule about an item that never exists would hold for any input.
    fn checked_index(&self, index: Expr, span: &Range<usize>) -> Lowered<Expr> {
        if let Expr::Number(..=0) = index {
            return Err(SpecFault::IndexBelowOne { line: self.rewritten(span, "1") }.at(span.clone()));
        }
        Ok(index)
    }
}
