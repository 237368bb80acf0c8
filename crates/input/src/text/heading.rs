//! Headings that get copied along with a sample. They are recognised from a fixed list, never
//! guessed, so that data such as `COW` is safe.

use std::ops::Range;

/// Longer titles come first, so that a prefix does not hide them.
const TITLES: &[&str] = &[
    "sample input",
    "sample output",
    "example input",
    "example output",
    "input",
    "output",
    "输入输出样例",
    "输入样例",
    "输出样例",
    "样例输入",
    "样例输出",
    "输入数据",
    "输出数据",
    "输入",
    "输出",
    "样例",
    "入力例",
    "出力例",
];

/// The labels of copy buttons, which browsers copy along with the heading.
const BUTTONS: &[&str] = &["copy", "复制"];

/// The bytes of `text` that remain without a heading before the sample and a fence around it.
///
/// Expects [forgiven](super::forgive) text. Takes time linear in the lines that it looks at.
///
/// ```
/// use upsolve_input::text::without_headings;
/// let text = "输入 #1\n~~~\n1 2\n~~~\n";
/// assert_eq!(&text[without_headings(text)], "1 2\n");
/// assert_eq!(without_headings("COW\nSAY\n"), 0..8);
/// ```
pub fn without_headings(text: &str) -> Range<usize> {
    let mut start = 0;
    let mut fenced = false;
    loop {
        let rest = text[start..].trim_ascii_start();
        let line = rest.split_inclusive('\n').next().unwrap_or("");
        let skipped = if is_fence(line) {
            fenced = true;
            line.len()
        } else if start > 0 && BUTTONS.iter().any(|button| line.trim().eq_ignore_ascii_case(button)) {
            line.len()
        } else if let Some(length) = heading_length(line) {
            length
        } else {
            break;
        };
        start = text.len() - rest.len() + skipped;
    }
    if start > 0 {
        start = text.len() - text[start..].trim_start_matches('\n').len();
    }
    let body = text[start..].trim_ascii_end();
    let last_line = if fenced { body.rsplit('\n').next().unwrap_or("") } else { "" };
    if is_fence(last_line) { start..start + body.len() - last_line.len() } else { start..text.len() }
}

fn is_fence(line: &str) -> bool {
    let line = line.trim_ascii();
    let language = line.strip_prefix("```").or_else(|| line.strip_prefix("~~~"));
    language.is_some_and(|rest| rest.trim_start_matches(['`', '~', ' ']).chars().all(char::is_alphabetic))
}

/// How many bytes of `line` are a heading: all of them, or those up to a colon before the data.
pub(super) fn heading_length(line: &str) -> Option<usize> {
    let is_decoration = |c: char| " \t\n#*【】[]".contains(c);
    let mut rest = strip_any(line.trim_start_matches(is_decoration), TITLES)?;
    rest = rest.trim_start_matches(is_decoration).trim_start_matches(|c: char| c.is_ascii_digit());
    rest = rest.trim_start_matches(is_decoration);
    rest = strip_any(rest, &["输入", "输出"]).map_or(rest, |rest| rest.trim_start_matches(is_decoration));
    if let Some(file) = rest.strip_prefix("(file ") {
        rest = file.split_once(')')?.1;
    }
    let after_colon = rest.strip_prefix(':');
    rest = after_colon.unwrap_or(rest).trim_start_matches(is_decoration);
    if strip_any(rest, BUTTONS).unwrap_or(rest).trim_ascii().is_empty() {
        return Some(line.len());
    }
    after_colon.map(|data| line.len() - data.trim_ascii_start().len())
}

fn strip_any<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| {
        let (head, rest) = text.split_at_checked(prefix.len())?;
        if head.eq_ignore_ascii_case(prefix) { Some(rest) } else { None }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_of_the_sites_are_dropped() {
        for heading in [
            "SAMPLE INPUT:\n",
            "SAMPLE INPUT (file shell.in):\n\n",
            "Sample Input 1\nCopy\n",
            "Sample Input 1Copy\n",
            "\n输入 #1复制\n",
            "输入样例#1:\n",
            "### 样例输入 #1\n\n",
            "【输入样例】\n",
            "【样例 1 输入】\n",
            "输入数据 1\n",
            "**Input**\n",
            "SAMPLE INPUT: ",
        ] {
            let text = format!("{heading}3 1\n");
            assert_eq!(&text[without_headings(&text)], "3 1\n", "{heading:?}");
        }
    }

    #[test]
    fn data_is_never_a_heading() {
        for text in ["COW\n", "INP\nUT\n", "input 3 1\n", "inputs\n", "copy\n", "\n1\n", "###\n"] {
            assert_eq!(without_headings(text), 0..text.len(), "{text:?}");
        }
    }
}
