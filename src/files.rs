//! Reading and writing the files named on the command line.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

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
    Ok(match path.filter(|path| !is_standard_input(Some(path))) {
        Some(path) => Document { name: path.display().to_string(), text: files::text(path)? },
        None => Document { name: STANDARD_INPUT.into(), text: files::text_from(prompted(), STANDARD_INPUT.as_ref())? },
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
        let folder = target.parent().unwrap_or(Path::new("."));
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        write(&mut draft)?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.persist(&target).map(drop).map_err(|error| error.error)
    };
    Ok(replace().map_err(|error| Error::writing(path, error))?)
}
