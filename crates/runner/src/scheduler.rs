//! Shares the cores among all the work of a process, first come, first served.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::Error;

/// How often a waiting thread asks whether it is still wanted.
const POLL: Duration = Duration::from_millis(10);

#[derive(Debug)]
pub(crate) struct Scheduler {
    cores: usize,
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Debug, Default)]
struct State {
    busy: usize,
    /// The tickets of those who wait. Nobody overtakes, so a run that needs every core gets them.
    queue: VecDeque<u64>,
    next_ticket: u64,
}

/// The use of one core, or of all, until it is dropped.
#[derive(Debug)]
#[must_use = "the core is given back at once"]
pub struct Turn<'a> {
    scheduler: &'a Scheduler,
    cores: usize,
}

impl Scheduler {
    pub(crate) fn new(cores: usize) -> Self {
        Self { cores, state: Mutex::default(), changed: Condvar::new() }
    }

    pub(crate) fn cores(&self) -> usize {
        self.cores
    }

    /// Waits until `cores` are free, or until `go_on` fails. A thread must hold no other turn.
    pub(crate) fn take(&self, cores: usize, go_on: impl Fn() -> Result<(), Error>) -> Result<Turn<'_>, Error> {
        let mut state = self.state();
        let ticket = state.next_ticket;
        state.next_ticket += 1;
        state.queue.push_back(ticket);
        let outcome = loop {
            if let Err(error) = go_on() {
                break Err(error);
            }
            if state.queue.front() == Some(&ticket) && state.busy + cores <= self.cores {
                state.busy += cores;
                break Ok(Turn { scheduler: self, cores });
            }
            state = self.changed.wait_timeout(state, POLL).unwrap_or_else(PoisonError::into_inner).0;
        };
        state.queue.retain(|&waiting| waiting != ticket);
        self.wake(&state);
        outcome
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wake(&self, state: &State) {
        if !state.queue.is_empty() {
            self.changed.notify_all();
        }
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let mut state = self.scheduler.state();
        state.busy -= self.cores;
        self.scheduler.wake(&state);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::SeqCst;
    use std::thread;

    use super::*;
    use crate::Cancellation;

    #[test]
    fn no_more_cores_are_in_use_than_there_are() {
        let (scheduler, in_use) = (&Scheduler::new(3), &AtomicUsize::new(0));
        thread::scope(|scope| {
            for cores in [1, 1, 1, 1, 3, 3] {
                scope.spawn(move || {
                    for _ in 0..200 {
                        let _turn = scheduler.take(cores, || Ok(())).unwrap();
                        assert!(in_use.fetch_add(cores, SeqCst) + cores <= 3);
                        thread::yield_now();
                        in_use.fetch_sub(cores, SeqCst);
                    }
                });
            }
        });
    }

    #[test]
    fn nobody_overtakes_one_who_waits_for_every_core_until_that_one_gives_up() {
        let (scheduler, cancellation) = (Scheduler::new(2), Cancellation::new());
        let wait_for_queue = |length| {
            while scheduler.state().queue.len() < length {
                thread::yield_now();
            }
        };
        let _held = scheduler.take(1, || Ok(())).unwrap();
        thread::scope(|scope| {
            let alone = scope.spawn(|| scheduler.take(2, || cancellation.check()).map(drop));
            wait_for_queue(1);
            let later = scope.spawn(|| scheduler.take(1, || Ok(())).map(|_| cancellation.is_cancelled()));
            wait_for_queue(2);
            cancellation.cancel();
            assert_eq!((alone.join().unwrap(), later.join().unwrap()), (Err(Error::Interrupted), Ok(true)));
        });
    }
}
