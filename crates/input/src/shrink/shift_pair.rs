//! Moves two values at once, keeping their difference or their sum.

use super::{Shrinker, largest};

/// In a long input, only values this close are paired.
const REACH: usize = 8;

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    let free = shrinker.free_values();
    let count = free.values.len();
    let falling = (0..count).filter(|&at| free.can_fall(at));
    let pairs = falling.flat_map(|first| (first + 1..count).take(REACH).map(move |second| (first, second)));
    shrinker.until_too_many_misses(pairs, |shrinker, (first, second)| {
        [1, -1].into_iter().any(|sign| {
            let values = shrinker.free_values().values;
            let (a, b) = (values[first], values[second]);
            let simplest = free.domain(first).map_or(a, |domain| domain.simplest());
            let direction = if simplest < a { -1 } else { 1 };
            let limit = free
                .domain(second)
                .map_or(b, |domain| if sign * direction > 0 { domain.span.hi } else { domain.span.lo });
            let most = a.abs_diff(simplest).min(b.abs_diff(limit)).min(i128::MAX as u128);
            let mut shift = |amount: u128| {
                let by = direction * amount as i128;
                shrinker.attempt_values(|values| {
                    values[first] = a + by;
                    values[second] = b + sign * by;
                })
            };
            shift(most) || largest(most, |amount, _| shift(amount)) > 0
        })
    });
}
