//! Whether the output is right but for how it is written.

use std::collections::BTreeSet;

use upsolve_input::Size;
use upsolve_input::text::excerpt;

use super::{Cause, Evidence};
use crate::Error;
use crate::why::Failure;
use crate::why::probe::{Mode, Prober};

/// Other inputs on which the same repair must work. On one tiny input it could be chance.
const WITNESSES: u64 = 12;
/// `cout` rounds a `double` to this many digits as it prints it.
const STREAM_DIGITS: i32 = 6;
/// A `double` holds every whole number of this many digits.
const EXACT_DIGITS: i32 = 15;

/// A rewritten output, and what it shows if it passes.
type Repair = fn(&str, &str) -> Option<(String, Evidence)>;

const REPAIRS: [Repair; 4] = [spacing, letter_case, number_format, extra_text];

pub(super) fn run(prober: Prober<'_>, failure: &Failure) -> Result<Option<Cause>, Error> {
    let prober = prober.in_mode(Mode::Exploring);
    for repair in REPAIRS {
        let Some(evidence) = mends(prober, repair, failure)? else { continue };
        let is_plain = matches!(evidence, Evidence::OnlyCaseWrong)
            || matches!(&evidence, Evidence::OnlyExtraText { extra } if extra.contains([':', '=']));
        if is_plain || holds_elsewhere(prober, &evidence)? {
            return Ok(Some(Cause::new("output-format", evidence)));
        }
    }
    Ok(None)
}

fn mends(prober: Prober<'_>, repair: Repair, failure: &Failure) -> Result<Option<Evidence>, Error> {
    let Some(expected) = failure.missed_answer() else { return Ok(None) };
    match repair(&failure.attempt.text(), &expected.text()) {
        Some((repaired, evidence)) if prober.passes(failure, repaired.as_bytes())? => Ok(Some(evidence)),
        _ => Ok(None),
    }
}

fn holds_elsewhere(prober: Prober<'_>, evidence: &Evidence) -> Result<bool, Error> {
    let Some(spec) = prober.investigation.generating_spec() else { return Ok(true) };
    for input in (0..WITNESSES).map_while(|seed| spec.generate(seed, Size::Small).ok()) {
        let case = prober.investigation.case(input.to_string());
        let Ok(true) = prober.is_legal(&case) else { continue };
        let other = prober.probe(&case).ok().and_then(|outcome| outcome.failure());
        // A stray `Impossible` that is right elsewhere, or that comes and goes, is a second answer.
        if let Evidence::OnlyExtraText { extra } = evidence {
            let answer = other.as_ref().and_then(Failure::missed_answer);
            if answer.is_none_or(|answer| Alphabet::of(&answer.text()).covers(extra)) {
                return Ok(false);
            }
        }
        let Some(other) = other else { continue };
        if !REPAIRS.into_iter().any(|repair| mends(prober, repair, &other).is_ok_and(|evidence| evidence.is_some())) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn spacing(output: &str, expected: &str) -> Option<(String, Evidence)> {
    let [found, wanted] = [output, expected].map(|text| {
        Vec::from_iter(text.split(|c: char| c.is_whitespace() || ",[]".contains(c)).filter(|word| !word.is_empty()))
    });
    // `1 12` for `11 2` has the right characters, and the wrong values.
    let is_same = if found.len() == wanted.len() { found == wanted } else { found.concat() == wanted.concat() };
    is_same.then(|| (expected.into(), Evidence::OnlySpacingWrong))
}

/// Each word is written as the answer writes it, so that another valid answer passes too.
fn letter_case(output: &str, expected: &str) -> Option<(String, Evidence)> {
    let known = Vec::from_iter(expected.split_whitespace().take(64));
    let recase = |piece: &str| {
        let word = piece.trim_end();
        piece.replacen(
            word,
            known.iter().find(|known| known.eq_ignore_ascii_case(word)).unwrap_or(&&*word.to_uppercase()),
            1,
        )
    };
    let is_same = output.trim_end().eq_ignore_ascii_case(expected.trim_end());
    Some((
        if is_same { expected.into() } else { output.split_inclusive(char::is_whitespace).map(recase).collect() },
        Evidence::OnlyCaseWrong,
    ))
}

fn number_format(output: &str, expected: &str) -> Option<(String, Evidence)> {
    let (found, wanted) = (Vec::from_iter(output.split_whitespace()), Vec::from_iter(expected.split_whitespace()));
    let mut differing = found.iter().zip(&wanted).filter(|(found, wanted)| found != wanted);
    let (first, its_answer) = differing.clone().next()?;
    let evidence = Evidence::OnlyNumberFormatWrong { found: excerpt(first), expected: excerpt(its_answer) };
    (found.len() == wanted.len() && differing.all(|(found, wanted)| is_same_number(found, wanted)))
        .then(|| (expected.into(), evidence))
}

/// A number as it is written: `digits` times ten to the power `last_place`.
#[derive(Clone, Copy)]
struct Decimal {
    digits: i128,
    last_place: i32,
}

impl Decimal {
    fn parse(word: &str) -> Option<Self> {
        let (digits, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let last_place = exponent.parse::<i32>().ok()?.checked_sub(fraction.len().try_into().ok()?)?;
        Some(Self { digits: format!("{whole}{fraction}").parse().ok()?, last_place })
    }

    /// Whether they are at most half a unit of `place` apart, or equal where there is no `place`.
    fn agrees(self, other: Self, place: Option<i32>) -> Option<bool> {
        let finest = self.last_place.min(other.last_place);
        let unit = |place: i32| 10_i128.checked_pow(place.checked_sub(finest)?.try_into().ok()?);
        let value = |number: Self| number.digits.checked_mul(unit(number.last_place)?);
        let slack = place.and_then(unit).unwrap_or(0) / 2;
        Some(value(self)?.abs_diff(value(other)?) <= slack.unsigned_abs())
    }
}

/// Whether one value is written in two ways. A float that has lost digits holds another value.
fn is_same_number(found: &str, wanted: &str) -> bool {
    let (Some(ours), Some(theirs)) = (Decimal::parse(found), Decimal::parse(wanted)) else { return false };
    let length = ours.digits.unsigned_abs().checked_ilog10().map_or(1, |log| log as i32 + 1);
    let coarsest = ours.last_place.max(theirs.last_place);
    let rounded_at = if found.contains("e+") && length <= STREAM_DIGITS && ours.last_place <= EXACT_DIGITS - length {
        Some(ours.last_place.saturating_add(length - STREAM_DIGITS))
    } else if coarsest < 0 && ours.last_place != theirs.last_place {
        Some(coarsest)
    } else {
        None
    };
    ours.agrees(theirs, rounded_at) == Some(true)
}

/// The sorts of character that an answer is written in. Any answer might have a number.
struct Alphabet(BTreeSet<char>);

impl Alphabet {
    fn of(answer: &str) -> Self {
        Self(answer.chars().chain("0-. ".chars()).map(Self::sort_of).collect())
    }

    /// Whether `text` could be one more piece of such an answer.
    fn covers(&self, text: &str) -> bool {
        text.chars().all(|c| self.0.contains(&Self::sort_of(c)))
    }

    fn sort_of(c: char) -> char {
        match c {
            _ if c.is_ascii_digit() => '0',
            _ if c.is_ascii_alphabetic() => 'a',
            _ if c.is_whitespace() => ' ',
            _ => c,
        }
    }
}

/// Debug lines and prompts: the answer's lines are all there, in order, perhaps behind a label.
fn extra_text(output: &str, expected: &str) -> Option<(String, Evidence)> {
    let mut wanted = expected.trim_end().lines().map(str::trim_end).peekable();
    // An empty answer does not show what answers look like.
    wanted.peek()?;
    let mut extras = Vec::new();
    for line in output.lines().map(str::trim_end) {
        let is_label = |label: &&str| {
            // Before a word, `Not ` or `im` is part of the answer.
            let is_before_number = line[label.len()..].starts_with(|c: char| c.is_ascii_digit() || c == '-');
            let ends_in_words = label.trim_end().ends_with(char::is_alphabetic) && label.chars().count() > 2;
            label.is_empty()
                || label.trim_end().ends_with([':', '=', '：', '?', '？'])
                || (ends_in_words && is_before_number)
        };
        match wanted.peek().and_then(|next| line.strip_suffix(next)).filter(is_label) {
            Some(label) => {
                wanted.next();
                extras.push(label);
            }
            None => extras.push(line),
        }
    }
    let alphabet = Alphabet::of(expected);
    let extra = extras.into_iter().find(|extra| !alphabet.covers(extra))?;
    let extra = excerpt(extra.trim());
    // Where several answers are right, the lines to keep are those that look like the answer's.
    let is_answer_like = |line: &&str| {
        line.split_whitespace().count() <= 1 && line.len() <= 3 && !line.contains(|c: char| c.is_ascii_digit())
    };
    let kept: String = output.lines().filter(is_answer_like).map(|line| format!("{line}\n")).collect();
    Some((if wanted.peek().is_none() { expected.into() } else { kept }, Evidence::OnlyExtraText { extra }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_the_same_only_if_printing_made_the_difference() {
        for (found, wanted) in [
            ("3.0", "3"),
            ("-0.00", "0.00"),
            ("007", "7"),
            ("0.33", "0.333333"),
            ("1e+18", "1000000000000000000"),
            ("1.23457e+06", "1234567"),
            ("1.0E7", "10000000"),
        ] {
            assert!(is_same_number(found, wanted), "{found} {wanted}");
        }
        for (found, wanted) in [
            ("9.9999999e+17", "999999990000000026"),
            ("1e+18", "1000000000000000001"),
            ("999999990000000000.0", "999999990000000026"),
            ("1e+06", "1400000"),
            ("1.0E7", "10000001"),
            ("0.34", "0.33"),
            ("2", "2.4"),
            ("nan", "0"),
            ("1e2147483647", "1e-2147483648"),
        ] {
            assert!(!is_same_number(found, wanted), "{found} {wanted}");
        }
    }

    #[test]
    fn text_is_extra_only_if_it_could_not_be_an_answer() {
        for (output, answer) in [("n = 1\n7\n", "7\n"), ("Enter n: Yes\n", "Yes\n"), ("[1, 2]\n3\n", "3\n")] {
            assert!(extra_text(output, answer).is_some(), "{output}");
        }
        for (output, answer) in [
            ("0\n1\n", "1\n"),
            ("No\nYes\n", "Yes\n"),
            ("-1\nYes\n", "Yes\n"),
            ("Case #0: 0\nCase #1: 5\n", "Case #1: 5\n"),
            ("1:2\n", ""),
        ] {
            assert_eq!(extra_text(output, answer), None, "{output}");
        }
    }

    #[test]
    fn digits_that_move_between_values_are_not_spacing() {
        assert!(spacing("[1, 12]", "1 12").is_some() && spacing("112", "1 12").is_some());
        assert_eq!(spacing("11 2", "1 12"), None);
    }
}
