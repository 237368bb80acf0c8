//! Reading and writing the files named on the command line.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use upsolve_input::text::{self, MAX_BYTES};

use crate::failure::{Failure, tell};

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
    match text::decode(bytes) {
        Ok(text) => Ok(Document { name, text }),
        Err(error) => Err(Failure::unreadable(&name, &error)),
    }
}

pub(crate) fn read_bytes(path: Option<&Path>) -> Result<(String, Vec<u8>), Failure> {
    let (name, bytes) = match path {
        Some(path) if !is_standard_input(Some(path)) => {
            let read = |file: File| read_limited(&file, file.metadata()?.len());
            (path.display().to_string(), File::open(path).and_then(read))
        }
        _ => {
            if io::stdin().is_terminal() {
                tell(&t!("type-the-input", keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" }));
            }
            ("<stdin>".into(), read_limited(io::stdin().lock(), 0))
        }
    };
    match bytes {
        Ok(bytes) => Ok((name, bytes)),
        Err(error) => Err(Failure::unusable(message!("cannot-read", path = name, reason = reason(&error)))),
    }
}

fn read_limited(source: impl Read, expected_length: u64) -> io::Result<Vec<u8>> {
    if expected_length > MAX_BYTES as u64 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::with_capacity(expected_length as usize + 1);
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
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
    replace().map_err(|error| {
        Failure::unusable(message!("cannot-write", path = path.display().to_string(), reason = reason(&error)))
    })
}

fn reason(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => t!("file-not-found"),
        io::ErrorKind::PermissionDenied => t!("file-denied"),
        io::ErrorKind::IsADirectory => t!("file-is-a-folder"),
        io::ErrorKind::FileTooLarge => t!("file-too-large"),
        _ => error.to_string(),
    }
}
