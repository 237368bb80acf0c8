//! Things that statements write, and that would otherwise be read as something else.

use std::ops::Range;

use super::cursor::Cursor;
use super::expr::folded;
use super::lexer::{Class, Token};
use super::{Parsed, Parser, SpecFault};
use crate::model::{Expr, Op};

/// `100,000` or `100 000`, unless the comma separates the arguments of a function.
pub(super) fn refuse_grouped_digits(line: &Cursor<'_, '_>) -> Parsed<()> {
    let (mut depth, mut span): (i32, Option<Range<usize>>) = (0, None);
    let mut digits = String::new();
    for (at, before) in line.rest().iter().enumerate() {
        depth += i32::from(before.text == "(") - i32::from(before.text == ")");
        let group = match &line.rest()[at + 1..] {
            [comma, after, ..] if comma.text == "," => Some(after)
                .filter(|after| after.span.start == comma.span.end && (depth == 0 || after.text.starts_with('0'))),
            following => following.first(),
        };
        let goes_on = span.as_ref().is_none_or(|span| span.end == before.span.end);
        if let Some(after) = group.filter(|after| after.class == Class::Number && after.text.len() == 3)
            && before.class == Class::Number
            && goes_on
        {
            digits += if span.is_none() { before.text } else { "" };
            digits += after.text;
            span = Some(span.map_or(before.span.start, |span| span.start)..after.span.end);
        }
    }
    span.map_or(Ok(()), |span| Err((SpecFault::CommaInNumber { line: line.rewritten(&span, &digits) }, span)))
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
    Err((SpecFault::DottedChain { line: fix }, line.rest()[at].span.clone()))
}

impl<'a> Parser<'a> {
    /// `A_i < B_j` is about all pairs, though each subscript alone stands for the same position.
    pub(super) fn refuse_two_positions(&self, line: &Cursor<'_, 'a>, sides: &[Range<usize>]) -> Parsed<()> {
        let is_compared = |token: &&Token<'_>| sides.iter().any(|side| side.contains(&token.span.start));
        let tokens = Vec::from_iter(line.tokens.iter().filter(is_compared));
        let words = Vec::from_iter(tokens.iter().map(|token| token.text));
        let is_lone_j = |&at: &usize| match words[..=at] {
            [.., "]", "[", "j"] => false,
            [.., "_" | "[" | "{", "j"] => self.lookup("j").is_none(),
            _ => false,
        };
        match (0..words.len()).find(is_lone_j) {
            Some(at) if words.contains(&"i") => Err((SpecFault::TwoPositions, tokens[at].span.clone())),
            _ => Ok(()),
        }
    }

    /// Statements end rules with `(1 <= i <= N)`. It is left out if it says what a rule means anyway.
    pub(super) fn drop_range_of_positions(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<()> {
        let words = Vec::from_iter(line.tokens.iter().map(|token| token.text));
        let opens_range = |five: &[&str]| matches!(five, ["(", _, "<=", "i", "<=" | "<"]);
        let Some(start) = words.windows(5).position(opens_range).filter(|&start| start > line.at) else {
            return Ok(());
        };
        let mut range = line.clone();
        range.at = start + 5;
        let (Ok(last), Ok(())) = (self.whole_number(&mut range), range.expect(")").and_then(|()| range.finish()))
        else {
            return Ok(());
        };
        let named = words[..start].iter().filter_map(|word| self.lookup(word)).map(|var| &self.model.vars[var]);
        let lengths = named.flat_map(|var| var.axes().chain(var.text().map(|text| &text.longest)));
        let mut lengths = lengths.chain(self.model.tests.iter().map(|tests| &tests.count));
        let one_less = |length: &Expr| folded(Op::Sub, length.clone(), Expr::Number(1));
        let last = if words[start + 4] == "<" { one_less(&last) } else { last };
        // A rule between neighbours holds wherever both exist.
        let names = |neighbour| {
            words[..start].windows(4).any(|four| matches!(four, ["[" | "{", "i", sign, "1"] if *sign == neighbour))
        };
        let is_last = |length: &Expr| *length == last || (names("+") && one_less(length) == last);
        let is_first = words[start + 1] == "1" || (names("-") && words[start + 1] == "2");
        if !is_first || !(last.any(|part| matches!(part, Expr::Length(_))) || lengths.any(is_last)) {
            return Err((SpecFault::PartOfList, range.since(start)));
        }
        line.tokens = &line.tokens[..start];
        Ok(())
    }
}
