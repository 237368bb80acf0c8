//! Facts about Rust.

use std::collections::BTreeSet;

use crate::Syntax;
use crate::tokens::{Kind, start_with};

impl<'a> Syntax<'a> {
    /// The names that its paths start with, less its own modules. The crates that it uses are among them.
    pub fn path_roots(&self) -> BTreeSet<&'a str> {
        let tokens = self.tokens();
        let (mut roots, mut modules) = (BTreeSet::new(), BTreeSet::new());
        // For each open brace, whether it goes on with a path, as in `use std::{io, num::Wrapping}`.
        let mut braces = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            let follows = |codes: &[&str]| start_with(&tokens[at.saturating_sub(codes.len())..at], codes);
            let continues_path = follows(&[":", ":"]);
            if token.code() == "{" {
                braces.push(continues_path);
            } else if token.code() == "}" {
                braces.pop();
            } else if token.kind != Kind::Word || continues_path || braces.last() == Some(&true) {
                continue;
            } else if follows(&["mod"]) {
                modules.insert(token.text);
            } else if follows(&["use"]) || follows(&["extern", "crate"]) || start_with(&tokens[at + 1..], &[":", ":"]) {
                roots.insert(token.text);
            }
        }
        &roots - &modules
    }
}
