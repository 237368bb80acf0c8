//! Whether an input is legal, by the spec and the validator programs together.

use upsolve_input::{InputError, Spacing, Spec};

use crate::files::Saved;
use crate::{Error, Fault, Rejection, Task};

/// How much of an input's form is forgiven.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strictness {
    /// Any encoding, line ends and spacing that saving or pasting may bring.
    Forgiving,
    /// Only the bytes that a judge would write.
    Exact,
}

/// Whether an input is legal.
#[derive(Debug, Clone)]
pub enum Validity {
    /// Nothing objects to it.
    Valid {
        /// The spec's promises, which it cannot check.
        unchecked_promises: Vec<String>,
    },
    /// The spec does not allow it.
    BreaksSpec(InputError),
    /// A validator program rejects it.
    Rejected(Rejection),
}

/// A problem's spec and validator programs, of which it has at least one.
#[derive(Debug, Clone, Copy)]
pub struct InputRules<'a> {
    task: &'a Task<'a>,
    spec: Option<&'a Spec>,
}

impl<'a> InputRules<'a> {
    /// `spec` is the problem's, already parsed.
    ///
    /// # Errors
    /// If there is neither a spec nor a validator program.
    pub fn new(task: &'a Task<'a>, spec: Option<&'a Spec>) -> Result<Self, Error> {
        if spec.is_none() && !task.judge.has_validator() {
            return Err(Fault::NoSpec.into());
        }
        Ok(Self { task, spec })
    }

    /// Asks the spec about the input, and then the validator programs.
    ///
    /// # Errors
    /// If the input is not text, or a validator cannot be built, crashes or hangs.
    pub fn validate(&self, input: Saved, strictness: Strictness) -> Result<Validity, Error> {
        let (text, parsed) = match strictness {
            Strictness::Forgiving => {
                let text = input.text()?;
                let parsed = self.spec.map(|spec| spec.validate(&text, Spacing::Pasted));
                (text, parsed)
            }
            Strictness::Exact => {
                let parsed = self.spec.map(|spec| spec.validate_bytes(&input.bytes));
                let undecoded = String::from_utf8_lossy(&input.bytes).into_owned();
                // Binary data is the wrong file, and no verdict on an input.
                input.text()?;
                (undecoded, parsed)
            }
        };
        let parsed = match parsed.transpose() {
            Ok(parsed) => parsed,
            Err(error) => return Ok(Validity::BreaksSpec(error)),
        };
        if self.task.judge.has_validator() {
            // Validator programs forgive nothing, so they get the input as a judge would write it.
            let text = match parsed {
                Some(input) if strictness == Strictness::Forgiving => input.to_string(),
                _ => text,
            };
            if let Some(rejection) = self.task.validate(&text)? {
                return Ok(Validity::Rejected(rejection));
            }
        }
        Ok(Validity::Valid { unchecked_promises: self.spec.map(|spec| spec.promises().to_vec()).unwrap_or_default() })
    }
}
