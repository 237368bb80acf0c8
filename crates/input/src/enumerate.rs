//! Listing the legal inputs, smallest first.
//!
//! A level is all the inputs with one number of values and one weight. Within it, an odometer of
//! choices is turned, and the layout is filled in afresh from the choices each time.

use std::sync::Arc;

use crate::Input;
use crate::ceilings::Ceilings;
use crate::check::{self, Stage};
use crate::data::{Cell, Data, Value};
use crate::domain::Domain;
use crate::eval::{At, Evaluator};
use crate::model::{Model, Op};
use crate::ranges::Ranges;
use crate::span::Span;
use crate::walk::{self, Source};

/// Inputs with more values than this are not tiny.
const MOST_VALUES: usize = 400;
/// Values tried, in dead ends, before giving up on finding a next input.
const PATIENCE: usize = 300_000;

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
    ceilings: Ceilings,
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
        let sizes = Ranges::new(model).size(false);
        let has_ended = sizes.lo > MOST_VALUES as i128;
        Self {
            model: Arc::clone(model),
            order,
            sizes,
            weights: vec![Some(0)],
            level: 0,
            odometer: Odometer::default(),
            ceilings: Ceilings::default(),
            has_ended,
        }
    }

    /// Whether every legal input has come.
    pub fn is_complete(&self) -> bool {
        self.exhausted_below() as i128 > self.sizes.hi
    }

    /// Every legal input with fewer values than this has come.
    pub fn exhausted_below(&self) -> usize {
        (self.sizes.lo.min(1 << 30) as usize) + self.weights.iter().take_while(|weight| weight.is_none()).count()
    }

    fn next_level(&mut self) {
        let wants_weight = std::mem::take(&mut self.odometer).wants_weight;
        self.weights[self.level] = self.weights[self.level].filter(|_| wants_weight).map(|weight| weight + 1);
        let newest = self.sizes.lo + self.weights.len() as i128 - 1;
        if self.weights.last() != Some(&Some(0)) && newest < self.sizes.hi.min(MOST_VALUES as i128) {
            self.weights.push(Some(0));
        }
        let open = self.weights.iter().enumerate().filter_map(|(level, weight)| Some((level, (*weight)?)));
        match open.min_by_key(|&(level, weight)| level as u128 + if self.order == Order::Diagonal { weight } else { 0 })
        {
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
            let (size, weight) = (self.sizes.lo as usize + self.level, self.weights[self.level]?);
            let mut data = Data::new(model);
            let mut filler = Filler {
                model,
                trusted: self.odometer.choices.len(),
                odometer: &mut self.odometer,
                ceilings: &mut self.ceilings,
                turn: 0,
                size,
                weight,
                lines: 0,
            };
            let is_whole = walk::fill(model, &mut data, &mut filler).is_ok() && (filler.size, filler.weight) == (0, 0);
            effort += 1 + filler.turn + filler.lines / 8;
            let found = (is_whole && check::is_legal(model, &data)).then(|| Input::new(&self.model, data));
            if !self.odometer.advance() {
                self.next_level();
            }
            if found.is_some() {
                return found;
            }
            self.has_ended |= effort > PATIENCE;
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
struct Filler<'a> {
    model: &'a Model,
    odometer: &'a mut Odometer,
    ceilings: &'a mut Ceilings,
    turn: usize,
    /// The choices before the last of this many are known to break no rule.
    trusted: usize,
    /// Values and weight still to be placed.
    size: usize,
    weight: u128,
    lines: usize,
}

struct DeadEnd;

impl Filler<'_> {
    fn choose(&mut self, first: u128, last: u128) -> Result<u128, DeadEnd> {
        if self.turn == self.odometer.choices.len() {
            self.odometer.choices.push(Some((first, last)).filter(|_| first <= last).ok_or(DeadEnd)?);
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
    fn affordable(&self, cell: Cell) -> Span {
        let (model, span) = (self.model, self.model.spans[cell.var]);
        let own = &model.vars[cell.var];
        let fits = |least: i128| {
            let mut ranges = Ranges::new(model);
            ranges.spans[cell.var].lo = least;
            let later = (cell.var + 1..model.vars.len()).filter(|&var| model.vars[var].in_test == own.in_test);
            let cost = |var: usize| match &model.vars[var].length {
                _ if own.depth() == 0 => ranges.cost(var),
                Some(length) if length.mentions(cell.var) && !model.vars[var].is_optional() => ranges.of(length),
                _ => Span::point(0),
            };
            let tests = model.tests.iter().filter(|tests| tests.count.mentions(cell.var));
            let tests = tests.map(|tests| ranges.of(&tests.count).with(Op::Mul, ranges.size(true)));
            later.map(cost).chain(tests).fold(0_i128, |sum, cost| sum.saturating_add(cost.lo)) < self.size as i128
        };
        let too_large = (span.lo.max(0)..=span.hi).take(self.size + 2).find(|&least| !fits(least));
        too_large.map_or(span, |least| span.meet(Span::up_to(least - 1)))
    }
}

impl Source for Filler<'_> {
    type Stop = DeadEnd;

    fn value(&mut self, data: &Data, cell: Cell, at: At) -> Result<Value, DeadEnd> {
        let (model, var) = (self.model, &self.model.vars[cell.var]);
        let is_new = self.turn >= self.trusted;
        if is_new && check::violations(model, data, Stage::Enumerating).next().is_some() {
            return Err(DeadEnd);
        }
        let span = model.spans[cell.var];
        let Some(text) = var.text() else {
            let domain = Domain::of(var, span).ok_or(DeadEnd)?;
            let last = match self.odometer.choices.get(self.turn) {
                Some(&(_, last)) => last,
                None => {
                    let mut left = self.ceilings.span(model, data, cell).ok_or(DeadEnd)?;
                    if var.is_size && span.lo >= 0 {
                        left = left.meet(self.affordable(cell));
                    }
                    let left = Domain::of(var, left).ok_or(DeadEnd)?.span;
                    domain.rank(left.lo).max(domain.rank(left.hi))
                }
            };
            return domain.of_rank(self.rank(last)?).map(Value::Number).ok_or(DeadEnd);
        };
        let longest = Evaluator::new(model, data).length(&text.longest, at).ok_or(DeadEnd)?;
        let length = self.choose(if text.is_fixed { longest as u128 } else { 1 }, longest.min(self.size) as u128)?;
        let chars = (0..length).map(|_| Ok(text.alphabet[self.rank(text.alphabet.len() as u128 - 1)? as usize]));
        Ok(Value::Text(chars.collect::<Result<_, _>>()?))
    }

    fn literal(&mut self, _: &str) -> Result<(), DeadEnd> {
        Ok(())
    }

    /// Lines with no values cost no size, so they need a limit of their own.
    fn end_line(&mut self) -> Result<(), DeadEnd> {
        self.lines += 1;
        self.odometer.wants_weight |= self.lines > 8 * MOST_VALUES;
        if self.lines > 8 * MOST_VALUES { Err(DeadEnd) } else { Ok(()) }
    }

    fn no_length(&mut self) -> DeadEnd {
        DeadEnd
    }
}
