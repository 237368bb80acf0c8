//! What a process's exit code says. After a crash it is an NT status.

use crate::backend::{KillReason, Status};

const CRASHES: [(u32, &str, KillReason); 10] = [
    (0x8000_0003, "STATUS_BREAKPOINT", KillReason::Other),
    (0xC000_0005, "STATUS_ACCESS_VIOLATION", KillReason::BadAddress),
    (0xC000_001D, "STATUS_ILLEGAL_INSTRUCTION", KillReason::Other),
    (0xC000_0028, "STATUS_BAD_STACK", KillReason::BadAddress),
    (0xC000_0094, "STATUS_INTEGER_DIVIDE_BY_ZERO", KillReason::Other),
    (0xC000_0095, "STATUS_INTEGER_OVERFLOW", KillReason::Other),
    (0xC000_0096, "STATUS_PRIVILEGED_INSTRUCTION", KillReason::Other),
    (0xC000_00FD, "STATUS_STACK_OVERFLOW", KillReason::StackOverflow),
    (0xC000_0374, "STATUS_HEAP_CORRUPTION", KillReason::BadAddress),
    // Newer C libraries also end `abort` with it.
    (0xC000_0409, "STATUS_STACK_BUFFER_OVERRUN", KillReason::Other),
];

/// The loader gives these before any of the program has run.
const FAILED_STARTS: [(u32, &str); 6] = [
    (0xC000_0022, "STATUS_ACCESS_DENIED"),
    (0xC000_007B, "STATUS_INVALID_IMAGE_FORMAT"),
    (0xC000_012D, "STATUS_COMMITMENT_LIMIT"),
    (0xC000_0135, "STATUS_DLL_NOT_FOUND"),
    (0xC000_0139, "STATUS_ENTRYPOINT_NOT_FOUND"),
    (0xC000_0142, "STATUS_DLL_INIT_FAILED"),
];

/// The name of the status, if it says that the process never got going.
pub(super) fn failed_start(code: u32) -> Option<&'static str> {
    FAILED_STARTS.iter().find(|(known, _)| *known == code).map(|(_, name)| *name)
}

pub(super) fn of(code: u32) -> Status {
    match CRASHES.iter().find(|(known, ..)| *known == code) {
        Some(&(_, name, reason)) => Status::Killed { name: name.into(), reason },
        // `return -1` has the same top bits as an error, but not the next.
        None if code >> 16 == 0xC000 => Status::Killed { name: format!("{code:#X}"), reason: KillReason::Other },
        None => Status::Exited(code as i32),
    }
}
