//! From a name or a path to a [`Problem`]. Each layout has a file.

mod builtin;
mod folder;
mod pairs;

use std::path::Path;

use crate::problem::Data;
use crate::{Config, Error, Fault, Problem, files};

pub(crate) fn problem(name: &Path, overrides: Config) -> Result<Problem, Error> {
    let text = name.to_string_lossy();
    let mut problem = match upsolve_problems::find(&text) {
        Some(found) => builtin::load(found),
        None if name.exists() => at_path(name)?,
        None => {
            let near = upsolve_problems::nearest(&text).map(|near| near.name().into());
            return Err(Fault::NoSuchProblem { name: text.into(), near }.into());
        }
    };
    apply(&mut problem, overrides)?;
    Ok(problem)
}

fn at_path(path: &Path) -> Result<Problem, Error> {
    let absolute = path.canonicalize().map_err(|error| Error::reading(path, error))?;
    let mut problem = Problem::new(files::name(&absolute).into());
    if path.is_dir() {
        folder::load(path, &mut problem)?;
    } else if files::has_extension(path, "spec") {
        problem.spec = Some(Data::File(path.into()));
    } else {
        return Err(Fault::NotAProblem { path: path.display().to_string() }.into());
    }
    Ok(problem)
}

fn apply(problem: &mut Problem, config: Config) -> Result<(), Error> {
    if let Some(path) = &config.tests {
        problem.notices.clear();
        folder::load_tests(path, problem)?;
        if problem.tests.is_empty() {
            return Err(Fault::NoTests { path: path.display().to_string() }.into());
        }
    }
    problem.apply(config);
    Ok(())
}
