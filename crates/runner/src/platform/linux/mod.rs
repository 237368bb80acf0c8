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
mod warden;

use std::mem::MaybeUninit;
use std::sync::Arc;

pub(super) use self::family::Process;
pub(crate) use self::files::{private_folder, unnamed_file};
use super::{unix, wants_portable};
use crate::Gap;
use crate::backend::Backend;
use crate::build::Precompilation;

pub(crate) const PRECOMPILER: Option<fn(Precompilation)> = Some(roles::precompile_in_background);

pub(crate) fn backend() -> Arc<dyn Backend> {
    unix::allow_more_open_files();
    if wants_portable() { Arc::new(unix::launcher::Portable) } else { Arc::new(launcher::Linux) }
}

pub(crate) fn gaps() -> Vec<Gap> {
    if wants_portable() {
        return unix::launcher::GAPS.into();
    }
    let mut gaps = Vec::new();
    if !confine::has_landlock() {
        gaps.push(Gap::FilesUnguarded);
    }
    if !filter::is_available() {
        gaps.push(Gap::CallsUnguarded);
    }
    gaps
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
