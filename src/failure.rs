//! Exit codes, and the ways in which a command stops early.

use std::io;
use std::process::ExitCode;

use serde::Serialize;
use upsolve_input::text::Located;
use upsolve_report::Diagnostic;

use crate::console::Console;
use crate::message::Message;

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

/// Why a command stopped early.
#[derive(Debug)]
pub(crate) struct Failure {
    exit: Exit,
    diagnostic: Option<Box<Diagnostic>>,
}

impl Failure {
    fn new(exit: Exit, diagnostic: Diagnostic) -> Self {
        Self { exit, diagnostic: Some(Box::new(diagnostic)) }
    }

    pub(crate) fn unusable(message: &Message<'_>) -> Self {
        Self::new(Exit::Unusable, Diagnostic::error(message))
    }

    pub(crate) fn unreadable(file: &str, error: &Located<impl Serialize>) -> Self {
        Self::new(Exit::Unusable, Diagnostic::error(error.fault()).at(file, error.place()))
    }

    pub(crate) fn quiet(exit: Exit) -> Self {
        Self { exit, diagnostic: None }
    }

    pub(crate) fn report(self, console: Console) -> Exit {
        if let Some(diagnostic) = self.diagnostic {
            console.diagnose(&diagnostic);
        }
        self.exit
    }
}

impl From<upsolve_judge::Error> for Failure {
    fn from(error: upsolve_judge::Error) -> Self {
        if error.is_interruption() {
            return Self::quiet(Exit::Interrupted);
        }
        Self::new(if error.is_our_failure() { Exit::Broken } else { Exit::Unusable }, Diagnostic::from(&error))
    }
}

impl From<upsolve_app::Error> for Failure {
    fn from(error: upsolve_app::Error) -> Self {
        Self::new(if error.is_our_failure() { Exit::Broken } else { Exit::Unusable }, Diagnostic::from(&error))
    }
}

/// A failed write to standard output. A closed pipe is not an error.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::quiet(Exit::Success);
        }
        Self::new(Exit::Broken, Diagnostic::error(&Message::CannotPrint { reason: error.to_string() }))
    }
}
