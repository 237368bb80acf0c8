//! Making a failing input as small as it can be, within a time of its own.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use upsolve_input::{Input, Spec};

use super::lab::locked;
use super::probe::{Candidate, Failure, Outcome, Prober};
use super::seen::fingerprint;
use super::{Progress, blind};
use crate::inputs::derived_seed;
use crate::{Error, Notice, Verdict};

const BUDGET: Duration = Duration::from_secs(10);
/// The part of it for trying smaller inputs that the shrinker cannot reach.
const UNDERCUT_BUDGET: Duration = Duration::from_secs(3);
/// The part of that for listing them, which some specs make slow.
const LISTING_BUDGET: Duration = Duration::from_secs(1);
/// Minimality is proved only if no more inputs than this are smaller.
const MOST_TO_PROVE: usize = 5000;
const MOST_TINY: usize = 1000;
const MOST_FROM_GENERATOR: u64 = 200;
/// A timeout on a longer input than this is slowness, which no smaller input shows better.
pub(super) const LONGEST_HANG: usize = 2000;

struct Minimiser<'p, 'a> {
    prober: &'p mut Prober<'a>,
    /// Each failure is smaller than the one before it. Only the first is confirmed.
    trail: Vec<Failure>,
    deadline: Instant,
    /// Whether some input could not be judged, or could not be tried in time.
    has_gaps: bool,
}

/// Returns a confirmed failure, and whether it is proved to be the smallest.
pub(super) fn run(prober: &mut Prober<'_>, failure: Failure, seed: u64) -> Result<(Failure, bool), Error> {
    let lab = prober.lab;
    let is_timeout = failure.verdict() == Verdict::TimeLimitExceeded;
    let lacks_answers = failure.verdict() == Verdict::WrongAnswer && !lab.judge.can_answer();
    if lab.recover() || lacks_answers || (is_timeout && failure.input.len() > LONGEST_HANG) {
        return Ok((failure, false));
    }
    // Each try of a hang would cost the whole time limit, so a tenth stands in for it.
    prober.haste = is_timeout.then(|| lab.judge.problem.limits(lab.program).time / 10);
    let start = lab.maker().and_then(|spec| Some((spec, lab.parse(&failure.input)?)));
    let deadline = Instant::now() + if is_timeout { BUDGET / 2 } else { BUDGET };
    let mut minimiser = Minimiser { prober, trail: vec![failure], deadline, has_gaps: false };
    let is_proved = match start {
        Some((spec, input)) => minimiser.with_spec(spec, input),
        None => minimiser.without_spec(seed).map(|()| false)?,
    };
    let Minimiser { mut trail, has_gaps, .. } = minimiser;
    prober.haste = None;
    if lab.recover() && is_timeout {
        return Ok((trail.swap_remove(0), false));
    }

    // An unstable program may have failed by chance, so earlier steps are the fallback.
    let mut is_proved = is_proved && !has_gaps;
    while let [_, .., suspect] = &trail[..] {
        match prober.confirm(&Candidate::new(suspect.input.clone()), suspect) {
            Ok(Outcome::Failed(confirmed)) => {
                // The proof was about the suspect's kind of failure.
                let is_alike = confirmed.kind() == suspect.kind()
                    && confirmed.is_undefined_behaviour == suspect.is_undefined_behaviour;
                return Ok((*confirmed, is_proved && is_alike));
            }
            Ok(_) if !is_timeout => trail.truncate(trail.len().div_ceil(2)),
            // The first failure is confirmed, so neither Ctrl-C nor a broken helper may lose it.
            _ => trail.truncate(1),
        }
        is_proved = false;
    }
    Ok((trail.swap_remove(0), is_proved))
}

impl Minimiser<'_, '_> {
    fn is_out_of_time(&self) -> bool {
        Instant::now() >= self.deadline || upsolve_runner::interrupted()
    }

    /// Whether `text` is legal and fails as the first input did.
    fn fails(&mut self, text: &str) -> bool {
        let (first, candidate) = (&self.trail[0], Candidate::new(text.into()));
        let outcome = self.prober.quickly(|prober| match prober.is_legal(text)? {
            false => Ok(Outcome::Passed),
            true if first.is_undefined_behaviour => prober.probe_checked(text),
            true => prober.probe(&candidate),
        });
        match outcome {
            Ok(Outcome::Failed(failure)) if failure.kind() == first.kind() => {
                (self.prober.lab.progress)(Progress::Shrinking(text.len()));
                // A few are enough to fall back on, and each may be megabytes.
                if self.trail.len() == 16 {
                    self.trail.drain(1..8);
                }
                self.trail.push(*failure);
                return true;
            }
            Ok(Outcome::Passed | Outcome::Failed(_)) => {}
            // Without an answer a crash would still have shown.
            Ok(Outcome::Unchecked) => self.has_gaps |= first.verdict() == Verdict::WrongAnswer,
            Err(_) => self.has_gaps = true,
        }
        false
    }

    /// Returns whether every smaller input was run.
    fn with_spec(&mut self, spec: &Spec, mut best: Input) -> bool {
        loop {
            let shared = RefCell::new(&mut *self);
            best = best.shrink(|text| shared.borrow_mut().fails(text), || shared.borrow().is_out_of_time());
            let (rank, size) = (best.rank(), best.size());
            let in_time = || {
                let deadline = self.deadline.min(Instant::now() + LISTING_BUDGET);
                move |_: &Input| Instant::now() < deadline && !upsolve_runner::interrupted()
            };
            let mut has_reached_best = false;
            let is_smaller = |input: &Input| {
                has_reached_best = input.rank() >= rank;
                !has_reached_best
            };
            let all = spec.enumerate().take(MOST_TO_PROVE).take_while(in_time());
            let mut smaller = Vec::from_iter(all.take_while(is_smaller));
            if !has_reached_best {
                let tiny = spec.enumerate_tiny().take(MOST_TINY).take_while(in_time());
                smaller = tiny.filter(|input| input.size() < size).collect();
                smaller.sort_by_cached_key(Input::rank);
            }
            self.has_gaps = false;
            match self.first_failing(smaller) {
                Some(_) if has_reached_best => return true,
                Some(found) => best = found,
                None => return has_reached_best,
            }
        }
    }

    fn first_failing(&mut self, inputs: Vec<Input>) -> Option<Input> {
        let deadline = Instant::now() + UNDERCUT_BUDGET;
        let trusts_search = !self.trail[0].is_undefined_behaviour;
        for input in inputs {
            let text = input.to_string();
            if trusts_search && locked(&self.prober.lab.seen).contains(fingerprint(&text)) {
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

    fn best_text(&self) -> String {
        self.trail.last().map_or_else(String::new, |best| best.input.clone())
    }

    /// Looks for shorter failures among the generator's inputs. With a validator to say what is
    /// legal, it then edits the text.
    fn without_spec(&mut self, seed: u64) -> Result<(), Error> {
        let lab = self.prober.lab;
        let deadline = Instant::now() + UNDERCUT_BUDGET;
        let seeds = (0..MOST_FROM_GENERATOR).map(|index| derived_seed(!seed, index));
        for (generator, seed) in
            lab.judge.generator()?.into_iter().flat_map(|generator| seeds.clone().map(move |seed| (generator, seed)))
        {
            if self.is_out_of_time() || Instant::now() > deadline {
                break;
            }
            let is_legal = |text: &String| lab.spec.is_none() || lab.parse(text).is_some();
            if let Some(text) = self
                .prober
                .examiner
                .ask_generator(generator, seed)
                .ok()
                .filter(|text| text.len() < self.best_text().len() && is_legal(text))
            {
                self.fails(&text);
            }
        }
        if !lab.judge.has_validator() {
            lab.spec.is_none().then(|| lab.notice(Notice::NotShrunk));
            return Ok(());
        }
        blind::shrink(&self.best_text(), |text| (!self.is_out_of_time()).then(|| self.fails(text)));
        Ok(())
    }
}
