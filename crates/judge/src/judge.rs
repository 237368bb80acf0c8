use std::path::Path;
use std::sync::OnceLock;

use upsolve_runner::{Builder, Flavour, Program, Settings, Source};

use crate::examiner::{Case, Examiner};
use crate::{Convention, Error, Fault, Finding, Problem, Role, Trial, files, testing};

/// A problem, and the means to run programs against it. Helper programs are built on first use.
#[derive(Debug)]
pub struct Judge {
    pub(crate) problem: Problem,
    settings: Settings,
    builder: OnceLock<Result<Builder, Error>>,
    reference: Helper,
    checked_reference: OnceLock<Option<Program>>,
    checker: Helper,
    generator: Helper,
    validators: Vec<Helper>,
    pub(crate) checker_style: OnceLock<Convention>,
}

type Helper = OnceLock<Result<Program, Error>>;

impl Judge {
    /// A judge for `problem`. Nothing is built yet.
    pub fn new(problem: Problem, settings: Settings) -> Self {
        let checker_style = problem.checker_style.map_or_else(OnceLock::new, OnceLock::from);
        let [reference, checker, generator] = Default::default();
        let validators = vec![Helper::new(); problem.validators.len()];
        Self {
            problem,
            settings,
            builder: OnceLock::new(),
            reference,
            checked_reference: OnceLock::new(),
            checker,
            generator,
            validators,
            checker_style,
        }
    }

    /// The problem that it judges.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// Builds a program as a contest would.
    ///
    /// # Errors
    /// With [`upsolve_runner::Error::DoesNotCompile`] for a compile error, or if a tool fails, or
    /// if the source includes the answer to a test.
    pub fn build(&self, source: &Source) -> Result<Program, Error> {
        let program = self.builder()?.build(source, Flavour::Plain)?;
        match self.problem.test_answered_among(program.included()) {
            Some(test) => Err(Fault::IncludesAnswer { file: source.name(), name: test.name.clone() }.into()),
            None => Ok(program),
        }
    }

    /// Runs `program` on every test that has an answer, on all cores, and returns the trials in
    /// the tests' order. `progress` hears how many of how many are done.
    ///
    /// # Errors
    /// If there are no such tests, or a test file or a helper program is unusable.
    pub fn test(&self, program: &Program, progress: &(dyn Fn(usize, usize) + Sync)) -> Result<Vec<Trial>, Error> {
        testing::run(self, program, progress)
    }

    /// Whether an answer can be worked out for any input.
    pub fn can_answer(&self) -> bool {
        self.problem.builtin.is_some() || self.problem.reference.is_some()
    }

    /// What is wrong with `output`, if anything. Without an `answer`, the reference gives one.
    ///
    /// # Errors
    /// If no answer is to be had, or a helper program fails.
    pub fn check(&self, input: &str, output: &str, answer: Option<&str>) -> Result<Option<Finding>, Error> {
        let mut examiner = Examiner::new(self);
        let case = Case::new(input);
        let answer = match answer {
            Some(answer) => answer.to_owned(),
            None => examiner.patient_answer(&case)?.ok_or(Fault::AnswerNeeded)?,
        };
        examiner.check(&case, output, &answer)
    }

    pub(crate) fn builder(&self) -> Result<&Builder, Error> {
        self.builder.get_or_init(|| Ok(Builder::new(&self.settings)?)).as_ref().map_err(Error::clone)
    }

    pub(crate) fn reference(&self) -> Result<Option<&Program>, Error> {
        self.problem.reference.as_deref().map(|path| self.helper(&self.reference, Role::Reference, path)).transpose()
    }

    /// The reference with sanitizers or overflow checks, if its language has them.
    pub(crate) fn checked_reference(&self) -> Option<&Program> {
        let build =
            || self.builder().ok()?.build(&self.source(self.problem.reference.as_ref()?).ok()?, Flavour::Checked).ok();
        self.checked_reference.get_or_init(build).as_ref()
    }

    pub(crate) fn checker(&self) -> Result<Option<&Program>, Error> {
        self.problem.checker.as_deref().map(|path| self.helper(&self.checker, Role::Checker, path)).transpose()
    }

    pub(crate) fn generator(&self) -> Result<Option<&Program>, Error> {
        self.problem.generator.as_deref().map(|path| self.helper(&self.generator, Role::Generator, path)).transpose()
    }

    pub(crate) fn validators(&self) -> Result<Vec<&Program>, Error> {
        self.validators
            .iter()
            .zip(&self.problem.validators)
            .map(|(slot, path)| self.helper(slot, Role::Validator, path))
            .collect()
    }

    fn source(&self, path: &Path) -> Result<Source, Error> {
        Ok(self.problem.zip_holding(path).into_iter().fold(files::source(path)?, Source::unpacked_from))
    }

    fn helper<'a>(&self, slot: &'a Helper, role: Role, path: &Path) -> Result<&'a Program, Error> {
        let build = || match self.builder()?.build(&self.source(path)?, Flavour::Plain) {
            Err(upsolve_runner::Error::DoesNotCompile { file, first_error }) => {
                Err(if first_error.contains("testlib.h: No such file") {
                    let beside = self.problem.zip_holding(path).unwrap_or(path);
                    let folder = std::path::absolute(beside).unwrap_or_else(|_| beside.into()).with_file_name("");
                    Fault::TestlibMissing { file, folder: folder.display().to_string() }.into()
                } else {
                    Fault::HelperDoesNotCompile { role, file, first_error }.into()
                })
            }
            built => Ok(built?),
        };
        slot.get_or_init(build).as_ref().map_err(Error::clone)
    }
}
