//! Running a program on a problem's tests.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;

use upsolve_runner::{Job, Program};

use crate::examiner::{Case, Examiner};
use crate::{Channel, Error, Fault, Finding, Judge, Notice, Trial, Verdict, hints};

/// Beside other runs a program may be slowed this much, so it is stopped only then.
const CROWDING: f64 = 1.5;

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

pub(crate) fn run(
    judge: &Judge,
    program: &Program,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> Result<Vec<Trial>, Error> {
    let tests = judge.judged_tests()?;
    let (next, done, failed) = (AtomicUsize::new(0), AtomicUsize::new(0), AtomicBool::new(false));
    let work = || {
        let mut examiner = Examiner::new(judge);
        let mut trials = Vec::new();
        while let Some(&test) =
            tests.get(next.fetch_add(1, Ordering::Relaxed)).filter(|_| !failed.load(Ordering::Relaxed))
        {
            let trial = try_test(&mut examiner, program, test, CROWDING);
            failed.fetch_or(trial.is_err(), Ordering::Relaxed);
            trials.push((test, trial));
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, tests.len());
        }
        trials
    };
    let mut trials: Vec<_> = thread::scope(|scope| {
        let workers = Vec::from_iter((0..cores().min(tests.len())).map(|_| scope.spawn(work)));
        workers.into_iter().flat_map(|worker| worker.join().expect("a worker does not panic")).collect()
    });
    trials.sort_by_key(|(test, _)| *test);
    let mut trials = trials.into_iter().map(|(_, trial)| trial).collect::<Result<Vec<_>, _>>()?;
    confirm_timeouts(judge, program, &mut trials)?;
    let mut trials = Vec::from_iter(trials.into_iter().map(|(trial, _)| trial));
    if let Some(failed) = trials.iter_mut().find(|trial| trial.finding.is_some()) {
        failed.notices.extend(hints::illegal_input(&judge.problem, &judge.problem.tests[failed.test]));
    }
    Ok(trials)
}

/// Runs timeouts again, alone. Once one is confirmed, those far over the limit are believed.
fn confirm_timeouts(judge: &Judge, program: &Program, trials: &mut [(Trial, Close)]) -> Result<(), Error> {
    let mut examiner = Examiner::new(judge);
    let mut confirmed = false;
    for (trial, Close(close)) in trials {
        if trial.verdict == Verdict::TimeLimitExceeded && (*close || !confirmed) {
            *trial = try_test(&mut examiner, program, trial.test, 1.0)?.0;
            confirmed |= trial.verdict == Verdict::TimeLimitExceeded;
        }
    }
    Ok(())
}

/// Whether a run passed the time limit, but finished within the allowance for crowding.
struct Close(bool);

fn try_test<'a>(
    examiner: &mut Examiner<'a>,
    program: &'a Program,
    index: usize,
    allowance: f64,
) -> Result<(Trial, Close), Error> {
    let problem = &examiner.judge.problem;
    let test = &problem.tests[index];
    let input = test.input()?;
    let case = Case::of(test, &input);
    let mut notices = Vec::new();
    let stored = test.answer()?;
    let answer = match stored {
        Some(stored) if examiner.checks_in_process() && examiner.check(&case, &stored, "")?.is_some() => {
            notices.push(Notice::AnswerFileWrong { name: test.name.clone() });
            String::new()
        }
        Some(stored) => stored,
        None => examiner.patient_answer(&case)?.ok_or_else(|| Fault::NoAnswers { names: vec![test.name.clone()] })?,
    };

    let limits = examiner.limits(program, &case);
    let mut job = Job::new(input.as_bytes(), limits);
    job.limits.time = limits.time.mul_f64(allowance);
    job.limits.output = limits.output.max(2 * answer.len() as u64);
    let mut attempt = examiner.attempt(program, &job)?;
    let close = attempt.verdict() != Verdict::TimeLimitExceeded;
    if attempt.run.cpu > limits.time
        && !matches!(attempt.verdict(), Verdict::OutputLimitExceeded | Verdict::MemoryLimitExceeded)
    {
        attempt.finding = Some(Finding::OutOfTime { limit_ms: limits.time.as_millis() });
    }
    examiner.check_attempt(&case, &mut attempt, &answer)?;
    if attempt.verdict() == Verdict::WrongAnswer && answer.trim().is_empty() && !examiner.checks_in_process() {
        notices.push(Notice::AnswerFileEmpty { name: test.name.clone() });
    }
    notices.extend(hints::about(problem, program, &attempt));
    notices.extend(hints::input_not_read(problem, program, &attempt).filter(|_| !input.is_empty()));
    let from_file = problem.input_file.is_some() && !attempt.run.read_input;
    let trial = Trial {
        test: index,
        verdict: attempt.verdict(),
        finding: attempt.finding,
        cpu: attempt.run.cpu,
        wall: attempt.run.wall,
        memory: attempt.run.memory,
        read_from: if from_file { Channel::File } else { Channel::Standard },
        wrote_to: attempt.wrote_to,
        notices,
    };
    Ok((trial, Close(close)))
}

impl Judge {
    /// The names of the tests that cannot be judged, for want of an answer.
    pub fn unanswered_tests(&self) -> Vec<String> {
        let unanswered = self.problem.tests.iter().filter(|test| test.answer.is_none() && !self.can_answer());
        unanswered.map(|test| test.input.file_name().unwrap_or_else(|| test.name.clone())).collect()
    }

    /// The positions of the tests that [`test`](Self::test) judges.
    ///
    /// # Errors
    /// If there are none.
    pub fn judged_tests(&self) -> Result<Vec<usize>, Error> {
        let tests = &self.problem.tests;
        let judged = Vec::from_iter((0..tests.len()).filter(|&at| tests[at].answer.is_some() || self.can_answer()));
        if tests.is_empty() {
            let path =
                self.problem.folders.first().map_or(self.problem.name.clone(), |path| path.display().to_string());
            return Err(Fault::NoTests { path }.into());
        }
        if judged.is_empty() { Err(Fault::NoAnswers { names: self.unanswered_tests() }.into()) } else { Ok(judged) }
    }
}
