use serde::Serialize;
use upsolve_input::InputFault;
use upsolve_judge::{Rejection, SpecGuess, Tier, Validity};

use super::diagnostic::Severity;
use super::guesses::{self, GuessWords};
use super::subtasks;
use crate::document::Tone;
use crate::language::Translated;
use crate::phrase::Phrase;
use crate::{Diagnostic, Document, Language, Prose, Report};

/// Whether one input is legal.
#[derive(Debug, Clone, Copy)]
pub struct ValidateReport<'a> {
    file: &'a str,
    validity: &'a Validity,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ValidateJson<'a> {
    Valid {
        valid: bool,
        promises: &'a [String],
        guesses: Vec<Translated<SpecGuess>>,
        subtasks: Option<&'a [Tier]>,
    },
    Invalid {
        valid: bool,
        line: Option<usize>,
        message: Prose,
        reason: Reason<'a>,
        guesses: Vec<Translated<SpecGuess>>,
    },
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reason<'a> {
    Spec(&'a InputFault),
    Validator(&'a Rejection),
}

impl<'a> ValidateReport<'a> {
    /// `file` is what to call the input.
    pub fn new(file: &'a str, validity: &'a Validity) -> Self {
        Self { file, validity }
    }

    /// Whether the input is legal.
    pub fn passed(&self) -> bool {
        matches!(self.validity, Validity::Valid { .. })
    }
}

impl Report for ValidateReport<'_> {
    fn document(&self, language: Language) -> Document {
        match self.validity {
            Validity::Valid { unchecked_promises, guesses, subtasks } => {
                let mut document = Document::new(language);
                document.verdict(Tone::Good, &Phrase::InputValid);
                subtasks::add(&mut document, subtasks.as_deref());
                add_doubts(&mut document, guesses, unchecked_promises);
                document
            }
            Validity::BreaksSpec { error, guesses } => {
                let diagnostic = Diagnostic::new(Severity::Invalid, error.fault()).at(self.file, error.place());
                let mut document = diagnostic.document(language);
                if !guesses.is_empty() {
                    guesses::list(&mut document, &GuessWords::GuessesMayReject { count: guesses.len() }, guesses);
                }
                document
            }
            Validity::Rejected(rejection) => Diagnostic::new(Severity::Invalid, rejection).document(language),
        }
    }

    fn json(&self, language: Language) -> impl Serialize {
        let (reason, line, guesses) = match self.validity {
            Validity::Valid { unchecked_promises, guesses, subtasks } => {
                let guesses = guesses::json(guesses, language);
                return ValidateJson::Valid {
                    valid: true,
                    promises: unchecked_promises,
                    guesses,
                    subtasks: subtasks.as_deref(),
                };
            }
            Validity::BreaksSpec { error, guesses } => {
                (Reason::Spec(error.fault()), Some(error.place().line()), guesses::json(guesses, language))
            }
            Validity::Rejected(rejection) => (Reason::Validator(rejection), None, Vec::new()),
        };
        ValidateJson::Invalid { valid: false, line, message: language.say_with_fix(&reason), reason, guesses }
    }
}

/// Adds what must be true besides for a valid input to be legal.
pub(super) fn add_doubts(document: &mut Document, guesses: &[SpecGuess], promises: &[String]) {
    if !guesses.is_empty() {
        guesses::list(document, &GuessWords::GuessesUnderInput { count: guesses.len() }, guesses);
    }
    for promise in promises.iter().filter(|promise| !guesses::quote(guesses, promise)) {
        document.note(&Phrase::PromiseUnchecked { promise });
    }
}
