//! Builds programs, and runs them confined and measured. It knows nothing of problems.
//!
//! A [`Builder`] turns a [`Source`] into a [`Program`], through a cache. A [`Sandbox`] runs that
//! program on one [`Job`] after another, and a [`Pool`] does so for many programs and threads.
//! Every compiler and every run waits for a core of the [`Machine`], and ends early once its
//! [`Cancellation`] says so.
//!
//! Programs run on Linux only. Elsewhere the crate compiles, and says [`Error::UnsupportedSystem`].

mod backend;
mod build;
mod cancellation;
mod crash;
mod error;
#[cfg(feature = "fake")]
#[doc(hidden)]
pub mod fake;
mod libraries;
mod machine;
#[allow(unsafe_code, reason = "the one module that talks to the kernel")]
mod platform;
mod program;
mod run;
mod scheduler;
mod settings;
mod termination;
pub mod units;

pub use build::{Builder, Flavour, Source};
pub use cancellation::{Cancellation, catch_interrupts, interrupted, resume};
pub use crash::{Crash, CrashKind, Region, Violation};
pub use error::{Error, Shortage};
pub use machine::{Gap, Machine, confinement_gaps};
pub use program::Program;
pub use run::{End, Job, Limits, Pool, Run, Sandbox};
pub use scheduler::Turn;
pub use settings::Settings;
pub use termination::{catch_termination, end_if_terminated, remove_on_termination};

/// Makes room for `more` bytes, if it can be had, in the pages that this system fills fastest.
#[doc(hidden)]
pub fn reserve_for_reading(bytes: &mut Vec<u8>, more: usize) {
    if bytes.try_reserve_exact(more).is_ok() {
        platform::prefer_huge_pages(bytes.spare_capacity_mut());
    }
}
