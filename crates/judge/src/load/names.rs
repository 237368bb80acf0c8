//! What the files and folders of a problem are called, here and in other tools.

use std::path::{Path, PathBuf};

use crate::files;

pub(super) const CONFIG: &str = "problem.toml";
pub(super) const SPEC: &str = "input.spec";
/// Ours, that of online-judge-tools, Hydro's and the usual one.
const TEST_FOLDERS: [&str; 4] = ["tests", "test", "testdata", "data"];

pub(super) fn is_own_file(file: &Path) -> bool {
    file.ends_with(CONFIG) || file.ends_with(SPEC)
}

pub(super) fn has_own_files(folder: &Path) -> bool {
    folder.join(CONFIG).exists() || folder.join(SPEC).exists()
}

pub(super) fn is_for_tests(folder: &Path) -> bool {
    TEST_FOLDERS.contains(&&*files::name(folder))
}

/// Whether it is the source of a program with one of these names.
fn is_program_called(file: &Path, names: &[&str]) -> bool {
    let is_source = ["cpp", "cc", "cxx", "c", "py", "java", "pas"].iter().any(|it| files::has_extension(file, it));
    is_source && file.file_stem().is_some_and(|stem| names.iter().any(|name| stem.eq_ignore_ascii_case(name)))
}

pub(super) fn is_checker(file: &Path) -> bool {
    is_program_called(file, &["checker", "check", "chk", "spj"])
}

/// Whether some judging system takes limits from it, or runs it with every program.
pub(super) fn is_for_judging(file: &Path) -> bool {
    const SETTINGS: [&str; 7] =
        ["config.yml", "config.yaml", "problem.yaml", "problem.xml", "problem.conf", "data.yml", "init.yml"];
    SETTINGS.contains(&&*files::name(file))
        || files::has_extension(file, "cdf")
        || is_program_called(file, &["interactor", "interactive_lib", "grader"])
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Input,
    Output,
    Answer,
}

/// The test that a file belongs to, and as what.
pub(super) fn part(path: &Path) -> Option<(String, Part)> {
    by_prefix(&files::name(path)).or_else(|| by_extension(&files::name(path)))
}

/// Where the answer to the input at `path` belongs.
pub(crate) fn answer_path(path: &Path) -> PathBuf {
    match part(path) {
        Some((name, _)) => path.with_file_name(format!("{name}.out")),
        None => path.with_extension("out"),
    }
}

/// In USACO's older downloads, `I.1` is an input and `O.1` its answer.
fn by_prefix(file: &str) -> Option<(String, Part)> {
    let (kind, number) = file.split_once('.').filter(|(_, number)| number.parse::<u32>().is_ok())?;
    match kind {
        "I" | "i" => Some((number.into(), Part::Input)),
        "O" | "o" => Some((number.into(), Part::Answer)),
        _ => None,
    }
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
