//! Whether a checked build objects to the same line where nothing goes wrong.

use upsolve_input::Size;
use upsolve_runner::{Crash, Program};

use super::probe::{Mode, Prober};
use super::{Failure, Outcome};
use crate::Error;

const TRIED: u64 = 40;
const FEWEST: usize = 3;
const LONGEST: usize = 200;

/// Of some inputs that the program passes, how many there were and how many it objected to.
pub(super) struct Controls {
    passes: usize,
    pub(super) objections: usize,
}

impl Controls {
    /// The inputs are about as long as the failing one, on which `checked` ended in `crash`.
    pub(super) fn run(prober: Prober<'_>, checked: &Program, crash: &Crash, failure: &Failure) -> Result<Self, Error> {
        let (investigation, prober) = (prober.investigation, prober.in_mode(Mode::Exploring));
        let mut controls = Self { passes: 0, objections: 0 };
        let Some(spec) = investigation.generating_spec() else { return Ok(controls) };
        let length = investigation.parse(failure.input()).map_or(0, |input| input.size()).clamp(8, LONGEST);
        for input in (0..TRIED).map_while(|seed| spec.generate(seed, Size::Around(length)).ok()) {
            let case = investigation.case(input.to_string());
            if !prober.is_legal(&case)? {
                continue;
            }
            match prober.probe(&case)? {
                Outcome::Passed => controls.passes += 1,
                // Each further one would cost the whole time limit.
                Outcome::Failed(other) if other.is_timeout() => break,
                _ => continue,
            }
            if prober.attempt_with(checked, &case)?.crash().is_some_and(|other| other.line == crash.line) {
                controls.objections += 1;
            }
        }
        Ok(controls)
    }

    pub(super) fn are_enough(&self) -> bool {
        self.passes >= FEWEST
    }

    /// An overflow that matters can cancel out now and then, but not on most inputs.
    pub(super) fn is_routine(&self) -> bool {
        self.objections >= FEWEST && 2 * self.objections > self.passes
    }
}
