//! Starts, samples and ends processes through a warden.

use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;

use super::channel::Channel;
use super::family::Process;
use super::roles;
use super::warden::{self, Reaping, Reply, Request};
use crate::Error;
use crate::backend::{Backend, Exit, Invocation, KillReason, Launcher, Sample, Status, Usage, Wakeup};
use crate::run::Streams;

#[derive(Debug)]
pub(super) struct Linux;

impl Backend for Linux {
    fn launcher(&self, scratch: &Path) -> Result<Box<dyn Launcher>, Error> {
        let (channel, far_end) = Channel::pair()?;
        let warden = roles::command(warden::ROLE).stdin(far_end.0).spawn()?;
        let launcher = WardenLauncher { warden, channel, server: None };
        launcher.channel.send(&scratch, &[])?;
        Ok(Box::new(launcher))
    }
}

#[derive(Debug)]
struct WardenLauncher {
    warden: Child,
    channel: Channel,
    server: Option<Server>,
}

/// A running fork server.
#[derive(Debug)]
struct Server {
    invocation: Invocation,
    channel: Channel,
}

impl WardenLauncher {
    /// Waits for the warden to say how the process that it started has ended.
    fn reaping(&self) -> Result<Reaping, Error> {
        match self.channel.receive()?.0 {
            Reply::Ended(reaping) => Ok(reaping),
            Reply::NotStarted { command, reason } => {
                Error::check_for_shortage(&reason, "")?;
                Err(Error::CannotStart { command, reason })
            }
        }
    }

    fn stop_server(&mut self) -> Result<(), Error> {
        if self.server.take().is_some() {
            self.channel.send(&Request::Stop, &[])?;
            // If it never started, a fresh run will say why.
            self.channel.receive::<Reply>()?;
        }
        Ok(())
    }
}

impl Launcher for WardenLauncher {
    fn start(&mut self, invocation: &Invocation, streams: &Streams) -> Result<(), Error> {
        self.stop_server()?;
        Ok(self.channel.send(&Request::Start(invocation.clone()), &descriptors(streams))?)
    }

    fn fork(&mut self, invocation: &Invocation, streams: &Streams) -> Result<(), Error> {
        if let Some(server) = &self.server
            && server.invocation == *invocation
        {
            server.channel.ask_for_a_run();
            return Ok(());
        }
        self.stop_server()?;
        let (channel, far_end) = Channel::pair()?;
        let files = [&descriptors(streams)[..], &[far_end.as_fd()]].concat();
        self.channel.send(&Request::Start(invocation.clone()), &files)?;
        channel.ask_for_a_run();
        self.server = Some(Server { invocation: invocation.clone(), channel });
        Ok(())
    }

    fn wait(&mut self, streams: &Streams, timeout: Duration) -> io::Result<Wakeup> {
        let reporter = self.server.as_ref().map_or(&self.channel, |server| &server.channel);
        let mut files = [PollFd::new(reporter, PollFlags::IN), PollFd::new(streams.errors_reader(), PollFlags::IN)];
        let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
        retry_on_intr(|| poll(&mut files, Some(&timeout)))?;
        Ok(match files.map(|file| !file.revents().is_empty()) {
            [true, _] => Wakeup::Ended,
            [_, true] => Wakeup::Errors,
            _ => Wakeup::Timeout,
        })
    }

    fn sample(&self, memory_limit: u64) -> Sample {
        let family = Process(self.warden.id()).descendants();
        // A server comes first, and its clocks hold the times of all its earlier runs.
        let timed = family.get(usize::from(self.server.is_some())..).unwrap_or_default();
        let mut sample = Sample::default();
        for process in timed {
            let memory = process.memory();
            sample.usage.memory += memory.resident;
            sample.stack = sample.stack.max(memory.stack);
            sample.unnamed_files += process.deleted_files();
        }
        if timed.len() > 1 && sample.usage.memory > memory_limit {
            // Shares shift as processes start and end, so one reading can be too high.
            let read = || timed.iter().map(|process| process.share_of_memory()).sum::<u64>();
            sample.usage.memory = read().min(read());
        }
        sample.usage.cpu = timed.iter().map(|process| process.cpu()).sum();
        // Until it has forked, it is the server that may be waiting for a core.
        let waiting = if timed.is_empty() { &family } else { timed };
        sample.starved = waiting.iter().map(|process| process.starved()).max().unwrap_or_default();
        sample
    }

    fn finish(&mut self) -> Result<Option<Exit>, Error> {
        let Some(server) = &self.server else { return Ok(Some(exit(self.reaping()?))) };
        let reaping = server.channel.reaping_of_run();
        if reaping.is_none() {
            self.stop_server()?;
        }
        Ok(reaping.map(exit))
    }

    fn stop(&mut self) -> Result<Usage, Error> {
        if self.server.is_some() {
            // What the server has used is no measure of this run.
            self.stop_server()?;
            return Ok(Usage::default());
        }
        self.channel.send(&Request::Stop, &[])?;
        Ok(exit(self.reaping()?).usage)
    }
}

impl Drop for WardenLauncher {
    fn drop(&mut self) {
        // The warden cleans up when its channel closes.
        let _ = rustix::net::shutdown(&self.channel, rustix::net::Shutdown::Both);
        let _ = self.warden.wait();
    }
}

fn descriptors(streams: &Streams) -> [BorrowedFd<'_>; 3] {
    [streams.stdin().as_fd(), streams.stdout().as_fd(), streams.stderr().as_fd()]
}

fn exit(reaping: Reaping) -> Exit {
    let status = ExitStatus::from_raw(reaping.status);
    let status = match status.signal() {
        None => Status::Exited(status.code().unwrap_or(1)),
        Some(signal) => Status::Killed {
            name: signal_hook::low_level::signal_name(signal).map_or_else(|| signal.to_string(), String::from),
            reason: match signal {
                libc::SIGSEGV => KillReason::BadAddress,
                libc::SIGXFSZ => KillReason::FileTooLarge,
                _ => KillReason::Other,
            },
        },
    };
    Exit { status, usage: Usage { cpu: Duration::from_micros(reaping.cpu_micros), memory: reaping.memory_kib << 10 } }
}
