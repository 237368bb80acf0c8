//! Which strategies a search has, and on what terms.

use std::time::Duration;

use upsolve_input::{Clues, Input, Spec};

use super::climb::Climb;
use super::guided::Guided;
use super::profiling::Profilers;
use super::schedule::{Schedule, Terms};
use super::strategies::{Contrived, Generator, Given, Large, Mutated, Ranged, Small, Tiny};

/// What the problem has to make inputs from.
pub(super) struct Materials<'a> {
    pub(super) given: Given,
    pub(super) spec: Option<&'a Spec>,
    pub(super) samples: Vec<Input>,
    pub(super) has_generator: bool,
}

/// Where inputs come more slowly than this many in a search, a further build would not pay.
const TURNS_BEFORE_PROFILING: usize = 1000;

/// The cheapest come first, since they are served first. The strides are about in proportion to the cost of an input
/// over the share, so that no strategy has far to catch up once another has found a failure.
pub(super) fn schedule<'a>(
    Materials { given, spec, samples, has_generator }: Materials<'_>,
    clues: &Clues,
    profilers: &'a Profilers<'a>,
    seed: u64,
) -> Schedule<'a> {
    let terms = |share, stride| Terms { share, stride, ..Terms::default() };
    let costly = |share, stride, first, milliseconds| Terms {
        first,
        handicap: Duration::from_millis(milliseconds),
        ..terms(share, stride)
    };
    let profiled = |share, stride| Terms {
        first: 5000,
        turns_before: TURNS_BEFORE_PROFILING,
        may_repeat: true,
        ..terms(share, stride)
    };
    let mut schedule = Schedule::new(given, seed);
    if let Some(spec) = spec {
        schedule.add(Terms { may_repeat: true, ..terms(12, 4) }, Tiny(spec.enumerate_tiny()));
        schedule.add(terms(10, 5), Small);
        schedule.add(Terms { first: 20, ..terms(16, 4) }, Contrived::new(clues));
        schedule.add(terms(4, 12), Mutated(samples.clone()));
        schedule.add(terms(8, 10), Ranged::new(4, 15, spec, clues));
        schedule.add(Terms { first: 10, ..terms(8, 30) }, Ranged::new(16, 300, spec, clues));
        schedule.add(profiled(10, 16), Guided::new(profilers, samples));
        schedule.add(profiled(4, 200), Climb::new(profilers, spec));
        schedule.add(costly(5, 400, 300, 2), Ranged::new(512, 5000, spec, clues));
        schedule.add(costly(28, 1000, 400, 20), Large::new(spec, clues));
    }
    if has_generator {
        schedule.add(terms(50, 3), Generator::default());
    }
    schedule
}
