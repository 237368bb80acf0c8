//! The build with sanitizers or overflow checks, which is made while the search goes on.

use upsolve_runner::{Builder, Cancellation, Error, Flavour, Program, Source};

use super::background::Background;

#[derive(Debug)]
pub(super) struct CheckedBuild {
    built: Background<Result<Program, Error>>,
}

impl CheckedBuild {
    pub(super) fn start(builder: Builder, source: Source, cancellation: Cancellation) -> Self {
        Self { built: Background::start(cancellation, move |own| builder.build_unless(own, &source, Flavour::Checked)) }
    }

    pub(super) fn is_pending(&self) -> bool {
        self.built.get().is_none()
    }

    /// The program, once its making has ended, if there is one.
    pub(super) fn wait(&self) -> Option<&Program> {
        self.built.wait().as_ref().ok()
    }

    /// Like [`wait`](Self::wait), for a build whose objections prove undefined behaviour.
    pub(super) fn wait_for_sanitized(&self) -> Option<&Program> {
        self.wait().filter(|program| program.is_sanitized())
    }

    /// Whether the language has such a build, and it could not be made.
    pub(super) fn has_failed(&self) -> bool {
        !matches!(self.built.get(), None | Some(Ok(_) | Err(Error::NoSuchBuild | Error::Interrupted)))
    }
}
