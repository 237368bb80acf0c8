//! Arguments and variables, in the one string each that a new process gets.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::iter::repeat_n;
use std::os::windows::ffi::OsStrExt;

const QUOTE: u16 = b'"' as u16;
const BACKSLASH: u16 = b'\\' as u16;

/// The line that the C runtime splits back into `words`.
pub(super) fn joined(words: &[OsString]) -> Vec<u16> {
    let mut line = Vec::from_iter(words.iter().map(|word| quoted(word))).join(&u16::from(b' '));
    line.push(0);
    line
}

fn quoted(word: &OsStr) -> Vec<u16> {
    // MinGW's programs take `*` and `?` for wildcards unless they are quoted.
    if !word.is_empty() && !word.as_encoded_bytes().iter().any(|byte| b" \t\n\"'*?".contains(byte)) {
        return word.encode_wide().collect();
    }
    let mut quoted = vec![QUOTE];
    let mut backslashes = 0;
    for unit in word.encode_wide() {
        // Backslashes are special only before a quotation mark.
        if unit == QUOTE {
            quoted.extend(repeat_n(BACKSLASH, backslashes + 1));
        }
        backslashes = if unit == BACKSLASH { backslashes + 1 } else { 0 };
        quoted.push(unit);
    }
    quoted.extend(repeat_n(BACKSLASH, backslashes).chain([QUOTE]));
    quoted
}

/// Names have no case, and must be in order. Of two that are the same, the later wins.
pub(super) fn environment(variables: &[(OsString, OsString)]) -> Vec<u16> {
    let sorted = BTreeMap::from_iter(variables.iter().map(|variable| (variable.0.to_ascii_uppercase(), variable)));
    let mut block = Vec::new();
    for (name, value) in sorted.into_values() {
        block.extend(name.encode_wide().chain([u16::from(b'=')]).chain(value.encode_wide()).chain([0]));
    }
    // An empty block needs two zeros too.
    block.extend([0, 0]);
    block
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_quoted_as_the_c_runtime_reads_them() {
        let words = ["a.exe", "", r"C:\我的 题\", r#"say "hi\""#, r"a\b", "*"].map(OsString::from);
        let line = String::from_utf16(&joined(&words)).unwrap();
        assert_eq!(line, r#"a.exe "" "C:\我的 题\\" "say \"hi\\\"" a\b "*""#.to_owned() + "\0");
    }

    #[test]
    fn variables_are_in_order_and_the_later_wins() {
        let variables = [("Path", "old"), ("a", "1"), ("PATH", "new")].map(|(name, value)| (name.into(), value.into()));
        assert_eq!(String::from_utf16(&environment(&variables)).unwrap(), "a=1\0PATH=new\0\0\0");
    }
}
