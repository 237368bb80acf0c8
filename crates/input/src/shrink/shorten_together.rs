//! Shortens lists and strings of one length together, for a failure that needs them to match.

use std::collections::BTreeMap;

use super::{Shrinker, largest};
use crate::edit::{self, Dimension, Relabelling};

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    // Only those of one instance, since deleting from one of them never removes another.
    let mut alike: BTreeMap<_, Vec<Dimension>> = BTreeMap::new();
    for dimension in edit::dimensions(shrinker.model, shrinker.data()) {
        alike.entry((dimension.0.instance, dimension.length(shrinker.data()))).or_default().push(dimension);
    }
    let sets = alike.into_iter().filter(|(_, dimensions)| dimensions.len() > 1);
    shrinker.until_too_many_misses(sets, |shrinker, ((_, length), dimensions)| {
        let tail = largest(length as u128, |count, done| {
            delete(shrinker, &dimensions, length - count as usize, (count - done) as usize)
        });
        let head =
            largest(length as u128 - tail, |count, done| delete(shrinker, &dimensions, 0, (count - done) as usize));
        tail + head > 0
    });
}

fn delete(shrinker: &mut Shrinker<'_>, dimensions: &[Dimension], start: usize, count: usize) -> bool {
    let gone = Vec::from_iter(start..start + count);
    shrinker.attempt(|model, data| {
        dimensions.iter().try_fold(data.clone(), |data, &dimension| {
            // An earlier deletion may have shortened this one too.
            if dimension.length(&data) < start + count {
                return None;
            }
            edit::remove(model, &data, dimension, &gone, Relabelling::Renumber)
        })
    })
}
