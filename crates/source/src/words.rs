//! The names and the strings of a source in any language.

use crate::Syntax;
use crate::tokens::Kind;

/// A string in a source.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Literal<'a> {
    /// What lies between its quotes, with escapes as they are written.
    pub text: &'a str,
    /// The line that it starts on, counted from 1.
    pub line: usize,
}

impl<'a> Syntax<'a> {
    /// Whether a name in the code has any of `parts` in it, as `freopen` has `open`. Macros' bodies and the names
    /// of headers count.
    pub fn has_name_with(&self, parts: &[&str]) -> bool {
        self.has_token_with(Kind::Word, parts)
    }

    /// Whether a string has any of `parts` in it.
    pub fn has_string_with(&self, parts: &[&str]) -> bool {
        self.has_token_with(Kind::Quoted, parts)
    }

    /// Its strings, in order. A Python f-string comes as the pieces around its fields.
    pub fn strings(&self) -> impl Iterator<Item = Literal<'a>> {
        let strings = self.tokens().iter().filter(|token| token.kind == Kind::Quoted);
        strings.map(|token| Literal { text: token.text, line: token.line })
    }

    fn has_token_with(&self, kind: Kind, parts: &[&str]) -> bool {
        let has_part = |text: &str| parts.iter().any(|part| text.contains(part));
        // Most sources need no parsing to answer no.
        has_part(self.text) && self.tokens().iter().any(|token| token.kind == kind && has_part(token.text))
    }

    pub(crate) fn has_word(&self, word: &str) -> bool {
        self.tokens().iter().any(|token| token.code() == word)
    }
}
