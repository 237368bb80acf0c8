//! The subtasks of a spec, as users count them.

use serde::Serialize;
use upsolve_input::{Spacing, Spec};

use crate::{Error, StatementFault};

/// One of the subtasks of a spec.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tier {
    /// Its place in the spec, from 1.
    pub number: usize,
    /// Its points, if the spec gives them.
    pub points: Option<u32>,
}

impl Tier {
    /// Those that allow `input`. `None` if `spec` has no subtasks at all.
    pub(crate) fn all_allowing(spec: &Spec, input: &str) -> Option<Vec<Self>> {
        if spec.subtasks().is_empty() {
            return None;
        }
        let numbered = spec.subtasks().iter().zip(1..);
        let allowing = numbered.filter(|(subtask, _)| subtask.spec().validate(input, Spacing::Pasted).is_ok());
        Some(allowing.map(|(subtask, number)| Self { number, points: subtask.points() }).collect())
    }

    /// A problem's `spec`, narrowed to the subtask with this number.
    ///
    /// # Errors
    /// If it has no such subtask, or there is no spec.
    pub fn spec(spec: Option<&Spec>, number: usize) -> Result<Spec, Error> {
        let subtasks = spec.map_or(&[][..], Spec::subtasks);
        match number.checked_sub(1).and_then(|at| subtasks.get(at)) {
            Some(subtask) => Ok(subtask.spec().clone()),
            None => Err(StatementFault::NoSuchSubtask { number, count: subtasks.len() }.into()),
        }
    }
}
