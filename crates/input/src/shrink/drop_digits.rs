//! Deletes and clears single digits, for a failure that depends on how a number is written.

use super::Shrinker;

/// It takes many tries for each number, so it is for inputs with few.
const MOST_VALUES: usize = 8;

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    let free = shrinker.free_values();
    if free.values.len() > MOST_VALUES {
        return;
    }
    let numbers = free.runs.iter().filter(|(var, _)| shrinker.model.vars[*var].is_number());
    for at in Vec::from_iter(numbers.flat_map(|(_, run)| run.clone())) {
        let simplify = |shrinker: &mut Shrinker<'_>| {
            let value = shrinker.free_values().values[at];
            simpler(value).any(|simpler| shrinker.attempt_values(|values| values[at] = simpler))
        };
        while simplify(shrinker) {}
    }
}

/// `value` without one of its digits, and then with one set to 0 or 1.
fn simpler(value: i128) -> impl Iterator<Item = i128> {
    let units = (0..=value.unsigned_abs().max(1).ilog10()).rev().map(|place| 10_i128.pow(place));
    let deleted = units.clone().map(move |unit| value / unit / 10 * unit + value % unit);
    let cleared = units.map(move |unit| (value - value / unit % 10 * unit, value.signum() * unit));
    deleted.chain(cleared.flat_map(|(cleared, one)| [cleared, cleared.saturating_add(one)]))
}
