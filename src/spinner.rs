//! A line of progress on standard error, shown only on a terminal and erased afterwards.

use std::time::Duration;

use indicatif::ProgressBar;
use upsolve_judge::Event;
use upsolve_report::Language;

pub(crate) struct Spinner {
    bar: ProgressBar,
    language: Language,
}

impl Spinner {
    pub(crate) fn start(language: Language) -> Self {
        let bar = ProgressBar::new_spinner();
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self { bar, language }
    }

    pub(crate) fn show(&self, event: Event) {
        // A fast search would spend its time on counts that nobody can read.
        let is_too_soon = matches!(event, Event::Searching { cases } if cases > 100 && cases % 50 != 0);
        if !is_too_soon && !self.bar.is_hidden() {
            self.bar.set_message(self.language.say(&event).to_string());
        }
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
