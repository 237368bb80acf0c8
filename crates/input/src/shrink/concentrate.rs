//! Trades length for size. A sum that overflows needs the fewest items when all are at the limit.

use super::{Shrinker, largest};
use crate::edit::{self, Labels};

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    let atoms = shrinker.atoms();
    let dimensions = edit::dimensions(shrinker.model, shrinker.data());
    let is_amount =
        |var: usize| shrinker.model.vars[var].is_number() && dimensions.iter().all(|dimension| dimension.0.var != var);
    let numbers = Vec::from_iter(atoms.runs.iter().filter(|(var, _)| is_amount(*var)).map(|(_, run)| run));
    let groups = numbers.chunks(1).chain([&numbers[..]]);
    for (group, &dimension) in
        groups.flat_map(|group| dimensions.iter().take(4).map(move |dimension| (group, dimension)))
    {
        let length = dimension.length(shrinker.data());
        for is_upwards in [true, false] {
            let mut values = atoms.values.clone();
            for &run in group {
                let Some(domain) = atoms.domain(run.start).filter(|domain| is_upwards || domain.span.lo < 0) else {
                    continue;
                };
                values[run.clone()].fill(if is_upwards { domain.span.hi } else { domain.span.lo });
            }
            let extreme = atoms.put(shrinker.data(), &values);
            let shorten = |count: u128, _| {
                let gone = Vec::from_iter(length - count as usize..length);
                shrinker.attempt(|model, _| edit::remove(model, &extreme, dimension, &gone, Labels::Clamp))
            };
            if largest(length as u128, shorten) > 0 {
                return;
            }
        }
    }
}
