//! Making and validating inputs with the spec and the helper programs together.

use std::time::{Duration, Instant};

use serde::Serialize;
use upsolve_input::{Size, Spec};

use crate::examiner::Examiner;
use crate::{Error, Fault, Judge};

/// How long a validator may go on rejecting what is made.
const PATIENCE: Duration = Duration::from_secs(5);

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

impl Judge {
    /// Whether the problem has a validator program.
    pub fn has_validator(&self) -> bool {
        !self.problem.validators.is_empty()
    }

    /// Why the problem's validator programs reject `input`, if they do.
    ///
    /// # Errors
    /// If one cannot be built, crashes or hangs.
    pub fn validate(&self, input: &str) -> Result<Option<Rejection>, Error> {
        Examiner::new(self).ask_validators(input)
    }

    /// Endless inputs that the validators accept: from `spec`, or else from the generator program.
    pub fn generate<'a>(
        &'a self,
        spec: Option<&'a Spec>,
        seed: u64,
        size: Size,
    ) -> impl Iterator<Item = Result<String, Error>> + 'a {
        let mut examiner = Examiner::new(self);
        let mut seeds = (0..).map(move |index| derived_seed(seed, index));
        let next = move || {
            self.validators()?;
            let started = Instant::now();
            loop {
                let seed = seeds.next().unwrap_or_default();
                let input = match spec {
                    Some(spec) => spec.generate(seed, size)?.to_string(),
                    None => examiner.ask_generator(self.generator()?.ok_or(Fault::NoSpec)?, seed)?,
                };
                match examiner.ask_validators(&input)? {
                    None => return Ok(input),
                    Some(rejection) if started.elapsed() > PATIENCE => {
                        return Err(Fault::NothingValid { rejection }.into());
                    }
                    Some(_) => {}
                }
            }
        };
        std::iter::repeat_with(next)
    }
}
