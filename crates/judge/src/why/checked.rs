//! The build with sanitizers or overflow checks, which is made while the search goes on.

use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use upsolve_runner::{Builder, Cancellation, Error, Flavour, Program, Source};

#[derive(Debug)]
pub(super) struct CheckedBuild {
    built: Arc<OnceLock<Result<Program, Error>>>,
    cancellation: Cancellation,
    thread: Option<JoinHandle<()>>,
}

impl CheckedBuild {
    pub(super) fn start(builder: Builder, source: Source, cancellation: Cancellation) -> Self {
        let built = Arc::new(OnceLock::new());
        let (slot, own) = (Arc::clone(&built), cancellation.clone());
        let thread = thread::spawn(move || {
            slot.get_or_init(|| builder.build_unless(&own, &source, Flavour::Checked));
        });
        Self { built, cancellation, thread: Some(thread) }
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

impl Drop for CheckedBuild {
    fn drop(&mut self) {
        self.cancellation.cancel();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
