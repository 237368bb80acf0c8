//! Inputs that are legal only if a guess in the spec is right.

use std::collections::HashSet;

use super::Aside;
use crate::case::Case;
use crate::guess::{Guesses, Reliance};
use crate::why::Investigation;
use crate::why::investigation::locked;
use crate::why::seen::Digest;
use crate::{Assumption, Finding};

#[derive(Debug, Default)]
pub(in crate::why) struct Suspicions {
    /// The inputs that are legal whatever was guessed.
    real: HashSet<Digest>,
    /// Where the reference failed, with its finding on the shortest of them.
    failures: Option<(Mishaps, Finding)>,
    /// Where the reference ran out of time.
    timeouts: Option<Mishaps>,
}

/// Inputs that rest on guesses, and that the reference could not answer.
#[derive(Debug)]
struct Mishaps {
    inputs: HashSet<Digest>,
    shortest: usize,
    /// What they all rest on.
    shared: Reliance,
}

impl Mishaps {
    fn new(reliance: &Reliance) -> Self {
        Self { inputs: HashSet::new(), shortest: usize::MAX, shared: reliance.clone() }
    }

    fn add(&mut self, case: &Case, reliance: &Reliance) {
        self.inputs.insert(Digest::of(&case.input));
        self.shortest = self.shortest.min(case.input.len());
        self.shared = self.shared.shared_with(reliance);
    }

    /// One guess that they all rest on. One that other inputs avoid tells the most.
    fn suspect(&self, guesses: &Guesses) -> Option<Assumption> {
        let telling = self.shared.without(&guesses.unavoidable());
        let suspects = guesses.listed(if telling.is_empty() { &self.shared } else { &telling });
        suspects.into_iter().next().map(|guess| guess.assumption)
    }
}

impl Suspicions {
    pub(in crate::why) fn asides(&self, guesses: &Guesses) -> Vec<Aside> {
        let mut asides = Vec::new();
        if let Some((failures, finding)) = &self.failures {
            let (count, guess) = (failures.inputs.len(), failures.suspect(guesses));
            asides.push(Aside::ReferenceFailsOnGuess { count, finding: finding.clone(), guess });
        }
        if let Some(timeouts) = &self.timeouts {
            asides.push(Aside::ReferenceSlowOnGuess { bytes: timeouts.shortest, guess: timeouts.suspect(guesses) });
        }
        asides
    }
}

impl Investigation<'_> {
    /// Takes the input for legal, whatever was guessed.
    pub(in crate::why) fn trust(&self, case: &Case) {
        if !self.guesses.is_empty() {
            locked(&self.suspicions).real.insert(Digest::of(&case.input));
        }
    }

    /// The guesses that must be right for this input to be legal. A validator leaves none in doubt.
    pub(in crate::why) fn reliance(&self, case: &Case) -> Reliance {
        if self.guesses.is_empty()
            || self.task.judge.has_validator()
            || locked(&self.suspicions).real.contains(&Digest::of(&case.input))
        {
            return Reliance::default();
        }
        self.guesses.under(&case.input)
    }

    /// Whether `next` rests on a guess that `current` does not.
    pub(in crate::why) fn is_less_certain(&self, next: &Case, current: &Case) -> bool {
        !self.reliance(next).is_within(&self.reliance(current))
    }

    /// Lays the reference's `finding` at the door of the input's guesses, and returns whether it has any.
    pub(in crate::why) fn blame_guess_for_failure(&self, case: &Case, finding: &Finding) -> bool {
        let reliance = self.reliance(case);
        if reliance.is_empty() {
            return false;
        }
        let mut suspicions = locked(&self.suspicions);
        let (failures, example) = suspicions.failures.get_or_insert_with(|| (Mishaps::new(&reliance), finding.clone()));
        if case.input.len() < failures.shortest {
            example.clone_from(finding);
        }
        failures.add(case, &reliance);
        true
    }

    /// Notes that the reference has run out of time, if a wrong guess could be the reason.
    pub(in crate::why) fn blame_guess_for_timeout(&self, case: &Case) {
        let reliance = self.reliance(case);
        if !reliance.is_empty() {
            locked(&self.suspicions).timeouts.get_or_insert_with(|| Mishaps::new(&reliance)).add(case, &reliance);
        }
    }
}
