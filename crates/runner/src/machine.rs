use std::num::NonZero;
use std::sync::{Arc, LazyLock};
use std::thread;

use crate::backend::Backend;
use crate::scheduler::Scheduler;
use crate::{Cancellation, Error, Turn, platform};

/// The cores that programs run on, and the means to start them. Its clones are the same one.
#[derive(Debug, Clone)]
pub struct Machine {
    pub(crate) scheduler: Arc<Scheduler>,
    pub(crate) backend: Arc<dyn Backend>,
}

impl Machine {
    /// This computer. All the work of a process shares it, so a run that is [alone](crate::Job::alone)
    /// has nothing else of that process beside it.
    pub fn shared() -> Self {
        static SHARED: LazyLock<Machine> = LazyLock::new(|| {
            Machine::new(thread::available_parallelism().map_or(1, NonZero::get), platform::backend())
        });
        SHARED.clone()
    }

    pub(crate) fn new(cores: usize, backend: Arc<dyn Backend>) -> Self {
        Self { scheduler: Arc::new(Scheduler::new(cores)), backend }
    }

    /// How many runs and compilers may go on at once.
    pub fn cores(&self) -> usize {
        self.scheduler.cores()
    }

    /// Waits for a core, for heavy work within this process. Runs and builds take their own, so the
    /// turn must be dropped before this thread starts one.
    ///
    /// # Errors
    /// [`Error::Interrupted`], if the work is cancelled first.
    pub fn take_core(&self, cancellation: &Cancellation) -> Result<Turn<'_>, Error> {
        self.scheduler.take(1, || cancellation.check())
    }
}
