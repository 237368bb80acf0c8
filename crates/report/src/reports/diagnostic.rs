use std::ops::Range;

use serde::Serialize;
use serde_json::Value;
use upsolve_input::text::Place;
use upsolve_judge::{Error, Fault, SpecGuess};

use super::guesses::GuessWords;
use crate::document::{Block, Callout, Location, Tone};
use crate::language::facts;
use crate::phrase::Phrase;
use crate::{Document, Language, Prose, Report};

/// An error or a warning with its fix, and the place in a file that it is about.
#[derive(Debug, Clone)]
pub struct Diagnostic {
    severity: Severity,
    message: Value,
    location: Option<Location>,
    compiler_output: Option<String>,
    input: Option<String>,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Severity {
    Error,
    Note,
    /// The answer to a question about an input, and no failure.
    Invalid,
}

#[derive(Serialize)]
struct DiagnosticJson<'a> {
    severity: Severity,
    message: Prose,
    reason: &'a Value,
    place: Option<PlaceJson<'a>>,
    compiler_output: Option<&'a str>,
    input: Option<&'a str>,
}

#[derive(Serialize)]
struct PlaceJson<'a> {
    file: &'a str,
    line: usize,
    context: &'a str,
    /// Bytes of the context.
    span: Range<usize>,
}

impl Diagnostic {
    /// Something that stops the work. [`Language`] says what a message is.
    pub fn error(message: &impl Serialize) -> Self {
        Self::new(Severity::Error, message)
    }

    /// Something that the user should know, though it stops nothing.
    pub fn note(message: &impl Serialize) -> Self {
        Self::new(Severity::Note, message)
    }

    /// The note that an input may break one of a spec's promises.
    pub fn unchecked_promise(promise: &str) -> Self {
        Self::note(&Phrase::PromiseUnchecked { promise })
    }

    /// The note that an input may be illegal, since the spec has this guess.
    pub fn guess(guess: &SpecGuess) -> Self {
        Self::note(&GuessWords::SpecGuesses { guess })
    }

    /// The same, pointing at a place in the file called `file`.
    #[must_use]
    pub fn at(self, file: &str, place: &Place) -> Self {
        Self { location: Some(Location { file: file.into(), place: place.clone() }), ..self }
    }

    pub(super) fn new(severity: Severity, message: &impl Serialize) -> Self {
        Self { severity, message: facts(message), location: None, compiler_output: None, input: None }
    }
}

impl From<&Error> for Diagnostic {
    fn from(error: &Error) -> Self {
        let mut diagnostic = Self::error(error.fault());
        if let Some((file, place)) = error.place() {
            diagnostic = diagnostic.at(file, place);
        }
        if let Fault::HelperDoesNotCompile { first_error: output, .. }
        | Fault::Runner(
            upsolve_runner::Error::ToolFailed { detail: output, .. }
            | upsolve_runner::Error::CompilerTooOld { first_error: output, .. },
        ) = error.fault()
        {
            diagnostic.compiler_output = Some(output.clone());
        }
        diagnostic.input = error.input().map(String::from);
        diagnostic
    }
}

impl Report for Diagnostic {
    fn document(&self, language: Language) -> Document {
        let (tone, label) = match self.severity {
            Severity::Error => (Tone::Bad, Phrase::LabelError),
            Severity::Note => (Tone::Caution, Phrase::LabelNote),
            Severity::Invalid => (Tone::Bad, Phrase::LabelInvalid),
        };
        let mut document = Document::new(language);
        document.add(Block::Callout(Callout {
            tone,
            label: language.plain(&label),
            text: language.say(&self.message),
            location: self.location.clone(),
            fix: language.fix(&self.message),
        }));
        if let Some(output) = &self.compiler_output {
            document.listing(Phrase::LabelCompiler, output);
        }
        if let Some(input) = &self.input {
            document.listing(Phrase::LabelInput, input);
        }
        document
    }

    fn json(&self, language: Language) -> impl Serialize {
        DiagnosticJson {
            severity: self.severity,
            message: language.say_with_fix(&self.message),
            reason: &self.message,
            place: self.location.as_ref().map(|Location { file, place }| PlaceJson {
                file,
                line: place.line(),
                context: place.context(),
                span: place.span(),
            }),
            compiler_output: self.compiler_output.as_deref(),
            input: self.input.as_deref(),
        }
    }
}
