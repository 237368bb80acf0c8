//! Whether the result depends on something other than the test itself.

use upsolve_input::text::excerpt;

use super::{Cause, Evidence};
use crate::examiner::{Attempt, Case};
use crate::why::probe::{Candidate, Failure, Outcome, Prober};
use crate::{Error, Verdict};

const RERUNS: u32 = 8;
const MOST_TESTS: usize = 50;

/// Runs it again with other hash seeds and other garbage in fresh memory, then as another build.
pub(super) fn unstable(prober: &mut Prober<'_>, failure: &Failure) -> Result<Option<Cause>, Error> {
    if !matches!(failure.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(None);
    }
    let result = |attempt: &Attempt| match attempt.verdict() {
        _ if attempt.run.end_of_thread.is_some() => Verdict::RuntimeError.code().into(),
        Verdict::Accepted | Verdict::WrongAnswer => attempt.output.trim_end().to_owned(),
        verdict => verdict.code().into(),
    };
    let quote = |text: &str| excerpt(&text.replace('\n', " "));
    let (case, first) = (Case::new(&failure.input), result(&failure.attempt));
    let is_other = |attempt: &Attempt| attempt.verdict() != Verdict::TimeLimitExceeded && result(attempt) != first;
    for variation in 0..RERUNS {
        let mut job = prober.job(&case);
        job.variation = variation * 37;
        let mut again = prober.freshly(|prober| prober.examiner.attempt(prober.lab.program, &job))?;
        // Where several answers are right, a program may pick one at random and be no less wrong.
        let is_as_wrong = prober.lab.judge.problem.has_checker() && {
            prober.examiner.check_attempt(&case, &mut again, failure.expected.as_deref().unwrap_or(""))?;
            again.verdict() == failure.verdict()
        };
        if is_other(&again) && !is_as_wrong {
            return Ok(Some(Cause::new(
                "unstable",
                Evidence::RunsDiffer { first: quote(&first), second: quote(&result(&again)) },
            )));
        }
    }
    let checked = prober.freshly(|prober| prober.run_checked(&failure.input))?;
    let other = checked.filter(|checked| checked.finding.is_none() && is_other(checked));
    Ok(other.map(|other| {
        Cause::new("unstable", Evidence::BuildsDiffer { first: quote(&first), second: quote(&result(&other)) })
    }))
}

pub(super) fn state_not_reset(prober: &mut Prober<'_>, failure: &Failure) -> Result<Option<Cause>, Error> {
    let tests = prober.lab.parse(&failure.input).map(|input| input.tests_alone()).unwrap_or_default();
    if !(2..=MOST_TESTS).contains(&tests.len()) {
        return Ok(None);
    }
    for test in &tests {
        let candidate = Candidate::new(test.to_string());
        let has_passed = match prober.freshly(|prober| prober.probe(&candidate))? {
            Outcome::Passed => true,
            Outcome::Unchecked => failure.verdict() == Verdict::RuntimeError,
            Outcome::Failed(_) => false,
        };
        if !has_passed {
            return Ok(None);
        }
    }
    Ok(Some(Cause::new("state-not-reset", Evidence::TestsPassAlone { count: tests.len() })))
}
