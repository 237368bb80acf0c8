//! Edits that keep an input's layout whole. The shrinker and the mutator share them.

mod atoms;
mod removal;
mod vertices;

use std::cmp::Reverse;
use std::ops::Range;

pub(crate) use atoms::Atoms;
pub(crate) use removal::{Dimension, Labels, dimensions, labels, remove};
pub(crate) use vertices::neighbours;

use crate::data::{Cell, Data};
use crate::model::{Expr, Model};
use crate::repair::legalise;

/// Only the tests with these frames. `None` unless the number of tests is a plain name.
pub(crate) fn keep_tests(model: &Model, data: &Data, kept: Range<usize>) -> Option<Data> {
    let Expr::Var(var) = model.tests.as_ref()?.count else { return None };
    let mut frames = vec![data.frames[0].clone()];
    frames.extend_from_slice(&data.frames[kept]);
    let mut data = Data { frames };
    *data.get_mut(Cell { frame: 0, var, index: 0 }) = crate::data::Value::Number(data.frames.len() as i128 - 1);
    removal::is_laid_out(model, &data).then_some(data)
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
        let mut ways =
            long.into_iter().take(MOST_TRIED).flat_map(|long| [(long, Labels::Clamp), (long, Labels::Renumber)]);
        let halve = |(dimension, fate): (Dimension, _)| {
            let gone = Vec::from_iter(dimension.length(data) / 2..dimension.length(data));
            legalise(model, remove(model, data, dimension, &gone, fate)?)
        };
        return ways.find_map(halve);
    }
    let atoms = Atoms::of(model, data);
    let mut values = atoms.values.clone();
    let at = (0..values.len()).max_by_key(|&at| values[at].abs())?;
    values[at] = atoms.domain(at)?.snap(values[at] / 2);
    legalise(model, (values != atoms.values).then(|| atoms.put(data, &values))?)
}
