//! Work that goes on beside a search, and is abandoned with it.

use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use upsolve_runner::Cancellation;

#[derive(Debug)]
pub(super) struct Background<T> {
    result: Arc<OnceLock<T>>,
    cancellation: Cancellation,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + Sync + 'static> Background<T> {
    /// `work` gets `cancellation`, which must be its own.
    pub(super) fn start(cancellation: Cancellation, work: impl FnOnce(&Cancellation) -> T + Send + 'static) -> Self {
        let result = Arc::new(OnceLock::new());
        let (slot, own) = (Arc::clone(&result), cancellation.clone());
        let thread = thread::spawn(move || {
            slot.get_or_init(|| work(&own));
        });
        Self { result, cancellation, thread: Some(thread) }
    }

    /// The result, if the work has ended.
    pub(super) fn get(&self) -> Option<&T> {
        self.result.get()
    }

    pub(super) fn wait(&self) -> &T {
        self.result.wait()
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.cancellation.cancel();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
