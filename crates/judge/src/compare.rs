//! Comparing an output with the answer, as bytes.

use std::fmt::Write;

use bstr::ByteSlice;
use upsolve_input::text::excerpt;

use crate::Finding;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Comparison {
    Lines(LetterCase),
    Exact(LetterCase),
    Tokens(TokenRules),
}

/// Whether `YES` passes for `Yes`. Only ASCII letters have a case here. The strictest comes first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LetterCase {
    #[default]
    Counts,
    IgnoredInYesAndNo,
    Ignored,
}

impl LetterCase {
    pub(crate) fn is_ignored_in(self, word: &[u8]) -> bool {
        match self {
            Self::Counts => false,
            Self::IgnoredInYesAndNo => word.eq_ignore_ascii_case(b"yes") || word.eq_ignore_ascii_case(b"no"),
            Self::Ignored => true,
        }
    }

    fn matches(self, found: &[u8], expected: &[u8]) -> bool {
        found == expected || (self.is_ignored_in(expected) && found.eq_ignore_ascii_case(expected))
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct TokenRules {
    pub(crate) case: LetterCase,
    pub(crate) same_spacing: bool,
    pub(crate) absolute: Option<f64>,
    pub(crate) relative: Option<f64>,
}

impl Comparison {
    pub(crate) const LINES: Self = Self::Lines(LetterCase::Counts);
    pub(crate) const EXACT: Self = Self::Exact(LetterCase::Counts);
    pub(crate) const TOKENS: Self = Self::Tokens(TokenRules::PLAIN);

    /// By tokens, of which numbers may be off by `error`, absolute or relative.
    pub(crate) const fn within(error: f64) -> Self {
        Self::Tokens(TokenRules { absolute: Some(error), relative: Some(error), ..TokenRules::PLAIN })
    }

    pub(crate) const fn with_case(self, case: LetterCase) -> Self {
        match self {
            Self::Lines(_) => Self::Lines(case),
            Self::Exact(_) => Self::Exact(case),
            Self::Tokens(rules) => Self::Tokens(TokenRules { case, ..rules }),
        }
    }

    pub(crate) fn case(self) -> LetterCase {
        match self {
            Self::Lines(case) | Self::Exact(case) | Self::Tokens(TokenRules { case, .. }) => case,
        }
    }

    /// Forgives what either does, if both compare tokens.
    pub(crate) fn or(self, other: Self) -> Self {
        let (Self::Tokens(a), Self::Tokens(b)) = (self, other) else { return self };
        let larger = |a: Option<f64>, b: Option<f64>| a.into_iter().chain(b).reduce(f64::max);
        Self::Tokens(TokenRules {
            case: a.case.max(b.case),
            same_spacing: a.same_spacing && b.same_spacing,
            absolute: larger(a.absolute, b.absolute),
            relative: larger(a.relative, b.relative),
        })
    }

    /// The first difference that counts.
    pub(crate) fn difference(self, output: &[u8], answer: &[u8]) -> Option<Finding> {
        if output == answer {
            return None;
        }
        if output.trim_ascii().is_empty() && !answer.trim_ascii().is_empty() {
            return Some(Finding::OutputEmpty);
        }
        match self {
            Self::Lines(case) => by_lines(trimmed_lines(output), trimmed_lines(answer), case),
            Self::Exact(case) => by_lines(output.lines_with_terminator(), answer.lines_with_terminator(), case),
            Self::Tokens(rules) => rules.difference(output, answer),
        }
    }
}

fn trimmed_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.trim_ascii_end().lines().map(<[u8]>::trim_ascii_end)
}

fn by_lines<'a>(
    mut output: impl Iterator<Item = &'a [u8]>,
    mut answer: impl Iterator<Item = &'a [u8]>,
    case: LetterCase,
) -> Option<Finding> {
    let mut line = 0;
    loop {
        line += 1;
        match (output.next(), answer.next()) {
            (None, None) => return None,
            (Some(found), Some(expected)) if case.matches(found, expected) => {}
            (found, expected) => {
                return Some(in_line(line, found.unwrap_or_default(), expected.unwrap_or_default(), case));
            }
        }
    }
}

/// How two lines that are not the same differ.
fn in_line(line: usize, found: &[u8], expected: &[u8], case: LetterCase) -> Finding {
    let (mut found, mut expected) = (Scanner::new(found), Scanner::new(expected));
    let mut token = 0;
    loop {
        token += 1;
        match (found.next(), expected.next()) {
            (Some(found), Some(expected)) if case.matches(found, expected) => {}
            (Some(found), Some(expected)) => return differing(line, token, found, expected),
            (Some(found), None) => return Finding::TokenExtra { line, token, found: quote(found) },
            (None, Some(expected)) => return Finding::TokenMissing { line, token, expected: quote(expected) },
            (None, None) => return Finding::SpacingDiffers { line },
        }
    }
}

/// Of two long tokens, it quotes the part where they differ.
fn differing(line: usize, token: usize, found: &[u8], expected: &[u8]) -> Finding {
    let shared = found.iter().zip(expected).take_while(|(a, b)| a == b).count();
    if shared <= 40 {
        return Finding::TokenDiffers { line, token, found: quote(found), expected: quote(expected) };
    }
    let starts = found[..shared].char_indices().rev().map(|(start, ..)| start);
    let from = starts.take(10).last().unwrap_or(0);
    let [found, expected] = [found, expected].map(|text| format!("…{}", quote(&text[from..])));
    Finding::TokenDiffers { line, token, found, expected }
}

/// The start of a token, with each byte that is not UTF-8 written as in C.
fn quote(token: &[u8]) -> String {
    const MORE_THAN_AN_EXCERPT: usize = 256;
    let mut text = String::new();
    for chunk in token[..token.len().min(MORE_THAN_AN_EXCERPT)].utf8_chunks() {
        text += chunk.valid();
        for byte in chunk.invalid() {
            let _ = write!(text, "\\x{byte:02x}");
        }
    }
    excerpt(&text)
}

/// Goes through a text token by token.
struct Scanner<'a> {
    text: &'a [u8],
    at: usize,
}

/// What C's `isspace` takes for a space.
fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

impl<'a> Scanner<'a> {
    fn new(text: &'a [u8]) -> Self {
        Self { text, at: 0 }
    }

    /// The spacing before the next token.
    fn gap(&self) -> &'a [u8] {
        let rest = &self.text[self.at..];
        &rest[..rest.iter().take_while(|byte| is_space(byte)).count()]
    }

    /// The line that it has reached, and how many of that line's tokens it has taken.
    fn place(&self) -> (usize, usize) {
        let taken = &self.text[..self.at];
        let last_line = taken.rsplit_str("\n").next().unwrap_or_default();
        (taken.find_iter("\n").count() + 1, Self::new(last_line).count())
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let start = self.at + self.gap().len();
        let token = self.text[start..].split(is_space).next().filter(|token| !token.is_empty())?;
        self.at = start + token.len();
        Some(token)
    }
}

impl TokenRules {
    /// They forgive spacing, and nothing else.
    pub(crate) const PLAIN: Self =
        Self { case: LetterCase::Counts, same_spacing: false, absolute: None, relative: None };

    fn difference(self, output: &[u8], answer: &[u8]) -> Option<Finding> {
        let (mut output, mut answer) = (Scanner::new(output), Scanner::new(answer));
        loop {
            if self.same_spacing && output.gap() != answer.gap() {
                return Some(Finding::SpacingDiffers { line: output.place().0 });
            }
            match (output.next(), answer.next()) {
                (Some(found), Some(expected)) if self.matches(found, expected) => {}
                (Some(found), Some(expected)) => {
                    let (line, token) = output.place();
                    return Some(differing(line, token, found, expected));
                }
                (Some(found), None) => {
                    let (line, token) = output.place();
                    return Some(Finding::TokenExtra { line, token, found: quote(found) });
                }
                (None, Some(expected)) => {
                    let (line, token) = answer.place();
                    return Some(Finding::TokenMissing { line, token, expected: quote(expected) });
                }
                (None, None) => return None,
            }
        }
    }

    fn matches(self, found: &[u8], expected: &[u8]) -> bool {
        if self.case.matches(found, expected) {
            return true;
        }
        let number = |token: &[u8]| token.to_str().ok()?.parse::<f64>().ok().filter(|number| number.is_finite());
        let (Some(found), Some(expected)) = (number(found), number(expected)) else { return false };
        // Reading decimals rounds them, and that must not fail an error exactly at the tolerance.
        let rounding = 2.0 * f64::EPSILON * found.abs().max(expected.abs());
        let allowed = [self.absolute, self.relative.map(|relative| relative * expected.abs())];
        allowed.into_iter().flatten().any(|allowed| (found - expected).abs() <= allowed + rounding.min(allowed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_forgives_only_the_ends() {
        let difference = |output: &str| Comparison::LINES.difference(output.as_bytes(), b"1 2\n3\n");
        for output in ["1 2\n3", "1 2  \r\n3 \n\n \n"] {
            assert_eq!(difference(output), None);
        }
        assert_eq!(difference("\n1 2\n3\n"), Some(Finding::TokenMissing { line: 1, token: 1, expected: "1".into() }));
        assert_eq!(difference("1  2\n3\n"), Some(Finding::SpacingDiffers { line: 1 }));
        assert_eq!(difference("1 2\n 3\n"), Some(Finding::SpacingDiffers { line: 2 }));
        assert_eq!(difference("1 2\n3\n4"), Some(Finding::TokenExtra { line: 3, token: 1, found: "4".into() }));
        assert_eq!(difference("1 5\n3\n"), Some(differing(1, 2, b"5", b"2")));
    }

    #[test]
    fn exact_forgives_nothing_and_tokens_all_spacing() {
        assert_eq!(Comparison::EXACT.difference(b"1", b"1\n"), Some(Finding::SpacingDiffers { line: 1 }));
        let tokens = Comparison::TOKENS;
        assert_eq!(tokens.difference(b"\n1\n\n 2", b"1 2\n"), None);
        assert_eq!(tokens.difference(b"1\n2.0", b"1 2\n"), Some(differing(2, 1, b"2.0", b"2")));
    }

    #[test]
    fn ignoring_case_forgives_nothing_else() {
        for comparison in [Comparison::LINES, Comparison::EXACT, Comparison::TOKENS] {
            assert_eq!(comparison.difference(b"Yes a\n", b"YES A\n"), Some(differing(1, 1, b"Yes", b"YES")));
            let in_any_case = comparison.with_case(LetterCase::Ignored);
            assert_eq!(in_any_case.difference(b"Yes a\n", b"YES A\n"), None);
            assert_eq!(in_any_case.difference(b"Yes b\n", b"YES A\n"), Some(differing(1, 2, b"b", b"A")));
        }
        let lines = Comparison::Lines(LetterCase::Ignored);
        assert_eq!(lines.difference(b"Yes  a", b"YES A"), Some(Finding::SpacingDiffers { line: 1 }));
    }

    #[test]
    fn bytes_that_are_not_text_differ_and_are_spelt_out() {
        let finding = Finding::TokenDiffers { line: 1, token: 1, found: "a\\xff".into(), expected: "a\\xfe".into() };
        assert_eq!(Comparison::LINES.difference(b"a\xff", b"a\xfe"), Some(finding));
    }

    #[test]
    fn tolerance_is_absolute_or_relative_and_includes_its_edge() {
        let passes = |found: &str, expected: &str| {
            Comparison::within(1e-6).difference(found.as_bytes(), expected.as_bytes()).is_none()
        };
        for (found, expected) in [("0.100001", "0.1"), ("1.000001", "1"), ("1000001", "1e6"), ("-0.000001", "0")] {
            assert!(passes(found, expected), "{found}");
        }
        for (found, expected) in [("0.1000011", "0.1"), ("nan", "1"), ("inf", "1e308"), ("1e999", "1"), ("x", "0")] {
            assert!(!passes(found, expected), "{found}");
        }
    }
}
