//! The inputs that a search has run.

use std::collections::HashMap;

/// As many as fit in a table of 9 MiB.
const MOST_REMEMBERED: usize = 7 << 16;

/// Stands for an input. It is 128 bits of a cryptographic hash, so no two inputs share one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Digest([u8; 16]);

impl Digest {
    pub(super) fn of(input: &str) -> Self {
        let mut bytes = [0; 16];
        bytes.copy_from_slice(&blake3::hash(input.as_bytes()).as_bytes()[..16]);
        Self(bytes)
    }

    /// True for about one input in `count`, and always for the same ones.
    pub(super) fn is_one_in(self, count: u16) -> bool {
        u16::from_le_bytes([self.0[0], self.0[1]]).is_multiple_of(count)
    }
}

/// It never takes a new input for an old one. Once it is full it learns no more, so a later input
/// may run twice.
#[derive(Debug, Default)]
pub(super) struct Seen {
    /// Whether each is known not to fail.
    is_cleared: HashMap<Digest, bool>,
}

impl Seen {
    /// Returns whether it is new.
    pub(super) fn insert(&mut self, digest: Digest) -> bool {
        if self.is_cleared.contains_key(&digest) {
            return false;
        }
        if self.is_cleared.len() < MOST_REMEMBERED {
            self.is_cleared.insert(digest, false);
        }
        true
    }

    pub(super) fn contains(&self, digest: Digest) -> bool {
        self.is_cleared.contains_key(&digest)
    }

    pub(super) fn clear(&mut self, digest: Digest) {
        if let Some(is_cleared) = self.is_cleared.get_mut(&digest) {
            *is_cleared = true;
        }
    }

    pub(super) fn is_cleared(&self, digest: Digest) -> bool {
        self.is_cleared.get(&digest) == Some(&true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_set_stops_growing_and_takes_no_new_input_for_an_old_one() {
        let mut seen = Seen::default();
        let digest = |number: usize| Digest((number as u128).to_le_bytes());
        for number in 0..MOST_REMEMBERED + 1000 {
            assert!(!seen.is_cleared(digest(number)) && seen.insert(digest(number)));
            seen.clear(digest(number));
        }
        assert_eq!(seen.is_cleared.capacity(), MOST_REMEMBERED);
        assert!(seen.is_cleared(digest(0)) && !seen.insert(digest(0)));
        assert!(!seen.is_cleared(digest(MOST_REMEMBERED)));
    }
}
