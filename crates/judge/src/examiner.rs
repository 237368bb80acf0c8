//! Running a solution on one input, getting a right answer, and judging the one by the other.

use std::borrow::Cow;
use std::time::Duration;

use upsolve_input::text::decode;
use upsolve_runner::{Crash, End, Flavour, Job, Limits, Program, Run};

use crate::answer::Answer;
use crate::case::Case;
use crate::problem::{Answers, Checking};
use crate::{Channel, Error, Fault, Finding, Role, Task, Verdict};

/// A reference gets this many times the time limit where its answer cannot be done without.
const NEEDED_ANSWER_TIME: u32 = 10;
const REFERENCE_MEMORY: u64 = 1 << 30;

/// How processes are started.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    /// From a fork server, which is fast but not proof of anything.
    Forked,
    Fresh,
    /// Fresh, and with nothing else running, so that its time counts.
    Alone,
}

#[derive(Clone, Copy)]
pub(crate) struct Examiner<'a> {
    pub(crate) task: &'a Task<'a>,
    pub(crate) start: Start,
}

/// A finished run, with its output taken from wherever the program put it.
#[derive(Debug, Clone)]
pub(crate) struct Attempt {
    pub(crate) run: Run,
    pub(crate) limits: Limits,
    pub(crate) output: Vec<u8>,
    pub(crate) wrote_to: Channel,
    /// What is wrong with how it ended, and after a check, with its output.
    pub(crate) finding: Option<Finding>,
}

impl Attempt {
    pub(crate) fn verdict(&self) -> Verdict {
        self.finding.as_ref().map_or(Verdict::Accepted, Finding::verdict)
    }

    pub(crate) fn crash(&self) -> Option<&Crash> {
        match &self.run.end {
            End::Crashed(crash) => Some(crash),
            _ => None,
        }
    }

    /// The output for showing, and for experiments on its words.
    pub(crate) fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.output)
    }
}

impl Examiner<'_> {
    pub(crate) fn run(self, program: &Program, job: &Job<'_>) -> Result<Run, Error> {
        let mut job = *job;
        job.cancellation = Some(&self.task.cancellation);
        job.alone = self.start == Start::Alone;
        Ok(match self.start {
            Start::Forked => self.task.pool.run_forked(program, &job)?,
            Start::Fresh | Start::Alone => self.task.pool.run(program, &job)?,
        })
    }

    /// Runs a solution, offering the problem's files and the standard streams at once.
    pub(crate) fn attempt(self, program: &Program, job: &Job<'_>) -> Result<Attempt, Error> {
        let (input_file, output_file) = self.task.problem().files();
        let mut files = job.files.to_vec();
        if let Some(name) = input_file {
            files.push((name, job.input));
        }
        let mut job = *job;
        job.files = &files;
        let mut run = self.run(program, &job)?;
        let is_output = |(name, content): &(String, Vec<u8>)| Some(name.as_str()) == output_file && !content.is_empty();
        let (wrote_to, output) = match run.files.iter().position(is_output) {
            Some(at) => (Channel::File, run.files.swap_remove(at).1),
            None => (Channel::Standard, std::mem::take(&mut run.stdout)),
        };
        Ok(Attempt { finding: Finding::of_end(&run, job.limits), output, wrote_to, run, limits: job.limits })
    }

    /// Works out a right answer. There is none without a reference, or if that needs more than `time`.
    pub(crate) fn answer(self, case: &Case, time: Duration) -> Result<Option<Answer>, Error> {
        match self.task.problem().answers {
            Answers::Nowhere => Ok(None),
            Answers::Reference(_) => self.ask_reference(case, time),
            Answers::Builtin(builtin, _) => Ok(Some(Answer::new(case.read_as(builtin)?.answer()))),
        }
    }

    pub(crate) fn needed_answer(self, case: &Case) -> Result<Option<Answer>, Error> {
        self.answer(case, NEEDED_ANSWER_TIME * self.task.problem().open_group.limits.time)
    }

    pub(crate) fn ask_reference(self, case: &Case, time: Duration) -> Result<Option<Answer>, Error> {
        let Some(reference) = self.task.reference(Flavour::Plain)? else { return Ok(None) };
        let mut job = case.job(reference);
        job.limits.time = time;
        job.limits.memory = job.limits.memory.max(REFERENCE_MEMORY);
        let attempt = self.attempt(reference, &job)?;
        if matches!(attempt.verdict(), Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded) {
            return Ok(None);
        }
        // Its answer went to a file that nobody reads, and "nothing" must not pass for the answer.
        let is_misdirected =
            attempt.output.is_empty() && attempt.run.files.iter().any(|(_, content)| !content.is_empty());
        let finding = match attempt.finding {
            Some(finding) => finding,
            None if is_misdirected => Finding::OutputEmpty,
            None => return Ok(Some(Answer::new(attempt.output))),
        };
        Err(Error::from(Fault::HelperFailed { role: Role::Reference, finding }).on_input(&case.input))
    }

    /// Checks the output of a run that ended well. If it is wrong, a thread that died is to blame.
    pub(crate) fn check_attempt(
        self,
        case: &Case,
        attempt: &mut Attempt,
        answer: Option<&Answer>,
    ) -> Result<(), Error> {
        if attempt.finding.is_some() {
            return Ok(());
        }
        attempt.finding = self.check(case, &attempt.output, answer)?;
        if attempt.finding.is_some()
            && let Some(end) = attempt.run.end_of_thread.take()
        {
            attempt.run.end = end;
            attempt.finding = Finding::of_end(&attempt.run, attempt.limits);
        }
        Ok(())
    }

    /// Whether `program` passes a test as its file has it. It is false where cleaning changed nothing.
    /// [`Case::passed_only_as_saved`] is the notice for a program that fails the cleaned test.
    pub(crate) fn passes_as_saved(self, program: &Program, case: &Case) -> Result<bool, Error> {
        let Some(job) = case.job_as_saved(program) else { return Ok(false) };
        let answer = match &case.stored_answer {
            Some(stored) => Cow::Borrowed(stored),
            None => match self.needed_answer(case)? {
                Some(worked_out) => Cow::Owned(worked_out),
                None => return Ok(false),
            },
        };
        self.accepts_as_saved(case, &self.attempt(program, &job)?, &answer)
    }

    /// Whether a run on a test as it was saved is right.
    pub(crate) fn accepts_as_saved(self, case: &Case, attempt: &Attempt, answer: &Answer) -> Result<bool, Error> {
        if attempt.finding.is_some() {
            return Ok(false);
        }
        let mut output = Cow::Borrowed(&*attempt.output);
        // A checker is given the cleaned input, so it needs an output in the same encoding.
        if matches!(case.group.checking, Checking::Program(_))
            && !case.input.is_ascii()
            && let Ok(text) = decode(attempt.output.clone())
        {
            output = Cow::Owned(text.into_bytes());
        }
        match self.check(case, &output, Some(answer)) {
            Ok(finding) => Ok(finding.is_none()),
            Err(error) if matches!(error.fault(), Fault::Runner(_)) => Err(error),
            // What a misled program prints may break a checker, and that must not undo the cleaned test's verdict.
            Err(_) => Ok(false),
        }
    }

    /// What is wrong with `output`. The answer may be missing only if the group needs none.
    pub(crate) fn check(self, case: &Case, output: &[u8], answer: Option<&Answer>) -> Result<Option<Finding>, Error> {
        match (&case.group.checking, answer) {
            (Checking::Builtin(builtin), _) => {
                Ok(case.read_as(builtin)?.check(&String::from_utf8_lossy(output)).err().map(Finding::Rejected))
            }
            (Checking::Compare(comparison), Some(answer)) => Ok(answer.difference(*comparison, output)),
            (Checking::OneOfSeveral(_), Some(_)) => Ok(None),
            (Checking::Program(checker), Some(answer)) => {
                self.ask_checker(checker, case, output, answer).map_err(|error| error.on_input(&case.input))
            }
            (_, None) => Err(Fault::AnswerNeeded.into()),
        }
    }
}
