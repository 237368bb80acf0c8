//! Decides, from looks at a running program and from its exit, whether it kept its limits.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::family::Process;
use super::scratch;
use super::warden::Exit;
use crate::{Crash, CrashKind, End, Job, Limits};

/// Lets a full stack end in its own signal, and not in a race with the memory limit.
const MEMORY_SLACK: u64 = 24 << 20;
/// On a machine too busy to run it, a program gets this many times its time by the clock.
const MOST_PATIENCE: u32 = 20;

pub(super) struct Watch {
    limits: Limits,
    storage: u64,
    pub(super) started: Instant,
    /// The most seen so far, for a program that is stopped before it can be asked.
    pub(super) cpu: Duration,
    pub(super) memory: u64,
    stack: u64,
}

impl Watch {
    pub(super) fn new(job: &Job<'_>) -> Self {
        let given: usize = job.files.iter().map(|(_, content)| content.len()).sum();
        let storage = (2 * job.limits.output).saturating_add(given as u64);
        Self { limits: job.limits, storage, started: Instant::now(), cpu: Duration::ZERO, memory: 0, stack: 0 }
    }

    /// The limit that the running program has passed, if any. A fork server comes first in `family`.
    pub(super) fn look(&mut self, family: &[Process], is_forked: bool, scratch: &Path, output: u64) -> Option<End> {
        // A server's clocks hold the times of all its earlier runs.
        let timed = family.get(usize::from(is_forked)..).unwrap_or_default();
        let (mut resident, mut stored) = (0, scratch::size(scratch));
        for process in family {
            let (memory, stack) = process.memory();
            resident += memory;
            stored = stored.saturating_add(process.hidden_files());
            self.stack = self.stack.max(stack);
        }
        self.memory = self.memory.max(resident);
        self.cpu = self.cpu.max(timed.iter().map(|process| process.cpu()).sum());
        if output > self.limits.output || stored > self.storage {
            Some(End::TooMuchOutput)
        } else if resident > self.limits.memory + MEMORY_SLACK {
            Some(End::OutOfMemory)
        } else if self.cpu > self.limits.time {
            Some(End::OutOfTime)
        } else {
            // Until it has forked, it is the server that may be waiting for a core.
            self.is_stalled(if timed.is_empty() { family } else { timed }).then_some(End::Stalled)
        }
    }

    /// Time spent waiting for a core is the machine's fault, so it does not count.
    fn is_stalled(&self, family: &[Process]) -> bool {
        let (wall, backstop) = (self.started.elapsed(), 2 * self.limits.time + Duration::from_secs(1));
        let starved = || family.iter().map(|process| process.starved()).max().unwrap_or_default();
        wall > backstop && (wall > backstop + starved() || wall > MOST_PATIENCE * backstop)
    }

    /// The end of a program that was not stopped.
    pub(super) fn conclude(&self, exit: Exit) -> End {
        let (status, memory, limit) = (ExitStatus::from_raw(exit.status), exit.memory_kib << 10, self.limits.memory);
        // A segmentation fault just as the memory reaches the stack's size is the stack's end.
        let at_stack_size = (limit - limit / 16..=limit + MEMORY_SLACK).contains(&memory);
        let crash = |signal, kind| {
            let name = signal_hook::low_level::signal_name(signal).map_or_else(|| signal.to_string(), String::from);
            End::Crashed(Crash::from_signal(name, kind))
        };
        match status.signal() {
            Some(libc::SIGXFSZ) => End::TooMuchOutput,
            Some(libc::SIGSEGV) if at_stack_size || self.stack > limit / 2 => crash(libc::SIGSEGV, CrashKind::Stack),
            _ if memory > limit => End::OutOfMemory,
            _ if Duration::from_micros(exit.cpu_micros) > self.limits.time => End::OutOfTime,
            Some(signal) => crash(signal, CrashKind::Other),
            None => End::Exited(status.code().unwrap_or(1)),
        }
    }
}
