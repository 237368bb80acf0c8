use upsolve_judge::{Error, Fault};

use crate::document::Tone;
use crate::phrase::Phrase;
use crate::{Document, Language};

/// The one [`Error`] that is a verdict: the user's own program does not compile.
#[derive(Debug, Clone)]
pub struct CompileError {
    fault: Fault,
    pub(super) first_error: String,
}

impl TryFrom<Error> for CompileError {
    type Error = Error;

    /// Hands any other error back.
    fn try_from(error: Error) -> Result<Self, Error> {
        match error.fault() {
            Fault::Runner(upsolve_runner::Error::DoesNotCompile { first_error, .. }) => {
                Ok(Self { fault: error.fault().clone(), first_error: first_error.clone() })
            }
            _ => Err(error),
        }
    }
}

impl CompileError {
    pub(super) fn document(&self, language: Language) -> Document {
        let mut document = Document::new(language);
        document.verdict(Tone::Bad, &self.fault);
        document.listing(Phrase::LabelCompiler, &self.first_error);
        document
    }
}
