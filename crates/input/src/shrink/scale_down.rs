//! Divides all of a name's values alike, which keeps relations such as `a + b < c`. Lowering such
//! values one at a time would only creep.

use super::{Shrinker, largest};

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    let free = shrinker.free_values();
    let numbers = free.runs.iter().filter(|(var, _)| shrinker.model.vars[*var].is_number()).map(|(_, run)| run.clone());
    for run in Vec::from_iter(numbers).into_iter().chain(std::iter::once(0..free.values.len())) {
        let start = shrinker.free_values().values;
        let bits = start[run.clone()].iter().map(|value| value.unsigned_abs().max(1).ilog2()).max().unwrap_or(0);
        largest(bits.into(), |halvings, _| {
            shrinker.attempt_values(|values| {
                for at in run.clone() {
                    values[at] = start[at] / (1 << halvings);
                }
            })
        });
    }
}
