//! A problem folder: `problem.toml`, `input.spec` and `tests/`.

use std::path::Path;

use super::builtin;
use crate::problem::Data;
use crate::{Config, Error, Problem};

pub(super) const TESTS: &str = "tests";
const OWN_FILES: [&str; 2] = ["problem.toml", "input.spec"];

pub(super) fn is_own_file(file: &Path) -> bool {
    OWN_FILES.iter().any(|name| file.ends_with(name))
}

pub(super) fn has_own_files(folder: &Path) -> bool {
    OWN_FILES.iter().any(|name| folder.join(name).exists())
}

pub(super) fn load(folder: &Path, problem: &mut Problem) -> Result<(), Error> {
    let [file, spec] = OWN_FILES.map(|name| folder.join(name));
    let config = if file.exists() { Config::read(&file)? } else { Config::default() };
    if let Some(builtin) = config.url.as_deref().and_then(upsolve_problems::find) {
        builtin::adopt(builtin, problem);
    }
    if spec.exists() {
        problem.spec = Some(Data::File(spec));
    }
    super::layout::load_tests(folder, problem)?;
    super::apply(problem, config)
}
