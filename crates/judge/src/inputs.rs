//! Making and validating inputs with the spec and the helper programs together.

use std::time::{Duration, Instant};

use serde::Serialize;
use upsolve_input::{Size, Spec};
use upsolve_runner::{CrashKind, End, Flavour, Job};

use crate::examiner::{Examiner, Start};
use crate::helper::{ICPC_ACCEPTS, LIMITS, exit_code, words_of};
use crate::problem::{Group, ValidatorArgs};
use crate::{Convention, Error, Fault, Finding, Role, Task};

/// How long a validator may go on rejecting what is made.
const TIME_TO_FIND_VALID: Duration = Duration::from_secs(5);

/// Why a validator program rejects an input.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rejection {
    /// It said so.
    ValidatorSays {
        /// Its words.
        text: String,
    },
}

/// The `index`th seed that comes from `seed`. The first is `seed` itself.
pub(crate) fn derived_seed(seed: u64, index: u64) -> u64 {
    seed.wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

impl<'a> Task<'a> {
    /// Why the problem's validator programs reject `input`, if they do.
    ///
    /// # Errors
    /// If one cannot be built, crashes or hangs.
    pub fn validate(&self, input: &str) -> Result<Option<Rejection>, Error> {
        self.examiner(Start::Fresh).ask_validators(input, &self.problem().open_group)
    }

    /// Endless inputs that the validators accept: from `spec`, or else from the generator program.
    pub fn generate(
        &self,
        spec: Option<&'a Spec>,
        seed: u64,
        size: Size,
    ) -> impl Iterator<Item = Result<String, Error>> + use<'a> {
        let task = self.clone();
        let mut drawn = 0;
        std::iter::repeat_with(move || {
            task.build_helpers(&[Role::Validator])?;
            let started = Instant::now();
            loop {
                let seed = derived_seed(seed, drawn);
                drawn += 1;
                let input = match spec {
                    Some(spec) => spec.generate(seed, size)?.to_string(),
                    None => task.examiner(Start::Fresh).ask_generator(seed)?,
                };
                let Some(rejection) = task.validate(&input)? else { return Ok(input) };
                if started.elapsed() > TIME_TO_FIND_VALID {
                    return Err(Fault::NothingValid { rejection }.into());
                }
            }
        })
    }
}

impl Examiner<'_> {
    /// Why the validator programs reject `input` for `group`, if they do with each of its choices of arguments.
    pub(crate) fn ask_validators(self, input: &str, group: &Group) -> Result<Option<Rejection>, Error> {
        let mut first_rejection = None;
        for args in &group.validator_args {
            let Some(rejection) = self.ask_validators_with(input, args)? else { return Ok(None) };
            first_rejection.get_or_insert(rejection);
        }
        Ok(first_rejection)
    }

    fn ask_validators_with(self, input: &str, args: &ValidatorArgs) -> Result<Option<Rejection>, Error> {
        let limits = self.task.problem().helper_limits;
        for validator in &self.task.problem().inputs.validators {
            let mut job = Job::new(input.as_bytes(), limits);
            job.args = args.get(&validator.path).map_or(&[], Vec::as_slice);
            let run = self.run(self.task.helper(Role::Validator, &validator.path, Flavour::Plain)?, &job)?;
            let is_icpc = validator.convention == Convention::Icpc;
            // Asserting each rule is the usual way to write a small validator.
            if let End::Crashed(crash) = &run.end
                && (is_icpc || crash.kind == CrashKind::Assertion)
            {
                return Ok(Some(Rejection::ValidatorSays { text: crash.report.clone().unwrap_or_default() }));
            }
            let code = exit_code(Role::Validator, &run, limits).map_err(|error| error.on_input(input))?;
            if code != ICPC_ACCEPTS && (is_icpc || code != 0) {
                return Ok(Some(Rejection::ValidatorSays { text: words_of(&run) }));
            }
        }
        Ok(None)
    }

    pub(crate) fn ask_generator(self, seed: u64) -> Result<String, Error> {
        let problem = self.task.problem();
        let path = problem.inputs.generator.as_deref().ok_or_else(|| problem.lack_of_spec())?;
        // Generators read their seed with `atoi` or into an `int`.
        let args = [(seed % i32::MAX as u64).to_string()];
        let mut job = Job::new(&[], LIMITS);
        job.args = &args;
        // A fork server is started with its arguments, so each seed would need a new one.
        let run =
            self.task.examiner(Start::Fresh).run(self.task.helper(Role::Generator, path, Flavour::Plain)?, &job)?;
        let finding = match Finding::of_end(&run, LIMITS) {
            Some(finding) => finding,
            None if run.stdout.is_empty() => Finding::OutputEmpty,
            None => match String::from_utf8(run.stdout) {
                Ok(input) => return Ok(input.replace("\r\n", "\n")),
                Err(_) => return Err(Fault::GeneratorNotUtf8.into()),
            },
        };
        Err(Fault::HelperFailed { role: Role::Generator, finding }.into())
    }
}
