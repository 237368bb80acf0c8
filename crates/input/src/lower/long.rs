//! Numbers with more digits than 128 bits hold. They compare and divide exactly, and do no more.

use super::expr::{Operand, Sort};
use super::{Lowered, Lowering};
use crate::model::{Expr, Kind, Op, VarId};
use crate::ranges::Ranges;
use crate::span::OPEN;
use crate::syntax::SpecFault;

/// With this many digits, a number and ten times it fit in 128 bits.
const SAFE_DIGITS: u32 = 37;
const LARGEST_EXPONENT: usize = 2_000_000;

impl Lowering<'_> {
    fn as_digits(&self, expr: &Expr) -> Option<VarId> {
        let var = expr.var().filter(|&var| self.model.vars[var].text().is_some_and(|text| text.is_digits))?;
        let is_whole = match expr {
            Expr::Index(_, indices) => indices.len() <= self.model.vars[var].depth(),
            _ => matches!(expr, Expr::Var(_)),
        };
        if is_whole { Some(var) } else { None }
    }

    /// Beside a long number, a limit such as `2*10^100` is kept as its digits.
    pub(super) fn written_out(&self, limit: Operand, other: &Operand) -> Operand {
        let is_large = matches!(limit.expr, Expr::Number(value) if value >= 10_i128.pow(SAFE_DIGITS));
        if !is_large || self.as_digits(&other.expr).is_none() {
            return limit;
        }
        match digits_of(&self.text[limit.span.clone()]) {
            Some(digits) => Operand { expr: Expr::Text(digits.chars().collect()), sort: Sort::Either, ..limit },
            None => limit,
        }
    }

    /// `X < 10^N` is about the length of X alone.
    pub(super) fn as_length_limit(&self, op: Op, number: &Expr, limit: &Expr) -> Option<Expr> {
        let (Op::Less, Expr::Var(var), Expr::Binary(Op::Pow, base, power)) = (op, number, limit) else { return None };
        if **base != Expr::Number(10) || self.as_digits(number).is_none() {
            return None;
        }
        Some(Expr::binary(Op::AtMost, Expr::Length(*var), (**power).clone()))
    }

    /// What `X <= 1000` says of the length of X.
    pub(super) fn limit_on_digits(&self, test: &Expr) -> Option<Expr> {
        let Expr::Binary(op @ (Op::Less | Op::AtMost), number, limit) = test else { return None };
        let &Expr::Var(var) = &**number else { return None };
        self.as_digits(number)?;
        let digits: Vec<char> = match &**limit {
            Expr::Number(limit @ 2..) if *limit < OPEN - 1 => limit.to_string().chars().collect(),
            Expr::Text(digits) if digits.len() > 1 => digits.clone(),
            _ => return None,
        };
        let is_power_of_ten = digits[0] == '1' && digits[1..].iter().all(|&digit| digit == '0');
        let longest = digits.len() - usize::from(*op == Op::Less && is_power_of_ten);
        Some(Expr::binary(Op::AtMost, Expr::Length(var), Expr::Number(longest as i128)))
    }

    /// Saturating would let illegal inputs pass. It needs the names' spans.
    pub(super) fn refuse_long_arithmetic(&self) -> Lowered<()> {
        let ranges = Ranges::new(&self.model);
        let long = |expr: &Expr| self.as_digits(expr).filter(|&var| self.model.spans[var].hi > SAFE_DIGITS.into());
        let is_short = |expr: &Expr| match self.as_digits(expr) {
            Some(_) => long(expr).is_none(),
            None => ranges.of(expr).abs().hi < 10_i128.pow(SAFE_DIGITS),
        };
        let inexact = |part: &Expr| match part {
            Expr::Abs(inner) => long(inner),
            Expr::Binary(Op::Rem, _, divisor) if is_short(divisor) => None,
            Expr::Binary(Op::Less | Op::AtMost | Op::Equal | Op::Differs, a, b) => {
                let compares = |side: &Expr| matches!(side, Expr::Text(_)) || long(side).is_some() || is_short(side);
                if compares(a) && compares(b) { None } else { long(a).or(long(b)) }
            }
            Expr::Binary(_, a, b) => long(a).or(long(b)),
            _ => None,
        };
        let within = |expr: &Expr| {
            let mut found = None;
            expr.visit(&mut |part| found = found.or(inexact(part)));
            found
        };
        for rule in &self.model.rules {
            let Kind::Holds(condition) = &rule.kind else { continue };
            let mut totals = self.model.totals_in(&condition.test);
            let found = within(&condition.test).or(totals.find_map(|total| long(&total.of).or(within(&total.of))));
            if let Some(var) = found {
                return Err(SpecFault::LongArithmetic { name: self.name(var) }.at(rule.place.clone()));
            }
        }
        Ok(())
    }

    pub(super) fn warn_of_long_numbers(&mut self) {
        for (var, span) in self.model.vars.iter().zip(&self.model.spans) {
            if var.is_number() && span.hi >= OPEN - 2 {
                self.warnings.push(SpecFault::SuspectLongNumber { name: var.name.clone() }.at(var.place.clone()));
            }
        }
    }
}

/// The digits of a limit written as `10^100`, `2*10^{10^5}` or `10^100 - 1`.
fn digits_of(written: &str) -> Option<String> {
    let written = written.replace(' ', "").replace('×', "*");
    let (written, is_one_less) = written.strip_suffix("-1").map_or((&*written, false), |rest| (rest, true));
    let (factor, power) = written.split_once("10^")?;
    let factor = if factor.is_empty() { 1 } else { factor.strip_suffix('*')?.parse::<u64>().ok()? };
    let power = &power.replace(['(', ')', '{', '}'], "");
    let zeros =
        power.strip_prefix("10^").map_or_else(|| power.parse().ok(), |inner| 10_usize.checked_pow(inner.parse().ok()?));
    let (start, filler) = if is_one_less { (factor.checked_sub(1)?, "9") } else { (factor, "0") };
    let digits = start.to_string() + &filler.repeat(zeros.filter(|&zeros| zeros <= LARGEST_EXPONENT)?);
    Some(digits.trim_start_matches('0').into())
}
