//! Lowers equal values as one, for failures that need them equal.

use std::collections::BTreeMap;

use super::{Shrinker, lower_one};

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    let free = shrinker.free_values();
    let within_names = free.runs.iter().map(|(_, run)| run.clone());
    for run in std::iter::once(0..free.values.len()).chain(within_names) {
        let values = shrinker.free_values().values;
        let mut by_value: BTreeMap<i128, Vec<usize>> = BTreeMap::new();
        for at in run {
            by_value.entry(values[at]).or_default().push(at);
        }
        shrinker.until_too_many_misses(by_value.values().filter(|equal| equal.len() > 1), |shrinker, equal| {
            lower_one::lower(shrinker, equal)
        });
    }
}
