//! Reading and writing the files named on the command line.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use upsolve_input::text::{self, MAX_BYTES};
use upsolve_judge::{Error, files};

use crate::failure::{Failure, tell};

const STANDARD_INPUT: &str = "<stdin>";

/// A decoded text, and what to call it in messages.
pub(crate) struct Document {
    pub(crate) name: String,
    pub(crate) text: String,
}

pub(crate) fn is_standard_input(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path == Path::new("-"))
}

/// Reads a file, or standard input for none or `-`.
pub(crate) fn read(path: Option<&Path>) -> Result<Document, Failure> {
    let (name, bytes) = read_bytes(path)?;
    let text = text::decode(bytes).map_err(|error| Failure::unreadable(&name, &error))?;
    Ok(Document { name, text })
}

/// Like [`read`], but the bytes stay as they are.
pub(crate) fn read_bytes(path: Option<&Path>) -> Result<(String, Vec<u8>), Failure> {
    Ok(match path.filter(|_| !is_standard_input(path)) {
        Some(path) => (path.display().to_string(), files::bytes(path, MAX_BYTES)?),
        None => (STANDARD_INPUT.into(), files::read_within(prompted(), STANDARD_INPUT.as_ref(), 0, MAX_BYTES)?),
    })
}

fn prompted() -> io::StdinLock<'static> {
    if io::stdin().is_terminal() {
        tell(&t!("type-the-input", keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" }));
    }
    io::stdin().lock()
}

/// Writes the whole file, or leaves the old one untouched.
pub(crate) fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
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
        draft.persist(&target).map(drop).map_err(|error| error.error)
    };
    Ok(replace().map_err(|error| Error::writing(path, error))?)
}

/// Writes a whole new file, with its folders. Returns `false`, and does nothing, if it exists.
pub(crate) fn create(path: &Path, content: &str) -> Result<bool, Failure> {
    let create = || {
        path.parent().map(fs::create_dir_all).transpose()?;
        let mut draft = draft_beside(path)?;
        draft.write_all(content.as_bytes())?;
        match draft.persist_noclobber(path) {
            Err(refused) if refused.error.kind() != io::ErrorKind::AlreadyExists => Err(refused.error),
            persisted => Ok(persisted.is_ok()),
        }
    };
    Ok(create().map_err(|error| Error::writing(path, error))?)
}

/// Adds tests to a folder under names that nothing has yet: `PREFIX1`, `PREFIX2` and so on.
pub(crate) struct TestFolder<'a> {
    folder: &'a Path,
    prefix: &'a str,
    number: usize,
}

impl<'a> TestFolder<'a> {
    pub(crate) fn new(folder: &'a Path, prefix: &'a str) -> Self {
        Self { folder, prefix, number: 0 }
    }

    /// Returns the path of the input.
    pub(crate) fn add(&mut self, input: &str, answer: Option<&str>) -> Result<PathBuf, Failure> {
        loop {
            self.number += 1;
            let [input_path, output_path, answer_path] = ["in", "out", "ans"]
                .map(|extension| self.folder.join(format!("{}{}.{extension}", self.prefix, self.number)));
            if !output_path.exists() && !answer_path.exists() && !input_path.exists() && create(&input_path, input)? {
                answer.map(|answer| create(&output_path, answer)).transpose()?;
                return Ok(input_path);
            }
        }
    }
}

/// Made with `File::create_new`, so that it gets the permissions of any other new file.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(path.parent().unwrap_or(Path::new(".")), |path| File::create_new(path))
}
