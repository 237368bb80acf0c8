//! Making a failing input as small as it can be, within a time of its own.

use std::time::{Duration, Instant};

use upsolve_input::{Input, Spec};
use upsolve_runner::Turn;

use super::failure::Build;
use super::investigation::locked;
use super::probe::{Mode, Prober};
use super::seen::Digest;
use super::{Failure, Investigation, Outcome, blind};
use crate::inputs::derived_seed;
use crate::{Error, Event, Notice, Verdict};

const BUDGET: Duration = Duration::from_secs(10);
/// The part of it for trying smaller inputs that the shrinker cannot reach.
const UNDERCUT_BUDGET: Duration = Duration::from_secs(3);
/// The part of that for listing them, which some specs make slow.
const LISTING_BUDGET: Duration = Duration::from_secs(1);
/// Minimality is proved only if no more inputs than this are smaller.
const MOST_TO_PROVE: usize = 5000;
const MOST_TINY: usize = 1000;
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
    deadline: Instant,
    /// Whether some input could not be judged, or could not be tried in time.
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
    let (mode, budget) = if is_timeout {
        // Each try of a hang would cost the whole time limit, so a tenth stands in for it.
        (Mode::Skimming(failure.attempt.limits.time / 10), BUDGET / 2)
    } else {
        (Mode::Exploring, BUDGET)
    };
    let start = investigation.generating_spec().and_then(|spec| Some((spec, investigation.parse(failure.input())?)));
    let deadline = Instant::now() + budget;
    let mut shrinking = Shrinking { investigation, mode, trail: vec![failure], deadline, has_gaps: false, core: None };
    let is_proved = match start {
        Some((spec, input)) => shrinking.with_spec(spec, input) && !shrinking.has_gaps,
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
        Instant::now() >= self.deadline || self.investigation.is_cancelled()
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

    /// Whether `text` is legal and fails as the first input did.
    fn fails(&mut self, text: &str) -> bool {
        let task = self.investigation.task;
        self.core = None;
        let outcome = self.probe(text);
        self.core = task.judge.machine.take_core(&task.cancellation).ok();
        match outcome {
            Ok(Outcome::Failed(failure)) if failure.kind() == self.trail[0].kind() => {
                task.report(Event::Shrinking { bytes: text.len() });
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

    /// Returns whether every smaller input was listed.
    fn with_spec(&mut self, spec: &Spec, mut best: Input) -> bool {
        let (investigation, deadline) = (self.investigation, self.deadline);
        loop {
            best = best.shrink(|text| self.fails(text), || Instant::now() >= deadline || investigation.is_cancelled());
            self.has_gaps = false;
            if let Some(smaller) = self.all_smaller(spec, &best) {
                self.first_failing(smaller);
                return true;
            }
            let mut smaller = self.listed(spec.enumerate_tiny().take(MOST_TINY));
            smaller.retain(|input| input.size() < best.size());
            smaller.sort_by_cached_key(Input::rank);
            match self.first_failing(smaller) {
                Some(found) => best = found,
                None => return false,
            }
        }
    }

    /// Every legal input that is smaller than `best`, in order, if they are few enough to list.
    fn all_smaller(&self, spec: &Spec, best: &Input) -> Option<Vec<Input>> {
        let (rank, deadline) = (best.rank(), Instant::now() + LISTING_BUDGET);
        let mut smaller = Vec::new();
        for input in spec.enumerate().take(MOST_TO_PROVE) {
            if input.rank() >= rank {
                return Some(smaller);
            }
            if self.is_out_of_time() || Instant::now() > deadline {
                break;
            }
            smaller.push(input);
        }
        None
    }

    /// As many of `inputs` as there is time to list.
    fn listed(&self, inputs: impl Iterator<Item = Input>) -> Vec<Input> {
        let deadline = Instant::now() + LISTING_BUDGET;
        inputs.take_while(|_| !self.is_out_of_time() && Instant::now() < deadline).collect()
    }

    fn first_failing(&mut self, inputs: Vec<Input>) -> Option<Input> {
        let deadline = Instant::now() + UNDERCUT_BUDGET;
        // The search gives only some of its inputs to the sanitizers.
        let trusts_search = self.trail[0].seen_in == Build::Plain;
        for input in inputs {
            let text = input.to_string();
            if trusts_search && locked(&self.investigation.seen).is_cleared(Digest::of(&text)) {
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

    fn best_text(&self) -> &str {
        self.trail[self.trail.len() - 1].input()
    }

    /// Looks for shorter failures among the generator's inputs. With a validator to say what is
    /// legal, it then edits the text.
    fn without_spec(&mut self, seed: u64) {
        let investigation = self.investigation;
        if investigation.problem().inputs.generator.is_some() {
            self.draw_from_generator(seed);
        }
        if investigation.task.judge.has_validator() {
            let start = self.best_text().to_owned();
            blind::shrink(&start, |text| if self.is_out_of_time() { None } else { Some(self.fails(text)) });
        } else if investigation.spec.is_none() {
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
                && text.len() < self.best_text().len()
                && (investigation.spec.is_none() || investigation.parse(&text).is_some())
            {
                self.fails(&text);
            }
        }
    }
}
