use serde::Serialize;
use upsolve_judge::{Finding, Notice, Tryout, Validity, Verdict};

use super::validate;
use crate::document::Tone;
use crate::language::Translated;
use crate::phrase::Phrase;
use crate::{Document, Language, Report, ValidateReport};

/// How a program did on an input of the user's own.
#[derive(Debug)]
pub struct TryoutReport<'a> {
    input: &'a str,
    tryout: &'a Tryout,
}

#[derive(Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[allow(clippy::enum_variant_names, reason = "the names are the ids of messages")]
enum Words {
    TryoutInputUnchecked,
    TryoutNotJudged { legal: bool },
    TryoutUsed { ms: u128, mib: String },
}

#[derive(Serialize)]
struct TryoutJson<'a> {
    verdict: &'static str,
    output: &'a str,
    expected: Option<&'a str>,
    reason: Option<&'a Finding>,
    notes: Vec<Translated<&'a Notice>>,
}

impl<'a> TryoutReport<'a> {
    /// `tryout` is the run on `input`.
    pub fn new(input: &'a str, tryout: &'a Tryout) -> Self {
        Self { input, tryout }
    }

    fn add_verdict(&self, document: &mut Document) {
        match self.tryout.verdict {
            Verdict::Accepted => document.verdict(Tone::Good, &Phrase::CheckRight),
            Verdict::Unchecked => {
                document.verdict(Tone::Plain, &Words::TryoutNotJudged { legal: !self.tryout.is_illegal })
            }
            Verdict::WrongAnswer if self.tryout.is_against_reference => {
                document.verdict(Tone::Bad, &Phrase::FoundDifference);
            }
            verdict => document.verdict(Tone::Bad, &Phrase::from(verdict)),
        }
        if let Some(finding) = &self.tryout.finding {
            document.say_with_fix(finding);
        }
    }

    fn add_listings(&self, document: &mut Document) {
        let Tryout { output, expected, errors, verdict, is_against_reference, .. } = self.tryout;
        let label = if *is_against_reference { Phrase::LabelReferenceOutput } else { Phrase::LabelRightOutput };
        let (input, output) = ((Phrase::LabelInput, self.input), (Phrase::LabelYourOutput, output.as_str()));
        match expected {
            Some(expected) if *verdict == Verdict::WrongAnswer => document.contrast([input, output, (label, expected)]),
            Some(expected) => document.side_by_side(&[input, output, (label, expected)]),
            None => document.side_by_side(&[input, output]),
        }
        if !errors.is_empty() {
            document.listing(Phrase::LabelErrors, errors);
        }
    }
}

impl Report for TryoutReport<'_> {
    fn document(&self, language: Language) -> Document {
        let Tryout { validity, is_illegal, verdict, cpu, memory, notices, .. } = self.tryout;
        let mut document = Document::new(language);
        self.add_verdict(&mut document);
        self.add_listings(&mut document);
        let mib = format!("{:.1}", *memory as f64 / f64::from(1 << 20));
        document.say(&Words::TryoutUsed { ms: cpu.as_millis(), mib });
        // What the input's legality rests on matters only if the program fails on it.
        let has_failed = !matches!(verdict, Verdict::Accepted | Verdict::Unchecked);
        match validity {
            Some(Validity::Valid { unchecked_promises, guesses, .. }) if has_failed => {
                validate::add_doubts(&mut document, guesses, unchecked_promises);
            }
            Some(illegal) if *is_illegal => {
                let name = language.plain(&Phrase::LabelInput);
                document.blocks.extend(ValidateReport::new(&name, illegal).document(language).blocks);
            }
            None if has_failed => document.verdict(Tone::Caution, &Words::TryoutInputUnchecked),
            _ => {}
        }
        for notice in notices {
            document.note(notice);
        }
        document
    }

    fn json(&self, language: Language) -> impl Serialize {
        TryoutJson {
            verdict: self.tryout.verdict.code(),
            output: &self.tryout.output,
            expected: self.tryout.expected.as_deref(),
            reason: self.tryout.finding.as_ref(),
            notes: self.tryout.notices.iter().map(|notice| language.translated(notice)).collect(),
        }
    }
}
