//! Stopping one piece of work, and nothing else.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock};

use crate::{Error, platform};

/// How often Ctrl-C has been pressed.
static INTERRUPTS: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// How many of those presses came before the last [`resume`].
static RESUMED: AtomicUsize = AtomicUsize::new(0);

/// A way to ask one piece of work to stop. Its clones are the same one, and it is never reset.
///
/// ```
/// use upsolve_runner::Cancellation;
///
/// let (search, other) = (Cancellation::new(), Cancellation::new());
/// let build = search.child();
/// search.cancel();
/// assert!(build.is_cancelled() && !other.is_cancelled());
/// ```
#[derive(Debug, Clone, Default)]
pub struct Cancellation {
    own: Requests,
    inherited: Vec<Requests>,
}

/// A count of requests to stop.
#[derive(Debug, Clone, Default)]
struct Requests {
    made: Arc<AtomicUsize>,
    /// This many have been dealt with.
    heeded: usize,
}

impl Requests {
    fn is_pending(&self) -> bool {
        self.made.load(Relaxed) > self.heeded
    }
}

impl Cancellation {
    /// One that only [`cancel`](Self::cancel) sets off.
    pub fn new() -> Self {
        Self::default()
    }

    /// One that Ctrl-C sets off too, after [`catch_interrupts`].
    pub fn on_interrupt() -> Self {
        Self::new().or_interrupt()
    }

    pub(crate) fn or_interrupt(mut self) -> Self {
        self.inherited.push(Requests { made: Arc::clone(&INTERRUPTS), heeded: RESUMED.load(Relaxed) });
        self
    }

    /// One for a part of the work. It stops with the whole, and can be stopped alone.
    #[must_use]
    pub fn child(&self) -> Self {
        Self { own: Requests::default(), inherited: self.all().cloned().collect() }
    }

    /// One for the few runs that bring stopped work to an end. A second request stops those too.
    #[must_use]
    pub fn for_wrapping_up(&self) -> Self {
        let mut next = self.clone();
        for requests in next.inherited.iter_mut().chain([&mut next.own]) {
            if requests.is_pending() {
                requests.heeded += 1;
            }
        }
        next
    }

    /// Asks the work to stop. Its runs and builds fail with [`Error::Interrupted`].
    pub fn cancel(&self) {
        self.own.made.fetch_add(1, Relaxed);
    }

    /// Whether the work has been asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.all().any(Requests::is_pending)
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.is_cancelled() { Err(Error::Interrupted) } else { Ok(()) }
    }

    fn all(&self) -> impl Iterator<Item = &Requests> {
        self.inherited.iter().chain([&self.own])
    }
}

/// Makes Ctrl-C set off every [`Cancellation::on_interrupt`], in place of ending the process. Work
/// that was given no cancellation has one of those. A second Ctrl-C ends the process.
pub fn catch_interrupts() {
    LazyLock::force(&INTERRUPTS);
    platform::on_interrupt(|| {
        if INTERRUPTS.fetch_add(1, Relaxed) > RESUMED.load(Relaxed) {
            platform::exit_at_once(130);
        }
    });
}

/// As two presses of Ctrl-C, which stop the work and its wrapping up, but not the process.
pub(crate) fn stop_everything() {
    INTERRUPTS.fetch_add(2, Relaxed);
}

/// Whether Ctrl-C was pressed after [`catch_interrupts`].
pub fn interrupted() -> bool {
    INTERRUPTS.load(Relaxed) > RESUMED.load(Relaxed)
}

/// Forgets the presses of Ctrl-C so far, for work that starts from now on.
#[doc(hidden)]
pub fn resume() {
    RESUMED.store(INTERRUPTS.load(Relaxed), Relaxed);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_child_stops_alone() {
        let whole = Cancellation::new();
        let part = whole.child();
        part.clone().cancel();
        assert!(part.is_cancelled() && !whole.is_cancelled());
    }

    #[test]
    fn wrapping_up_outlasts_one_request_but_not_two() {
        let work = Cancellation::new();
        let early = work.for_wrapping_up();
        work.cancel();
        let late = work.for_wrapping_up();
        assert_eq!([&work, &early, &late].map(Cancellation::is_cancelled), [true, true, false]);
        work.cancel();
        assert!(late.is_cancelled() && work.for_wrapping_up().is_cancelled());
    }
}
