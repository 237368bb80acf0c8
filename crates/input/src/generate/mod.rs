//! Making legal inputs.
//!
//! The lengths are chosen first, then the values name by name, each within what the rules leave.
//! Distinct lists, graphs, sums and counts are built directly. What remains is repaired, and only
//! if that fails is the whole input drawn again.

mod column;
mod counts;
mod dice;
mod distinct;
mod graph;
mod mutate;
mod sizes;
mod style;

use serde::Serialize;

pub(crate) use mutate::mutate;

use self::dice::Dice;
use self::style::{Order, Style};
use crate::check::{self, Stage};
use crate::data::Data;
use crate::eval::{At, Evaluator};
use crate::model::{Model, Rule, VarId};
use crate::ranges::{Ranges, Reading};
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
const PATIENCE: usize = 3_000_000;

/// The rule that an attempt could not meet, if it is known.
type Stuck<'a> = Option<&'a Rule>;

struct Maker<'a> {
    model: &'a Model,
    dice: Dice,
    size: Size,
    attempt: usize,
    /// Draws that were made in vain.
    wasted: usize,
    data: Data,
    styles: Vec<(Style, Order)>,
    /// Values built ahead for a name, by its graph or its distinct group.
    planned: Vec<Vec<i128>>,
    /// How many more values than the fewest possible the current frame may still get.
    spare: usize,
}

pub(crate) fn generate(model: &Model, seed: u64, size: Size) -> Result<Data, GenerateError> {
    let too_many = GenerateError::TooManyValues { limit: MOST_VALUES };
    if Ranges::new(model).size(false).lo > MOST_VALUES as i128 {
        return Err(too_many);
    }
    let (data, planned) = (Data::new(model), vec![Vec::new(); model.vars.len()]);
    let mut maker = Maker {
        model,
        dice: Dice::new(seed),
        size,
        attempt: 0,
        wasted: 0,
        data,
        styles: Vec::new(),
        planned,
        spare: 0,
    };
    let mut failures: Vec<&Rule> = Vec::new();
    while maker.attempt < MOST_ATTEMPTS && (maker.wasted < PATIENCE || maker.attempt < 2) {
        match maker.make() {
            Ok(()) => return Ok(maker.data),
            Err(stuck) => failures.extend(stuck),
        }
        maker.wasted += maker.data.size();
        maker.attempt += 1;
    }
    let hardest = failures.iter().max_by_key(|rule| failures.iter().filter(|other| other.text == rule.text).count());
    Err(hardest.map_or(too_many, |rule| GenerateError::CannotMeet { rule: rule.text.clone() }))
}

impl<'a> Maker<'a> {
    fn make(&mut self) -> Result<(), Stuck<'a>> {
        let model = self.model;
        self.data = Data::new(model);
        self.planned.iter_mut().for_each(Vec::clear);
        self.choose_styles();
        let room = match self.size {
            Size::Small => 60 << (self.attempt / 50),
            Size::Around(length) => length.saturating_mul(6).saturating_add(60).min(MOST_VALUES),
            Size::Max => MOST_VALUES,
        };
        let mut ranges = Ranges::new(model);
        self.choose_sizes(&mut ranges, false, room)?;
        let first_in_test = model.tests.as_ref().map_or(model.blocks.len(), |tests| tests.blocks.start);
        let (before, after): (Vec<VarId>, _) = (0..model.vars.len())
            .filter(|&var| !model.vars[var].in_test)
            .partition(|&var| model.vars[var].block < first_in_test);
        before.into_iter().try_for_each(|var| self.column(var, 0, &mut ranges))?;
        self.tests(&mut ranges, room)?;
        after.into_iter().try_for_each(|var| self.column(var, 0, &mut ranges))?;

        if model.open_conditions().next().is_some() {
            repair::repair(model, &mut self.data);
        }
        check::violations(model, &self.data, Stage::Finished)
            .next()
            .map_or(Ok(()), |violation| Err(Some(violation.rule)))
    }

    /// Each name has a style of its own, though often all share one.
    fn choose_styles(&mut self) {
        let dice = &mut self.dice;
        // Large inputs are few, and it takes large values in them to overflow a sum.
        let is_extreme = !matches!(self.size, Size::Small | Size::Around(..=10_000)) && dice.one_in(4);
        let theme = if is_extreme { Some(Style::NearHighest) } else { dice.one_in(3).then(|| Style::any(dice)) };
        // After a failure, the styles that leave the most freedom get their turn.
        let theme = if self.attempt % 2 == 1 {
            Some(dice.pick(&[Style::Uniform, Style::Tiny, Style::LogUniform]))
        } else {
            theme
        };
        let style = |_| {
            let style = theme.unwrap_or_else(|| Style::any(dice));
            (
                style,
                dice.pick(&[
                    Order::AsDrawn,
                    Order::AsDrawn,
                    Order::AsDrawn,
                    Order::AsDrawn,
                    Order::Rising,
                    Order::Falling,
                ]),
            )
        };
        self.styles = self.model.vars.iter().map(style).collect();
    }

    fn tests(&mut self, ranges: &mut Ranges<'a>, room: usize) -> Result<(), Stuck<'a>> {
        let model = self.model;
        let Some(tests) = &model.tests else { return Ok(()) };
        let count = self.length(&tests.count, At::frame(0))?;
        let shared = Vec::from_iter((0..model.totals.len()).filter(|&total| model.totals[total].across_tests));
        let mut quotas = Vec::from_iter(shared.iter().map(|&total| self.quota(ranges, total, count)));
        let mut room = room.saturating_sub(self.data.size());
        for left in (1..=count).rev() {
            let frame = self.data.add_frame(model);
            let mut own = ranges.clone();
            own.shares = Some(quotas.iter().map(|quota| (quota.total, quota.share(&mut self.dice))).collect());
            if !quotas.is_empty() {
                own.settle(Reading::Full)?;
            }
            self.choose_sizes(&mut own, true, room / left)?;
            (0..model.vars.len())
                .filter(|&var| model.vars[var].in_test)
                .try_for_each(|var| self.column(var, frame, &mut own))?;
            let eval = Evaluator::new(model, &self.data);
            quotas
                .iter_mut()
                .for_each(|quota| quota.spend(eval.number(&model.totals[quota.total].of, At::frame(frame))));
            room = room.saturating_sub(
                self.data.frames[frame].iter().flat_map(|column| &column.values).map(|value| value.size()).sum(),
            );
        }
        shared.into_iter().try_for_each(|total| self.record_total(ranges, total, 0))
    }

    fn length(&self, length: &crate::model::Expr, at: At) -> Result<usize, Stuck<'a>> {
        Evaluator::new(self.model, &self.data).length(length, at).filter(|&length| length <= MOST_VALUES).ok_or(None)
    }

    /// Tells the ranges what a finished total came to, for the names that follow.
    fn record_total(&self, ranges: &mut Ranges<'a>, total: usize, frame: usize) -> Result<(), Stuck<'a>> {
        let Some(value) = Evaluator::new(self.model, &self.data).total(total, frame) else { return Ok(()) };
        let slot = ranges.slot_of_total(total);
        ranges.spans[slot] = Span::point(value);
        ranges.settle(Reading::Full)
    }
}
