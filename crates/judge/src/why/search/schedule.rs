//! Sharing a search's time among its strategies.
//!
//! Each input has a position, which the seed fixes. The clock only decides whose next input is tried first.

use std::sync::Arc;
use std::time::{Duration, Instant};

use upsolve_input::GenerateError;
use upsolve_runner::Program;

use super::profiling::Profiled;
use super::recipe::{Fate, Observation, Recipe};
use super::strategies::{Draw, Given, Offer, Strategy};
use crate::Notice;
use crate::inputs::derived_seed;

/// A strategy is left out after this many inputs in a row that the spec could not make.
const MOST_MISSES: usize = 3;
/// An input that was tried before costs little and shows nothing, so its time counts this many times.
const REPEAT_PENALTY: u32 = 10;
/// That of the given inputs, which come before all others.
const GIVEN: usize = 0;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Terms {
    /// Of the time.
    pub(super) share: u32,
    /// The position of its first input, after the given ones.
    pub(super) first: usize,
    /// From each of its positions to the next.
    pub(super) stride: usize,
    /// Time that it is charged at the start, so that quick bugs are found before its first long run.
    pub(super) handicap: Duration,
    /// Until the others have had this many turns, it gets only those that they do not want.
    pub(super) turns_before: usize,
    /// Whether it gets somewhere even with an input that was tried before.
    pub(super) may_repeat: bool,
}

/// Says which turn a result is of.
#[derive(Clone, Copy)]
pub(super) struct Ticket {
    entry: usize,
    index: usize,
    started: Instant,
}

pub(super) struct Scheduled {
    pub(super) position: usize,
    pub(super) ticket: Ticket,
    pub(super) recipe: Recipe,
    /// The builds to profile the input with, if any.
    pub(super) profilers: Option<Arc<[Program]>>,
}

pub(super) enum Turn {
    Scheduled(Box<Scheduled>),
    /// Those strategies that have more to give cannot yet.
    Wait,
    Done,
}

struct Entry<'a> {
    strategy: Box<dyn Strategy + 'a>,
    terms: Terms,
    drawn: usize,
    /// When each of its unfinished turns began.
    running: Vec<Instant>,
    spent: Duration,
    misses: usize,
    has_given_up: bool,
}

impl Entry<'_> {
    fn position(&self) -> usize {
        self.terms.first + self.drawn * self.terms.stride
    }

    /// In seconds. An unfinished turn counts as at least an average one, so that the cores do not all take slow ones.
    fn load(&self, now: Instant) -> f64 {
        let average = self.spent.as_secs_f64() / (self.drawn - self.running.len() + 1) as f64;
        let running = self.running.iter().map(|&started| (now - started).as_secs_f64().max(average));
        self.spent.as_secs_f64() + running.sum::<f64>()
    }
}

pub(super) struct Schedule<'a> {
    entries: Vec<Entry<'a>>,
    given: usize,
    seed: u64,
    turns: usize,
}

impl<'a> Schedule<'a> {
    pub(super) fn new(given: Given, seed: u64) -> Self {
        let count = given.count();
        let mut schedule = Self { entries: Vec::new(), given: 0, seed, turns: 0 };
        schedule.add(Terms { stride: 1, ..Terms::default() }, given);
        Self { given: count, ..schedule }
    }

    pub(super) fn add(&mut self, terms: Terms, strategy: impl Strategy + 'a) {
        self.entries.push(Entry {
            strategy: Box::new(strategy),
            terms: Terms { first: self.given + terms.first, ..terms },
            drawn: 0,
            running: Vec::new(),
            spent: terms.handicap,
            misses: 0,
            has_given_up: false,
        });
    }

    /// Whether every legal input has come.
    pub(super) fn is_complete(&self) -> bool {
        self.entries.iter().any(|entry| entry.strategy.is_complete())
    }

    /// `horizon` is the last position that still matters, once there is a failure.
    pub(super) fn next(&mut self, horizon: Option<usize>, now: Instant) -> Turn {
        if horizon.is_none() && self.is_complete() {
            return Turn::Done;
        }
        let mut turn = Turn::Done;
        for at in self.by_claim(horizon.unwrap_or(usize::MAX), now) {
            let entry = &mut self.entries[at];
            let (index, position) = (entry.drawn, entry.position());
            // Mixed, so that neighbouring seeds share no inputs.
            let seed = derived_seed(derived_seed(at as u64, self.seed).rotate_left(29), index as u64);
            let (recipe, profilers) = match entry.strategy.draw(Draw::new(index, seed)) {
                Offer::Recipe(recipe) => (recipe, None),
                Offer::Profiled(recipe, programs) => (recipe, Some(programs)),
                Offer::NotYet => {
                    turn = Turn::Wait;
                    continue;
                }
                Offer::NoMore => {
                    entry.has_given_up = true;
                    continue;
                }
            };
            entry.drawn += 1;
            entry.running.push(now);
            self.turns += 1;
            let ticket = Ticket { entry: at, index, started: now };
            return Turn::Scheduled(Box::new(Scheduled { position, ticket, recipe, profilers }));
        }
        turn
    }

    /// The entries with inputs that matter: those that are owed time in their own order, and then the least overdrawn.
    fn by_claim(&self, horizon: usize, now: Instant) -> Vec<usize> {
        let is_open = |entry: &Entry<'_>| !entry.has_given_up && entry.position() <= horizon;
        let open = || self.entries.iter().enumerate().filter(|(_, entry)| is_open(entry));
        let shares: u32 = open().map(|(_, entry)| entry.terms.share).sum();
        let fair = open().map(|(_, entry)| entry.load(now)).sum::<f64>() / f64::from(shares.max(1));
        let claim = |(at, entry): (usize, &Entry<'_>)| {
            let overdraft = if at == GIVEN { 0.0 } else { entry.load(now) / f64::from(entry.terms.share) - fair };
            (self.turns < entry.terms.turns_before, Duration::from_secs_f64(overdraft.max(0.0)), at)
        };
        let mut claims = Vec::from_iter(open().map(claim));
        claims.sort_unstable();
        claims.into_iter().map(|(_, _, at)| at).collect()
    }

    /// Ends a turn.
    pub(super) fn settle(
        &mut self,
        ticket: Ticket,
        observation: &Observation,
        profiled: Option<Profiled>,
        now: Instant,
    ) -> Option<Notice> {
        let entry = &mut self.entries[ticket.entry];
        if let Some(at) = entry.running.iter().position(|&started| started == ticket.started) {
            entry.running.swap_remove(at);
        }
        let is_wasted = matches!(observation, Observation::Made(_, Fate::Repeated)) && !entry.terms.may_repeat;
        entry.spent += (now - ticket.started) * if is_wasted { REPEAT_PENALTY } else { 1 };
        entry.strategy.learn(ticket.index, profiled);
        let Observation::Unmade(Some(reason)) = observation else {
            entry.misses = 0;
            return entry.strategy.observe(observation);
        };
        entry.misses += 1;
        entry.has_given_up |= entry.misses == MOST_MISSES;
        match reason {
            GenerateError::CannotMeet { rule } if entry.misses == MOST_MISSES => {
                Some(Notice::RuleHardToMeet { rule: rule.clone() })
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use upsolve_input::Size;

    use super::super::strategies::Small;
    use super::*;
    use crate::why::seen::Digest;

    /// The position, the seed and the entry of each turn on one core, where a turn takes its entry's `microseconds`.
    fn turns(microseconds: [u64; 2], horizon: Option<usize>) -> Vec<(usize, u64, usize)> {
        let mut schedule = Schedule::new(Given::new(Vec::new(), false), 1);
        schedule.add(Terms { share: 1, stride: 2, ..Terms::default() }, Small);
        schedule.add(Terms { share: 3, stride: 5, first: 1, ..Terms::default() }, Small);
        let (mut now, mut turns) = (Instant::now(), Vec::new());
        while turns.len() < 10_000
            && let Turn::Scheduled(scheduled) = schedule.next(horizon, now)
        {
            let Recipe::Generate { seed, size: Size::Small, .. } = scheduled.recipe else { panic!() };
            now += Duration::from_micros(microseconds[scheduled.ticket.entry - 1]);
            schedule.settle(scheduled.ticket, &Observation::Made(Digest::of(""), Fate::Passed), None, now);
            turns.push((scheduled.position, seed, scheduled.ticket.entry));
        }
        turns
    }

    #[test]
    fn a_slow_strategy_gets_its_share_of_the_time_and_no_more() {
        let slow = turns([100, 100_000], None).iter().filter(|(_, _, entry)| *entry == 2).count();
        assert_eq!(slow, 30);
    }

    #[test]
    fn the_clock_changes_no_input_before_a_failure() {
        let [mut first, mut second] = [[100, 100_000], [7000, 3]].map(|speeds| turns(speeds, Some(100)));
        assert_ne!(first, second);
        first.sort_unstable();
        second.sort_unstable();
        assert_eq!((first.len(), first), (51 + 20, second));
    }
}
