//! Pairs inputs with their answers: `X.in` with `X.ans` or `X.out`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::names::{self, Part};
use super::stated::Pair;
use crate::problem::Data;
use crate::unpacked::shown;
use crate::{Error, Fault, Notice, files};

/// So that a search started in a home folder ends soon.
const MOST_FOLDERS: usize = 2000;

#[derive(Default)]
pub(super) struct Found {
    pub(super) pairs: Vec<Pair>,
    pub(super) notices: Vec<Notice>,
}

/// The tests in `root` and in its groups, named by their paths.
pub(super) fn find_nested(root: &Path) -> Result<Found, Error> {
    let is_group = |entry: &DirEntry| {
        let path = entry.path();
        let is_apart = || files::is_clutter(path) || files::has_extension(path, "files") || names::has_own_files(path);
        entry.depth() == 0 || (entry.file_type().is_dir() && !is_apart())
    };
    let in_order = |a: &DirEntry, b: &DirEntry| natord::compare(&files::name(a.path()), &files::name(b.path()));
    let mut found = Found::default();
    // A link in a circle adds no test. `find` reports one that leads nowhere, and an unreadable folder.
    let folders = WalkDir::new(root).follow_links(true).sort_by(in_order).into_iter().filter_entry(is_group).flatten();
    for (seen, folder) in folders.enumerate() {
        if seen == MOST_FOLDERS {
            return Err(Fault::NotAProblem { path: shown(root) }.into());
        }
        let place = folder.path().strip_prefix(root).unwrap_or(folder.path());
        let prefix = String::from_iter(place.iter().map(|part| format!("{}/", part.display())));
        let Found { pairs, notices } = find(folder.path())?;
        found.pairs.extend(pairs.into_iter().map(|pair| Pair { name: format!("{prefix}{}", pair.name), ..pair }));
        found.notices.extend(notices);
    }
    Ok(found)
}

/// The tests directly in `folder`, in natural order.
pub(super) fn find(folder: &Path) -> Result<Found, Error> {
    let mut inputs = Vec::new();
    let mut broken_links = Vec::new();
    let mut answers: HashMap<String, PathBuf> = HashMap::new();
    for path in files::entries(folder)?.into_iter().filter(|path| !path.is_dir()) {
        match names::part(&path) {
            Some((name, Part::Input)) => inputs.push((name, path)),
            // With both, `.out` is probably what some program printed.
            Some((name, part)) if part == Part::Answer || !answers.contains_key(&name) => {
                answers.insert(name, path);
            }
            None if !path.exists() => broken_links.push(shown(&path)),
            _ => {}
        }
    }
    let mut found = Found::default();
    if !broken_links.is_empty() {
        found.notices.push(Notice::LinksNotFollowed { names: broken_links });
    }
    for (name, input) in inputs {
        found.pairs.push(Pair { answer: answers.remove(&name).map(Data::File), name, input: Data::File(input) });
    }
    found.pairs.sort_by(|a, b| natord::compare(&a.name, &b.name));
    // `a.out` is what compilers call an executable.
    let mut names =
        Vec::from_iter(answers.values().map(|path| files::name(path).into_owned()).filter(|name| name != "a.out"));
    names.sort_by(|a, b| natord::compare(a, b));
    if !names.is_empty() {
        found.notices.push(Notice::AnswersWithoutInputs { names });
    }
    Ok(found)
}
