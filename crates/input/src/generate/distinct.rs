//! Building distinct values and tuples directly.

use foldhash::{HashSet, HashSetExt};

use super::Generator;
use super::column::ColumnState;
use super::rng::StableRng;
use super::sequence::Stretch;
use super::style::Style;
use crate::data::InstanceId;
use crate::domain::Domain;
use crate::model::{Condition, Rule, VarId};
use crate::ranges::Ranges;
use crate::span::Span;

/// Tells whether the rules among a few names allow some values for them.
pub(super) struct TupleFilter<'a> {
    vars: Vec<VarId>,
    conditions: Vec<&'a Condition>,
    scratch: Ranges<'a>,
}

impl<'a> TupleFilter<'a> {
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

    pub(super) fn allows_all(&self) -> bool {
        self.conditions.is_empty()
    }

    pub(super) fn allows(&mut self, values: &[i128]) -> bool {
        for (&var, &value) in self.vars.iter().zip(values) {
            self.scratch.spans[var] = Span::point(value);
        }
        self.conditions.iter().all(|condition| self.scratch.of(&condition.test) != Span::FALSE)
    }
}

/// Up to `count` different tuples that `keep` lets through. Expected linear time.
pub(super) fn tuples(
    rng: &mut StableRng,
    axes: &[(Domain<'_>, Style)],
    count: usize,
    mut keep: impl FnMut(&[i128]) -> bool,
) -> Vec<Vec<i128>> {
    let all = axes.iter().fold(1_u128, |all, (domain, _)| all.saturating_mul(domain.last().saturating_add(1)));
    let tuple_at = |mut index: u128| {
        let digit = |(domain, _): &(Domain<'_>, Style)| {
            let position = index % (domain.last() + 1);
            index /= domain.last() + 1;
            domain.at(position)
        };
        Vec::from_iter(axes.iter().map(digit))
    };
    // Where most of them are needed, drawing would mostly hit those already taken.
    if all <= 5 * count as u128 + 16 && !axes.iter().any(|(domain, _)| domain.prime) {
        let mut order = Vec::from_iter(0..all as usize);
        rng.shuffle(&mut order);
        return order
            .into_iter()
            .map(|index| tuple_at(index as u128))
            .filter(|tuple| keep(tuple))
            .take(count)
            .collect();
    }
    let mut found = Vec::with_capacity(count);
    let mut seen = HashSet::with_capacity(count);
    let mut misses = 0;
    let window = 2 * count as u128;
    while found.len() < count && misses < 200 {
        let draw = |&(domain, style): &(Domain<'_>, Style)| match style {
            Style::Tiny | Style::Lowest if misses < 4 => domain.at(domain.position(0) + rng.up_to(window)),
            Style::Highest | Style::NearHighest if misses < 4 => {
                domain.at(domain.last().saturating_sub(rng.up_to(window)))
            }
            Style::Below(rank) if misses < 8 => Style::Below(rank.max(window)).draw(rng, domain),
            Style::Ruled(sequence) if misses == 0 && !sequence.is_constant() => {
                domain.snap(sequence.at(found.len(), Stretch { span: domain.span, count, phase: 0 }))
            }
            _ if misses == 0 => style.draw(rng, domain),
            _ => Style::Uniform.draw(rng, domain),
        };
        let tuple = Vec::from_iter(axes.iter().map(draw));
        if keep(&tuple) && seen.insert(tuple.clone()) {
            found.push(tuple);
            misses = 0;
        } else {
            misses += 1;
        }
    }
    found
}

impl<'a> Generator<'a> {
    /// If `id` is the first name of a graph or a distinct set, builds the values of all of it.
    pub(super) fn plan(
        &mut self,
        column: &mut ColumnState<'a>,
        instance: InstanceId,
        rules: &[&'a Rule],
        ranges: &Ranges<'a>,
        counts: &[usize],
    ) {
        let model = self.model;
        let id = column.id;
        let all = [column.left];
        if !self.planned[id].is_empty() || column.membership.is_some() {
            return;
        }
        if let Some(graph) = rules.iter().filter_map(|rule| rule.kind.graph()).rfind(|graph| graph.ends.contains(&id)) {
            return self.plan_graph(graph, instance, ranges, all[0]);
        }
        if self.plan_intervals(id, ranges, all[0]) || self.plan_links(id, ranges, all[0]) {
            return;
        }
        let mut sets = rules.iter().filter_map(|rule| rule.kind.distinct_set());
        if sets.clone().any(|(vars, _)| vars == [id]) && self.plan_with_sum(column, ranges) {
            return;
        }
        let is_plannable =
            |&var: &VarId| model.vars[var].text().is_none() && model.vars[var].axes().eq(model.vars[id].axes());
        let Some((vars, together)) = sets.find(|(vars, _)| vars[0] == id && vars.iter().all(is_plannable)) else {
            return;
        };
        let hull = vars.iter().fold(ranges.spans[id], |hull, &var| hull.hull(ranges.spans[var]));
        let axis = |&var: &VarId| {
            Some((Domain::of(&model.vars[var], if together { hull } else { ranges.spans[var] })?, self.styles[var].0))
        };
        let Some(axes) = vars.iter().map(axis).collect::<Option<Vec<_>>>() else { return };
        let mut filter = TupleFilter::new(ranges, vars);
        for &count in if model.vars[id].depth() == 2 && !together { counts } else { &all } {
            let list = if together {
                let pool = tuples(&mut self.rng, &axes[..1], count * vars.len(), |_| true).concat();
                dealt(&pool, vars.len(), &mut filter)
            } else {
                tuples(&mut self.rng, &axes, count, |tuple| filter.allows(tuple))
            };
            for tuple in list {
                for (&var, value) in vars.iter().zip(tuple) {
                    self.planned[var].push(value);
                }
            }
        }
    }

    /// Under `r[i] < l[i+1]`, the ends of all the intervals are one rising list. Returns whether
    /// it has planned them.
    fn plan_intervals(&mut self, left: VarId, ranges: &Ranges<'a>, count: usize) -> bool {
        let Some([_, right]) = self.model.interval_ends().find(|ends| ends[0] == left) else { return false };
        let hull = ranges.spans[left].hull(ranges.spans[right]);
        let Some(domain) = Domain::of(&self.model.vars[left], hull) else { return false };
        let mut ends = tuples(&mut self.rng, &[(domain, self.styles[left].0)], 2 * count, |_| true).concat();
        if ends.len() < 2 * count {
            return false;
        }
        ends.sort_unstable();
        (self.planned[left], self.planned[right]) = ends.chunks(2).map(|pair| (pair[0], pair[1])).unzip();
        true
    }
}

/// Deals a pool into tuples, each turned the way that the rules want, as `s < e` does.
fn dealt(pool: &[i128], width: usize, filter: &mut TupleFilter<'_>) -> Vec<Vec<i128>> {
    let turned = |tuple: &[i128]| {
        let mut tuple = tuple.to_vec();
        if !filter.allows(&tuple) {
            tuple.sort_unstable();
        }
        if !filter.allows(&tuple) {
            tuple.reverse();
        }
        tuple
    };
    pool.chunks_exact(width).map(turned).collect()
}
