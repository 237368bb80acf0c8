//! Splits a spec into lines of tokens.

use std::ops::Range;

use winnow::ascii::{digit1, space0};
use winnow::combinator::{alt, opt};
use winnow::stream::Location;
use winnow::token::{any, one_of, take_till, take_while};
use winnow::{LocatingSlice, Parser as _};

use super::{MOST_TOKENS_IN_A_LINE, Parsed, SpecFault};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Name,
    Number,
    /// With its quotes.
    Quoted,
    /// What follows `in`, with its braces.
    Set,
    Symbol,
}

#[derive(Debug, Clone)]
pub(super) struct Token<'a> {
    pub(super) class: Class,
    pub(super) text: &'a str,
    pub(super) span: Range<usize>,
}

/// A line, or a part of one between semicolons.
#[derive(Debug)]
pub(super) struct Line<'a> {
    pub(super) indent: usize,
    pub(super) tokens: Vec<Token<'a>>,
    pub(super) promise: Option<&'a str>,
}

pub(super) const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "=", "!="];

impl Line<'_> {
    pub(super) fn is_rule(&self) -> bool {
        self.tokens.iter().any(|token| COMPARISONS.contains(&token.text) || ["is", "are", "in"].contains(&token.text))
    }
}

pub(super) fn lines(text: &str) -> Parsed<Vec<Line<'_>>> {
    let mut lines = Vec::new();
    let mut offset = 0;
    for line in text.split('\n') {
        split(line, offset, &mut lines)?;
        offset += line.len() + 1;
    }
    lines.retain(|line| !line.tokens.is_empty() || line.promise.is_some());
    Ok(lines)
}

fn split<'a>(text: &'a str, offset: usize, lines: &mut Vec<Line<'a>>) -> Parsed<()> {
    let fresh = || Line { indent: text.len() - text.trim_start().len(), tokens: Vec::new(), promise: None };
    let mut line = fresh();
    let mut input = LocatingSlice::new(text);
    loop {
        let after_in = line.tokens.last().is_some_and(|token| token.text == "in");
        let Ok((class, text)) = token(&mut input, after_in) else { break };
        let end = offset + input.previous_token_end();
        let span = end - text.len()..end;
        match text {
            "//" => break,
            ";" => lines.push(std::mem::replace(&mut line, fresh())),
            ":" if line.tokens.len() == 1 && line.tokens[0].text.eq_ignore_ascii_case("promise") => {
                line.promise = Some(input.split(" //").next().unwrap_or("").trim());
                break;
            }
            "\"" => return Err((SpecFault::Unclosed, span)),
            "{" if after_in => return Err((SpecFault::Unclosed, span)),
            _ if line.tokens.len() == MOST_TOKENS_IN_A_LINE => {
                return Err((SpecFault::SpecTooLarge { limit: MOST_TOKENS_IN_A_LINE, of: "tokens" }, span));
            }
            _ => line.tokens.push(Token { class, text, span }),
        }
    }
    lines.push(line);
    Ok(())
}

fn token<'a>(input: &mut LocatingSlice<&'a str>, after_in: bool) -> winnow::Result<(Class, &'a str)> {
    space0.parse_next(input)?;
    alt((
        (one_of(char::is_alphabetic), take_while(0.., char::is_alphanumeric)).value(Class::Name),
        (digit1, opt(('.', digit1)), opt((one_of(['e', 'E']), opt('-'), digit1))).value(Class::Number),
        ('"', take_till(0.., '"'), '"').value(Class::Quoted),
        (one_of(|c| after_in && c == '{'), take_till(0.., '}'), '}').value(Class::Set),
        alt(("<=", ">=", "!=", "..", "//")).value(Class::Symbol),
        any.value(Class::Symbol),
    ))
    .with_taken()
    .parse_next(input)
}
