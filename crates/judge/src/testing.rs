//! Running a program on a problem's tests.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;

use upsolve_runner::Program;

use crate::answer::Answer;
use crate::case::Case;
use crate::examiner::{Examiner, Start};
use crate::{Channel, Error, Event, Fault, Finding, Judge, Notice, Task, Test, Trial, Verdict, files, hints};

/// Beside other runs a program may be slowed this much, so it is stopped only then.
const CROWDING: f64 = 1.5;

/// A trial whose timeout, if it is one, may be the fault of the runs beside it.
struct Provisional {
    trial: Trial,
    /// Whether it was still running when even the allowance for crowding was used up.
    was_stopped: bool,
}

impl Task<'_> {
    /// Runs `program` on every test that has an answer, on all cores, and returns the trials in
    /// the tests' order.
    ///
    /// # Errors
    /// If there are no such tests, or a test file or a helper program is unusable.
    pub fn test(&self, program: &Program) -> Result<Vec<Trial>, Error> {
        let mut trials = Vec::new();
        let mut has_confirmed_timeout = false;
        for Provisional { mut trial, was_stopped } in self.test_side_by_side(program)? {
            // Once one timeout has come again alone, those far over the limit are believed.
            if trial.verdict == Verdict::TimeLimitExceeded && !(was_stopped && has_confirmed_timeout) {
                trial = try_test(self.examiner(Start::Alone), program, trial.test)?.trial;
                has_confirmed_timeout |= trial.verdict == Verdict::TimeLimitExceeded;
            }
            trials.push(trial);
        }
        if let Some(failed) = trials.iter_mut().find(|trial| trial.finding.is_some()) {
            failed.notices.extend(hints::illegal_input(self.problem(), &self.problem().tests[failed.test]));
        }
        Ok(trials)
    }

    fn test_side_by_side(&self, program: &Program) -> Result<Vec<Provisional>, Error> {
        let tests = self.judge.judged_tests()?;
        let results = Vec::from_iter(tests.iter().map(|_| OnceLock::new()));
        let (next, done, has_failed) = (AtomicUsize::new(0), AtomicUsize::new(0), AtomicBool::new(false));
        let work = || {
            while !has_failed.load(Relaxed) {
                let at = next.fetch_add(1, Relaxed);
                let Some(&test) = tests.get(at) else { break };
                if results[at].get_or_init(|| try_test(self.examiner(Start::Fresh), program, test)).is_err() {
                    has_failed.store(true, Relaxed);
                }
                self.report(Event::Testing { done: done.fetch_add(1, Relaxed) + 1, total: tests.len() });
            }
        };
        thread::scope(|scope| {
            for _ in 0..self.judge.machine.cores().min(tests.len()) {
                scope.spawn(work);
            }
        });
        results.into_iter().filter_map(OnceLock::into_inner).collect()
    }
}

fn try_test(examiner: Examiner<'_>, program: &Program, index: usize) -> Result<Provisional, Error> {
    let problem = examiner.task.problem();
    let case = Case::of(&problem.tests[index])?;
    let mut notices = Vec::new();
    let worked_out: Answer;
    let answer = match &case.stored_answer {
        Some(stored) => stored,
        None => {
            let names = || vec![case.name.to_string()];
            worked_out = examiner.needed_answer(&case)?.ok_or_else(|| Fault::NoAnswers { names: names() })?;
            &worked_out
        }
    };
    if !case.group.needs_answer()
        && case.stored_answer.is_some()
        && examiner.check(&case, answer.bytes(), None)?.is_some()
    {
        notices.push(Notice::AnswerFileWrong { name: case.name.to_string() });
    }

    let mut job = case.job(program);
    let time_limit = job.limits.time;
    if examiner.start != Start::Alone {
        job.limits.time = time_limit.mul_f64(CROWDING);
    }
    job.limits.output = job.limits.output.max(2 * answer.bytes().len() as u64);
    let mut attempt = examiner.attempt(program, &job)?;
    let was_stopped = attempt.verdict() == Verdict::TimeLimitExceeded;
    if attempt.run.cpu > time_limit
        && !matches!(attempt.verdict(), Verdict::OutputLimitExceeded | Verdict::MemoryLimitExceeded)
    {
        attempt.finding = Some(Finding::OutOfTime { limit_ms: time_limit.as_millis() });
    }
    examiner.check_attempt(&case, &mut attempt, Some(answer))?;

    if attempt.verdict() == Verdict::WrongAnswer && answer.is_blank() && case.group.needs_answer() {
        notices.push(Notice::AnswerFileEmpty { name: case.name.to_string() });
    }
    notices.extend(hints::about(problem, program, &attempt));
    if !case.input.is_empty() && hints::has_missed_input(problem, program, &attempt) {
        notices.push(Notice::InputNotRead);
    }
    let has_read_file = problem.io.input_file.is_some() && !attempt.run.read_input;
    let trial = Trial {
        test: index,
        verdict: attempt.verdict(),
        finding: attempt.finding,
        cpu: attempt.run.cpu,
        wall: attempt.run.wall,
        memory: attempt.run.memory,
        read_from: if has_read_file { Channel::File } else { Channel::Standard },
        wrote_to: attempt.wrote_to,
        notices,
    };
    Ok(Provisional { trial, was_stopped })
}

impl Judge {
    fn can_judge(&self, test: &Test) -> bool {
        test.answer.is_some() || self.can_answer()
    }

    /// The names of the tests that cannot be judged, for want of an answer.
    pub fn unanswered_tests(&self) -> Vec<String> {
        let name = |test: &Test| test.input.path().map_or_else(|| test.name.clone(), |path| files::name(path).into());
        self.problem.tests.iter().filter(|test| !self.can_judge(test)).map(name).collect()
    }

    /// The positions of the tests that [`test`](Self::test) judges.
    ///
    /// # Errors
    /// If there are none.
    pub fn judged_tests(&self) -> Result<Vec<usize>, Error> {
        let tests = &self.problem.tests;
        if tests.is_empty() {
            let path = self.problem.origins.first().map(|origin| origin.path().display().to_string());
            return Err(Fault::NoTests { path: path.unwrap_or_else(|| self.problem.name.clone()) }.into());
        }
        let judged = Vec::from_iter((0..tests.len()).filter(|&at| self.can_judge(&tests[at])));
        if judged.is_empty() {
            return Err(Fault::NoAnswers { names: self.unanswered_tests() }.into());
        }
        Ok(judged)
    }
}
