//! Puts simpler values first, which makes an input easier to read.

use super::Shrinker;
use crate::data::Data;
use crate::model::Model;

/// Lists up to this long also get their neighbours swapped one pair at a time.
const SHORT: usize = 12;

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    for block in 0..shrinker.model.blocks.len() {
        shrinker.attempt(|model, data| Some(with_sorted_lines(model, data, block)));
    }
    let atoms = shrinker.atoms();
    for (_, run) in &atoms.runs {
        let Some(domain) = atoms.domain(run.start) else { continue };
        let is_sorted = shrinker.attempt_values(|values| values[run.clone()].sort_by_key(|&value| domain.rank(value)));
        if !is_sorted && run.len() <= SHORT {
            run.clone().skip(1).for_each(|at| _ = shrinker.attempt_values(|values| values.swap(at - 1, at)));
        }
    }
}

fn with_sorted_lines(model: &Model, data: &Data, block: usize) -> Data {
    let vars = Vec::from_iter((0..model.vars.len()).filter(|&var| model.vars[var].block == block));
    let mut data = data.clone();
    for columns in &mut data.frames {
        let mut rows = Vec::from_iter(0..vars.first().map_or(0, |&var| columns[var].rows()));
        let line = |row: usize| {
            vars.iter().map(move |&var| (var, row)).map(|(var, row)| &columns[var].values[columns[var].row(row)])
        };
        rows.sort_by(|&a, &b| line(a).cmp(line(b)));
        vars.iter().for_each(|&var| columns[var] = columns[var].pick_rows(rows.iter().copied()));
    }
    data
}
