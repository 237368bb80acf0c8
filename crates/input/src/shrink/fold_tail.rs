//! Adds the last items of a list to the one before them, for a failure that needs the list's sum.

use super::{Shrinker, largest};
use crate::edit::{self, Relabelling};

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    let (free, start) = (shrinker.free_values(), shrinker.data().clone());
    let dimensions = edit::dimensions(shrinker.model, &start);
    let lists = free.runs.iter().filter(|(var, run)| shrinker.model.vars[*var].is_number() && run.len() > 1);
    for (_, run) in Vec::from_iter(lists).into_iter().take(super::FEW_TRIES) {
        let Some(&dimension) = dimensions.iter().find(|dimension| dimension.length(&start) == run.len()) else {
            continue;
        };
        let Some(domain) = free.domain(run.start) else { continue };
        let fold = |count: u128, _| {
            let kept = run.len() - count as usize;
            let (mut values, last) = (free.values.clone(), run.start + kept - 1);
            values[last] = values[last..run.end].iter().fold(0, |sum, &value| value.saturating_add(sum));
            let gone = Vec::from_iter(kept..run.len());
            domain.span.contains(values[last])
                && shrinker.attempt(|model, _| {
                    edit::remove(model, &free.put(&start, &values), dimension, &gone, Relabelling::Clamp)
                })
        };
        if largest(run.len() as u128 - 1, fold) > 0 {
            return;
        }
    }
}
