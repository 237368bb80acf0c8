//! Text as people save and paste it.
//!
//! [`decode()`] turns bytes into text with `\n` line ends, [`forgive`] undoes what browsers and
//! input methods do to it, and [`Words`] walks it a word at a time.

mod decode;
mod heading;
mod place;
mod words;

use std::borrow::Cow;

pub use decode::{DecodeError, decode};
pub use heading::without_headings;
pub use place::{Located, Place};
pub use words::{ReadError, ReadFault, Word, Words};

/// The most bytes that upsolve reads as one input or output.
pub const MAX_BYTES: usize = 256 << 20;

/// Turns full-width characters and unusual spaces into ASCII, and drops invisible characters.
///
/// Lines keep their numbers. Linear time; ASCII text is not copied.
///
/// ```
/// assert_eq!(upsolve_input::text::forgive("１\u{3000}ＡＢ\u{200b}"), "1 AB");
/// ```
pub fn forgive(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    Cow::Owned(text.chars().filter_map(plain).collect())
}

/// The ASCII character that `c` stands for, `c` itself, or nothing if it is invisible.
pub(crate) fn plain(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        _ if c.is_ascii() => Some(c),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => None,
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET),
        '−' => Some('-'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// The start of `text`, short enough to quote in a message. Constant time.
///
/// ```
/// use upsolve_input::text::excerpt;
/// assert_eq!(excerpt("COW"), "COW");
/// assert!(excerpt(&"9".repeat(1000)).ends_with("99…"));
/// ```
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(48) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The candidate that `word` is most likely a typo for, if any is close. Letter case is ignored.
///
/// ```
/// use upsolve_input::text::nearest;
/// assert_eq!(nearest("hurdle", ["shell", "herdle"]), Some("herdle"));
/// assert_eq!(nearest("graph", ["shell", "herdle"]), None);
/// ```
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = excerpt(word).to_lowercase();
    candidates
        .into_iter()
        .map(|candidate| (strsim::jaro_winkler(&word, &candidate.to_lowercase()), candidate))
        .filter(|(likeness, _)| *likeness > 0.75)
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, candidate)| candidate)
}
