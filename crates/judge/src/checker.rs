//! Calling a checker program, in the testlib or the ICPC convention.

use upsolve_runner::{End, Flavour, Job, Run};

use crate::answer::Answer;
use crate::case::Case;
use crate::examiner::Examiner;
use crate::helper::{ICPC_ACCEPTS, ICPC_REJECTS, LIMITS, exit_code, words_of};
use crate::problem::Checker;
use crate::{Convention, Error, Fault, Finding, Role};

/// A checker, ready to judge outputs for one input.
struct Hearing<'a> {
    examiner: Examiner<'a>,
    checker: &'a Checker,
    case: &'a Case,
    answer: &'a Answer,
}

impl Examiner<'_> {
    pub(crate) fn ask_checker(
        self,
        checker: &Checker,
        case: &Case,
        output: &[u8],
        answer: &Answer,
    ) -> Result<Option<Finding>, Error> {
        let hearing = Hearing { examiner: self, checker, case, answer };
        let convention = hearing.convention()?;
        let run = hearing.call(convention, output)?;
        let finding = ruling(convention, &run)?;
        if finding.is_none() && !prints_rejection(&run) {
            return Ok(None);
        }
        let on_answer = hearing.call(convention, answer.bytes())?;
        if finding.is_none() && on_answer.stdout != run.stdout {
            return Err(Fault::CheckerOnlyPrints { text: words_of(&run) }.into());
        }
        // A checker that rejects everything must not be the program's fault.
        let rejection = match ruling(convention, &on_answer) {
            Ok(None) => None,
            _ if (checker.answers_are_hints && case.stored_answer.is_some()) || answer.is_blank() => {
                let Ok(Some(right)) = self.ask_reference(case, LIMITS.time) else { return Ok(finding) };
                ruling(convention, &hearing.call(convention, right.bytes())?)?
            }
            rejection => rejection?,
        };
        match rejection {
            Some(finding) => Err(Fault::CheckerRejectsAnswer { finding }.into()),
            None => Ok(finding),
        }
    }
}

impl Hearing<'_> {
    fn convention(&self) -> Result<Convention, Error> {
        let found = &self.examiner.task.judge.found_convention;
        if let Some(convention) = self.checker.convention.or(found.get().copied()) {
            return Ok(convention);
        }
        // No testlib checker exits with ICPC's codes, however it is called.
        let run = self.call(Convention::Icpc, self.answer.bytes())?;
        let is_icpc = matches!(run.end, End::Exited(ICPC_ACCEPTS | ICPC_REJECTS));
        Ok(*found.get_or_init(|| if is_icpc { Convention::Icpc } else { Convention::Testlib }))
    }

    fn call(&self, convention: Convention, output: &[u8]) -> Result<Run, Error> {
        let program = self.examiner.task.helper(Role::Checker, &self.checker.path, Flavour::Plain)?;
        let (input, answer) = (self.case.input.as_bytes(), self.answer.bytes());
        let (files, stdin): (_, &[u8]) = match convention {
            Convention::Testlib => ([("input", input), ("output", output), ("answer", answer)], &[]),
            Convention::Icpc => ([("input", input), ("answer", answer), ("feedback/", &[])], output),
        };
        let mut args = Vec::from(files.map(|(name, _)| name.to_owned()));
        args.extend_from_slice(&self.checker.args);
        let mut job = Job::new(stdin, LIMITS);
        job.files = &files;
        job.args = &args;
        self.examiner.run(program, &job)
    }
}

fn ruling(convention: Convention, run: &Run) -> Result<Option<Finding>, Error> {
    // Testlib's codes: wrong answer, wrong format, leftover output, partial points, early end.
    match (convention, exit_code(Role::Checker, run)?) {
        (Convention::Testlib, 0) | (Convention::Icpc, ICPC_ACCEPTS) => Ok(None),
        (Convention::Testlib, 1 | 2 | 4 | 7 | 8) | (Convention::Icpc, ICPC_REJECTS) => {
            Ok(Some(Finding::CheckerSays { text: words_of(run) }))
        }
        (_, code) => Err(Fault::CheckerGaveUp { code, text: words_of(run) }.into()),
    }
}

/// Some systems take a checker's verdict from what it prints. Here it would accept everything.
fn prints_rejection(run: &Run) -> bool {
    let printed = String::from_utf8_lossy(&run.stdout).trim().to_lowercase();
    run.end == End::Exited(0)
        && (["0", "0.0", "wa", "incorrect"].contains(&&*printed) || printed.starts_with("wrong answer"))
}
