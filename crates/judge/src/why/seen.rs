use std::hash::{DefaultHasher, Hasher};

/// 8 MiB, which takes five million inputs with one in four hundred wrongly passed over, and a
/// hundred thousand with none.
const WORDS: usize = 1 << 20;
const BITS_FOR_EACH: u32 = 8;

pub(super) fn fingerprint(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(text.as_bytes());
    hasher.finish()
}

/// A Bloom filter of inputs. Its memory stays the same however long the search, and it errs only
/// by taking a new input for an old one, so no input runs twice.
pub(super) struct Seen(Vec<u64>);

impl Default for Seen {
    fn default() -> Self {
        Self(vec![0; WORDS])
    }
}

fn places(fingerprint: u64) -> impl Iterator<Item = (usize, u64)> {
    let stride = fingerprint.rotate_left(32) | 1;
    let bits = (0..BITS_FOR_EACH).map(move |turn| fingerprint.wrapping_add(stride.wrapping_mul(turn.into())));
    bits.map(|bit| ((bit >> 6) as usize % WORDS, 1 << (bit & 63)))
}

impl Seen {
    pub(super) fn contains(&self, fingerprint: u64) -> bool {
        places(fingerprint).all(|(word, bit)| self.0[word] & bit != 0)
    }

    /// Returns whether it is new.
    pub(super) fn insert(&mut self, fingerprint: u64) -> bool {
        let is_new = !self.contains(fingerprint);
        places(fingerprint).for_each(|(word, bit)| self.0[word] |= bit);
        is_new
    }

    /// Makes every input count as not run. For when some that were run proved nothing.
    pub(super) fn clear(&mut self) {
        *self = Self::default();
    }
}
