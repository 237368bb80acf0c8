//! The ways in which the search comes by inputs.

use upsolve_input::{Enumeration, GenerateError, Input, Size};

use crate::Notice;
use crate::case::Case;
use crate::why::seen::Digest;

/// After this many failures in a row, a size that the spec cannot be generated at is left out.
const MOST_MISSES: usize = 3;
/// After this many inputs in a row that are all one, a generator is taken to ignore its seed.
const MOST_REPEATS: usize = 30;
/// Larger inputs take too long to make and to run.
const MOST_VALUES: usize = 6_000_000;

/// How to get one input. The slow part is left to the worker.
pub(super) enum Recipe {
    Given(Case),
    Listed(Input),
    Generate { seed: u64, size: Size },
    Mutate { seed: u64, sample: Input },
    AskGenerator { seed: u64 },
}

/// What came of a recipe.
pub(super) enum Observation {
    /// No input, with the spec's reason if it gave one.
    Unmade(Option<GenerateError>),
    Made(Digest, Fate),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Repeated,
    Illegal,
    Passed,
    Unchecked,
    /// The program ran out of time, and that is not held against it.
    Skipped,
    /// The reference took it for illegal.
    Disqualified,
    /// The program failed, or a helper did.
    Failed,
}

/// A strategy's turn.
#[derive(Clone, Copy)]
pub(super) struct Draw {
    pub(super) seed: u64,
    /// How many turns there have been, of all the strategies.
    pub(super) turns: usize,
}

pub(super) trait Strategy: Send {
    /// `None` once it has no more to give.
    fn draw(&mut self, draw: Draw) -> Option<Recipe>;

    /// Hears what came of one of its own recipes. Results come as the workers finish, in no fixed
    /// order, so they may make it give up, but must not change what it draws.
    fn observe(&mut self, _: &Observation) -> Option<Notice> {
        None
    }

    /// Whether it has given every legal input.
    fn is_complete(&self) -> bool {
        false
    }
}

/// The input that the user expects to fail, if any, and the problem's tests.
pub(super) struct Given {
    cases: std::vec::IntoIter<Case>,
    start: Option<Digest>,
}

impl Given {
    pub(super) fn new(cases: Vec<Case>, has_start: bool) -> Self {
        let start = if has_start { cases.first().map(|case| Digest::of(&case.input)) } else { None };
        Self { cases: cases.into_iter(), start }
    }
}

impl Strategy for Given {
    fn draw(&mut self, _: Draw) -> Option<Recipe> {
        self.cases.next().map(Recipe::Given)
    }

    fn observe(&mut self, observation: &Observation) -> Option<Notice> {
        match observation {
            Observation::Made(digest, Fate::Passed | Fate::Unchecked) if Some(*digest) == self.start => {
                Some(Notice::StartPasses)
            }
            _ => None,
        }
    }
}

/// Every legal input, the short ones with small values first.
pub(super) struct Tiny(pub(super) Enumeration);

impl Strategy for Tiny {
    fn draw(&mut self, _: Draw) -> Option<Recipe> {
        self.0.next().map(Recipe::Listed)
    }

    fn is_complete(&self) -> bool {
        self.0.is_complete()
    }
}

/// A few edits of one of the given inputs.
pub(super) struct Mutated(pub(super) Vec<Input>);

impl Strategy for Mutated {
    fn draw(&mut self, Draw { seed, .. }: Draw) -> Option<Recipe> {
        let at = ((seed >> 32) as usize).checked_rem(self.0.len())?;
        Some(Recipe::Mutate { seed, sample: self.0[at].clone() })
    }
}

/// How large a random input is.
#[derive(Clone, Copy)]
pub(super) enum Scale {
    /// A handful of values.
    Small,
    /// Lengths from 4 to 15.
    Short,
    /// Lengths from 16, up to 300 as the search goes on.
    Growing,
    /// Lengths from 1000 to 4000.
    Medium,
    /// At the limits, which allow this many values.
    Large { most_values: usize },
}

pub(super) struct Random {
    scale: Scale,
    misses: usize,
}

impl Random {
    pub(super) fn new(scale: Scale) -> Self {
        Self { scale, misses: 0 }
    }
}

impl Strategy for Random {
    fn draw(&mut self, Draw { seed, turns }: Draw) -> Option<Recipe> {
        if self.misses >= MOST_MISSES {
            return None;
        }
        let size = match self.scale {
            Scale::Small => Size::Small,
            Scale::Short => Size::Around(length(seed, 4, 15)),
            Scale::Growing => Size::Around(length(seed, 16, (16 + turns).min(300))),
            Scale::Medium => Size::Around(1000 + (seed >> 40) as usize % 3000),
            // One in four has a million values, since the limits may all be reached in the same few ways.
            Scale::Large { most_values } if most_values <= MOST_VALUES && seed >> 62 != 0 => Size::Max,
            Scale::Large { .. } => Size::Around(MOST_VALUES / 6),
        };
        Some(Recipe::Generate { seed, size })
    }

    fn observe(&mut self, observation: &Observation) -> Option<Notice> {
        if self.misses >= MOST_MISSES {
            return None;
        }
        self.misses = if matches!(observation, Observation::Unmade(_)) { self.misses + 1 } else { 0 };
        match observation {
            Observation::Unmade(Some(GenerateError::CannotMeet { rule })) if self.misses == MOST_MISSES => {
                Some(Notice::RuleHardToMeet { rule: rule.clone() })
            }
            _ => None,
        }
    }
}

/// Its number of binary digits is the smaller of two draws: long inputs cost more, so they are rarer.
fn length(seed: u64, shortest: usize, longest: usize) -> usize {
    let choices = longest.ilog2() - shortest.ilog2() + 1;
    let [first, second] = [seed >> 40, seed >> 50].map(|draw| draw as u32 % choices);
    let power = shortest << first.min(second);
    (power + (seed >> 20) as usize % power).min(longest)
}

/// The problem's generator program.
#[derive(Default)]
pub(super) struct Generator {
    last: Option<Digest>,
    repeats: usize,
}

impl Strategy for Generator {
    fn draw(&mut self, Draw { seed, .. }: Draw) -> Option<Recipe> {
        if self.repeats >= MOST_REPEATS { None } else { Some(Recipe::AskGenerator { seed }) }
    }

    fn observe(&mut self, observation: &Observation) -> Option<Notice> {
        let Observation::Made(digest, _) = *observation else { return None };
        if self.repeats < MOST_REPEATS {
            self.repeats = if self.last.replace(digest) == Some(digest) { self.repeats + 1 } else { 0 };
        }
        if self.repeats == MOST_REPEATS { Some(Notice::GeneratorRepeats) } else { None }
    }
}
