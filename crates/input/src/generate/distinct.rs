//! Building distinct values and tuples directly.

use foldhash::{HashSet, HashSetExt};

use super::Maker;
use super::dice::Dice;
use super::style::Style;
use crate::domain::Domain;
use crate::model::{Condition, VarId};
use crate::ranges::Ranges;
use crate::span::Span;

/// Tells whether the rules among a few names allow some values for them.
pub(super) struct Sieve<'a> {
    vars: Vec<VarId>,
    conditions: Vec<&'a Condition>,
    scratch: Ranges<'a>,
}

impl<'a> Sieve<'a> {
    pub(super) fn new(ranges: &Ranges<'a>, vars: &[VarId]) -> Self {
        let is_among =
            |condition: &&Condition| !condition.reaches_out && condition.vars.iter().any(|var| vars.contains(var));
        let conditions = ranges
            .model
            .open_conditions()
            .filter(is_among)
            .filter(|condition| ranges.of(&condition.test) != Span::TRUE)
            .collect();
        let mut scratch = ranges.clone();
        scratch.position = Span::from(1);
        Self { vars: vars.into(), conditions, scratch }
    }

    pub(super) fn allows(&mut self, values: &[i128]) -> bool {
        self.vars.iter().zip(values).for_each(|(&var, &value)| self.scratch.spans[var] = Span::point(value));
        self.conditions.iter().all(|condition| self.scratch.of(&condition.test) != Span::FALSE)
    }
}

/// Up to `count` different tuples that `keep` lets through. Expected linear time.
pub(super) fn tuples(
    dice: &mut Dice,
    axes: &[(Domain<'_>, Style)],
    count: usize,
    mut keep: impl FnMut(&[i128]) -> bool,
) -> Vec<Vec<i128>> {
    let all = axes.iter().fold(1_u128, |all, (domain, _)| all.saturating_mul(domain.last().saturating_add(1)));
    let tuple_at = |mut index: u128| {
        let digit = |(domain, _): &(Domain<'_>, Style)| {
            let position;
            (index, position) = (index / (domain.last() + 1), index % (domain.last() + 1));
            domain.at(position)
        };
        Vec::from_iter(axes.iter().map(digit))
    };
    // Where most of them are needed, drawing would mostly hit those already taken.
    if all <= 5 * count as u128 + 16 && !axes.iter().any(|(domain, _)| domain.prime) {
        let mut order = Vec::from_iter(0..all as usize);
        dice.shuffle(&mut order);
        return order
            .into_iter()
            .map(|index| tuple_at(index as u128))
            .filter(|tuple| keep(tuple))
            .take(count)
            .collect();
    }
    let (mut found, mut seen) = (Vec::with_capacity(count), HashSet::with_capacity(count));
    let (mut misses, window) = (0, 2 * count as u128);
    while found.len() < count && misses < 200 {
        let draw = |&(domain, style): &(Domain<'_>, Style)| match style {
            Style::Tiny | Style::Lowest if misses < 4 => domain.at(domain.position(0) + dice.up_to(window)),
            Style::Highest | Style::NearHighest if misses < 4 => {
                domain.at(domain.last().saturating_sub(dice.up_to(window)))
            }
            _ if misses == 0 => style.draw(dice, domain),
            _ => Style::Uniform.draw(dice, domain),
        };
        let tuple = Vec::from_iter(axes.iter().map(draw));
        let is_new = keep(&tuple) && seen.insert(tuple.clone());
        misses = if is_new { 0 } else { misses + 1 };
        found.extend(is_new.then_some(tuple));
    }
    found
}

impl<'a> Maker<'a> {
    /// If `id` is the first name of a graph or a distinct group, builds the values of all of it.
    pub(super) fn plan(&mut self, id: VarId, frame: usize, ranges: &Ranges<'a>, counts: &[usize]) {
        let (model, all) = (self.model, [counts.iter().sum()]);
        if !self.planned[id].is_empty() {
            return;
        }
        if let Some(graph) = model.graphs().find(|graph| graph.ends.contains(&id)) {
            return self.plan_graph(graph, frame, ranges, all[0]);
        }
        if self.plan_intervals(id, ranges, all[0]).is_some() {
            return;
        }
        let is_plannable =
            |&var: &VarId| model.vars[var].text().is_none() && model.vars[var].axes().eq(model.vars[id].axes());
        let Some((vars, together)) =
            model.distinct_groups().find(|(vars, _)| vars[0] == id && vars.iter().all(is_plannable))
        else {
            return;
        };
        let hull = vars.iter().fold(ranges.spans[id], |hull, &var| hull.hull(ranges.spans[var]));
        let axis = |&var: &VarId| {
            Some((Domain::of(&model.vars[var], if together { hull } else { ranges.spans[var] })?, self.styles[var].0))
        };
        let Some(axes) = vars.iter().map(axis).collect::<Option<Vec<_>>>() else { return };
        let mut sieve = Sieve::new(ranges, vars);
        for &count in if model.vars[id].depth() == 2 && !together { counts } else { &all } {
            let list = match together {
                true => dealt(
                    &tuples(&mut self.dice, &axes[..1], count * vars.len(), |_| true).concat(),
                    vars.len(),
                    &mut sieve,
                ),
                false => tuples(&mut self.dice, &axes, count, |tuple| sieve.allows(tuple)),
            };
            for tuple in list {
                vars.iter().zip(tuple).for_each(|(&var, value)| self.planned[var].push(value));
            }
        }
    }

    /// Under `r[i] < l[i+1]`, the ends of all the intervals are one rising list.
    fn plan_intervals(&mut self, left: VarId, ranges: &Ranges<'a>, count: usize) -> Option<()> {
        let right = self.model.interval_ends().find(|ends| ends[0] == left)?[1];
        let domain = Domain::of(&self.model.vars[left], ranges.spans[left].hull(ranges.spans[right]))?;
        let mut ends = tuples(&mut self.dice, &[(domain, self.styles[left].0)], 2 * count, |_| true).concat();
        ends.sort_unstable();
        (ends.len() == 2 * count).then(|| {
            (self.planned[left], self.planned[right]) = ends.chunks(2).map(|pair| (pair[0], pair[1])).unzip();
        })
    }
}

/// Deals a pool into tuples, each turned the way that the rules want, as `s < e` does.
fn dealt(pool: &[i128], width: usize, sieve: &mut Sieve<'_>) -> Vec<Vec<i128>> {
    let turned = |tuple: &[i128]| {
        let mut tuple = tuple.to_vec();
        if !sieve.allows(&tuple) {
            tuple.sort_unstable();
        }
        if !sieve.allows(&tuple) {
            tuple.reverse();
        }
        tuple
    };
    pool.chunks_exact(width).map(turned).collect()
}
