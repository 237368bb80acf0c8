//! Trying the program on one input.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use upsolve_runner::{Crash, CrashKind, End, Job};

use super::lab::{Lab, locked};
use super::patience::{self, Bulk};
use crate::examiner::{Attempt, Case, Examiner};
use crate::{Error, Finding, Test, Verdict};

/// A program that fails only now and then gets this many fresh runs to do so again.
const CONFIRMATIONS: usize = 6;

/// An input to try.
#[derive(Debug, Clone)]
pub(super) struct Candidate<'a> {
    pub(super) text: String,
    /// The problem's test that it is, with its stored answer.
    pub(super) test: Option<(&'a Test, Option<String>)>,
}

impl Candidate<'_> {
    pub(super) fn new(text: String) -> Self {
        Self { text, test: None }
    }

    pub(super) fn case(&self) -> Case<'_> {
        self.test.as_ref().map_or(Case::new(&self.text), |(test, _)| Case::of(test, &self.text))
    }
}

#[derive(Debug, Clone)]
pub(super) struct Failure {
    pub(super) input: String,
    pub(super) attempt: Attempt,
    pub(super) finding: Finding,
    pub(super) expected: Option<String>,
    pub(super) has_stored_answer: bool,
    pub(super) is_undefined_behaviour: bool,
}

impl Failure {
    pub(super) fn verdict(&self) -> Verdict {
        self.finding.verdict()
    }

    pub(super) fn crash(&self) -> Option<&Crash> {
        crash_of(&self.attempt)
    }

    /// Shrinking keeps this, so that a wrong answer does not slide into a crash.
    pub(super) fn kind(&self) -> (Verdict, Option<CrashKind>) {
        (self.verdict(), self.crash().map(|crash| crash.kind))
    }
}

pub(super) fn crash_of(attempt: &Attempt) -> Option<&Crash> {
    if let End::Crashed(crash) = &attempt.run.end { Some(crash) } else { None }
}

pub(super) enum Outcome {
    Passed,
    /// It ended well, but there is no answer to check its output against.
    Unchecked,
    Failed(Box<Failure>),
}

impl Outcome {
    pub(super) fn failure(self) -> Option<Failure> {
        if let Self::Failed(failure) = self { Some(*failure) } else { None }
    }
}

/// One thread's means of probing.
pub(super) struct Prober<'a> {
    pub(super) lab: &'a Lab<'a>,
    pub(super) examiner: Examiner<'a>,
    /// A shorter time limit, for runs that only explore.
    pub(super) haste: Option<Duration>,
    is_confirming: bool,
}

impl<'a> Prober<'a> {
    pub(super) fn new(lab: &'a Lab<'a>) -> Self {
        let mut examiner = Examiner::new(lab.judge);
        examiner.forks = true;
        Self { lab, examiner, haste: None, is_confirming: false }
    }

    pub(super) fn job<'j>(&self, case: &Case<'j>) -> Job<'j> {
        let mut job = Job::new(case.input.as_bytes(), self.examiner.limits(self.lab.program, case));
        job.limits.time = self.haste.map_or(job.limits.time, |haste| haste.min(job.limits.time));
        job
    }

    /// Does `work` with forked runs. A helper that fails there may work in a fresh process.
    pub(super) fn quickly<T>(&mut self, work: impl Fn(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        self.examiner.forks &= self.lab.trusts_forks.load(Relaxed);
        match work(self) {
            Err(error) if self.examiner.forks && !error.is_interruption() => {
                self.freshly(work).inspect(|_| self.lab.trusts_forks.store(false, Relaxed))
            }
            outcome => outcome,
        }
    }

    pub(super) fn freshly<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let forks = std::mem::replace(&mut self.examiner.forks, false);
        let outcome = work(self);
        self.examiner.forks = forks;
        outcome
    }

    pub(super) fn is_legal(&mut self, text: &str) -> Result<bool, Error> {
        self.quickly(|prober| Ok(prober.examiner.ask_validators(text)?.is_none()))
    }

    pub(super) fn probe(&mut self, candidate: &Candidate<'_>) -> Result<Outcome, Error> {
        let (case, stored) = (candidate.case(), candidate.test.as_ref().and_then(|(_, answer)| answer.clone()));
        let mut job = self.job(&case);
        job.limits.output = job.limits.output.max(2 * stored.as_ref().map_or(0, String::len) as u64);
        let mut attempt = self.examiner.attempt(self.lab.program, &job)?;
        let has_stored_answer = stored.is_some();
        let mut expected = stored;
        // Also after a crash: if the reference crashes too, the input is in doubt.
        let is_unneeded = self.examiner.checks_in_process() || attempt.verdict() == Verdict::TimeLimitExceeded;
        if expected.is_none() && !is_unneeded {
            expected = self.answer(&case)?;
        }
        if attempt.finding.is_none() && expected.is_none() && !is_unneeded {
            return Ok(Outcome::Unchecked);
        }
        self.examiner.check_attempt(&case, &mut attempt, expected.as_deref().unwrap_or(""))?;
        let Some(finding) = attempt.finding.clone() else { return Ok(Outcome::Passed) };
        let expected = self.examiner.instance(&case)?.map(|instance| instance.answer()).or(expected);
        let input = candidate.text.clone();
        Ok(Outcome::Failed(Box::new(Failure {
            input,
            attempt,
            finding,
            expected,
            has_stored_answer,
            is_undefined_behaviour: false,
        })))
    }

    /// The right answer, unless the reference is too slow for it.
    pub(super) fn answer(&mut self, case: &Case<'_>) -> Result<Option<String>, Error> {
        let lab = self.lab;
        if self.is_confirming || lab.judge.problem.builtin.is_some() || !lab.judge.can_answer() {
            return self.examiner.answer(case, patience::FOR_CONFIRMING);
        }
        let bulk = Bulk::of(case.input);
        let Some(time) = locked(&lab.patience).time_for(bulk, lab.started.elapsed()) else { return Ok(None) };
        let answer = self.examiner.answer(case, time)?;
        match answer {
            Some(_) => locked(&lab.patience).note_answer(bulk),
            None => locked(&lab.patience).note_miss(bulk, time),
        }
        Ok(answer)
    }

    /// Runs the checked build, if it is ready.
    pub(super) fn run_checked(&mut self, text: &str) -> Result<Option<Attempt>, Error> {
        let Some(Ok(checked)) = self.lab.checked.get() else { return Ok(None) };
        self.examiner.attempt(checked, &self.job(&Case::new(text))).map(Some)
    }

    /// Undefined behaviour that the checked build proves. Its time, memory and stack prove nothing.
    pub(super) fn probe_checked(&mut self, text: &str) -> Result<Outcome, Error> {
        let proves = |attempt: &Attempt| {
            crash_of(attempt).is_some_and(|crash| {
                matches!(crash.kind, CrashKind::Overflow | CrashKind::OutOfBounds | CrashKind::Undefined)
            })
        };
        let Some(attempt) = self.run_checked(text)?.filter(proves) else { return Ok(Outcome::Passed) };
        let (input, finding) = (text.into(), attempt.finding.clone().unwrap_or(Finding::OutputEmpty));
        Ok(Outcome::Failed(Box::new(Failure {
            input,
            attempt,
            finding,
            expected: None,
            has_stored_answer: false,
            is_undefined_behaviour: true,
        })))
    }

    /// What fresh processes make of a suspected failure. A timeout is run with nothing beside it.
    pub(super) fn confirm(&mut self, candidate: &Candidate<'_>, suspect: &Failure) -> Result<Outcome, Error> {
        self.is_confirming = true;
        let outcome = self.freshly(|prober| match suspect.is_undefined_behaviour {
            true => prober.confirm_undefined_behaviour(candidate),
            false => prober.confirm_plain(candidate, suspect),
        });
        self.is_confirming = false;
        outcome
    }

    fn confirm_undefined_behaviour(&mut self, candidate: &Candidate<'_>) -> Result<Outcome, Error> {
        let Some(mut failure) = self.probe_checked(&candidate.text)?.failure() else { return Ok(Outcome::Passed) };
        // If the plain build fails too, that is the better evidence.
        let plain = self.probe(candidate)?.failure().filter(|plain| plain.verdict() != Verdict::TimeLimitExceeded);
        failure.attempt.output = self.examiner.attempt(self.lab.program, &self.job(&candidate.case()))?.output;
        failure.expected = self.answer(&candidate.case())?;
        Ok(Outcome::Failed(Box::new(plain.unwrap_or(failure))))
    }

    fn confirm_plain(&mut self, candidate: &Candidate<'_>, suspect: &Failure) -> Result<Outcome, Error> {
        let lab = self.lab;
        let is_timeout = suspect.verdict() == Verdict::TimeLimitExceeded;
        if is_timeout {
            lab.checked.wait();
        }
        let _alone = is_timeout.then(|| lab.machine.write());
        for _ in 0..if is_timeout { 1 } else { CONFIRMATIONS } {
            match self.probe(candidate)? {
                Outcome::Failed(failure) if !is_timeout && failure.verdict() == Verdict::TimeLimitExceeded => {}
                Outcome::Passed => {}
                outcome => return Ok(outcome),
            }
        }
        lab.trusts_forks.fetch_and(is_timeout, Relaxed);
        Ok(Outcome::Passed)
    }
}
