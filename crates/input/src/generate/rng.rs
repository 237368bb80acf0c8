use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Random choices from a stream that never changes. `rand`'s own ranges and shuffles may change
/// between its versions, and with them every seed's input.
pub(super) struct StableRng(ChaCha8Rng);

impl StableRng {
    pub(super) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// From 0 to `last`, both included.
    pub(super) fn up_to(&mut self, last: u128) -> u128 {
        let draw = u128::from(self.0.next_u64());
        if last >> 48 == 0 {
            return (draw * (last + 1)) >> 64;
        }
        let draw = draw << 64 | u128::from(self.0.next_u64());
        last.checked_add(1).map_or(draw, |count| draw % count)
    }

    /// 0 if `count` is 0.
    pub(super) fn below(&mut self, count: usize) -> usize {
        self.up_to(count.saturating_sub(1) as u128) as usize
    }

    /// Each number of binary digits is as likely as any other.
    pub(super) fn log_uniform(&mut self, last: u128) -> u128 {
        let bits = self.up_to((u128::BITS - last.leading_zeros()).into()) as u32;
        let least = bits.checked_sub(1).map_or(0, |shift| 1 << shift);
        least + self.up_to((last - least).min(least.saturating_sub(1)))
    }

    pub(super) fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub(super) fn pick_where<T: Copy>(&mut self, items: &[T], is_wanted: impl Fn(T) -> bool) -> Option<T> {
        let mut wanted = items.iter().copied().filter(|&item| is_wanted(item));
        let count = wanted.clone().count();
        wanted.nth(self.below(count))
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
