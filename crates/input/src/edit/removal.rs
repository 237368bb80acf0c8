//! Lowering a length, and deleting the same positions from everything that depends on it.

use super::vertices;
use crate::data::{Cell, Column, Data, Value};
use crate::eval::{At, Evaluator};
use crate::model::{Expr, Model, VarId};

/// A value that says how many of something there are: a size, a string's own length, or the
/// number of labels.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Dimension(pub(crate) Cell);

impl Dimension {
    pub(crate) fn length(self, data: &Data) -> usize {
        let value = data.frames.get(self.0.frame).and_then(|columns| columns[self.0.var].values.get(self.0.index));
        value.map_or(0, |value| value.measure().clamp(0, 1 << 26) as usize)
    }
}

/// What becomes of the values that name positions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Labels {
    /// They follow their items, and the edges at a deleted vertex are contracted.
    Renumber,
    /// They stay unless too large, and the edges at a deleted vertex are dropped.
    Clamp,
}

/// In reading order within each frame.
pub(crate) fn dimensions(model: &Model, data: &Data) -> Vec<Dimension> {
    let counts = Vec::from_iter(model.vars.iter().enumerate().map(|(id, var)| match var.text() {
        Some(text) => !text.is_fixed,
        None => var.is_number() && (var.is_size || (var.depth() == 0 && labels(model, id).next().is_some())),
    }));
    // With far more labels than values, lowering the values does the work much faster.
    let most_labels = 2 * data.size() as i128 + 16;
    let mut dimensions = Vec::new();
    for (frame, columns) in data.frames.iter().enumerate() {
        for (var, column) in columns.iter().enumerate().filter(|(var, _)| counts[*var]) {
            let is_listable = |&index: &usize| model.vars[var].is_size || column.values[index].measure() <= most_labels;
            dimensions.extend(
                (0..column.values.len()).filter(is_listable).map(|index| Dimension(Cell { frame, var, index })),
            );
        }
    }
    dimensions
}

/// The names whose limit depends on `size`, or on a position in a list of that size.
pub(crate) fn labels(model: &Model, size: VarId) -> impl Iterator<Item = VarId> {
    let is_label = move |&id: &VarId| {
        let var = &model.vars[id];
        let is_limit = |expr: &Expr| {
            expr.mentions(size)
                || (expr.any(|part| *part == Expr::Position) && var.axes().any(|axis| axis.mentions(size)))
        };
        let limits =
            |test: &Expr| matches!(test, Expr::Binary(_, low, high) if **low == Expr::Var(id) && is_limit(high));
        id != size
            && var.is_number()
            && !var.is_size
            && model.open_conditions().any(|condition| limits(&condition.test))
    };
    (0..model.vars.len()).filter(is_label)
}

/// Deletes the positions `gone`, which are sorted and count from 0. The result may break rules.
pub(crate) fn remove(model: &Model, old: &Data, dimension: Dimension, gone: &[usize], fate: Labels) -> Option<Data> {
    let (Dimension(cell), length) = (dimension, dimension.length(old));
    let mut data = old.clone();
    let cut = Cut { length, gone };
    match data.get_mut(cell) {
        Value::Number(size) => *size -= gone.len() as i128,
        Value::Text(chars) => cut.apply(chars, length.checked_sub(gone.len())?)?,
    }
    if !model.spans[cell.var].contains(data.get(cell).measure()) {
        return None;
    }
    let frames = if cell.frame == 0 { 0..data.frames.len() } else { cell.frame..cell.frame + 1 };
    let graphs = Vec::from_iter(model.graphs().filter(|graph| graph.last.mentions(cell.var)));
    for frame in frames.clone() {
        for graph in graphs.iter().filter(|graph| model.vars[graph.ends[0]].in_test == (frame > 0)) {
            vertices::remove(&Evaluator::new(model, old), &mut data, graph, frame, gone, fate)?;
        }
    }
    if let Some(tests) = model.tests.as_ref().filter(|_| cell.frame == 0) {
        let mut frames = data.frames.split_off(1);
        cut.apply(&mut frames, Evaluator::new(model, &data).length(&tests.count, At::frame(0))?)?;
        data.frames.append(&mut frames);
    }
    let is_vertex = |var: &VarId| graphs.iter().any(|graph| graph.ends.contains(var));
    let labels = Vec::from_iter(labels(model, cell.var).filter(|var| !is_vertex(var)));
    for frame in frames.start..frames.end.min(data.frames.len()) {
        refit(model, &mut data, frame, &cut)?;
        for &var in &labels {
            let column = &mut data.frames[frame][var];
            if model.distinct_groups().any(|(vars, _)| vars == [var]) && fate == Labels::Renumber {
                rerank(column, model, var);
            } else if fate == Labels::Renumber && model.vars[cell.var].depth() == 0 {
                let first = model.spans[var].lo.min(1);
                column.values.iter_mut().for_each(|value| *value = Value::Number(cut.renumber(value.measure(), first)));
            }
        }
    }
    // An edit must not leave a value outside its name's span, which repairs take for granted.
    for (frame, &var) in (0..data.frames.len()).flat_map(|frame| labels.iter().map(move |var| (frame, var))) {
        let span = model.spans[var];
        data.frames[frame][var]
            .values
            .iter_mut()
            .for_each(|value| *value = Value::Number(value.measure().clamp(span.lo, span.hi)));
    }
    Some(data)
}

/// The positions that go, out of `length`.
struct Cut<'a> {
    length: usize,
    gone: &'a [usize],
}

impl Cut<'_> {
    /// Shortens `items` to `wanted`, at the positions that correspond to those that go. In a list
    /// of N-1 they lie one earlier, and in a list of 2N they are twice as many.
    fn apply<T>(&self, items: &mut Vec<T>, wanted: usize) -> Option<()> {
        let (count, mut excess) = (items.len(), items.len().checked_sub(wanted)?);
        let mut doomed = vec![false; if excess == 0 { 0 } else { count }];
        let each = if excess.is_multiple_of(self.gone.len().max(1)) { excess / self.gone.len().max(1) } else { 0 };
        let mut next = 0;
        for &position in self.gone {
            let start =
                if each == 1 { position.saturating_sub(self.length.saturating_sub(count)) } else { position * each };
            for at in (start.max(next)..count).take(each) {
                (doomed[at], next, excess) = (true, at + 1, excess - 1);
            }
        }
        doomed.iter_mut().rev().filter(|doomed| !**doomed).take(excess).for_each(|doomed| *doomed = true);
        let mut doomed = doomed.into_iter();
        items.retain(|_| !doomed.next().unwrap_or(false));
        Some(())
    }

    /// A label of something deleted goes to the one before it.
    fn renumber(&self, label: i128, first: i128) -> i128 {
        let below = self.gone.partition_point(|&gone| gone as i128 + first <= label);
        if below == 0 { label } else { (label - below as i128).max(first) }
    }
}

/// Cuts every list and string of a frame down to the length that it should now have.
fn refit(model: &Model, data: &mut Data, frame: usize, cut: &Cut<'_>) -> Option<()> {
    for (id, var) in model.vars.iter().enumerate().filter(|(_, var)| var.in_test == (frame > 0)) {
        let old = std::mem::take(&mut data.frames[frame][id]);
        let eval = Evaluator::new(model, data);
        let mut rows = Vec::from_iter(0..old.rows());
        cut.apply(&mut rows, var.rows.as_ref().map_or(Some(1), |count| eval.length(count, At::frame(frame)))?)?;
        let mut column = Column::default();
        let mut items = Vec::new();
        for (row, from) in rows.into_iter().enumerate() {
            items.extend_from_slice(&old.values[old.row(from)]);
            if let Some(length) = var.length.as_ref().filter(|_| !(var.is_optional() && items.is_empty())) {
                cut.apply(&mut items, eval.length(length, At::row(frame, row))?)?;
            }
            for (item, value) in items.iter_mut().enumerate() {
                if let (Value::Text(chars), Some(text)) = (value, var.text()) {
                    let position = if var.rows.is_some() { [row, item, 0] } else { [item, 0, 0] };
                    let longest = eval.length(&text.longest, At { frame, position, depth: var.depth() })?;
                    cut.apply(chars, longest.min(chars.len()))?;
                }
            }
            column.start_row();
            column.values.append(&mut items);
        }
        data.frames[frame][id] = column;
    }
    Some(())
}

/// Whether every list already has the length that it should.
pub(super) fn is_laid_out(model: &Model, data: &Data) -> bool {
    let mut refitted = data.clone();
    (0..data.frames.len()).all(|frame| refit(model, &mut refitted, frame, &Cut { length: 0, gone: &[] }).is_some())
        && refitted == *data
}

/// Closes the gaps that deleting leaves in a permutation.
fn rerank(column: &mut Column, model: &Model, var: VarId) {
    for list in column.lists(&model.vars[var]) {
        let mut order = Vec::from_iter(list);
        order.sort_by_key(|&index| column.values[index].measure());
        (model.spans[var].lo..).zip(order).for_each(|(rank, index)| column.values[index] = Value::Number(rank));
    }
}
