//! Ctrl-C, and requests to end.

use std::{ptr, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level;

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
