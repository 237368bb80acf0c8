//! Standard output, for results, and standard error, for everything else.

use std::io::{self, BufWriter, IsTerminal, Write};

use upsolve_report::{Diagnostic, Document, Format, Language, Markup, Report, Terminal};

use crate::failure::Failure;
use crate::message::Message;

/// Speaks to the user in one language.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Console {
    pub(crate) language: Language,
}

impl Console {
    pub(crate) fn print(self, report: &impl Report, format: Format) -> Result<(), Failure> {
        let mut out = BufWriter::new(anstream::stdout().lock());
        unless_closed(report.write(&mut out, format, self.language).and_then(|()| out.flush()))
    }

    /// Writes a line to standard output.
    pub(crate) fn announce(self, message: &Message<'_>) -> Result<(), Failure> {
        unless_closed(writeln!(io::stdout(), "{}", self.language.say(message)))
    }

    /// Writes a line to standard error.
    pub(crate) fn tell(self, message: &Message<'_>) {
        print_error(&self.language.say(message).to_string());
    }

    pub(crate) fn diagnose(self, diagnostic: &Diagnostic) {
        print_aside(&diagnostic.document(self.language));
    }
}

/// Text for wherever standard output leads.
pub(crate) fn text_markup() -> Markup {
    let mut terminal = Terminal::default();
    // `anstream` drops the colours on the way out, wherever they are unwanted.
    terminal.has_colour = true;
    // Only a terminal gets wrapped lines, so that a file can be searched for a sentence.
    if io::stdout().is_terminal() {
        terminal.width = Some(textwrap::termwidth());
    }
    Markup::Text(terminal)
}

pub(crate) fn print_text(document: &Document) -> Result<(), Failure> {
    unless_closed(anstream::stdout().write_all(document.render(text_markup()).as_bytes()))
}

/// Prints to standard error what goes with a result, or stands in for one.
pub(crate) fn print_aside(document: &Document) {
    print_error(document.render(text_markup()).trim_end());
}

/// Prints data, from which nothing may be stripped.
pub(crate) fn print_data(bytes: &[u8]) -> Result<(), Failure> {
    unless_closed(io::stdout().write_all(bytes))
}

/// If this fails, there is nowhere left to say so.
pub(crate) fn print_error(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// A closed pipe does not change the verdict.
fn unless_closed(written: io::Result<()>) -> Result<(), Failure> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
