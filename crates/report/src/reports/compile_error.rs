use upsolve_judge::{Error, Fault};
use upsolve_runner::Source;
use upsolve_source::Explanation;

use crate::document::Tone;
use crate::language::Translated;
use crate::phrase::Phrase;
use crate::{Document, Language};

/// The one [`Error`] that is a verdict: the user's own program does not compile.
#[derive(Debug, Clone)]
pub struct CompileError {
    fault: Fault,
    pub(super) first_error: String,
    explanation: Option<Explanation>,
}

impl TryFrom<Error> for CompileError {
    type Error = Error;

    /// Hands any other error back.
    fn try_from(error: Error) -> Result<Self, Error> {
        match error.fault() {
            Fault::Runner(upsolve_runner::Error::DoesNotCompile { first_error, .. }) => {
                Ok(Self { fault: error.fault().clone(), first_error: first_error.clone(), explanation: None })
            }
            _ => Err(error),
        }
    }
}

impl CompileError {
    /// The compile error of `source`, with an explanation if it is one of the commonest.
    ///
    /// # Errors
    /// Hands any other error back.
    pub fn explained(error: Error, source: &Source) -> Result<Self, Error> {
        let bare = Self::try_from(error)?;
        Ok(Self { explanation: source.syntax().explain_error(&source.name(), &bare.first_error), ..bare })
    }

    pub(super) fn explanation(&self, language: Language) -> Option<Translated<Explanation>> {
        self.explanation.clone().map(|explanation| language.translated(explanation))
    }

    pub(super) fn document(&self, language: Language) -> Document {
        let mut document = Document::new(language);
        document.verdict(Tone::Bad, &self.fault);
        if let Some(explanation) = &self.explanation {
            document.say(explanation);
        }
        document.listing(Phrase::LabelCompiler, &self.first_error);
        document
    }
}
