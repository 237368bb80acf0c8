//! Writing JSON that is safe to show in a terminal.

use std::io::{self, Write};

use serde::Serialize;

use crate::escape::is_control;

/// Writes `value` as it is serialised, so that a long one is never held whole.
pub(crate) fn write(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(EscapeControls(out), value)?;
    writeln!(out)
}

/// JSON escapes only the ASCII control characters, but terminals obey others too. The serialiser
/// never splits a character between two writes.
struct EscapeControls<'a>(&'a mut dyn Write);

impl Write for EscapeControls<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        let mut written = 0;
        for (at, c) in text.char_indices() {
            if c != '\n' && is_control(c) {
                self.0.write_all(&bytes[written..at])?;
                write!(self.0, "\\u{:04x}", u32::from(c))?;
                written = at + c.len_utf8();
            }
        }
        self.0.write_all(&bytes[written..])?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
