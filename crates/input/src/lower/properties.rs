//! The rules with `is`, `are` or `in`. Each becomes the simple rules that it stands for.

use std::ops::Range;

use super::expr::folded;
use super::logic::has_parity;
use super::{Lowered, Lowering, types};
use crate::model::{Direction, Expr, Kind, Number, Op, ROOT, Type, VarId};
use crate::syntax::SpecFault;
use crate::syntax::tree::{self, Interval, Name, Property};

/// The names that a rule is about, and where the rule is.
pub(super) struct Subject {
    pub(super) vars: Vec<VarId>,
    pub(super) place: Range<usize>,
}

impl Lowering<'_> {
    pub(super) fn property(
        &mut self,
        written: &tree::Subject,
        property: &Property,
        place: &Range<usize>,
    ) -> Lowered<()> {
        if *property == Property::Hidden
            && let Some(unused) = written.names.iter().find(|name| self.lookup(name).is_none())
        {
            return Err(SpecFault::HiddenMisused { name: unused.node.clone() }.at(unused.span.clone()));
        }
        let vars = written.names.iter().map(|name| self.resolve(name)).collect::<Lowered<_>>()?;
        let subject = &Subject { vars, place: place.clone() };
        let mut each = subject.vars.iter().copied();
        match *property {
            Property::In(ref items) => {
                self.refuse_formulas(items)?;
                each.try_for_each(|var| self.add_stated_type(subject, var, property))
            }
            Property::Among(ref list) => each.try_for_each(|var| self.member(subject, var, list)),
            Property::Real(_) | Property::Unchecked(_) => {
                each.try_for_each(|var| self.add_stated_type(subject, var, property))
            }
            Property::Integer { least } => each.try_for_each(|var| self.integer(subject, var, least)),
            Property::Text { ref shortest, ref longest, .. } => {
                self.refuse_conditions(place)?;
                self.text_lengths(subject, property, shortest, longest.as_ref())
            }
            Property::Balanced | Property::Matches(_) => each.try_for_each(|var| self.spelled(subject, var, property)),
            Property::Distinct if (subject.vars.len() == 1 || written.is_tuple) && self.are_once_in_groups(subject) => {
                let mut vars = subject.vars.clone();
                vars.sort_unstable();
                vars.dedup();
                self.add_rule(place, Kind::DistinctInGroups(vars))
            }
            Property::Distinct if subject.vars.len() == 1 && self.is_single_string(subject.vars[0]) => {
                self.respell(subject, subject.vars[0], true, None)
            }
            Property::Distinct => self.distinct(subject, written.is_tuple, written.together),
            Property::Graph { class, ref labels } => self.graph(subject, class, labels),
            Property::Sorted { strictly, falling } => {
                each.try_for_each(|var| self.sorted(subject, var, strictly, falling))
            }
            Property::Permutation(ref labels) => each.try_for_each(|var| self.permutation(subject, var, labels)),
            Property::Even => each.try_for_each(|var| self.parity(subject, var, 0)),
            Property::Odd => each.try_for_each(|var| self.parity(subject, var, 1)),
            Property::Prime => {
                each.try_for_each(|var| self.refine_number(subject, var, Number { prime: true, ..Number::default() }))
            }
            Property::Symmetric => each.try_for_each(|var| self.symmetric(subject, var)),
            Property::Hidden => self.refuse_conditions(place),
        }
    }

    /// The rule checks only what it says itself, so that it is not blamed for what another says.
    pub(super) fn add_stated_type(&mut self, subject: &Subject, var: VarId, property: &Property) -> Lowered<()> {
        let ty = types::type_of(property).unwrap_or_else(|| self.model.vars[var].ty.clone());
        let is_same_sort = std::mem::discriminant(&ty) == std::mem::discriminant(&self.model.vars[var].ty);
        self.add_rule(&subject.place, Kind::Typed(var, if is_same_sort { ty } else { self.model.vars[var].ty.clone() }))
    }

    /// Whether each of some `groups` has one of each name. Tests have nothing to do with each other.
    fn are_once_in_groups(&self, subject: &Subject) -> bool {
        let id = self.model.vars[subject.vars[0]].group;
        let is_once = |&var: &VarId| self.model.vars[var].group == id && self.model.vars[var].depth() == 0;
        id != ROOT && !self.model.groups[id].is_tests && subject.vars.iter().all(is_once)
    }

    fn integer(&mut self, subject: &Subject, var: VarId, least: Option<u8>) -> Lowered<()> {
        if self.model.vars[var].text().is_some_and(|text| text.is_digits) {
            return Ok(());
        }
        self.require_whole_numbers(subject, var)?;
        let Some(least) = least else { return Ok(()) };
        self.add_condition(&subject.place, Expr::binary(Op::AtMost, Expr::Number(least.into()), Expr::Var(var)))
    }

    fn parity(&mut self, subject: &Subject, var: VarId, parity: i128) -> Lowered<()> {
        if self.unless.is_none() {
            return self.refine_number(subject, var, Number { parity: Some(parity), ..Number::default() });
        }
        self.require_whole_numbers(subject, var)?;
        self.add_condition(&subject.place, has_parity(Expr::Var(var), parity))
    }

    fn sorted(&mut self, subject: &Subject, var: VarId, strictly: bool, falling: bool) -> Lowered<()> {
        if self.is_single_string(var) {
            return self.respell(
                subject,
                var,
                strictly,
                Some(if falling { Direction::Falling } else { Direction::Rising }),
            );
        }
        self.require_list(subject, var)?;
        self.add_rule(&subject.place, Kind::Sorted { var, strictly, falling })
    }

    fn member(&mut self, subject: &Subject, item: VarId, list: &Name) -> Lowered<()> {
        let list = self.resolve(list)?;
        self.require_list(subject, list)?;
        let [own, other] = [item, list].map(|var| &self.model.vars[var]);
        if item == list || !self.model.encloses(other.group, own.group) {
            return Err(self.unrelated(item, list, &subject.place));
        }
        let are_alike = match (&own.ty, &other.ty) {
            (Type::Number(a), Type::Number(b)) => a.decimals == b.decimals,
            (Type::Text(_), Type::Text(_)) => true,
            (a, b) => a == b,
        };
        if !are_alike {
            return Err(SpecFault::TypeTwice { name: self.name(item) }.at(subject.place.clone()));
        }
        self.add_rule(&subject.place, Kind::Member { item, list })
    }

    fn symmetric(&mut self, subject: &Subject, id: VarId) -> Lowered<()> {
        let var = &self.model.vars[id];
        let (rows, width, cell) = match (&var.rows, &var.length) {
            (Some(rows), Some(length)) => (rows.clone(), length.clone(), Expr::Var(id)),
            (Some(rows), None) if var.is_grid() => (rows.clone(), Expr::Length(id), self.cell(id)),
            _ => return Err(SpecFault::NotAMatrix { name: self.name(id) }.at(subject.place.clone())),
        };
        self.add_unless_same(subject, Op::Equal, rows, width)?;
        self.grid = Some(id);
        let mirrored = Expr::Index(id, vec![Expr::Position, self.line_of(id)]);
        self.add_condition(&subject.place, Expr::binary(Op::Equal, cell, mirrored))
    }

    fn require_list(&self, subject: &Subject, var: VarId) -> Lowered<Expr> {
        let length = self.model.vars[var].axes().last().cloned();
        length.ok_or(SpecFault::NotAList { name: self.name(var) }.at(subject.place.clone()))
    }

    pub(super) fn require_whole_numbers(&mut self, subject: &Subject, var: VarId) -> Lowered<&mut Number> {
        let fault = SpecFault::TextAsNumber { found: self.name(var) }.at(subject.place.clone());
        match &mut self.model.vars[var].ty {
            Type::Number(number) if number.decimals == 0 => Ok(number),
            _ => Err(fault),
        }
    }

    pub(super) fn interval(&mut self, Interval { first, last }: &Interval) -> Lowered<(Expr, Expr)> {
        Ok((self.whole_number(first)?, self.whole_number(last)?))
    }

    pub(super) fn add_bounds(&mut self, subject: &Subject, value: Expr, (first, last): &(Expr, Expr)) -> Lowered<()> {
        self.add_condition(&subject.place, Expr::binary(Op::AtMost, first.clone(), value.clone()))?;
        self.add_condition(&subject.place, Expr::binary(Op::AtMost, value, last.clone()))
    }

    pub(super) fn add_unless_same(&mut self, subject: &Subject, op: Op, left: Expr, right: Expr) -> Lowered<()> {
        if left == right { Ok(()) } else { self.add_condition(&subject.place, Expr::binary(op, left, right)) }
    }

    fn distinct(&mut self, subject: &Subject, is_tuple: bool, together: bool) -> Lowered<()> {
        let mut vars = subject.vars.clone();
        if vars.len() > 1 && !is_tuple && !together {
            let names = Vec::from_iter(vars.iter().map(|&var| self.name(var)));
            let each = Vec::from_iter(names.iter().map(|name| format!("{name} is distinct"))).join("; ");
            let list = names.join(", ");
            let differ = format!("{} != {}", names[0], names[1]);
            let tuples = format!("({list}) are distinct");
            let together = format!("{list} together are distinct");
            return Err(SpecFault::AmbiguousDistinct { tuples, together, each, differ }.at(subject.place.clone()));
        }
        vars.sort_unstable();
        vars.dedup();
        let together = together && (vars.len() > 1 || self.model.vars[vars[0]].depth() == 2);
        if !together {
            self.require_parallel(subject)?;
        } else if let Some(&stray) =
            vars.iter().find(|&&var| self.model.vars[var].group != self.model.vars[vars[0]].group)
        {
            return Err(self.unrelated(vars[0], stray, &subject.place));
        }
        self.add_rule(&subject.place, Kind::Distinct { vars, together })
    }

    /// The names must be lists whose items pair up. Returns their length.
    pub(super) fn require_parallel(&self, subject: &Subject) -> Lowered<Expr> {
        let first = &self.model.vars[subject.vars[0]];
        let pairs_up = |&var: &VarId| {
            let var = &self.model.vars[var];
            var.axes().eq(first.axes())
                && (var.forms, var.group) == (first.forms, first.group)
                && (var.block == first.block || !var.is_optional())
        };
        match subject.vars.iter().find(|var| !pairs_up(var)) {
            Some(&stray) => Err(self.unrelated(subject.vars[0], stray, &subject.place)),
            None => self.require_list(subject, subject.vars[0]),
        }
    }

    /// Adds the parity or the primality of `stated` to the type of `var`.
    fn refine_number(&mut self, subject: &Subject, var: VarId, stated: Number) -> Lowered<()> {
        let number = self.require_whole_numbers(subject, var)?;
        if number.parity.zip(stated.parity).is_some_and(|(known, new)| known != new) {
            return Err(SpecFault::TypeTwice { name: self.name(var) }.at(subject.place.clone()));
        }
        number.prime |= stated.prime;
        number.parity = number.parity.or(stated.parity);
        self.add_rule(&subject.place, Kind::Typed(var, Type::Number(stated)))
    }

    fn permutation(&mut self, subject: &Subject, var: VarId, labels: &Interval) -> Lowered<()> {
        let length = self.require_list(subject, var)?;
        let labels = self.interval(labels)?;
        self.require_whole_numbers(subject, var)?;
        self.add_bounds(subject, Expr::Var(var), &labels)?;
        let count = match &labels {
            (Expr::Number(1), last) => last.clone(),
            (first, last) => folded(Op::Add, folded(Op::Sub, last.clone(), first.clone()), Expr::Number(1)),
        };
        self.add_unless_same(subject, Op::Equal, length, count)?;
        self.add_rule(&subject.place, Kind::Distinct { vars: vec![var], together: false })
    }
}
