//! A line of progress on standard error, shown only on a terminal and erased afterwards.

use std::time::Duration;

use indicatif::ProgressBar;
use upsolve_report::{Activity, Language};

pub(crate) struct Spinner {
    bar: ProgressBar,
    language: Language,
}

impl Spinner {
    pub(crate) fn start(activity: Activity<'_>, language: Language) -> Self {
        let spinner = Self { bar: ProgressBar::new_spinner(), language };
        if !spinner.bar.is_hidden() {
            spinner.bar.enable_steady_tick(Duration::from_millis(100));
        }
        spinner.show(activity);
        spinner
    }

    pub(crate) fn show(&self, activity: Activity<'_>) {
        if !self.bar.is_hidden() {
            self.bar.set_message(upsolve_report::progress(activity, self.language));
        }
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
