//! Drawing all the values of one name in one instance.

use foldhash::{HashMap, HashSet, HashSetExt};

use super::counts::{Quota, is_met_afterwards};
use super::item::fingerprint;
use super::members::Membership;
use super::sequence::Stretch;
use super::style::{Order, Sampler, Style};
use super::{Generator, MOST_VALUES, Size};
use crate::check::sort_key;
use crate::data::InstanceId;
use crate::eval::Position;
use crate::model::{Condition, Expr, Kind, Rule, VarId};
use crate::ranges::{Conflict, Ranges};
use crate::span::Span;

/// The caller is asked whether to go on after this many values.
const VALUES_BETWEEN_ASKING: usize = 4096;

/// What holds for one column while it is drawn.
pub(super) struct ColumnState<'a> {
    pub(super) id: VarId,
    pub(super) sampler: Sampler,
    /// The rules that one item can be held to as soon as it is drawn.
    pub(super) conditions: Vec<(&'a Rule, &'a Condition)>,
    pub(super) quotas: Vec<Quota>,
    pub(super) distinct: Vec<DistinctSet<'a>>,
    pub(super) membership: Option<Membership<'a>>,
    /// Where either side of an `or` will do, the left one is taken this many times in eight.
    pub(super) leaning: usize,
    pub(super) is_symmetric: bool,
    /// For each length, how many of the strings in their order are known to be taken.
    pub(super) strings_passed: HashMap<usize, usize>,
    /// For narrowing by one line's values.
    pub(super) scratch: Ranges<'a>,
    pub(super) left: usize,
}

/// A rule of distinctness that the name being drawn completes.
pub(super) struct DistinctSet<'a> {
    pub(super) rule: &'a Rule,
    /// The earlier names of its tuple.
    pub(super) others: &'a [VarId],
    /// The hashes of the tuples so far.
    pub(super) seen: HashSet<u64>,
}

impl<'a> Generator<'a> {
    pub(super) fn column(
        &mut self,
        id: VarId,
        instance: InstanceId,
        ranges: &mut Ranges<'a>,
    ) -> Result<(), Conflict<'a>> {
        let model = self.model;
        let var = &model.vars[id];
        let counts = self.items_in_each_row(id, instance)?;
        let rules = self.rules_in(instance);
        let mut column = self.start_column(id, instance, &rules, ranges, counts.iter().sum());
        self.data.column_mut(instance, id).values.reserve_exact(column.left);
        self.plan(&mut column, instance, &rules, ranges, &counts);
        // Sorting afterwards would tear the values from those that they were drawn to fit.
        let is_tied = column.conditions.iter().any(|(_, condition)| {
            condition.vars.iter().any(|&other| other < id && model.vars[other].depth() > 0)
                || condition.test.has_position()
        });
        let order = self.order(id, &rules, is_tied || column.is_symmetric);
        let mut planned = std::mem::take(&mut self.planned[id]).into_iter();
        for (row, count) in counts.into_iter().enumerate() {
            self.data.column_mut(instance, id).start_row();
            if var.depth() == 2 {
                for set in column.distinct.iter_mut().filter(|set| !is_pool(set.rule)) {
                    set.seen.clear();
                    column.strings_passed.clear();
                }
            }
            for item in 0..count {
                if column.left.is_multiple_of(VALUES_BETWEEN_ASKING) {
                    self.go_on()?;
                }
                let mut planned = planned.next();
                if column.is_symmetric && var.depth() == 2 && item < row {
                    let drawn = self.data.column(instance, id);
                    planned = drawn.row(item).nth(row).map(|mirrored| drawn.values[mirrored].measure());
                }
                self.item(&mut column, ranges, Position { instance, indices: var.indices(&[row, item]) }, planned)?;
            }
        }
        for set in column.distinct {
            if let Kind::DistinctInGroups(vars) = &set.rule.kind {
                self.seen_in_groups.insert(vars, set.seen);
            }
        }
        if order != Order::AsDrawn {
            let drawn = self.data.column_mut(instance, id);
            for list in drawn.lists(var) {
                let values = &mut drawn.values[list];
                values.sort_by(|a, b| sort_key(&var.ty, a).cmp(&sort_key(&var.ty, b)));
                order.arrange(values);
            }
        }
        self.meet_char_counts(id, instance, ranges)?;
        self.meet_cell_totals(id, instance, ranges)?;
        column.quotas.iter().try_for_each(|quota| self.record_total(ranges, quota.total, instance))
    }

    fn items_in_each_row(&self, id: VarId, instance: InstanceId) -> Result<Vec<usize>, Conflict<'a>> {
        let var = &self.model.vars[id];
        let rows = var.rows.as_ref().map_or(Ok(1), |rows| self.length(rows, Position::of(instance)))?;
        let selector = self.model.blocks[var.block].selector;
        let count = |row: usize| {
            if let Some(selector) = selector
                && var.is_optional()
            {
                let form = self.data.column(instance, selector).values[row].measure();
                if !var.forms.contains(form as usize) {
                    return Ok(0);
                }
            }
            var.length.as_ref().map_or(Ok(1), |length| self.length(length, Position { instance, indices: &[row] }))
        };
        let counts: Vec<usize> = (0..rows).map(count).collect::<Result<_, _>>()?;
        if counts.iter().sum::<usize>() > MOST_VALUES { Err(Conflict::NoRoom) } else { Ok(counts) }
    }

    fn start_column(
        &mut self,
        id: VarId,
        instance: InstanceId,
        rules: &[&'a Rule],
        ranges: &Ranges<'a>,
        count: usize,
    ) -> ColumnState<'a> {
        let model = self.model;
        let var = &model.vars[id];
        let mut conditions = Vec::new();
        let mut distinct = Vec::new();
        for &rule in rules {
            match &rule.kind {
                Kind::Holds(condition)
                    if !condition.is_settled && !condition.reaches_out && condition.vars.contains(&id) =>
                {
                    // What the ranges already ensure needs no look at each item.
                    let is_ensured = ranges.of(&condition.test) == Span::TRUE && !condition.test.has_position();
                    if !is_ensured && condition.scope.depth <= var.depth() {
                        conditions.push((rule, condition));
                    }
                }
                Kind::Distinct { vars, together: true } if vars.contains(&id) => {
                    let earlier = vars.iter().flat_map(|&other| &self.data.column(instance, other).values);
                    let seen = earlier.map(|value| fingerprint([Some(value)])).collect();
                    distinct.push(DistinctSet { rule, others: &[], seen });
                }
                Kind::Distinct { vars, .. } if vars.last() == Some(&id) => {
                    distinct.push(DistinctSet { rule, others: &vars[..vars.len() - 1], seen: HashSet::new() });
                }
                Kind::DistinctInGroups(vars) if vars.last() == Some(&id) => {
                    let seen = self.seen_in_groups.remove(&vars[..]).unwrap_or_default();
                    distinct.push(DistinctSet { rule, others: &vars[..vars.len() - 1], seen });
                }
                Kind::Sorted { var, strictly: true, .. } if *var == id => {
                    distinct.push(DistinctSet { rule, others: &[], seen: HashSet::new() });
                }
                _ => {}
            }
        }
        let is_own = |&total: &usize| {
            let total = &model.totals[total];
            total.vars.last() == Some(&id)
                && !total.is_over_instances()
                && !matches!(total.of, Expr::CharIn(..))
                && !is_met_afterwards(model, total)
        };
        let quotas = (0..model.totals.len()).filter(is_own).map(|total| self.quota(ranges, total, count)).collect();
        let is_lone_limit = self.size == Size::Max
            && self.manner.is_none()
            && var.depth() == 0
            && self.attempt < 4
            && (id == 0 || !self.rng.one_in(3));
        let style = if is_lone_limit && var.is_number() { Style::Highest } else { self.styles[id].0 };
        // The first list that counts does so from its lowest value, as the identity does.
        let phase = model.vars[..id].iter().filter(|other| other.depth() == var.depth()).count();
        let has_choice = conditions.iter().any(|(_, condition)| condition.test.is_logic());
        ColumnState {
            id,
            membership: self.membership(id, instance),
            leaning: if has_choice { self.rng.pick(&[1, 4, 4, 7]) } else { 4 },
            is_symmetric: var.is_grid() && model.is_symmetric(id),
            strings_passed: HashMap::default(),
            sampler: Sampler::new(style, Stretch { span: ranges.spans[id], count, phase }),
            conditions,
            quotas,
            distinct,
            scratch: ranges.clone(),
            left: count,
        }
    }

    fn order(&self, id: VarId, rules: &[&Rule], is_tied: bool) -> Order {
        let model = self.model;
        let demanded = rules.iter().find_map(|rule| match rule.kind {
            Kind::Sorted { var, falling, .. } if var == id => {
                Some(if falling { Order::Falling } else { Order::Rising })
            }
            _ => None,
        });
        let is_paired = model.graphs().any(|graph| graph.ends.contains(&id))
            || model
                .rules
                .iter()
                .any(|rule| matches!(rule.kind, Kind::Member { item, .. } if item == id && rule.unless.is_some()))
            || model.interval_ends().any(|ends| ends.contains(&id))
            || model.distinct_sets().any(|(vars, _)| vars.len() > 1 && vars.contains(&id));
        demanded.unwrap_or(if is_tied || is_paired || model.vars[id].depth() == 0 {
            Order::AsDrawn
        } else {
            self.styles[id].1
        })
    }
}

fn is_pool(rule: &Rule) -> bool {
    matches!(rule.kind, Kind::Distinct { together: true, .. })
}
