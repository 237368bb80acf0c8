//! What a running process uses. POSIX has no call for that.

use crate::backend::Usage;

#[cfg(target_os = "linux")]
pub(super) fn of(id: u32) -> Usage {
    let process = crate::platform::linux::Process(id);
    Usage { cpu: process.cpu(), memory: process.memory().resident }
}

#[cfg(target_os = "macos")]
pub(super) fn of(id: u32) -> Usage {
    // SAFETY: the structure is plain integers.
    let mut info: libc::rusage_info_v2 = unsafe { std::mem::zeroed() };
    let mut ticks = mach2::mach_time::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: each call fills in the live structure of its own kind. For a process that is gone, they stay zero.
    unsafe {
        libc::proc_pid_rusage(id as i32, libc::RUSAGE_INFO_V2, (&raw mut info).cast());
        mach2::mach_time::mach_timebase_info(&raw mut ticks);
    }
    // A tick is a nanosecond only on Intel processors.
    let nanos = (info.ri_user_time + info.ri_system_time) * u64::from(ticks.numer) / u64::from(ticks.denom);
    Usage { cpu: std::time::Duration::from_nanos(nanos), memory: info.ri_resident_size }
}

/// The limits are then checked when the process ends, which its limit of CPU time sees to.
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub(super) fn of(_: u32) -> Usage {
    Usage::default()
}

/// The peak in bytes that `wait4` reports for a child, unless it is only this process's own.
pub(super) fn peak_of_child(usage: &libc::rusage) -> Option<u64> {
    let peak = if cfg!(target_os = "macos") { usage.ru_maxrss as u64 } else { (usage.ru_maxrss as u64) << 10 };
    // There a child starts with its parent's memory. `getrusage` would also count whatever started upsolve.
    #[cfg(target_os = "linux")]
    if peak <= crate::platform::linux::Process(std::process::id()).peak_memory() {
        return None;
    }
    Some(peak)
}
