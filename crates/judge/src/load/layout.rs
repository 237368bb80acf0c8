//! Finds where a problem's files start, and which layouts its tests are in.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::{folder, icpc, luogu, oj, pairs, zip};
use crate::{Error, Fault, Notice, Problem, Test, files};

/// The folder where the problem's files start: inside a zip, and inside a folder that wraps them.
pub(super) fn root(path: &Path, problem: &mut Problem) -> Result<PathBuf, Error> {
    const DEEPEST_WRAPPING: usize = 4;
    let mut root = match path.metadata().map_err(|error| Error::reading(path, error))? {
        found if found.is_dir() => path.to_owned(),
        _ if zip::is_zip(path) => zip::unpack(path, problem)?,
        _ => return Err(Fault::NotAProblem { path: path.display().to_string() }.into()),
    };
    problem.folders.extend([path.to_owned(), root.clone()]);
    for _ in 0..DEEPEST_WRAPPING {
        let (folders, loose): (Vec<PathBuf>, _) = files::entries(&root)?.into_iter().partition(|entry| entry.is_dir());
        let is_telling = |file: &PathBuf| folder::is_own_file(file) || pairs::part(file).is_some();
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

/// Replaces the problem's tests with those under `root`.
pub(super) fn load_tests(root: &Path, problem: &mut Problem) -> Result<(), Error> {
    problem.tests.clear();
    let is_package = icpc::is_package(root);
    if is_package {
        icpc::load(root, problem)?;
    }
    let mut sets = Vec::new();
    for folder in files::entries(root)? {
        if folder.is_dir() && is_for_tests(&folder) && !(is_package && folder.ends_with("data")) {
            sets.push((pairs::find_nested(&folder, &mut problem.notices)?, folder));
        }
    }
    sets.retain(|(tests, _)| !tests.is_empty());
    if !is_package {
        let loose = if sets.is_empty() { anywhere(root, problem) } else { numbered(root) }?;
        sets.extend((sets.is_empty() || !loose.is_empty()).then(|| (loose, root.into())));
    }
    let is_mixed = sets.len() > 1 || is_package;
    for (mut tests, folder) in sets {
        luogu::load(&folder, &mut tests, problem)?;
        for test in tests.iter_mut().filter(|_| is_mixed && folder != root) {
            test.name = format!("{}/{}", files::name(&folder), test.name);
        }
        problem.tests.append(&mut tests);
    }
    let names = unused_inputs(&if is_package { root.join("data") } else { root.into() }, &problem.tests);
    problem.notices.extend((!names.is_empty()).then_some(Notice::InputsNotUsed { names }));
    Ok(())
}

/// The tests in `root`, and those in its subfolders unless they could be other problems'.
fn anywhere(root: &Path, problem: &mut Problem) -> Result<Vec<Test>, Error> {
    let is_unpacked = problem.zip_holding(root).is_some();
    let is_bare = || Ok::<_, Error>(!folder::has_own_files(root) && pairs::find(root, &mut Vec::new())?.is_empty());
    let find = if is_unpacked || is_bare()? { pairs::find_nested } else { pairs::find };
    find(root, &mut problem.notices)
}

/// Beside a folder of tests, a `shell.in` is what the user's own program read.
fn numbered(root: &Path) -> Result<Vec<Test>, Error> {
    let mut loose = pairs::find(root, &mut Vec::new())?;
    loose.retain(|test| test.name.contains(|c: char| c.is_ascii_digit()));
    Ok(loose)
}

/// The first few inputs in `root`, or directly in its subfolders, that are not among `tests`.
fn unused_inputs(root: &Path, tests: &[Test]) -> Vec<String> {
    const MOST_FOLDERS: usize = 100;
    const MOST_NAMED: usize = 10;
    let used = HashSet::<&Path>::from_iter(tests.iter().filter_map(|test| test.input.path()));
    let (folders, loose): (Vec<PathBuf>, _) =
        files::entries(root).unwrap_or_default().into_iter().partition(|entry| entry.is_dir());
    // Other problems, and a package's examples for its validators, are not meant for this program.
    let is_apart = |folder: &PathBuf| folder::has_own_files(folder) || files::name(folder).contains("valid_");
    let nested = folders.into_iter().take(MOST_FOLDERS).filter(|folder| !is_apart(folder));
    let all = loose.into_iter().chain(nested.flat_map(|folder| files::entries(&folder).unwrap_or_default()));
    all.filter(|file| matches!(pairs::part(file), Some((_, pairs::Part::Input))) && !used.contains(file.as_path()))
        .map(|file| file.strip_prefix(root).unwrap_or(&file).display().to_string())
        .take(MOST_NAMED)
        .collect()
}
