//! What is left of a name's span once the single values before it are known.
//!
//! Under `1 <= u <= N <= 10^5`, it is what tells the enumeration that N = 2 is soon exhausted.

use foldhash::HashMap;

use crate::data::{Cell, Data};
use crate::model::{Model, VarId};
use crate::ranges::{Ranges, Reading};
use crate::span::Span;

const MOST_REMEMBERED: usize = 1000;

/// Whether inside a test, and the value of each single number so far.
type Known = (bool, Vec<(VarId, i128)>);

#[derive(Debug, Clone, Default)]
pub(crate) struct Ceilings(HashMap<Known, Option<Vec<Span>>>);

impl Ceilings {
    /// For the value that `data` gets next, at `cell`. `None` if no legal input starts like `data`.
    pub(crate) fn span(&mut self, model: &Model, data: &Data, cell: Cell) -> Option<Span> {
        let in_test = cell.frame > 0;
        let single = |id: VarId| {
            let var = Some(&model.vars[id]).filter(|var| var.depth() == 0 && var.is_number())?;
            Some((id, data.frames[if var.in_test { cell.frame } else { 0 }][id].values.first()?.measure()))
        };
        if self.0.len() > MOST_REMEMBERED {
            self.0.clear();
        }
        let narrowed = |(_, values): &Known| {
            let mut ranges = Ranges::new(model);
            ranges.shares = in_test.then(Vec::new);
            values.iter().for_each(|&(var, value)| ranges.spans[var] = Span::point(value));
            ranges.settle(Reading::Full).ok().map(|()| ranges.spans)
        };
        let spans = self.0.entry((in_test, (0..cell.var).filter_map(single).collect())).or_insert_with_key(narrowed);
        Some(spans.as_ref()?[cell.var])
    }
}
