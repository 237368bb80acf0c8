//! Edits that keep an input's layout whole. The shrinker and the mutator share them.

mod free_values;
mod removal;
mod siblings;
mod vertices;

use std::cmp::Reverse;

pub(crate) use free_values::FreeValues;
pub(crate) use removal::{Dimension, Relabelling, dimensions, is_laid_out, labels, remove};
pub(crate) use siblings::Siblings;
pub(crate) use vertices::neighbours;

use crate::data::Data;
use crate::model::Model;
use crate::repair::legalise;

/// 0 if it has none.
pub(crate) fn longest_dimension(model: &Model, data: &Data) -> usize {
    dimensions(model, data).iter().map(|dimension| dimension.length(data)).max().unwrap_or(0)
}

/// The first legal result of halving a long dimension, or with none of those, the largest number.
pub(crate) fn halved(model: &Model, data: &Data) -> Option<Data> {
    /// Below this, the time goes to the values and not to the length.
    const SHORTEST: usize = 4;
    const MOST_TRIED: usize = 3;
    let mut long = dimensions(model, data);
    long.retain(|dimension| dimension.length(data) >= SHORTEST);
    long.sort_by_key(|dimension| Reverse(dimension.length(data)));
    if !long.is_empty() {
        let mut ways = long
            .into_iter()
            .take(MOST_TRIED)
            .flat_map(|long| [(long, Relabelling::Clamp), (long, Relabelling::Renumber)]);
        let halve = |(dimension, relabelling): (Dimension, _)| {
            let length = dimension.length(data);
            let gone = Vec::from_iter(
                length.saturating_sub(length.div_ceil(2).next_multiple_of(dimension.stride(model, data)))..length,
            );
            legalise(model, remove(model, data, dimension, &gone, relabelling)?)
        };
        return ways.find_map(halve);
    }
    let free = FreeValues::of(model, data);
    let mut values = free.values.clone();
    let at = (0..values.len()).max_by_key(|&at| values[at].abs())?;
    values[at] = free.domain(at)?.snap(values[at] / 2);
    if values == free.values {
        return None;
    }
    legalise(model, free.put(data, &values))
}
