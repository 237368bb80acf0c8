//! An explained run of a built-in problem, as `explain`, `show` and `why` present it.

use serde_json::{Value, json};
use upsolve_problems::trace::{Selection, Step, Summary};
use upsolve_problems::{Instance, Method};

use super::Report;
use crate::i18n;

#[derive(Clone, Copy)]
pub(crate) struct Run<'a> {
    pub(crate) instance: &'a dyn Instance,
    pub(crate) method: Method,
}

impl Run<'_> {
    pub(crate) fn summary(self) -> Summary {
        self.digest().1
    }

    fn digest(self) -> (Vec<Step>, Summary) {
        let mut steps = Vec::new();
        let summary = self.instance.explain(self.method, &Selection::Digest, &mut |step| steps.push(step));
        (steps, summary)
    }

    fn answer(self) -> String {
        let mut bytes = Vec::new();
        self.instance.solve(self.method, &mut bytes).expect("a vector takes every write");
        String::from_utf8_lossy(&bytes).into_owned()
    }

    pub(crate) fn introduce(self, report: &mut Report) {
        report.text(i18n::say(&self.instance.introduce()));
    }

    pub(crate) fn conclude(self, report: &mut Report, steps: Vec<Step>, summary: &Summary) {
        let has_gaps = steps.iter().any(|step| step.skipped > 0);
        report.steps(steps);
        if has_gaps {
            report.text(t!("steps-hint", last = summary.last_step));
        }
        report.text(i18n::sentences(summary.conclusion.iter().map(i18n::say)));
    }

    pub(crate) fn add_output(self, report: &mut Report) {
        report.code(t!("label-output"), &self.answer());
    }

    /// Adds the digest of the run, from its introduction to its conclusion.
    pub(crate) fn describe_steps(self, report: &mut Report) {
        let (steps, summary) = self.digest();
        self.introduce(report);
        self.conclude(report, steps, &summary);
    }

    pub(crate) fn json_without_steps(self, summary: &Summary) -> Value {
        json!({
            "method": self.method.name(),
            "introduction": i18n::to_json(&self.instance.introduce()),
            "conclusion": Vec::from_iter(summary.conclusion.iter().map(i18n::to_json)),
            "output": self.answer(),
            "last_step": summary.last_step,
        })
    }

    pub(crate) fn json(self) -> Value {
        let (steps, summary) = self.digest();
        let mut json = self.json_without_steps(&summary);
        json["steps"] = steps.iter().map(step_json).collect();
        json
    }
}

pub(crate) fn step_json(step: &Step) -> Value {
    let mut json = json!(step);
    json["reason"] = i18n::to_json(&step.reason);
    json
}
