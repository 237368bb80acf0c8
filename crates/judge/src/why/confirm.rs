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
        match suspect.seen_in {
            Build::Sanitized => self.in_mode(Mode::Confirming).confirm_undefined_behaviour(&suspect.case),
            Build::Plain if suspect.is_timeout() => self.in_mode(Mode::Timing).probe(&suspect.case),
            Build::Plain => self.in_mode(Mode::Confirming).confirm_plain(&suspect.case),
        }
    }

    fn confirm_undefined_behaviour(self, case: &Case) -> Result<Outcome, Error> {
        let Some(mut failure) = self.probe_sanitized(case)? else { return Ok(Outcome::Passed) };
        // If the plain build fails too, that is the better evidence.
        if let Outcome::Failed(plain) = self.probe(case)?
            && !plain.is_timeout()
        {
            return Ok(Outcome::Failed(plain));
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
