//! The programs of a package. Each is a file, or a folder with its source and what that includes or imports.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::constants::Constants;
use crate::{Error, files};

/// The fastest first, for choosing a reference.
const LANGUAGES: [&str; 8] = ["cpp", "cc", "cxx", "c++", "c", "rs", "java", "py"];

pub(super) struct Program {
    /// The file or the folder.
    pub(super) path: PathBuf,
    pub(super) source: PathBuf,
}

#[derive(Default)]
pub(super) struct Programs {
    pub(super) usable: Vec<Program>,
    /// Those that cannot be built.
    pub(super) skipped: Vec<PathBuf>,
}

impl Programs {
    /// A missing folder has none.
    pub(super) fn in_folder(folder: &Path, constants: &Constants) -> Result<Self, Error> {
        let entries = if folder.is_dir() { files::entries(folder)? } else { Vec::new() };
        let programs = entries.iter().filter(|entry| !is_no_program(entry) && !is_library(entry, &entries));
        Ok(Self::at(&Vec::from_iter(programs.cloned()), constants))
    }

    pub(super) fn at(paths: &[PathBuf], constants: &Constants) -> Self {
        let mut found = Self::default();
        for path in paths {
            match source_of(path) {
                Some(source) if !constants.are_used_in(path) => {
                    found.usable.push(Program { path: path.clone(), source })
                }
                _ => found.skipped.push(path.clone()),
            }
        }
        found
    }

    pub(super) fn best_reference(self) -> Option<PathBuf> {
        let sources = self.usable.into_iter().map(|program| program.source);
        sources.min_by_key(|source| (is_python_2(source), language(source)))
    }
}

/// Whether settings that say `name` mean the program at `path`.
pub(super) fn is_called(path: &Path, name: &str) -> bool {
    path.file_name() == Some(name.as_ref()) || path.file_stem() == Some(name.as_ref())
}

fn is_no_program(path: &Path) -> bool {
    ["h", "hh", "hpp", "md", "txt", "o", "pyc", "class", "exe"].iter().any(|other| files::has_extension(path, other))
        || ["README", "LICENSE", "Makefile", "__pycache__", "__init__.py"].contains(&&*files::name(path))
        || (path.is_file() && is_built_from_source(path))
}

/// An executable that its author left beside the source.
fn is_built_from_source(file: &Path) -> bool {
    file.extension().is_none() && LANGUAGES.iter().any(|extension| file.with_extension(extension).is_file())
}

/// Whether one of the `others` imports or includes it.
fn is_library(path: &Path, others: &[PathBuf]) -> bool {
    let (name, stem) = (files::name(path), path.file_stem().unwrap_or_default().to_string_lossy());
    let is_module = path.is_dir() || files::has_extension(path, "py");
    let brings_it_in = |line: &str| match Vec::from_iter(line.split([' ', ',', '"', '.']))[..] {
        ["import", ref modules @ ..] => is_module && modules.contains(&&*stem),
        ["from", module, ..] => is_module && module == stem,
        ["#include", ..] => line.contains(&format!("\"{name}\"")),
        _ => false,
    };
    let mut sources = others.iter().filter(|other| *other != path && language(other).is_some());
    sources.any(|source| files::settings_text(source).is_ok_and(|text| text.lines().any(brings_it_in)))
}

fn source_of(path: &Path) -> Option<PathBuf> {
    if !path.is_dir() {
        return language(path).map(|_| path.into());
    }
    let entries = files::entries(path).ok()?;
    let sources = entries.iter().filter(|entry| language(entry).is_some());
    let source = sources.max_by_key(|source| (likeness_to_main(source, &entries), Reverse(*source))).cloned();
    source.or_else(|| entries.iter().find(|entry| entry.ends_with("run")).cloned()).or_else(|| match &entries[..] {
        [only] if !only.is_symlink() => source_of(only),
        _ => None,
    })
}

/// The signs that a program starts in `source`, the surest first.
fn likeness_to_main(source: &Path, others: &[PathBuf]) -> [bool; 4] {
    let text = files::settings_text(source).unwrap_or_default();
    [
        source.ends_with("__main__.py"),
        !is_no_program(source) && !is_library(source, others),
        source.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("main")),
        files::name(source).contains("main") || text.contains("main(") || text.contains("argv"),
    ]
}

/// Older packages have such submissions, and they do not run on Python 3.
fn is_python_2(source: &Path) -> bool {
    let is_old = |line: &str| {
        ["python2", "raw_input", "xrange"].iter().any(|word| line.contains(word))
            || line.trim_start().strip_prefix("print ").is_some_and(|rest| !rest.starts_with('('))
    };
    files::has_extension(source, "py") && files::settings_text(source).is_ok_and(|text| text.lines().any(is_old))
}

fn language(source: &Path) -> Option<usize> {
    LANGUAGES.iter().position(|extension| files::has_extension(source, extension))
}
