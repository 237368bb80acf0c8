//! The order in which the strategies take turns. It depends on the seed alone.

use upsolve_input::Spec;

use super::strategies::{Draw, Generator, Given, Mutated, Observation, Random, Recipe, Scale, Strategy, Tiny};
use crate::Notice;
use crate::inputs::derived_seed;

/// The numbers of turns at which the shares change.
const STAGES: [usize; 4] = [100, 400, 1000, 30_000];

/// A strategy's share of the turns before each of the [`STAGES`], and after the last.
type Shares = [i64; STAGES.len() + 1];

/// By the last stage it has reached inputs that are no longer tiny.
const TINY: Shares = [1125, 1125, 1125, 1125, 375];
const SMALL: Shares = [750; 5];
const SHORT: Shares = [375, 375, 375, 375, 750];
const GROWING: Shares = [375, 375, 375, 375, 750];
const MUTATED: Shares = [375; 5];
/// These two are many at first, so that even a slow language meets some. Later the large ones take about a third
/// of the time.
const MEDIUM: Shares = [120, 120, 15, 15, 15];
const LARGE: Shares = [120, 20, 10, 2, 2];
/// A third of all.
const GENERATOR: Shares = [1500; 5];

/// What the problem has to make inputs from.
pub(super) struct Materials<'a> {
    pub(super) given: Given,
    pub(super) spec: Option<&'a Spec>,
    pub(super) samples: Vec<upsolve_input::Input>,
    pub(super) has_generator: bool,
}

/// Which strategy a recipe is from.
#[derive(Clone, Copy)]
pub(super) enum Author {
    Given,
    Entry(usize),
}

pub(super) struct Scheduled {
    /// Its place in the whole search, from 0.
    pub(super) position: usize,
    pub(super) author: Author,
    pub(super) recipe: Recipe,
}

struct Entry {
    strategy: Box<dyn Strategy>,
    shares: Shares,
    /// What it is owed. Whichever is owed most has the next turn, which spreads each one's turns evenly.
    credit: i64,
    /// It keeps its turns and passes them, so that when it gave up does not change the others' inputs.
    has_given_up: bool,
}

pub(super) struct Schedule {
    /// These come before all others.
    given: Given,
    entries: Vec<Entry>,
    seed: u64,
    position: usize,
    turns: usize,
}

impl Schedule {
    pub(super) fn new(Materials { given, spec, samples, has_generator }: Materials<'_>, seed: u64) -> Self {
        let mut entries = Vec::new();
        let mut add = |shares: Shares, strategy: Box<dyn Strategy>| {
            entries.push(Entry { strategy, shares, credit: 0, has_given_up: false });
        };
        if let Some(spec) = spec {
            add(TINY, Box::new(Tiny(spec.enumerate_tiny())));
            add(SMALL, Box::new(Random::new(Scale::Small)));
            add(SHORT, Box::new(Random::new(Scale::Short)));
            add(GROWING, Box::new(Random::new(Scale::Growing)));
            add(MUTATED, Box::new(Mutated(samples)));
            add(MEDIUM, Box::new(Random::new(Scale::Medium)));
            add(LARGE, Box::new(Random::new(Scale::Large { most_values: spec.most_values() })));
        }
        if has_generator {
            add(GENERATOR, Box::<Generator>::default());
        }
        // Mixed, so that neighbouring seeds share no inputs.
        Self { given, entries, seed: derived_seed(0, seed).rotate_left(29), position: 0, turns: 0 }
    }

    /// No later recipe has a lower position than this.
    pub(super) fn position(&self) -> usize {
        self.position
    }

    /// Whether every legal input has come.
    pub(super) fn is_complete(&self) -> bool {
        self.entries.iter().any(|entry| entry.strategy.is_complete())
    }

    pub(super) fn observe(&mut self, author: Author, observation: &Observation) -> Option<Notice> {
        match author {
            Author::Given => self.given.observe(observation),
            Author::Entry(at) => self.entries[at].strategy.observe(observation),
        }
    }

    fn whose_turn(&mut self) -> usize {
        let stage = STAGES.partition_point(|&start| start <= self.turns);
        let mut next = 0;
        for at in 0..self.entries.len() {
            self.entries[at].credit += self.entries[at].shares[stage];
            if self.entries[at].credit > self.entries[next].credit {
                next = at;
            }
        }
        self.entries[next].credit -= self.entries.iter().map(|entry| entry.shares[stage]).sum::<i64>();
        self.turns += 1;
        next
    }

    fn draw(&self) -> Draw {
        Draw { seed: derived_seed(self.seed, self.turns as u64), turns: self.turns }
    }
}

impl Iterator for Schedule {
    type Item = Scheduled;

    fn next(&mut self) -> Option<Scheduled> {
        if let Some(recipe) = self.given.draw(self.draw()) {
            self.position += 1;
            return Some(Scheduled { position: self.position - 1, author: Author::Given, recipe });
        }
        while !self.is_complete() && !self.entries.iter().all(|entry| entry.has_given_up) {
            let (at, draw) = (self.whose_turn(), self.draw());
            self.position += 1;
            let entry = &mut self.entries[at];
            if !entry.has_given_up
                && let Some(recipe) = entry.strategy.draw(draw)
            {
                return Some(Scheduled { position: self.position - 1, author: Author::Entry(at), recipe });
            }
            entry.has_given_up = true;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use upsolve_input::{GenerateError, Size};

    use super::*;

    fn schedule(spec: &Spec) -> Schedule {
        let given = Given::new(Vec::new(), false);
        Schedule::new(Materials { given, spec: Some(spec), samples: Vec::new(), has_generator: false }, 1)
    }

    fn is_large(scheduled: &Scheduled) -> bool {
        matches!(scheduled.recipe, Recipe::Generate { size: Size::Max | Size::Around(10_000..), .. })
    }

    #[test]
    fn each_strategy_gets_its_share_spread_evenly() {
        let spec = Spec::parse("N; A[N]; 1 <= N, A <= 10^5").unwrap();
        let early = Vec::from_iter(schedule(&spec).take_while(|scheduled| scheduled.position < STAGES[0]));
        let tiny = early.iter().filter(|scheduled| matches!(scheduled.recipe, Recipe::Listed(_))).count();
        let large = Vec::from_iter(early.iter().filter(|scheduled| is_large(scheduled)).map(|large| large.position));
        assert_eq!((tiny, large.len()), (35, 4));
        assert!(large.windows(2).all(|pair| (20..35).contains(&(pair[1] - pair[0]))), "{large:?}");
    }

    #[test]
    fn a_strategy_that_gives_up_changes_no_other_input() {
        let spec = Spec::parse("N; A[N]; 1 <= N, A <= 10^5").unwrap();
        let seeds = |fails_when_large: bool| {
            let (mut schedule, mut seeds, mut large) = (schedule(&spec), Vec::new(), 0);
            while let Some(scheduled) = schedule.next().filter(|scheduled| scheduled.position < 500) {
                if is_large(&scheduled) {
                    large += 1;
                    if fails_when_large {
                        let unmade = Observation::Unmade(Some(GenerateError::CannotMeet { rule: String::new() }));
                        schedule.observe(scheduled.author, &unmade);
                    }
                } else if let Recipe::Generate { seed, .. } = scheduled.recipe {
                    seeds.push((scheduled.position, seed));
                }
            }
            (seeds, large)
        };
        let (usual, hampered) = (seeds(false), seeds(true));
        assert_eq!(usual.0, hampered.0);
        assert!(usual.1 > 3 && hampered.1 == 3);
    }
}
