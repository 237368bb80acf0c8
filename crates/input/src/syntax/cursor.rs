//! A position among the tokens of one line.

use std::ops::Range;

use super::lexer::{Class, Token};
use super::{Parsed, Slip, SpecFault};

#[derive(Clone)]
pub(super) struct Cursor<'t, 'a> {
    text: &'a str,
    pub(super) tokens: &'t [Token<'a>],
    pub(super) at: usize,
    /// A well-formed line of the sort being read, to show with a complaint.
    pub(super) example: &'static str,
}

impl<'t, 'a> Cursor<'t, 'a> {
    pub(super) fn new(text: &'a str, tokens: &'t [Token<'a>]) -> Self {
        Self { text, tokens, at: 0, example: "1 <= N <= 10^5" }
    }

    pub(super) fn rest(&self) -> &'t [Token<'a>] {
        &self.tokens[self.at..]
    }

    pub(super) fn peek(&self) -> Option<&'t Token<'a>> {
        self.rest().first()
    }

    /// Whether the next tokens are these.
    pub(super) fn sees(&self, words: &[&str]) -> bool {
        self.rest().iter().map(|token| token.text).take(words.len()).eq(words.iter().copied())
    }

    pub(super) fn is_done(&self) -> bool {
        self.rest().is_empty()
    }

    pub(super) fn eat(&mut self, word: &str) -> bool {
        self.eat_all(&[word])
    }

    pub(super) fn eat_all(&mut self, words: &[&str]) -> bool {
        let found = self.sees(words);
        self.at += if found { words.len() } else { 0 };
        found
    }

    pub(super) fn eat_any(&mut self, words: &[&'static str]) -> Option<&'static str> {
        words.iter().copied().find(|word| self.eat(word))
    }

    pub(super) fn eat_class(&mut self, class: Class) -> Option<&'t Token<'a>> {
        self.peek().filter(|token| token.class == class).inspect(|_| self.at += 1)
    }

    pub(super) fn expect(&mut self, word: &str) -> Parsed<()> {
        if self.eat(word) { Ok(()) } else { Err(self.surprise()) }
    }

    pub(super) fn expect_class(&mut self, class: Class) -> Parsed<&'t Token<'a>> {
        self.eat_class(class).ok_or_else(|| self.surprise())
    }

    /// A full stop may end a line that was copied from a statement.
    pub(super) fn finish(&mut self) -> Parsed<()> {
        self.eat_any(&[".", ","]);
        if self.is_done() { Ok(()) } else { Err(self.surprise()) }
    }

    pub(super) fn surprise(&self) -> Slip {
        let line = self.example.into();
        match self.peek() {
            Some(token) => (SpecFault::UnexpectedText { found: token.text.into(), line }, token.span.clone()),
            None => (SpecFault::UnfinishedLine { line }, self.whole().end..self.whole().end),
        }
    }

    /// The bytes from token `start` to the last one taken.
    pub(super) fn since(&self, start: usize) -> Range<usize> {
        let taken = &self.tokens[start.min(self.at)..self.at];
        taken.first().zip(taken.last()).map_or_else(|| self.whole(), |(first, last)| first.span.start..last.span.end)
    }

    pub(super) fn whole(&self) -> Range<usize> {
        let tokens = self.tokens.iter().skip_while(|token| ["where", "Where", ":"].contains(&token.text));
        tokens
            .fold(None, |span: Option<Range<usize>>, token| {
                Some(span.map_or(token.span.start, |span| span.start)..token.span.end)
            })
            .unwrap_or(0..0)
    }

    /// The line with the bytes `span` replaced, to offer as a fix.
    pub(super) fn rewritten(&self, span: &Range<usize>, with: &str) -> String {
        format!(
            "{}{with}{}",
            &self.text[self.whole().start.min(span.start)..span.start],
            &self.text[span.end..self.whole().end]
        )
    }

    /// Whether the next token touches the one before it.
    pub(super) fn touches(&self) -> bool {
        self.at > 0 && self.peek().is_some_and(|token| token.span.start == self.tokens[self.at - 1].span.end)
    }

    /// Takes `x, y, z`, each perhaps with a subscript that changes nothing.
    pub(super) fn names(&mut self) -> Parsed<Vec<&'t Token<'a>>> {
        let mut names = Vec::new();
        loop {
            names.push(self.expect_class(Class::Name)?);
            self.eat_general_subscript(|_| false);
            if !self.eat(",") {
                return Ok(names);
            }
        }
    }

    /// Takes `_i`, `[i][j]`, `_{i,j}` and the like, which stand for every item.
    pub(super) fn eat_general_subscript(&mut self, is_declared: impl Fn(&str) -> bool) -> bool {
        let forms: [&[&str]; 10] = [
            &["[", "i", "]", "[", "j", "]"],
            &["_", "{", "i", ",", "j", "}"],
            &["_", "{", "ij", "}"],
            &["_", "{", "i", "}"],
            &["_", "{", "j", "}"],
            &["[", "i", "]"],
            &["[", "j", "]"],
            &["_", "ij"],
            &["_", "i"],
            &["_", "j"],
        ];
        let is_whole = |form: &[&str]| self.rest().get(form.len()).is_none_or(|next| next.text != "[");
        let form = forms
            .into_iter()
            .find(|form| self.sees(form) && is_whole(form) && !form.iter().any(|word| is_declared(word)));
        form.is_some_and(|form| self.eat_all(form))
    }
}
