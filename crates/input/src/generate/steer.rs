//! Edits that follow what a program did with an input.

use super::coincidence::{resorted, runs_of, spread};
use super::rng::StableRng;
use super::{Size, generate};
use crate::data::Data;
use crate::edit::{self, FreeValues};
use crate::model::Model;

/// Tries to turn into `to` a value `from` that the program has worked out. It may be one of the input's, a sum of
/// them, or a multiple. The result may break rules.
pub(crate) fn steer(model: &Model, data: &Data, seed: u64, from: i128, to: i128) -> Option<Data> {
    let rng = &mut StableRng::new(seed);
    let free = FreeValues::of(model, data);
    let (numbers, strings) = runs_of(model, &free);
    let mut values = free.values.clone();
    // Each place that has `from`, with what stands for `to` there.
    let mut matches = Vec::new();
    for run in numbers.iter().filter(|run| run.span.contains(to)) {
        matches.extend(run.places.clone().filter(|&at| values[at] == from).map(|at| (at, to)));
    }
    for (places, text) in strings {
        let rank = |code: i128| text.alphabet.iter().position(|&c| i128::from(u32::from(c)) == code);
        if let (Some(from), Some(to)) = (rank(from), rank(to)) {
            matches.extend(places.filter(|&at| values[at] == from as i128).map(|at| (at, to as i128)));
        }
    }
    if !matches.is_empty() && (numbers.is_empty() || !rng.one_in(4)) {
        rng.shuffle(&mut matches);
        let changed = rng.pick(&[1, matches.len()]);
        for &(at, value) in &matches[..changed] {
            values[at] = value;
        }
        return Some(resorted(model, free.put(data, &values)));
    }
    let run = numbers.get(rng.below(numbers.len()))?;
    let mut places = Vec::from_iter(run.places.clone());
    rng.shuffle(&mut places);
    let (own, other) = (values[places[0]], values[rng.below(values.len())]);
    let gap = to.saturating_sub(from);
    let amount = match rng.below(8) {
        0 => gap.saturating_neg(),
        1 => gap / 2,
        2 => gap.checked_div(other)?,
        // As if `from` were in proportion to the value.
        3 => own.saturating_mul(gap).checked_div(from)?,
        _ => gap,
    };
    spread(&mut values, places, run.span, amount);
    Some(resorted(model, free.put(data, &values)))
}

/// A slightly longer input, each of whose lists starts or ends as in `data`. The result may break rules.
pub(crate) fn lengthen(model: &Model, data: &Data, seed: u64) -> Option<Data> {
    let rng = &mut StableRng::new(seed);
    let longest = edit::longest_dimension(model, data);
    let size = Size::Around(longest + rng.pick(&[1, 1, 2, 3, longest]));
    let longer = generate(model, seed, size, None, &|| false).ok()??;
    let (old, new) = (FreeValues::of(model, data), FreeValues::of(model, &longer));
    let (mut values, is_at_end) = (new.values.clone(), rng.one_in(3));
    for (id, to) in &new.runs {
        let Some((_, from)) = old.runs.iter().find(|(other, _)| other == id) else { continue };
        let count = from.len().min(to.len());
        let start = if is_at_end { to.end - count } else { to.start };
        values[start..start + count].copy_from_slice(&old.values[from.start..from.start + count]);
    }
    Some(resorted(model, new.put(&longer, &values)))
}
