//! From a name or a path to a [`Problem`]. Each layout has a file.

mod builtin;
mod folder;
mod icpc;
mod luogu;
mod oj;
mod pairs;
mod usaco;
mod yaml;
mod zip;

use std::path::{Path, PathBuf};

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
    let root = root(path, &mut problem)?;
    folder::load(&root, &mut problem)?;
    if !path.is_dir() && problem.spec.is_none() {
        require_tests(&problem, path)?;
    }
    Ok(problem)
}

fn apply(problem: &mut Problem, config: Config) -> Result<(), Error> {
    if let Some(path) = &config.tests {
        problem.notices.clear();
        let root = root(path, problem)?;
        load_tests(&root, problem)?;
        require_tests(problem, path)?;
    }
    problem.apply(config);
    Ok(())
}

fn require_tests(problem: &Problem, path: &Path) -> Result<(), Error> {
    if problem.tests.is_empty() { Err(Fault::NoTests { path: path.display().to_string() }.into()) } else { Ok(()) }
}

/// The folder where the problem's files start: inside a zip, and inside a folder that wraps them.
fn root(path: &Path, problem: &mut Problem) -> Result<PathBuf, Error> {
    const DEEPEST_WRAPPING: usize = 4;
    let mut root = match path.metadata().map_err(|error| Error::reading(path, error))? {
        found if found.is_dir() => path.to_owned(),
        _ if zip::is_zip(path) => zip::unpack(path, problem)?,
        _ => return Err(Fault::NotAProblem { path: path.display().to_string() }.into()),
    };
    problem.folders.extend([path.to_owned(), root.clone()]);
    for _ in 0..DEEPEST_WRAPPING {
        let (folders, loose): (Vec<PathBuf>, _) = files::entries(&root)?.into_iter().partition(|entry| entry.is_dir());
        let is_telling = |file: &PathBuf| folder::is_own_file(file) || part(file).is_some();
        match &folders[..] {
            [only] if !loose.iter().any(is_telling) && !icpc::is_package(&root) && !is_for_tests(only) => {
                root.clone_from(only)
            }
            _ => break,
        }
    }
    Ok(root)
}

fn is_for_tests(folder: &Path) -> bool {
    [folder::TESTS, oj::TESTS, "testdata", "data"].contains(&&*files::name(folder))
}

fn part(file: &Path) -> Option<(String, pairs::Part)> {
    usaco::part(&files::name(file)).or_else(|| pairs::part(&files::name(file)))
}

/// Replaces the problem's tests with those under `root`, in whatever layout they are.
fn load_tests(root: &Path, problem: &mut Problem) -> Result<(), Error> {
    problem.tests.clear();
    let is_package = icpc::is_package(root);
    if is_package {
        icpc::load(root, problem)?;
    }
    let is_source = |entry: &PathBuf| entry.is_dir() && is_for_tests(entry) && !(is_package && entry.ends_with("data"));
    let mut sources = Vec::new();
    for folder in files::entries(root)?.into_iter().filter(is_source) {
        sources.push((pairs::find_nested(&folder, &mut problem.notices)?, folder));
    }
    sources.retain(|(tests, _)| !tests.is_empty());
    if sources.is_empty() && !is_package {
        let loose = pairs::find(root, &mut problem.notices)?;
        sources.push((
            if loose.is_empty() && !folder::has_own_files(root) {
                pairs::find_nested(root, &mut problem.notices)?
            } else {
                loose
            },
            root.into(),
        ));
    } else if !is_package {
        // Beside a folder of tests, a `shell.in` is what the user's own program read.
        let mut loose = pairs::find(root, &mut Vec::new())?;
        loose.retain(|test| test.name.contains(|c: char| c.is_ascii_digit()));
        sources.extend((!loose.is_empty()).then(|| (loose, root.into())));
    }
    let is_mixed = sources.len() > 1 || is_package;
    for (mut tests, folder) in sources {
        luogu::load(&folder, &mut tests, problem)?;
        for test in tests.iter_mut().filter(|_| is_mixed && folder != root) {
            test.name = format!("{}/{}", files::name(&folder), test.name);
        }
        problem.tests.append(&mut tests);
    }
    Ok(())
}
