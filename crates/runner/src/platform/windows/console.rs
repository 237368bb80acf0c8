//! The console: whose it is, Ctrl-C, and the closing of its window.

use std::sync::OnceLock;

use windows_sys::Win32::System::Console::{
    CTRL_BREAK_EVENT, CTRL_C_EVENT, GetConsoleProcessList, SetConsoleCtrlHandler,
};
use windows_sys::core::BOOL;

/// What Unix calls the closing of a terminal.
const HANG_UP: i32 = 1;

static ON_INTERRUPT: OnceLock<fn()> = OnceLock::new();
static ON_TERMINATION: OnceLock<fn(i32)> = OnceLock::new();

/// A shell shares its console with what it starts. Explorer has none to share.
pub(crate) fn has_own_console() -> bool {
    let mut first = 0;
    // SAFETY: there is room for the one id that is asked for. With more, it stores none and returns their number.
    unsafe { GetConsoleProcessList(&raw mut first, 1) == 1 }
}

/// `handler` runs on a thread of its own.
pub(crate) fn on_interrupt(handler: fn()) {
    if ON_INTERRUPT.set(handler).is_ok() {
        listen();
    }
}

/// `handler` gets a request to end, on a thread of its own, and must lead to [`end_by`] within five seconds.
pub(crate) fn on_termination(handler: fn(i32)) {
    if ON_TERMINATION.set(handler).is_ok() {
        listen();
    }
}

fn listen() {
    /// Returns whether the event is dealt with. If not, it ends the process.
    extern "system" fn hear(event: u32) -> BOOL {
        match (event, ON_INTERRUPT.get(), ON_TERMINATION.get()) {
            (CTRL_C_EVENT | CTRL_BREAK_EVENT, Some(interrupt), _) => interrupt(),
            (_, _, Some(terminate)) => terminate(HANG_UP),
            _ => return false.into(),
        }
        true.into()
    }
    // SAFETY: the function lives as long as the process. If it cannot be set, these events end the process at once.
    unsafe { SetConsoleCtrlHandler(Some(hear), true.into()) };
}

pub(crate) fn end_by(signal: i32) -> ! {
    exit_at_once(128 + signal)
}

pub(crate) fn exit_at_once(code: i32) -> ! {
    std::process::exit(code)
}
