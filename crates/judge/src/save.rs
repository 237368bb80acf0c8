//! Writing users' files. None is ever lost or left half written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::Error;
use crate::why::Counterexample;

/// Writes the whole file, or leaves the old one untouched.
///
/// # Errors
/// If `write` fails, or the file cannot be written.
pub fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    let replace = || {
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let old = fs::metadata(&target).ok();
        // A device or a pipe can be written to, but must not be renamed over.
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return write(&mut File::create(&target)?);
        }
        let mut draft = draft_beside(&target)?;
        write(&mut draft)?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.persist(&target)?;
        Ok(())
    };
    replace().map_err(|error| Error::writing(path, error))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Creation {
    Made,
    AlreadyThere,
}

/// Writes a whole new file, with its folders, unless it exists.
pub(crate) fn create(path: &Path, content: impl AsRef<[u8]>) -> Result<Creation, Error> {
    let create = || {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut draft = draft_beside(path)?;
        draft.write_all(content.as_ref())?;
        match draft.persist_noclobber(path) {
            Ok(_) => Ok(Creation::Made),
            Err(refused) if refused.error.kind() == io::ErrorKind::AlreadyExists => Ok(Creation::AlreadyThere),
            Err(refused) => Err(refused.error),
        }
    };
    create().map_err(|error| Error::writing(path, error))
}

/// Made with `File::create_new`, so that it gets the permissions of any other new file.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(path.parent().unwrap_or(Path::new(".")), |path| File::create_new(path))
}

/// Adds tests to a folder under names that nothing has yet.
#[derive(Debug)]
pub struct TestWriter<'a> {
    folder: &'a Path,
    prefix: &'a str,
    last_number: usize,
}

impl<'a> TestWriter<'a> {
    /// The tests will be called `PREFIX1`, `PREFIX2` and so on. The folder is made when needed.
    pub fn new(folder: &'a Path, prefix: &'a str) -> Self {
        Self { folder, prefix, last_number: 0 }
    }

    /// Writes one test, and returns the path of its input.
    ///
    /// # Errors
    /// If a file cannot be written.
    pub fn add(&mut self, input: &str, answer: Option<&[u8]>) -> Result<PathBuf, Error> {
        loop {
            self.last_number += 1;
            let path = |extension| self.folder.join(format!("{}{}.{extension}", self.prefix, self.last_number));
            let is_taken = ["in", "out", "ans"].into_iter().any(|extension| path(extension).exists());
            if is_taken || create(&path("in"), input)? == Creation::AlreadyThere {
                continue;
            }
            if let Some(answer) = answer {
                create(&path("out"), answer)?;
            }
            return Ok(path("in"));
        }
    }
}

/// Adds `found` as a test to a problem folder or a folder of tests, and returns the path of its input.
///
/// # Errors
/// If a file cannot be written.
pub fn counterexample(folder: &Path, found: &Counterexample) -> Result<PathBuf, Error> {
    let is_problem = ["tests", "problem.toml", "input.spec"].iter().any(|name| folder.join(name).exists());
    let tests = if is_problem { folder.join("tests") } else { folder.into() };
    TestWriter::new(&tests, "why-").add(&found.input, found.expected_bytes.as_deref())
}

/// What [`new_problem`] did.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct NewProblem {
    /// The problem's folder.
    pub folder: PathBuf,
    /// The names of the files that were written.
    pub made: Vec<&'static str>,
    /// The names of those that were there already, and are unchanged.
    pub kept: Vec<&'static str>,
    /// Whether its folder of tests has anything in it.
    pub has_tests: bool,
}

/// Makes `folder` a problem, with this `problem.toml` and `input.spec` where it has none.
///
/// # Errors
/// If a file or a folder cannot be written.
pub fn new_problem(folder: &Path, config: &str, spec: &str) -> Result<NewProblem, Error> {
    let tests = folder.join("tests");
    fs::create_dir_all(&tests).map_err(|error| Error::writing(&tests, error))?;
    let has_tests = fs::read_dir(&tests).is_ok_and(|mut entries| entries.next().is_some());
    let mut problem = NewProblem { folder: folder.into(), made: Vec::new(), kept: Vec::new(), has_tests };
    for (name, content) in [("problem.toml", config), ("input.spec", spec)] {
        match create(&folder.join(name), content)? {
            Creation::Made => problem.made.push(name),
            Creation::AlreadyThere => problem.kept.push(name),
        }
    }
    Ok(problem)
}
