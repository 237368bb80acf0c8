//! The report of `why`.

use std::path::Path;

use serde_json::{Value, json};
use upsolve_input::Spec;
use upsolve_judge::why::{Cause, Counterexample, Hunt};
use upsolve_judge::{Judge, Notice, Verdict};
use upsolve_runner::Source;

use super::run::Run;
use super::trials::verdict_name;
use super::{Block, Markup, Report, Tone};
use crate::i18n;

const MOST_PICTURES: usize = 4;

pub(crate) struct Findings<'a> {
    pub(crate) judge: &'a Judge,
    pub(crate) spec: Option<&'a Spec>,
    pub(crate) source: &'a Source,
    pub(crate) hunt: &'a Hunt,
    pub(crate) seed: u64,
    pub(crate) saved_as: Option<&'a Path>,
}

fn explain(cause: &Cause) -> String {
    let mistake = cause.mistake.map(super::mistake);
    let said = [
        mistake.as_ref().map(i18n::say),
        Some(i18n::say_with_fix(&cause.evidence)),
        mistake.as_ref().and_then(i18n::fix),
    ];
    i18n::sentences(said.into_iter().flatten())
}

impl Findings<'_> {
    fn promises(&self) -> &[String] {
        self.spec.map_or(&[], Spec::promises)
    }

    fn differs_from_reference(found: &Counterexample) -> bool {
        found.is_against_reference && found.verdict() == Verdict::WrongAnswer
    }

    fn notes(&self) -> Vec<Value> {
        let mut notes = Vec::new();
        if let Some(found) = &self.hunt.counterexample {
            notes.extend(self.promises().iter().map(|promise| message!("promise-to-check", promise = promise)));
            let has_checker = self.judge.problem().has_checker();
            notes.extend(
                Self::differs_from_reference(found).then(|| message!("reference-may-differ", checker = has_checker)),
            );
            notes.extend(self.saved_as.map(|path| {
                message!("saved-as", path = path.display().to_string(), answered = found.expected.is_some())
            }));
        }
        notes.into_iter().chain(self.hunt.notices.iter().map(|notice| json!(notice))).collect()
    }

    fn headline(&self) -> String {
        let Some(found) = &self.hunt.counterexample else {
            let (fewest, most) = self.hunt.sizes;
            return t!(
                "nothing-found",
                cases = self.hunt.cases,
                fewest = fewest,
                most = most,
                exhaustive = self.hunt.is_exhaustive
            );
        };
        let what = match found.verdict() {
            _ if found.is_undefined_behaviour => t!("found-undefined-behaviour"),
            _ if Self::differs_from_reference(found) => t!("found-difference"),
            verdict => verdict_name(verdict),
        };
        t!("found", what = what, proved = found.is_proved_minimal, cases = self.hunt.cases)
    }

    pub(crate) fn document(&self, markup: Markup) -> Report {
        let mut report = Report::default();
        // Then a longer search or another seed would try nothing else.
        let has_no_new_inputs = self.hunt.notices.contains(&Notice::OnlyOwnTests);
        match &self.hunt.counterexample {
            None if has_no_new_inputs => _ = report.verdict(Tone::Plain, self.headline()),
            None => {
                _ = report
                    .verdict(Tone::Plain, self.headline())
                    .text(t!("nothing-found-advice", exhaustive = self.hunt.is_exhaustive))
            }
            Some(found) => self.describe(report.verdict(Tone::Bad, self.headline()), found, markup),
        }
        self.notes().iter().for_each(|note| _ = report.note(note));
        if !has_no_new_inputs {
            report.text(t!("seed-used", seed = self.seed));
        }
        report
    }

    fn describe(&self, report: &mut Report, found: &Counterexample, markup: Markup) {
        let expected_label =
            if found.is_against_reference { t!("label-reference-output") } else { t!("label-right-output") };
        let listings = [(t!("label-input"), found.input.as_str()), (t!("label-your-output"), &found.output)];
        report.side_by_side(
            listings.into_iter().chain(found.expected.as_deref().map(|expected| (expected_label, expected))),
        );
        if markup == Markup::Html {
            if !self.source.text().is_empty() {
                report.add_source(
                    self.source.name(),
                    self.source.text(),
                    found.causes.iter().filter_map(|cause| cause.line).collect(),
                );
            }
            let pictures = found.parsed.iter().flat_map(|input| input.pictures());
            pictures.take(MOST_PICTURES).for_each(|picture| _ = report.add(Block::Picture(picture)));
        }
        // The cause of a crash says the same, and more.
        if found.verdict() != Verdict::RuntimeError || found.causes.is_empty() {
            report.text(i18n::say_with_fix(&found.finding));
        }
        if found.is_undefined_behaviour {
            report.text(t!("undefined-behaviour-explained"));
        }
        for cause in &found.causes {
            report.verdict(Tone::Caution, t!("likely-cause", name = cause.id)).text(explain(cause));
            if let Some((number, line)) =
                cause.line.and_then(|number| Some((number, self.source.text().lines().nth(number.checked_sub(1)?)?)))
            {
                report.code(t!("label-source-line", file = self.source.name(), line = number), line.trim());
            }
        }
        let builtin = self.judge.problem().builtin().filter(|_| found.verdict() == Verdict::WrongAnswer);
        if let Some((builtin, Ok(instance))) = builtin.map(|builtin| (builtin, builtin.read(&found.input))) {
            Run { instance: &*instance, method: builtin.methods()[0] }
                .describe_steps(report.heading(t!("heading-right-run")));
        }
    }

    pub(crate) fn json(&self) -> Value {
        let found = self.hunt.counterexample.as_ref();
        let cause = |cause: &Cause| json!({ "id": cause.id, "line": cause.line, "message": explain(cause), "evidence": cause.evidence });
        let builtin = self.judge.problem().builtin();
        let run = builtin.zip(found).and_then(|(builtin, found)| {
            Some(Run { instance: &*builtin.read(&found.input).ok()?, method: builtin.methods()[0] }.json())
        });
        json!({
            "found": found.is_some(),
            "verdict": found.map(|found| found.verdict().code()),
            "input": found.map(|found| &found.input),
            "output": found.map(|found| &found.output),
            "expected": found.and_then(|found| found.expected.as_ref()),
            "minimal": found.map(|found| if found.is_proved_minimal { "proved" } else { "found" }),
            "causes": Vec::from_iter(found.iter().flat_map(|found| &found.causes).map(cause)),
            "cases": self.hunt.cases,
            "search_seconds": self.hunt.search_time.as_secs_f64(),
            "seed": self.seed,
            "message": i18n::sentences([self.headline()].into_iter().chain(found.map(|found| i18n::say(&found.finding)))),
            "size": found.and_then(|found| Some(found.parsed.as_ref()?.size())),
            "exhaustive": self.hunt.is_exhaustive,
            "promises": self.promises(),
            "notes": Vec::from_iter(self.notes().iter().map(i18n::to_json)),
            "right_run": run,
        })
    }
}
