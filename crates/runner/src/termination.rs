//! Ending in order when the system asks, as on `kill` or when the terminal is closed.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;
use std::{fs, thread};

use crate::{cancellation, platform};

/// Work that heeds no cancellation, such as waiting for input, is given up after this long.
const GRACE: Duration = Duration::from_secs(1);

static SIGNAL: OnceLock<i32> = OnceLock::new();
static FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Makes SIGTERM and SIGHUP stop all the work that Ctrl-C would, so that it cleans up after itself.
/// The process ends at [`end_if_terminated`], or after a second.
pub fn catch_termination() {
    platform::on_termination(|signal| {
        SIGNAL.get_or_init(|| signal);
        cancellation::stop_everything();
        thread::sleep(GRACE);
        end_if_terminated();
    });
}

/// Ends the process by the signal that [`catch_termination`] has put off, if there is one.
pub fn end_if_terminated() {
    if let Some(&signal) = SIGNAL.get() {
        for folder in FOLDERS.lock().unwrap_or_else(PoisonError::into_inner).iter() {
            // Its owner has usually removed it by now.
            let _ = fs::remove_dir_all(folder);
        }
        platform::end_by(signal);
    }
}

/// Has a temporary folder removed even if the process is terminated before its owner is dropped.
#[doc(hidden)]
pub fn remove_on_termination(folder: &Path) {
    let mut folders = FOLDERS.lock().unwrap_or_else(PoisonError::into_inner);
    folders.retain(|folder| folder.exists());
    folders.push(folder.into());
}
