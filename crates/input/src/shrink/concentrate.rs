//! Trades length for size. A sum that overflows needs the fewest items when all are at the limit.

use super::{Shrinker, largest};
use crate::edit::{self, Relabelling};

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    let free = shrinker.free_values();
    let dimensions = edit::dimensions(shrinker.model, shrinker.data());
    let is_amount =
        |var: usize| shrinker.model.vars[var].is_number() && dimensions.iter().all(|dimension| dimension.0.var != var);
    let numbers = Vec::from_iter(free.runs.iter().filter(|(var, _)| is_amount(*var)).map(|(_, run)| run));
    let choices = numbers.chunks(1).chain([&numbers[..]]);
    for (runs, &dimension) in choices.flat_map(|runs| dimensions.iter().take(4).map(move |dimension| (runs, dimension)))
    {
        let length = dimension.length(shrinker.data());
        for is_upwards in [true, false] {
            let mut values = free.values.clone();
            for &run in runs {
                let Some(domain) = free.domain(run.start) else { continue };
                if is_upwards {
                    values[run.clone()].fill(domain.span.hi);
                } else if domain.span.lo < 0 {
                    values[run.clone()].fill(domain.span.lo);
                }
            }
            let extreme = free.put(shrinker.data(), &values);
            let shorten = |count: u128, _| {
                let gone = Vec::from_iter(length - count as usize..length);
                shrinker.attempt(|model, _| edit::remove(model, &extreme, dimension, &gone, Relabelling::Clamp))
            };
            if largest(length as u128, shorten) > 0 {
                return;
            }
        }
    }
}
