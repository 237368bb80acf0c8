//! Shrinking a failing input. Each pass has a file, and proposes edits to the best input so far.

mod compress_to_ranks;
mod concentrate;
mod delete_chunks;
mod drop_digits;
mod fold_tail;
mod keep_one_instance;
mod lower_one;
mod lower_together;
mod reduce_structure;
mod round_down;
mod scale_down;
mod shift_pair;
mod shorten_together;
mod simplify_in_bulk;
mod sort;

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::sync::Arc;

use crate::data::Data;
use crate::edit::FreeValues;
use crate::model::Model;
use crate::{Input, Rank};

type Pass = fn(&mut Shrinker<'_>);

/// A tier runs only when those before it can do no more, since it needs more tries.
const TIERS: [&[Pass]; 3] = [
    &[
        keep_one_instance::run,
        delete_chunks::run,
        reduce_structure::run,
        simplify_in_bulk::run,
        compress_to_ranks::run,
        sort::run,
    ],
    &[concentrate::run, scale_down::run, lower_together::run, lower_one::run],
    &[fold_tail::run, shorten_together::run, shift_pair::run, drop_digits::run, round_down::run],
];

/// In the first sweep, a pass moves on after this many misses in a row. If a failure needs a long
/// input, the values then get their turn before the time is spent on items that must all stay.
const FEW_TRIES: usize = 16;

struct Shrinker<'a> {
    model: &'a Model,
    best: Input,
    rank: Rank,
    /// The hashes of the texts that `fails` has been given.
    tried: HashSet<u64>,
    /// How often in a row a pass may miss before it moves on.
    most_misses: usize,
    fails: &'a mut dyn FnMut(&str) -> bool,
    stop: &'a dyn Fn() -> bool,
}

pub(crate) fn shrink(input: Input, fails: &mut dyn FnMut(&str) -> bool, stop: &dyn Fn() -> bool) -> Input {
    let model = Arc::clone(&input.model);
    let mut shrinker =
        Shrinker { model: &model, rank: input.rank(), best: input, tried: HashSet::new(), most_misses: 0, fails, stop };
    for most_misses in [FEW_TRIES, usize::MAX] {
        shrinker.most_misses = most_misses;
        let mut tier = 0;
        while tier < TIERS.len() && !stop() {
            let before = shrinker.rank.clone();
            for pass in TIERS[tier] {
                pass(&mut shrinker);
            }
            tier = if shrinker.rank < before { 0 } else { tier + 1 };
        }
    }
    shrinker.best
}

impl<'a> Shrinker<'a> {
    fn data(&self) -> &Data {
        &self.best.data
    }

    fn is_stopped(&self) -> bool {
        (self.stop)()
    }

    /// Adopts the edited input if it is legal, smaller, and still fails.
    fn attempt(&mut self, edit: impl FnOnce(&Model, &Data) -> Option<Data>) -> bool {
        if self.is_stopped() {
            return false;
        }
        let Some(edited) = edit(self.model, self.data()) else { return false };
        let Some(candidate) = self.best.legalised(edited) else { return false };
        let rank = candidate.rank();
        if rank >= self.rank {
            return false;
        }
        let text = candidate.to_string();
        let is_new = self.tried.insert(self.tried.hasher().hash_one(&text));
        if !is_new || !(self.fails)(&text) {
            return false;
        }
        self.best = candidate;
        self.rank = rank;
        true
    }

    fn free_values(&self) -> FreeValues<'a> {
        FreeValues::of(self.model, self.data())
    }

    /// Attempts the best input with its free values changed by `change`.
    fn attempt_values(&mut self, change: impl FnOnce(&mut [i128])) -> bool {
        self.attempt(|model, data| {
            let free = FreeValues::of(model, data);
            let mut values = free.values.clone();
            change(&mut values);
            if values == free.values { None } else { Some(free.put(data, &values)) }
        })
    }

    /// Calls `step` on each item, until it has failed too often in a row or time is up.
    fn until_too_many_misses<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut step: impl FnMut(&mut Self, T) -> bool,
    ) {
        let mut misses = 0;
        for item in items {
            if misses >= self.most_misses || self.is_stopped() {
                return;
            }
            misses = if step(self, item) { 0 } else { misses + 1 };
        }
    }
}

/// The largest amount up to `most` for which `works`, given that 0 does. It leaps ahead, then
/// bisects. Each call of `works` gets an amount and the largest one that has worked.
fn largest(most: u128, mut works: impl FnMut(u128, u128) -> bool) -> u128 {
    let mut good = 0;
    let mut bad = None;
    while good < most && bad != Some(good + 1) {
        let amount = match bad {
            Some(bad) => good.midpoint(bad),
            None => good.saturating_mul(good).max(2 * good).clamp(1, most),
        };
        if works(amount, good) { good = amount } else { bad = Some(amount) }
    }
    good
}
