//! A built-in problem's method at work on one input, as `explain`, `show` and `why` present it.

use serde::Serialize;
use upsolve_problems::trace::{Scene, Selection, Step, Summary};
use upsolve_problems::{Builtin, Instance, Method, Note};

use crate::language::Translated;
use crate::phrase::Phrase;
use crate::{Document, Language};

pub(super) struct Walkthrough {
    pub(super) instance: Box<dyn Instance>,
    pub(super) method: Method,
}

#[derive(Serialize)]
pub(super) struct OutlineJson {
    method: &'static str,
    introduction: Translated<Note>,
    conclusion: Vec<Translated<Note>>,
    output: String,
    last_step: usize,
}

#[derive(Serialize)]
pub(super) struct DigestJson {
    #[serde(flatten)]
    outline: OutlineJson,
    steps: Vec<StepJson>,
}

#[derive(Serialize)]
pub(super) struct StepJson {
    number: usize,
    skipped: usize,
    reason: Translated<Note>,
    scene: Scene,
}

impl StepJson {
    pub(super) fn new(step: Step, language: Language) -> Self {
        Self { number: step.number, skipped: step.skipped, reason: language.translated(step.reason), scene: step.scene }
    }
}

impl Walkthrough {
    pub(super) fn by_default_method(problem: &Builtin, instance: Box<dyn Instance>) -> Self {
        Self { instance, method: problem.methods()[0] }
    }

    /// Hands the selected steps to `show` until it fails.
    pub(super) fn try_each_step<E>(
        &self,
        selection: &Selection,
        mut show: impl FnMut(Step) -> Result<(), E>,
    ) -> Result<Summary, E> {
        let mut outcome = Ok(());
        let summary = self.instance.explain(self.method, selection, &mut |step| {
            if outcome.is_ok() {
                outcome = show(step);
            }
        });
        outcome?;
        Ok(summary)
    }

    pub(super) fn summary(&self) -> Summary {
        self.instance.explain(self.method, &Selection::Digest, &mut drop)
    }

    fn digest(&self) -> (Vec<Step>, Summary) {
        let mut steps = Vec::new();
        let summary = self.instance.explain(self.method, &Selection::Digest, &mut |step| steps.push(step));
        (steps, summary)
    }

    pub(super) fn output(&self) -> String {
        let mut bytes = Vec::new();
        self.instance.solve(self.method, &mut bytes).expect("a vector takes every write");
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Adds the digest of the run, from its introduction to its conclusion.
    pub(super) fn add_digest(&self, document: &mut Document) {
        let (steps, summary) = self.digest();
        document.say(&self.instance.introduce());
        add_steps_and_conclusion(document, steps, &summary);
    }

    pub(super) fn outline_json(&self, summary: Summary, language: Language) -> OutlineJson {
        OutlineJson {
            method: self.method.name(),
            introduction: language.translated(self.instance.introduce()),
            conclusion: summary.conclusion.into_iter().map(|note| language.translated(note)).collect(),
            output: self.output(),
            last_step: summary.last_step,
        }
    }

    pub(super) fn digest_json(&self, language: Language) -> DigestJson {
        let (steps, summary) = self.digest();
        let steps = steps.into_iter().map(|step| StepJson::new(step, language)).collect();
        DigestJson { outline: self.outline_json(summary, language), steps }
    }
}

impl std::fmt::Debug for Walkthrough {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Walkthrough").field("method", &self.method).finish_non_exhaustive()
    }
}

pub(super) fn add_steps_and_conclusion(document: &mut Document, steps: Vec<Step>, summary: &Summary) {
    let has_gaps = steps.iter().any(|step| step.skipped > 0);
    document.steps(steps, summary.last_step);
    if has_gaps {
        document.say(&Phrase::StepsHint { last: summary.last_step });
    }
    let language = document.language;
    document.paragraph(language.sentences(summary.conclusion.iter().map(|note| language.say(note))));
}
