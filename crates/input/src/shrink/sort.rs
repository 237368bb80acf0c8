//! Puts simpler values first, which makes an input easier to read.

use super::Shrinker;
use crate::data::{Data, WHOLE_INPUT};
use crate::edit;
use crate::model::Block;

/// Lists up to this long also get their neighbours swapped one pair at a time.
const SHORT: usize = 12;

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    for block in &shrinker.model.blocks {
        // A length may depend on a line's number, or on which value comes first.
        shrinker.attempt(|model, data| {
            Some(with_sorted_lines(data, block)).filter(|sorted| edit::is_laid_out(model, sorted))
        });
    }
    let free = shrinker.free_values();
    for (_, run) in &free.runs {
        let Some(domain) = free.domain(run.start) else { continue };
        let is_sorted = shrinker.attempt_values(|values| values[run.clone()].sort_by_key(|&value| domain.rank(value)));
        if !is_sorted && run.len() <= SHORT {
            for at in run.start + 1..run.end {
                shrinker.attempt_values(|values| values.swap(at - 1, at));
            }
        }
    }
}

fn with_sorted_lines(data: &Data, block: &Block) -> Data {
    let mut sorted = data.clone();
    if block.vars.is_empty() {
        return sorted;
    }
    for instance in data.within(WHOLE_INPUT, block.group) {
        let columns = || block.vars.clone().map(|var| data.column(instance, var));
        let line = |row: usize| columns().map(move |column| &column.values[column.row(row)]);
        let mut rows = Vec::from_iter(0..data.column(instance, block.vars.start).rows());
        rows.sort_by(|&a, &b| line(a).cmp(line(b)));
        for (var, column) in block.vars.clone().zip(columns()) {
            *sorted.column_mut(instance, var) = column.pick_rows(rows.iter().copied());
        }
    }
    sorted
}
