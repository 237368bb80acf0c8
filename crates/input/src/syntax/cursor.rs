//! A position among the tokens of one line.

use std::ops::Range;

use super::lexer::{Class, Token};
use super::tree::{Comparison, Letters};
use super::{Mistake, Parsed, RULE_EXAMPLE, SpecFault};

/// The bytes that the tokens cover. Translated tokens may be out of the text's order.
pub(super) fn extent(tokens: &[Token<'_>]) -> Option<Range<usize>> {
    let spans = || tokens.iter().map(|token| &token.span);
    Some(spans().map(|span| span.start).min()?..spans().map(|span| span.end).max()?)
}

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
        Self { text, tokens, at: 0, example: RULE_EXAMPLE }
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
        if found {
            self.at += words.len();
        }
        found
    }

    pub(super) fn eat_any(&mut self, words: &[&str]) -> bool {
        words.iter().any(|word| self.eat(word))
    }

    /// Takes one of the words, and returns what it stands for.
    pub(super) fn eat_one_of<T: Copy>(&mut self, meanings: &[(&str, T)]) -> Option<T> {
        meanings.iter().find(|(word, _)| self.eat(word)).map(|&(_, meaning)| meaning)
    }

    pub(super) fn eat_comparison(&mut self) -> Option<Comparison> {
        Comparison::ALL.into_iter().find(|comparison| self.eat(comparison.sign()))
    }

    pub(super) fn eat_class(&mut self, class: Class) -> Option<&'t Token<'a>> {
        let token = self.peek().filter(|token| token.class == class)?;
        self.at += 1;
        Some(token)
    }

    pub(super) fn expect(&mut self, word: &str) -> Parsed<()> {
        self.expect_any(&[word])
    }

    pub(super) fn expect_any(&mut self, words: &[&str]) -> Parsed<()> {
        if self.eat_any(words) { Ok(()) } else { Err(self.unexpected()) }
    }

    pub(super) fn expect_class(&mut self, class: Class) -> Parsed<&'t Token<'a>> {
        self.eat_class(class).ok_or_else(|| self.unexpected())
    }

    /// A full stop may end a line that was copied from a statement.
    pub(super) fn finish(&mut self) -> Parsed<()> {
        self.eat_any(&[".", ","]);
        if self.is_done() { Ok(()) } else { Err(self.unexpected()) }
    }

    pub(super) fn unexpected(&self) -> Mistake {
        let line = self.example.into();
        match self.peek() {
            Some(token) => SpecFault::UnexpectedText { found: token.text.into(), line }.at(token.span.clone()),
            None => SpecFault::UnfinishedLine { line }.at(self.whole().end..self.whole().end),
        }
    }

    /// The bytes from token `start` to the last one taken.
    pub(super) fn since(&self, start: usize) -> Range<usize> {
        extent(&self.tokens[start.min(self.at)..self.at]).unwrap_or_else(|| self.whole())
    }

    /// The bytes of the line, without a `where` before it.
    pub(super) fn whole(&self) -> Range<usize> {
        let heading = self.tokens.iter().take_while(|token| ["where", "Where", ":"].contains(&token.text)).count();
        extent(&self.tokens[heading..]).unwrap_or(0..0)
    }

    /// The line with the bytes `span` replaced, to offer as a fix.
    pub(super) fn rewritten(&self, span: &Range<usize>, with: &str) -> String {
        super::rewritten(self.text, &self.whole(), span, with)
    }

    /// Whether the next token touches the one before it.
    pub(super) fn touches(&self) -> bool {
        self.at > 0 && self.peek().is_some_and(|token| token.span.start == self.tokens[self.at - 1].span.end)
    }

    /// Whether braces with a comma of their own come next, as in `_{j, i}`.
    pub(super) fn sees_braced_pair(&self) -> bool {
        let mut depth = 0;
        for token in self.rest() {
            depth += i32::from(["{", "("].contains(&token.text)) - i32::from(["}", ")"].contains(&token.text));
            if depth == 0 || (depth == 1 && token.text == ",") {
                return depth == 1 && self.sees(&["{"]);
            }
        }
        false
    }

    /// Takes `x, y, z`, each perhaps with a subscript that changes nothing.
    pub(super) fn names(&mut self) -> Parsed<Vec<&'t Token<'a>>> {
        let mut names = Vec::new();
        loop {
            names.push(self.expect_class(Class::Name)?);
            self.eat_letters(&[]);
            if !self.eat_any(&[",", "and"]) {
                return Ok(names);
            }
        }
    }

    /// Takes `_i`, `[i][j]`, `_{i,j}` and the like, which stand for every item, unless one of the
    /// letters is among the `declared` names.
    pub(super) fn eat_letters(&mut self, declared: &[&str]) -> Option<Letters> {
        const SPELLINGS: [(&[&str], Letters); 10] = [
            (&["[", "i", "]", "[", "j", "]"], Letters::IAndJ),
            (&["_", "{", "i", ",", "j", "}"], Letters::IAndJ),
            (&["_", "{", "ij", "}"], Letters::Joined),
            (&["_", "{", "i", "}"], Letters::I),
            (&["_", "{", "j", "}"], Letters::J),
            (&["[", "i", "]"], Letters::I),
            (&["[", "j", "]"], Letters::J),
            (&["_", "ij"], Letters::Joined),
            (&["_", "i"], Letters::I),
            (&["_", "j"], Letters::J),
        ];
        let is_whole = |words: &[&str]| self.rest().get(words.len()).is_none_or(|next| next.text != "[");
        let fits =
            |words: &[&str]| self.sees(words) && is_whole(words) && !words.iter().any(|word| declared.contains(word));
        let (words, letters) = SPELLINGS.into_iter().find(|(words, _)| fits(words))?;
        self.at += words.len();
        Some(letters)
    }
}
