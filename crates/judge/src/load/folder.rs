//! A problem folder: `problem.toml`, `input.spec` and `tests/`.

use std::path::Path;

use super::{builtin, pairs};
use crate::problem::Data;
use crate::{Config, Error, Problem};

pub(super) fn load(folder: &Path, problem: &mut Problem) -> Result<(), Error> {
    let file = folder.join("problem.toml");
    let config = if file.exists() { Config::read(&file)? } else { Config::default() };
    if let Some(builtin) = config.url.as_deref().and_then(upsolve_problems::find) {
        builtin::adopt(builtin, problem);
    }
    let spec = folder.join("input.spec");
    if spec.exists() {
        problem.spec = Some(Data::File(spec));
    }
    load_tests(folder, problem)?;
    super::apply(problem, config)
}

pub(super) fn load_tests(folder: &Path, problem: &mut Problem) -> Result<(), Error> {
    problem.folders.push(folder.into());
    let tests = folder.join("tests");
    problem.tests = pairs::find(if tests.is_dir() { &tests } else { folder }, &mut problem.notices)?;
    Ok(())
}
