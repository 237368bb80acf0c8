//! A second round of the search, among the inputs that rest on no avoidable guess.

use upsolve_input::Spacing;

use super::Round;
use super::roster::Materials;
use super::strategies::Given;
use crate::why::{Failure, Investigation, Options};

/// It gets one part in this many of the time that is left.
const SHARE: u32 = 3;

/// A failure that rests on fewer guesses than `first`, or else that one. `round` is the one that
/// found it, and is extended.
pub(super) fn preferred(
    investigation: &Investigation<'_>,
    first: Failure,
    samples: &[String],
    options: &Options,
    round: &mut Round,
) -> Failure {
    let (guesses, time) = (&investigation.guesses, options.time.saturating_sub(round.time) / SHARE);
    let unavoidable = guesses.unavoidable();
    if time.is_zero() || investigation.reliance(&first.case).is_within(&unavoidable) {
        return first;
    }
    let Some(spec) = investigation.generating_spec().and_then(|spec| guesses.avoided_in(spec, &unavoidable)) else {
        return first;
    };
    let materials = Materials {
        given: Given::new(Vec::new(), false),
        spec: Some(&spec),
        samples: samples.iter().filter_map(|sample| spec.validate(sample, Spacing::Pasted).ok()).collect(),
        has_generator: false,
    };
    let options = Options { time, ..Options::new(options.seed) };
    let second = Round::run(investigation, materials, &options, std::mem::take(&mut round.ledger).carried_over());
    *round = Round { time: round.time + second.time, ..second };
    match round.ledger.take_result() {
        // A matter of form is no better evidence, and a broken helper is no reason to lose a confirmed failure.
        Some(Ok(safer)) if safer.leniency.is_none() || first.leniency.is_some() => safer,
        _ => first,
    }
}
