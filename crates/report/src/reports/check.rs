use serde::Serialize;
use upsolve_judge::{Finding, Verdict};

use crate::document::Tone;
use crate::phrase::Phrase;
use crate::{Document, Language, Prose, Report};

/// Whether one output is right.
#[derive(Debug, Clone)]
pub struct CheckReport {
    finding: Option<Finding>,
}

#[derive(Serialize)]
struct CheckJson<'a> {
    verdict: &'static str,
    message: Prose,
    reason: Option<&'a Finding>,
}

impl CheckReport {
    /// `finding` is what is wrong with the output, if anything.
    pub fn new(finding: Option<Finding>) -> Self {
        Self { finding }
    }

    /// Whether the output is right.
    pub fn passed(&self) -> bool {
        self.finding.is_none()
    }
}

impl Report for CheckReport {
    fn document(&self, language: Language) -> Document {
        let mut document = Document::new(language);
        match &self.finding {
            None => document.verdict(Tone::Good, &Phrase::CheckRight),
            Some(finding) => {
                document.verdict(Tone::Bad, &Phrase::CheckWrong);
                document.say_with_fix(finding);
            }
        }
        document
    }

    fn json(&self, language: Language) -> impl Serialize {
        let (verdict, message) = match &self.finding {
            None => (Verdict::Accepted, language.say(&Phrase::CheckRight)),
            Some(finding) => (Verdict::WrongAnswer, language.say_with_fix(finding)),
        };
        CheckJson { verdict: verdict.code(), message, reason: self.finding.as_ref() }
    }
}
