//! Replaces values by their ranks, which keeps every comparison between them.

use std::ops::Range;

use super::Shrinker;

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    let free = shrinker.free_values();
    let each = free.runs.iter().map(|(_, run)| run.clone());
    // Neighbouring names, such as the two ends of intervals, often share one scale.
    let pairs = free.runs.windows(2).map(|pair| pair[0].1.start..pair[1].1.end);
    for run in std::iter::once(0..free.values.len()).chain(pairs).chain(each) {
        let Some(domain) = free.domain(run.start) else { continue };
        shrinker.attempt_values(|values| compress(values, run, |rank| domain.at(domain.position(0) + rank as u128)));
    }
}

fn compress(values: &mut [i128], run: Range<usize>, value_of: impl Fn(usize) -> i128) {
    let mut sorted = values[run.clone()].to_vec();
    sorted.sort_unstable();
    sorted.dedup();
    for value in &mut values[run] {
        *value = value_of(sorted.partition_point(|other| other < value));
    }
}
