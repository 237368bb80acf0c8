//! Decides, from samples of a running program and from its exit, whether it kept its limits.

use std::time::{Duration, Instant};

use crate::backend::{Exit, KillReason, Sample, Status, Usage};
use crate::{Crash, CrashKind, End, Job, Limits};

/// Lets a full stack end in its own signal, and not in a race with the memory limit.
const MEMORY_SLACK: u64 = 24 << 20;
/// On a machine too busy to run it, a program gets this many times its time by the clock.
const MOST_STARVATION: u32 = 20;

pub(super) struct Watch {
    limits: Limits,
    /// Bytes that its files may take.
    storage: u64,
    started: Instant,
    /// The most seen so far.
    usage: Usage,
    stack: u64,
}

impl Watch {
    pub(super) fn new(job: &Job<'_>) -> Self {
        let given: usize = job.files.iter().map(|(_, content)| content.len()).sum();
        let storage = (2 * job.limits.output).saturating_add(given as u64);
        Self { limits: job.limits, storage, started: Instant::now(), usage: Usage::default(), stack: 0 }
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub(super) fn usage(&self) -> Usage {
        self.usage
    }

    pub(super) fn record(&mut self, usage: Usage) {
        self.usage.cpu = self.usage.cpu.max(usage.cpu);
        self.usage.memory = self.usage.memory.max(usage.memory);
    }

    /// The limit that the running program has passed, if any, having `printed` and `stored` that many bytes.
    pub(super) fn judge(&mut self, sample: Sample, printed: u64, stored: u64) -> Option<End> {
        self.record(sample.usage);
        self.stack = self.stack.max(sample.stack);
        if printed > self.limits.output || stored.saturating_add(sample.unnamed_files) > self.storage {
            Some(End::TooMuchOutput)
        } else if sample.usage.memory > self.limits.memory + MEMORY_SLACK {
            Some(End::OutOfMemory)
        } else if self.usage.cpu > self.limits.time {
            Some(End::OutOfTime)
        } else if self.is_stalled(sample.starved) {
            Some(End::Stalled)
        } else {
            None
        }
    }

    /// Time spent waiting for a core is the machine's fault, so it does not count.
    fn is_stalled(&self, starved: Duration) -> bool {
        let backstop = 2 * self.limits.time + Duration::from_secs(1);
        self.elapsed() > (backstop + starved).min(MOST_STARVATION * backstop)
    }

    /// The end of a program that was not stopped.
    pub(super) fn conclude(&mut self, Exit { status, usage }: Exit) -> End {
        // The system's own peak is exact, where a sample may include a fork server.
        self.usage = Usage { cpu: self.usage.cpu.max(usage.cpu), memory: usage.memory };
        match status {
            Status::Killed { reason: KillReason::FileTooLarge, .. } => End::TooMuchOutput,
            Status::Killed { name, reason: reason @ KillReason::StackOverflow } => {
                End::Crashed(Crash::killed(name, reason, CrashKind::Stack))
            }
            Status::Killed { name, reason: reason @ KillReason::BadAddress } if self.has_filled_stack() => {
                End::Crashed(Crash::killed(name, reason, CrashKind::Stack))
            }
            _ if usage.memory > self.limits.memory => End::OutOfMemory,
            _ if usage.cpu > self.limits.time => End::OutOfTime,
            Status::Killed { name, reason } => End::Crashed(Crash::killed(name, reason, CrashKind::Other)),
            Status::Exited(code) => End::Exited(code),
        }
    }

    /// The stack is as large as the memory limit, so a bad address just as the memory reaches that is its end.
    fn has_filled_stack(&self) -> bool {
        let limit = self.limits.memory;
        (limit - limit / 16..=limit + MEMORY_SLACK).contains(&self.usage.memory) || self.stack > limit / 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIB: u64 = 1 << 20;

    fn watch() -> Watch {
        Watch::new(&Job::new(&[], Limits::new(Duration::from_secs(1), 64 * MIB)))
    }

    fn usage(milliseconds: u64, mib: u64) -> Usage {
        Usage { cpu: Duration::from_millis(milliseconds), memory: mib * MIB }
    }

    #[test]
    fn a_running_program_is_stopped_at_the_first_limit_that_it_passes() {
        let judge = |usage, printed, stored| watch().judge(Sample { usage, ..Sample::default() }, printed, stored);
        assert_eq!(judge(usage(1000, 70), 64 * MIB, 128 * MIB), None);
        assert_eq!(judge(usage(1001, 70), 0, 0), Some(End::OutOfTime));
        assert_eq!(judge(usage(1001, 99), 0, 0), Some(End::OutOfMemory));
        assert_eq!(judge(usage(1001, 99), 0, 129 * MIB), Some(End::TooMuchOutput));
    }

    #[test]
    fn a_bad_address_is_the_end_of_the_stack_only_near_its_size() {
        let kind = |mib| {
            let status = Status::Killed { name: "bad".into(), reason: KillReason::BadAddress };
            match watch().conclude(Exit { status, usage: usage(0, mib) }) {
                End::Crashed(crash) => Some(crash.kind),
                _ => None,
            }
        };
        assert_eq!([kind(2), kind(65), kind(99)], [Some(CrashKind::Other), Some(CrashKind::Stack), None]);
    }
}
