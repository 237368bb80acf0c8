//! A line of progress on standard error, shown only on a terminal and erased afterwards.

use std::time::Duration;

use indicatif::ProgressBar;

pub(crate) struct Progress(ProgressBar);

impl Progress {
    pub(crate) fn start(message: impl FnOnce() -> String) -> Self {
        let progress = Self(ProgressBar::new_spinner());
        if !progress.0.is_hidden() {
            progress.0.enable_steady_tick(Duration::from_millis(100));
        }
        progress.say(message);
        progress
    }

    pub(crate) fn say(&self, message: impl FnOnce() -> String) {
        if !self.0.is_hidden() {
            self.0.set_message(crate::report::printable(&message()).into_owned());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
