//! Trying the scheduled inputs on every core.
//!
//! The failure with the lowest position wins, and the workers finish every lower position before
//! they stop, so the result does not depend on their number.

mod ledger;
mod schedule;
mod strategies;

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use upsolve_input::GenerateError;

use self::ledger::Ledger;
use self::schedule::{Materials, Schedule, Scheduled};
use self::strategies::{Fate, Given, Observation, Recipe};
use super::investigation::locked;
use super::probe::Mode;
use super::seen::Digest;
use super::{Failure, Investigation, Options, Outcome};
use crate::case::Case;
use crate::{Error, Event};

/// The sanitized build tries the first inputs, the long ones, and one in this many of the others.
const SANITIZED_ONE_IN: u16 = 24;
const SANITIZED_FIRST: usize = 100;
const SANITIZED_FROM_BYTES: usize = 4000;
/// When time is up, the sanitized build may catch up for this long.
const CATCH_UP: Duration = Duration::from_secs(1);
/// Given inputs longer than this are not mutated.
const LONGEST_SAMPLE: usize = 2000;

/// What a search came to.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Search {
    /// The first failure, confirmed. None being found does not show that the program is right.
    pub failure: Option<Failure>,
    /// The distinct inputs that the program was run on.
    pub cases: usize,
    /// The time that they took.
    pub time: Duration,
    /// The bytes of the shortest and of the longest of them.
    pub sizes: (usize, usize),
    /// Whether they were all the legal inputs, and all passed.
    pub is_exhaustive: bool,
}

struct Workers<'a> {
    investigation: &'a Investigation<'a>,
    schedule: Mutex<Schedule>,
    ledger: Mutex<Ledger>,
    /// Why the spec last failed to make an input.
    unmet: Mutex<Option<GenerateError>>,
    deadline: Instant,
}

/// An input that is made, or why there is none.
enum Made {
    Input(Case),
    /// A generator's input that the spec rejects.
    Illegal(Digest),
    Nothing(Option<GenerateError>),
}

pub(super) fn run(investigation: &Investigation<'_>, given: Vec<Case>, options: &Options) -> Result<Search, Error> {
    let short = given.iter().filter(|case| case.input.len() <= LONGEST_SAMPLE);
    let materials = Materials {
        samples: short.filter_map(|case| investigation.parse(&case.input)).collect(),
        given: Given::new(given, options.from.is_some()),
        spec: investigation.generating_spec(),
        has_generator: investigation.problem().inputs.generator.is_some(),
    };
    let started = Instant::now();
    let workers = Workers {
        investigation,
        schedule: Mutex::new(Schedule::new(materials, options.seed)),
        ledger: Mutex::default(),
        unmet: Mutex::default(),
        deadline: started + options.time,
    };
    workers.on_every_core(Workers::work);
    let time = started.elapsed();
    workers.on_every_core(Workers::catch_up);

    let mut ledger = locked(&workers.ledger);
    let failure = ledger.take_first_ending().transpose()?;
    if ledger.cases == 0
        && let Some(unmet) = locked(&workers.unmet).take()
    {
        return Err(unmet.into());
    }
    *locked(&investigation.seen) = std::mem::take(&mut ledger.seen);
    let is_exhaustive = locked(&workers.schedule).is_complete() && !ledger.has_gaps;
    Ok(Search { failure, cases: ledger.cases, time, sizes: ledger.sizes.unwrap_or_default(), is_exhaustive })
}

impl Workers<'_> {
    fn on_every_core(&self, work: fn(&Self)) {
        thread::scope(|scope| {
            for _ in 0..self.investigation.task.judge.machine.cores() {
                scope.spawn(|| work(self));
            }
        });
    }

    fn work(&self) {
        while let Some(Scheduled { position, author, recipe }) = self.take() {
            let observation = match self.make(recipe) {
                Ok(Made::Input(case)) => self.try_input(position, case),
                Ok(Made::Illegal(digest)) => Observation::Made(digest, Fate::Illegal),
                Ok(Made::Nothing(reason)) => Observation::Unmade(reason),
                Err(error) => {
                    locked(&self.ledger).end_at(position, error);
                    continue;
                }
            };
            match &observation {
                Observation::Made(_, Fate::Illegal) => {
                    self.investigation.illegal.fetch_add(1, Relaxed);
                }
                Observation::Made(_, Fate::Unchecked) => {
                    self.investigation.unchecked.fetch_add(1, Relaxed);
                }
                Observation::Unmade(Some(reason)) => *locked(&self.unmet) = Some(reason.clone()),
                _ => {}
            }
            if let Some(notice) = locked(&self.schedule).observe(author, &observation) {
                self.investigation.notice(notice);
            }
            while Instant::now() < self.deadline && !self.investigation.checked.is_pending() && self.try_sanitized() {}
        }
    }

    fn take(&self) -> Option<Scheduled> {
        let horizon = locked(&self.ledger).horizon();
        let mut schedule = locked(&self.schedule);
        if schedule.position() >= horizon || Instant::now() >= self.deadline || self.investigation.is_cancelled() {
            return None;
        }
        schedule.next()
    }

    fn make(&self, recipe: Recipe) -> Result<Made, Error> {
        let (investigation, task) = (self.investigation, self.investigation.task);
        let input = match recipe {
            Recipe::Given(case) => return Ok(Made::Input(case)),
            Recipe::Listed(input) => input.to_string(),
            Recipe::Mutate { seed, sample } => match sample.mutate(seed) {
                Some(input) => input.to_string(),
                None => return Ok(Made::Nothing(None)),
            },
            Recipe::Generate { seed, size } => {
                let _core = task.judge.machine.take_core(&task.cancellation)?;
                match investigation.spec.map(|spec| spec.generate(seed, size)).transpose() {
                    Ok(Some(input)) => input.to_string(),
                    unmade => return Ok(Made::Nothing(unmade.err())),
                }
            }
            Recipe::AskGenerator { seed } => {
                let input = investigation.prober(Mode::Exploring).examiner.ask_generator(seed)?;
                if investigation.spec.is_some() && investigation.parse(&input).is_none() {
                    return Ok(Made::Illegal(Digest::of(&input)));
                }
                input
            }
        };
        Ok(Made::Input(investigation.case(input)))
    }

    fn try_input(&self, position: usize, case: Case) -> Observation {
        let digest = Digest::of(&case.input);
        if !locked(&self.ledger).claim(digest, position) {
            return Observation::Made(digest, Fate::Repeated);
        }
        let fate = self.examine(digest, &case).unwrap_or_else(|error| {
            locked(&self.ledger).end_with(digest, Err(error));
            Fate::Failed
        });
        let mut ledger = locked(&self.ledger);
        ledger.settle(digest, fate);
        let has_its_turn =
            position < SANITIZED_FIRST || case.input.len() > SANITIZED_FROM_BYTES || digest.is_one_in(SANITIZED_ONE_IN);
        if has_its_turn && matches!(fate, Fate::Passed | Fate::Unchecked) && self.may_have_sanitizers() {
            ledger.keep_for_sanitizers(position, case);
        }
        Observation::Made(digest, fate)
    }

    fn examine(&self, digest: Digest, case: &Case) -> Result<Fate, Error> {
        let prober = self.investigation.prober(Mode::Exploring);
        if !prober.is_legal(case)? {
            return Ok(Fate::Illegal);
        }
        let outcome = prober.probe(case)?;
        let mut ledger = locked(&self.ledger);
        ledger.count(case);
        self.investigation.task.report(Event::Searching { cases: ledger.cases });
        let is_wanted = ledger.is_wanted(digest);
        drop(ledger);
        let outcome = match outcome {
            // It comes after a known failure, so confirming it is not worth every core's time.
            Outcome::Failed(suspect) if suspect.is_timeout() && !is_wanted => return Ok(Fate::Failed),
            Outcome::Failed(suspect) => prober.confirm(&suspect)?,
            outcome => outcome,
        };
        Ok(match outcome {
            Outcome::Passed => Fate::Passed,
            Outcome::Unchecked => Fate::Unchecked,
            Outcome::Failed(failure) => {
                locked(&self.ledger).end_with(digest, Ok(*failure));
                Fate::Failed
            }
        })
    }

    fn may_have_sanitizers(&self) -> bool {
        let checked = &self.investigation.checked;
        checked.is_pending() || checked.wait_for_sanitized().is_some()
    }

    /// Returns whether there may be more to try.
    fn try_sanitized(&self) -> bool {
        let Some((position, case)) = locked(&self.ledger).next_for_sanitizers() else { return false };
        let prober = self.investigation.prober(Mode::Exploring);
        let confirmed = prober.probe_sanitized(&case).and_then(|suspect| match suspect {
            Some(suspect) => prober.confirm(&suspect).map(Outcome::failure),
            None => Ok(None),
        });
        if let Some(result) = confirmed.transpose() {
            locked(&self.ledger).end_by_sanitizers(position, result);
        }
        self.may_have_sanitizers() && !self.investigation.is_cancelled()
    }

    /// The sanitized build may have been slow to compile, and still owes earlier positions.
    fn catch_up(&self) {
        if self.try_sanitized() {
            let deadline = self.deadline.max(Instant::now() + CATCH_UP);
            while Instant::now() < deadline && self.try_sanitized() {}
        }
    }
}
