//! Limits that are not written, but that the other rules take for granted.
//!
//! Under `1 <= a <= n`, an input with no `a` could have any `n` at all. No statement means that.

use super::{Lowered, Lowering};
use crate::data::Value;
use crate::model::{Expr, Model, Op, Type, VarId};
use crate::ranges::{Ranges, Reading};
use crate::span::{OPEN, Span};
use crate::syntax::SpecFault;

/// A name with at most this many values may be what the `if`s tell apart.
const MOST_CASES: i128 = 16;
const MOST_NAMES_WITH_CASES: usize = 4;

fn is_open(span: Span) -> bool {
    span.lo == -OPEN || span.hi == OPEN
}

impl Lowering<'_> {
    /// Gives a name only the limits that it lacks, as rules of their own. A narrowed spec keeps those
    /// of the `wider` one, or `1 <= n <= 9` in a subtask could let in an `n` that the problem has not.
    pub(super) fn add_implied_limits(&mut self, wider: Option<&Model>) -> Lowered<()> {
        let mut limits = wider.map_or(Vec::new(), |wider| wider.implied.clone());
        let lacking = Vec::from_iter((0..self.model.vars.len()).filter(|&var| is_open(self.model.spans[var])));
        let mut ranges = Ranges::new(&self.model);
        if wider.is_none() && !lacking.is_empty() && ranges.settle(Reading::Generous).is_ok() {
            let found = self.in_every_case(ranges, &lacking);
            for id in lacking {
                let written = self.model.spans[id];
                let lo = if written.lo == -OPEN { found[id].lo } else { -OPEN };
                limits.push((id, Span::new(lo, if written.hi == OPEN { found[id].hi } else { OPEN })));
            }
        }
        if limits.is_empty() {
            return Ok(());
        }
        for &(id, span) in &limits {
            self.add_limits(id, span)?;
        }
        self.model.implied = limits;
        self.model.spans = self.settled(Reading::Literal)?;
        Ok(())
    }

    fn add_limits(&mut self, id: VarId, span: Span) -> Lowered<()> {
        let var = &self.model.vars[id];
        let place = var.place.clone();
        let (measure, name) = match var.ty {
            Type::Number(_) => (Expr::Var(id), var.name.clone()),
            Type::Text(_) => (Expr::Length(id), format!("len({})", var.name)),
            Type::Word(_) => return Err(SpecFault::TypeTwice { name: var.name.clone() }.at(place)),
        };
        let [lo, hi] = [span.lo, span.hi].map(|end| Value::Number(end).spelled(var));
        if span.lo != -OPEN {
            self.add_condition(&place, Expr::binary(Op::AtMost, Expr::Number(span.lo), measure.clone()))?;
            self.reword_last_rule(format!("{lo} <= {name}"));
        }
        if span.hi != OPEN {
            self.add_condition(&place, Expr::binary(Op::AtMost, measure, Expr::Number(span.hi)))?;
            self.reword_last_rule(format!("{name} <= {hi}"));
        }
        Ok(())
    }

    /// The spans, narrowed by what holds whichever value a name such as `type` has.
    fn in_every_case(&self, mut ranges: Ranges<'_>, lacking: &[VarId]) -> Vec<Span> {
        let model = &self.model;
        let is_told_apart = |&var: &VarId| {
            let span = model.spans[var];
            span.hi.saturating_sub(span.lo) < MOST_CASES
                && model.open_conditions().any(|condition| condition.test.is_logic() && condition.vars.contains(&var))
        };
        for key in (0..model.vars.len()).filter(is_told_apart).take(MOST_NAMES_WITH_CASES) {
            let mut hulls: Vec<Option<Span>> = vec![None; lacking.len()];
            for case in ranges.spans[key].lo..=ranges.spans[key].hi {
                let mut within = ranges.clone();
                if !within.restrict(key, Span::point(case)) || within.settle(Reading::Generous).is_err() {
                    continue;
                }
                for (&id, hull) in lacking.iter().zip(&mut hulls) {
                    let var = &model.vars[id];
                    if model.blocks[var.block].selector != Some(key) || var.forms.contains(case as usize) {
                        *hull = Some(hull.map_or(within.spans[id], |hull| hull.hull(within.spans[id])));
                    }
                }
            }
            for (&id, hull) in lacking.iter().zip(hulls) {
                ranges.spans[id] = hull.unwrap_or(ranges.spans[id]);
            }
        }
        ranges.spans
    }
}
