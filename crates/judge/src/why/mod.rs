//! Finding the smallest input that breaks a program, and the cause.
//!
//! The problem is checked first, then inputs are tried in an order that the seed fixes. The first
//! failure is confirmed, shrunk, confirmed again, and then put through experiments.

mod blind;
mod causes;
mod controls;
mod lab;
mod minimise;
mod patience;
mod preflight;
mod probe;
mod reference;
mod search;
mod seen;
mod sequence;

use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use upsolve_input::{Input, Spec};
use upsolve_runner::{Flavour, Program, Source};

pub use self::causes::{Cause, Evidence};
use self::lab::Lab;
use self::probe::{Failure, Prober};
use crate::{Error, Finding, Judge, Notice, Verdict, hints};

/// How to search.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Options {
    /// Fixes the sequence of inputs.
    pub seed: u64,
    /// How long to search. Shrinking has ten seconds of its own.
    pub time: Duration,
    /// An input to try before all others, and what to call it.
    pub from: Option<(String, String)>,
}

impl Options {
    /// A search of ten seconds.
    pub fn new(seed: u64) -> Self {
        Self { seed, time: Duration::from_secs(10), from: None }
    }
}

/// What is being done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// The spec and the reference are checked against the problem's tests.
    Preparing,
    /// This many inputs have been tried.
    Searching(usize),
    /// The best input so far has this many bytes.
    Shrinking(usize),
    /// Causes are looked for.
    Diagnosing,
}

/// What a search came to.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Hunt {
    /// The failure, if one was found. None being found does not show that the program is right.
    pub counterexample: Option<Counterexample>,
    /// The distinct inputs that the search ran the program on.
    pub cases: usize,
    /// The time that they took, without compiling.
    pub search_time: Duration,
    /// The bytes of the shortest and of the longest of them.
    pub sizes: (usize, usize),
    /// Whether they were all the legal inputs.
    pub is_exhaustive: bool,
    /// What the user should know besides.
    pub notices: Vec<Notice>,
}

/// An input that breaks the program, confirmed in a fresh run.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Counterexample {
    /// The input.
    pub input: String,
    /// The input as the spec reads it, if there is a spec.
    pub parsed: Option<Input>,
    /// What the program printed.
    pub output: String,
    /// A right answer, if one is to be had.
    pub expected: Option<String>,
    /// Whether that answer is only what a reference program printed.
    pub is_against_reference: bool,
    /// What is wrong.
    pub finding: Finding,
    /// Whether only the checked build shows it, as undefined behaviour.
    pub is_undefined_behaviour: bool,
    /// Whether every smaller legal input was run, and none failed in this way.
    pub is_proved_minimal: bool,
    /// The causes that an experiment supports.
    pub causes: Vec<Cause>,
}

impl Counterexample {
    /// The verdict on this input.
    pub fn verdict(&self) -> Verdict {
        self.finding.verdict()
    }
}

type Observer<'a> = &'a (dyn Fn(Progress) + Sync);

/// The checked build, once its making has ended one way or the other.
type CheckedBuild = OnceLock<Result<Program, upsolve_runner::Error>>;

impl Judge {
    /// Searches for an input that breaks `source`. `spec` is the problem's, already parsed.
    ///
    /// After [`upsolve_runner::catch_interrupts`], Ctrl-C makes it return the best so far.
    ///
    /// # Errors
    /// If the program does not compile, the spec rejects one of the problem's tests, or a helper
    /// program fails.
    pub fn why(
        &self,
        source: &Source,
        spec: Option<&Spec>,
        options: &Options,
        progress: Observer<'_>,
    ) -> Result<Hunt, Error> {
        let (checked, checked_builder) = (CheckedBuild::new(), self.builder()?.detached());
        thread::scope(|scope| {
            scope.spawn(|| checked.set(checked_builder.build(source, Flavour::Checked)));
            // Their errors are kept, and come back when each is first used.
            scope.spawn(|| drop(self.reference()));
            scope.spawn(|| drop((self.checker(), self.validators(), self.generator())));
            let hunt = self
                .build(source)
                .and_then(|program| hunt(&Lab::new(self, source, &program, &checked, spec, progress), options));
            checked_builder.cancel();
            hunt
        })
    }
}

fn hunt(lab: &Lab<'_>, options: &Options) -> Result<Hunt, Error> {
    (lab.progress)(Progress::Preparing);
    let mut prober = Prober::new(lab);
    let given = preflight::given_inputs(&mut prober, options)?;
    let (mut hunt, failure) = search::run(lab, given, options)?;
    if let Some(failure) = failure {
        let (mut failure, is_proved_minimal) = minimise::run(&mut prober, failure, options.seed)?;
        (lab.progress)(Progress::Diagnosing);
        let is_against_reference =
            |failure: &Failure| !failure.has_stored_answer && lab.judge.problem.builtin.is_none();
        if is_against_reference(&failure) && failure.verdict() == Verdict::WrongAnswer {
            reference::clear(&mut prober, &failure)?;
        }
        if !failure.is_undefined_behaviour {
            hints::about(&lab.judge.problem, lab.program, &failure.attempt)
                .into_iter()
                .for_each(|hint| lab.notice(hint));
        }
        let causes = match causes::find(&mut prober, &mut failure) {
            Err(error) if error.is_interruption() => Vec::new(),
            causes => causes?,
        };
        hunt.counterexample = Some(Counterexample {
            parsed: lab.parse(&failure.input),
            is_against_reference: is_against_reference(&failure),
            input: failure.input,
            output: failure.attempt.output,
            expected: failure.expected,
            finding: failure.finding,
            is_undefined_behaviour: failure.is_undefined_behaviour,
            is_proved_minimal,
            causes,
        });
    }
    hunt.notices = lab.notices();
    Ok(hunt)
}
