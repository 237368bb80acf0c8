//! Making sure of a failure before anyone is blamed for it.

use std::sync::atomic::Ordering::Relaxed;

use super::failure::Build;
use super::probe::{Mode, Prober};
use super::{Failure, Outcome};
use crate::Error;
use crate::case::Case;

/// A program that fails only now and then gets this many fresh runs to do so again.
const CONFIRMATIONS: usize = 6;

impl Prober<'_> {
    /// What fresh processes make of a suspected failure. A timeout is run with nothing beside it.
    pub(super) fn confirm(self, suspect: &Failure) -> Result<Outcome, Error> {
        let (case, investigation) = (&suspect.case, self.investigation);
        // A judge gives a program a test as its file has it.
        if suspect.seen_in == Build::Plain
            && self.in_mode(Mode::Confirming).examiner.passes_as_saved(&investigation.program, case)?
        {
            investigation.notice(case.passed_only_as_saved());
            return Ok(Outcome::Passed);
        }
        match suspect.seen_in {
            Build::Sanitized => self.in_mode(Mode::Confirming).confirm_undefined_behaviour(case),
            Build::Plain if suspect.is_timeout() => match self.excuse_timeout(case)? {
                Some(excused) => Ok(excused),
                None => self.in_mode(Mode::Timing).probe(case),
            },
            Build::Plain => self.in_mode(Mode::Confirming).confirm_plain(case),
        }
    }

    fn confirm_undefined_behaviour(self, case: &Case) -> Result<Outcome, Error> {
        let Some(mut failure) = self.probe_sanitized(case)? else { return Ok(Outcome::Passed) };
        match self.probe(case)? {
            Outcome::Illegal => return Ok(Outcome::Illegal),
            // If the plain build fails too, that is the better evidence.
            Outcome::Failed(plain) if !plain.is_timeout() && plain.leniency.is_none() => {
                return Ok(Outcome::Failed(plain));
            }
            _ => {}
        }
        failure.attempt.output = self.attempt(case)?.output;
        failure.expected = self.answer(case)?;
        Ok(Outcome::Failed(Box::new(failure)))
    }

    fn confirm_plain(self, case: &Case) -> Result<Outcome, Error> {
        for _ in 0..CONFIRMATIONS {
            match self.probe(case)? {
                // Other runs are beside this one, so its time proves nothing.
                Outcome::Failed(failure) if failure.is_timeout() => {}
                Outcome::Passed => {}
                outcome => return Ok(outcome),
            }
        }
        self.investigation.trusts_forks.store(false, Relaxed);
        Ok(Outcome::Passed)
    }
}
