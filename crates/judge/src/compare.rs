//! Comparing an output with the answer.

use upsolve_input::text::{Word, Words, excerpt};

use crate::Finding;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Comparison {
    Lines,
    Exact,
    Tokens(TokenRules),
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct TokenRules {
    pub(crate) ignore_case: bool,
    pub(crate) same_spacing: bool,
    pub(crate) absolute: Option<f64>,
    pub(crate) relative: Option<f64>,
}

impl Comparison {
    /// Forgives what either does, if both compare tokens.
    pub(crate) fn or(self, other: Self) -> Self {
        let (Self::Tokens(a), Self::Tokens(b)) = (self, other) else { return self };
        let larger = |a: Option<f64>, b: Option<f64>| a.into_iter().chain(b).reduce(f64::max);
        Self::Tokens(TokenRules {
            ignore_case: a.ignore_case || b.ignore_case,
            same_spacing: a.same_spacing && b.same_spacing,
            absolute: larger(a.absolute, b.absolute),
            relative: larger(a.relative, b.relative),
        })
    }

    /// The first difference that counts.
    pub(crate) fn difference(self, output: &str, answer: &str) -> Option<Finding> {
        if output == answer {
            return None;
        }
        if output.trim_ascii().is_empty() && !answer.trim_ascii().is_empty() {
            return Some(Finding::OutputEmpty);
        }
        match self {
            Self::Lines => by_lines(trimmed_lines(output), trimmed_lines(answer)),
            Self::Exact => by_lines(output.split_inclusive('\n'), answer.split_inclusive('\n')),
            Self::Tokens(rules) => rules.difference(output, answer),
        }
    }
}

fn trimmed_lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

fn by_lines<'a>(
    mut output: impl Iterator<Item = &'a str>,
    mut answer: impl Iterator<Item = &'a str>,
) -> Option<Finding> {
    let pairs = (1..).map(|line| (line, output.next(), answer.next()));
    let mut pairs = pairs.take_while(|(_, found, expected)| found.or(*expected).is_some());
    let (line, found, expected) = pairs.find(|(_, found, expected)| found != expected)?;
    let (mut found_words, mut expected_words) = (Words::new(found.unwrap_or("")), Words::new(expected.unwrap_or("")));
    let mut token = 0;
    loop {
        token += 1;
        let quote = |word: Word<'_>| excerpt(word.text());
        return Some(match (found_words.next(), expected_words.next()) {
            (Some(found), Some(expected)) if found.text() == expected.text() => continue,
            (Some(found), Some(expected)) => differing(line, token, found.text(), expected.text()),
            (Some(found), None) => Finding::TokenExtra { line, token, found: quote(found) },
            (None, Some(expected)) => Finding::TokenMissing { line, token, expected: quote(expected) },
            (None, None) => Finding::SpacingDiffers { line },
        });
    }
}

/// Of two long tokens, it quotes the part where they differ.
fn differing(line: usize, token: usize, found: &str, expected: &str) -> Finding {
    let shared = found.bytes().zip(expected.bytes()).take_while(|(a, b)| a == b).count();
    let from = if shared > 40 { found.floor_char_boundary(shared - 10) } else { 0 };
    let quote = |text: &str| format!("{}{}", if from > 0 { "…" } else { "" }, excerpt(&text[from..]));
    Finding::TokenDiffers { line, token, found: quote(found), expected: quote(expected) }
}

impl TokenRules {
    pub(crate) fn within(error: f64) -> Self {
        Self { absolute: Some(error), relative: Some(error), ..Self::default() }
    }

    fn difference(self, output: &str, answer: &str) -> Option<Finding> {
        let (mut found_words, mut expected_words) = (Words::new(output), Words::new(answer));
        let place = |text: &str, word: Word<'_>| {
            let before = &text[..word.span().start];
            (before.matches('\n').count() + 1, Words::new(before.rsplit('\n').next().unwrap_or("")).count() + 1)
        };
        loop {
            let gap = |words: &Words<'_>| words.rest().len() - words.rest().trim_ascii_start().len();
            if self.same_spacing
                && found_words.rest()[..gap(&found_words)] != expected_words.rest()[..gap(&expected_words)]
            {
                let line = output[..output.len() - found_words.rest().len()].matches('\n').count() + 1;
                return Some(Finding::SpacingDiffers { line });
            }
            return match (found_words.next(), expected_words.next()) {
                (Some(found), Some(expected)) if self.matches(found.text(), expected.text()) => continue,
                (Some(found), Some(expected)) => {
                    let (line, token) = place(output, found);
                    Some(differing(line, token, found.text(), expected.text()))
                }
                (Some(found), None) => {
                    let (line, token) = place(output, found);
                    Some(Finding::TokenExtra { line, token, found: excerpt(found.text()) })
                }
                (None, Some(expected)) => {
                    let (line, token) = place(answer, expected);
                    Some(Finding::TokenMissing { line, token, expected: excerpt(expected.text()) })
                }
                (None, None) => None,
            };
        }
    }

    fn matches(self, found: &str, expected: &str) -> bool {
        if found == expected || (self.ignore_case && found.eq_ignore_ascii_case(expected)) {
            return true;
        }
        let number = |token: &str| token.parse::<f64>().ok().filter(|number| number.is_finite());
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
        let difference = |output| Comparison::Lines.difference(output, "1 2\n3\n");
        for output in ["1 2\n3", "1 2  \r\n3 \n\n \n"] {
            assert_eq!(difference(output), None);
        }
        assert_eq!(difference("\n1 2\n3\n"), Some(Finding::TokenMissing { line: 1, token: 1, expected: "1".into() }));
        assert_eq!(difference("1  2\n3\n"), Some(Finding::SpacingDiffers { line: 1 }));
        assert_eq!(difference("1 2\n 3\n"), Some(Finding::SpacingDiffers { line: 2 }));
        assert_eq!(difference("1 2\n3\n4"), Some(Finding::TokenExtra { line: 3, token: 1, found: "4".into() }));
        assert_eq!(difference("1 5\n3\n"), Some(differing(1, 2, "5", "2")));
    }

    #[test]
    fn exact_forgives_nothing_and_tokens_all_spacing() {
        assert_eq!(Comparison::Exact.difference("1", "1\n"), Some(Finding::SpacingDiffers { line: 1 }));
        let tokens = Comparison::Tokens(TokenRules::default());
        assert_eq!(tokens.difference("\n1\n\n 2", "1 2\n"), None);
        assert_eq!(tokens.difference("1\n2.0", "1 2\n"), Some(differing(2, 1, "2.0", "2")));
    }

    #[test]
    fn tolerance_is_absolute_or_relative_and_includes_its_edge() {
        let passes = |found, expected| TokenRules::within(1e-6).matches(found, expected);
        for (found, expected) in [("0.100001", "0.1"), ("1.000001", "1"), ("1000001", "1e6"), ("-0.000001", "0")] {
            assert!(passes(found, expected), "{found}");
        }
        for (found, expected) in [("0.1000011", "0.1"), ("nan", "1"), ("inf", "1e308"), ("1e999", "1"), ("x", "0")] {
            assert!(!passes(found, expected), "{found}");
        }
    }
}
