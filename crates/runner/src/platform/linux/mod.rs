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

use signal_hook::consts::SIGINT;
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
