//! The portable back end: a process group, resource limits and `wait4`. It measures, and does not confine.

use std::io::{self, PipeReader, Write};
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, kill_process, kill_process_group, setrlimit,
    waitid,
};

use super::usage;
use crate::backend::{Backend, Confinement, Exit, Invocation, KillReason, Launcher, Sample, Status, Usage, Wakeup};
use crate::platform::progress::Progress;
use crate::run::Streams;
use crate::{Error, Gap, Limits};

pub(in crate::platform) const GAPS: [Gap; 2] = [Gap::Unconfined, Gap::StraysUnguarded];

const OPEN_FILES: u64 = 256;
/// Samples stop a program at its limit. This many seconds later the system does, even if upsolve is gone.
const SPARE_SECONDS: u64 = 2;

#[derive(Debug)]
pub(in crate::platform) struct Portable;

impl Backend for Portable {
    fn launcher(&self, scratch: &Path) -> Result<Box<dyn Launcher>, Error> {
        Ok(Box::new(GroupLauncher { scratch: scratch.into(), running: None }))
    }
}

#[derive(Debug)]
struct GroupLauncher {
    scratch: PathBuf,
    running: Option<Group>,
}

#[derive(Debug)]
struct Group {
    leader: Pid,
    /// Written to by `watcher` when the leader ends. That does not reap it, so its id stays its own.
    ended: PipeReader,
    watcher: std::panic::AssertUnwindSafe<JoinHandle<()>>,
    progress: Progress,
    /// The most memory in any sample.
    peak: u64,
}

impl Launcher for GroupLauncher {
    fn start(&mut self, invocation: &Invocation, streams: &Streams, limits: Limits) -> Result<(), Error> {
        let mut command = Command::new(&invocation.command[0]);
        command.args(&invocation.command[1..]).env_clear().envs(invocation.environment.iter().cloned());
        command.stdin(streams.stdin().try_clone()?).stdout(streams.stdout().try_clone()?);
        command.stderr(streams.stderr().try_clone()?);
        command.current_dir(invocation.folder.as_deref().unwrap_or(&self.scratch)).process_group(0);
        if let Some(confinement) = invocation.confinement.clone() {
            let prepare = move || {
                limit_resources(&confinement)?;
                lower_limit(Resource::Cpu, limits.time.as_secs() + SPARE_SECONDS)
            };
            // SAFETY: it makes system calls only, and neither allocates nor locks.
            unsafe { command.pre_exec(prepare) };
        }
        let (ended, mut notifier) = io::pipe()?;
        let child = command.spawn().map_err(|error| Error::starting(&invocation.command[0], &error))?;
        let leader = Pid::from_child(&child);
        let watcher = thread::spawn(move || {
            let _ = retry_on_intr(|| waitid(WaitId::Pid(leader), WaitIdOptions::EXITED | WaitIdOptions::NOWAIT));
            // Closing it is not enough: on macOS, a process that starts beside this one can inherit a copy.
            let _ = notifier.write_all(&[0]);
        });
        let watcher = std::panic::AssertUnwindSafe(watcher);
        let progress = Progress::new(invocation.command[0].as_ref());
        self.running = Some(Group { leader, ended, watcher, progress, peak: 0 });
        Ok(())
    }

    fn wait(&mut self, streams: &Streams, timeout: Duration) -> io::Result<Wakeup> {
        match &self.running {
            Some(group) => wait_for(&group.ended, streams, timeout),
            None => Ok(Wakeup::Ended),
        }
    }

    fn sample(&mut self, _: u64) -> Sample {
        let Some(group) = &mut self.running else { return Sample::default() };
        let usage = usage::of(group.leader.as_raw_pid() as u32);
        group.peak = group.peak.max(usage.memory);
        Sample { usage, starved: group.progress.starved(usage.cpu), ..Sample::default() }
    }

    fn finish(&mut self) -> Result<Option<Exit>, Error> {
        let exit = self.running.take().map(Group::end).transpose()?;
        // On a full disk, what the program printed has been cut short.
        super::check_room(&std::env::temp_dir())?;
        Ok(exit)
    }

    fn stop(&mut self) -> Result<Usage, Error> {
        Ok(self.running.take().map(Group::end).transpose()?.map(|exit| exit.usage).unwrap_or_default())
    }
}

impl Group {
    /// Kills what is left of it, and reaps its leader.
    fn end(self) -> io::Result<Exit> {
        // Either may find nothing alive. The second is for a leader that has left its group.
        let _ = kill_process_group(self.leader, Signal::KILL);
        let _ = kill_process(self.leader, Signal::KILL);
        let _ = self.watcher.0.join();
        let mut status = 0;
        // SAFETY: the structure is plain integers.
        let mut used: libc::rusage = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers are to live values of the right types. The child has ended, so it does not wait.
        if unsafe { libc::wait4(self.leader.as_raw_pid(), &raw mut status, 0, &raw mut used) } < 0 {
            return Err(io::Error::last_os_error());
        }
        let usage = Usage { cpu: cpu_in(&used), memory: usage::peak_of_child(&used).unwrap_or(self.peak) };
        Ok(Exit { status: status_of(status), usage })
    }
}

/// Waits until `reporter` can be read, which it can once the process has ended.
pub(in crate::platform) fn wait_for(reporter: &impl AsFd, streams: &Streams, timeout: Duration) -> io::Result<Wakeup> {
    let mut files = [PollFd::new(reporter, PollFlags::IN), PollFd::new(streams.errors_reader(), PollFlags::IN)];
    let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
    retry_on_intr(|| poll(&mut files, Some(&timeout)))?;
    Ok(match files.map(|file| !file.revents().is_empty()) {
        [true, _] => Wakeup::Ended,
        [_, true] => Wakeup::Errors,
        _ => Wakeup::Timeout,
    })
}

/// For a process between `fork` and `exec`.
pub(in crate::platform) fn limit_resources(confinement: &Confinement) -> io::Result<()> {
    // On macOS the linker sets the stack, and this call fails outside the main thread.
    if !cfg!(target_os = "macos") {
        // The hard limit stays, since right programs often raise their own stack.
        let maximum = getrlimit(Resource::Stack).maximum;
        let stack = confinement.stack.min(maximum.unwrap_or(u64::MAX));
        setrlimit(Resource::Stack, Rlimit { current: Some(stack), maximum })?;
    }
    lower_limit(Resource::Fsize, confinement.file_size)?;
    lower_limit(Resource::Nofile, OPEN_FILES)?;
    lower_limit(Resource::Core, 0)
}

fn lower_limit(resource: Resource, limit: u64) -> io::Result<()> {
    let limit = Some(limit.min(getrlimit(resource).maximum.unwrap_or(u64::MAX)));
    Ok(setrlimit(resource, Rlimit { current: limit, maximum: limit })?)
}

pub(in crate::platform) fn cpu_in(usage: &libc::rusage) -> Duration {
    let duration =
        |time: libc::timeval| Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64);
    duration(usage.ru_utime) + duration(usage.ru_stime)
}

/// `status` is as `wait` reports it.
pub(in crate::platform) fn status_of(status: i32) -> Status {
    let status = ExitStatus::from_raw(status);
    let Some(signal) = status.signal() else { return Status::Exited(status.code().unwrap_or(1)) };
    Status::Killed {
        name: signal_hook::low_level::signal_name(signal).map_or_else(|| signal.to_string(), String::from),
        reason: match signal {
            libc::SIGSEGV => KillReason::BadAddress,
            libc::SIGBUS if cfg!(target_os = "macos") => KillReason::BadAddress,
            libc::SIGXFSZ => KillReason::FileTooLarge,
            _ => KillReason::Other,
        },
    }
}
