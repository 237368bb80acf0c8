use serde::Serialize;
use upsolve_input::InputFault;
use upsolve_judge::{Rejection, Validity};

use super::diagnostic::Severity;
use crate::document::Tone;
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
    Valid { valid: bool, promises: &'a [String] },
    Invalid { valid: bool, line: Option<usize>, message: Prose, reason: Reason<'a> },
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
            Validity::Valid { unchecked_promises } => {
                let mut document = Document::new(language);
                document.verdict(Tone::Good, &Phrase::InputValid);
                for promise in unchecked_promises {
                    document.note(&Phrase::PromiseUnchecked { promise });
                }
                document
            }
            Validity::BreaksSpec(error) => {
                Diagnostic::new(Severity::Invalid, error.fault()).at(self.file, error.place()).document(language)
            }
            Validity::Rejected(rejection) => Diagnostic::new(Severity::Invalid, rejection).document(language),
        }
    }

    fn json(&self, language: Language) -> impl Serialize {
        let (reason, line) = match self.validity {
            Validity::Valid { unchecked_promises } => {
                return ValidateJson::Valid { valid: true, promises: unchecked_promises };
            }
            Validity::BreaksSpec(error) => (Reason::Spec(error.fault()), Some(error.place().line())),
            Validity::Rejected(rejection) => (Reason::Validator(rejection), None),
        };
        ValidateJson::Invalid { valid: false, line, message: language.say_with_fix(&reason), reason }
    }
}
