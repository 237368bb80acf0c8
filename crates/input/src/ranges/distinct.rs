//! Narrowing by how many different values there are.

use super::Ranges;
use crate::domain::Domain;
use crate::model::{Expr, Op, ROOT, Var, VarId};
use crate::span::{OPEN, Span};

impl Ranges<'_> {
    /// A list of distinct values is no longer than there are values.
    pub(super) fn fit_distinct(&mut self, ids: &[VarId], together: bool) -> bool {
        let model = self.model;
        let first = &model.vars[ids[0]];
        let Some(length) = first.axes().last() else { return true };
        let skips_lines = first.is_optional() && first.length.is_none();
        let are_parallel = ids.iter().all(|&var| model.vars[var].axes().last() == Some(length));
        if skips_lines || !are_parallel || self.outermost_sure_of(first.group) != ROOT {
            return true;
        }
        let room = self.most_distinct(ids, together);
        let may_be_absent =
            first.depth() == 2 && (first.is_optional() || first.rows.as_ref().is_some_and(|rows| self.of(rows).lo < 1));
        let is_matrix = |var: &Var| {
            var.depth() == 2
                && !var.is_optional()
                && var.rows == first.rows
                && length.vars().iter().all(|&size| model.vars[size].depth() == 0)
        };
        match &first.rows {
            Some(rows) if together && ids.iter().all(|&var| is_matrix(&model.vars[var])) => {
                self.narrow(&Expr::binary(Op::Mul, rows.clone(), length.clone()), Span::up_to(room), &|_| true)
            }
            _ if may_be_absent => true,
            _ => {
                self.narrow(length, Span::up_to(room), &|_| true)
                    && (ids.len() > 1 || self.fit_distinct_sum(ids[0], length))
            }
        }
    }

    /// There are no more groups than tuples. Inside one of them, the spans are about that one alone.
    pub(super) fn fit_distinct_groups(&mut self, ids: &[VarId]) -> bool {
        let model = self.model;
        let id = model.vars[ids[0]].group;
        let group = &model.groups[id];
        model.encloses(id, self.current)
            || self.outermost_sure_of(group.parent.unwrap_or(ROOT)) != ROOT
            || self.narrow(&group.count, Span::up_to(self.most_distinct(ids, false)), &|_| true)
    }

    /// Different values cannot all be the least, nor all the greatest.
    fn fit_distinct_sum(&mut self, var: VarId, length: &Expr) -> bool {
        let Some(total) = self.model.plain_sum(var) else { return true };
        let slot = self.slot_of_total(total);
        let count = self.of(length).meet(Span::from(0));
        if count.is_empty() || (self.spans[var].lo < 0 && !count.is_point()) {
            return true;
        }
        let (mut fitting, mut most) = (count.lo, count.hi);
        while fitting < most {
            let middle = most - (most - fitting) / 2;
            if self.distinct_sums(var, middle).lo <= self.spans[slot].hi { fitting = middle } else { most = middle - 1 }
        }
        let reach = Span::new(self.distinct_sums(var, count.lo).lo, self.distinct_sums(var, fitting).hi);
        self.restrict(slot, reach) && self.narrow(length, Span::up_to(fitting), &|_| true)
    }

    /// What `count` different values of `var` can add up to, or for strings, their lengths.
    pub(crate) fn distinct_sums(&self, var: VarId, count: i128) -> Span {
        let span = self.spans[var];
        let alike = Span::point(count).with(Op::Mul, span);
        let Some(text) = self.model.vars[var].text() else {
            let step = Domain::of(&self.model.vars[var], span).and_then(Domain::even_step).unwrap_or(1);
            let step = if self.model.vars[var].is_free_real() { 1 } else { step };
            let Some(spread) = count.checked_mul(count - 1).and_then(|pairs| (pairs / 2).checked_mul(step)) else {
                return alike;
            };
            let inward = |end: i128, by: i128| if end.abs() >= OPEN - 1 { end } else { end.saturating_add(by) };
            return Span::new(inward(alike.lo, spread), inward(alike.hi, -spread));
        };
        let runs = text.shortest_lengths(span.lo, count);
        Span::new(
            runs.map(|(length, strings)| length.saturating_mul(strings)).fold(0, i128::saturating_add).min(OPEN - 1),
            alike.hi,
        )
    }

    /// How many different tuples the names can make, or with `together`, how many items each can have.
    fn most_distinct(&self, ids: &[VarId], together: bool) -> i128 {
        let model = self.model;
        let first = &model.vars[ids[0]];
        let count = |var: VarId, span: Span| match model.vars[var].text() {
            Some(text) => {
                Span::point(text.alphabet.len() as i128)
                    .with(Op::Pow, span)
                    .with(Op::Mul, Span::point(1 + i128::from(!span.is_point())))
                    .hi
            }
            None => {
                Domain::of(&model.vars[var], span).map_or(0, |domain| domain.last().min(OPEN as u128 - 1) as i128 + 1)
            }
        };
        if together {
            if ids.iter().any(|&var| model.vars[var].ty != first.ty) {
                return OPEN;
            }
            let hull = ids.iter().fold(self.spans[ids[0]], |hull, &var| hull.hull(self.spans[var]));
            return count(ids[0], hull) / ids.len() as i128;
        }
        let product = ids.iter().fold(1_i128, |product, &var| product.saturating_mul(count(var, self.spans[var])));
        let [a, b] = *ids else { return product };
        if product == OPEN || !first.is_number() || model.vars[b].ty != first.ty {
            return product;
        }
        // Among the values that both can take, the relation rules out a diagonal or a triangle.
        let shared = count(a, self.spans[a].meet(self.spans[b]));
        let triangle = shared * (shared - 1) / 2;
        match self.relation(a, b) {
            Some(Op::Differs) => product - shared,
            Some(Op::Less) if self.spans[a].hi < self.spans[b].hi => product - triangle - shared,
            Some(Op::Less | Op::AtMost) => product - triangle,
            _ => product,
        }
    }

    /// How a rule compares the two names directly, if one does.
    fn relation(&self, a: VarId, b: VarId) -> Option<Op> {
        self.model.open_conditions().find_map(|condition| match &condition.test {
            Expr::Binary(op, left, right)
                if [(a, b), (b, a)].iter().any(|&(x, y)| **left == Expr::Var(x) && **right == Expr::Var(y)) =>
            {
                Some(*op)
            }
            _ => None,
        })
    }
}
