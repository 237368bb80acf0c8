//! Edits that keep an input's layout whole. The shrinker and the mutator share them.

mod atoms;
mod removal;
mod vertices;

use std::ops::Range;

pub(crate) use atoms::Atoms;
pub(crate) use removal::{Dimension, Labels, dimensions, labels, remove};
pub(crate) use vertices::neighbours;

use crate::data::{Cell, Data};
use crate::model::{Expr, Model};

/// Only the tests with these frames. `None` unless the number of tests is a plain name.
pub(crate) fn keep_tests(model: &Model, data: &Data, kept: Range<usize>) -> Option<Data> {
    let Expr::Var(var) = model.tests.as_ref()?.count else { return None };
    let mut frames = vec![data.frames[0].clone()];
    frames.extend_from_slice(&data.frames[kept]);
    let mut data = Data { frames };
    *data.get_mut(Cell { frame: 0, var, index: 0 }) = crate::data::Value::Number(data.frames.len() as i128 - 1);
    removal::is_laid_out(model, &data).then_some(data)
}

pub(crate) fn halved(model: &Model, data: &Data) -> Option<Data> {
    /// Below this, the time goes to the values and not to the length.
    const SHORTEST: usize = 4;
    let longest = dimensions(model, data).into_iter().max_by_key(|dimension| dimension.length(data));
    if let Some((dimension, length @ SHORTEST..)) = longest.map(|dimension| (dimension, dimension.length(data))) {
        return remove(model, data, dimension, &Vec::from_iter(length / 2..length), Labels::Clamp);
    }
    let atoms = Atoms::of(model, data);
    let mut values = atoms.values.clone();
    let at = (0..values.len()).max_by_key(|&at| values[at].abs())?;
    values[at] = atoms.domain(at)?.snap(values[at] / 2);
    (values != atoms.values).then(|| atoms.put(data, &values))
}
