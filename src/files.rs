//! Reading the files named on the command line, where `-` is standard input.

use std::io::{self, IsTerminal};
use std::path::Path;

use upsolve_input::text::{self, MAX_BYTES};
use upsolve_judge::files;

use crate::console::Console;
use crate::failure::Failure;
use crate::message::Message;

const STANDARD_INPUT: &str = "<stdin>";

pub(crate) struct Named<T> {
    /// What to call it in messages.
    pub(crate) name: String,
    pub(crate) content: T,
}

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads and decodes a file, or standard input if there is no path.
pub(crate) fn read(path: Option<&Path>, console: Console) -> Result<Named<String>, Failure> {
    let Named { name, content } = read_bytes(path, console)?;
    let content = text::decode(content).map_err(|error| Failure::unreadable(&name, &error))?;
    Ok(Named { name, content })
}

/// Like [`read`], but the bytes stay as they are.
pub(crate) fn read_bytes(path: Option<&Path>, console: Console) -> Result<Named<Vec<u8>>, Failure> {
    if let Some(path) = path
        && !is_standard_input(path)
    {
        return Ok(Named { name: path.display().to_string(), content: files::bytes(path, MAX_BYTES)? });
    }
    if io::stdin().is_terminal() {
        console.tell(&Message::TypeTheInput { keys: if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" } });
    }
    let content = files::read_within(io::stdin().lock(), STANDARD_INPUT.as_ref(), 0, MAX_BYTES)?;
    Ok(Named { name: STANDARD_INPUT.into(), content })
}
