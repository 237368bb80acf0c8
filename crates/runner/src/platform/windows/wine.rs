//! Only for Wine, under which the tests run. Its jobs count no time, it enforces no token, and it loses a stack overflow.

use std::os::windows::io::AsRawHandle;
use std::sync::LazyLock;
use std::time::Duration;

use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::LibraryLoader::{GetModuleHandleW, GetProcAddress};
use windows_sys::Win32::System::Threading::{GetThreadTimes, OpenThread, THREAD_QUERY_LIMITED_INFORMATION};
use windows_sys::{s, w};

use super::job::ticks;
use super::owned;

/// Listing threads is slow, and up to this age a process has run little but Wine's own start.
const STARTING: Duration = Duration::from_millis(150);

pub(super) fn is_running() -> bool {
    // SAFETY: both names end with a zero, and that library is always loaded.
    static IS_RUNNING: LazyLock<bool> = LazyLock::new(|| unsafe {
        GetProcAddress(GetModuleHandleW(w!("ntdll.dll")), s!("wine_get_version")).is_some()
    });
    *IS_RUNNING
}

/// C that every C and C++ program must be linked with.
pub(crate) fn extra_source() -> Option<&'static str> {
    if is_running() { Some(include_str!("../../../support/wine_stack.c")) } else { None }
}

/// Of the living threads of these processes, the first of which has that `age`.
pub(super) fn cpu(processes: &[u32], age: Duration) -> Duration {
    let mut total = Duration::ZERO;
    if age < STARTING {
        return total;
    }
    let mut entry = THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
    // SAFETY: each handle is open while it is used, and each pointer is to a live value of the right type.
    unsafe {
        let Ok(snapshot) = owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0)) else { return total };
        let mut has_entry = Thread32First(snapshot.as_raw_handle(), &raw mut entry) != 0;
        while has_entry {
            if processes.contains(&entry.th32OwnerProcessID)
                && let Ok(thread) = owned(OpenThread(THREAD_QUERY_LIMITED_INFORMATION, 0, entry.th32ThreadID))
            {
                let [mut created, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
                GetThreadTimes(
                    thread.as_raw_handle(),
                    &raw mut created,
                    &raw mut ended,
                    &raw mut kernel,
                    &raw mut user,
                );
                for time in [kernel, user] {
                    total += ticks(u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime));
                }
            }
            has_entry = Thread32Next(snapshot.as_raw_handle(), &raw mut entry) != 0;
        }
    }
    total
}
