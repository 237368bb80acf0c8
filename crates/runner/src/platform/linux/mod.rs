//! Confined processes on Linux.
//!
//! A launcher does not start programs itself. Its [`warden`], a small second copy of this
//! executable, does. A child inherits its parent's peak memory, so the parent must be small; and
//! someone must be left to clean up if this process is killed.

mod channel;
mod confine;
mod family;
mod files;
mod filter;
mod launcher;
mod roles;
mod toolchain;
mod warden;

use std::mem::MaybeUninit;
use std::sync::Arc;
use std::{ptr, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level;

pub(crate) use self::files::*;
pub(crate) use self::roles::precompile_in_background;
pub(crate) use self::toolchain::*;
use crate::Gap;
use crate::backend::Backend;

pub(crate) fn backend() -> Option<Arc<dyn Backend>> {
    files::allow_more_open_files();
    Some(Arc::new(launcher::Linux))
}

pub(crate) fn gaps() -> Vec<Gap> {
    let mut gaps = Vec::new();
    if !confine::has_landlock() {
        gaps.push(Gap::FilesUnguarded);
    }
    if !filter::is_available() {
        gaps.push(Gap::CallsUnguarded);
    }
    gaps
}

/// `handler` runs in a signal, so it may only touch atomics and call [`exit_at_once`].
pub(crate) fn on_interrupt(handler: fn()) {
    // SAFETY: the one handler does only what is said above, which is safe in a signal.
    // If it cannot be set, Ctrl-C ends the process as it always did.
    let _ = unsafe { low_level::register(SIGINT, handler) };
}

/// `handler` gets the first request to end, on a thread of its own, and must lead to [`end_by`].
pub(crate) fn on_termination(handler: fn(i32)) {
    // What `nohup` has switched off stays off. If they cannot be caught, they end the process at once.
    if let Ok(mut signals) = Signals::new([SIGTERM, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal))) {
        thread::spawn(move || signals.forever().next().map(handler));
    }
}

fn is_ignored(signal: i32) -> bool {
    // SAFETY: the structure is plain integers.
    let mut action: libc::sigaction = unsafe { std::mem::zeroed() };
    // SAFETY: without a new action, it only fills in the live structure.
    unsafe { libc::sigaction(signal, ptr::null(), &raw mut action) };
    action.sa_sigaction == libc::SIG_IGN
}

/// Ends the process as if `signal` had never been caught.
pub(crate) fn end_by(signal: i32) -> ! {
    let _ = low_level::emulate_default_handler(signal);
    exit_at_once(128 + signal)
}

pub(crate) fn exit_at_once(code: i32) -> ! {
    low_level::exit(code)
}

pub(crate) fn prefer_huge_pages(room: &mut [MaybeUninit<u8>]) {
    const HUGE_PAGE: usize = 2 << 20;
    if let Some(aligned) = room.get_mut(room.as_ptr().align_offset(HUGE_PAGE)..)
        && aligned.len() >= HUGE_PAGE
    {
        // SAFETY: the range is ours, and this advice changes no byte of it. It may be refused.
        unsafe {
            libc::madvise(aligned.as_mut_ptr().cast(), aligned.len() / HUGE_PAGE * HUGE_PAGE, libc::MADV_HUGEPAGE)
        };
    }
}
