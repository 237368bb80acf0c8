//! Lowers each value by itself, as far as it goes.

use super::Shrinker;

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    let free = shrinker.free_values();
    let falling = (0..free.values.len()).filter(|&at| free.can_fall(at));
    shrinker.until_too_many_misses(falling, |shrinker, at| lower(shrinker, &[at]));
}

/// Lowers the free values at `equal` together. Returns whether they fell.
pub(super) fn lower(shrinker: &mut Shrinker<'_>, equal: &[usize]) -> bool {
    let free = shrinker.free_values();
    let Some(domain) = free.domain(equal[0]) else { return false };
    let start = free.values[equal[0]];
    let mut set = |value: i128| {
        value != start
            && shrinker.attempt_values(|values| {
                for &at in equal {
                    values[at] = value;
                }
            })
    };
    // Small values come first, since a failure need not be monotone.
    if (0..domain.rank(start).min(4)).filter_map(|rank| domain.of_rank(rank)).any(&mut set) {
        return true;
    }
    let now = if start < 0 && domain.span.contains(-start) && set(-start) { -start } else { start };
    let mut good = domain.position(now);
    let mut bad = domain.position(0);
    let first = good;
    // If neither a step, two, ten nor a half can go, this very value is probably needed.
    let towards = |steps: u128| if first > bad { first - steps } else { first + steps };
    let distance = good.abs_diff(bad);
    let probes = [distance / 2, 1, 2, 10].into_iter().filter(|steps| (1..distance).contains(steps));
    let Some(reached) = probes.map(towards).find(|&position| set(domain.at(position))) else { return now != start };
    good = reached;
    while good.abs_diff(bad) > 1 {
        let middle = good.midpoint(bad);
        if set(domain.at(middle)) { good = middle } else { bad = middle }
    }
    true
}
