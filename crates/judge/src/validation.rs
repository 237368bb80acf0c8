//! Whether an input is legal, by the spec and the validator programs together.

use upsolve_input::{Input, InputError, Spacing, Spec};

use crate::files::Saved;
use crate::guess::Guesses;
use crate::problem::is_real_test;
use crate::{Error, Rejection, SpecGuess, Task, Test, Tier};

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
        /// The guesses of the spec that must be right for it to be legal.
        guesses: Vec<SpecGuess>,
        /// The subtasks that allow it, if the spec has any.
        subtasks: Option<Vec<Tier>>,
    },
    /// The spec does not allow it.
    BreaksSpec {
        /// Where, and why.
        error: InputError,
        /// All the guesses of the spec, any of which may be the reason.
        guesses: Vec<SpecGuess>,
    },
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
            return Err(task.problem().lack_of_spec());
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
            Err(error) => return Ok(Validity::BreaksSpec { error, guesses: self.task.problem().guesses()? }),
        };
        let subtasks = self.spec.and_then(|spec| Tier::all_allowing(spec, &text));
        let guesses = match &parsed {
            Some(input) => self.guesses_under(input)?,
            None => Vec::new(),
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
        let unchecked_promises = self.spec.map(|spec| spec.promises().to_vec()).unwrap_or_default();
        Ok(Validity::Valid { unchecked_promises, guesses, subtasks })
    }

    /// None for a sample, or where a validator has the last word.
    fn guesses_under(&self, input: &Input) -> Result<Vec<SpecGuess>, Error> {
        let (problem, all) = (self.task.problem(), self.task.problem().guesses()?);
        let Some(spec) = self.spec else { return Ok(Vec::new()) };
        if all.is_empty() || self.task.judge.has_validator() {
            return Ok(Vec::new());
        }
        let text = input.to_string();
        let is_same =
            |test: &Test| test.input().is_ok_and(|other| other.split_whitespace().eq(text.split_whitespace()));
        if problem.tests().iter().any(|test| is_real_test(&test.name, test.answer.is_some()) && is_same(test)) {
            return Ok(Vec::new());
        }
        let guesses = Guesses::new(spec, all);
        Ok(guesses.listed(&guesses.under(&text)))
    }
}
