//! The line breaks that a copy has after a formula, or within a power.

use crate::read::prose::{ends_sentence, word_count};

pub(super) fn mended(text: &str) -> String {
    let mut mended = String::new();
    let mut has_words = false;
    let mut lines = text.split_inclusive('\n').peekable();
    while let Some(line) = lines.next() {
        has_words |= word_count(line) > 0;
        let content = line.strip_suffix('\n').unwrap_or(line);
        if ends_in_base(content)
            && let Some(exponent) = lines.next_if(|next| is_exponent(next.trim_end()))
        {
            mended.push_str(&format!("{}^{{{}}}", content.trim_end(), exponent.trim_end()));
            if !lines.peek().is_some_and(|next| continues(next) || next.starts_with(['，', '。', '）'])) {
                mended.push('\n');
                has_words = false;
            }
            continue;
        }
        let is_continued = lines.peek().is_some_and(|next| continues(next) && (has_words || word_count(next) > 0));
        if is_continued && !content.trim().is_empty() && !ends_sentence(content) {
            mended.push_str(content);
        } else {
            mended.push_str(line);
            has_words = false;
        }
    }
    mended
}

/// Whether `line` starts as no line does, unless it is the rest of the one before.
pub(super) fn continues(line: &str) -> bool {
    let mut chars = line.chars();
    match (chars.next(), chars.next().unwrap_or('\n')) {
        (Some(' ' | '\u{a0}'), second) => {
            !second.is_ascii_whitespace() && !"-*•".contains(second) || line.starts_with(" \u{a0}")
        }
        (Some('.' | ',' | ';' | ':' | '?' | '!'), second) => second.is_whitespace() || ")\"".contains(second),
        (Some(')' | ']' | '"' | '”'), second) => second.is_whitespace() || ".,;:".contains(second),
        (Some('-' | '\'' | '’'), second) => second.is_ascii_lowercase(),
        _ => ["th ", "st ", "nd ", "rd ", "s "].iter().any(|ending| line.starts_with(ending)),
    }
}

/// Whether `line` ends in a 10 that a limit goes up to.
fn ends_in_base(line: &str) -> bool {
    let before = line.trim_end().strip_suffix("10");
    before.is_some_and(|before| before.trim_end().ends_with(['≤', '≦', '⩽', '<', '×', '⋅', '·', '−']))
}

fn is_exponent(line: &str) -> bool {
    let digits = line.trim_start_matches(['-', '−']);
    (1..=2).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
}
