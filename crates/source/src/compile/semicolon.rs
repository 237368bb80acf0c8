//! A statement that lacks its `;`.

use super::{Complaint, Explanation};
use crate::Syntax;
use crate::tokens::{Kind, Token};

/// A bracket after one of these ends a condition, and no statement.
const HEADS: [&str; 5] = ["if", "else", "for", "while", "switch"];
/// Words that can only start a statement, so that one in the middle of a line shows where the last ended.
const STARTS: [&str; 9] = ["if", "else", "for", "while", "return", "break", "continue", "using", "}"];

/// Compilers also expect a `;` in `cout << a b` and in `for (i = 0, i < n, i++)`, where one would not help.
pub(super) fn missing(syntax: &Syntax<'_>, complaint: &Complaint<'_>) -> Option<Explanation> {
    let line = complaint.line?;
    let expected = complaint.message.split(" before ").next()?;
    if !expected.contains("expected") || !(expected.contains("';'") || expected.ends_with("initializer")) {
        return None;
    }
    let code = Vec::from_iter(syntax.tokens().iter().copied().filter(|token| !token.in_directive));
    let named_next = complaint.quoted_after(" before ");
    let is_at_complaint = |last: &Token<'_>, next: &Token<'_>| match named_next {
        // GCC points at either side of the gap.
        Some(text) => (last.line == line || next.line == line) && text.starts_with(next.code()),
        None => last.line == line,
    };
    let at = statement_ends(&code)
        .into_iter()
        .find(|&at| starts_statement(&code[at], &code[at + 1..]) && is_at_complaint(&code[at], &code[at + 1]))?;
    Some(Explanation::MissingSemicolon { line: code[at].line })
}

/// Whether `rest` is a statement of its own, and not more of one that lacks a `,` or a `<<` after `last`.
fn starts_statement(last: &Token<'_>, rest: &[Token<'_>]) -> bool {
    match rest {
        [first, ..] if first.is_any(&STARTS) => true,
        [first, second, third, ..] if first.kind == Kind::Word && first.line > last.line => {
            let is_shifted = second.is_any(&["<", ">"]) && second.code() == third.code();
            let is_stream = ["in", "out", "err"].iter().any(|ending| first.text.ends_with(ending));
            !second.is_any(&[";", ",", ")"]) && (is_stream || !is_shifted)
        }
        _ => false,
    }
}

/// The indices of the tokens that a `;` could follow.
fn statement_ends(code: &[Token<'_>]) -> Vec<usize> {
    let before = |at: usize, distance: usize| at.checked_sub(distance).map_or("", |at| code[at].code());
    let (mut ends, mut open) = (Vec::new(), Vec::new());
    let mut last_do_end = None;
    for (at, token) in code.iter().enumerate() {
        let can_end = match token.code() {
            "(" | "[" | "{" => {
                open.push(at);
                false
            }
            ")" | "]" => open.pop().is_some_and(|opening| {
                let ends_do = before(opening, 1) == "while" && last_do_end.is_some_and(|end| end + 2 == opening);
                ends_do || !HEADS.contains(&before(opening, 1))
            }),
            "}" => open.pop().is_some_and(|opening| {
                if before(opening, 1) == "do" {
                    last_do_end = Some(at);
                }
                let is_type = |distance| ["struct", "class", "union", "enum"].contains(&before(opening, distance));
                ["=", "]"].contains(&before(opening, 1)) || is_type(1) || is_type(2)
            }),
            sign @ ("+" | "-") => before(at, 1) == sign,
            _ => token.kind != Kind::Symbol && !token.is_any(&["else", "do"]),
        };
        let is_in_brackets = open.last().is_some_and(|&opening| code[opening].code() != "{");
        if can_end && !is_in_brackets {
            ends.push(at);
        }
    }
    ends
}
