//! Finds which layouts the tests under a folder are in, and puts them together.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::names::{self, Part};
use super::pairs::{self, Found};
use super::root::Root;
use super::stated::Layout;
use super::{icpc, luogu};
use crate::problem::Origin;
use crate::{Error, Notice, files};

pub(super) fn load(root: &Root) -> Result<Layout, Error> {
    let is_package = icpc::is_package(&root.folder);
    let mut layout = if is_package { icpc::load(&root.folder)? } else { Layout::default() };
    let mut sets = Vec::new();
    for folder in files::entries(&root.folder)? {
        if folder.is_dir() && names::is_for_tests(&folder) && !(is_package && folder.ends_with("data")) {
            let Found { pairs, notices } = pairs::find_nested(&folder)?;
            layout.notices.extend(notices);
            if !pairs.is_empty() {
                sets.push((folder, pairs));
            }
        }
    }
    if !is_package && sets.is_empty() {
        let Found { pairs, notices } = anywhere(root)?;
        layout.notices.extend(notices);
        sets.push((root.folder.clone(), pairs));
    } else if !is_package {
        // Beside a folder of tests, a `shell.in` is what the user's own program read.
        let mut loose = pairs::find(&root.folder)?.pairs;
        loose.retain(|pair| pair.name.contains(|c: char| c.is_ascii_digit()));
        if !loose.is_empty() {
            sets.push((root.folder.clone(), loose));
        }
    }

    let is_mixed = sets.len() > 1 || is_package;
    for (folder, mut pairs) in sets {
        if is_mixed && folder != root.folder {
            for pair in &mut pairs {
                pair.name = format!("{}/{}", files::name(&folder), pair.name);
            }
        }
        let set = luogu::load(&folder, pairs)?;
        layout.stated = set.stated.over(layout.stated);
        layout.for_others = set.for_others.over(layout.for_others);
        layout.groups.extend(set.groups);
    }
    let names = unused_inputs(&if is_package { root.folder.join("data") } else { root.folder.clone() }, &layout);
    if !names.is_empty() {
        layout.notices.push(Notice::InputsNotUsed { names });
    }
    Ok(layout)
}

/// The tests in the root, and those in its subfolders unless they could be other problems'.
fn anywhere(root: &Root) -> Result<Found, Error> {
    let direct = pairs::find(&root.folder)?;
    let is_bare = direct.pairs.is_empty() && !names::has_own_files(&root.folder);
    if is_bare || matches!(root.origin, Origin::Zip { .. }) { pairs::find_nested(&root.folder) } else { Ok(direct) }
}

/// The first few inputs in `root`, or directly in its subfolders, that are not among the layout's.
fn unused_inputs(root: &Path, layout: &Layout) -> Vec<String> {
    const MOST_FOLDERS: usize = 100;
    const MOST_NAMED: usize = 10;
    let used = HashSet::<&Path>::from_iter(layout.pairs().filter_map(|pair| pair.input.path()));
    let (folders, loose): (Vec<PathBuf>, _) =
        files::entries(root).unwrap_or_default().into_iter().partition(|entry| entry.is_dir());
    // Other problems, and a package's examples for its validators, are not meant for this program.
    let is_apart = |folder: &PathBuf| names::has_own_files(folder) || files::name(folder).contains("valid_");
    let nested = folders.into_iter().take(MOST_FOLDERS).filter(|folder| !is_apart(folder));
    let all = loose.into_iter().chain(nested.flat_map(|folder| files::entries(&folder).unwrap_or_default()));
    all.filter(|file| matches!(names::part(file), Some((_, Part::Input))) && !used.contains(file.as_path()))
        .map(|file| file.strip_prefix(root).unwrap_or(&file).display().to_string())
        .take(MOST_NAMED)
        .collect()
}
