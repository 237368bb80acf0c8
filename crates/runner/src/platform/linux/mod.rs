//! Confined processes on Linux.
//!
//! A [`Cell`] does not start programs itself. Its [`warden`], a small second copy of this
//! executable, does. A child inherits its parent's peak memory, so the parent must be small; and
//! someone must be left to clean up if this process is killed.

mod cell;
mod channel;
mod confine;
mod family;
mod filter;
mod scratch;
mod streams;
mod warden;
mod watch;

use std::mem::MaybeUninit;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::sync::atomic::Ordering;

use signal_hook::consts::SIGINT;
use signal_hook::low_level;

pub(crate) use cell::Cell;

use crate::build::Errand;
use crate::{Gap, INTERRUPTED};

pub(crate) const SUPPORTED: bool = true;

const ROLE: &str = "UPSOLVE_ROLE";
const ERRAND: &str = "errand";
const ERRAND_DETAILS: &str = "UPSOLVE_ERRAND";

/// This executable again, to play `role` in place of running `main`.
fn helper(role: &str) -> Command {
    let mut command = Command::new("/proc/self/exe");
    command.arg0(role).env(ROLE, role);
    command
}

/// Runs before `main`, so that any executable that links this crate can be its own helper.
#[used]
#[unsafe(link_section = ".init_array")]
static PLAY_ROLE: extern "C" fn() = {
    extern "C" fn play_role() {
        let outcome = match std::env::var(ROLE).as_deref() {
            Ok(warden::ROLE) => warden::serve(),
            Ok(ERRAND) => run_errand(),
            _ => return,
        };
        low_level::exit(outcome.is_err().into());
    }
    play_role
};

/// Runs `errand` at the lowest priority, in a process that may outlive this one.
pub(crate) fn make_in_background(errand: &Errand) {
    let Ok(details) = serde_json::to_string(errand) else { return };
    let mut command = helper(ERRAND);
    command.env(ERRAND_DETAILS, details).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    if let Ok(mut child) = command.process_group(0).current_dir("/").spawn() {
        std::thread::spawn(move || child.wait());
    }
}

fn run_errand() -> std::io::Result<()> {
    warden::close_inherited_files();
    rustix::process::nice(19)?;
    serde_json::from_str::<Errand>(&std::env::var(ERRAND_DETAILS).unwrap_or_default())?.run()
}

pub(crate) fn gaps() -> Vec<Gap> {
    let features = [(confine::has_landlock(), Gap::FilesUnguarded), (filter::is_available(), Gap::CallsUnguarded)];
    features.into_iter().filter(|(present, _)| !present).map(|(_, gap)| gap).collect()
}

pub(crate) fn catch_interrupts() {
    let on_interrupt = || {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            low_level::exit(130);
        }
    };
    // SAFETY: the handler only touches an atomic and calls `_exit`, both safe in a signal.
    // If it cannot be set, Ctrl-C ends the process as it always did.
    let _ = unsafe { low_level::register(SIGINT, on_interrupt) };
}

pub(crate) fn prefer_huge_pages(room: &mut [MaybeUninit<u8>]) {
    const HUGE_PAGE: usize = 2 << 20;
    if let Some(aligned) = room.get_mut(room.as_ptr().align_offset(HUGE_PAGE)..).filter(|rest| rest.len() >= HUGE_PAGE)
    {
        // SAFETY: the range is ours, and this advice changes no byte of it. It may be refused.
        unsafe {
            libc::madvise(aligned.as_mut_ptr().cast(), aligned.len() / HUGE_PAGE * HUGE_PAGE, libc::MADV_HUGEPAGE)
        };
    }
}
