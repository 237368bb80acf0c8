//! Facts about C and C++. They are read from tokens, so they hold inside macros too.

use std::collections::HashSet;

use crate::tokens::{Kind, Token, start_with};
use crate::{Literal, Syntax};

impl<'a> Syntax<'a> {
    /// Whether nothing but comments comes before `#include <header>`.
    pub fn starts_with_include(&self, header: &str) -> bool {
        self.text.contains(header) && self.header_at(self.tokens()) == Some(header)
    }

    /// Whether it takes the address of an array's item, as in `sort(&a[0], &a[n])`, other than to scan into it.
    pub fn takes_address_of_item(&self) -> bool {
        let statements = self.tokens().split(|token| token.is_any(&[";", "{", "}"]));
        statements
            .filter(|statement| !statement.iter().any(|token| token.code().contains("scanf")))
            .any(|statement| (0..statement.len()).any(|at| starts_address_of_item(&statement[at..])))
    }

    /// Whether it declares a function `extern inline`.
    pub fn has_extern_inline(&self) -> bool {
        let pairs = [["extern", "inline"], ["inline", "extern"]];
        self.tokens().windows(2).any(|tokens| pairs.iter().any(|pair| start_with(tokens, pair)))
    }

    /// The words that a macro makes strings of: the `sum` of `IO(sum)`, after `#define IO(x) open(#x ".in")`.
    pub fn stringified_words(&self) -> Vec<Literal<'a>> {
        let tokens = self.tokens();
        let (mut macros, mut words) = (HashSet::new(), Vec::new());
        // The name and the first parameter of the macro that was defined last.
        let mut defined = None;
        for at in 0..tokens.len() {
            match &tokens[at..] {
                rest @ [_, _, name, _, parameter, ..] if start_with(rest, &["#", "define"]) => {
                    defined = Some((name.text, parameter.text));
                }
                rest @ [first, ..] if first.in_directive => {
                    if let Some((name, parameter)) = defined
                        && start_with(rest, &["#", parameter])
                    {
                        macros.insert(name);
                    }
                }
                [name, open, word, ..] if macros.contains(name.code()) && open.code() == "(" => {
                    words.push(Literal { text: word.text, line: word.line });
                }
                _ => {}
            }
        }
        words
    }

    /// The names of the headers that it includes, in quotes or in angle brackets.
    pub fn headers(&self) -> impl Iterator<Item = &'a str> {
        let tokens = self.tokens();
        (0..tokens.len()).filter_map(|at| match &tokens[at..] {
            rest @ [_, _, name, ..] if start_with(rest, &["#", "include"]) && name.kind == Kind::Quoted => {
                Some(name.text)
            }
            rest => self.header_at(rest),
        })
    }

    pub(crate) fn includes(&self, header: &str) -> bool {
        let tokens = self.tokens();
        (0..tokens.len()).any(|at| self.header_at(&tokens[at..]) == Some(header))
    }

    /// The header, if `tokens` start with `#include <header>`.
    fn header_at(&self, tokens: &[Token<'a>]) -> Option<&'a str> {
        if !start_with(tokens, &["#", "include", "<"]) {
            return None;
        }
        let close = tokens[3..].iter().find(|token| token.is_any(&[">", "#"]))?;
        Some(&self.text[tokens[2].start + 1..close.start])
    }
}

/// The first token is the one before the `&`, which tells an address from a bitwise and.
fn starts_address_of_item(tokens: &[Token<'_>]) -> bool {
    let [before, ampersand, operand @ ..] = tokens else { return false };
    if ampersand.code() != "&" || !before.is_any(&["-", "+", "(", ",", "=", "<", ">", "?", ":", "return"]) {
        return false;
    }
    let is_in_path = |token: &&Token<'_>| token.kind == Kind::Word || token.is_any(&[".", "-", ">"]);
    let mut after_path = operand.iter().skip_while(|token| token.code() == "(").skip_while(is_in_path);
    after_path.next().is_some_and(|token| token.code() == "[")
}
