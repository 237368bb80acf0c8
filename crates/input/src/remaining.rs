//! What is left of a name's span once the single values before it are known.
//!
//! Under `1 <= u <= N <= 10^5`, it is what tells the enumeration that N = 2 is soon exhausted.

use foldhash::HashMap;

use crate::data::{Address, Data};
use crate::model::{GroupId, Model, VarId};
use crate::ranges::{Ranges, Reading};
use crate::span::Span;

const MOST_REMEMBERED: usize = 1000;
/// Narrowing by a rule takes about as long as holding it against this many values.
const WORK_FOR_A_RULE: usize = 16;

/// The group being read, and the value of each single number so far that is seen from there.
type Known = (GroupId, Vec<(VarId, i128)>);

/// A cache of the spans that follow from what is known.
#[derive(Debug, Clone, Default)]
pub(crate) struct RemainingSpans {
    known: HashMap<Known, Option<Vec<Span>>>,
    /// About how many times a rule has been applied, since that was last asked.
    work: usize,
}

impl RemainingSpans {
    pub(crate) fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    /// For the value that `data` gets next, at `next`. `None` if no legal input starts like `data`.
    pub(crate) fn span(&mut self, model: &Model, data: &Data, next: Address) -> Option<Span> {
        if self.known.len() > MOST_REMEMBERED {
            self.known.clear();
        }
        let single = |id: VarId| {
            let var = &model.vars[id];
            if var.depth() > 0 || !var.is_number() {
                return None;
            }
            let instance = data.enclosing(next.instance, var.group)?;
            Some((id, data.column(instance, id).values.first()?.measure()))
        };
        let known = (data.group(next.instance), (0..next.var).filter_map(single).collect());
        let spans = self.known.entry(known).or_insert_with_key(|known| {
            self.work += WORK_FOR_A_RULE * model.rules.len();
            narrowed(model, known)
        });
        Some(spans.as_ref()?[next.var])
    }
}

fn narrowed(model: &Model, (group, values): &Known) -> Option<Vec<Span>> {
    let mut ranges = Ranges::new(model);
    ranges.enter(*group, []);
    for &(var, value) in values {
        ranges.spans[var] = Span::point(value);
    }
    ranges.settle(Reading::Full).ok()?;
    Some(ranges.spans)
}
