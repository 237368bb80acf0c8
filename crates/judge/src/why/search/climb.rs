//! Climbing towards the manner of input on which the program takes the most steps.
//!
//! The climb is made at a length where runs are quick. Each manner that is clearly worse for the program than the
//! last is then tried at the limits.

use upsolve_input::{Manner, Size, Spec};

use super::profiling::{Batch, Profiled, Profilers};
use super::recipe::Recipe;
use super::strategies::{Draw, Offer, Strategy, largest_size};

/// Long enough for a square to stand out, and short enough for it to stay within a profile's steps.
const LENGTH: usize = 300;
const BATCH: usize = 16;
const MOST_BATCHES_IN_VAIN: usize = 40;

pub(super) struct Climb<'a> {
    profilers: &'a Profilers<'a>,
    largest: Size,
    batch: Batch<Manner>,
    best: Manner,
    steps: u64,
    /// Those of the last manner that was tried at the limits.
    steps_tried: u64,
    batches_in_vain: usize,
}

impl<'a> Climb<'a> {
    pub(super) fn new(profilers: &'a Profilers<'a>, spec: &Spec) -> Self {
        let (largest, best) = (largest_size(spec), spec.manner());
        Self { profilers, largest, batch: Batch::new(BATCH), best, steps: 0, steps_tried: 0, batches_in_vain: 0 }
    }
}

impl Strategy for Climb<'_> {
    fn draw(&mut self, mut draw: Draw) -> Offer {
        let Some(programs) = self.profilers.builds().map(|builds| builds.own.clone()) else { return Offer::NotYet };
        if programs.is_empty() {
            return Offer::NoMore;
        }
        if self.batch.is_full() {
            let Some(results) = self.batch.take() else { return Offer::NotYet };
            for (manner, run) in results {
                if run.profiles[0].steps() > self.steps {
                    (self.best, self.steps) = (manner, run.profiles[0].steps());
                }
            }
            self.batches_in_vain += 1;
            if self.steps > self.steps_tried + self.steps_tried / 2 {
                (self.steps_tried, self.batches_in_vain) = (self.steps, 0);
                return Offer::Recipe(Recipe::in_manner(draw.seed(), self.largest, self.best.clone()));
            }
        }
        if self.batches_in_vain > MOST_BATCHES_IN_VAIN {
            return Offer::NoMore;
        }
        let manner = if draw.below(3) == 0 { self.best.redrawn(draw.seed()) } else { self.best.varied(draw.seed()) };
        self.batch.add(draw.index, manner.clone());
        Offer::Profiled(Recipe::in_manner(draw.seed(), Size::Around(LENGTH), manner), programs)
    }

    fn learn(&mut self, index: usize, result: Option<Profiled>) {
        self.batch.hear(index, result);
    }
}
