//! Starting one process, which the standard library cannot do with a token or inside a job.

use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, OwnedHandle};
use std::path::Path;
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::{HANDLE, HANDLE_FLAG_INHERIT, SetHandleInformation, WAIT_FAILED, WAIT_OBJECT_0};
use windows_sys::Win32::System::Diagnostics::Debug::{
    GetErrorMode, SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SEM_NOOPENFILEERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NO_WINDOW, CREATE_UNICODE_ENVIRONMENT, CreateProcessAsUserW, CreateProcessW, DETACHED_PROCESS,
    DeleteProcThreadAttributeList, EXTENDED_STARTUPINFO_PRESENT, GetExitCodeProcess, InitializeProcThreadAttributeList,
    LPPROC_THREAD_ATTRIBUTE_LIST, OpenProcess, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, PROC_THREAD_ATTRIBUTE_JOB_LIST,
    PROCESS_INFORMATION, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_VM_READ, STARTF_FORCEOFFFEEDBACK,
    STARTF_USESTDHANDLES, STARTUPINFOEXW, UpdateProcThreadAttribute, WaitForSingleObject,
};

use super::job::Job;
use super::{check, command_line, owned, wide};
use crate::backend::Invocation;
use crate::run::Streams;

#[derive(Debug)]
pub(super) struct Process(OwnedHandle);

/// How a process starts, beyond its invocation.
pub(super) struct Start<'a> {
    pub(super) executable: &'a Path,
    pub(super) folder: &'a Path,
    pub(super) job: &'a Job,
    /// `None` for the user's own.
    pub(super) token: Option<BorrowedHandle<'a>>,
    pub(super) console: Console,
}

/// Neither is upsolve's own, so a program can neither draw there nor wait for a key, and Ctrl-C does not reach it.
#[derive(Debug, Clone, Copy)]
pub(super) enum Console {
    /// The fastest. Any process that it started would open a window.
    Absent,
    /// It takes one more process to host it.
    Hidden,
}

/// Resident bytes.
#[derive(Clone, Copy)]
pub(super) struct Memory {
    pub(super) now: u64,
    pub(super) peak: u64,
}

/// Has this process, and all that it starts, fail without a dialog on a crash or a missing library.
pub(super) fn forbid_dialogs() {
    // SAFETY: they take no pointers.
    unsafe { SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX) };
}

impl Process {
    /// It is in the job from its first moment, so it cannot be left behind.
    pub(super) fn start(invocation: &Invocation, streams: &Streams, start: &Start<'_>) -> io::Result<Self> {
        let copies = [
            inheritable(streams.stdin().as_handle())?,
            inheritable(streams.stdout().as_handle())?,
            inheritable(streams.stderr().as_handle())?,
        ];
        let (standard, jobs) = (copies.each_ref().map(AsRawHandle::as_raw_handle), [start.job.handle()]);
        // Without the first list, it would inherit the streams of the runs that start beside it.
        let mut attributes =
            Attributes::new([(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, &standard), (PROC_THREAD_ATTRIBUTE_JOB_LIST, &jobs)])?;
        let mut startup = STARTUPINFOEXW { lpAttributeList: attributes.list(), ..Default::default() };
        let info = &mut startup.StartupInfo;
        info.cb = size_of::<STARTUPINFOEXW>() as u32;
        info.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
        [info.hStdInput, info.hStdOutput, info.hStdError] = standard;
        let console = match start.console {
            Console::Absent => DETACHED_PROCESS,
            Console::Hidden => CREATE_NO_WINDOW,
        };
        let flags = console | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;

        let (executable, folder) = (wide(start.executable), wide(start.folder));
        let mut line = command_line::joined(&invocation.command);
        let environment = command_line::environment(&invocation.environment);
        let mut started = PROCESS_INFORMATION::default();
        let (name, line, folder) = (executable.as_ptr(), line.as_mut_ptr(), folder.as_ptr());
        let (variables, startup, out) = (environment.as_ptr().cast(), (&raw const startup).cast(), &raw mut started);
        // SAFETY: every pointer is to something that outlives the call, each string ends with a zero, and the line
        // may be written to. On success there are two new handles.
        unsafe {
            check(match start.token.as_ref().map(AsRawHandle::as_raw_handle) {
                Some(token) => {
                    CreateProcessAsUserW(token, name, line, null(), null(), 1, flags, variables, folder, startup, out)
                }
                None => CreateProcessW(name, line, null(), null(), 1, flags, variables, folder, startup, out),
            })?;
            drop(owned(started.hThread));
            owned(started.hProcess).map(Self)
        }
    }

    /// One that another process of the job has started, unless it is gone.
    pub(super) fn with_id(id: u32) -> Option<Self> {
        // SAFETY: it takes no pointers.
        unsafe { owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ, 0, id)) }.ok().map(Self)
    }

    pub(super) fn ends_within(&self, timeout: Duration) -> io::Result<bool> {
        // SAFETY: the handle is open.
        match unsafe { WaitForSingleObject(self.0.as_raw_handle(), timeout.as_millis() as u32) } {
            WAIT_FAILED => Err(io::Error::last_os_error()),
            outcome => Ok(outcome == WAIT_OBJECT_0),
        }
    }

    pub(super) fn exit_code(&self) -> io::Result<u32> {
        let mut code = 0;
        // SAFETY: the handle is open, and the number is live.
        check(unsafe { GetExitCodeProcess(self.0.as_raw_handle(), &raw mut code) })?;
        Ok(code)
    }

    pub(super) fn memory(&self) -> Memory {
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        // SAFETY: the handle is open, and the structure is of that size. On failure it stays zero.
        unsafe { K32GetProcessMemoryInfo(self.0.as_raw_handle(), &raw mut counters, size_of_val(&counters) as u32) };
        Memory { now: counters.WorkingSetSize as u64, peak: counters.PeakWorkingSetSize as u64 }
    }
}

/// A copy that a new process can get. The original stays private.
fn inheritable(handle: BorrowedHandle<'_>) -> io::Result<OwnedHandle> {
    let copy = handle.try_clone_to_owned()?;
    // SAFETY: the handle is open.
    check(unsafe { SetHandleInformation(copy.as_raw_handle(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) })?;
    Ok(copy)
}

/// A list of attributes for a new process. It points to their values, so it borrows them.
struct Attributes<'a> {
    /// Words, since the list holds pointers.
    room: Vec<usize>,
    values: std::marker::PhantomData<&'a [HANDLE]>,
}

impl<'a> Attributes<'a> {
    fn new<const COUNT: usize>(attributes: [(u32, &'a [HANDLE]); COUNT]) -> io::Result<Self> {
        let mut bytes = 0;
        // SAFETY: without a list it fails, and gives the size that one needs.
        unsafe { InitializeProcThreadAttributeList(null_mut(), COUNT as u32, 0, &raw mut bytes) };
        let mut room = vec![0_usize; bytes.div_ceil(size_of::<usize>())];
        // SAFETY: the room is of that size.
        check(unsafe { InitializeProcThreadAttributeList(room.as_mut_ptr().cast(), COUNT as u32, 0, &raw mut bytes) })?;
        let mut list = Self { room, values: std::marker::PhantomData };
        for (attribute, handles) in attributes {
            let (value, size) = (handles.as_ptr().cast(), size_of_val(handles));
            // SAFETY: the list has room for it, and the handles outlive the list.
            check(unsafe {
                UpdateProcThreadAttribute(list.list(), 0, attribute as usize, value, size, null_mut(), null())
            })?;
        }
        Ok(list)
    }

    fn list(&mut self) -> LPPROC_THREAD_ATTRIBUTE_LIST {
        self.room.as_mut_ptr().cast()
    }
}

impl Drop for Attributes<'_> {
    fn drop(&mut self) {
        // SAFETY: it was initialised, and is not used again.
        unsafe { DeleteProcThreadAttributeList(self.list()) };
    }
}
