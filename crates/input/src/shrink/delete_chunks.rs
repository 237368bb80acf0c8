//! Deletes runs of items from every list, string and grid, as long as they can be.

use super::{Shrinker, largest};
use crate::edit::{self, Dimension, Relabelling};

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    // Outer ones first, since deleting a line or an instance deletes the dimensions inside it.
    let mut dimensions = edit::dimensions(shrinker.model, shrinker.data());
    dimensions.sort_by_key(|Dimension(address)| (shrinker.model.vars[address.var].depth(), address.instance));
    shrinker.until_too_many_misses(dimensions, |shrinker, dimension| {
        let before = dimension.length(shrinker.data());
        shorten(shrinker, dimension);
        dimension.length(shrinker.data()) < before
    });
}

fn shorten(shrinker: &mut Shrinker<'_>, dimension: Dimension) {
    // The tail goes first: that renumbers nothing, and finds a failure that needs a length.
    let length = dimension.length(shrinker.data());
    let stride = dimension.stride(shrinker.model, shrinker.data());
    let items = |strides: u128| strides as usize * stride;
    largest((length / stride) as u128, |count, done| {
        delete(shrinker, dimension, length - items(count), items(count - done))
    });
    let mut start = 0;
    let mut misses = 0;
    while start < dimension.length(shrinker.data()) && misses < shrinker.most_misses && !shrinker.is_stopped() {
        let most = (dimension.length(shrinker.data()) - start) / stride;
        let deleted = largest(most as u128, |count, done| delete(shrinker, dimension, start, items(count - done)));
        misses = if deleted == 0 { misses + 1 } else { 0 };
        start += 1;
    }
    // Some failures need a length of one parity, and survive only the loss of two.
    for start in (0..dimension.length(shrinker.data()).min(super::FEW_TRIES)).rev() {
        if start + 2 <= dimension.length(shrinker.data()) {
            delete(shrinker, dimension, start, 2);
        }
    }
}

fn delete(shrinker: &mut Shrinker<'_>, dimension: Dimension, start: usize, count: usize) -> bool {
    let gone = Vec::from_iter(start..start + count);
    [Relabelling::Renumber, Relabelling::Clamp]
        .into_iter()
        .any(|relabelling| shrinker.attempt(|model, data| edit::remove(model, data, dimension, &gone, relabelling)))
}
