//! Sets whole runs of values to the simplest one.

use super::{Shrinker, largest};

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    let free = shrinker.free_values();
    for (_, run) in &free.runs {
        let Some(simplest) = free.domain(run.start).map(|domain| domain.simplest()) else { continue };
        if shrinker.attempt_values(|values| values[run.clone()].fill(simplest)) {
            continue;
        }
        let mut start = run.start;
        let mut misses = 0;
        while start < run.end && misses < shrinker.most_misses && !shrinker.is_stopped() {
            let done = largest((run.end - start) as u128, |count, done| {
                let end = start + count as usize;
                let is_done = free.values[start + done as usize..end].iter().all(|&value| value == simplest);
                is_done || shrinker.attempt_values(|values| values[start..end].fill(simplest))
            });
            misses = if done == 0 { misses + 1 } else { 0 };
            start += done as usize + 1;
        }
    }
}
