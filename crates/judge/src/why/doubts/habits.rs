//! Undefined behaviour that a program lives with, such as a hash that wraps or a read of `sum[-1]`.
//!
//! It happens at one line on most inputs, and the outputs are right all the same. That earns a warning.
//! It is no failure, and the cause of none.

use std::sync::{Mutex, OnceLock};

use upsolve_runner::{Crash, CrashKind, Flavour, Program};

use crate::Error;
use crate::case::Case;
use crate::examiner::Attempt;
use crate::why::causes::describe::describe;
use crate::why::controls::{Controls, is_same_site};
use crate::why::investigation::locked;
use crate::why::probe::Prober;
use crate::why::{Evidence, Investigation};

/// Undefined behaviour that happens on most inputs, and that no wrong output came with.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Warning {
    /// `overflow`, `out-of-bounds` or `undefined-behaviour`. It is the same in every language.
    pub id: &'static str,
    /// The line of the source, if the sanitizer gave one.
    pub line: Option<usize>,
    /// What was seen.
    pub evidence: Evidence,
}

#[derive(Debug, Default)]
pub(in crate::why) struct Habits {
    /// The first objection at each site that has been looked into, and whether it is routine.
    sites: Mutex<Vec<(Crash, bool)>>,
    /// Made once a habit is found, since the checked build never gets past one.
    tolerant: OnceLock<Option<Program>>,
}

impl Habits {
    /// Whether any has been found, which makes each run with sanitizers many times slower.
    pub(in crate::why) fn are_known(&self) -> bool {
        self.tolerant.get().is_some()
    }
}

impl Investigation<'_> {
    /// The undefined behaviour that the program has been seen to live with, in the order of its lines.
    pub fn warnings(&self) -> Vec<Warning> {
        let warning = |crash: &Crash| Warning {
            id: match crash.kind {
                CrashKind::Overflow => "overflow",
                CrashKind::OutOfBounds => "out-of-bounds",
                _ => "undefined-behaviour",
            },
            line: crash.line,
            evidence: describe(self.source, crash),
        };
        let sites = locked(&self.habits.sites);
        let mut warnings =
            Vec::from_iter(sites.iter().filter(|(_, is_routine)| *is_routine).map(|(crash, _)| warning(crash)));
        warnings.sort_by_key(|warning| warning.line);
        warnings
    }

    fn tolerant(&self) -> Option<&Program> {
        let build = || {
            self.task.judge.builder().ok()?.build_unless(&self.task.cancellation, self.source, Flavour::Tolerant).ok()
        };
        self.habits.tolerant.get_or_init(build).as_ref()
    }
}

impl Prober<'_> {
    /// Runs the build with checks, if there is one, once it is made. The run's objections are cut
    /// down to the first that is no habit.
    pub(in crate::why) fn attempt_checked(self, case: &Case) -> Result<Option<Attempt>, Error> {
        let investigation = self.investigation;
        let Some(checked) = investigation.checked.wait() else { return Ok(None) };
        if !investigation.habits.are_known() {
            let mut attempt = self.attempt_with(checked, case)?;
            if !self.drop_habits(checked, case, &mut attempt)? {
                return Ok(Some(attempt));
            }
        }
        let Some(tolerant) = investigation.tolerant() else { return Ok(None) };
        let mut attempt = self.attempt_with(tolerant, case)?;
        self.drop_habits(tolerant, case, &mut attempt)?;
        Ok(Some(attempt))
    }

    /// Returns whether there were any. What comes after a real fault may be only its effect.
    fn drop_habits(self, build: &Program, case: &Case, attempt: &mut Attempt) -> Result<bool, Error> {
        let mut has_habits = false;
        for objection in std::mem::take(&mut attempt.run.objections) {
            if !self.is_habit(build, case, &objection)? {
                attempt.run.objections.push(objection);
                break;
            }
            has_habits = true;
        }
        Ok(has_habits)
    }

    fn is_habit(self, build: &Program, case: &Case, objection: &Crash) -> Result<bool, Error> {
        // Held throughout, so that a site is looked into once.
        let mut sites = locked(&self.investigation.habits.sites);
        if let Some((_, is_routine)) = sites.iter().find(|(known, _)| is_same_site(known, objection)) {
            return Ok(*is_routine);
        }
        let is_routine = Controls::new(self, build, objection, case).is_routine()?;
        sites.push((objection.clone(), is_routine));
        Ok(is_routine)
    }
}
