//! Moves two values at once, keeping their difference or their sum.

use super::{Shrinker, largest};

/// In a long input, only values this close are paired.
const REACH: usize = 8;

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    let atoms = shrinker.atoms();
    let count = atoms.values.len();
    let can_fall = |&at: &usize| atoms.domain(at).is_some_and(|domain| domain.simplest() != atoms.values[at]);
    let pairs =
        (0..count).filter(can_fall).flat_map(|first| (first + 1..count).take(REACH).map(move |second| (first, second)));
    shrinker.while_patient(pairs, |shrinker, (first, second)| {
        [1, -1].into_iter().any(|sign| {
            let values = shrinker.atoms().values;
            let (a, b) = (values[first], values[second]);
            let simplest = atoms.domain(first).map_or(a, |domain| domain.simplest());
            let direction = if simplest < a { -1 } else { 1 };
            let limit = atoms
                .domain(second)
                .map_or(b, |domain| if sign * direction > 0 { domain.span.hi } else { domain.span.lo });
            let most = a.abs_diff(simplest).min(b.abs_diff(limit)).min(i128::MAX as u128);
            let mut shift = |amount: u128| {
                let by = direction * amount as i128;
                shrinker.attempt_values(|values| (values[first], values[second]) = (a + by, b + sign * by))
            };
            shift(most) || largest(most, |amount, _| shift(amount)) > 0
        })
    });
}
