//! Recognises the headings of a statement, marked as such or not.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::format::Piece;
use super::phrases::{self, Role, Side, simplified};
use super::prose::ends_sentence;
use crate::section::Topic;

/// No heading is longer, not even with a remark in brackets.
const MAX_BYTES: usize = 120;

static ROLES: LazyLock<HashMap<&str, Role>> = LazyLock::new(|| phrases::roles(|language| language.headings).collect());

#[derive(Debug, Clone, Copy)]
pub(super) struct Heading<'a> {
    pub(super) role: Role,
    /// What follows the heading on its line.
    pub(super) rest: &'a str,
}

impl<'a> Heading<'a> {
    fn new(role: Role, line: &'a str, label: &str, rest: &'a str) -> Self {
        // The numbers in "Subtask 2 (30 points)" are a part of the limits.
        let is_tier = matches!(role, Role::Section(Topic::Scoring | Topic::Constraints))
            && label.contains(|c: char| c.is_ascii_digit());
        Self { role, rest: if is_tier { line } else { rest } }
    }
}

pub(super) fn of_piece(piece: &Piece) -> Option<Heading<'_>> {
    match piece {
        Piece::Heading { text, .. } => {
            of_line(text).or_else(|| Some(Heading::new(role(text).or_else(|| guessed_role(text))?, text, text, "")))
        }
        Piece::Line(text) => of_line(&text.marked),
        _ => None,
    }
}

pub(super) fn of_line(line: &str) -> Option<Heading<'_>> {
    let line = line.trim();
    if is_stream_name(line) {
        return None;
    }
    if let Some(role) = role(line) {
        // Only the halves of a sample have headings in lower case.
        let is_word =
            line.starts_with(|c: char| c.is_ascii_lowercase()) && !matches!(role, Role::Bare(_) | Role::Sample(_));
        return if is_word { None } else { Some(Heading::new(role, line, line, "")) };
    }
    let is_bracketed = line.starts_with(['【', '[', '〖']);
    let label_ends: &[char] = if is_bracketed { &['】', ']', '〗'] } else { &[':', '：'] };
    let (label, rest) = line.split_once(label_ends)?;
    let rest = rest.trim_start_matches([':', '：', ' ']);
    // A wrapped sentence may happen to go on with "input: ".
    if label.starts_with(|c: char| c.is_ascii_lowercase()) {
        return None;
    }
    let may_guess =
        is_bracketed && !line.starts_with('[') || rest.is_empty() && !label.contains([',', '，']) && label.len() < 28;
    let role = match role(label) {
        Some(role) => role,
        None if may_guess => guessed_role(label)?,
        None => return None,
    };
    Some(Heading::new(role, line, label, rest))
}

/// The role of a text that is a listed heading and nothing more.
pub(super) fn role(text: &str) -> Option<Role> {
    if text.len() > MAX_BYTES
        || text.starts_with(['/', '"', '<'])
        || text.contains(['=', ';'])
        || text.ends_with(['.', '。', ',', '，'])
    {
        return None;
    }
    // "Input: 3" has more than a heading, but "输入 #3：" does not.
    let after_label = text.split_once([':', '：', '】']).map_or("", |(_, rest)| rest.trim());
    if after_label.contains(char::is_alphanumeric) && !after_label.starts_with('(') && !is_button(after_label) {
        return None;
    }
    let key = key(text);
    let without_button = phrases::all(|language| language.buttons).filter_map(|button| key.strip_suffix(button));
    without_button.chain([key.as_str()]).find_map(|key| ROLES.get(key).copied())
}

fn guessed_role(text: &str) -> Option<Role> {
    if text.len() > MAX_BYTES / 2
        || ends_sentence(text.trim_end_matches([':', '：']))
        || text.contains(['≤', '<', '\\'])
    {
        return None;
    }
    let key = key(text);
    phrases::roles(|language| language.heading_words)
        .find(|(word, _)| key.starts_with(word) || key.ends_with(word))
        .map(|(_, role)| role)
}

/// The letters of a heading, without its numbers and its remarks in brackets.
fn key(text: &str) -> String {
    let text = simplified(text);
    let text = text.split_once('(').map_or(text.as_str(), |(heading, _)| heading);
    text.chars().filter(|&c| c.is_alphabetic() && !"一二三四五六七八九十".contains(c)).collect()
}

pub(super) fn is_button(line: &str) -> bool {
    line.len() < MAX_BYTES && {
        let line = simplified(line);
        phrases::all(|language| language.buttons).any(|button| line.trim() == button)
    }
}

/// The half of a sample that a table's column or a fence's label, such as `input1|2,3`, names.
pub(super) fn side(label: &str) -> Option<Side> {
    let label = label.split('|').next()?.trim();
    if label.ends_with(".in") {
        return Some(Side::Input);
    }
    if label.ends_with(".out") || label.ends_with(".ans") {
        return Some(Side::Output);
    }
    match role(label)? {
        Role::Bare(side) | Role::Sample(side) => Some(side),
        _ => None,
    }
}

/// Whether `text` only says where the input or the output is.
pub(super) fn is_stream_name(text: &str) -> bool {
    let text = text.trim();
    ["standard input", "standard output", "stdin", "stdout", "标准输入", "标准输出"].contains(&text)
        || !text.contains(' ') && [".in", ".out", ".txt"].iter().any(|ending| text.ends_with(ending))
}
