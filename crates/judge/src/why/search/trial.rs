//! Trying one input of a search, and deciding what a failure on it is worth.

use upsolve_input::Manner;

use super::Workers;
use super::recipe::{Fate, Observation};
use crate::case::Case;
use crate::why::doubts::{Doubt, Plan};
use crate::why::investigation::locked;
use crate::why::probe::Mode;
use crate::why::seen::Digest;
use crate::why::{Failure, Outcome};
use crate::{Error, Event, Verdict};

/// An input like one whose timeout was shared gets one part in this many of the limit.
const GLANCE: u32 = 10;
/// One whose keys are made to collide gets one part in this many, until the search has found nothing else.
const COLLIDING_GLANCE: u32 = 4;

impl Workers<'_> {
    pub(super) fn try_input(&self, position: usize, case: Case, manner: Option<Manner>) -> Observation {
        let digest = Digest::of(&case.input);
        if !locked(&self.ledger).claim(digest, position) {
            return Observation::Made(digest, Fate::Repeated);
        }
        let fate = self.examine(digest, &case, manner).unwrap_or_else(|error| {
            locked(&self.ledger).end_with(digest, Err(error));
            Fate::Failed
        });
        locked(&self.ledger).settle(digest, fate);
        if matches!(fate, Fate::Passed | Fate::Unchecked) {
            self.offer_to_sanitizers(position, digest, case);
        }
        Observation::Made(digest, fate)
    }

    fn examine(&self, digest: Digest, case: &Case, manner: Option<Manner>) -> Result<Fate, Error> {
        let prober = self.investigation.prober(Mode::Exploring);
        if !prober.is_legal(case)? {
            return Ok(Fate::Illegal);
        }
        let is_colliding = manner.as_ref().is_some_and(Manner::is_colliding);
        let outcome = if is_colliding { self.glance(case, COLLIDING_GLANCE)? } else { self.first_try(case)? };
        if !matches!(outcome, Outcome::Illegal | Outcome::Skipped) {
            let mut ledger = locked(&self.ledger);
            ledger.count(digest, case);
            self.investigation.task.report(Event::Searching { cases: ledger.cases });
        }
        let outcome = match outcome {
            Outcome::Failed(suspect) if is_colliding && suspect.is_timeout() => {
                locked(&self.ledger).hold_collisions(digest, Failure { manner, ..*suspect });
                return Ok(Fate::Skipped);
            }
            Outcome::Failed(suspect) if !self.is_worth_confirming(digest, &suspect) => return Ok(Fate::Failed),
            Outcome::Failed(suspect) => prober.confirm(&suspect)?,
            outcome => outcome,
        };
        Ok(match outcome {
            Outcome::Passed => Fate::Passed,
            Outcome::Unchecked => Fate::Unchecked,
            Outcome::Skipped => Fate::Skipped,
            Outcome::Illegal => Fate::Disqualified,
            Outcome::Failed(failure) => {
                let failure = Failure { manner, ..*failure };
                let (doubt, mut ledger) = (self.doubt_about(&failure), locked(&self.ledger));
                let position = ledger.position_of(digest);
                match doubt {
                    Some(doubt) => ledger.put_aside(doubt, position, failure),
                    None => ledger.end_with(digest, Ok(failure)),
                }
                Fate::Failed
            }
        })
    }

    /// Spends no whole time limit on an input whose timeout would only be excused again.
    fn first_try(&self, case: &Case) -> Result<Outcome, Error> {
        let prober = self.investigation.prober(Mode::Exploring);
        match self.investigation.timeouts.plan(case, self.started.elapsed()) {
            Plan::Usual => match &self.investigation.hurry {
                Some(hurry) => hurry.probe(prober, case),
                None => prober.probe(case),
            },
            Plan::Pypy(pypy) => prober.probe_with(pypy, case),
            Plan::Glance => match self.glance(case, GLANCE)? {
                Outcome::Failed(suspect) if suspect.is_timeout() => Ok(Outcome::Skipped),
                outcome => Ok(outcome),
            },
        }
    }

    /// Tries it with one part in `parts` of the time limit.
    fn glance(&self, case: &Case, parts: u32) -> Result<Outcome, Error> {
        let prober = self.investigation.prober(Mode::Exploring);
        prober.in_mode(Mode::Skimming(prober.job(case).limits.time / parts)).probe(case)
    }

    /// Most contests' tests have no colliding keys, so a timeout on those is looked into only if nothing else was found.
    pub(super) fn confirm_collisions(&self) {
        let Some((position, suspect)) = locked(&self.ledger).take_collisions() else { return };
        let confirmed = self.investigation.prober(Mode::Exploring).confirm(&suspect).map(Outcome::failure);
        let mut ledger = locked(&self.ledger);
        match confirmed {
            Ok(Some(failure)) => {
                ledger.put_aside(Doubt::Collisions, position, Failure { manner: suspect.manner, ..failure })
            }
            Ok(None) => {}
            Err(error) => ledger.end_at(position, error),
        }
    }

    pub(super) fn doubt_about(&self, failure: &Failure) -> Option<Doubt> {
        if failure.leniency.is_some() {
            return Some(Doubt::Form);
        }
        if failure.verdict() == Verdict::WrongAnswer {
            return None;
        }
        let (investigation, reliance) = (self.investigation, self.investigation.reliance(&failure.case));
        if !reliance.is_within(&investigation.guesses.unavoidable()) {
            return Some(Doubt::AvoidableGuess);
        }
        if !reliance.is_empty() || investigation.may_break_promise(&failure.case) {
            return Some(Doubt::Legality);
        }
        None
    }

    /// Not if another failure would be reported in its place. A timeout takes every core's time.
    fn is_worth_confirming(&self, digest: Digest, suspect: &Failure) -> bool {
        let (doubt, mut ledger) = (self.doubt_about(suspect), locked(&self.ledger));
        if let Some(leniency) = suspect.leniency {
            ledger.forgive(leniency);
        }
        match doubt {
            Some(doubt) => ledger.is_wanted(digest) && ledger.would_put_aside(doubt, ledger.position_of(digest)),
            None => ledger.is_wanted(digest) || !suspect.is_timeout(),
        }
    }
}
