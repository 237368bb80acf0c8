//! Making legal inputs.
//!
//! The lengths are chosen first, then the values name by name, each within what the rules leave.
//! Distinct lists, graphs, sums and counts are built directly. What remains is repaired, and only
//! if that fails is the whole input drawn again.

mod coincidence;
mod column;
mod counts;
mod distinct;
mod distinct_sum;
mod echo;
mod graph;
mod item;
mod manner;
mod members;
mod mutate;
mod network;
mod notable;
mod rivals;
mod rng;
mod sequence;
mod sizes;
mod steer;
mod strings;
mod style;
mod worst;

use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use serde::Serialize;

pub(crate) use coincidence::contrive;
pub use manner::Manner;
pub(crate) use mutate::mutate;
pub(crate) use rivals::rivals;
pub(crate) use steer::{lengthen, steer};
pub(crate) use worst::worst_cases;

use self::members::Pool;
use self::rng::StableRng;
use self::style::{Order, Style};
use crate::check::{self, Stage};
use crate::data::{Data, InstanceId, WHOLE_INPUT};
use crate::eval::{Evaluator, Position};
use crate::model::{Child, Expr, GroupId, Model, ROOT, Rule, VarId};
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
/// An instance takes as much memory, and as much time, as about this many values.
const INSTANCE_COST: usize = 10;
const MOST_ATTEMPTS: usize = 600;
/// A manner that the rules do not allow is dropped after this many attempts.
const ATTEMPTS_IN_MANNER: usize = 2;
/// Draws that may be thrown away before giving up. This stands in for a clock.
const MOST_WASTED_DRAWS: usize = 3_000_000;

struct Generator<'a> {
    model: &'a Model,
    stop: &'a dyn Fn() -> bool,
    rng: StableRng,
    size: Size,
    manner: Option<&'a Manner>,
    attempt: usize,
    /// What the next attempt aims to stay within.
    most_values: usize,
    /// Draws that were made in vain.
    wasted: usize,
    data: Data,
    styles: Vec<(Style, Order)>,
    /// Values built ahead for a name, by its graph or its distinct set.
    planned: Vec<Vec<i128>>,
    /// For each list that other names take their values from.
    pools: Vec<Option<Rc<Pool>>>,
    /// The hashes of the tuples that must differ from group to group, of the groups so far.
    seen_in_groups: HashMap<&'a [VarId], HashSet<u64>>,
    /// How many more values than the fewest possible the current instance may still get.
    spare: usize,
}

/// Whether an instance of `group` can be held in `room` values. Its lines need room even if they have no values.
fn fits(ranges: &Ranges<'_>, group: GroupId, room: i128) -> bool {
    ranges.size(group).lo <= room
        && ranges.fewest_lines(group) <= room.saturating_mul(2).saturating_add(ranges.model.blocks.len() as i128)
        && ranges.fewest_instances(group) <= (MOST_VALUES / INSTANCE_COST) as i128
}

/// `None` once `stop` has said so.
pub(crate) fn generate(
    model: &Model,
    seed: u64,
    size: Size,
    manner: Option<&Manner>,
    stop: &dyn Fn() -> bool,
) -> Result<Option<Data>, GenerateError> {
    let too_many = GenerateError::TooManyValues { limit: MOST_VALUES };
    if !fits(&Ranges::new(model), ROOT, MOST_VALUES as i128) {
        return Err(too_many);
    }

    let manner = manner.filter(|manner| manner.ways.len() == model.vars.len());
    let size = match (manner.and_then(|manner| manner.length), size) {
        (Some(length), Size::Max) => Size::Around(length),
        (Some(length), Size::Around(wanted)) => Size::Around(length.min(wanted)),
        _ => size,
    };
    let mut generator = Generator {
        model,
        stop,
        rng: StableRng::new(seed),
        size,
        manner,
        attempt: 0,
        most_values: MOST_VALUES,
        wasted: 0,
        data: Data::new(model),
        styles: Vec::new(),
        planned: vec![Vec::new(); model.vars.len()],
        pools: vec![None; model.vars.len()],
        seen_in_groups: HashMap::default(),
        spare: 0,
    };
    let mut failures: Vec<&Rule> = Vec::new();
    while generator.attempt < MOST_ATTEMPTS && (generator.wasted < MOST_WASTED_DRAWS || generator.attempt < 2) {
        match generator.make() {
            Ok(()) => return Ok(Some(generator.data)),
            Err(_) if stop() => return Ok(None),
            Err(Conflict::Rule(rule)) => failures.push(rule),
            // A triangle, for one, is larger than its lengths foretell.
            Err(Conflict::NoRoom) => generator.most_values -= generator.most_values / 8,
        }
        generator.wasted += generator.data.size(WHOLE_INPUT) + INSTANCE_COST * generator.data.instances().len();
        generator.attempt += 1;
        if generator.attempt == ATTEMPTS_IN_MANNER {
            generator.manner = None;
        }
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
        self.pools.fill(None);
        self.choose_styles();
        let room = match self.size {
            Size::Small => 60 << (self.attempt / 50),
            Size::Around(length) => length.saturating_mul(6).saturating_add(60).min(self.most_values),
            Size::Max => self.most_values,
        };
        self.fill(WHOLE_INPUT, &mut Ranges::new(model), room)?;
        let broken =
            |data: &Data| check::violations(model, data, Stage::Finished).next().map(|violation| violation.rule);
        let Some(rule) = broken(&self.data) else { return Ok(()) };
        self.go_on()?;
        if !repair::repair(model, &mut self.data) || !repair::keeps_layout(model, &self.data) {
            return Err(Conflict::Rule(rule));
        }
        broken(&self.data).map_or(Ok(()), |rule| Err(Conflict::Rule(rule)))
    }

    /// Ends the attempt if the caller wants no more.
    fn go_on(&self) -> Result<(), Conflict<'a>> {
        if (self.stop)() { Err(Conflict::NoRoom) } else { Ok(()) }
    }

    /// The rules but those that the values so far excuse in this instance.
    fn rules_in(&self, instance: InstanceId) -> Vec<&'a Rule> {
        let eval = Evaluator::new(self.model, &self.data);
        let is_excused = |rule: &Rule| {
            rule.unless.as_ref().is_some_and(|unless| eval.number(unless, Position::of(instance)) == Some(1))
        };
        self.model.rules.iter().filter(|rule| !is_excused(rule)).collect()
    }

    /// Each name has a style of its own, though often all share one.
    fn choose_styles(&mut self) {
        if let Some(manner) = self.manner {
            self.styles = manner.ways.iter().map(|way| (way.style, way.order)).collect();
            return;
        }
        let rng = &mut self.rng;
        // Large inputs are few. Most slow programs need many different values, and an overflow needs large ones.
        let is_large = !matches!(self.size, Size::Small | Size::Around(..=10_000));
        let mut theme = None;
        if is_large && !rng.one_in(3) {
            theme = Some(rng.pick(&[Style::Uniform, Style::Uniform, Style::Uniform, Style::NearHighest]));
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
        self.seen_in_groups.retain(|vars, _| model.vars[vars[0]].group != group);
        let mut quotas = Vec::new();
        for (id, total) in model.totals.iter().enumerate() {
            if total.is_over_instances() && total.scope.group == group {
                quotas.push(self.quota(ranges, id, count));
            }
        }
        for left in (1..=count).rev() {
            self.go_on()?;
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
