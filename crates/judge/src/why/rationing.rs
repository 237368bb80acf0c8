//! How long to wait for the reference. A slow one must not eat the budget, and one slow answer
//! must not leave the rest of the search unchecked.

use std::time::Duration;

pub(super) const FOR_CONFIRMING: Duration = Duration::from_secs(3);
const WITHIN_ITS_SHARE: Duration = Duration::from_secs(1);
const PAST_ITS_SHARE: Duration = Duration::from_millis(250);
/// Waiting in vain may take one part in this many of the time.
const SHARE: u32 = 4;

/// What a reference's time usually grows with.
#[derive(Debug, Clone, Copy)]
pub(super) struct Bulk {
    words: usize,
    longest_word: usize,
}

impl Bulk {
    pub(super) fn of(input: &str) -> Self {
        let add =
            |bulk: Self, word: &str| Self { words: bulk.words + 1, longest_word: bulk.longest_word.max(word.len()) };
        input.split_ascii_whitespace().fold(Self { words: 0, longest_word: 0 }, add)
    }

    /// Whether it is at least half as long, and where the words are few, their values nearly as large.
    pub(super) fn comes_near(self, other: Self) -> bool {
        const FEW_WORDS: usize = 100;
        2 * self.words >= other.words && (other.words > FEW_WORDS || self.longest_word + 1 >= other.longest_word)
    }

    fn covers(self, other: Self) -> bool {
        self.words >= other.words && self.longest_word >= other.longest_word
    }
}

#[derive(Debug, Default)]
pub(super) struct Rationing {
    /// None of these covers another.
    answered: Vec<Bulk>,
    missed: Vec<Bulk>,
    wasted: Duration,
}

impl Rationing {
    /// The time to give the reference, or none if it should not be asked. One that is no slower than the program,
    /// which took `own`, is waited for.
    pub(super) fn time_for(&self, bulk: Bulk, elapsed: Duration, own: Duration) -> Option<Duration> {
        let a_little_more = Bulk { words: bulk.words + bulk.words / 4, ..bulk };
        let is_doubtful = self.missed.iter().any(|missed| a_little_more.covers(*missed));
        let is_within_share = self.wasted <= elapsed / SHARE;
        if is_doubtful && !(is_within_share && self.has_answered(bulk)) {
            return None;
        }
        let ration = if is_within_share { WITHIN_ITS_SHARE } else { PAST_ITS_SHARE };
        Some((own + own / 2).clamp(ration, FOR_CONFIRMING))
    }

    pub(super) fn note_answer(&mut self, bulk: Bulk) {
        if !self.has_answered(bulk) {
            self.answered.retain(|known| !bulk.covers(*known));
            self.answered.push(bulk);
        }
    }

    pub(super) fn note_miss(&mut self, bulk: Bulk, waited: Duration) {
        self.missed.push(bulk);
        self.wasted += waited;
    }

    fn has_answered(&self, bulk: Bulk) -> bool {
        self.answered.iter().any(|known| known.covers(bulk))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_size_that_was_only_ever_missed_is_not_asked_again() {
        let mut rationing = Rationing::default();
        rationing.note_answer(Bulk::of("1 2"));
        rationing.note_miss(Bulk::of("1 2 3 4 5"), SECOND);
        let time_for = |input, seconds| rationing.time_for(Bulk::of(input), seconds * SECOND, Duration::ZERO);
        assert_eq!([time_for("1 2 3 4", 99), time_for("1 2 3 4 5 6", 99)], [None, None]);
        assert_eq!([time_for("1 2 3", 99), time_for("1 2 3", 1)], [Some(WITHIN_ITS_SHARE), Some(PAST_ITS_SHARE)]);
    }

    #[test]
    fn a_size_that_was_also_answered_is_asked_again_once_the_wait_is_made_up_for() {
        let (mut rationing, bulk) = (Rationing::default(), Bulk::of("1 2 3"));
        rationing.note_answer(bulk);
        rationing.note_miss(bulk, SECOND);
        let time_for = |seconds| rationing.time_for(bulk, seconds * SECOND, Duration::ZERO);
        assert_eq!([1, 4].map(time_for), [None, Some(WITHIN_ITS_SHARE)]);
    }

    #[test]
    fn a_reference_gets_longer_than_the_program_took() {
        let time_for = |own| Rationing::default().time_for(Bulk::of("1"), SECOND, own * SECOND);
        assert_eq!([1, 9].map(time_for), [Some(SECOND * 3 / 2), Some(FOR_CONFIRMING)]);
    }
}
