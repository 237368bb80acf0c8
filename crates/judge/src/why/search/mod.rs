//! Trying the scheduled inputs on every core.
//!
//! The failure with the lowest position wins, and the workers finish every lower position before
//! they stop, so the result does not depend on their number. A doubtful failure stops nobody.

mod ledger;
mod sanitizing;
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
use super::doubts::{Doubt, Plan};
use super::investigation::locked;
use super::probe::Mode;
use super::seen::Digest;
use super::{Failure, Investigation, Options, Outcome};
use crate::case::Case;
use crate::{Error, Event, Verdict};

/// An input like one whose timeout was shared gets one part in this many of the limit.
const GLANCE: u32 = 10;
/// Given inputs longer than this are not mutated.
const LONGEST_SAMPLE: usize = 2000;

/// What a search came to.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Search {
    /// The first certain failure, or else a doubtful one, confirmed. None being found does not show that the program is right.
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
    started: Instant,
    time: Duration,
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
        started,
        time: options.time,
    };
    workers.on_every_core(Workers::work);
    let time = started.elapsed();
    workers.on_every_core(Workers::catch_up);

    let mut ledger = locked(&workers.ledger);
    let failure = ledger.take_result().transpose()?;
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

    /// One timeout can take the whole search, so those that were excused are made up for, once.
    fn deadline(&self) -> Instant {
        self.started + self.time + self.investigation.timeouts.spent().min(self.time)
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
            self.keep_up();
        }
    }

    fn take(&self) -> Option<Scheduled> {
        let horizon = locked(&self.ledger).horizon();
        let mut schedule = locked(&self.schedule);
        if schedule.position() >= horizon || Instant::now() >= self.deadline() || self.investigation.is_cancelled() {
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
        locked(&self.ledger).settle(digest, fate);
        if matches!(fate, Fate::Passed | Fate::Unchecked) {
            self.offer_to_sanitizers(position, digest, case);
        }
        Observation::Made(digest, fate)
    }

    fn examine(&self, digest: Digest, case: &Case) -> Result<Fate, Error> {
        let prober = self.investigation.prober(Mode::Exploring);
        if !prober.is_legal(case)? {
            return Ok(Fate::Illegal);
        }
        let outcome = self.first_try(case)?;
        if !matches!(outcome, Outcome::Illegal | Outcome::Skipped) {
            let mut ledger = locked(&self.ledger);
            ledger.count(case);
            self.investigation.task.report(Event::Searching { cases: ledger.cases });
        }
        let outcome = match outcome {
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
                let (doubt, mut ledger) = (self.doubt_about(&failure), locked(&self.ledger));
                let position = ledger.position_of(digest);
                match doubt {
                    Some(doubt) => ledger.put_aside(doubt, position, *failure),
                    None => ledger.end_with(digest, Ok(*failure)),
                }
                Fate::Failed
            }
        })
    }

    /// Spends no whole time limit on an input whose timeout would only be excused again.
    fn first_try(&self, case: &Case) -> Result<Outcome, Error> {
        let prober = self.investigation.prober(Mode::Exploring);
        match self.investigation.timeouts.plan(case, self.started.elapsed()) {
            Plan::Usual => prober.probe(case),
            Plan::Pypy(pypy) => prober.probe_with(pypy, case),
            Plan::Glance => match prober.in_mode(Mode::Skimming(prober.job(case).limits.time / GLANCE)).probe(case)? {
                Outcome::Failed(suspect) if suspect.is_timeout() => Ok(Outcome::Skipped),
                outcome => Ok(outcome),
            },
        }
    }

    fn doubt_about(&self, failure: &Failure) -> Option<Doubt> {
        if failure.leniency.is_some() {
            return Some(Doubt::Form);
        }
        if failure.verdict() != Verdict::WrongAnswer && self.investigation.may_break_promise(&failure.case) {
            return Some(Doubt::Promise);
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
