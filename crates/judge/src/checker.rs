//! Calling helper programs in the testlib and ICPC conventions.

use std::time::Duration;

use upsolve_runner::{CrashKind, End, Job, Limits, Program, Run};

use crate::examiner::{Case, Examiner, printed_text};
use crate::{Convention, Error, Fault, Finding, Rejection, Role};

const LIMITS: Limits = Limits::new(Duration::from_secs(10), 2 << 30);
const ICPC_ACCEPTS: i32 = 42;
const ICPC_REJECTS: i32 = 43;

impl<'a> Examiner<'a> {
    pub(crate) fn ask_checker(
        &mut self,
        checker: &'a Program,
        case: &Case<'_>,
        output: &str,
        answer: &str,
    ) -> Result<Option<Finding>, Error> {
        let style = match self.judge.checker_style.get() {
            Some(style) => *style,
            None => {
                // No testlib checker exits with ICPC's codes, however it is called.
                let run = self.call_checker(checker, Convention::Icpc, case, answer, answer)?;
                let is_icpc = matches!(run.end, End::Exited(ICPC_ACCEPTS | ICPC_REJECTS));
                *self.judge.checker_style.get_or_init(|| if is_icpc { Convention::Icpc } else { Convention::Testlib })
            }
        };
        let run = self.call_checker(checker, style, case, output, answer)?;
        let finding = ruling(style, &run)?;
        if finding.is_none() && !prints_rejection(&run) {
            return Ok(None);
        }
        let on_answer = self.call_checker(checker, style, case, answer, answer)?;
        if finding.is_none() && on_answer.stdout != run.stdout {
            return Err(Fault::CheckerOnlyPrints { text: words_of(&run) }.into());
        }
        // A checker that rejects everything must not be the program's fault.
        let rejection = match ruling(style, &on_answer) {
            Ok(None) => None,
            _ if case.is_from_package() || answer.trim().is_empty() => {
                let Ok(Some(right)) = self.ask_reference(case, LIMITS.time) else { return Ok(finding) };
                ruling(style, &self.call_checker(checker, style, case, &right, answer)?)?
            }
            rejection => rejection?,
        };
        rejection.map_or(Ok(finding), |finding| Err(Fault::CheckerRejectsAnswer { finding }.into()))
    }

    /// Why a validator program rejects `input`, if one does.
    pub(crate) fn ask_validators(&mut self, input: &str) -> Result<Option<Rejection>, Error> {
        for validator in self.judge.validators()? {
            let problem = &self.judge.problem;
            let mut job = Job::new(input.as_bytes(), LIMITS);
            job.args = &problem.validator_args;
            let run = self.run(validator, &job)?;
            let text = match &run.end {
                End::Exited(0) if problem.has_icpc_validators => words_of(&run),
                End::Crashed(crash) if problem.has_icpc_validators => crash.report.clone().unwrap_or_default(),
                // Asserting each rule is the usual way to write a small validator.
                End::Crashed(crash) if crash.kind == CrashKind::Assertion => crash.report.clone().unwrap_or_default(),
                _ if [0, ICPC_ACCEPTS]
                    .contains(&exit_code(Role::Validator, &run).map_err(|error| error.on_input(input))?) =>
                {
                    continue;
                }
                _ => words_of(&run),
            };
            return Ok(Some(Rejection::ValidatorSays { text }));
        }
        Ok(None)
    }

    pub(crate) fn ask_generator(&mut self, generator: &'a Program, seed: u64) -> Result<String, Error> {
        // Generators read their seed with `atoi` or into an `int`.
        let args = [(seed % i32::MAX as u64).to_string()];
        let mut job = Job::new(&[], LIMITS);
        job.args = &args;
        let run = self.run_as(generator, &job, false)?;
        match Finding::of_end(&run, LIMITS).or(run.stdout.is_empty().then_some(Finding::OutputEmpty)) {
            Some(finding) => Err(Fault::HelperFailed { role: Role::Generator, finding }.into()),
            None => Ok(printed_text(run.stdout).replace("\r\n", "\n")),
        }
    }

    fn call_checker(
        &mut self,
        checker: &'a Program,
        style: Convention,
        case: &Case<'_>,
        output: &str,
        answer: &str,
    ) -> Result<Run, Error> {
        let (input, output, answer) = (case.input.as_bytes(), output.as_bytes(), answer.as_bytes());
        let (files, stdin): (_, &[u8]) = match style {
            Convention::Testlib => ([("input", input), ("output", output), ("answer", answer)], &[]),
            Convention::Icpc => ([("input", input), ("answer", answer), ("feedback/", &[])], output),
        };
        let mut args = Vec::from(files.map(|(name, _)| name.to_owned()));
        args.extend_from_slice(case.checker_args().unwrap_or(&self.judge.problem.checker_args));
        let mut job = Job::new(stdin, LIMITS);
        (job.files, job.args) = (&files, &args);
        self.run(checker, &job)
    }
}

fn ruling(style: Convention, run: &Run) -> Result<Option<Finding>, Error> {
    // Testlib's codes: wrong answer, wrong format, leftover output, partial points, early end.
    match (style, exit_code(Role::Checker, run)?) {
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

fn exit_code(role: Role, run: &Run) -> Result<i32, Error> {
    match (&run.end, Finding::of_end(run, LIMITS)) {
        (End::Exited(code), _) => Ok(*code),
        (_, finding) => Err(Fault::HelperFailed { role, finding: finding.unwrap_or(Finding::OutputEmpty) }.into()),
    }
}

/// The start of what a helper said, wherever it said it.
fn words_of(run: &Run) -> String {
    let feedback = run.files.iter().filter(|(name, _)| name.ends_with("message.txt")).map(|(_, text)| text.as_slice());
    let mut places = feedback.chain([run.stderr.as_bytes(), &run.stdout]).map(<[u8]>::trim_ascii);
    let words = places.find(|words| !words.is_empty()).unwrap_or_default();
    String::from_utf8_lossy(&words[..words.len().min(300)]).replace('\n', " ")
}
