use serde::Serialize;
use upsolve_judge::{Config, Error, Fault, SpecGuess, StatementFile};
use upsolve_statement::{Draft, Sample};

use super::folders::drafted_spec;
use super::guesses::{self, GuessWords};
use crate::document::Tone;
use crate::language::Translated;
use crate::{Diagnostic, Document, Language, Prose, Report};

/// What was read from a statement. Its document leaves out the spec, which [`spec`](Self::spec) gives.
#[derive(Debug)]
pub struct DraftReport<'a> {
    file: Option<&'a StatementFile>,
    draft: Result<&'a Draft, Error>,
}

#[derive(Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
enum Words<'a> {
    DraftSure,
    FactAnyAnswer,
    FactAnyCase,
    FactInputFile { name: &'a str },
    FactMemory { mib: u64 },
    FactOutputFile { name: &'a str },
    FactSamples { count: usize },
    FactTime { seconds: f64 },
    FactTitle { title: &'a str },
    FactTolerance { error: String },
    FactsRead { facts: Vec<Words<'a>> },
    TimeLimitUnstated,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Confidence {
    Sure,
    Guessed,
    None,
}

#[derive(Serialize)]
struct DraftJson<'a> {
    spec: Option<String>,
    confidence: Confidence,
    guesses: Vec<Translated<SpecGuess>>,
    samples: &'a [Sample],
    title: Option<String>,
    time_limit_ms: Option<u128>,
    memory_limit_kib: Option<u64>,
    input_file: Option<String>,
    output_file: Option<String>,
    tolerance: Option<f64>,
    ignore_case: bool,
    several_answers: bool,
    promises: &'a [String],
    /// Why there is no spec, and the way on.
    message: Option<Prose>,
    reason: Option<&'a Fault>,
}

impl<'a> DraftReport<'a> {
    /// The report of a statement, or of why a text was not taken for one.
    pub fn new(read: Result<&'a StatementFile, &Error>) -> Self {
        Self { file: read.ok(), draft: read.map_err(Error::clone).and_then(StatementFile::draft) }
    }

    /// Whether there is a spec.
    pub fn passed(&self) -> bool {
        self.draft.is_ok()
    }

    /// The text of the spec, ready to edit.
    pub fn spec(&self, language: Language) -> Option<String> {
        self.draft.as_ref().ok().map(|draft| drafted_spec(draft, language))
    }

    fn guesses(&self) -> Vec<SpecGuess> {
        self.draft.iter().flat_map(|draft| draft.guesses()).map(SpecGuess::from).collect()
    }
}

impl Report for DraftReport<'_> {
    fn document(&self, language: Language) -> Document {
        let guesses = self.guesses();
        let mut document = Document::new(language);
        match &self.draft {
            Err(error) => document = Diagnostic::from(error).document(language),
            Ok(_) if guesses.is_empty() => document.verdict(Tone::Good, &Words::DraftSure),
            Ok(_) => document.verdict(Tone::Caution, &GuessWords::GuessesOfDraft { count: guesses.len() }),
        }
        if let Some(file) = self.file {
            add_facts(&mut document, file);
        }
        document
    }

    fn json(&self, language: Language) -> impl Serialize {
        let config = self.file.map(StatementFile::config).unwrap_or_default();
        let fault = self.draft.as_ref().err().map(Error::fault);
        DraftJson {
            spec: self.spec(language),
            confidence: match self.draft {
                Ok(draft) if draft.guesses().is_empty() => Confidence::Sure,
                Ok(_) => Confidence::Guessed,
                Err(_) => Confidence::None,
            },
            guesses: guesses::json(&self.guesses(), language),
            samples: self.file.map_or(&[], |file| &file.statement().samples),
            title: config.name,
            time_limit_ms: config.time_limit.map(|time| time.as_millis()),
            memory_limit_kib: config.memory_limit.map(|bytes| bytes >> 10),
            input_file: config.input_file,
            output_file: config.output_file,
            tolerance: config.tolerance,
            ignore_case: config.ignore_case == Some(true),
            several_answers: config.several_answers == Some(true),
            promises: self.draft.as_ref().map_or(&[], |draft| draft.spec().promises()),
            message: fault.map(|fault| language.say_with_fix(fault)),
            reason: fault,
        }
    }
}

/// Adds all that was read besides the spec, so that the user can see a misreading.
pub(super) fn add_facts(document: &mut Document, file: &StatementFile) {
    let config = file.config();
    document.say(&Words::FactsRead { facts: facts(&config, file.statement().samples.len()) });
    if config.time_limit.is_none() {
        document.note(&Words::TimeLimitUnstated);
    }
}

fn facts(config: &Config, samples: usize) -> Vec<Words<'_>> {
    let stated = [
        config.name.as_deref().map(|title| Words::FactTitle { title }),
        Some(Words::FactSamples { count: samples }),
        config.time_limit.map(|time| Words::FactTime { seconds: time.as_secs_f64() }),
        config.memory_limit.map(|bytes| Words::FactMemory { mib: bytes >> 20 }),
        config.input_file.as_deref().map(|name| Words::FactInputFile { name }),
        config.output_file.as_deref().map(|name| Words::FactOutputFile { name }),
        config.tolerance.map(|error| Words::FactTolerance { error: format!("{error:e}") }),
    ];
    let mut facts = Vec::from_iter(stated.into_iter().flatten());
    if config.ignore_case == Some(true) {
        facts.push(Words::FactAnyCase);
    }
    if config.several_answers == Some(true) {
        facts.push(Words::FactAnyAnswer);
    }
    facts
}
