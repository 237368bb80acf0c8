//! Starts, samples and ends one job at a time.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::job::{Job, LONGEST_DEATH, MOST_PROCESSES};
use super::process::{Console, Process, Start};
use super::{discovery, files, status, token, wine};
use crate::backend::{Backend, Exit, Invocation, Launcher, Sample, Usage, Wakeup};
use crate::platform::progress::Progress;
use crate::run::Streams;
use crate::{Error, Limits};

/// The verdict goes by the memory that is used, as on Linux. What is asked for may be this much more.
const UNUSED_MEMORY: u64 = 4 << 30;
/// The most that the host of a hidden console adds to its job's memory.
const CONSOLE_HOST: u64 = 12 << 20;

#[derive(Debug)]
pub(super) struct Windows;

impl Backend for Windows {
    fn launcher(&self, scratch: &Path) -> Result<Box<dyn Launcher>, Error> {
        if token::lowered().is_some() {
            token::allow_writing(scratch)?;
        }
        Ok(Box::new(JobLauncher { scratch: scratch.into(), running: None }))
    }
}

#[derive(Debug)]
struct JobLauncher {
    scratch: PathBuf,
    running: Option<Running>,
}

#[derive(Debug)]
struct Running {
    job: Job,
    process: Process,
    executable: PathBuf,
    console: Console,
    progress: Progress,
    /// The most in any sample.
    most: Usage,
}

impl Launcher for JobLauncher {
    fn start(&mut self, invocation: &Invocation, streams: &Streams, limits: Limits) -> Result<(), Error> {
        let failed = |error| Error::starting(&invocation.command[0], &error);
        let folder = invocation.folder.as_deref().unwrap_or(&self.scratch);
        let executable = executable(invocation.command[0].as_ref(), folder).map_err(failed)?;
        let is_lone = invocation.confinement.as_ref().is_some_and(|confinement| confinement.is_lone);
        let (processes, console) = if is_lone { (1, Console::Absent) } else { (MOST_PROCESSES, Console::Hidden) };
        let job = Job::new(processes, limits.memory.saturating_add(UNUSED_MEMORY))?;
        let token = if invocation.confinement.is_some() { token::lowered() } else { None };
        let start = Start { executable: &executable, folder, job: &job, token, console };
        let process = files::retry_if_locked(|| Process::start(invocation, streams, &start)).map_err(failed)?;
        let progress = Progress::new(&executable);
        self.running = Some(Running { job, process, executable, console, progress, most: Usage::default() });
        Ok(())
    }

    fn wait(&mut self, streams: &Streams, timeout: Duration) -> io::Result<Wakeup> {
        let Some(running) = &self.running else { return Ok(Wakeup::Ended) };
        let has_errors = files::bytes_waiting(streams.errors_reader()) > 0;
        if running.process.ends_within(if has_errors { Duration::ZERO } else { timeout })? {
            return Ok(Wakeup::Ended);
        }
        Ok(if has_errors { Wakeup::Errors } else { Wakeup::Timeout })
    }

    fn sample(&mut self, _: u64) -> Sample {
        let Some(running) = &mut self.running else { return Sample::default() };
        let ids = running.job.process_ids();
        let cpu = if wine::is_running() { wine::cpu(&ids, running.progress.age()) } else { running.job.cpu() };
        let memory = match running.console {
            Console::Absent => running.process.memory().now,
            Console::Hidden => {
                let all: u64 = ids.into_iter().filter_map(Process::with_id).map(|process| process.memory().now).sum();
                all.saturating_sub(CONSOLE_HOST)
            }
        };
        running.most = Usage { cpu: cpu.max(running.most.cpu), memory: running.most.memory.max(memory) };
        Sample { usage: Usage { cpu, memory }, starved: running.progress.starved(cpu), ..Sample::default() }
    }

    fn finish(&mut self) -> Result<Option<Exit>, Error> {
        let Some(running) = &self.running else { return Ok(None) };
        let (code, command) = (running.process.exit_code(), running.executable.display().to_string());
        let usage = self.stop()?;
        let code = code?;
        if let Some(name) = status::failed_start(code) {
            return Err(Error::CannotStart { command, reason: name.into() });
        }
        // On a full disk, what the program printed has been cut short.
        files::check_room(&self.scratch)?;
        Ok(Some(Exit { status: status::of(code), usage }))
    }

    fn stop(&mut self) -> Result<Usage, Error> {
        let Some(Running { job, process, most, .. }) = self.running.take() else {
            return Ok(Usage::default());
        };
        job.kill()?;
        process.ends_within(LONGEST_DEATH)?;
        let memory = process.memory().peak.max(most.memory);
        drop(process);
        job.wait_until_empty();
        Ok(Usage { cpu: job.cpu().max(most.cpu), memory })
    }
}

/// The file that `command` names, for a process that runs in `folder`.
fn executable(command: &Path, folder: &Path) -> io::Result<PathBuf> {
    let path = match command.to_str() {
        Some(name) if command.components().count() == 1 => discovery::find_tool(name).ok_or(io::ErrorKind::NotFound)?,
        // This also drops the dots and spaces at its end, as Windows would.
        _ => std::path::absolute(folder.join(command))?,
    };
    let path = if path.exists() { path } else { path.with_added_extension("exe") };
    // Windows would hand it to `cmd`, which reads file names and other arguments as commands.
    if ["bat", "cmd"].iter().any(|batch| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(batch))) {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "a batch file is no program"));
    }
    Ok(path)
}
