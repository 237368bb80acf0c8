//! Listing the legal inputs, smallest first.
//!
//! A level is all the inputs with one number of values and one weight. Within it, an odometer of
//! choices is turned, and the layout is filled in afresh from the choices each time.

use std::sync::Arc;

use crate::Input;
use crate::check::{self, Stage};
use crate::data::{Address, Data, Value};
use crate::domain::Domain;
use crate::eval::{Evaluator, Position};
use crate::model::{Model, ROOT, Var};
use crate::ranges::Ranges;
use crate::remaining::RemainingSpans;
use crate::span::Span;
use crate::walk::{self, Source};

/// Inputs with more values than this are not tiny.
const MOST_VALUES: usize = 400;
/// Values tried, in dead ends, before giving up on finding a next input.
const MOST_TRIES_FOR_ONE: usize = 300_000;
/// Holding a rule against a value this often counts as one more try.
const CHECKS_FOR_A_TRY: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    BySize,
    Diagonal,
}

/// The legal inputs of a [`Spec`](crate::Spec), each once.
///
/// Each step takes bounded time. It ends when all have come, or when the next one is too hard to
/// find; [`is_complete`](Self::is_complete) tells which.
#[derive(Debug, Clone)]
pub struct Enumeration {
    model: Arc<Model>,
    order: Order,
    /// What the number of values can be.
    sizes: Span,
    /// For each number of values from the fewest on, the next weight, or `None` once exhausted.
    weights: Vec<Option<u128>>,
    /// The level being listed: an index into `weights`.
    level: usize,
    odometer: Odometer,
    remaining: RemainingSpans,
    has_ended: bool,
}

#[derive(Debug, Clone, Default)]
struct Odometer {
    /// Each choice made, with the last one possible there.
    choices: Vec<(u128, u128)>,
    /// Whether some choice was cut short by the weight, so that a heavier level may have inputs.
    wants_weight: bool,
}

impl Enumeration {
    pub(crate) fn new(model: &Arc<Model>, order: Order) -> Self {
        let sizes = Ranges::new(model).size(ROOT);
        let has_ended = sizes.lo > MOST_VALUES as i128;
        Self {
            model: Arc::clone(model),
            order,
            sizes,
            weights: vec![Some(0)],
            level: 0,
            odometer: Odometer::default(),
            remaining: RemainingSpans::default(),
            has_ended,
        }
    }

    /// Whether every legal input has come.
    pub fn is_complete(&self) -> bool {
        self.exhausted_below() as i128 > self.sizes.hi
    }

    /// Every legal input with fewer values than this has come.
    pub fn exhausted_below(&self) -> usize {
        let fewest = self.sizes.lo.min(1 << 30) as usize;
        if self.model.vars.iter().any(Var::is_free_real) {
            return fewest;
        }
        fewest + self.weights.iter().take_while(|weight| weight.is_none()).count()
    }

    fn next_level(&mut self) {
        let wants_weight = std::mem::take(&mut self.odometer).wants_weight;
        let weight = &mut self.weights[self.level];
        *weight = if wants_weight { weight.map(|weight| weight + 1) } else { None };
        let newest = self.sizes.lo + self.weights.len() as i128 - 1;
        if self.weights.last() != Some(&Some(0)) && newest < self.sizes.hi.min(MOST_VALUES as i128) {
            self.weights.push(Some(0));
        }
        let open = self.weights.iter().enumerate().filter_map(|(level, weight)| Some((level, (*weight)?)));
        let turn = |&(level, weight): &(usize, u128)| match self.order {
            Order::BySize => level as u128,
            Order::Diagonal => level as u128 + weight,
        };
        match open.min_by_key(turn) {
            Some((level, _)) => self.level = level,
            None => self.has_ended = true,
        }
    }
}

impl Iterator for Enumeration {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        let mut effort = 0;
        while !self.has_ended {
            let model = &*self.model;
            let size = self.sizes.lo as usize + self.level;
            let weight = self.weights[self.level]?;
            let mut data = Data::new(model);
            let mut replay = Replay {
                model,
                trusted: self.odometer.choices.len(),
                odometer: &mut self.odometer,
                remaining: &mut self.remaining,
                turn: 0,
                size,
                weight,
                lines: 0,
                checks: 0,
            };
            let is_whole = walk::fill(model, &mut data, &mut replay).is_ok() && (replay.size, replay.weight) == (0, 0);
            effort += 1
                + replay.turn
                + replay.lines / 8
                + replay.checks / CHECKS_FOR_A_TRY
                + replay.remaining.take_work() / CHECKS_FOR_A_TRY;
            let is_found = is_whole && check::is_legal(model, &data);
            if !self.odometer.advance() {
                self.next_level();
            }
            if is_found {
                return Some(Input::new(&self.model, data));
            }
            self.has_ended |= effort > MOST_TRIES_FOR_ONE;
        }
        None
    }
}

impl Odometer {
    fn advance(&mut self) -> bool {
        while let Some((choice, last)) = self.choices.pop() {
            if choice < last {
                self.choices.push((choice + 1, last));
                return true;
            }
        }
        false
    }
}

/// Replays the odometer's choices, then makes the first choice everywhere after them.
struct Replay<'a> {
    model: &'a Model,
    odometer: &'a mut Odometer,
    remaining: &'a mut RemainingSpans,
    turn: usize,
    /// The choices before the last of this many are known to break no rule.
    trusted: usize,
    /// Values and weight still to be placed.
    size: usize,
    weight: u128,
    lines: usize,
    /// About how many times a rule has been held against a value.
    checks: usize,
}

struct DeadEnd;

impl Replay<'_> {
    fn choose(&mut self, first: u128, last: u128) -> Result<u128, DeadEnd> {
        if self.turn == self.odometer.choices.len() {
            if first > last {
                return Err(DeadEnd);
            }
            self.odometer.choices.push((first, last));
        }
        self.turn += 1;
        Ok(self.odometer.choices[self.turn - 1].0)
    }

    /// The rank of the next value, which is at most `last`.
    fn rank(&mut self, last: u128) -> Result<u128, DeadEnd> {
        self.size = self.size.checked_sub(1).ok_or(DeadEnd)?;
        self.odometer.wants_weight |= last > self.weight;
        // The last value must use up the weight.
        let rank = self.choose(if self.size == 0 { self.weight } else { 0 }, last.min(self.weight))?;
        self.weight -= rank;
        Ok(rank)
    }

    /// What is left of a size's span, if the lists that depend on it are to fit.
    fn affordable(&self, address: Address) -> Span {
        let model = self.model;
        let span = model.spans[address.var];
        let own = &model.vars[address.var];
        let fits = |least: i128| {
            let mut ranges = Ranges::new(model);
            ranges.spans[address.var].lo = least;
            let later = model.own_vars(own.group).filter(|&var| var > address.var);
            let cost = |var: usize| match &model.vars[var].length {
                _ if own.depth() == 0 => ranges.cost(var),
                Some(length) if length.mentions(address.var) && !model.vars[var].is_optional() => ranges.of(length),
                _ => Span::point(0),
            };
            let counted =
                model.groups[own.group].subgroups().filter(|&group| model.groups[group].count.mentions(address.var));
            later
                .map(cost)
                .chain(counted.map(|group| ranges.size_of_all(group)))
                .fold(0_i128, |sum, cost| sum.saturating_add(cost.lo))
                < self.size as i128
        };
        let too_large = (span.lo.max(0)..=span.hi).take(self.size + 2).find(|&least| !fits(least));
        too_large.map_or(span, |least| span.meet(Span::up_to(least - 1)))
    }
}

impl Source for Replay<'_> {
    type Stop = DeadEnd;

    fn value(&mut self, data: &Data, address: Address, at: Position) -> Result<Value, DeadEnd> {
        let model = self.model;
        let var = &model.vars[address.var];
        let is_new = self.turn >= self.trusted;
        if is_new {
            self.checks += model.rules.len() * (1 + self.turn);
            if check::violations(model, data, Stage::Enumerating).next().is_some() {
                return Err(DeadEnd);
            }
        }
        let span = model.spans[address.var];
        let Some(text) = var.text() else {
            let domain = Domain::of(var, span).ok_or(DeadEnd)?;
            let last = match self.odometer.choices.get(self.turn) {
                Some(&(_, last)) => last,
                None => {
                    let mut left = self.remaining.span(model, data, address).ok_or(DeadEnd)?;
                    if var.is_size && span.lo >= 0 {
                        left = left.meet(self.affordable(address));
                    }
                    let left = Domain::of(var, left).ok_or(DeadEnd)?.span;
                    domain.rank(left.lo).max(domain.rank(left.hi))
                }
            };
            return domain.of_rank(self.rank(last)?).map(Value::Number).ok_or(DeadEnd);
        };
        let longest = Evaluator::new(model, data).length(&text.longest, at).ok_or(DeadEnd)?;
        let length = self.choose(if text.is_fixed { longest as u128 } else { 1 }, longest.min(self.size) as u128)?;
        if !text.allows_length(length as usize) {
            return Err(DeadEnd);
        }
        let mut speller = text.speller(length as usize);
        let spell = |_| {
            let rank = self.rank(speller.options().count().checked_sub(1).ok_or(DeadEnd)? as u128)?;
            let c = speller.options().nth(rank as usize).ok_or(DeadEnd)?;
            speller.push(c);
            Ok(c)
        };
        Ok(Value::Text((0..length).map(spell).collect::<Result<_, _>>()?))
    }

    fn literal(&mut self, _: &str) -> Result<(), DeadEnd> {
        Ok(())
    }

    /// Lines with no values cost no size, so they need a limit of their own.
    fn end_line(&mut self) -> Result<(), DeadEnd> {
        self.lines += 1;
        if self.lines > 8 * MOST_VALUES {
            self.odometer.wants_weight = true;
            return Err(DeadEnd);
        }
        Ok(())
    }

    fn start_instance(&mut self) -> Result<(), DeadEnd> {
        self.end_line()
    }

    fn negative_length(&mut self) -> DeadEnd {
        DeadEnd
    }
}
