//! What the workers of one search have done so far.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use super::recipe::Fate;
use crate::case::Case;
use crate::why::Failure;
use crate::why::doubts::Doubt;
use crate::why::seen::{Digest, Seen};
use crate::{Error, Leniency};

/// What only the sanitizers see counts as this much later, since a plain failure makes a clearer report.
const SANITIZED_LAG: usize = 600;

/// Once the sanitizers cannot keep up, only this many inputs wait for them.
const SLOW_BACKLOG: usize = 32;

/// A failure, or an error, which ends the search in the same way.
struct Ending {
    position: usize,
    /// The input, where an earlier position may turn out to have it too.
    digest: Option<Digest>,
    result: Result<Failure, Error>,
}

#[derive(Default)]
pub(super) struct Ledger {
    pub(super) seen: Seen,
    /// The inputs of the round before, which are counted already.
    counted: Seen,
    /// The lowest position of each input that is being tried.
    running: HashMap<Digest, usize>,
    endings: Vec<Ending>,
    /// The doubtful failure to report if the search has no ending, with its doubt and its position.
    put_aside: Option<((Doubt, usize), Failure)>,
    /// The first timeout on colliding keys, not yet confirmed, with its position.
    collisions: Option<(usize, Failure)>,
    /// What would let every output pass that has differed only in form.
    leniency: Leniency,
    /// Inputs that the sanitized build is still to try, with their positions.
    backlog: VecDeque<(usize, Case)>,
    /// The time that it has taken.
    pub(super) sanitizing: Duration,
    pub(super) cases: usize,
    pub(super) sizes: Option<(usize, usize)>,
    /// Whether some input was drawn and not found to pass.
    pub(super) has_gaps: bool,
}

impl Ledger {
    /// For another round, whose counts go on from these.
    pub(super) fn carried_over(self) -> Self {
        Self { counted: self.seen, cases: self.cases, sizes: self.sizes, has_gaps: true, ..Self::default() }
    }

    /// Nothing after this position matters any more.
    pub(super) fn horizon(&self) -> Option<usize> {
        self.endings.iter().map(|ending| ending.position).min()
    }

    fn matters(&self, position: usize) -> bool {
        self.horizon().is_none_or(|horizon| position <= horizon)
    }

    /// Returns whether the input is new, and so the caller's to try.
    pub(super) fn claim(&mut self, digest: Digest, position: usize) -> bool {
        // A worker further along may have got to the same input first.
        let ended = self.endings.iter_mut().find(|ending| ending.digest == Some(digest));
        if let Some(first) = self.running.get_mut(&digest).or(ended.map(|ending| &mut ending.position)) {
            *first = position.min(*first);
            return false;
        }
        let is_new = self.seen.insert(digest);
        if is_new {
            self.running.insert(digest, position);
        }
        is_new
    }

    /// Whether a failure of this running input could still be the first.
    pub(super) fn is_wanted(&self, digest: Digest) -> bool {
        self.running.get(&digest).is_some_and(|&position| self.matters(position))
    }

    pub(super) fn position_of(&self, digest: Digest) -> usize {
        self.running[&digest]
    }

    /// Whether such a failure would be the one that is put aside.
    pub(super) fn would_put_aside(&self, doubt: Doubt, position: usize) -> bool {
        self.put_aside.as_ref().is_none_or(|(held, _)| (doubt, position) < *held)
    }

    pub(super) fn put_aside(&mut self, doubt: Doubt, position: usize, failure: Failure) {
        self.has_gaps = true;
        if self.would_put_aside(doubt, position) {
            self.put_aside = Some(((doubt, position), failure));
        }
    }

    pub(super) fn hold_collisions(&mut self, digest: Digest, suspect: Failure) {
        let position = self.position_of(digest);
        if self.collisions.as_ref().is_none_or(|(held, _)| position < *held) {
            self.collisions = Some((position, suspect));
        }
    }

    /// The timeout that was held, if there is no other failure to report.
    pub(super) fn take_collisions(&mut self) -> Option<(usize, Failure)> {
        if self.endings.is_empty() && self.put_aside.is_none() { self.collisions.take() } else { None }
    }

    pub(super) fn forgive(&mut self, leniency: Leniency) {
        self.leniency = self.leniency.and(leniency);
    }

    pub(super) fn count(&mut self, digest: Digest, case: &Case) {
        if self.counted.contains(digest) {
            return;
        }
        let size = case.input.len();
        self.cases += 1;
        self.sizes = Some(self.sizes.map_or((size, size), |(fewest, most)| (fewest.min(size), most.max(size))));
    }

    pub(super) fn settle(&mut self, digest: Digest, fate: Fate) {
        self.running.remove(&digest);
        if matches!(fate, Fate::Passed | Fate::Illegal | Fate::Disqualified) {
            self.seen.clear(digest);
        } else {
            self.has_gaps = true;
        }
    }

    /// Ends the search at the position of a running input.
    pub(super) fn end_with(&mut self, digest: Digest, result: Result<Failure, Error>) {
        self.end(self.position_of(digest), Some(digest), result);
    }

    pub(super) fn end_at(&mut self, position: usize, error: Error) {
        self.end(position, None, Err(error));
    }

    pub(super) fn end_by_sanitizers(&mut self, position: usize, result: Result<Failure, Error>) {
        self.end(position + SANITIZED_LAG, None, result);
    }

    fn end(&mut self, position: usize, digest: Option<Digest>, result: Result<Failure, Error>) {
        self.has_gaps = true;
        if !result.as_ref().is_err_and(Error::is_interruption) {
            self.endings.push(Ending { position, digest, result });
        }
    }

    pub(super) fn keep_for_sanitizers(&mut self, position: usize, case: Case) {
        self.backlog.push_back((position, case));
    }

    pub(super) fn next_for_sanitizers(&mut self) -> Option<(usize, Case)> {
        let horizon = self.horizon().unwrap_or(usize::MAX);
        std::iter::from_fn(|| self.backlog.pop_front()).find(|(position, _)| position + SANITIZED_LAG <= horizon)
    }

    /// Gives up on the oldest inputs that wait for the sanitizers, which are the least varied.
    pub(super) fn trim_backlog(&mut self) {
        self.backlog.drain(..self.backlog.len().saturating_sub(SLOW_BACKLOG));
    }

    /// The first ending, or else what was put aside.
    pub(super) fn take_result(&mut self) -> Option<Result<Failure, Error>> {
        // Two strategies may have an input at one position.
        let order =
            |ending: &Ending| (ending.position, ending.result.as_ref().ok().map(|failure| Digest::of(failure.input())));
        if let Some(ending) = std::mem::take(&mut self.endings).into_iter().min_by_key(order) {
            return Some(ending.result);
        }
        let (_, failure) = self.put_aside.take()?;
        Some(Ok(Failure { leniency: failure.leniency.map(|own| own.and(self.leniency)), ..failure }))
    }
}
