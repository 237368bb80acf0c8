//! Starts, samples and ends processes through a warden.

use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::path::Path;
use std::process::Child;
use std::time::{Duration, Instant};

use super::channel::Channel;
use super::family::Process;
use super::roles;
use super::warden::{self, Reaping, Reply, Request};
use crate::backend::{Backend, Exit, Invocation, Launcher, Sample, Usage, Wakeup};
use crate::platform::unix::launcher::{status_of, wait_for};
use crate::run::Streams;
use crate::{Error, Limits};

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
    /// When the present run was asked for.
    asked: Instant,
    /// The process that was last sampled in this run, and the time that it had used on earlier ones.
    earlier: Option<(u32, Duration)>,
}

impl Server {
    fn ask_for_a_run(&mut self) {
        self.channel.ask_for_a_run();
        (self.asked, self.earlier) = (Instant::now(), None);
    }

    /// This run's part of the time of a process that may make many.
    fn cpu_of_run(&mut self, process: Process) -> Duration {
        let cpu = process.cpu();
        let earlier = match self.earlier {
            Some((id, earlier)) if id == process.0 => earlier,
            _ => cpu.saturating_sub(self.asked.elapsed()),
        };
        self.earlier = Some((process.0, earlier));
        cpu.saturating_sub(earlier)
    }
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
    fn start(&mut self, invocation: &Invocation, streams: &Streams, _: Limits) -> Result<(), Error> {
        self.stop_server()?;
        Ok(self.channel.send(&Request::Start(invocation.clone()), &descriptors(streams))?)
    }

    fn fork(&mut self, invocation: &Invocation, streams: &Streams) -> Result<bool, Error> {
        if let Some(server) = &mut self.server
            && server.invocation == *invocation
        {
            server.ask_for_a_run();
            return Ok(true);
        }
        self.stop_server()?;
        let (channel, far_end) = Channel::pair()?;
        let files = [&descriptors(streams)[..], &[far_end.as_fd()]].concat();
        self.channel.send(&Request::Start(invocation.clone()), &files)?;
        let server = Server { invocation: invocation.clone(), channel, asked: Instant::now(), earlier: None };
        self.server.insert(server).ask_for_a_run();
        Ok(true)
    }

    fn wait(&mut self, streams: &Streams, timeout: Duration) -> io::Result<Wakeup> {
        let reporter = self.server.as_ref().map_or(&self.channel, |server| &server.channel);
        wait_for(reporter, streams, timeout)
    }

    fn sample(&mut self, memory_limit: u64) -> Sample {
        let family = Process(self.warden.id()).descendants();
        // A server's run is in its one child, or else in the server itself.
        let timed = if self.server.is_some() { &family[family.len().saturating_sub(1)..] } else { &family };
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
        sample.usage.cpu = match (&mut self.server, timed) {
            (Some(server), &[process]) => server.cpu_of_run(process),
            _ => timed.iter().map(|process| process.cpu()).sum(),
        };
        sample.starved = timed.iter().map(|process| process.starved()).max().unwrap_or_default();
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
    let status = status_of(reaping.status);
    Exit { status, usage: Usage { cpu: Duration::from_micros(reaping.cpu_micros), memory: reaping.memory_kib << 10 } }
}
