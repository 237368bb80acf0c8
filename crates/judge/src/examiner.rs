//! One thread's means of judging: a sandbox for each program that it has to run.

use std::time::Duration;

use upsolve_input::text::decode;
use upsolve_problems::Instance;
use upsolve_runner::{Job, Limits, Program, Run, Sandbox};

use crate::compare::Comparison;
use crate::problem::Overrides;
use crate::{Channel, Error, Fault, Finding, Judge, Role, Test, Verdict, files};

/// A reference gets this many times the time limit where its answer cannot be done without.
const PATIENCE: u32 = 10;

/// An input, with what its test has in place of the problem's own.
#[derive(Clone, Copy)]
pub(crate) struct Case<'a> {
    pub(crate) input: &'a str,
    pub(crate) name: &'a str,
    own: Option<&'a Overrides>,
}

impl<'a> Case<'a> {
    pub(crate) fn new(input: &'a str) -> Self {
        Self { input, name: "input", own: None }
    }

    pub(crate) fn of(test: &'a Test, input: &'a str) -> Self {
        Self { input, name: &test.name, own: Some(&test.own) }
    }

    pub(crate) fn checker_args(&self) -> Option<&'a [String]> {
        self.own?.checker_args.as_deref()
    }

    /// A package's `.ans` is for its checker, and need not be an output that passes.
    pub(crate) fn is_from_package(&self) -> bool {
        self.checker_args().is_some()
    }
}

/// A finished run, with its output taken from wherever the program put it.
#[derive(Debug, Clone)]
pub(crate) struct Attempt {
    pub(crate) run: Run,
    pub(crate) limits: Limits,
    pub(crate) output: String,
    pub(crate) wrote_to: Channel,
    /// What is wrong with how it ended, and after a check, with its output.
    pub(crate) finding: Option<Finding>,
}

impl Attempt {
    pub(crate) fn verdict(&self) -> Verdict {
        self.finding.as_ref().map_or(Verdict::Accepted, Finding::verdict)
    }
}

pub(crate) struct Examiner<'a> {
    pub(crate) judge: &'a Judge,
    /// Whether runs are forked, which is fast but not proof of anything.
    pub(crate) forks: bool,
    /// For each program, one for fresh runs and one for forked ones.
    sandboxes: Vec<(&'a Program, bool, Sandbox)>,
}

impl<'a> Examiner<'a> {
    pub(crate) fn new(judge: &'a Judge) -> Self {
        Self { judge, forks: false, sandboxes: Vec::new() }
    }

    pub(crate) fn run(&mut self, program: &'a Program, job: &Job<'_>) -> Result<Run, Error> {
        self.run_as(program, job, self.forks)
    }

    pub(crate) fn run_as(&mut self, program: &'a Program, job: &Job<'_>, forked: bool) -> Result<Run, Error> {
        let at = self.sandboxes.iter().position(|(known, forks, _)| std::ptr::eq(*known, program) && *forks == forked);
        if at.is_none() {
            self.sandboxes.push((program, forked, Sandbox::new(program, &self.judge.problem.folders)?));
        }
        let at = at.unwrap_or(self.sandboxes.len() - 1);
        let (.., sandbox) = &mut self.sandboxes[at];
        Ok(if forked { sandbox.run_forked(job) } else { sandbox.run(job) }?)
    }

    pub(crate) fn limits(&self, program: &Program, case: &Case<'_>) -> Limits {
        let mut limits = self.judge.problem.limits(program);
        limits.time = case.own.and_then(|own| own.time).unwrap_or(limits.time);
        limits.memory = case.own.and_then(|own| own.memory).unwrap_or(limits.memory);
        limits
    }

    /// Runs a solution, offering the problem's files and the standard streams at once.
    pub(crate) fn attempt(&mut self, program: &'a Program, job: &Job<'_>) -> Result<Attempt, Error> {
        let (input_file, output_file) = self.judge.problem.files();
        let files =
            Vec::from_iter(input_file.map(|name| (name, job.input)).into_iter().chain(job.files.iter().copied()));
        let mut job = *job;
        job.files = &files;
        let mut run = self.run(program, &job)?;
        let file =
            run.files.iter().position(|(name, content)| Some(name.as_str()) == output_file && !content.is_empty());
        let (wrote_to, output) = match file {
            Some(at) => (Channel::File, run.files.swap_remove(at).1),
            None => (Channel::Standard, std::mem::take(&mut run.stdout)),
        };
        Ok(Attempt {
            finding: Finding::of_end(&run, job.limits),
            output: printed_text(output),
            wrote_to,
            run,
            limits: job.limits,
        })
    }

    /// The input as the built-in problem reads it, if the problem is one.
    pub(crate) fn instance(&self, case: &Case<'_>) -> Result<Option<Box<dyn Instance>>, Error> {
        let read = self.judge.problem.builtin.map(|builtin| builtin.read(case.input));
        read.transpose().map_err(|error| Error::in_file(case.name, error))
    }

    /// A right answer, or none if there is no reference or it needs more than `time`.
    pub(crate) fn answer(&mut self, case: &Case<'_>, time: Duration) -> Result<Option<String>, Error> {
        match self.instance(case)? {
            Some(instance) => Ok(Some(instance.answer())),
            None => self.ask_reference(case, time),
        }
    }

    pub(crate) fn ask_reference(&mut self, case: &Case<'_>, time: Duration) -> Result<Option<String>, Error> {
        let Some(reference) = self.judge.reference()? else { return Ok(None) };
        let mut limits = self.limits(reference, case);
        (limits.time, limits.memory) = (time, limits.memory.max(1 << 30));
        let attempt = self.attempt(reference, &Job::new(case.input.as_bytes(), limits))?;
        // Its answer went to a file that nobody reads, and "nothing" must not pass for the answer.
        let is_misdirected =
            attempt.output.is_empty() && attempt.run.files.iter().any(|(_, content)| !content.is_empty());
        match (attempt.verdict(), attempt.finding.or(is_misdirected.then_some(Finding::OutputEmpty))) {
            (Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded, _) => Ok(None),
            (_, Some(finding)) => {
                Err(Error::from(Fault::HelperFailed { role: Role::Reference, finding }).on_input(case.input))
            }
            (_, None) => Ok(Some(attempt.output)),
        }
    }

    pub(crate) fn patient_answer(&mut self, case: &Case<'_>) -> Result<Option<String>, Error> {
        self.answer(case, PATIENCE * self.judge.problem.limits.time)
    }

    /// Whether the built-in checker judges, which needs no answer.
    pub(crate) fn checks_in_process(&self) -> bool {
        let problem = &self.judge.problem;
        problem.builtin.is_some() && problem.checker.is_none() && problem.comparison.is_none()
    }

    /// Checks the output of a run that ended well. If it is wrong, a thread that died is to blame.
    pub(crate) fn check_attempt(&mut self, case: &Case<'_>, attempt: &mut Attempt, answer: &str) -> Result<(), Error> {
        if attempt.finding.is_some() {
            return Ok(());
        }
        attempt.finding = self.check(case, &attempt.output, answer)?;
        if let Some(end) = attempt.run.end_of_thread.take_if(|_| attempt.finding.is_some()) {
            attempt.run.end = end;
            attempt.finding = Finding::of_end(&attempt.run, attempt.limits);
        }
        Ok(())
    }

    pub(crate) fn check(&mut self, case: &Case<'_>, output: &str, answer: &str) -> Result<Option<Finding>, Error> {
        if let Some(checker) = self.judge.checker()? {
            return self.ask_checker(checker, case, output, answer).map_err(|error| error.on_input(case.input));
        }
        if self.checks_in_process() {
            return Ok(self.instance(case)?.and_then(|instance| instance.check(output).err()).map(Finding::Rejected));
        }
        let comparison = case.own.and_then(|own| own.comparison).or(self.judge.problem.comparison);
        let differs_from = |answer: &str| comparison.unwrap_or(Comparison::Lines).difference(output, answer);
        Ok(differs_from(answer)
            .and_then(|finding| files::with_plain_spaces(answer).map_or(Some(finding), |plain| differs_from(&plain))))
    }
}

/// What a program printed. UTF-8 stays byte for byte as it is.
pub(crate) fn printed_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        decode(error.as_bytes().into()).unwrap_or_else(|_| String::from_utf8_lossy(error.as_bytes()).into_owned())
    })
}
