//! Building an edited program as a contest would, and searching it afresh.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::ranking::Candidate;
use super::{Fix, Inquiry};
use crate::case::Case;
use crate::why::hurry::Hurry;
use crate::why::probe::Mode;
use crate::why::{Investigation, Options, Outcome};
use crate::{Error, Verdict};

/// With fewer checked inputs than this beyond the tests, a search says nothing.
const ENOUGH_INPUTS: usize = 20;

pub(super) enum Proof {
    Survived(Fix),
    /// With the input that showed it, if that is a new one.
    Refuted(Option<Case>),
}

pub(super) fn run(inquiry: &Inquiry<'_>, candidate: &Candidate, time: Duration) -> Result<Proof, Error> {
    match search(inquiry, candidate, time) {
        // It does not compile, or it prints what a helper chokes on.
        Err(error) if !error.is_interruption() => Ok(Proof::Refuted(None)),
        proof => proof,
    }
}

fn search(inquiry: &Inquiry<'_>, candidate: &Candidate, time: Duration) -> Result<Proof, Error> {
    let Inquiry { investigation: original, found, .. } = *inquiry;
    let (task, source) =
        (original.task.part(), original.source.with_text(candidate.edit.apply(original.source.text())));
    let mut mended = Investigation::new(&task, &source, original.spec)?;
    let mut mode = Mode::Confirming;
    if found.verdict() == Verdict::TimeLimitExceeded {
        // A run that was only just too slow can pass by chance.
        mode = Mode::Skimming(found.case.job(&mended.program).limits.time / 2);
    } else {
        mended.hurry = Some(Hurry::new(original.program.clone()));
    }
    if !matches!(mended.prober(mode).probe(&found.case)?, Outcome::Passed) {
        return Ok(Proof::Refuted(None));
    }
    // With another seed, since the edit was chosen on inputs like the first search's.
    let from = Some((found.case.name.to_string(), found.input.clone()));
    let search = mended.search(&Options { time, from, ..Options::new(!inquiry.options.seed) })?;
    if let Some(failure) = search.failure {
        return Ok(Proof::Refuted(Some(failure.case)));
    }
    if mended.is_cancelled() {
        return Err(upsolve_runner::Error::Interrupted.into());
    }
    let unchecked = mended.unchecked.load(Relaxed);
    let inputs = search.cases.saturating_sub(unchecked);
    if !search.is_exhaustive && inputs < original.problem().tests.len() + ENOUGH_INPUTS {
        return Ok(Proof::Refuted(None));
    }
    let unchecked = unchecked + mended.hurry.as_ref().map_or(0, Hurry::skipped);
    Ok(Proof::Survived(Fix { inputs, unchecked, ..Fix::new(original.source.text(), &candidate.edit) }))
}
