//! The order in which inputs are tried. It depends on the seed alone.

use upsolve_input::{Enumeration, Input, Size, Spec};

use super::lab::Lab;
use super::probe::Candidate;
use crate::inputs::derived_seed;

/// Given inputs longer than this are not mutated.
const LONGEST_SAMPLE: usize = 2000;
/// Larger inputs take too long to make and to run.
const MOST_VALUES: usize = 6_000_000;
/// Large inputs come at these positions, so that even a slow language meets some early.
const EARLY_LARGE: [usize; 8] = [20, 36, 60, 100, 170, 300, 500, 800];
/// After those, about a third of the time goes to them.
const LARGE_EVERY: usize = 1500;

/// How to get the input at one position. The slow ways are left to the worker.
pub(super) enum Recipe<'a> {
    Given(Candidate<'a>),
    Enumerated(Input),
    Generate(u64, Size),
    Mutate(u64, Input),
    AskGenerator(u64),
}

pub(super) struct Sequence<'a> {
    given: std::vec::IntoIter<Candidate<'a>>,
    samples: Vec<Input>,
    spec: Option<&'a Spec>,
    tiny: Option<Enumeration>,
    has_generator: bool,
    seed: u64,
    made: usize,
    /// Whether every legal input has come.
    pub(super) is_complete: bool,
}

impl<'a> Sequence<'a> {
    pub(super) fn new(lab: &Lab<'a>, given: Vec<Candidate<'a>>, seed: u64) -> Self {
        let short = given.iter().filter(|given| given.text.len() <= LONGEST_SAMPLE);
        Self {
            samples: short.filter_map(|given| lab.parse(&given.text)).collect(),
            given: given.into_iter(),
            spec: lab.maker(),
            tiny: lab.maker().map(Spec::enumerate_tiny),
            has_generator: lab.judge.problem.generator.is_some(),
            // Mixed, so that neighbouring seeds share no inputs.
            seed: derived_seed(0, seed).rotate_left(29),
            made: 0,
            is_complete: false,
        }
    }

    fn next_tiny(&mut self) -> Option<Input> {
        let tiny = self.tiny.as_mut()?;
        let input = tiny.next();
        self.is_complete = tiny.is_complete();
        input
    }
}

impl<'a> Iterator for Sequence<'a> {
    type Item = Recipe<'a>;

    fn next(&mut self) -> Option<Recipe<'a>> {
        if let Some(given) = self.given.next() {
            return Some(Recipe::Given(given));
        }
        self.made += 1;
        let (position, seed) = (self.made, derived_seed(self.seed, self.made as u64));
        let Some(spec) = self.spec.filter(|_| !self.has_generator || position % 3 != 0) else {
            return self.has_generator.then_some(Recipe::AskGenerator(seed));
        };
        if self.is_complete {
            return None;
        }
        // Two draws, of which the smaller sets the length: long inputs cost more, so they are rarer.
        let length = |longest: usize| {
            let bits = [seed >> 40, seed >> 50].map(|draw| 2 + draw as u32 % (longest.ilog2() - 1));
            let power = 1 << bits[0].min(bits[1]);
            (power + (seed >> 20) as usize % power).min(longest)
        };
        let size = match position % 8 {
            _ if EARLY_LARGE.contains(&position) || position % LARGE_EVERY == 1 && position > 1 => {
                if spec.most_values() <= MOST_VALUES && seed >> 62 != 0 {
                    Size::Max
                } else {
                    Size::Around(MOST_VALUES / 6)
                }
            }
            _ if position % (if position < 400 { 25 } else { 200 }) == 13 => {
                Size::Around(1000 + (seed >> 40) as usize % 3000)
            }
            turn @ (1 | 3 | 6)
                if (turn == 1 || position < 30_000)
                    && let Some(input) = self.next_tiny() =>
            {
                return Some(Recipe::Enumerated(input));
            }
            5 if !self.samples.is_empty() => {
                return Some(Recipe::Mutate(seed, self.samples[(seed >> 32) as usize % self.samples.len()].clone()));
            }
            2 | 7 => Size::Small,
            _ => Size::Around(length((16 + position).min(300))),
        };
        Some(Recipe::Generate(seed, size))
    }
}
