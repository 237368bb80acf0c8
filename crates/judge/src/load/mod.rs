//! From a name or a path to a [`Problem`]. Each layout has a file.

mod builtin;
mod folder;
mod icpc;
mod layout;
mod luogu;
mod oj;
mod pairs;
mod usaco;
mod yaml;
mod zip;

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
    if files::has_extension(path, "spec") && !path.is_dir() {
        problem.spec = Some(Data::File(path.into()));
        return Ok(problem);
    }
    let root = layout::root(path, &mut problem)?;
    folder::load(&root, &mut problem)?;
    if !path.is_dir() && problem.spec.is_none() {
        require_tests(&problem, path)?;
    }
    Ok(problem)
}

fn apply(problem: &mut Problem, config: Config) -> Result<(), Error> {
    if let Some(path) = &config.tests {
        problem.notices.clear();
        let root = layout::root(path, problem)?;
        layout::load_tests(&root, problem)?;
        require_tests(problem, path)?;
    }
    problem.apply(config);
    Ok(())
}

fn require_tests(problem: &Problem, path: &Path) -> Result<(), Error> {
    if problem.tests.is_empty() { Err(Fault::NoTests { path: path.display().to_string() }.into()) } else { Ok(()) }
}
