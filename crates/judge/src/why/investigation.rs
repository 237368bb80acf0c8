use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::time::Instant;

use upsolve_input::{Input, Spacing, Spec};
use upsolve_runner::{Program, Source};

use super::patience::Patience;
use super::seen::Seen;
use super::{CheckedBuild, Observer};
use crate::{Judge, Notice};

/// What all the threads of one hunt share.
pub(super) struct Lab<'a> {
    pub(super) judge: &'a Judge,
    pub(super) source: &'a Source,
    pub(super) program: &'a Program,
    pub(super) checked: &'a CheckedBuild,
    pub(super) spec: Option<&'a Spec>,
    pub(super) progress: Observer<'a>,
    /// The inputs that the search has run.
    pub(super) seen: Mutex<Seen>,
    /// Every run holds it for reading, so that holding it for writing idles the machine.
    pub(super) machine: RwLock<()>,
    /// Inputs whose answers could not be checked, and inputs that were found illegal.
    pub(super) unchecked: AtomicUsize,
    pub(super) rejected: AtomicUsize,
    /// Cleared when a forked run and a fresh one disagree.
    pub(super) trusts_forks: AtomicBool,
    pub(super) patience: Mutex<Patience>,
    pub(super) started: Instant,
    notices: Mutex<Vec<Notice>>,
}

pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Lab<'a> {
    pub(super) fn new(
        judge: &'a Judge,
        source: &'a Source,
        program: &'a Program,
        checked: &'a CheckedBuild,
        spec: Option<&'a Spec>,
        progress: Observer<'a>,
    ) -> Self {
        Self {
            judge,
            source,
            program,
            checked,
            spec,
            progress,
            seen: Mutex::default(),
            machine: RwLock::default(),
            unchecked: AtomicUsize::new(0),
            rejected: AtomicUsize::new(0),
            trusts_forks: AtomicBool::new(true),
            patience: Mutex::default(),
            started: Instant::now(),
            notices: Mutex::new(judge.problem.notices.clone()),
        }
    }

    /// The spec, unless its inputs could break a promise that only the generator keeps.
    pub(super) fn maker(&self) -> Option<&'a Spec> {
        self.spec.filter(|spec| {
            spec.promises().is_empty() || self.judge.problem.generator.is_none() || self.judge.has_validator()
        })
    }

    pub(super) fn parse(&self, text: &str) -> Option<Input> {
        self.spec?.validate(text, Spacing::Pasted).ok()
    }

    pub(super) fn notice(&self, notice: Notice) {
        let mut notices = locked(&self.notices);
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }

    pub(super) fn notices(&self) -> Vec<Notice> {
        let (unchecked, rejected) = (self.unchecked.load(Relaxed), self.rejected.load(Relaxed));
        let lacks_sanitizers = |built: &Result<_, _>| {
            !matches!(built, Ok(_) | Err(upsolve_runner::Error::NoSuchBuild | upsolve_runner::Error::Interrupted))
        };
        let notices = [
            (!self.judge.can_answer()).then_some(Notice::AnswersNotChecked),
            (self.judge.can_answer() && unchecked > 0).then_some(Notice::ReferenceSlow { count: unchecked }),
            (rejected > 0).then_some(Notice::InputsRejected { count: rejected }),
            self.checked.get().is_some_and(lacks_sanitizers).then_some(Notice::NoSanitizers),
            (self.spec.is_some() && self.maker().is_none()).then_some(Notice::GeneratorKeepsPromises),
            upsolve_runner::interrupted().then_some(Notice::StoppedEarly),
        ];
        notices.into_iter().flatten().for_each(|notice| self.notice(notice));
        locked(&self.notices).clone()
    }

    /// Notes a Ctrl-C, and lets the few runs that a report needs go on.
    pub(super) fn recover(&self) -> bool {
        if upsolve_runner::interrupted() {
            upsolve_runner::resume();
            self.notice(Notice::StoppedEarly);
        }
        locked(&self.notices).contains(&Notice::StoppedEarly)
    }
}
