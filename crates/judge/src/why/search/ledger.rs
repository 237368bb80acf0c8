//! What the workers of one search have done so far.

use std::collections::{HashMap, VecDeque};

use super::strategies::Fate;
use crate::Error;
use crate::case::Case;
use crate::why::Failure;
use crate::why::seen::{Digest, Seen};

/// What only the sanitizers see counts as this much later, since a plain failure makes a clearer report.
const SANITIZED_LAG: usize = 600;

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
    /// The lowest position of each input that is being tried.
    running: HashMap<Digest, usize>,
    endings: Vec<Ending>,
    /// Inputs that the sanitized build is still to try, with their positions.
    backlog: VecDeque<(usize, Case)>,
    pub(super) cases: usize,
    pub(super) sizes: Option<(usize, usize)>,
    /// Whether some input was drawn and not found to pass.
    pub(super) has_gaps: bool,
}

impl Ledger {
    /// Nothing from this position on matters any more.
    pub(super) fn horizon(&self) -> usize {
        self.endings.iter().map(|ending| ending.position).min().unwrap_or(usize::MAX)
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
        self.running.get(&digest).is_some_and(|&position| position < self.horizon())
    }

    pub(super) fn count(&mut self, case: &Case) {
        let size = case.input.len();
        self.cases += 1;
        self.sizes = Some(self.sizes.map_or((size, size), |(fewest, most)| (fewest.min(size), most.max(size))));
    }

    pub(super) fn settle(&mut self, digest: Digest, fate: Fate) {
        self.running.remove(&digest);
        if matches!(fate, Fate::Passed | Fate::Illegal) {
            self.seen.clear(digest);
        } else {
            self.has_gaps = true;
        }
    }

    /// Ends the search at the position of a running input.
    pub(super) fn end_with(&mut self, digest: Digest, result: Result<Failure, Error>) {
        self.end(self.running[&digest], Some(digest), result);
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
        let horizon = self.horizon();
        std::iter::from_fn(|| self.backlog.pop_front()).find(|(position, _)| position + SANITIZED_LAG < horizon)
    }

    pub(super) fn take_first_ending(&mut self) -> Option<Result<Failure, Error>> {
        std::mem::take(&mut self.endings).into_iter().min_by_key(|ending| ending.position).map(|ending| ending.result)
    }
}
