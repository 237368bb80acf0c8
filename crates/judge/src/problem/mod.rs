use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;
use upsolve_input::Spec;
use upsolve_problems::Builtin;
use upsolve_runner::{Limits, Program};

use crate::compare::{Comparison, TokenRules};
use crate::{Compare, Config, Convention, Error, Notice, files, load};

/// Everything that is known about a problem, wherever it came from.
#[derive(Debug)]
pub struct Problem {
    pub(crate) name: String,
    pub(crate) url: Option<String>,
    pub(crate) limits: Limits,
    pub(crate) slow_time_limit: Option<Duration>,
    pub(crate) input_file: Option<String>,
    pub(crate) output_file: Option<String>,
    /// `None` leaves it to the built-in checker, or else to `lines`.
    pub(crate) comparison: Option<Comparison>,
    /// It answers and checks in process.
    pub(crate) builtin: Option<&'static Builtin>,
    pub(crate) reference: Option<PathBuf>,
    pub(crate) checker: Option<PathBuf>,
    pub(crate) checker_style: Option<Convention>,
    pub(crate) checker_args: Vec<String>,
    pub(crate) validators: Vec<PathBuf>,
    pub(crate) validator_args: Vec<String>,
    /// Whether they are a package's, which reject an input by anything but exit code 42.
    pub(crate) has_icpc_validators: bool,
    pub(crate) generator: Option<PathBuf>,
    /// It is parsed only when needed, so that an unfinished one does not stop `test`.
    pub(crate) spec: Option<Data>,
    pub(crate) tests: Vec<Test>,
    /// Where its files lie. Programs may not read there.
    pub(crate) folders: Vec<PathBuf>,
    /// Each zip that it came from, and where that is unpacked for as long as the problem lives.
    pub(crate) unpacked: Vec<(PathBuf, TempDir)>,
    pub(crate) notices: Vec<Notice>,
}

/// One test of a problem.
#[derive(Debug, Clone)]
pub struct Test {
    pub(crate) name: String,
    pub(crate) input: Data,
    pub(crate) answer: Option<Data>,
    pub(crate) own: Overrides,
}

/// What one test has in place of the problem's own.
#[derive(Debug, Clone, Default)]
pub(crate) struct Overrides {
    pub(crate) time: Option<Duration>,
    pub(crate) memory: Option<u64>,
    pub(crate) comparison: Option<Comparison>,
    pub(crate) checker_args: Option<Vec<String>>,
}

#[derive(Debug, Clone)]
pub(crate) enum Data {
    Text(String),
    File(PathBuf),
}

impl Data {
    /// 0 for a file that cannot be read, which reading it will report.
    pub(crate) fn bytes(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::File(path) => path.metadata().map_or(0, |file| file.len() as usize),
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::Text(_) => None,
            Self::File(path) => Some(path),
        }
    }

    pub(crate) fn file_name(&self) -> Option<String> {
        self.path().map(|path| files::name(path).into())
    }

    pub(crate) fn text(&self) -> Result<String, Error> {
        match self {
            Self::Text(text) => Ok(text.clone()),
            Self::File(path) => files::text(path),
        }
    }
}

impl Test {
    pub(crate) fn new(name: String, input: Data, answer: Option<Data>) -> Self {
        Self { name, input, answer, own: Overrides::default() }
    }

    /// Its name, such as `7` or `secret/big/2`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its input, decoded, and with `\n` after every line.
    ///
    /// # Errors
    /// If its file cannot be read.
    pub fn input(&self) -> Result<String, Error> {
        let input = self.input.text()?;
        let mut input = files::with_plain_spaces(&input).unwrap_or(input);
        input.extend((!input.is_empty() && !input.ends_with('\n')).then_some('\n'));
        Ok(input)
    }

    pub(crate) fn answer(&self) -> Result<Option<String>, Error> {
        self.answer.as_ref().map(Data::text).transpose()
    }
}

impl Problem {
    /// Loads a built-in problem by name, alias or URL, or else what lies at that path.
    ///
    /// # Errors
    /// If there is no such problem, or its files cannot be read.
    pub fn load(name: &Path, overrides: Config) -> Result<Self, Error> {
        load::problem(name, overrides)
    }

    /// What to call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The built-in problem that it is, if it is one.
    pub fn builtin(&self) -> Option<&'static Builtin> {
        self.builtin
    }

    /// Its tests, in natural order.
    pub fn tests(&self) -> &[Test] {
        &self.tests
    }

    /// Its spec, if it has one, with what to call the spec in messages.
    ///
    /// # Errors
    /// If the spec cannot be read, or has a mistake.
    pub fn spec(&self) -> Result<Option<(String, Spec)>, Error> {
        let (name, text) = match &self.spec {
            None => return Ok(None),
            Some(Data::Text(text)) => (self.name.clone(), text.clone()),
            Some(Data::File(path)) => {
                (path.display().to_string(), files::text_within(path, files::MAX_SETTINGS_BYTES)?)
            }
        };
        let spec = Spec::parse(&text).map_err(|error| Error::in_file(&name, error))?;
        Ok(Some((name, spec)))
    }

    /// What loading it turned up.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// The names of the input and output files that it offers beside the standard streams.
    pub fn files(&self) -> (Option<&str>, Option<&str>) {
        (self.input_file.as_deref(), self.output_file.as_deref())
    }

    /// Whether a checker program judges its outputs.
    pub fn has_checker(&self) -> bool {
        self.checker.is_some()
    }

    /// Whether it comes from USACO, which has habits of its own.
    pub fn is_from_usaco(&self) -> bool {
        self.url.as_ref().is_some_and(|url| url.contains("usaco.org"))
    }

    /// The limits that `program` runs under.
    pub fn limits(&self, program: &Program) -> Limits {
        let mut limits = self.limits;
        limits.time = self.slow_time_limit.filter(|_| program.is_slow_language()).unwrap_or(limits.time);
        limits
    }

    /// The zip that `path` was unpacked from, if any.
    pub(crate) fn zip_holding(&self, path: &Path) -> Option<&Path> {
        self.unpacked.iter().find(|(_, folder)| path.starts_with(folder.path())).map(|(zip, _)| zip.as_path())
    }

    /// The first test whose answer is one of `paths`, under any name.
    pub(crate) fn test_answered_among(&self, paths: &[PathBuf]) -> Option<&Test> {
        // Following links in hundreds of system headers would take longer than a quick test run.
        let own = paths.iter().filter(|path| !path.starts_with("/usr/include") || path.iter().any(|part| part == ".."));
        let real = Vec::from_iter(own.filter_map(|path| path.canonicalize().ok()));
        let is_among =
            |answer: &PathBuf| !real.is_empty() && answer.canonicalize().is_ok_and(|path| real.contains(&path));
        self.tests.iter().find(|test| matches!(&test.answer, Some(Data::File(answer)) if is_among(answer)))
    }

    pub(crate) fn new(name: String) -> Self {
        Self {
            name,
            url: None,
            limits: Limits::new(Duration::from_secs(2), 256 << 20),
            slow_time_limit: None,
            input_file: None,
            output_file: None,
            comparison: None,
            builtin: None,
            reference: None,
            checker: None,
            checker_style: None,
            checker_args: Vec::new(),
            validators: Vec::new(),
            validator_args: Vec::new(),
            has_icpc_validators: false,
            generator: None,
            spec: None,
            tests: Vec::new(),
            folders: Vec::new(),
            unpacked: Vec::new(),
            notices: Vec::new(),
        }
    }

    /// Lets every key that `config` has replace what was known before.
    pub(crate) fn apply(&mut self, config: Config) {
        if let Some(time) = config.time_limit {
            (self.limits.time, self.slow_time_limit) = (time, None);
            self.tests.iter_mut().for_each(|test| test.own.time = None);
            self.notices.retain(|notice| !matches!(notice, Notice::TimeLimitGuessed { .. }));
        }
        if let Some(memory) = config.memory_limit {
            self.limits.memory = memory;
            self.tests.iter_mut().for_each(|test| test.own.memory = None);
        }
        if let Some(io) = config.io {
            let file = |extension| (io != "stdio").then(|| format!("{}.{extension}", io.trim_end_matches(".in")));
            (self.input_file, self.output_file) = (file("in"), file("out"));
        }
        let comparison = match (config.tolerance, config.compare) {
            (Some(error), _) => Some(Comparison::Tokens(TokenRules::within(error))),
            (_, Some(Compare::Tokens)) => Some(Comparison::Tokens(TokenRules::default())),
            (_, Some(Compare::Lines)) => Some(Comparison::Lines),
            (_, Some(Compare::Exact)) => Some(Comparison::Exact),
            (None, None) => None,
        };
        if comparison.is_some() {
            (self.comparison, self.checker) = (comparison, None);
            self.tests.iter_mut().for_each(|test| test.own.comparison = None);
        }
        if config.checker.is_some() {
            (self.checker, self.checker_style) = (config.checker, None);
        }
        if let Some(validator) = config.validator {
            (self.validators, self.validator_args, self.has_icpc_validators) = (vec![validator], Vec::new(), false);
        }
        self.name = config.name.unwrap_or(std::mem::take(&mut self.name));
        self.url = config.url.or(self.url.take());
        self.slow_time_limit = config.slow_time_limit.or(self.slow_time_limit);
        self.input_file = config.input_file.or(self.input_file.take());
        self.output_file = config.output_file.or(self.output_file.take());
        self.checker_style = config.checker_style.or(self.checker_style);
        self.reference = config.reference.or(self.reference.take());
        self.generator = config.generator.or(self.generator.take());
        // That file is only what the user's own program read.
        let is_scratch = |names: &[String]| names == self.input_file.as_slice();
        self.notices.retain(|notice| !matches!(notice, Notice::InputsNotUsed { names } if is_scratch(names)));
    }
}
