//! Processes on Windows: each run in a [`job`] of its own, and with a [`token`] that may change nothing of the user's.

mod command_line;
mod console;
mod discovery;
mod files;
mod job;
mod launcher;
mod process;
mod status;
mod token;
mod toolchain;
mod wine;

use std::ffi::OsStr;
use std::io;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{FromRawHandle, OwnedHandle};
use std::sync::Arc;

use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::core::BOOL;

pub(crate) use self::console::*;
pub(crate) use self::discovery::find_tool;
pub(crate) use self::files::*;
pub(crate) use self::toolchain::*;
pub(crate) use self::wine::extra_source;
use crate::Gap;
use crate::backend::Backend;

pub(crate) fn backend() -> Arc<dyn Backend> {
    process::forbid_dialogs();
    Arc::new(launcher::Windows)
}

pub(crate) fn gaps() -> Vec<Gap> {
    let is_confined = token::lowered().is_some() && !wine::is_running();
    vec![if is_confined { Gap::OnlyWritingGuarded } else { Gap::Unconfined }]
}

/// The error of a call that returns 0 when it fails.
fn check(result: BOOL) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// # Safety
/// `handle` is what a call has just returned: a new handle, or a sign of failure.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: it is open, and nothing else owns it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// In UTF-16, with the zero that ends it.
fn wide(text: impl AsRef<OsStr>) -> Vec<u16> {
    text.as_ref().encode_wide().chain([0]).collect()
}
