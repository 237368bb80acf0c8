//! Whether a build with checks objects to the same line on inputs where nothing goes wrong.

use upsolve_input::Size;
use upsolve_runner::{Crash, CrashKind, Program, Violation};

use super::Outcome;
use super::probe::{Mode, Prober};
use crate::Error;
use crate::case::Case;
use crate::inputs::derived_seed;

/// Of the smallest inputs there are, and again of small random ones.
const SMALL: usize = 8;
const MODERATE: usize = 24;
/// Moderate inputs have lengths from this to 24 times this.
const LENGTH_STEP: usize = 8;
const LONGEST_TEST: usize = 64 << 10;
const FEWEST: usize = 3;

pub(super) fn is_same_site(one: &Crash, other: &Crash) -> bool {
    (one.line, one.kind) == (other.line, other.kind)
}

/// Whether a bad index is known to be negative, which no longer array would mend.
fn is_before_start(objection: &Crash) -> bool {
    match &objection.violation {
        Some(Violation::Subscript { index: Some(index), .. }) => *index < 0,
        Some(Violation::Overrun { regions, .. }) => regions.iter().all(|region| region.offset < 0),
        _ => false,
    }
}

/// An objection of `build`, which is the program's or the reference's, and the input that it came on.
pub(super) struct Controls<'a> {
    prober: Prober<'a>,
    build: &'a Program,
    objection: &'a Crash,
    case: &'a Case,
}

#[derive(Debug, Default)]
pub(super) struct Tally {
    failures: usize,
    /// Whether the objection came, for each input that the program passed.
    passes: Vec<bool>,
}

/// Which runs count as passes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Passing {
    RightOutputs,
    AlsoUnchecked,
}

impl<'a> Controls<'a> {
    pub(super) fn new(prober: Prober<'a>, build: &'a Program, objection: &'a Crash, case: &'a Case) -> Self {
        Self { prober: prober.in_mode(Mode::Exploring), build, objection, case }
    }

    /// Whether it comes on most inputs that pass, and not only from some size or value on.
    pub(super) fn is_routine(&self) -> Result<bool, Error> {
        let small = self.tally(self.small_inputs()?, Passing::AlsoUnchecked)?;
        Ok(match self.objection.kind {
            // A hash takes a few steps to grow large.
            CrashKind::Overflow => small.is_usual() || self.on_moderate_inputs()?.is_usual(),
            // However soon an array is too short, it is long enough for the smallest input.
            CrashKind::OutOfBounds if !is_before_start(self.objection) => small.is_usual() && small.passes[0],
            _ => small.is_usual(),
        })
    }

    pub(super) fn on_moderate_inputs(&self) -> Result<Tally, Error> {
        let inputs = match self.prober.investigation.generating_spec() {
            Some(spec) => {
                let generate = |step| spec.generate(step as u64, Size::Around(step * LENGTH_STEP)).ok();
                (1..=MODERATE).map_while(generate).map(|input| self.made(input)).collect()
            }
            None => self.own_inputs()?,
        };
        self.tally(inputs, Passing::RightOutputs)
    }

    /// The smallest comes first.
    fn small_inputs(&self) -> Result<Vec<Case>, Error> {
        let Some(spec) = self.prober.investigation.generating_spec() else { return self.own_inputs() };
        let random = (0..SMALL as u64).map_while(|seed| spec.generate(seed, Size::Small).ok());
        Ok(spec.enumerate_tiny().take(SMALL).chain(random).map(|input| self.made(input)).collect())
    }

    /// What there is without a spec: the short tests, the generator's inputs, and the input in question.
    fn own_inputs(&self) -> Result<Vec<Case>, Error> {
        let problem = self.prober.investigation.problem();
        let mut tests = Vec::from_iter(problem.tests.iter().filter(|test| test.input.size() <= LONGEST_TEST));
        tests.sort_by_cached_key(|test| test.input.size());
        let mut cases = tests.into_iter().take(2 * SMALL).map(Case::of).collect::<Result<Vec<_>, _>>()?;
        if problem.inputs.generator.is_some() {
            for index in 0..2 * SMALL as u64 {
                cases.push(self.made(self.prober.examiner.ask_generator(derived_seed(0, index))?));
            }
        }
        if cases.iter().all(|case| case.input != self.case.input) {
            cases.push(self.case.clone());
        }
        cases.sort_by_key(|case| case.input.len());
        Ok(cases)
    }

    fn made(&self, input: impl ToString) -> Case {
        self.prober.investigation.case(input.to_string())
    }

    fn tally(&self, cases: Vec<Case>, passing: Passing) -> Result<Tally, Error> {
        let mut tally = Tally::default();
        for case in &cases {
            if !self.prober.is_legal(case)? {
                continue;
            }
            match self.prober.probe(case)? {
                Outcome::Passed => {}
                Outcome::Unchecked if passing == Passing::AlsoUnchecked => {}
                Outcome::Failed(other) if other.leniency.is_some() => {}
                Outcome::Failed(other) => {
                    tally.failures += 1;
                    // Each further one would cost the whole time limit.
                    if other.is_timeout() {
                        break;
                    }
                    continue;
                }
                _ => continue,
            }
            let attempt = self.prober.attempt_with(self.build, case)?;
            let mut objections = attempt.run.objections.iter().chain(attempt.crash());
            tally.passes.push(objections.any(|other| is_same_site(other, self.objection)));
        }
        Ok(tally)
    }
}

impl Tally {
    pub(super) fn objections(&self) -> usize {
        self.passes.iter().filter(|&&has_objected| has_objected).count()
    }

    pub(super) fn is_enough(&self) -> bool {
        self.passes.len() >= FEWEST
    }

    /// A fault that matters can cancel out now and then, but not on most inputs.
    fn is_usual(&self) -> bool {
        2 * self.objections() > self.passes.len() && (self.objections() >= FEWEST || self.failures == 0)
    }
}
