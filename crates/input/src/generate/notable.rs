//! Numbers that chance does not draw, and on which programs are known to go wrong.

use super::rng::StableRng;
use crate::domain::{LARGEST_PRIME_BOUND, is_prime};
use crate::span::Span;

/// The least that fool the usual bases of Fermat's and Miller's tests.
const PSEUDOPRIMES: [i128; 16] = [
    341,
    561,
    1105,
    1729,
    2047,
    29_341,
    1_373_653,
    9_080_191,
    25_326_001,
    3_215_031_751,
    4_759_123_141,
    1_122_004_669_633,
    2_152_302_898_747,
    3_474_749_660_383,
    341_550_071_728_321,
    3_825_123_056_546_413_051,
];
/// Where integers wrap, and where floating point loses the last digit.
pub(super) const WIDTHS: [i128; 7] = [1 << 8, 1 << 16, 1 << 24, 1 << 31, 1 << 32, 1 << 53, 1 << 63];
const SMALL_PRIMES: [i128; 16] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];
/// A search for a number of some form gives up after this many.
const MOST_TRIED: usize = 1000;

/// A positive size within `span`: near its end, or with any number of digits.
pub(super) fn magnitude(rng: &mut StableRng, span: Span) -> i128 {
    let most = span.lo.unsigned_abs().max(span.hi.unsigned_abs()).min(1 << 100);
    let size = match rng.below(5) {
        0 => most,
        1 | 2 => rng.up_to(most),
        _ => rng.log_uniform(most),
    };
    (size as i128).max(span.lo).clamp(1, most.max(1) as i128)
}

/// The value itself as often as not, or else a neighbour.
pub(super) fn nudged(rng: &mut StableRng, value: i128) -> i128 {
    value.saturating_add(rng.pick(&[0, 0, 0, 0, -1, -1, 1, 1]))
}

/// One of the program's `constants`, a multiple of one, or a number of some well-known family. It is mostly in `span`.
pub(super) fn any(rng: &mut StableRng, span: Span, constants: &[i128]) -> i128 {
    let size = magnitude(rng, span);
    let near = Span::new(span.lo.saturating_sub(1), span.hi.saturating_add(1));
    let value = match rng.pick_where(constants, |constant| near.contains(constant)) {
        Some(constant) if rng.one_in(3) => return nudged(rng, constant),
        Some(constant) if constant != 0 && rng.one_in(4) => multiple(rng, constant, size),
        _ => of_family(rng, size),
    };
    let sign = if span.hi <= 0 || (span.lo < 0 && rng.one_in(3)) { -1 } else { 1 };
    nudged(rng, value.saturating_mul(sign))
}

/// It is at least `step` in size, and is one of the first few as often as not.
pub(super) fn multiple(rng: &mut StableRng, step: i128, size: i128) -> i128 {
    let times = (size / step.saturating_abs()).max(1);
    step * if rng.one_in(2) { times } else { times.min(rng.pick(&[1, 2, 3])) }
}

/// At most `size`, unless that is tiny.
fn of_family(rng: &mut StableRng, size: i128) -> i128 {
    let power_of = |base: i128| base.pow(size.ilog(base));
    match rng.below(20) {
        0..=2 => size.isqrt().pow(2),
        3 => {
            let exponent = rng.pick(&[3, 3, 3, 4, 5, 6]);
            root(size, exponent).pow(exponent)
        }
        4 => power_of(2),
        5 => power_of(10),
        6 => power_of(3 + rng.log_uniform(30) as i128),
        7 => prime_up_to(size),
        8 => prime_up_to(size.isqrt()).pow(2),
        9 => {
            let prime = prime_up_to(root(size, rng.pick(&[2, 2, 3])));
            prime * prime_up_to(size / prime)
        }
        10 | 11 => rng.pick_where(&PSEUDOPRIMES, |pseudoprime| pseudoprime <= size).unwrap_or(size),
        // Chernick's are Carmichael numbers, and the others often strong pseudoprimes.
        12 => product_of_primes(size, rng.pick(&[&[6, 12, 18][..], &[6, 12, 18], &[1, 2], &[1, 3], &[1, 4]])),
        13 => fibonacci_pair(size)[1],
        14 => {
            let side = ((8 * size + 1).isqrt() - 1) / 2;
            side * (side + 1) / 2
        }
        15 => smooth_up_to(size),
        16 => size - size % 10_i128.pow(rng.up_to(size.ilog10().into()) as u32),
        17 => (power_of(10) - 1) / 9 * (1 + rng.below(9) as i128),
        18 => with_mirrored_digits(size),
        _ => rng.pick_where(&WIDTHS, |width| width <= size).map_or(size, |width| multiple(rng, width, size)),
    }
}

/// Rounded down. `size` is positive.
fn root(size: i128, exponent: u32) -> i128 {
    let bits = (0..=size.ilog2() / exponent).rev();
    let fits = |root: i128| root.checked_pow(exponent).is_some_and(|power| power <= size);
    bits.fold(0, |root, bit| if fits(root | 1 << bit) { root | 1 << bit } else { root })
}

pub(super) fn prime_up_to(size: i128) -> i128 {
    (2..=size.min(LARGEST_PRIME_BOUND)).rfind(|&value| is_prime(value)).unwrap_or(2)
}

/// The product of `factor * k + 1` over the factors, for a large `k` that makes each a prime.
fn product_of_primes(size: i128, factors: &[i128]) -> i128 {
    let most = root((size / factors.iter().product::<i128>()).max(1), factors.len() as u32);
    let primes = |k: i128| factors.iter().map(move |factor| factor * k + 1);
    (1..most).rev().take(MOST_TRIED).find(|&k| primes(k).all(is_prime)).map_or(size, |k| primes(k).product())
}

/// The last two up to `size`, the smaller first.
pub(super) fn fibonacci_pair(size: i128) -> [i128; 2] {
    let mut pair = [1_i128, 1];
    while let Some(next) = pair[0].checked_add(pair[1]).filter(|&next| next <= size) {
        pair = [pair[1], next];
    }
    pair
}

/// A number with nearly the most divisors of all up to `size`.
pub(super) fn smooth_up_to(size: i128) -> i128 {
    let (mut value, mut exponents) = (1, [0; SMALL_PRIMES.len()]);
    // One more factor p multiplies the divisors by (e + 2) / (e + 1), so this rises with the cost of that gain.
    let cost = |prime: i128, exponent: i128| i128::from(prime.pow(8).ilog2()) * (2 * exponent + 3);
    while let Some((&prime, exponent)) = (SMALL_PRIMES.iter().zip(&mut exponents))
        .filter(|(prime, _)| value <= size / **prime)
        .min_by_key(|(prime, exponent)| cost(**prime, **exponent))
    {
        value *= prime;
        *exponent += 1;
    }
    value
}

fn with_mirrored_digits(size: i128) -> i128 {
    let digits = size.to_string();
    let mirrored = digits[..digits.len() / 2].chars().rev();
    String::from_iter(digits[..digits.len().div_ceil(2)].chars().chain(mirrored)).parse().unwrap_or(size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roots_agree_with_counting_up() {
        for (size, exponent) in (1..3000).flat_map(|size| (2..7).map(move |exponent| (size, exponent))) {
            assert_eq!(root(size, exponent), (1..).take_while(|n: &i128| n.pow(exponent) <= size).count() as i128);
        }
    }

    #[test]
    fn the_families_have_their_known_members() {
        assert_eq!(product_of_primes(1_000_000_000, &[6, 12, 18]), 337 * 673 * 1009);
        // The most below a million is 240.
        let smooth = smooth_up_to(1_000_000);
        assert_eq!((1..1_000_000).filter(|divisor| smooth % divisor == 0).count(), 224);
        assert_eq!(fibonacci_pair(100), [55, 89]);
        assert_eq!(with_mirrored_digits(12_345), 12_321);
        assert!(!PSEUDOPRIMES.into_iter().any(is_prime));
    }
}
