//! The search of an edited program has only seconds, and one timeout could take them all.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use upsolve_runner::Program;

use super::Outcome;
use super::probe::{Mode, Prober};
use crate::case::Case;
use crate::{Error, Verdict};

const LONGEST_RUN: Duration = Duration::from_millis(800);

#[derive(Debug)]
pub(super) struct Hurry {
    /// The program without the edit.
    original: Program,
    /// The bytes of the shortest input that both were slow on.
    shortest_slow: AtomicUsize,
    skipped: AtomicUsize,
}

impl Hurry {
    pub(super) fn new(original: Program) -> Self {
        Self { original, shortest_slow: AtomicUsize::new(usize::MAX), skipped: AtomicUsize::new(0) }
    }

    /// How many inputs were given up.
    pub(super) fn skipped(&self) -> usize {
        self.skipped.load(Relaxed)
    }

    /// A slow run is given up if the original is slow too, since then the edit has not made it so.
    pub(super) fn probe(&self, prober: Prober<'_>, case: &Case) -> Result<Outcome, Error> {
        let brief = prober.in_mode(Mode::Skimming(LONGEST_RUN));
        if case.stored_answer.is_some() {
            return prober.probe(case);
        }
        match brief.probe(case)? {
            Outcome::Failed(suspect) if suspect.is_timeout() => {}
            outcome => return Ok(outcome),
        }
        let briefer = prober.in_mode(Mode::Skimming(LONGEST_RUN / 2));
        if case.input.len() < self.shortest_slow.load(Relaxed) / 2
            && briefer.attempt_with(&self.original, case)?.verdict() != Verdict::TimeLimitExceeded
        {
            return prober.probe(case);
        }
        self.shortest_slow.fetch_min(case.input.len(), Relaxed);
        self.skipped.fetch_add(1, Relaxed);
        Ok(Outcome::Skipped)
    }
}
