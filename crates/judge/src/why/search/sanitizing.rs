//! The share of a search that goes to the build with sanitizers.

use std::time::{Duration, Instant};

use super::Workers;
use crate::case::Case;
use crate::why::Outcome;
use crate::why::investigation::locked;
use crate::why::probe::Mode;
use crate::why::seen::Digest;

/// It tries the first inputs, and one in this many of the others.
const ONE_IN: u16 = 64;
const FIRST: usize = 120;
/// The same for long ones, which are few, and the only ones to reach the end of an array.
const ONE_LONG_IN: u16 = 6;
const FIRST_LONG: usize = 3000;
const FROM_BYTES: usize = 4000;
/// When time is up, it may catch up for this long.
const CATCH_UP: Duration = Duration::from_secs(1);
/// Where it writes a report on every run, it gets one part in this many of the time.
const SLOW_SHARE: u32 = 3;

impl Workers<'_> {
    /// For an input that the plain build has not failed.
    pub(super) fn offer_to_sanitizers(&self, position: usize, digest: Digest, case: Case) {
        let (first, one_in) = if case.input.len() > FROM_BYTES { (FIRST_LONG, ONE_LONG_IN) } else { (FIRST, ONE_IN) };
        let has_its_turn = position < first || digest.is_one_in(one_in);
        if has_its_turn && self.may_have_sanitizers() {
            let mut ledger = locked(&self.ledger);
            ledger.keep_for_sanitizers(position, case);
            if self.investigation.habits.are_known() {
                ledger.trim_backlog();
            }
        }
    }

    /// Tries what waits for it, once it is built.
    pub(super) fn keep_up(&self) {
        let investigation = self.investigation;
        let cores = investigation.task.judge.machine.cores() as u32;
        let is_within_share = || {
            !investigation.habits.are_known()
                || locked(&self.ledger).sanitizing <= self.started.elapsed() * cores / SLOW_SHARE
        };
        while !investigation.checked.is_pending()
            && Instant::now() < self.deadline()
            && is_within_share()
            && self.try_sanitized()
        {}
    }

    /// It may have been slow to compile, and still owes earlier positions.
    pub(super) fn catch_up(&self) {
        if self.try_sanitized() {
            let deadline = self.deadline().max(Instant::now() + CATCH_UP);
            while Instant::now() < deadline && self.try_sanitized() {}
        }
    }

    fn may_have_sanitizers(&self) -> bool {
        let checked = &self.investigation.checked;
        checked.is_pending() || checked.wait_for_sanitized().is_some()
    }

    /// Returns whether there may be more to try.
    fn try_sanitized(&self) -> bool {
        let Some((position, case)) = locked(&self.ledger).next_for_sanitizers() else { return false };
        let (prober, started) = (self.investigation.prober(Mode::Exploring), Instant::now());
        let confirmed = prober.probe_sanitized(&case).and_then(|suspect| match suspect {
            Some(suspect) => prober.confirm(&suspect).map(Outcome::failure),
            None => Ok(None),
        });
        let doubt = confirmed.as_ref().ok().and_then(|failure| self.doubt_about(failure.as_ref()?));
        let mut ledger = locked(&self.ledger);
        ledger.sanitizing += started.elapsed();
        match (confirmed.transpose(), doubt) {
            (Some(Ok(failure)), Some(doubt)) => ledger.put_aside(doubt, position, failure),
            (Some(result), _) => ledger.end_by_sanitizers(position, result),
            (None, _) => {}
        }
        self.may_have_sanitizers() && !self.investigation.is_cancelled()
    }
}
