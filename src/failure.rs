//! Exit codes, and errors as the user sees them.

use std::io::{self, Write};
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::Serialize;
use upsolve_input::text::{Located, Place};
use upsolve_judge::Fault;

use crate::i18n;
use crate::report::{Markup, OWN_BACKTICK, Report, printable};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Success = 0,
    /// The user's program, output or input is wrong.
    Wrong = 1,
    /// Bad arguments, or something that cannot be read.
    Unusable = 2,
    /// Our side failed. Never a verdict on the user's program.
    Broken = 3,
    /// What shells report for Ctrl-C.
    Interrupted = 130,
}

impl Exit {
    pub(crate) fn passed(passed: bool) -> Self {
        if passed { Self::Success } else { Self::Wrong }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

/// A translated message with its fix, and the place in a file that it is about.
#[derive(Debug)]
pub(crate) struct Diagnostic {
    text: String,
    fix: Option<String>,
    place: Option<(String, Place)>,
    /// A compiler's words or an input, to show as they are.
    listing: Report,
}

impl Diagnostic {
    pub(crate) fn new(message: &impl Serialize) -> Self {
        Self { text: i18n::say(message), fix: i18n::fix(message), place: None, listing: Report::default() }
    }

    pub(crate) fn located(file: &str, error: &Located<impl Serialize>) -> Self {
        Self { place: Some((file.into(), error.place().clone())), ..Self::new(error.fault()) }
    }

    /// Draws it with a caret, under the name `label`.
    pub(crate) fn render(&self, level: Level<'static>, label: String) -> String {
        let mut group = Group::with_title(level.with_name(label).primary_title(&self.text));
        if let Some((file, place)) = &self.place {
            // Escapes change lengths, so each part of the line is escaped on its own.
            let (line, span) = (place.context(), place.span());
            let [before, marked, after] = [&line[..span.start], &line[span.clone()], &line[span.end..]].map(printable);
            let caret = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
            let snippet = Snippet::source(format!("{before}{marked}{after} ")).line_start(place.line());
            group = group.element(snippet.path(printable(file)).annotation(caret));
        }
        if let Some(fix) = &self.fix {
            group = group.element(Level::HELP.with_name(t!("label-fix")).message(fix));
        }
        format!("{}\n\n{}", Renderer::styled().render(&[group]), self.listing.render(Markup::Text)).trim_end().into()
    }

    pub(crate) fn warn(&self) {
        tell(&self.render(Level::WARNING, t!("label-note")));
    }
}

/// Why a command stopped early.
#[derive(Debug)]
pub(crate) struct Failure {
    exit: Exit,
    diagnostic: Option<Box<Diagnostic>>,
}

impl Failure {
    pub(crate) fn new(exit: Exit, diagnostic: Diagnostic) -> Self {
        Self { exit, diagnostic: Some(Box::new(diagnostic)) }
    }

    pub(crate) fn unusable(message: impl Serialize) -> Self {
        Self::new(Exit::Unusable, Diagnostic::new(&message))
    }

    pub(crate) fn unreadable(file: &str, error: &Located<impl Serialize>) -> Self {
        Self::new(Exit::Unusable, Diagnostic::located(file, error))
    }

    pub(crate) fn quiet(exit: Exit) -> Self {
        Self { exit, diagnostic: None }
    }

    pub(crate) fn report(self) -> Exit {
        if let Some(diagnostic) = self.diagnostic {
            tell(&diagnostic.render(Level::ERROR, t!("label-error")));
        }
        self.exit
    }
}

impl From<upsolve_judge::Error> for Failure {
    fn from(error: upsolve_judge::Error) -> Self {
        if error.is_interruption() {
            return Self::quiet(Exit::Interrupted);
        }
        let mut diagnostic = Diagnostic::new(error.fault());
        diagnostic.place = error.place().map(|(file, place)| (file.into(), place.clone()));
        if let Fault::HelperDoesNotCompile { first_error: words, .. }
        | Fault::Runner(upsolve_runner::Error::ToolFailed { detail: words, .. }) = error.fault()
        {
            diagnostic.listing.code(t!("label-compiler"), words);
        }
        if let Some(input) = error.input() {
            diagnostic.listing.code(t!("label-input"), input);
        }
        Self::new(if error.is_our_failure() { Exit::Broken } else { Exit::Unusable }, diagnostic)
    }
}

/// A failed write to standard output. A closed pipe is not an error.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::quiet(Exit::Success);
        }
        Self::new(Exit::Broken, Diagnostic::new(&message!("cannot-print", reason = error.to_string())))
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub(crate) fn tell(line: &str) {
    let _ = writeln!(anstream::stderr(), "{}", line.replace(OWN_BACKTICK, "`"));
}
