//! Which edits to try first.

use upsolve_source::repair::{Edit, EditKind};

use super::Inquiry;
use super::marks::Coverage;
use crate::why::{Cause, Counterexample};

/// The square of such a number passes 32 bits.
const LARGE: u128 = 46_341;

pub(super) struct Candidate {
    pub(super) edit: Edit,
    /// Its likelihood, in the light of this failure.
    pub(super) score: f64,
}

/// The best first.
pub(super) fn rank(
    inquiry: &Inquiry<'_>,
    edits: Vec<Edit>,
    coverage: Option<&Coverage>,
    printer: Option<usize>,
) -> Vec<Candidate> {
    let shares = coverage.map(Coverage::shares).unwrap_or_default();
    let lines = Vec::from_iter(inquiry.investigation.source.text().lines());
    // Shrinking would have made these small, if the fault did not need them.
    let Counterexample { input, expected, .. } = inquiry.found;
    let is_large = |word: &str| word.trim_start_matches('-').parse::<u128>().is_ok_and(|number| number >= LARGE);
    let needs_large = [input].into_iter().chain(expected).flat_map(|text| text.split_ascii_whitespace()).any(is_large);
    // Any edit may change what a variable with no value happens to hold.
    let unset = inquiry.found.causes.iter().find(|cause| cause.id == "unstable").and_then(|cause| cause.line);
    let eligible = edits.into_iter().filter(|edit| unset.is_none_or(|line| line == edit.line));
    let mut candidates = Vec::from_iter(eligible.map(|edit| {
        let by_coverage = shares.get(&edit.line).map_or(1.0, |&(failing, passing)| suspicion(failing, passing));
        let by_causes: f64 = inquiry.found.causes.iter().map(|cause| support(cause, &edit, &lines)).product();
        let by_failure = match edit.kind {
            EditKind::Width | EditKind::Modulus if needs_large => 6.0,
            EditKind::Text | EditKind::Statement if printer == Some(edit.line) => 4.0,
            _ => 1.0,
        };
        Candidate { score: edit.likelihood * by_coverage * by_causes * by_failure, edit }
    }));
    candidates.sort_by(|one, other| other.score.total_cmp(&one.score));
    candidates
}

/// One edit has to change every failing run, and the fewer passing runs it meets, the fewer it can spoil.
fn suspicion(failing: Option<f64>, passing: Option<f64>) -> f64 {
    match failing {
        // It can still be moved to where it is reached.
        Some(0.0) => 0.005,
        Some(share) if share < 1.0 => 0.05,
        Some(_) => 1.0 + 3.0 * (1.0 - passing.unwrap_or(1.0)),
        None => 1.0,
    }
}

fn support(cause: &Cause, edit: &Edit, lines: &[&str]) -> f64 {
    let code = cause.line.and_then(|line| lines.get(line.checked_sub(1)?)).unwrap_or(&"");
    let is_about_it =
        code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| Some(word) == edit.subject.as_deref());
    let by_kind = match (cause.id, edit.kind) {
        ("overflow", EditKind::Width) | ("out-of-bounds", EditKind::Size) if is_about_it => 100.0,
        ("overflow", EditKind::Width | EditKind::Modulus) | ("out-of-bounds", EditKind::Size) => 8.0,
        // Such a constant is a size.
        ("out-of-bounds", EditKind::Number) if edit.bulk().is_none() => 8.0,
        ("state-not-reset" | "unstable", EditKind::Reset) => 40.0,
        ("output-format", EditKind::Text | EditKind::Width | EditKind::Statement) => 8.0,
        _ => 1.0,
    };
    if cause.line == Some(edit.line) { 4.0 * by_kind } else { by_kind }
}
