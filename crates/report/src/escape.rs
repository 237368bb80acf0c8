//! Keeping users' text from steering a terminal or hiding in a page.

use std::borrow::Cow;

/// `text` with every control character written as an escape, such as `\u{1b}`, and tabs as spaces.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '\t' => escaped.push_str("    "),
            _ if is_control(c) => escaped.extend(c.escape_default()),
            _ => escaped.push(c),
        }
    }
    Cow::Owned(escaped)
}

/// Also true of the characters that have no width, or that turn the direction of writing.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}
