//! The user's problems: one folder for each, side by side.

use std::fs;
use std::path::{Path, PathBuf};

use upsolve_judge::save::{self, TestWriter};
use upsolve_problems::Builtin;
use upsolve_report::Language;
use upsolve_runner::Toolchain;

use crate::error::{Error, Fault};
use crate::folder::{Field, Folder, Slot};

/// The name of the start screen's problem. No listed one starts with a dot.
pub(crate) const UNNAMED: &str = ".new";

/// For each built-in problem, a program with one of its usual mistakes, in C++ and in Python.
const WRONG_PROGRAMS: [(&str, &str, &str); 3] = [
    ("herdle", include_str!("../assets/wrong/herdle.cpp"), include_str!("../assets/wrong/herdle.py")),
    ("shell", include_str!("../assets/wrong/shell.cpp"), include_str!("../assets/wrong/shell.py")),
    ("three-variables", include_str!("../assets/wrong/three.cpp"), include_str!("../assets/wrong/three.py")),
];

/// `upsolve` in the user's documents.
pub fn usual_folder() -> PathBuf {
    let documents = dirs::document_dir().or_else(|| Some(dirs::home_dir()?.join("Documents")));
    documents.unwrap_or_default().join("upsolve")
}

#[derive(Debug)]
pub(crate) struct Shelf {
    root: PathBuf,
}

impl Shelf {
    pub(crate) fn open(path: &Path) -> Result<Self, Error> {
        let cannot_write = |error| upsolve_judge::Error::writing(path, error);
        fs::create_dir_all(path).map_err(cannot_write)?;
        let shelf = Self { root: dunce::canonicalize(path).map_err(cannot_write)? };
        fs::create_dir_all(shelf.own_folder()).map_err(cannot_write)?;
        Ok(shelf)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.root
    }

    /// Where the app keeps what belongs to no problem.
    pub(crate) fn own_folder(&self) -> PathBuf {
        self.root.join(".upsolve")
    }

    /// The problems, the last changed first.
    pub(crate) fn folders(&self) -> Vec<Folder> {
        let entries = fs::read_dir(&self.root).into_iter().flatten().flatten();
        let mut folders = Vec::from_iter(entries.filter_map(|entry| self.named(entry.file_name().to_str()?).ok()));
        folders.sort_by_cached_key(|folder| std::cmp::Reverse(folder.modified()));
        folders
    }

    /// `name` comes from a request, and may be anything.
    pub(crate) fn folder(&self, name: &str) -> Result<Folder, Error> {
        if name == UNNAMED { Folder::new(&self.root, self.own_folder().join("new")) } else { self.named(name) }
    }

    fn named(&self, name: &str) -> Result<Folder, Error> {
        let path = self.root.join(name);
        let is_plain = !name.starts_with('.') && path.file_name() == Some(name.as_ref()) && !name.contains('\\');
        if is_plain && save::is_problem(&path) { Folder::new(&self.root, path) } else { Err(Fault::AppNotFound.into()) }
    }

    /// Makes what is on the start screen a problem of its own.
    pub(crate) fn adopt_unnamed(&self, language: Language) -> Result<Folder, Error> {
        let unnamed = self.folder(UNNAMED)?;
        if unnamed.text(&Field::Statement)?.is_empty() && unnamed.text(&Field::Program(Slot::Mine))?.is_empty() {
            return Err(Fault::AppNothingToRead.into());
        }
        unnamed.read_statement(language)?;
        let path = save::free_folder(&self.root, &unnamed.text(&Field::Key("name"))?);
        upsolve_runner::retry_if_locked(|| fs::rename(unnamed.path(), &path))
            .map_err(|error| upsolve_judge::Error::writing(&path, error))?;
        Folder::new(&self.root, path)
    }

    /// The folder of a built-in problem. If it has no program, it gets a wrong one that this computer can run.
    pub(crate) fn example(&self, builtin: &Builtin, title: &str) -> Result<Folder, Error> {
        let made = save::new_linked_problem(&self.root, builtin.urls()[0], "", builtin.spec())?;
        let folder = Folder::new(&self.root, made.folder)?;
        if !made.has_tests {
            folder.write(&Field::Key("name"), title, None)?;
            let tests = folder.path().join("tests");
            let mut writer = TestWriter::new(&tests, "sample-");
            for sample in builtin.samples() {
                let answer = builtin.read(sample).ok().map(|instance| instance.answer());
                writer.add(sample, answer.as_ref().map(String::as_bytes))?;
            }
        }
        if let Some((_, cpp, python)) = WRONG_PROGRAMS.iter().find(|(name, ..)| *name == builtin.name())
            && folder.text(&Field::Program(Slot::Mine))?.is_empty()
        {
            let settings = upsolve_judge::files::settings()?;
            let has = |language| Toolchain::has(&settings, language);
            let program = if has("cpp") || !has("python") { cpp } else { python };
            folder.write(&Field::Program(Slot::Mine), program, None)?;
        }
        Ok(folder)
    }
}
