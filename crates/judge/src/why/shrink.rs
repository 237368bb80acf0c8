//! Making a failing input as small as it can be, within a time of its own.

use std::cell::Cell;
use std::collections::HashSet;
use std::time::{Duration, Instant};

use upsolve_input::{Input, Spacing, Spec};
use upsolve_runner::Turn;

use super::failure::Build;
use super::investigation::locked;
use super::probe::{Mode, Prober};
use super::seen::Digest;
use super::{Failure, Investigation, Outcome, blind};
use crate::inputs::derived_seed;
use crate::{Error, Event, Notice, Verdict};

const BUDGET: Duration = Duration::from_secs(10);
/// Where processes start slowly, that is few tries. So a short input gets this much more after each step.
const AFTER_A_STEP: Duration = Duration::from_secs(8);
/// After this many tries, more time would only take a little off large numbers.
const ENOUGH_TRIES: usize = 3000;
const LONGEST_BUDGET: Duration = Duration::from_secs(30);
const LONGEST_SHORT_INPUT: usize = 2000;
/// The part of the time for trying smaller inputs that the shrinker cannot reach.
const UNDERCUT_BUDGET: Duration = Duration::from_secs(3);
/// The same for random ones.
const RIVALS_BUDGET: Duration = Duration::from_secs(2);
/// The part for listing inputs, which some specs make slow.
const LISTING_BUDGET: Duration = Duration::from_secs(1);
/// Minimality is proved only if no more inputs than this are smaller.
const MOST_TO_PROVE: usize = 5000;
const MOST_TINY: usize = 1000;
/// With this few values, the inputs in their exact order get far enough to be worth trying.
const MOST_LONE_VALUES: usize = 2;
/// Past this many values, a fresh small failure is found sooner than edits would get there.
const MOST_TO_EDIT_FIRST: usize = 300;
const MOST_FROM_GENERATOR: u64 = 200;
/// A few failures are enough to fall back on, and each may be megabytes.
const LONGEST_TRAIL: usize = 16;
/// A timeout on a longer input than this is slowness, which no smaller input shows better.
pub(super) const LONGEST_HANG: usize = 2000;

struct Shrinking<'a> {
    investigation: &'a Investigation<'a>,
    mode: Mode,
    /// Each failure is smaller than the one before it. Only the first is confirmed.
    trail: Vec<Failure>,
    started: Instant,
    tries: usize,
    deadline: &'a Cell<Instant>,
    /// Whether some input could not be judged or tried in time, or was passed over for its guesses.
    has_gaps: bool,
    /// Editing a large input is heavy work, so it has a core between the runs.
    core: Option<Turn<'a>>,
}

/// Returns a confirmed failure.
pub(super) fn run(investigation: &Investigation<'_>, failure: Failure, seed: u64) -> Failure {
    let is_timeout = failure.is_timeout();
    let lacks_answers = failure.verdict() == Verdict::WrongAnswer && !investigation.task.judge.can_answer();
    if investigation.is_cancelled() || lacks_answers || (is_timeout && failure.input().len() > LONGEST_HANG) {
        return failure;
    }
    if !investigation.guesses.unavoidable().is_within(&investigation.reliance(&failure.case))
        && !investigation.task.judge.has_validator()
    {
        investigation.notice(Notice::KeptClearOfGuesses);
        return failure;
    }
    let (mode, budget) = if is_timeout {
        // Each try of a hang would cost the whole time limit, so a tenth stands in for it.
        (Mode::Skimming(failure.attempt.limits.time / 10), BUDGET / 2)
    } else {
        (Mode::Exploring, BUDGET)
    };
    let start = investigation.generating_spec().and_then(|spec| Some((spec, investigation.parse(failure.input())?)));
    let started = Instant::now();
    let deadline = &Cell::new(started + budget);
    let mut shrinking = Shrinking {
        investigation,
        mode,
        trail: vec![failure],
        started,
        tries: 0,
        deadline,
        has_gaps: false,
        core: None,
    };
    let is_proved = match start {
        Some((spec, input)) => shrinking.with_spec(spec, input, seed) && !shrinking.has_gaps,
        None => {
            shrinking.without_spec(seed);
            false
        }
    };
    shrinking.core = None;
    if investigation.is_cancelled() && is_timeout {
        return shrinking.trail.swap_remove(0);
    }
    last_confirmed(investigation, shrinking.trail, is_proved)
}

/// An unstable program may have failed by chance, so earlier steps are the fallback.
fn last_confirmed(investigation: &Investigation<'_>, mut trail: Vec<Failure>, mut is_proved: bool) -> Failure {
    let task = investigation.task.wrapping_up();
    let prober = Prober::new(investigation, &task, Mode::Confirming);
    while let [_, .., suspect] = &trail[..] {
        match prober.confirm(suspect) {
            // The proof was about the suspect's kind of failure.
            Ok(Outcome::Failed(confirmed)) => {
                let is_proved_minimal = is_proved && confirmed.kind() == suspect.kind();
                // The first failure's covers every output of the search.
                let leniency = confirmed.leniency.map(|own| own.and(trail[0].leniency.unwrap_or(own)));
                return Failure { is_proved_minimal, leniency, ..*confirmed };
            }
            Ok(_) if !suspect.is_timeout() => trail.truncate(trail.len().div_ceil(2)),
            // The first failure is confirmed, so neither Ctrl-C nor a broken helper may lose it.
            _ => trail.truncate(1),
        }
        is_proved = false;
    }
    Failure { is_proved_minimal: is_proved, ..trail.swap_remove(0) }
}

impl Shrinking<'_> {
    fn is_out_of_time(&self) -> bool {
        Instant::now() >= self.deadline.get() || self.investigation.is_cancelled()
    }

    fn probe(&self, text: &str) -> Result<Outcome, Error> {
        let (prober, case) = (self.investigation.prober(self.mode), self.investigation.case(text.into()));
        if !prober.is_legal(&case)? {
            return Ok(Outcome::Illegal);
        }
        match self.trail[0].seen_in {
            Build::Plain => prober.probe(&case),
            Build::Sanitized => prober.probe_sanitized(&case).map(Outcome::from),
        }
    }

    /// Whether `text` is legal, fails as the first input did, and rests on no guess that the best one does not.
    fn fails(&mut self, text: &str) -> bool {
        let task = self.investigation.task;
        self.core = None;
        self.tries += 1;
        let outcome = self.probe(text);
        self.core = task.judge.machine.take_core(&task.cancellation).ok();
        match outcome {
            Ok(Outcome::Failed(failure)) if failure.kind() == self.trail[0].kind() => {
                if self.investigation.is_less_certain(&failure.case, &self.best().case) {
                    self.has_gaps = true;
                    return false;
                }
                task.report(Event::Shrinking { bytes: text.len() });
                let is_short_of_tries = text.len() <= LONGEST_SHORT_INPUT && self.tries < ENOUGH_TRIES;
                if is_short_of_tries && !failure.is_timeout() && !self.is_out_of_time() {
                    let extended = (Instant::now() + AFTER_A_STEP).min(self.started + LONGEST_BUDGET);
                    self.deadline.set(extended.max(self.deadline.get()));
                }
                if self.trail.len() == LONGEST_TRAIL {
                    self.trail.drain(1..LONGEST_TRAIL / 2);
                }
                self.trail.push(*failure);
                return true;
            }
            Ok(Outcome::Passed | Outcome::Illegal | Outcome::Failed(_)) => {}
            // Without an answer a crash would still have shown.
            Ok(Outcome::Unchecked) => self.has_gaps |= self.trail[0].verdict() == Verdict::WrongAnswer,
            Ok(Outcome::Skipped) | Err(_) => self.has_gaps = true,
        }
        false
    }

    /// Returns whether every input that is smaller than the result was listed.
    fn with_spec(&mut self, spec: &Spec, mut best: Input, seed: u64) -> bool {
        if best.size() > MOST_TO_EDIT_FIRST {
            best = self.failing_rival(&best, seed).unwrap_or(best);
        }
        for round in 1.. {
            best = self.by_edits(spec, best);
            self.has_gaps = false;
            let (mut smaller, is_all) = self.smaller_in_order(spec, &best);
            if !is_all && best.size() > MOST_LONE_VALUES {
                smaller.clear();
            }
            if self.first_failing(smaller).is_some() || is_all {
                return true;
            }
            let mut tiny = self.listed(spec.enumerate_tiny().take(MOST_TINY));
            tiny.retain(|input| input.size() < best.size());
            tiny.sort_by_cached_key(Input::rank);
            match self.first_failing(tiny).or_else(|| self.failing_rival(&best, derived_seed(seed, round))) {
                Some(found) => best = found,
                None => break,
            }
        }
        false
    }

    /// A smaller failure among fresh inputs, made in the manner of the first failure and in others.
    fn failing_rival(&mut self, best: &Input, seed: u64) -> Option<Input> {
        let (investigation, manner) = (self.investigation, self.trail[0].manner.clone());
        let deadline = self.deadline.get().min(Instant::now() + RIVALS_BUDGET);
        let stop = || Instant::now() >= deadline || investigation.is_cancelled();
        let mut tried = HashSet::new();
        best.rivals(manner.as_ref(), &investigation.clues, seed, &stop).find(|rival| {
            let text = rival.to_string();
            tried.insert(Digest::of(&text)) && !self.has_passed(&text) && self.fails(&text)
        })
    }

    fn has_passed(&self, text: &str) -> bool {
        // The search gives only some of its inputs to the sanitizers.
        self.trail[0].seen_in == Build::Plain && locked(&self.investigation.seen).is_cleared(Digest::of(text))
    }

    /// The edits are made within the rules of the guesses that `best` is clear of, so that few are wasted.
    fn by_edits(&mut self, spec: &Spec, best: Input) -> Input {
        let (investigation, deadline) = (self.investigation, self.deadline);
        let stop = || Instant::now() >= deadline.get() || investigation.is_cancelled();
        let reread = |spec: &Spec, input: &Input| spec.validate(&input.to_string(), Spacing::Pasted).ok();
        if !investigation.guesses.is_empty()
            && !investigation.task.judge.has_validator()
            && let Some(safe) = investigation.guesses.avoided_in(spec, &investigation.reliance(&self.best().case))
            && let Some(start) = reread(&safe, &best)
        {
            return reread(spec, &start.shrink(|text| self.fails(text), stop)).unwrap_or(best);
        }
        best.shrink(|text| self.fails(text), stop)
    }

    /// The first legal inputs that are smaller than `best`, and whether they are all of those.
    fn smaller_in_order(&self, spec: &Spec, best: &Input) -> (Vec<Input>, bool) {
        let (rank, deadline) = (best.rank(), Instant::now() + LISTING_BUDGET);
        let mut smaller = Vec::new();
        for input in spec.enumerate().take(MOST_TO_PROVE) {
            if input.rank() >= rank {
                return (smaller, true);
            }
            if self.is_out_of_time() || Instant::now() > deadline {
                break;
            }
            smaller.push(input);
        }
        (smaller, false)
    }

    /// As many of `inputs` as there is time to list.
    fn listed(&self, inputs: impl Iterator<Item = Input>) -> Vec<Input> {
        let deadline = Instant::now() + LISTING_BUDGET;
        inputs.take_while(|_| !self.is_out_of_time() && Instant::now() < deadline).collect()
    }

    fn first_failing(&mut self, inputs: Vec<Input>) -> Option<Input> {
        let deadline = Instant::now() + UNDERCUT_BUDGET;
        for input in inputs {
            let text = input.to_string();
            if self.has_passed(&text) {
                continue;
            }
            if self.is_out_of_time() || Instant::now() > deadline {
                self.has_gaps = true;
                return None;
            }
            if self.fails(&text) {
                return Some(input);
            }
        }
        None
    }

    fn best(&self) -> &Failure {
        &self.trail[self.trail.len() - 1]
    }

    /// Looks for shorter failures among the generator's inputs. With a validator to say what is
    /// legal, it then edits the text.
    fn without_spec(&mut self, seed: u64) {
        let investigation = self.investigation;
        if investigation.problem().inputs.generator.is_some() {
            self.draw_from_generator(seed);
        }
        if investigation.task.judge.has_validator() {
            let start = self.best().input().to_owned();
            blind::shrink(&start, |text| if self.is_out_of_time() { None } else { Some(self.fails(text)) });
        } else if investigation.spec.is_none() || investigation.problem().has_tentative_spec() {
            investigation.notice(Notice::NotShrunk);
        }
    }

    fn draw_from_generator(&mut self, seed: u64) {
        let (investigation, deadline) = (self.investigation, Instant::now() + UNDERCUT_BUDGET);
        for index in 0..MOST_FROM_GENERATOR {
            if self.is_out_of_time() || Instant::now() > deadline {
                return;
            }
            self.core = None;
            if let Ok(text) = investigation.prober(self.mode).examiner.ask_generator(derived_seed(!seed, index))
                && text.len() < self.best().input().len()
                && (investigation.spec.is_none() || investigation.parse(&text).is_some())
            {
                self.fails(&text);
            }
        }
    }
}
