//! Braces and brackets that lack a partner.

use super::{Complaint, Explanation};
use crate::Syntax;
use crate::tokens::{Token, start_with};

/// What compilers say once they have lost track of the nesting.
const CONFUSIONS: [&str; 13] = [
    "expected",
    "not allowed here",
    "does not name a type",
    "unknown type name",
    "type specifier is required",
    "extraneous",
    "without a previous",
    "without 'if'",
    "not within",
    "reached end of file",
    "illegal start",
    "not a statement",
    "invalid method declaration",
];

pub(super) fn unpaired(syntax: &Syntax<'_>, complaint: &Complaint<'_>) -> Option<Explanation> {
    let line = complaint.line?;
    let tokens = syntax.tokens();
    // Two branches of an `#if` may each open the same block.
    let has_branches = tokens.windows(2).any(|two| start_with(two, &["#", "else"]) || start_with(two, &["#", "elif"]));
    let is_lost_name = complaint.says_any(&["not declared", "undeclared"]);
    if has_branches || !(is_lost_name || complaint.says_any(&CONFUSIONS)) {
        return None;
    }
    let (directives, code): (Vec<Token<'_>>, _) = tokens.iter().partition(|token| token.in_directive);
    let on_line = Vec::from_iter(code.iter().copied().filter(|token| token.line == line));
    for pair in [['(', ')'], ['[', ']']] {
        if let Some([bracket, partner]) = surplus(&code, pair)
            && surplus(&on_line, pair) == Some([bracket, partner])
            && surplus(&directives, pair).is_none()
        {
            return Some(Explanation::UnpairedBracket { line, bracket, partner });
        }
    }
    let [opening, closing] = count(&code, ['{', '}']);
    // A block that was closed too early takes its variables with it.
    let is_cause = if is_lost_name { opening < closing } else { opening != closing };
    if !is_cause || has_open_macro(&directives) {
        return None;
    }
    Some(Explanation::UnpairedBraces { opening, closing })
}

fn count(tokens: &[Token<'_>], pair: [char; 2]) -> [usize; 2] {
    pair.map(|bracket| tokens.iter().filter(|token| token.code().starts_with(bracket)).count())
}

/// The pair, with the one that there are more of first.
fn surplus(tokens: &[Token<'_>], [opening, closing]: [char; 2]) -> Option<[char; 2]> {
    let [opened, closed] = count(tokens, [opening, closing]);
    match opened.cmp(&closed) {
        std::cmp::Ordering::Greater => Some([opening, closing]),
        std::cmp::Ordering::Less => Some([closing, opening]),
        std::cmp::Ordering::Equal => None,
    }
}

/// Whether a macro stands for a brace, as `#define BEGIN {` does.
fn has_open_macro(directives: &[Token<'_>]) -> bool {
    directives.split(|token| token.code() == "define").any(|body| surplus(body, ['{', '}']).is_some())
}
