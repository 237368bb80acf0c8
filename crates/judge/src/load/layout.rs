//! Finds where a problem's files start, and which layouts its tests are in.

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
        let loose = if sets.is_empty() { anywhere(root, &mut problem.notices) } else { numbered(root) }?;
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
    Ok(())
}

/// The tests in `root`. If there are none and it is no problem folder, those in its subfolders.
fn anywhere(root: &Path, notices: &mut Vec<Notice>) -> Result<Vec<Test>, Error> {
    let loose = pairs::find(root, notices)?;
    if loose.is_empty() && !folder::has_own_files(root) { pairs::find_nested(root, notices) } else { Ok(loose) }
}

/// Beside a folder of tests, a `shell.in` is what the user's own program read.
fn numbered(root: &Path) -> Result<Vec<Test>, Error> {
    let mut loose = pairs::find(root, &mut Vec::new())?;
    loose.retain(|test| test.name.contains(|c: char| c.is_ascii_digit()));
    Ok(loose)
}
