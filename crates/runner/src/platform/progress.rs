//! Tells a process that is held up from one that sleeps, where the system does not say.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A virus scanner may hold a program that it has never seen for this long.
const FIRST_START: Duration = Duration::from_secs(15);
/// A process that has used more than this is not being held.
const LOADING: Duration = Duration::from_millis(100);

/// Of one run. When it is dropped, its executable has had its first start.
#[derive(Debug)]
pub(super) struct Progress {
    executable: PathBuf,
    is_first: bool,
    started: Instant,
    cpu: Duration,
    /// How long after the start its CPU time last grew.
    last_step: Duration,
}

fn known_executables() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static KNOWN: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    KNOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Progress {
    pub(super) fn new(executable: &Path) -> Self {
        Self {
            executable: executable.into(),
            is_first: !known_executables().contains(executable),
            started: Instant::now(),
            cpu: Duration::ZERO,
            last_step: Duration::ZERO,
        }
    }

    #[cfg(windows)]
    pub(super) fn age(&self) -> Duration {
        self.started.elapsed()
    }

    /// The time that is not held against a process that has used `cpu`: all its waiting up to its last step.
    pub(super) fn starved(&mut self, cpu: Duration) -> Duration {
        if cpu > self.cpu {
            self.cpu = cpu;
            self.last_step = self.started.elapsed();
        }
        if self.is_first && self.cpu < LOADING {
            return FIRST_START;
        }
        self.last_step.saturating_sub(self.cpu)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        known_executables().insert(std::mem::take(&mut self.executable));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_first_start_that_does_nothing_is_waited_for() {
        let executable = Path::new("never started");
        let mut first = Progress::new(executable);
        assert_eq!(first.starved(Duration::ZERO), FIRST_START);
        assert_eq!(first.starved(Duration::from_secs(3600)), Duration::ZERO);
        drop(first);
        assert_eq!(Progress::new(executable).starved(Duration::ZERO), Duration::ZERO);
    }
}
