//! Things that statements write, and that would otherwise be read as something else.

use std::ops::Range;

use super::cursor::Cursor;

use super::lexer::{Class, Token};
use super::{Parsed, Parser, SpecFault};

/// `100,000` or `100 000`, unless the comma separates the arguments of a function.
pub(super) fn refuse_grouped_digits(line: &Cursor<'_, '_>) -> Parsed<()> {
    let mut depth = 0;
    let mut span: Option<Range<usize>> = None;
    let mut digits = String::new();
    for (at, before) in line.rest().iter().enumerate() {
        depth += i32::from(before.text == "(") - i32::from(before.text == ")");
        let group = match &line.rest()[at + 1..] {
            [comma, after, ..] if comma.text == "," => Some(after)
                .filter(|after| after.span.start == comma.span.end && (depth == 0 || after.text.starts_with('0'))),
            following => following.first(),
        };
        // `N <= 100,100 <= M` is two rules.
        let starts_rule = matches!(&line.rest()[at + 1..], [_, after, sign, ..] if sign.is_comparison() && !after.text.starts_with('0'))
            && line.rest()[..at].iter().any(Token::is_comparison);
        let goes_on = span.as_ref().is_none_or(|span| span.end == before.span.end);
        if let Some(after) = group.filter(|after| after.class == Class::Number && after.text.len() == 3)
            && before.class == Class::Number
            && goes_on
            && !starts_rule
        {
            if span.is_none() {
                digits += before.text;
            }
            digits += after.text;
            span = Some(span.map_or(before.span.start, |span| span.start)..after.span.end);
        }
    }
    match span {
        Some(span) => Err(SpecFault::CommaInNumber { line: line.rewritten(&span, &digits) }.at(span)),
        None => Ok(()),
    }
}

/// `A_1 < A_2 < ... < A_N`
pub(super) fn refuse_dots(line: &Cursor<'_, '_>) -> Parsed<()> {
    let Some(at) = line.rest().iter().position(|token| token.text == "..") else { return Ok(()) };
    let Some(name) = line.rest()[..at].iter().rfind(|token| token.class == Class::Name) else { return Ok(()) };
    let order = match line.rest()[at - 1].text {
        "<" => "strictly increasing",
        ">" => "strictly decreasing",
        ">=" => "non-increasing",
        "<=" | "," => "sorted",
        _ => return Ok(()),
    };
    let fix = format!("{} is {order}", name.text.trim_end_matches(char::is_numeric));
    Err(SpecFault::DottedChain { line: fix }.at(line.rest()[at].span.clone()))
}

/// `(x_i, y_i) != (x_j, y_j) (i != j)`, which is refused for its `j` before its ending is.
pub(super) fn refuse_two_positions(line: &Cursor<'_, '_>) -> Parsed<()> {
    let words = Vec::from_iter(line.tokens.iter().map(|token| token.text));
    let is_lone_j = |&at: &usize| match words[..=at] {
        [.., "]", "[", "j"] => false,
        [.., "_" | "[" | "{", "j"] => true,
        _ => false,
    };
    match (0..words.len()).find(is_lone_j) {
        Some(at) if words.contains(&"i") => Err(SpecFault::TwoPositions.at(line.tokens[at].span.clone())),
        _ => Ok(()),
    }
}

impl Parser<'_> {
    /// Copying turns 10^5 into 105. `line` stands just after `number`.
    pub(super) fn check_exponent(&mut self, line: &Cursor<'_, '_>, number: &Token<'_>) -> Parsed<()> {
        let Some(power) = number.text.strip_prefix("10") else { return Ok(()) };
        let fixed = || line.rewritten(&number.span, &format!("10^{power}"));
        let follows_times = line.at >= 2 && line.tokens[line.at - 2].text == "×";
        if follows_times && !power.starts_with('0') && power.parse::<u8>().is_ok_and(|power| power <= 18) {
            return Err(SpecFault::LostExponent { line: fixed() }.at(number.span.clone()));
        }
        let is_limit = || line.tokens.iter().any(|token| token.is_comparison() || token.text == "..");
        if ["4", "5", "6", "7", "8", "9", "18"].contains(&power) && is_limit() {
            self.warnings
                .push(SpecFault::SuspectExponent { found: number.text.into(), line: fixed() }.at(number.span.clone()));
        }
        Ok(())
    }
}
