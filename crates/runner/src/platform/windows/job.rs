//! A job object: a process with all that it starts, counted and ended together.
//!
//! It has no limits on the user interface, since a job with those cannot lie inside an editor's or a terminal's own.

use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::ptr::{null, null_mut};
use std::thread;
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    CreateJobObjectW, JOB_OBJECT_LIMIT_ACTIVE_PROCESS, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};

use super::{check, owned};

pub(super) const MOST_PROCESSES: usize = 128;
/// A process that is being ended may be stuck in a driver. It is given up after this long.
pub(super) const LONGEST_DEATH: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub(super) struct Job(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for every process.
#[repr(C)]
struct ProcessList {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

impl Job {
    /// Its processes die when it is closed, as it is if upsolve is killed, and show no dialog when they crash.
    pub(super) fn new(processes: usize, committed_bytes: u64) -> io::Result<Self> {
        // SAFETY: it takes neither attributes nor a name, so the handle is not inherited.
        let job = Self(unsafe { owned(CreateJobObjectW(null(), null())) }?);
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS
            | JOB_OBJECT_LIMIT_JOB_MEMORY;
        limits.BasicLimitInformation.ActiveProcessLimit = processes as u32;
        limits.JobMemoryLimit = usize::try_from(committed_bytes).unwrap_or(usize::MAX);
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the structure is live, and is the one of that class.
        check(unsafe { SetInformationJobObject(job.handle(), class, (&raw const limits).cast(), size) })?;
        Ok(job)
    }

    pub(super) fn handle(&self) -> HANDLE {
        self.0.as_raw_handle()
    }

    /// Of all its processes, those that have ended too.
    pub(super) fn cpu(&self) -> Duration {
        let accounting = self.accounting();
        ticks((accounting.TotalUserTime + accounting.TotalKernelTime) as u64)
    }

    pub(super) fn process_ids(&self) -> Vec<u32> {
        let mut list = ProcessList { assigned: 0, listed: 0, ids: [0; MOST_PROCESSES] };
        // SAFETY: the structure is the one of that class.
        unsafe { self.query(JobObjectBasicProcessIdList, &mut list) };
        list.ids.iter().take(list.listed as usize).map(|&id| id as u32).collect()
    }

    pub(super) fn kill(&self) -> io::Result<()> {
        // SAFETY: the handle is open.
        check(unsafe { TerminateJobObject(self.handle(), 1) })
    }

    /// Killed processes hold their files until they are gone. One may count for as long as a handle to it is open.
    pub(super) fn wait_until_empty(&self) {
        let started = Instant::now();
        while self.accounting().ActiveProcesses > 0 && started.elapsed() < LONGEST_DEATH {
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn accounting(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        let mut accounting = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: the structure is the one of that class.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut accounting) };
        accounting
    }

    /// On failure, `answer` stays as it is.
    ///
    /// # Safety
    /// `T` is the structure of `class`.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, answer: &mut T) {
        let size = size_of::<T>() as u32;
        // SAFETY: it writes no more than `size` bytes, of the right structure.
        unsafe { QueryInformationJobObject(self.handle(), class, std::ptr::from_mut(answer).cast(), size, null_mut()) };
    }
}

/// Windows counts time in steps of 100 ns.
pub(super) fn ticks(count: u64) -> Duration {
    Duration::from_nanos(count.saturating_mul(100))
}
