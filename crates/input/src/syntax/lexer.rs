//! Splits a spec into lines of tokens.

use std::ops::Range;

use winnow::ascii::{alpha1, digit1, space0};
use winnow::combinator::{alt, opt};
use winnow::stream::Location;
use winnow::token::{any, one_of, take_till, take_while};
use winnow::{LocatingSlice, Parser as _};

use super::tree::{Comparison, Name};
use super::{Limit, Parsed, SpecFault};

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

impl<'a> Token<'a> {
    pub(super) fn is_comparison(&self) -> bool {
        Comparison::ALL.iter().any(|comparison| comparison.sign() == self.text)
    }

    /// Whether it starts a property.
    pub(super) fn is_verb(&self) -> bool {
        ["is", "are", "in"].contains(&self.text)
    }

    pub(super) fn is_text_unit(&self) -> bool {
        ["chars", "char", "characters", "digits", "digit"].contains(&self.text)
    }

    /// What is between its quotes or braces.
    pub(super) fn inside(&self) -> &'a str {
        &self.text[1..self.text.len() - 1]
    }

    pub(super) fn to_name(&self) -> Name {
        Name { node: self.text.into(), span: self.span.clone() }
    }
}

impl Line<'_> {
    pub(super) fn is_rule(&self) -> bool {
        self.tokens.iter().any(|token| token.is_comparison() || token.is_verb())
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
            "\"" => return Err(SpecFault::Unclosed.at(span)),
            "{" if after_in => return Err(SpecFault::Unclosed.at(span)),
            _ if line.tokens.len() == Limit::Tokens.most() => {
                return Err(Limit::Tokens.exceeded().at(span));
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
        // A LaTeX command that has no plain spelling, so that a message can name all of it.
        ('\\', alpha1).value(Class::Symbol),
        any.value(Class::Symbol),
    ))
    .with_taken()
    .parse_next(input)
}
