//! Sets whole runs of values to the simplest one.

use super::{Shrinker, largest};

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    let atoms = shrinker.atoms();
    for (_, run) in &atoms.runs {
        let Some(simplest) = atoms.domain(run.start).map(|domain| domain.simplest()) else { continue };
        if shrinker.attempt_values(|values| values[run.clone()].fill(simplest)) {
            continue;
        }
        let (mut start, mut misses) = (run.start, 0);
        while start < run.end && misses < shrinker.patience && !shrinker.is_stopped() {
            let done = largest((run.end - start) as u128, |count, done| {
                let end = start + count as usize;
                let is_done = atoms.values[start + done as usize..end].iter().all(|&value| value == simplest);
                is_done || shrinker.attempt_values(|values| values[start..end].fill(simplest))
            });
            misses = if done == 0 { misses + 1 } else { 0 };
            start += done as usize + 1;
        }
    }
}
