//! Waiting for a file to be saved.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::failure::Failure;
use crate::message::Message;

/// One save is several events, and this much quiet ends it.
const END_OF_SAVE: Duration = Duration::from_millis(100);

pub(crate) struct Watcher {
    file: PathBuf,
    changes: Receiver<()>,
    _watcher: RecommendedWatcher,
}

impl Watcher {
    pub(crate) fn new(path: &Path) -> Result<Self, Failure> {
        let start = || -> notify::Result<Self> {
            let file = path.canonicalize()?;
            let (sender, changes) = mpsc::channel();
            let name = file.file_name().unwrap_or_default().to_owned();
            let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
                let is_ours = |path: &PathBuf| path.file_name() == Some(&name);
                if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(is_ours)) {
                    // Nobody listens once the watcher is being dropped.
                    let _ = sender.send(());
                }
            })?;
            // The folder is watched, since many editors save by renaming a new file over the old.
            watcher.watch(file.parent().unwrap_or(&file), RecursiveMode::NonRecursive)?;
            Ok(Self { file, changes, _watcher: watcher })
        };
        start().map_err(|error| {
            Failure::unusable(&Message::CannotWatch { path: path.display().to_string(), reason: error.to_string() })
        })
    }

    /// Returns `false` on Ctrl-C.
    pub(crate) fn wait_for_save(&self) -> bool {
        let mut changed = false;
        while !upsolve_runner::interrupted() {
            match self.changes.recv_timeout(END_OF_SAVE) {
                Ok(()) => changed = true,
                Err(_) if changed && self.file.exists() => return true,
                Err(_) => {}
            }
        }
        false
    }
}
