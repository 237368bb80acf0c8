//! Builds programs, and runs them confined and measured. It knows nothing of problems.
//!
//! A [`Builder`] turns a [`Source`] into a [`Program`], through a cache. A [`Sandbox`] runs that
//! program on one [`Job`] after another.
//!
//! Programs run on Linux only. Elsewhere the crate compiles, and says [`Error::UnsupportedSystem`].

mod build;
mod crash;
mod error;
mod libraries;
#[allow(unsafe_code, reason = "the one module that talks to the kernel")]
mod platform;
mod program;
mod sandbox;
mod settings;
pub mod units;

use std::sync::atomic::{AtomicBool, Ordering};

pub use build::{Builder, Flavour, Source};
pub use crash::{Crash, CrashKind};
pub use error::Error;
pub use program::Program;
pub use sandbox::{End, Gap, Job, Limits, Run, Sandbox, confinement_gaps};
pub use settings::Settings;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C stop every run and build with [`Error::Interrupted`], in place of ending the
/// process. A second Ctrl-C ends the process.
pub fn catch_interrupts() {
    platform::catch_interrupts();
}

/// Lets runs go on after an interruption, so that work can be brought to an end.
pub fn resume() {
    INTERRUPTED.store(false, Ordering::Relaxed);
}

/// Whether Ctrl-C was pressed after [`catch_interrupts`].
pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Makes room for `more` bytes, if it can be had, in the pages that this system fills fastest.
pub fn reserve_for_reading(bytes: &mut Vec<u8>, more: usize) {
    if bytes.try_reserve_exact(more).is_ok() {
        platform::prefer_huge_pages(bytes.spare_capacity_mut());
    }
}
