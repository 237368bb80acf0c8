//! Inputs that the spec allows, and that may still break a `promise:`.

use std::collections::HashSet;

use super::Aside;
use crate::case::Case;
use crate::why::Investigation;
use crate::why::investigation::locked;
use crate::why::seen::Digest;
use crate::{Error, Fault, Finding, Role};

#[derive(Debug, Default)]
pub(in crate::why) struct Promises {
    /// The problem's tests and the user's own input, which are known to keep them.
    kept: HashSet<Digest>,
    broken: HashSet<Digest>,
    /// How the reference failed on the shortest of those, and that one's length.
    example: Option<(usize, Finding)>,
}

impl Promises {
    pub(in crate::why) fn aside(&self) -> Option<Aside> {
        let (_, finding) = self.example.clone()?;
        Some(Aside::PromiseBroken { count: self.broken.len(), finding })
    }
}

impl Investigation<'_> {
    fn has_promises(&self) -> bool {
        self.spec.is_some_and(|spec| !spec.promises().is_empty())
    }

    pub(in crate::why) fn vouch_for(&self, given: &[Case]) {
        if self.has_promises() {
            locked(&self.promises).kept.extend(given.iter().map(|case| Digest::of(&case.input)));
        }
    }

    /// Whether a promise is in force, and nobody has vouched for this input.
    pub(in crate::why) fn is_unvouched(&self, case: &Case) -> bool {
        self.has_promises() && !locked(&self.promises).kept.contains(&Digest::of(&case.input))
    }

    /// The same, and neither has a validator checked it nor a generator made it.
    pub(in crate::why) fn may_break_promise(&self, case: &Case) -> bool {
        self.is_unvouched(case) && self.generating_spec().is_some() && !self.task.judge.has_validator()
    }

    /// Counts the input as illegal, since the reference has come to `finding` on it. Returns whether
    /// a guess or a promise allows for that.
    pub(in crate::why) fn disqualify(&self, case: &Case, finding: &Finding) -> bool {
        if self.blame_guess_for_failure(case, finding) {
            return true;
        }
        if !self.is_unvouched(case) {
            return false;
        }
        let mut promises = locked(&self.promises);
        promises.broken.insert(Digest::of(&case.input));
        if promises.example.as_ref().is_none_or(|(length, _)| case.input.len() < *length) {
            promises.example = Some((case.input.len(), finding.clone()));
        }
        true
    }

    /// Whether `error` is the reference choking on an input that may be illegal. If so, that is counted.
    pub(in crate::why) fn is_disqualified_by(&self, case: &Case, error: &Error) -> bool {
        match error.fault() {
            Fault::HelperFailed { role: Role::Reference, finding } => self.disqualify(case, finding),
            _ => false,
        }
    }
}
