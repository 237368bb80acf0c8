//! Lists and strings that follow a rule, of the kinds that setters write to break slow programs and weak hashes.

use super::notable;
use crate::span::Span;

/// The numbers of buckets that an `unordered_map` grows through, in GCC since 8, in 7, and before.
const BUCKET_COUNTS: [&[i128]; 3] = [
    &[1109, 2357, 5087, 10_273, 20_753, 42_043, 85_229, 172_933],
    &[6427, 12_983, 26_267, 53_201, 107_897],
    &[7517, 15_173, 30_727, 62_233, 126_271],
];
pub(super) const GCC_GENERATIONS: usize = BUCKET_COUNTS.len();

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sequence {
    Counting,
    CountingDown,
    /// The lowest and the highest by turns.
    Alternating,
    /// The lowest few, again and again.
    Periodic(usize),
    /// It and its complement have the same polynomial hash modulo 2^64, from 1024 items on.
    ThueMorse,
    FibonacciWord,
    LastDiffers,
    FirstDiffers,
    MiddleDiffers,
    /// The lowest for half the way, and then the next, as the deepest brackets are.
    Halves,
    Spelled(Word, Spelling),
    /// The two largest, which are Euclid's worst case.
    Fibonacci,
    Doubling,
    LargestPrime,
    MostDivisors,
    Multiples(i128),
    /// It falls by this step, so that it makes up for a multiple of a list that counts.
    Offsetting(usize),
    /// Keys that share one bucket in that generation of GCC's hash table.
    OneBucket(usize),
    /// Keys that fill the slots which Python tries for the key 1, this many at each, by turns with those which PyPy
    /// tries, and then that key.
    ProbeChain(usize),
}

/// A short word, as places in an alphabet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Word {
    letters: [u8; 8],
    length: u8,
}

impl Word {
    /// `None` unless it has two to eight letters, all in `alphabet`.
    pub(super) fn new(text: &str, alphabet: &[char]) -> Option<Self> {
        let mut word = Self { letters: [0; 8], length: 0 };
        for c in text.chars() {
            let place = alphabet.iter().position(|&letter| letter == c)?;
            *word.letters.get_mut(usize::from(word.length))? = place.try_into().ok()?;
            word.length += 1;
        }
        (word.length > 1).then_some(word)
    }
}

/// How a word fills a long string.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    /// `abababccc`, where taking out one word makes the next.
    Nested,
    /// `aaabbbccc`, which has it most often as a subsequence.
    DrawnOut,
}

/// A whole list or string.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stretch {
    pub(super) span: Span,
    pub(super) count: usize,
    /// It differs between neighbouring names and strings, so that they do not come out alike.
    pub(super) phase: usize,
}

impl Sequence {
    pub(super) fn is_colliding(self) -> bool {
        matches!(self, Self::Multiples(_) | Self::Offsetting(_) | Self::OneBucket(_) | Self::ProbeChain(_))
    }

    pub(super) fn is_constant(self) -> bool {
        matches!(self, Self::LargestPrime | Self::MostDivisors)
    }

    /// Its item at `index`, which the caller must still move into the span.
    pub(super) fn at(self, index: usize, Stretch { span, count, phase }: Stretch) -> i128 {
        let Span { lo, hi } = span;
        let wrapped = |steps: usize| (steps as u128 % hi.abs_diff(lo).saturating_add(1)) as i128;
        let first_two = |is_second: bool| lo.saturating_add(is_second.into());
        match self {
            Self::Counting => lo + wrapped(index + phase),
            Self::CountingDown => hi - wrapped(index + phase),
            Self::Alternating => [lo, hi][(index + phase) % 2],
            Self::Periodic(period) => lo + wrapped(index % period),
            Self::ThueMorse => first_two((index.count_ones() as usize + phase) % 2 == 1),
            Self::FibonacciWord => {
                // The floor of n times the golden ratio.
                let golden = |n: usize| (n as u128 + (5 * (n as u128).pow(2)).isqrt()) / 2;
                first_two(golden(index + 2) - golden(index + 1) == 1)
            }
            Self::LastDiffers => first_two(index + 1 == count),
            Self::FirstDiffers => first_two(index == 0),
            Self::MiddleDiffers => first_two(index == count / 2),
            Self::Halves => first_two(2 * index >= count),
            Self::Spelled(Word { letters, length }, spelling) => {
                let last = usize::from(length) - 1;
                let part = (index / (count / (last + 1)).max(1)).min(last);
                lo + i128::from(letters[if spelling == Spelling::Nested && part < last { index % last } else { part }])
            }
            Self::Fibonacci => notable::fibonacci_pair(hi)[(index + phase) % 2],
            Self::Doubling => 1 << (index % (hi.max(1).ilog2() as usize + 1)),
            Self::LargestPrime => notable::prime_up_to(hi),
            Self::MostDivisors => notable::smooth_up_to(hi),
            Self::Multiples(step) => step * (1 + index as i128 % (hi / step).max(1)),
            Self::Offsetting(step) => hi - wrapped(step * index),
            Self::OneBucket(generation) => {
                // With more keys than buckets, the table would grow and spread them.
                let keys = |buckets: i128| (hi / buckets).min(buckets).min(count as i128).max(1);
                let is_reached = |buckets: i128| 2 * keys(buckets) > buckets;
                let choices = BUCKET_COUNTS[generation].iter().copied();
                let buckets = choices.max_by_key(|&buckets| (is_reached(buckets), keys(buckets))).unwrap_or(1);
                buckets * (1 + index as i128 % keys(buckets))
            }
            Self::ProbeChain(run) => probe_chain(index, run, count, hi),
        }
    }
}

/// For the key 1, Python goes from slot `x` to slot `5x + 1`. So does PyPy, after a first step to slot 7.
fn probe_chain(index: usize, run: usize, count: usize, highest: i128) -> i128 {
    let slots = 1_u128 << highest.saturating_sub(run as i128).clamp(1, 1 << 40).ilog2();
    // The table stays no larger than `slots`, so each key lands in the slot that it names.
    if index >= (count / 2).min((slots / 4) as usize) {
        return 1;
    }
    if index == 0 {
        return slots as i128 + 1;
    }
    let (start, nth, run) = if index.is_multiple_of(2) { (1, index / 2, run) } else { (7, index / 2, 1) };
    // After k steps from x, the slot is ((4x + 1) 5^k - 1) / 4.
    let (steps, modulus) = (nth / run, 4 * slots);
    let bits = (0..=steps.max(1).ilog2()).rev();
    let power = bits.fold(1, |power, bit| power * power * if steps >> bit & 1 == 1 { 5 } else { 1 } % modulus);
    ((4 * start + 1) * power % modulus / 4) as i128 + (nth % run) as i128
}

#[cfg(test)]
mod tests {
    use super::*;

    fn items(sequence: Sequence, hi: i128, count: usize) -> Vec<i128> {
        (0..count).map(|index| sequence.at(index, Stretch { span: Span::new(0, hi), count, phase: 0 })).collect()
    }

    #[test]
    fn the_words_are_those_that_their_substitutions_make() {
        for (sequence, images) in
            [(Sequence::ThueMorse, [&[0, 1][..], &[1, 0]]), (Sequence::FibonacciWord, [&[0, 1], &[0]])]
        {
            let mut word = vec![0];
            for _ in 0..12 {
                word = word.iter().flat_map(|&letter| images[letter as usize]).copied().collect();
            }
            assert_eq!(items(sequence, 1, word.len()), word);
        }
    }

    #[test]
    fn a_probe_chain_takes_the_slots_that_python_tries_for_its_last_key() {
        let keys = items(Sequence::ProbeChain(1), 5000, 2000);
        for (turn, start) in [1, 7].into_iter().enumerate() {
            let slots = std::iter::successors(Some(start), |slot| Some((5 * slot + 1) % 4096));
            assert!(keys[turn..1000].iter().step_by(2).map(|key| key % 4096).eq(slots.take(500)));
        }
        assert!(keys[0] != 1 && keys[1000..] == [1; 1000]);
    }
}
