//! Whether the output is right but for how it is written.

use upsolve_input::Size;
use upsolve_input::text::excerpt;

use super::{Cause, Evidence};
use crate::Error;
use crate::why::Failure;
use crate::why::probe::{Mode, Prober};

/// Other inputs on which the same repair must work. On one tiny input it could be chance.
const WITNESSES: u64 = 12;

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
        let Some(other) = prober.probe(&case).ok().and_then(|outcome| outcome.failure()) else {
            // A stray `Yes` that is right elsewhere is a second answer, and no debug line.
            if let Evidence::OnlyExtraText { extra } = evidence
                && prober.answer(&case)?.is_some_and(|answer| answer.text().trim() == extra)
            {
                return Ok(false);
            }
            continue;
        };
        if !REPAIRS.into_iter().any(|repair| mends(prober, repair, &other).is_ok_and(|evidence| evidence.is_some())) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn spacing(output: &str, expected: &str) -> Option<(String, Evidence)> {
    let marks = |text: &str| text.replace(|c: char| c.is_whitespace() || ",[]".contains(c), "");
    (marks(output) == marks(expected)).then(|| (expected.into(), Evidence::OnlySpacingWrong))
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

/// Whether they agree to the last place that the shorter one shows.
fn is_same_number(found: &str, wanted: &str) -> bool {
    let last_place = |word: &str| {
        let (digits, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
        let decimals = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        // A plain whole number claims to be exact.
        if !word.contains(['.', 'e', 'E']) {
            return None;
        }
        Some(10_f64.powf(exponent.parse::<f64>().unwrap_or(0.0) - decimals as f64))
    };
    match (found.parse::<f64>(), wanted.parse::<f64>(), last_place(found), last_place(wanted)) {
        (Ok(_), Ok(_), None, None) => found.parse::<i128>().is_ok_and(|found| wanted.parse() == Ok(found)),
        (Ok(a), Ok(b), Some(place), Some(other)) if place != other => (a - b).abs() <= place.max(other) * 0.500_001,
        (Ok(a), Ok(b), Some(place), None) if found.contains(['e', 'E']) => (a - b).abs() <= place * 0.500_001,
        (Ok(a), Ok(b), ..) => a == b,
        _ => false,
    }
}

/// Debug lines and prompts: the answer's lines are all there, in order, perhaps behind a label.
fn extra_text(output: &str, expected: &str) -> Option<(String, Evidence)> {
    let mut wanted = expected.trim_end().lines().map(str::trim_end).peekable();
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
    let extra = excerpt(extras.into_iter().find(|extra| !extra.is_empty())?.trim());
    // Where several answers are right, the lines to keep are those that look like the answer's.
    let is_answer_like = |line: &&str| {
        line.split_whitespace().count() <= 1 && line.len() <= 3 && !line.contains(|c: char| c.is_ascii_digit())
    };
    let kept: String = output.lines().filter(is_answer_like).map(|line| format!("{line}\n")).collect();
    Some((if wanted.peek().is_none() { expected.into() } else { kept }, Evidence::OnlyExtraText { extra }))
}
