//! A scratch folder, three streams and a warden: the place where one process at a time runs.

use std::os::fd::AsFd;
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;

use super::channel::Channel;
use super::family::Process;
use super::streams::Streams;
use super::warden::{self, Exit, Request};
use super::watch::Watch;
use super::{helper, scratch};
use crate::sandbox::Order;
use crate::{End, Error, Job, Run};

/// How often a running program is looked at. Most runs end before the first look.
const TICK: Duration = Duration::from_millis(10);

#[derive(Debug)]
pub(crate) struct Cell {
    warden: Child,
    channel: Channel,
    scratch: PathBuf,
    streams: Streams,
    /// The running fork server: what it was started as, and the channel to it.
    server: Option<(Order, Channel)>,
}

impl Cell {
    pub(crate) fn new() -> Result<Self, Error> {
        let streams = Streams::new()?;
        let (channel, far_end) = Channel::pair()?;
        let warden = helper(warden::ROLE).stdin(far_end.0).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let cell = Self { warden, channel, scratch: scratch::create()?, streams, server: None };
        cell.channel.send(&cell.scratch, &[])?;
        Ok(cell)
    }

    pub(crate) fn run(&mut self, order: &Order, job: &Job<'_>) -> Result<Run, Error> {
        self.stop_server()?;
        self.prepare(job)?;
        let mut watch = Watch::new(job);
        self.channel.send(&Request::Start(order.clone()), &self.streams.for_program())?;
        let stopped = self.wait(job, &mut watch);
        if stopped != Ok(None) {
            self.channel.send(&Request::Stop, &[])?;
        }
        let exit = self.channel.receive::<Result<Exit, String>>()?.0;
        let exit =
            exit.map_err(|reason| Error::CannotStart { command: order.command[0].display().to_string(), reason });
        self.collect(job, &watch, stopped?, exit?)
    }

    /// Has the server that `order` starts fork a run. `None` if that server does not work.
    pub(crate) fn fork(&mut self, order: &Order, job: &Job<'_>) -> Result<Option<Run>, Error> {
        self.prepare(job)?;
        if self.server.as_ref().is_none_or(|(running, _)| running != order) {
            self.stop_server()?;
            let (channel, far_end) = Channel::pair()?;
            let files = [&self.streams.for_program()[..], &[far_end.as_fd()]].concat();
            self.channel.send(&Request::Start(order.clone()), &files)?;
            self.server = Some((order.clone(), channel));
        }
        let mut watch = Watch::new(job);
        self.server.iter().for_each(|(_, server)| server.ask_for_a_run());
        let stopped = self.wait(job, &mut watch);
        let exit = self.server.as_ref().filter(|_| stopped == Ok(None)).and_then(|(_, server)| server.exit_of_run());
        if exit.is_none() {
            self.stop_server()?;
        }
        match (stopped?, exit) {
            (None, None) => Ok(None),
            (stopped, exit) => self.collect(job, &watch, stopped, exit.unwrap_or_default()).map(Some),
        }
    }

    fn stop_server(&mut self) -> Result<(), Error> {
        if self.server.take().is_some() {
            self.channel.send(&Request::Stop, &[])?;
            let _exit = self.channel.receive::<Result<Exit, String>>()?;
        }
        Ok(())
    }

    fn prepare(&mut self, job: &Job<'_>) -> Result<(), Error> {
        check_cancelled(job)?;
        scratch::furnish(&self.scratch, job.files)?;
        Ok(self.streams.reset(job.input)?)
    }

    /// Waits for the program's exit to be reported, or returns the limit that it has passed.
    fn wait(&mut self, job: &Job<'_>, watch: &mut Watch) -> Result<Option<End>, Error> {
        let mut looked = watch.started;
        loop {
            let reporter = self.server.as_ref().map_or(&self.channel, |(_, server)| server);
            let files = [reporter.as_fd(), self.streams.errors()];
            let mut files = files.map(|file| PollFd::from_borrowed_fd(file, PollFlags::IN));
            let timeout = Timespec { tv_sec: 0, tv_nsec: TICK.subsec_nanos().into() };
            retry_on_intr(|| poll(&mut files, Some(&timeout))).map_err(std::io::Error::from)?;
            match files.map(|file| !file.revents().is_empty()) {
                [true, _] => return Ok(None),
                [_, true] => self.streams.listen(),
                _ => {}
            }
            if looked.elapsed() >= TICK {
                looked = Instant::now();
                check_cancelled(job)?;
                let family = Process(self.warden.id()).descendants();
                if let Some(end) =
                    watch.look(&family, self.server.is_some(), &self.scratch, self.streams.output_size()?)
                {
                    return Ok(Some(end));
                }
            }
        }
    }

    fn collect(&mut self, job: &Job<'_>, watch: &Watch, stopped: Option<End>, exit: Exit) -> Result<Run, Error> {
        let wall = watch.started.elapsed();
        let (printed, room) = (self.streams.output_size()?, job.limits.output);
        let files = scratch::harvest(&self.scratch, job.files, room);
        let overflowed = (printed > room || files.is_none()).then_some(End::TooMuchOutput);
        let memory = if stopped.is_some() { watch.memory } else { 0 }.max(exit.memory_kib << 10);
        Ok(Run {
            end: overflowed.or(stopped).unwrap_or_else(|| watch.conclude(exit)),
            end_of_thread: None,
            cpu: Duration::from_micros(exit.cpu_micros).max(watch.cpu),
            wall,
            memory,
            stdout: self.streams.output(if printed > room { room.min(1 << 12) } else { printed })?,
            stderr: self.streams.said(),
            read_input: self.streams.input_was_read()?,
            files: files.unwrap_or_default(),
        })
    }
}

fn check_cancelled(job: &Job<'_>) -> Result<(), Error> {
    let cancelled = crate::interrupted() || job.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed));
    if cancelled { Err(Error::Interrupted) } else { Ok(()) }
}

impl Drop for Cell {
    fn drop(&mut self) {
        // The warden cleans up when its channel closes. The removal here is for a dead warden.
        let _ = rustix::net::shutdown(&self.channel, rustix::net::Shutdown::Both);
        let _ = self.warden.wait();
        let _ = scratch::remove(&self.scratch);
    }
}
