//! Splits a spec into lines of tokens.

use std::ops::Range;

use winnow::ascii::{alpha1, digit1, space0};
use winnow::combinator::{alt, opt, repeat};
use winnow::stream::Location;
use winnow::token::{any, none_of, one_of, take_till, take_while};
use winnow::{LocatingSlice, Parser as _};

use super::tree::{Comparison, Name};
use super::{Limit, Parsed, SpecFault, chinese};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Name,
    Number,
    /// With its quotes.
    Quoted,
    /// What follows `in`, with its braces.
    Set,
    Symbol,
    /// A word that starts a property here, though elsewhere it could be a name.
    Verb,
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
    pub(super) follows_semicolon: bool,
    pub(super) tokens: Vec<Token<'a>>,
    pub(super) promise: Option<&'a str>,
}

impl<'a> Token<'a> {
    pub(super) fn is_comparison(&self) -> bool {
        Comparison::ALL.iter().any(|comparison| comparison.sign() == self.text)
    }

    /// Whether it starts a property.
    pub(super) fn is_verb(&self) -> bool {
        ["is", "are", "in"].contains(&self.text) || self.class == Class::Verb
    }

    /// Whether only a rule can have it.
    pub(super) fn makes_rule(&self) -> bool {
        self.is_comparison() || self.is_verb()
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
        self.tokens.iter().any(Token::makes_rule)
    }
}

pub(super) fn lines(text: &str) -> Parsed<Vec<Line<'_>>> {
    let mut lines = split_all(text, None)?;
    if text.contains(chinese::is_unspaced) {
        let names = chinese::names(&lines);
        lines = split_all(text, Some(&names))?;
        for line in lines.iter_mut().filter(|line| line.promise.is_none()) {
            chinese::translate(text, &mut line.tokens, &names);
        }
    }
    lines.retain(|line| !line.tokens.is_empty());
    mark_matches(&mut lines);
    Ok(lines)
}

/// With `names`, each Chinese character outside those is a token.
fn split_all<'a>(text: &'a str, names: Option<&[&str]>) -> Parsed<Vec<Line<'a>>> {
    let mut lines = Vec::new();
    let mut offset = 0;
    for line in text.split('\n') {
        split(line, offset, names, &mut lines)?;
        offset += line.len() + 1;
    }
    Ok(lines)
}

/// `S matches "x"` is a line of the layout if some rule gives limits to a value called `matches`.
fn mark_matches(lines: &mut [Line<'_>]) {
    let is_verb =
        |tokens: &[Token<'_>], at: usize| at > 0 && tokens.get(at + 1).is_some_and(|next| next.class == Class::Quoted);
    let places =
        |line: &Line<'_>| Vec::from_iter((0..line.tokens.len()).filter(|&at| line.tokens[at].text == "matches"));
    if lines.iter().any(|line| line.is_rule() && places(line).into_iter().any(|at| !is_verb(&line.tokens, at))) {
        return;
    }
    for line in lines {
        for at in places(line) {
            if is_verb(&line.tokens, at) {
                line.tokens[at].class = Class::Verb;
            }
        }
    }
}

fn split<'a>(text: &'a str, offset: usize, names: Option<&[&str]>, lines: &mut Vec<Line<'a>>) -> Parsed<()> {
    let indent = text.len() - text.trim_start().len();
    let fresh = |follows_semicolon| Line { indent, follows_semicolon, tokens: Vec::new(), promise: None };
    let mut line = fresh(false);
    let mut input = LocatingSlice::new(text);
    loop {
        let after_in = line
            .tokens
            .last()
            .is_some_and(|token| token.text == "in" || (names.is_some() && ["于", "在"].contains(&token.text)));
        let Ok((class, text)) = token(&mut input, after_in, names) else { break };
        let end = offset + input.previous_token_end();
        let span = end - text.len()..end;
        match text {
            "//" => break,
            ";" => lines.push(std::mem::replace(&mut line, fresh(true))),
            ":" if is_promise(&line.tokens) => {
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

fn is_promise(before_colon: &[Token<'_>]) -> bool {
    match before_colon {
        [word] => word.text.eq_ignore_ascii_case("promise") || word.text == "保证",
        [first, second] => [first.text, second.text] == ["保", "证"],
        _ => false,
    }
}

fn token<'a>(
    input: &mut LocatingSlice<&'a str>,
    after_in: bool,
    names: Option<&[&str]>,
) -> winnow::Result<(Class, &'a str)> {
    space0.parse_next(input)?;
    let quoted = || ('"', take_till(0.., '"'), '"');
    let set_items = repeat::<_, _, (), _, _>(0.., alt((quoted().void(), none_of('}').void())));
    let word = (one_of(char::is_alphabetic), take_while(0.., char::is_alphanumeric)).take();
    let is_whole = |word: &str| names.is_none_or(|names| !word.contains(chinese::is_unspaced) || names.contains(&word));
    let spaced_start =
        (one_of(char::is_alphabetic), take_while(0.., |c: char| c.is_alphanumeric() && !chinese::is_unspaced(c)));
    alt((
        alt((word.verify(is_whole).void(), one_of(chinese::is_unspaced).void(), spaced_start.void()))
            .value(Class::Name),
        (digit1, opt(('.', digit1)), opt((one_of(['e', 'E']), opt('-'), digit1))).value(Class::Number),
        quoted().value(Class::Quoted),
        (one_of(|c| after_in && c == '{'), set_items, '}').value(Class::Set),
        alt(("<=", ">=", "!=", "..", "//")).value(Class::Symbol),
        // A LaTeX command that has no plain spelling, so that a message can name all of it.
        ('\\', alpha1).value(Class::Symbol),
        any.value(Class::Symbol),
    ))
    .with_taken()
    .parse_next(input)
}
