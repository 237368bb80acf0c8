//! Small random edits of a given input.

use super::rng::StableRng;
use super::style::Style;
use crate::data::Data;
use crate::edit::{self, FreeValues, Relabelling};
use crate::model::Model;

/// The result may break rules. The caller repairs or drops it.
pub(crate) fn mutate(model: &Model, data: &Data, seed: u64) -> Option<Data> {
    let rng = &mut StableRng::new(seed);
    let dimensions = edit::dimensions(model, data);
    if rng.one_in(5) && !dimensions.is_empty() {
        let dimension = rng.pick(&dimensions);
        let gone = rng.below(dimension.length(data));
        return edit::remove(model, data, dimension, &[gone], Relabelling::Renumber);
    }
    let free = FreeValues::of(model, data);
    let mut values = free.values.clone();
    for _ in 0..=rng.below(3) {
        let at = rng.below(values.len());
        let domain = free.domain(at)?;
        let peers = free.peers(at);
        let peer = peers.start + rng.below(peers.len());
        match rng.below(5) {
            0 => values.swap(at, peer),
            1 => values[at] = values[peer],
            2 => values[at] = domain.snap(values[at].saturating_add(rng.pick(&[-2, -1, 1, 2]))),
            _ => values[at] = Style::any(rng).draw(rng, domain),
        }
    }
    Some(free.put(data, &values))
}
