//! Pairs inputs with their answers: `X.in` with `X.ans` or `X.out`.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::problem::Data;
use crate::{Error, Fault, Notice, Test, files};

/// So that a search started in a home folder ends soon.
const MOST_FOLDERS: usize = 2000;

/// The tests in `root` and in its groups, named by their paths.
pub(super) fn find_nested(root: &Path, notices: &mut Vec<Notice>) -> Result<Vec<Test>, Error> {
    let (mut tests, mut seen) = (Vec::new(), HashSet::new());
    let mut pending = vec![(root.to_owned(), String::new())];
    while let Some((folder, prefix)) = pending.pop() {
        // Links can lead in a circle.
        if !seen.insert(folder.canonicalize().map_err(|error| Error::reading(&folder, error))?) {
            continue;
        }
        if seen.len() > MOST_FOLDERS {
            return Err(Fault::NotAProblem { path: root.display().to_string() }.into());
        }
        tests.extend(
            find(&folder, notices)?.into_iter().map(|test| Test { name: format!("{prefix}{}", test.name), ..test }),
        );
        let groups = files::entries(&folder)?.into_iter().rev().filter(|entry| {
            entry.is_dir() && !files::has_extension(entry, "files") && !super::folder::has_own_files(entry)
        });
        pending.extend(groups.map(|group| (group.clone(), format!("{prefix}{}/", files::name(&group)))));
    }
    Ok(tests)
}

/// The tests directly in `folder`, in natural order.
pub(super) fn find(folder: &Path, notices: &mut Vec<Notice>) -> Result<Vec<Test>, Error> {
    let mut inputs = Vec::new();
    let mut answers: HashMap<String, PathBuf> = HashMap::new();
    for path in files::entries(folder)?.into_iter().filter(|path| !path.is_dir()) {
        match part(&path) {
            Some((name, Part::Input)) => inputs.push((name, path)),
            // With both, `.out` is probably what some program printed.
            Some((name, Part::Output)) => _ = answers.entry(name).or_insert(path),
            Some((name, Part::Answer)) => _ = answers.insert(name, path),
            None => {}
        }
    }
    let test = |(name, input): (String, PathBuf)| {
        let answer = answers.remove(&name).map(Data::File);
        Test::new(name, Data::File(input), answer)
    };
    let mut tests = Vec::from_iter(inputs.into_iter().map(test));
    tests.sort_by(|a, b| natord::compare(&a.name, &b.name));
    // `a.out` is what compilers call an executable.
    let mut names =
        Vec::from_iter(answers.values().map(|path| files::name(path).into_owned()).filter(|name| name != "a.out"));
    names.sort_by(|a, b| natord::compare(a, b));
    notices.extend((!names.is_empty()).then_some(Notice::AnswersWithoutInputs { names }));
    Ok(tests)
}

pub(super) enum Part {
    Input,
    Output,
    Answer,
}

/// The test that a file belongs to, and as what.
pub(super) fn part(path: &Path) -> Option<(String, Part)> {
    super::usaco::part(&files::name(path)).or_else(|| by_extension(&files::name(path)))
}

fn by_extension(file: &str) -> Option<(String, Part)> {
    // Notepad adds `.txt`, and Explorer hides it.
    let (name, extension) = file.strip_suffix(".txt").unwrap_or(file).rsplit_once('.')?;
    match extension.to_ascii_lowercase().as_str() {
        "in" => Some((name.into(), Part::Input)),
        "out" => Some((name.into(), Part::Output)),
        "ans" => Some((name.into(), Part::Answer)),
        _ => None,
    }
}
