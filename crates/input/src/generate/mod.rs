//! Making legal inputs.
//!
//! The lengths are chosen first, then the values name by name, each within what the rules leave.
//! Distinct lists, graphs, sums and counts are built directly. What remains is repaired, and only
//! if that fails is the whole input drawn again.

mod column;
mod counts;
mod distinct;
mod graph;
mod mutate;
mod rng;
mod sizes;
mod style;

use serde::Serialize;

pub(crate) use mutate::mutate;

use self::rng::StableRng;
use self::style::{Order, Style};
use crate::check::{self, Stage};
use crate::data::{Data, InstanceId, WHOLE_INPUT};
use crate::eval::{Evaluator, Position};
use crate::model::{Child, Expr, GroupId, Model, ROOT, Rule};
use crate::ranges::{Conflict, Ranges, Reading};
use crate::repair;
use crate::span::Span;

/// How large an input to make.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Size {
    /// A handful of values, or the fewest that the spec allows.
    Small,
    /// Lengths of up to this, and a few times as many values in all.
    Around(usize),
    /// The limits, or 20 million values if they allow more.
    Max,
}

/// Why no input was made.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum GenerateError {
    #[error("could not meet the rule {rule:?}")]
    CannotMeet { rule: String },
    #[error("even the smallest input has over {limit} values")]
    TooManyValues { limit: usize },
}

const MOST_VALUES: usize = 20_000_000;
const MOST_ATTEMPTS: usize = 600;
/// Draws that may be thrown away before giving up. This stands in for a clock.
const MOST_WASTED_DRAWS: usize = 3_000_000;

struct Generator<'a> {
    model: &'a Model,
    rng: StableRng,
    size: Size,
    attempt: usize,
    /// Draws that were made in vain.
    wasted: usize,
    data: Data,
    styles: Vec<(Style, Order)>,
    /// Values built ahead for a name, by its graph or its distinct set.
    planned: Vec<Vec<i128>>,
    /// How many more values than the fewest possible the current instance may still get.
    spare: usize,
}

pub(crate) fn generate(model: &Model, seed: u64, size: Size) -> Result<Data, GenerateError> {
    let too_many = GenerateError::TooManyValues { limit: MOST_VALUES };
    if Ranges::new(model).size(ROOT).lo > MOST_VALUES as i128 {
        return Err(too_many);
    }

    let mut generator = Generator {
        model,
        rng: StableRng::new(seed),
        size,
        attempt: 0,
        wasted: 0,
        data: Data::new(model),
        styles: Vec::new(),
        planned: vec![Vec::new(); model.vars.len()],
        spare: 0,
    };
    let mut failures: Vec<&Rule> = Vec::new();
    while generator.attempt < MOST_ATTEMPTS && (generator.wasted < MOST_WASTED_DRAWS || generator.attempt < 2) {
        match generator.make() {
            Ok(()) => return Ok(generator.data),
            Err(Conflict::Rule(rule)) => failures.push(rule),
            Err(Conflict::NoRoom) => {}
        }
        generator.wasted += generator.data.size(WHOLE_INPUT);
        generator.attempt += 1;
    }
    let hardest = failures.iter().max_by_key(|rule| failures.iter().filter(|other| other.text == rule.text).count());
    Err(hardest.map_or(too_many, |rule| GenerateError::CannotMeet { rule: rule.text.clone() }))
}

impl<'a> Generator<'a> {
    fn make(&mut self) -> Result<(), Conflict<'a>> {
        let model = self.model;
        self.data = Data::new(model);
        for values in &mut self.planned {
            values.clear();
        }
        self.choose_styles();
        let room = match self.size {
            Size::Small => 60 << (self.attempt / 50),
            Size::Around(length) => length.saturating_mul(6).saturating_add(60).min(MOST_VALUES),
            Size::Max => MOST_VALUES,
        };
        self.fill(WHOLE_INPUT, &mut Ranges::new(model), room)?;
        repair::repair(model, &mut self.data);
        match check::violations(model, &self.data, Stage::Finished).next() {
            Some(violation) => Err(Conflict::Rule(violation.rule)),
            None => Ok(()),
        }
    }

    /// Each name has a style of its own, though often all share one.
    fn choose_styles(&mut self) {
        let rng = &mut self.rng;
        // Large inputs are few, and it takes large values in them to overflow a sum.
        let is_extreme = !matches!(self.size, Size::Small | Size::Around(..=10_000)) && rng.one_in(4);
        let mut theme = None;
        if is_extreme {
            theme = Some(Style::NearHighest);
        } else if rng.one_in(3) {
            theme = Some(Style::any(rng));
        }
        // After a failure, the styles that leave the most freedom get their turn.
        if self.attempt % 2 == 1 {
            theme = Some(rng.pick(&[Style::Uniform, Style::Tiny, Style::LogUniform]));
        }
        let style = |_| (theme.unwrap_or_else(|| Style::any(rng)), Order::any(rng));
        self.styles = self.model.vars.iter().map(style).collect();
    }

    /// Draws all that an empty instance holds, in at most `room` values if it can.
    fn fill(&mut self, instance: InstanceId, ranges: &mut Ranges<'a>, room: usize) -> Result<(), Conflict<'a>> {
        let model = self.model;
        let group = self.data.group(instance);
        self.choose_sizes(ranges, group, room)?;
        for &child in &model.groups[group].children {
            match child {
                Child::Block(block) => {
                    for var in model.blocks[block].vars.clone() {
                        self.column(var, instance, ranges)?;
                    }
                }
                Child::Group(inner) => {
                    let left = room.saturating_sub(self.data.size(instance));
                    self.add_instances(inner, instance, ranges, left)?;
                }
            }
        }
        Ok(())
    }

    /// Draws the instances of `group` in `parent`. They share `room`, and each total over them.
    fn add_instances(
        &mut self,
        group: GroupId,
        parent: InstanceId,
        ranges: &mut Ranges<'a>,
        mut room: usize,
    ) -> Result<(), Conflict<'a>> {
        let model = self.model;
        let count = self.length(&model.groups[group].count, Position::of(parent))?;
        let mut quotas = Vec::new();
        for (id, total) in model.totals.iter().enumerate() {
            if total.is_over_instances() && total.scope.group == group {
                quotas.push(self.quota(ranges, id, count));
            }
        }
        for left in (1..=count).rev() {
            let instance = self.data.add_instance(model, group);
            let mut own = ranges.clone();
            own.enter(group, quotas.iter().map(|quota| (quota.total, quota.share(&mut self.rng))));
            if !quotas.is_empty() {
                own.settle(Reading::Full)?;
            }
            self.fill(instance, &mut own, room / left)?;
            let eval = Evaluator::new(model, &self.data);
            for quota in &mut quotas {
                quota.spend(eval.number(&model.totals[quota.total].of, Position::of(instance)));
            }
            room = room.saturating_sub(self.data.size(instance));
        }
        quotas.iter().try_for_each(|quota| self.record_total(ranges, quota.total, parent))
    }

    fn length(&self, length: &Expr, at: Position) -> Result<usize, Conflict<'a>> {
        match Evaluator::new(self.model, &self.data).length(length, at) {
            Some(length) if length <= MOST_VALUES => Ok(length),
            _ => Err(Conflict::NoRoom),
        }
    }

    /// Tells the ranges what a finished total came to, for the names that follow.
    fn record_total(&self, ranges: &mut Ranges<'a>, total: usize, instance: InstanceId) -> Result<(), Conflict<'a>> {
        let Some(value) = Evaluator::new(self.model, &self.data).total(total, instance) else { return Ok(()) };
        let slot = ranges.slot_of_total(total);
        ranges.spans[slot] = Span::point(value);
        ranges.settle(Reading::Full)
    }
}
