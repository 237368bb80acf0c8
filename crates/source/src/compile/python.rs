//! Python names most slips itself, so its word is taken for them.

use super::{Complaint, Explanation, characters};
use crate::Syntax;

const PAIRS: [[char; 2]; 3] = [['(', ')'], ['[', ']'], ['{', '}']];

pub(super) fn explain(syntax: &Syntax<'_>, complaint: &Complaint<'_>) -> Option<Explanation> {
    let line = complaint.line?;
    let quoted = complaint.first_quoted().and_then(|quoted| quoted.chars().next());
    if complaint.says_any(&["invalid character", "invalid non-printable character"]) {
        // Before 3.9 it does not say which.
        let Some((_, code)) = complaint.message.split_once("U+") else { return characters::foreign(syntax, complaint) };
        return characters::explain(line, char::from_u32(u32::from_str_radix(code.trim_end_matches(')'), 16).ok()?)?);
    }
    if complaint.says_any(&["invalid decimal literal"]) {
        return characters::foreign(syntax, complaint);
    }
    if complaint.says_any(&["was never closed", "SyntaxError: unmatched"]) {
        let bracket = quoted?;
        let partner = PAIRS.iter().find(|pair| pair.contains(&bracket))?.iter().find(|&&other| other != bracket)?;
        return Some(Explanation::UnpairedBracket { line, bracket, partner: *partner });
    }
    if complaint.says_any(&["Missing parentheses in call to 'print'"]) {
        return Some(Explanation::PrintNeedsBrackets { line });
    }
    if complaint.says_any(&["IndentationError", "TabError"]) {
        return Some(Explanation::WrongIndentation { line });
    }
    // It also expects one in the middle of `else x > 1:`.
    let has_colon = || syntax.text.lines().nth(line.saturating_sub(1)).is_some_and(|text| text.contains(':'));
    if complaint.says_any(&["expected ':'"]) && !has_colon() {
        return Some(Explanation::MissingColon { line });
    }
    characters::unclosed_quote(syntax, complaint)
}
