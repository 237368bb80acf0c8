//! Names the files near the tests that could bear on a verdict, and do not.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use super::names::{self, Part};
use super::stated::Layout;
use crate::{Notice, files};

const MOST_FOLDERS: usize = 100;
const MOST_NAMED: usize = 10;

/// The inputs in `root`, or directly in its subfolders, that are not among the layout's.
pub(super) fn name_inputs(root: &Path, layout: &mut Layout) {
    let used = HashSet::<&Path>::from_iter(layout.inputs());
    let (folders, loose): (Vec<PathBuf>, _) = entries(root).into_iter().partition(|entry| entry.is_dir());
    // Other problems, and a package's examples for its validators, are not meant for this program.
    let is_apart = |folder: &PathBuf| names::has_own_files(folder) || files::name(folder).contains("valid_");
    let nested = folders.into_iter().take(MOST_FOLDERS).filter(|folder| !is_apart(folder));
    let all = loose.into_iter().chain(nested.flat_map(|folder| entries(&folder)));
    let unused =
        all.filter(|file| matches!(names::part(file), Some((_, Part::Input))) && !used.contains(file.as_path()));
    let names = first_names(root, unused);
    if !names.is_empty() {
        layout.notices.push(Notice::InputsNotUsed { names });
    }
}

/// Other tools' settings and programs, in the folders from `root` down to the tests.
pub(super) fn name_settings(root: &Path, layout: &mut Layout) {
    let above_tests = layout.inputs().flat_map(|input| input.ancestors().skip(1));
    let folders = BTreeSet::from_iter(above_tests.filter(|folder| folder.starts_with(root)));
    let mut unused = Vec::from_iter(folders.into_iter().flat_map(entries));
    // Hydro's `problem.yaml` has only a title and tags.
    let is_title = |file: &Path| file.ends_with("problem.yaml") && file.with_file_name("testdata").is_dir();
    unused.retain(|file| !layout.used_files.contains(file) && !is_title(file));

    let names = first_names(root, unused.iter().filter(|file| names::is_for_judging(file)).cloned());
    if !names.is_empty() {
        layout.notices.push(Notice::FilesNotUsed { names });
    }
    let names = first_names(root, unused.into_iter().filter(|file| names::is_checker(file)));
    if !names.is_empty() {
        layout.notices.push(Notice::CheckersNotUsed { names });
    }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    files::entries(folder).unwrap_or_default()
}

fn first_names(root: &Path, files: impl Iterator<Item = PathBuf>) -> Vec<String> {
    files.take(MOST_NAMED).map(|file| file.strip_prefix(root).unwrap_or(&file).display().to_string()).collect()
}
