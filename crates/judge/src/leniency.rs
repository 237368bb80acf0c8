//! Outputs that differ from the answer only in ways that many judges forgive.

use bstr::ByteSlice;

use crate::answer::Answer;
use crate::case::Case;
use crate::compare::{Comparison, LetterCase};
use crate::problem::Checking;
use crate::{Notice, sites};

/// The errors that statements usually allow.
const TOLERANCES: [f64; 2] = [1e-6, 1e-4];
/// Beyond this, two different whole numbers can parse to the same `f64`.
const LARGEST_EXACT: f64 = 9e15;

/// What a comparison would have to forgive to accept an output.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct Leniency {
    /// Other spaces and line breaks between the same tokens.
    pub spacing: bool,
    /// This absolute or relative error in numbers.
    pub tolerance: Option<f64>,
    /// The words in which capital letters must pass for small ones.
    letter_case: LetterCase,
}

impl Leniency {
    /// Whether capital letters must pass for small ones.
    pub fn ignores_case(self) -> bool {
        self.letter_case != LetterCase::Counts
    }

    /// For an output that has failed on `case`. A checker program has the last word.
    pub(crate) fn on(case: &Case, output: &[u8], answer: &Answer) -> Option<Self> {
        let Checking::Compare(comparison) = case.group.checking else { return None };
        Self::accepting(comparison, output, answer.bytes())
    }

    /// Whoever asks for `exact`, or states a tolerance, means it.
    fn accepting(comparison: Comparison, output: &[u8], answer: &[u8]) -> Option<Self> {
        if matches!(comparison, Comparison::Exact(_)) {
            return None;
        }
        let mut leniency = Self::default();
        let mut wanted = tokens(answer);
        // The output with the answer's tokens in place of its own, so that only its spacing is left to differ.
        let mut respelt = Vec::with_capacity(output.len());
        for piece in output.split_inclusive(u8::is_ascii_whitespace) {
            let found = piece.trim_ascii_end();
            if !found.is_empty() {
                let expected = wanted.next()?;
                if comparison.difference(found, expected).is_some() {
                    leniency = leniency.and(Self::of_token(comparison, found, expected)?);
                }
                respelt.extend(expected);
            }
            respelt.extend(&piece[found.len()..]);
        }
        if wanted.next().is_some() {
            return None;
        }
        leniency.spacing = comparison.difference(&respelt, answer).is_some();
        Some(leniency)
    }

    fn of_token(comparison: Comparison, found: &[u8], expected: &[u8]) -> Option<Self> {
        if found.eq_ignore_ascii_case(expected) {
            let is_yes_or_no = LetterCase::IgnoredInYesAndNo.is_ignored_in(expected);
            let letter_case = if is_yes_or_no { LetterCase::IgnoredInYesAndNo } else { LetterCase::Ignored };
            return Some(Self { letter_case, ..Self::default() });
        }
        if matches!(comparison, Comparison::Tokens(rules) if rules.absolute.or(rules.relative).is_some()) {
            return None;
        }
        let error = rounding_error(found.to_str().ok()?, expected.to_str().ok()?)?;
        let tolerance = TOLERANCES.into_iter().find(|&tolerance| error <= tolerance)?;
        Some(Self { tolerance: Some(tolerance), ..Self::default() })
    }

    /// The flags that forgive all this, and the known sites that usually do.
    pub(crate) fn notice(self) -> Notice {
        let mut flags = Vec::new();
        match self.tolerance {
            // That compares by tokens too.
            Some(tolerance) => flags.push(format!("--tolerance {tolerance:e}")),
            None if self.spacing => flags.push("--compare tokens".into()),
            None => {}
        }
        if self.ignores_case() {
            flags.push("--ignore-case".into());
        }
        let sites = sites::forgiving(self.spacing, self.letter_case);
        // Rounding is for each statement to allow.
        let sites = if sites.is_empty() || self.tolerance.is_some() { None } else { Some(sites) };
        Notice::AcceptedWith { flags: flags.join(" "), sites }
    }

    /// Forgives what either does.
    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            spacing: self.spacing || other.spacing,
            tolerance: self.tolerance.into_iter().chain(other.tolerance).reduce(f64::max),
            letter_case: self.letter_case.max(other.letter_case),
        }
    }
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// An answer written as a whole number claims to be exact, so a large one earns no larger error.
fn rounding_error(found: &str, expected: &str) -> Option<f64> {
    let is_whole = |token: &str| !token.contains(['.', 'e', 'E']);
    let value = expected.parse::<f64>().ok()?;
    let error = (found.parse::<f64>().ok()? - value).abs();
    if !is_whole(expected) {
        return Some(error / value.abs().max(1.0));
    }
    if is_whole(found) || value.abs() > LARGEST_EXACT { None } else { Some(error) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn needed(output: &str, answer: &str) -> Option<(bool, bool, Option<f64>)> {
        let leniency = Leniency::accepting(Comparison::LINES, output.as_bytes(), answer.as_bytes())?;
        Some((leniency.spacing, leniency.ignores_case(), leniency.tolerance))
    }

    #[test]
    fn spacing_case_and_rounding_are_told_apart() {
        assert_eq!(needed("1 2\n", "1\n2\n"), Some((true, false, None)));
        assert_eq!(needed("YES \r\n", "Yes\n"), Some((false, true, None)));
        assert_eq!(needed("0.3333333\n2.0", "0.333333333\n2\n"), Some((false, false, Some(1e-6))));
        assert_eq!(needed("\nyes  1.00001e6\n", "Yes 1000000.5\n"), Some((true, true, Some(1e-4))));
    }

    #[test]
    fn another_value_is_never_forgiven() {
        for (output, answer) in [
            ("1000000008", "1000000007"),
            ("1e+09", "1000000007"),
            ("1.0000000200000002e+16", "10000000200000001"),
            ("007", "7"),
            ("0.33", "0.34"),
            ("nan", "0.5"),
            ("inf", "1e999"),
            ("12", "1 2"),
            ("1 2", "1"),
            ("", "1"),
        ] {
            assert_eq!(needed(output, answer), None, "{output}");
        }
    }

    #[test]
    fn a_strictness_that_was_asked_for_stands() {
        assert_eq!(Leniency::accepting(Comparison::EXACT, b"1", b"1\n"), None);
        assert_eq!(Leniency::accepting(Comparison::within(1e-9), b"0.5000001", b"0.5"), None);
    }
}
