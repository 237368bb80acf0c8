//! Lowering a length, and deleting the same positions from everything that depends on it.

use super::vertices;
use crate::data::{Address, Column, Data, InstanceId, Value, WHOLE_INPUT};
use crate::eval::{Evaluator, Position};
use crate::model::{Expr, Graph, Model, Text, VarId};

/// A value that says how many of something there are: a size, a string's own length, or the
/// number of labels.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Dimension(pub(crate) Address);

impl Dimension {
    pub(crate) fn length(self, data: &Data) -> usize {
        data.try_get(self.0).map_or(0, |value| value.measure().clamp(0, 1 << 26) as usize)
    }

    /// The fewest positions that can go. Balanced brackets, for one, go in twos.
    pub(crate) fn stride(self, model: &Model, data: &Data) -> usize {
        let is_measured =
            |id: VarId, text: &Text| id == self.0.var || (text.is_fixed && text.longest == Expr::Var(self.0.var));
        let texts =
            model.vars.iter().enumerate().filter_map(|(id, var)| var.text().filter(|text| is_measured(id, text)));
        texts.map(|text| text.stride(self.length(data))).max().unwrap_or(1)
    }
}

/// What becomes of the values that name positions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Relabelling {
    /// They follow their items, and the edges at a deleted vertex are contracted.
    Renumber,
    /// They stay unless too large, and the edges at a deleted vertex are dropped.
    Clamp,
}

/// In reading order within each instance.
pub(crate) fn dimensions(model: &Model, data: &Data) -> Vec<Dimension> {
    let counts = Vec::from_iter(model.vars.iter().enumerate().map(|(id, var)| match var.text() {
        Some(text) => !text.is_fixed,
        None => var.is_number() && (var.is_size || (var.depth() == 0 && labels(model, id).next().is_some())),
    }));
    // With far more labels than values, lowering the values does the work much faster.
    let most_labels = 2 * data.size(WHOLE_INPUT) as i128 + 16;
    let mut dimensions = Vec::new();
    for instance in data.instances() {
        for var in model.own_vars(data.group(instance)).filter(|&var| counts[var]) {
            for (index, value) in data.column(instance, var).values.iter().enumerate() {
                if model.vars[var].is_size || value.measure() <= most_labels {
                    dimensions.push(Dimension(Address { instance, var, index }));
                }
            }
        }
    }
    dimensions
}

/// The names whose limit depends on `size`, or on a position in a list of that size.
pub(crate) fn labels(model: &Model, size: VarId) -> impl Iterator<Item = VarId> {
    let is_label = move |&id: &VarId| {
        let var = &model.vars[id];
        let is_limit =
            |expr: &Expr| expr.mentions(size) || (expr.has_position() && var.axes().any(|axis| axis.mentions(size)));
        let limits =
            |test: &Expr| matches!(test, Expr::Binary(_, low, high) if **low == Expr::Var(id) && is_limit(high));
        let has_limit = |test: &Expr| if test.is_logic() { test.any(limits) } else { limits(test) };
        id != size
            && var.is_number()
            && !var.is_size
            && model.open_conditions().any(|condition| has_limit(&condition.test))
    };
    (0..model.vars.len()).filter(is_label)
}

/// Deletes the positions `gone`, which are sorted and count from 0. The result may break rules.
pub(crate) fn remove(
    model: &Model,
    old: &Data,
    dimension: Dimension,
    gone: &[usize],
    relabelling: Relabelling,
) -> Option<Data> {
    let Dimension(address) = dimension;
    let length = dimension.length(old);
    let mut data = old.clone();
    let cut = Cut { length, gone };
    match data.get_mut(address) {
        Value::Number(size) => *size -= gone.len() as i128,
        Value::Text(chars) => cut.apply(chars, length.checked_sub(gone.len())?)?,
    }
    if !model.spans[address.var].contains(data.get(address).measure()) {
        return None;
    }
    // Several rules may be about the same lines, which can be rewritten only once.
    let block = |graph: &&Graph| model.vars[graph.ends[0]].block;
    let mut graphs = Vec::from_iter(model.graphs().filter(|graph| graph.last.mentions(address.var)));
    graphs.sort_by_key(|graph| (block(graph), !graph.class.has_single_edges()));
    graphs.dedup_by_key(|graph| block(graph));
    for instance in old.subtree(address.instance) {
        for graph in graphs.iter().filter(|graph| model.vars[graph.ends[0]].group == old.group(instance)) {
            vertices::remove(&Evaluator::new(model, old), &mut data, graph, instance, gone, relabelling)?;
        }
    }
    let surplus = surplus_instances(model, &data, address.instance, &cut)?;
    data.delete(model, &surplus);

    let is_vertex = |var: &VarId| graphs.iter().any(|graph| graph.ends.contains(var));
    let labels = Vec::from_iter(labels(model, address.var).filter(|var| !is_vertex(var)));
    for instance in data.subtree(address.instance) {
        refit(model, &mut data, instance, &cut)?;
        let group = data.group(instance);
        if relabelling == Relabelling::Renumber {
            for &label in labels.iter().filter(|&&label| model.vars[label].group == group) {
                renumber(model, data.column_mut(instance, label), label, address.var, &cut);
            }
        }
    }
    // An edit must not leave a value outside its name's span, which repairs take for granted.
    for &label in &labels {
        let span = model.spans[label];
        for value in data.values_mut(label) {
            *value = Value::Number(value.measure().clamp(span.lo, span.hi));
        }
    }
    // Through a total, a length can depend on what lies inside or beside its own instance.
    if model.lengths().any(Expr::has_total) && !is_laid_out(model, &data) {
        return None;
    }
    Some(data)
}

/// The instances inside `outer` that their groups' counts no longer have room for, sorted.
/// `None` if a group has too few.
fn surplus_instances(model: &Model, data: &Data, outer: InstanceId, cut: &Cut<'_>) -> Option<Vec<InstanceId>> {
    let eval = Evaluator::new(model, data);
    let mut surplus = Vec::new();
    for parent in data.subtree(outer) {
        for group in model.groups[data.group(parent)].subgroups() {
            let wanted = eval.length(&model.groups[group].count, Position::of(parent))?;
            let goes = cut.choose(data.within(parent, group).count(), wanted)?;
            surplus
                .extend(data.within(parent, group).zip(goes).filter(|(_, goes)| *goes).map(|(instance, _)| instance));
        }
    }
    surplus.sort_unstable();
    Some(surplus)
}

/// Makes the values of `label` follow the items that they name, of which there are `size`.
fn renumber(model: &Model, column: &mut Column, label: VarId, size: VarId, cut: &Cut<'_>) {
    if model.distinct_sets().any(|(vars, _)| vars == [label]) {
        rerank(column, model, label);
    } else if model.vars[size].depth() == 0 {
        let first = model.spans[label].lo.min(1);
        for value in &mut column.values {
            *value = Value::Number(cut.renumber(value.measure(), first));
        }
    }
}

/// The positions that go, out of `length`.
struct Cut<'a> {
    length: usize,
    gone: &'a [usize],
}

impl Cut<'_> {
    /// Which of `count` items go, so that `wanted` stay: those that correspond to the positions that
    /// go. In a list of N-1 they lie one earlier, and in a list of 2N they are twice as many.
    /// Empty if none go, and `None` if there are too few.
    fn choose(&self, count: usize, wanted: usize) -> Option<Vec<bool>> {
        let mut excess = count.checked_sub(wanted)?;
        if excess == 0 {
            return Some(Vec::new());
        }
        let mut goes = vec![false; count];
        let positions = self.gone.len().max(1);
        let each = if excess.is_multiple_of(positions) { excess / positions } else { 0 };
        let mut next = 0;
        for &position in self.gone {
            let start =
                if each == 1 { position.saturating_sub(self.length.saturating_sub(count)) } else { position * each };
            for at in (start.max(next)..count).take(each) {
                goes[at] = true;
                next = at + 1;
                excess -= 1;
            }
        }
        for stays in goes.iter_mut().rev().filter(|goes| !**goes).take(excess) {
            *stays = true;
        }
        Some(goes)
    }

    /// Shortens `items` to `wanted`.
    fn apply<T>(&self, items: &mut Vec<T>, wanted: usize) -> Option<()> {
        let mut goes = self.choose(items.len(), wanted)?.into_iter();
        items.retain(|_| !goes.next().unwrap_or(false));
        Some(())
    }

    /// A label of something deleted goes to the one before it.
    fn renumber(&self, label: i128, first: i128) -> i128 {
        let below = self.gone.partition_point(|&gone| gone as i128 + first <= label);
        if below == 0 { label } else { (label - below as i128).max(first) }
    }
}

/// Cuts every list and string of an instance down to the length that it should now have.
fn refit(model: &Model, data: &mut Data, instance: InstanceId, cut: &Cut<'_>) -> Option<()> {
    for id in model.own_vars(data.group(instance)) {
        let var = &model.vars[id];
        let old = std::mem::take(data.column_mut(instance, id));
        let eval = Evaluator::new(model, data);
        let mut rows = Vec::from_iter(0..old.rows());
        cut.apply(&mut rows, var.rows.as_ref().map_or(Some(1), |count| eval.length(count, Position::of(instance)))?)?;
        let mut column = Column::default();
        let mut items = Vec::new();
        for (row, from) in rows.into_iter().enumerate() {
            items.extend_from_slice(&old.values[old.row(from)]);
            let is_absent = var.is_optional() && items.is_empty();
            if let Some(length) = &var.length
                && !is_absent
            {
                cut.apply(&mut items, eval.length(length, Position { instance, indices: &[row] })?)?;
            }
            for (item, value) in items.iter_mut().enumerate() {
                if let (Value::Text(chars), Some(text)) = (value, var.text()) {
                    let longest =
                        eval.length(&text.longest, Position { instance, indices: var.indices(&[row, item]) })?;
                    cut.apply(chars, longest.min(chars.len()))?;
                }
            }
            column.start_row();
            column.values.append(&mut items);
        }
        *data.column_mut(instance, id) = column;
    }
    Some(())
}

/// Whether every list and every group already has the length that it should.
pub(crate) fn is_laid_out(model: &Model, data: &Data) -> bool {
    let cut = Cut { length: 0, gone: &[] };
    if surplus_instances(model, data, WHOLE_INPUT, &cut).is_none_or(|surplus| !surplus.is_empty()) {
        return false;
    }
    let mut refitted = data.clone();
    data.instances().all(|instance| refit(model, &mut refitted, instance, &cut).is_some()) && refitted == *data
}

/// Closes the gaps that deleting leaves in a permutation.
fn rerank(column: &mut Column, model: &Model, var: VarId) {
    for list in column.lists(&model.vars[var]) {
        let mut order = Vec::from_iter(list);
        order.sort_by_key(|&index| column.values[index].measure());
        for (rank, index) in (model.spans[var].lo..).zip(order) {
            column.values[index] = Value::Number(rank);
        }
    }
}
