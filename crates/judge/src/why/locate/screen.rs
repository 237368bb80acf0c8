//! Trying many edits on the witnesses, on every core.

mod lane;

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use self::lane::{Lane, Variant};
use super::Inquiry;
use super::ranking::Candidate;
use super::witness::Witness;
use crate::Error;
use crate::case::Case;
use crate::why::investigation::locked;
use crate::why::probe::Mode;

/// More compilers at once would only wait for the disk.
const MOST_LANES: usize = 8;
/// Once an edit has passed, the others get this long to pass too.
const GRACE: Duration = Duration::from_millis(400);
const LOOK_INTERVAL: Duration = Duration::from_millis(10);

pub(super) struct Screen<'a> {
    inquiry: &'a Inquiry<'a>,
    /// In the order to try them.
    witnesses: Vec<Witness>,
    lanes: Vec<Lane<'a>>,
    /// Those that have passed every witness, the best last.
    survivors: Vec<Variant<'a>>,
    tried: AtomicUsize,
}

impl<'a> Screen<'a> {
    pub(super) fn new(inquiry: &'a Inquiry<'a>, candidates: &'a [Candidate], mut witnesses: Vec<Witness>) -> Self {
        let count = inquiry.investigation.task.judge.machine.cores().min(MOST_LANES);
        let lanes = (0..count).map(|nth| Lane::new(inquiry, candidates.iter().skip(nth).step_by(count))).collect();
        witnesses.sort_by_key(Witness::is_costly);
        Self { inquiry, witnesses, lanes, survivors: Vec::new(), tried: AtomicUsize::new(0) }
    }

    pub(super) fn tried(&self) -> usize {
        self.tried.load(Relaxed)
    }

    /// The best edit not yet given that passes every witness, if one is found by the `deadline`.
    pub(super) fn next_survivor(&mut self, deadline: Instant) -> Option<&'a Candidate> {
        if Instant::now() >= deadline {
            return None;
        }
        if self.survivors.is_empty() {
            self.run_lanes(deadline);
        }
        self.survivors.pop().map(|variant| variant.candidate)
    }

    /// Those that have passed and were not given yet, the best first.
    pub(super) fn other_survivors(&self) -> impl Iterator<Item = &'a Candidate> {
        self.survivors.iter().rev().map(|variant| variant.candidate)
    }

    /// Takes an input that has refuted one edit, since it is likely to refute others.
    pub(super) fn add(&mut self, refuting: Option<Case>) -> Result<(), Error> {
        let investigation = self.inquiry.investigation;
        let Some(case) = refuting else { return Ok(()) };
        let Some(witness) = Witness::of_failure(investigation.prober(Mode::Exploring), case, &self.witnesses)? else {
            return Ok(());
        };
        for variant in std::mem::take(&mut self.survivors) {
            if variant.passes(&investigation.task.cancellation, &witness)? {
                self.survivors.push(variant);
            }
        }
        self.witnesses
            .insert(if witness.is_costly() { self.witnesses.len() } else { 1.min(self.witnesses.len()) }, witness);
        Ok(())
    }

    /// Until soon after an edit has passed, or there are none left.
    fn run_lanes(&mut self, deadline: Instant) {
        let Self { inquiry, witnesses, lanes, tried, .. } = self;
        let (pause, survivors) = (inquiry.investigation.task.cancellation.child(), Mutex::new(Vec::new()));
        let work = |lane: &mut Lane<'a>| -> Result<(), Error> {
            while let Some(variant) = lane.peek(&pause, witnesses)? {
                if variant.passes_all(&pause, witnesses)? {
                    locked(&survivors).push(variant);
                }
                lane.advance();
                (inquiry.progress)(tried.fetch_add(1, Relaxed) + 1);
            }
            Ok(())
        };
        thread::scope(|scope| {
            let workers = Vec::from_iter(lanes.iter_mut().map(|lane| scope.spawn(|| work(lane))));
            let mut end = deadline;
            while Instant::now() < end && !workers.iter().all(|worker| worker.is_finished()) {
                thread::sleep(LOOK_INTERVAL);
                if !locked(&survivors).is_empty() {
                    end = end.min(Instant::now() + GRACE);
                }
            }
            pause.cancel();
        });
        self.survivors = std::mem::take(&mut locked(&survivors));
        self.survivors.sort_by(|one, other| one.candidate.score.total_cmp(&other.candidate.score));
    }
}
