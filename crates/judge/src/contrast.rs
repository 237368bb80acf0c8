//! The parts of an output and of its answer around the place where they differ.

use bstr::ByteSlice;

use crate::Finding;

/// Lines shown on each side of the one that differs.
const CONTEXT_LINES: usize = 3;
/// Bytes shown of a line.
const WIDTH: usize = 60;

/// A wrong output beside the answer.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contrast {
    /// What the program printed.
    pub output: Excerpt,
    /// What it was held against.
    pub answer: Excerpt,
}

/// A few lines of a text. `…` marks where a line is cut, and where more lines follow.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Excerpt {
    /// The number of its first line, from 1.
    pub first_line: usize,
    /// Its lines, each with a `\n`.
    pub text: String,
}

impl Contrast {
    pub(crate) fn new(finding: &Finding, output: &[u8], answer: &[u8]) -> Self {
        let (in_output, in_answer) = match *finding {
            Finding::TokenDiffers { line, token, .. } | Finding::TokenExtra { line, token, .. } => {
                (offset(output, line, token), counterpart(output, line, token, answer))
            }
            Finding::TokenMissing { line, token, .. } => {
                (counterpart(answer, line, token, output), offset(answer, line, token))
            }
            Finding::SpacingDiffers { line } => (line_start(output, line), line_start(answer, line)),
            _ => (0, 0),
        };
        let same = output[in_output..].iter().zip(&answer[in_answer..]).take_while(|(a, b)| a == b).count();
        Self { output: Excerpt::around(output, in_output + same), answer: Excerpt::around(answer, in_answer + same) }
    }
}

/// The line that `finding` is about, if `output` has it blank and goes on after it.
pub(crate) fn blank_line(finding: &Finding, output: &[u8]) -> Option<usize> {
    let Finding::TokenMissing { line, token: 1, .. } = *finding else { return None };
    let (own, after) = output[line_start(output, line)..].split_once_str("\n")?;
    if own.trim_ascii().is_empty() && !after.trim_ascii().is_empty() { Some(line) } else { None }
}

fn line_start(text: &[u8], line: usize) -> usize {
    text.lines_with_terminator().take(line - 1).map(<[u8]>::len).sum()
}

pub(crate) fn token_starts(text: &[u8]) -> impl Iterator<Item = usize> {
    let is_space = |at: usize| text[at].is_ascii_whitespace();
    (0..text.len()).filter(move |&at| !is_space(at) && (at == 0 || is_space(at - 1)))
}

/// Where that token starts, or else where its line ends.
pub(crate) fn offset(text: &[u8], line: usize, token: usize) -> usize {
    let start = line_start(text, line);
    let line = text[start..].lines().next().unwrap_or_default();
    start + token_starts(line).nth(token - 1).unwrap_or(line.len())
}

/// The place in `other` with as many tokens before it as that token of `text` has.
fn counterpart(text: &[u8], line: usize, token: usize, other: &[u8]) -> usize {
    let before = token_starts(&text[..offset(text, line, token)]).count();
    let same_place = offset(other, line, token);
    if token_starts(&other[..same_place]).count() == before {
        return same_place;
    }
    token_starts(other).nth(before).unwrap_or(other.len())
}

impl Excerpt {
    fn around(text: &[u8], at: usize) -> Self {
        let lines_before = text[..at].find_iter("\n").count();
        let column = at - text[..at].rfind_byte(b'\n').map_or(0, |end| end + 1);
        let skipped = lines_before.saturating_sub(CONTEXT_LINES);
        let mut lines = text.lines().skip(skipped);
        let mut text = String::from_iter(lines.by_ref().take(2 * CONTEXT_LINES + 1).map(|line| clip(line, column)));
        if lines.next().is_some() {
            text += "…\n";
        }
        Self { first_line: skipped + 1, text }
    }
}

/// The part of `line` around `column`, in whole characters.
fn clip(line: &[u8], column: usize) -> String {
    let boundary = |at: usize| {
        let is_continuation = |byte: &&u8| (0x80..0xc0).contains(*byte);
        at + line[at..].iter().take(3).take_while(is_continuation).count()
    };
    let start =
        if line.len() <= WIDTH || column <= WIDTH / 2 { 0 } else { boundary(column.min(line.len()) - WIDTH / 2) };
    let end = boundary(line.len().min(start + WIDTH));
    let mark = |is_cut| if is_cut { "…" } else { "" };
    format!("{}{}{}\n", mark(start > 0), line[start..end].to_str_lossy(), mark(end < line.len()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compare::Comparison;

    fn contrast(comparison: Comparison, output: &str, answer: &str) -> [(usize, String); 2] {
        let finding = comparison.difference(output.as_bytes(), answer.as_bytes()).unwrap();
        let Contrast { output, answer } = Contrast::new(&finding, output.as_bytes(), answer.as_bytes());
        [output, answer].map(|excerpt| (excerpt.first_line, excerpt.text))
    }

    fn numbers(separator: &str) -> String {
        (1..=500).map(|number| format!("{number}{separator}")).collect()
    }

    #[test]
    fn a_late_line_is_shown_among_its_neighbours() {
        let around = |middle| (297, format!("297\n298\n299\n{middle}\n301\n302\n303\n…\n"));
        let answer = numbers("\n");
        assert_eq!(contrast(Comparison::LINES, &answer.replace("300", "x"), &answer), [around("x"), around("300")]);
    }

    #[test]
    fn a_long_line_is_cut_around_the_difference() {
        let shown = |middle| (1, format!("…{0}{middle}{1}…\n", "中".repeat(10), "中".repeat(10)));
        let line = |middle| format!("{0}{middle}{0}", "中".repeat(99));
        assert_eq!(contrast(Comparison::LINES, &line("a"), &line("b")), [shown("a"), shown("b")]);
    }

    #[test]
    fn each_layout_is_shown_at_its_own_place() {
        let tokens = Comparison::TOKENS;
        let [output, answer] = contrast(tokens, &numbers(" ").replace("300", "x"), &numbers("\n"));
        assert!(output.1.contains("299 x 301") && answer.0 == 297, "{output:?} {answer:?}");
    }

    #[test]
    fn a_blank_line_counts_only_with_more_after_it() {
        let blank = |output: &[u8]| blank_line(&Comparison::LINES.difference(output, b"1\n2\n").unwrap(), output);
        assert_eq!([&b"\n1\n2\n"[..], b"1\n \n2\n", b"1\n\n", b"1"].map(blank), [Some(1), Some(2), None, None]);
    }
}
