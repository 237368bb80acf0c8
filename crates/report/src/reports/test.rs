use serde::Serialize;
use upsolve_judge::{Channel, Error, Finding, Judge, Notice, Trial, Verdict};
use upsolve_runner::{Limits, Program};

use crate::document::{Block, Table, TableCell, Tone};
use crate::language::Translated;
use crate::phrase::Phrase;
use crate::{CompileError, Document, Language, Prose, Report};

/// How a program did on a problem's tests.
#[derive(Debug)]
pub struct TestReport<'a>(Outcome<'a>);

#[derive(Debug)]
enum Outcome<'a> {
    Judged(Results<'a>),
    NotCompiled(CompileError),
}

#[derive(Debug)]
struct Results<'a> {
    judge: &'a Judge,
    limits: Limits,
    trials: &'a [Trial],
    first_failure: Option<FailedTest<'a>>,
}

#[derive(Debug)]
struct FailedTest<'a> {
    trial: &'a Trial,
    input: String,
}

#[derive(Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
enum TestNote<'a> {
    ChannelsUsed {
        read: Phrase<'a>,
        wrote: Phrase<'a>,
        input: Phrase<'a>,
        output: Phrase<'a>,
        usaco: bool,
    },
    #[serde(untagged)]
    Notice(Notice),
}

#[derive(Serialize)]
struct TestJson<'a> {
    verdict: &'static str,
    tests: Vec<TrialJson<'a>>,
    notes: Vec<Translated<TestNote<'a>>>,
    /// The compiler's words.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<Translated<upsolve_source::Explanation>>,
}

#[derive(Serialize)]
struct TrialJson<'a> {
    name: &'a str,
    verdict: &'static str,
    cpu_ms: u128,
    wall_ms: u128,
    memory_kib: u64,
    message: Prose,
    reason: Option<&'a Finding>,
    read_from: Channel,
    wrote_to: Channel,
}

impl<'a> TestReport<'a> {
    /// `trials` are what `judge` found on testing `program`.
    ///
    /// # Errors
    /// If the input of the first failed test, which the report shows, cannot be read.
    pub fn new(judge: &'a Judge, program: &Program, trials: &'a [Trial]) -> Result<Self, Error> {
        let first_failure = match trials.iter().find(|trial| trial.verdict != Verdict::Accepted) {
            Some(trial) => Some(FailedTest { trial, input: judge.problem().tests()[trial.test].input()? }),
            None => None,
        };
        Ok(Self(Outcome::Judged(Results { judge, limits: judge.problem().limits(program), trials, first_failure })))
    }

    /// The report of a program that could not be tested.
    pub fn not_compiled(error: CompileError) -> Self {
        Self(Outcome::NotCompiled(error))
    }

    /// Whether every test was passed.
    pub fn passed(&self) -> bool {
        self.verdict() == Verdict::Accepted
    }

    fn verdict(&self) -> Verdict {
        match &self.0 {
            Outcome::Judged(Results { first_failure: Some(failed), .. }) => failed.trial.verdict,
            Outcome::Judged(_) => Verdict::Accepted,
            Outcome::NotCompiled(_) => Verdict::CompileError,
        }
    }
}

impl Report for TestReport<'_> {
    fn document(&self, language: Language) -> Document {
        match &self.0 {
            Outcome::Judged(results) => results.document(language),
            Outcome::NotCompiled(error) => error.document(language),
        }
    }

    fn json(&self, language: Language) -> impl Serialize {
        let verdict = self.verdict().code();
        match &self.0 {
            Outcome::Judged(results) => TestJson {
                verdict,
                tests: results.trials.iter().map(|trial| results.trial_json(trial, language)).collect(),
                notes: results.notes().into_iter().map(|note| language.translated(note)).collect(),
                message: None,
                explanation: None,
            },
            Outcome::NotCompiled(error) => TestJson {
                verdict,
                tests: Vec::new(),
                notes: Vec::new(),
                message: Some(&error.first_error),
                explanation: error.explanation(language),
            },
        }
    }
}

impl<'a> Results<'a> {
    fn name(&self, trial: &Trial) -> &'a str {
        self.judge.problem().tests()[trial.test].name()
    }

    fn notes(&self) -> Vec<TestNote<'a>> {
        let mut notices = Vec::from(self.judge.problem().notices());
        let names = self.judge.unanswered_tests();
        if !names.is_empty() {
            notices.push(Notice::InputsWithoutAnswers { names });
        }
        for notice in self.trials.iter().flat_map(|trial| &trial.notices) {
            if !notices.contains(notice) {
                notices.push(notice.clone());
            }
        }
        notices.into_iter().map(TestNote::Notice).chain(self.channels_note()).collect()
    }

    /// Which way the program read and wrote, where it had the choice.
    fn channels_note(&self) -> Option<TestNote<'a>> {
        let problem = self.judge.problem();
        let (input, output) = problem.files();
        if input.is_none() && output.is_none() {
            return None;
        }
        let trial = self.trials.iter().find(|trial| trial.verdict == Verdict::Accepted).or(self.trials.first())?;
        let used = |channel, file| if channel == Channel::File { file } else { None };
        Some(TestNote::ChannelsUsed {
            read: Phrase::ChannelIn { file: used(trial.read_from, input) },
            wrote: Phrase::ChannelOut { file: used(trial.wrote_to, output) },
            input: Phrase::ChannelIn { file: input },
            output: Phrase::ChannelOut { file: output },
            usaco: problem.is_from_usaco() || problem.builtin().is_some(),
        })
    }

    fn document(&self, language: Language) -> Document {
        let mut document = Document::new(language);
        document.say(&Phrase::TestTitle {
            name: self.judge.problem().name(),
            seconds: self.limits.time.as_secs_f64(),
            memory: self.limits.memory >> 20,
        });
        document.add(Block::Table(self.table(language)));
        let total = self.trials.len();
        if let Some(FailedTest { trial, input }) = &self.first_failure {
            let passed = self.trials.iter().filter(|trial| trial.finding.is_none()).count();
            let failed = Phrase::TestFailed { verdict: &trial.verdict.into(), name: self.name(trial), passed, total };
            document.verdict(Tone::Bad, &failed);
            if let Some(finding) = &trial.finding {
                document.say_with_fix(finding);
            }
            document.listing(Phrase::LabelInput, input);
        } else {
            document.verdict(Tone::Good, &Phrase::TestPassed { total });
        }
        for note in self.notes() {
            document.note(&note);
        }
        document
    }

    fn table(&self, language: Language) -> Table {
        let columns =
            [Phrase::ColumnTest, Phrase::ColumnVerdict, Phrase::ColumnCpu, Phrase::ColumnWall, Phrase::ColumnMemory];
        let mut table = Table::new(columns.iter().map(|column| language.plain(column)).chain([String::new()]));
        for trial in self.trials {
            table.row([
                self.name(trial).to_owned().into(),
                TableCell::new(if trial.finding.is_none() { Tone::Good } else { Tone::Bad }, trial.verdict.code()),
                format!("{} ms", trial.cpu.as_millis()).into(),
                format!("{} ms", trial.wall.as_millis()).into(),
                format!("{:.1} MB", trial.memory as f64 / f64::from(1 << 20)).into(),
                trial.finding.as_ref().map(|finding| language.plain(finding)).unwrap_or_default().into(),
            ]);
        }
        table
    }

    fn trial_json(&self, trial: &'a Trial, language: Language) -> TrialJson<'a> {
        TrialJson {
            name: self.name(trial),
            verdict: trial.verdict.code(),
            cpu_ms: trial.cpu.as_millis(),
            wall_ms: trial.wall.as_millis(),
            memory_kib: trial.memory >> 10,
            message: trial.finding.as_ref().map(|finding| language.say_with_fix(finding)).unwrap_or_default(),
            reason: trial.finding.as_ref(),
            read_from: trial.read_from,
            wrote_to: trial.wrote_to,
        }
    }
}
