//! Small random edits of a given input.

use super::dice::Dice;
use super::style::Style;
use crate::data::Data;
use crate::edit::{self, Atoms, Labels};
use crate::model::Model;

/// The result may break rules. The caller repairs or drops it.
pub(crate) fn mutate(model: &Model, data: &Data, seed: u64) -> Option<Data> {
    let dice = &mut Dice::new(seed);
    let dimensions = edit::dimensions(model, data);
    if dice.one_in(5) && !dimensions.is_empty() {
        let dimension = dice.pick(&dimensions);
        let gone = dice.below(dimension.length(data));
        return edit::remove(model, data, dimension, &[gone], Labels::Renumber);
    }
    let atoms = Atoms::of(model, data);
    let mut values = atoms.values.clone();
    for _ in 0..=dice.below(3) {
        let at = dice.below(values.len());
        let (domain, peers) = (atoms.domain(at)?, atoms.peers(at));
        let peer = peers.start + dice.below(peers.len());
        match dice.below(5) {
            0 => values.swap(at, peer),
            1 => values[at] = values[peer],
            2 => values[at] = domain.snap(values[at].saturating_add(dice.pick(&[-2, -1, 1, 2]))),
            _ => values[at] = Style::any(dice).draw(dice, domain),
        }
    }
    Some(atoms.put(data, &values))
}
