//! The report of `test`.

use serde_json::{Value, json};
use upsolve_judge::{Channel, Error, Fault, Judge, Notice, Trial, Verdict};
use upsolve_runner::Limits;

use super::{Cell, Markup, Report, Table, Tone};
use crate::failure::{Exit, Failure};
use crate::i18n;

pub(crate) struct Trials<'a> {
    pub(crate) judge: &'a Judge,
    pub(crate) limits: Limits,
    pub(crate) all: Vec<Trial>,
}

pub(crate) fn verdict_name(verdict: Verdict) -> String {
    t!("verdict", code = verdict.code())
}

/// Reports a program that does not compile, with the command's own `json` keys. Any other error
/// is handed back.
pub(crate) fn print_compile_error(error: Error, markup: Option<Markup>, mut json: Value) -> Result<Exit, Failure> {
    let Fault::Runner(upsolve_runner::Error::DoesNotCompile { first_error, .. }) = error.fault() else {
        return Err(error.into());
    };
    let Some(markup) = markup else {
        (json["verdict"], json["message"]) = (Verdict::CompileError.code().into(), first_error.as_str().into());
        return super::print_json(&json, Exit::Wrong);
    };
    let mut report = Report::default();
    report.verdict(Tone::Bad, i18n::say(error.fault())).code(t!("label-compiler"), first_error);
    report.print(markup, Exit::Wrong)
}

impl Trials<'_> {
    fn first_failure(&self) -> Option<&Trial> {
        self.all.iter().find(|trial| trial.verdict != Verdict::Accepted)
    }

    pub(crate) fn verdict(&self) -> Verdict {
        self.first_failure().map_or(Verdict::Accepted, |trial| trial.verdict)
    }

    fn name(&self, trial: &Trial) -> &str {
        self.judge.problem().tests()[trial.test].name()
    }

    fn notes(&self) -> Vec<Value> {
        let names = self.judge.unanswered_tests();
        let mut notices = Vec::from(self.judge.problem().notices());
        notices.extend((!names.is_empty()).then_some(Notice::InputsWithoutAnswers { names }));
        for notice in self.all.iter().flat_map(|trial| &trial.notices) {
            if !notices.contains(notice) {
                notices.push(notice.clone());
            }
        }
        notices.iter().map(|notice| json!(notice)).chain(self.channels_note()).collect()
    }

    /// Which way the program read and wrote, where it had the choice.
    fn channels_note(&self) -> Option<Value> {
        let (input, output) = self.judge.problem().files();
        input.or(output)?;
        let trial = self.all.iter().find(|trial| trial.verdict == Verdict::Accepted).or(self.all.first())?;
        let used = |channel, file| if channel == Channel::File { file } else { None };
        let read = message!("channel-in", file = used(trial.read_from, input));
        let wrote = message!("channel-out", file = used(trial.wrote_to, output));
        let (input, output) = (message!("channel-in", file = input), message!("channel-out", file = output));
        let usaco = self.judge.problem().is_from_usaco() || self.judge.problem().builtin().is_some();
        Some(message!("channels-used", read = read, wrote = wrote, input = input, output = output, usaco = usaco))
    }

    pub(crate) fn document(&self) -> Result<Report, Error> {
        let columns = ["column-test", "column-verdict", "column-cpu", "column-wall", "column-memory"];
        let mut table = Table::new(columns.map(|id| t!(id)).into_iter().chain([String::new()]));
        for trial in &self.all {
            table.row([
                self.name(trial).to_owned().into(),
                Cell::new(if trial.finding.is_none() { Tone::Good } else { Tone::Bad }, trial.verdict.code()),
                format!("{} ms", trial.cpu.as_millis()).into(),
                format!("{} ms", trial.wall.as_millis()).into(),
                format!("{:.1} MB", trial.memory as f64 / f64::from(1 << 20)).into(),
                trial.finding.as_ref().map(i18n::say).unwrap_or_default().into(),
            ]);
        }
        let mut report = Report::default();
        let (seconds, memory) = (self.limits.time.as_secs_f64(), self.limits.memory >> 20);
        report.text(t!("test-title", name = self.judge.problem().name(), seconds = seconds, memory = memory));
        report.table(table);
        let (passed, total) = (self.all.iter().filter(|trial| trial.finding.is_none()).count(), self.all.len());
        if let Some(trial) = self.first_failure() {
            let verdict = verdict_name(trial.verdict);
            report.verdict(
                Tone::Bad,
                t!("test-failed", verdict = verdict, name = self.name(trial), passed = passed, total = total),
            );
            report.text(i18n::sentences(trial.finding.iter().map(i18n::say_with_fix)));
            report.code(t!("label-input"), &self.judge.problem().tests()[trial.test].input()?);
        } else {
            report.verdict(Tone::Good, t!("test-passed", total = total));
        }
        self.notes().iter().for_each(|note| _ = report.note(note));
        Ok(report)
    }

    pub(crate) fn json(&self) -> Value {
        let test = |trial: &Trial| {
            json!({
                "name": self.name(trial),
                "verdict": trial.verdict.code(),
                "cpu_ms": trial.cpu.as_millis(),
                "wall_ms": trial.wall.as_millis(),
                "memory_kib": trial.memory >> 10,
                "message": i18n::sentences(trial.finding.iter().map(i18n::say_with_fix)),
                "reason": trial.finding,
                "read_from": trial.read_from,
                "wrote_to": trial.wrote_to,
            })
        };
        json!({
            "verdict": self.verdict().code(),
            "tests": Vec::from_iter(self.all.iter().map(test)),
            "notes": Vec::from_iter(self.notes().iter().map(i18n::to_json)),
        })
    }
}
