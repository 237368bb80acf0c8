//! The flags that stand for keys of `problem.toml`, and the loading of a problem with them.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

use upsolve_input::Spec;
use upsolve_judge::{Compare, Config, Convention, Judge, Problem, files};
use upsolve_runner::{Source, units};

use super::Wanted;
use crate::failure::{Diagnostic, Failure};

/// How an output is judged.
#[derive(clap::Args)]
pub(super) struct Checking {
    #[arg(long, value_name = "lines|tokens|exact", value_parser = compare)]
    compare: Option<Compare>,
    #[arg(long, value_name = "ERROR", value_parser = tolerance)]
    tolerance: Option<f64>,
    #[arg(long, value_name = "PROGRAM")]
    checker: Option<PathBuf>,
    #[arg(long, value_name = "testlib|icpc", value_parser = convention)]
    checker_style: Option<Convention>,
}

/// How a program is run and judged.
#[derive(clap::Args)]
pub(super) struct Judging {
    pub(super) problem: PathBuf,
    pub(super) program: PathBuf,
    #[arg(long = "ref", alias = "reference", value_name = "PROGRAM")]
    reference: Option<PathBuf>,
    #[arg(long, value_name = "PATH")]
    tests: Option<PathBuf>,
    #[arg(long, value_name = "TIME", value_parser = time_limit)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "TIME", value_parser = time_limit)]
    slow_time_limit: Option<Duration>,
    #[arg(long, value_name = "SIZE", value_parser = size)]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    io: Option<String>,
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    input_file: Option<String>,
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    output_file: Option<String>,
    #[command(flatten)]
    checking: Checking,
    #[arg(long, value_name = "NAME")]
    language: Option<String>,
    #[arg(long)]
    name: Option<String>,
    #[arg(long)]
    url: Option<String>,
}

impl Checking {
    pub(super) fn is_empty(&self) -> bool {
        self.compare.is_none() && self.tolerance.is_none() && self.checker.is_none()
    }

    pub(super) fn config(&self) -> Config {
        let mut config = Config::default();
        (config.compare, config.tolerance) = (self.compare, self.tolerance);
        (config.checker, config.checker_style) = (self.checker.clone(), self.checker_style);
        config
    }
}

impl Judging {
    pub(super) fn config(&self) -> Config {
        let mut config = self.checking.config();
        (config.name, config.url) = (self.name.clone(), self.url.clone());
        (config.reference, config.tests) = (self.reference.clone(), self.tests.clone());
        (config.time_limit, config.slow_time_limit) = (self.time_limit, self.slow_time_limit);
        (config.memory_limit, config.io) = (self.memory_limit, self.io.clone());
        (config.input_file, config.output_file) = (self.input_file.clone(), self.output_file.clone());
        config
    }

    pub(super) fn source(&self) -> Result<Source, Failure> {
        Ok(files::source(&self.program)?.in_language(self.language.clone()))
    }
}

pub(super) fn judge(problem: &Path, config: Config) -> Result<Judge, Failure> {
    Ok(Judge::new(Problem::load(problem, config)?, files::settings()?))
}

/// The problem's spec, after telling the user of its warnings.
pub(super) fn spec(judge: &Judge) -> Result<Option<Spec>, Failure> {
    let Some((name, spec)) = judge.problem().spec()? else { return Ok(None) };
    spec.warnings().iter().for_each(|warning| Diagnostic::located(&name, warning).warn());
    Ok(Some(spec))
}

/// A seed that differs from run to run, and is short enough to type.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// Says, once, what this kernel cannot enforce. From here on Ctrl-C lets runs end in order.
pub(super) fn prepare_to_run() {
    static PREPARED: Once = Once::new();
    PREPARED.call_once(|| {
        upsolve_runner::catch_interrupts();
        upsolve_runner::confinement_gaps().iter().for_each(|gap| Diagnostic::new(gap).warn());
    });
}

pub(super) fn duration(text: &str) -> Result<Duration, Wanted> {
    units::duration(text).ok_or(Wanted("wanted-time"))
}

fn time_limit(text: &str) -> Result<Duration, Wanted> {
    units::time_limit(text).ok_or(Wanted("wanted-time"))
}

fn size(text: &str) -> Result<u64, Wanted> {
    units::size(text).ok_or(Wanted("wanted-size"))
}

fn file_name(text: &str) -> Result<String, Wanted> {
    Config::is_file_name(text).then(|| text.into()).ok_or(Wanted("wanted-file-name"))
}

fn tolerance(text: &str) -> Result<f64, Wanted> {
    text.parse().ok().filter(|error| (0.0..f64::INFINITY).contains(error)).ok_or(Wanted("wanted-tolerance"))
}

fn compare(text: &str) -> Result<Compare, Wanted> {
    serde_json::from_value(text.into()).map_err(|_| Wanted("wanted-compare"))
}

fn convention(text: &str) -> Result<Convention, Wanted> {
    serde_json::from_value(text.into()).map_err(|_| Wanted("wanted-convention"))
}
