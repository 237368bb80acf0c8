//! The values that one name can take, by size and by simplicity.

use crate::model::{Type, Var};
use crate::span::Span;

/// Primes are found by testing, which is exact and quick up to here.
pub(crate) const LARGEST_PRIME_BOUND: i128 = u64::MAX as i128;

/// A real that may have any decimals is made with this many, where its limits leave room for that.
/// More would test the precision of `double`, and not the program.
const MADE_DECIMALS: u32 = 4;

/// Never empty.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Domain<'a> {
    pub(crate) span: Span,
    /// Between neighbours: 2 for even or odd numbers, and more for a real of any decimals.
    step: u128,
    set: Option<&'a [i128]>,
    pub(crate) prime: bool,
}

impl<'a> Domain<'a> {
    pub(crate) fn plain(span: Span) -> Self {
        Self { span, step: 1, set: None, prime: false }
    }

    /// The values of `var` within `span`, if there are any.
    pub(crate) fn of(var: &'a Var, mut span: Span) -> Option<Self> {
        if span.is_empty() {
            return None;
        }
        let number = match &var.ty {
            Type::Number(number) => number,
            Type::Text(text) if !text.is_plain() => return text.lengths_within(span).map(Self::plain),
            _ => return Some(Self::plain(span)),
        };
        if var.is_free_real() {
            let step = 10_i128.pow(number.decimals - MADE_DECIMALS);
            let rounded = span.congruent(0, step);
            return Some(if rounded.is_empty() {
                Self::plain(span)
            } else {
                Self { step: step as u128, ..Self::plain(rounded) }
            });
        }
        if let Some(parity) = number.parity {
            span = span.congruent(parity, 2);
        }
        if number.prime && span.hi <= LARGEST_PRIME_BOUND {
            span.lo = (span.lo.max(2)..=span.hi).find(|&value| is_prime(value))?;
            span.hi = (span.lo..=span.hi).rfind(|&value| is_prime(value))?;
        }
        let mut set = number.set.as_deref();
        if let Some(set) = &mut set {
            *set =
                set.get(set.partition_point(|&value| value < span.lo)..set.partition_point(|&value| value <= span.hi))?;
            span = Span::new(*set.first()?, *set.last()?);
        }
        if span.is_empty() {
            return None;
        }
        let step = if number.parity.is_some() { 2 } else { 1 };
        Some(Self { span, step, set, prime: number.prime })
    }

    /// The distance between neighbours, if it is the same for all.
    pub(crate) fn even_step(self) -> Option<i128> {
        if self.prime || self.set.is_some() { None } else { Some(self.step as i128) }
    }

    /// The position of the largest value. Primes count as if every number were one.
    pub(crate) fn last(self) -> u128 {
        self.position(self.span.hi)
    }

    /// The position of `value`, or of a neighbour if it is not in the domain.
    pub(crate) fn position(self, value: i128) -> u128 {
        let value = value.clamp(self.span.lo, self.span.hi);
        match self.set {
            Some(set) => set.partition_point(|&other| other < value) as u128,
            None if self.step == 1 => value.abs_diff(self.span.lo),
            None => value.abs_diff(self.span.lo) / self.step,
        }
    }

    /// The value at `position`, which for primes may be a number that is none.
    fn raw(self, position: u128) -> i128 {
        let position = position.min(self.last());
        self.set
            .map_or_else(|| self.span.lo.saturating_add_unsigned(position * self.step), |set| set[position as usize])
    }

    pub(crate) fn at(self, position: u128) -> i128 {
        let value = self.raw(position);
        if self.prime { (value..self.span.hi).find(|&value| is_prime(value)).unwrap_or(self.span.hi) } else { value }
    }

    /// A value of the domain near `value`.
    pub(crate) fn snap(self, value: i128) -> i128 {
        self.at(self.position(value))
    }

    /// The value nearest to zero.
    pub(crate) fn simplest(self) -> i128 {
        self.snap(0)
    }

    /// How many values are simpler. Around zero they go 0, 1, -1, 2, -2.
    pub(crate) fn rank(self, value: i128) -> u128 {
        let origin = self.position(0);
        let at = self.position(value);
        match at.checked_sub(origin) {
            Some(above) => above + above.saturating_sub(1).min(origin),
            None => (origin - at) + (origin - at).min(self.last() - origin),
        }
    }

    /// The value of that rank, which must be at most [`last`](Self::last). `None` if it is not prime.
    pub(crate) fn of_rank(self, rank: u128) -> Option<i128> {
        let origin = self.position(0);
        let paired = origin.min(self.last() - origin);
        let position = if rank <= 2 * paired {
            if rank % 2 == 1 { origin + rank.div_ceil(2) } else { origin - rank / 2 }
        } else if paired == origin {
            rank
        } else {
            self.last() - rank
        };
        let value = self.raw(position);
        if self.prime && !is_prime(value) { None } else { Some(value) }
    }
}

/// Miller-Rabin, with witnesses that are known to suffice below 2^64.
pub(crate) fn is_prime(value: i128) -> bool {
    const WITNESSES: [u128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    let Some(n) = u64::try_from(value).ok().map(u128::from).filter(|&n| n >= 2) else { return false };
    if let Some(&divisor) = WITNESSES.iter().find(|&&witness| n % witness == 0) {
        return n == divisor;
    }
    let twos = (n - 1).trailing_zeros();
    let odd = (n - 1) >> twos;
    let passes = |&witness: &u128| {
        let bits = (0..=odd.ilog2()).rev();
        let power = bits.fold(1, |power, bit| power * power % n * if odd >> bit & 1 == 1 { witness } else { 1 } % n);
        power == 1 || std::iter::successors(Some(power), |x| Some(x * x % n)).take(twos as usize).any(|x| x == n - 1)
    };
    // Four witnesses do for numbers of 31 bits, which most are.
    WITNESSES[..if n >> 31 == 0 { 4 } else { 12 }].iter().all(passes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn primes_agree_with_trial_division() {
        for n in (-2..5000).chain([3_215_031_751, 1_000_000_007, 999_999_999_989]) {
            assert_eq!(is_prime(n), n >= 2 && (2..).take_while(|d| d * d <= n).all(|d| n % d != 0), "{n}");
        }
    }

    #[test]
    fn ranks_follow_the_distance_from_zero() {
        for (lo, hi) in (-4..=4).flat_map(|lo| (lo..=4).map(move |hi| (lo, hi))) {
            let domain = Domain::plain(Span::new(lo, hi));
            let mut values = Vec::from_iter(lo..=hi);
            values.sort_by_key(|value| (value.abs(), -value));
            for (rank, value) in (0..).zip(values) {
                assert_eq!((domain.rank(value), domain.of_rank(rank)), (rank, Some(value)));
            }
        }
    }
}
