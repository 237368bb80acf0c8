//! One core's share of the edits, and the builds that hold them.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use upsolve_runner::{Cancellation, Flavour, Program, Source};
use upsolve_source::repair::{CHOICE_FILE, Choosable};

use crate::examiner::Start;
use crate::why::locate::Inquiry;
use crate::why::locate::ranking::Candidate;
use crate::why::locate::witness::Witness;
use crate::{Error, Task};

/// The bytes of edits in one build. A Java method may not pass 64 kB of code.
const BULK_OF_BUILD: usize = 32_000;
/// An edit that would add more gets a build of its own.
const MOST_BULK: usize = 4000;
/// Such a build is quick, and needs one run where a full one needs hundreds. So it is worth about this many edits.
const WORTH_OF_OWN_BUILD: f64 = 15.0;
/// A compiler may tell of one stage's errors at a time.
const MOST_TRIES: usize = 8;
/// What a run gets beyond its own time, if it may have to start a server such as the JVM.
const SLOW_START: Duration = Duration::from_millis(600);

pub(super) struct Lane<'a> {
    inquiry: &'a Inquiry<'a>,
    flavour: Flavour,
    /// The best first, as are the others.
    shared: VecDeque<&'a Candidate>,
    lone: VecDeque<&'a Candidate>,
    built: VecDeque<Variant<'a>>,
}

/// An edit that is ready to run.
#[derive(Clone)]
pub(super) struct Variant<'a> {
    pub(super) candidate: &'a Candidate,
    build: Arc<Build<'a>>,
    nth: usize,
}

struct Build<'a> {
    /// Its servers end with the build.
    task: Task<'a>,
    program: Program,
    choosable: Option<Choosable<'a>>,
}

impl<'a> Lane<'a> {
    pub(super) fn new(inquiry: &'a Inquiry<'a>, candidates: impl Iterator<Item = &'a Candidate>) -> Self {
        let (shared, lone) = candidates.partition(|it| it.edit.bulk().is_some_and(|bulk| bulk <= MOST_BULK));
        let flavour = if inquiry.found.is_undefined_behaviour { Flavour::Checked } else { Flavour::Plain };
        Self { inquiry, flavour, shared, lone, built: VecDeque::new() }
    }

    /// The next edit. It stays the next until [`advance`](Self::advance), so a pause loses none.
    pub(super) fn peek(&mut self, pause: &Cancellation, witnesses: &[Witness]) -> Result<Option<Variant<'a>>, Error> {
        while self.built.is_empty() && !(self.shared.is_empty() && self.lone.is_empty()) {
            let mut bulk = 0;
            let has_room = |it: &&&Candidate| {
                bulk += it.edit.bulk().unwrap_or(0);
                bulk <= BULK_OF_BUILD
            };
            let lot = Vec::from_iter(self.shared.iter().take_while(has_room).copied());
            let (count, worth) = (lot.len(), lot.iter().map(|it| it.score).sum::<f64>());
            match self.lone.front() {
                Some(&lone) if WORTH_OF_OWN_BUILD * lone.score >= worth => {
                    self.build_alone(pause, lone)?;
                    self.lone.pop_front();
                }
                _ => {
                    self.build_together(pause, lot, witnesses)?;
                    self.shared.drain(..count);
                }
            }
        }
        Ok(self.built.front().cloned())
    }

    pub(super) fn advance(&mut self) {
        self.built.pop_front();
    }

    fn build_alone(&mut self, pause: &Cancellation, candidate: &'a Candidate) -> Result<(), Error> {
        let source = self.inquiry.investigation.source;
        match self.compile(pause, &source.with_text(candidate.edit.apply(source.text())))? {
            Ok(program) => self.queue(
                Build { task: self.inquiry.investigation.task.part(), program, choosable: None },
                vec![candidate],
            ),
            Err(upsolve_runner::Error::DoesNotCompile { .. }) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    fn build_together(
        &mut self,
        pause: &Cancellation,
        mut lot: Vec<&'a Candidate>,
        witnesses: &[Witness],
    ) -> Result<(), Error> {
        let investigation = self.inquiry.investigation;
        let (source, syntax) = (investigation.source, investigation.source.syntax());
        for tries in 0..MOST_TRIES {
            let Some(choosable) = syntax.with_choice_of(lot.iter().map(|it| &it.edit).collect()) else { break };
            match self.compile(pause, &source.experiment(&investigation.program, choosable.copy.text.clone()))? {
                Ok(program) => {
                    let build = Build { task: investigation.task.part(), program, choosable: Some(choosable) };
                    let own = witnesses.iter().find(|witness| witness.case.input == self.inquiry.found.input);
                    if own.map_or(Ok(false), |witness| build.passes(pause, None, witness))? {
                        // Undefined behaviour has changed with the build, so only checks can tell edits apart.
                        if std::mem::replace(&mut self.flavour, Flavour::Checked) == Flavour::Plain {
                            continue;
                        }
                    } else {
                        self.queue(build, lot);
                    }
                    break;
                }
                Err(upsolve_runner::Error::LinesRejected { lines }) => {
                    let refused = choosable.copy.pieces_on(&lines);
                    lot = without(&lot, &refused, tries > 0);
                }
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    fn compile(&self, pause: &Cancellation, source: &Source) -> Result<Result<Program, upsolve_runner::Error>, Error> {
        Ok(self.inquiry.investigation.task.judge.builder()?.build_unless(pause, source, self.flavour))
    }

    fn queue(&mut self, build: Build<'a>, candidates: Vec<&'a Candidate>) {
        let build = Arc::new(build);
        let variant = |(nth, candidate)| Variant { candidate, build: Arc::clone(&build), nth };
        self.built.extend(candidates.into_iter().enumerate().map(variant));
    }
}

/// `lot` less the `refused` edits, or its worse half if the compiler has objected elsewhere. A compiler that objects
/// again has not told all, so then the edits that are like a refused one go too.
fn without<'a>(lot: &[&'a Candidate], refused: &BTreeSet<usize>, is_again: bool) -> Vec<&'a Candidate> {
    if refused.is_empty() {
        return lot[..lot.len() / 2].into();
    }
    let sort = |nth: usize| (lot[nth].edit.line, lot[nth].edit.kind);
    let is_refused = |nth: usize| refused.contains(&nth) || is_again && refused.iter().any(|&it| sort(it) == sort(nth));
    (0..lot.len()).filter(|&nth| !is_refused(nth)).map(|nth| lot[nth]).collect()
}

impl Variant<'_> {
    pub(super) fn passes(&self, pause: &Cancellation, witness: &Witness) -> Result<bool, Error> {
        self.build.passes(pause, Some(self.nth), witness)
    }

    pub(super) fn passes_all(&self, pause: &Cancellation, witnesses: &[Witness]) -> Result<bool, Error> {
        for witness in witnesses {
            if !self.passes(pause, witness)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Build<'_> {
    /// With that edit, or with none.
    fn passes(&self, pause: &Cancellation, nth: Option<usize>, witness: &Witness) -> Result<bool, Error> {
        if pause.is_cancelled() {
            return Err(upsolve_runner::Error::Interrupted.into());
        }
        let choice = self.choosable.as_ref().map(|it| it.choice(nth, witness.time)).unwrap_or_default();
        let (files, mut job) = ([(CHOICE_FILE, choice.as_bytes())], witness.job(&self.program));
        job.files = &files;
        let is_slow =
            nth.is_none() || self.choosable.as_ref().is_none_or(Choosable::ends_itself) || self.program.is_sanitized();
        job.limits.time = if is_slow { witness.time + SLOW_START } else { witness.time };
        let mut task = self.task.clone();
        task.cancellation = pause.clone();
        witness.accepts(task.examiner(Start::Forked), &self.program, &job)
    }
}
