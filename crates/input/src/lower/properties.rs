//! The rules with `is`, `are` or `in`. Each becomes the simple rules that it stands for.

use std::ops::Range;

use super::expr::folded;
use super::{Lowered, Lowering};
use crate::model::{Expr, Graph, Kind, Number, Op, Type, VarId};
use crate::syntax::tree::{self, Interval, Property};
use crate::syntax::{GRAPH_EXAMPLE, SpecFault};

/// The names that a rule is about, and where the rule is.
struct Subject {
    vars: Vec<VarId>,
    place: Range<usize>,
}

#[derive(Clone, Copy)]
struct GraphClass {
    is_tree: bool,
    simple: bool,
    connected: bool,
}

impl<'a> Lowering<'a> {
    pub(super) fn property(
        &mut self,
        written: &'a tree::Subject,
        property: &'a Property,
        place: &Range<usize>,
    ) -> Lowered<()> {
        self.start_line(place, property.exprs());
        self.line_names.splice(..0, &written.names);
        let vars = written.names.iter().map(|name| self.resolve(name)).collect::<Lowered<_>>()?;
        let subject = &Subject { vars, place: place.clone() };
        let mut each = subject.vars.iter().copied();
        let with_parity = |parity| Number { parity: Some(parity), ..Number::default() };
        match *property {
            Property::In(ref items) => {
                self.refuse_formulas(items)?;
                each.try_for_each(|var| self.add_own_type(subject, var))
            }
            Property::Real { .. } | Property::Unchecked(_) => each.try_for_each(|var| self.add_own_type(subject, var)),
            Property::Text { ref shortest, ref longest, .. } => self.text_lengths(subject, shortest, longest.as_ref()),
            Property::Distinct => self.distinct(subject, written.is_tuple, written.together),
            Property::Graph { is_tree, is_simple, is_connected, ref labels } => self.graph(
                subject,
                GraphClass { is_tree, simple: is_simple || is_tree, connected: is_connected || is_tree },
                labels,
            ),
            Property::Sorted { strictly, falling } => each.try_for_each(|var| {
                self.require_list(subject, var)?;
                self.add_rule(place, Kind::Sorted { var, strictly, falling })
            }),
            Property::Permutation(ref labels) => each.try_for_each(|var| self.permutation(subject, var, labels)),
            Property::Even => each.try_for_each(|var| self.refine_number(subject, var, with_parity(0))),
            Property::Odd => each.try_for_each(|var| self.refine_number(subject, var, with_parity(1))),
            Property::Prime => {
                each.try_for_each(|var| self.refine_number(subject, var, Number { prime: true, ..Number::default() }))
            }
        }
    }

    fn add_own_type(&mut self, subject: &Subject, var: VarId) -> Lowered<()> {
        self.add_rule(&subject.place, Kind::Typed(var, self.model.vars[var].ty.clone()))
    }

    fn require_list(&self, subject: &Subject, var: VarId) -> Lowered<Expr> {
        let length = self.model.vars[var].axes().last().cloned();
        length.ok_or(SpecFault::NotAList { name: self.name(var) }.at(subject.place.clone()))
    }

    fn require_whole_numbers(&mut self, subject: &Subject, var: VarId) -> Lowered<&mut Number> {
        let fault = SpecFault::TextAsNumber { found: self.name(var) }.at(subject.place.clone());
        match &mut self.model.vars[var].ty {
            Type::Number(number) if number.decimals == 0 => Ok(number),
            _ => Err(fault),
        }
    }

    fn interval(&mut self, Interval { first, last }: &Interval) -> Lowered<(Expr, Expr)> {
        Ok((self.whole_number(first)?, self.whole_number(last)?))
    }

    fn add_bounds(&mut self, subject: &Subject, value: Expr, (first, last): &(Expr, Expr)) -> Lowered<()> {
        self.add_condition(&subject.place, Expr::binary(Op::AtMost, first.clone(), value.clone()))?;
        self.add_condition(&subject.place, Expr::binary(Op::AtMost, value, last.clone()))
    }

    fn add_unless_same(&mut self, subject: &Subject, op: Op, left: Expr, right: Expr) -> Lowered<()> {
        if left == right { Ok(()) } else { self.add_condition(&subject.place, Expr::binary(op, left, right)) }
    }

    fn text_lengths(&mut self, subject: &Subject, shortest: &tree::Expr, longest: Option<&tree::Expr>) -> Lowered<()> {
        let is_fixed = longest.is_none();
        let mut shortest = self.whole_number(shortest)?;
        let longest = match longest {
            Some(longest) => self.whole_number(longest)?,
            None => shortest.clone(),
        };
        if !is_fixed {
            // Among words, an empty one cannot be told from a missing one.
            shortest = folded(Op::Max, shortest, Expr::Number(1));
        }
        for &var in &subject.vars {
            self.require_known_before(subject, &longest, var)?;
            if let Type::Text(text) = &mut self.model.vars[var].ty {
                text.longest = longest.clone();
                text.is_fixed = is_fixed;
            }
            self.add_bounds(subject, Expr::Length(var), &(shortest.clone(), longest.clone()))?;
            self.add_own_type(subject, var)?;
        }
        self.mark_as_size(&longest);
        Ok(())
    }

    /// `length` must be one known number wherever `var` is read.
    fn require_known_before(&self, subject: &Subject, length: &Expr, var: VarId) -> Lowered<()> {
        let own = &self.model.vars[var];
        for id in length.vars() {
            let used = &self.model.vars[id];
            if id >= var {
                return Err(SpecFault::ReadLater { name: self.name(id) }.at(subject.place.clone()));
            }
            if used.depth() > own.depth() || !self.model.encloses(used.group, own.group) {
                return Err(SpecFault::NotOneNumber { name: self.name(id) }.at(subject.place.clone()));
            }
        }
        Ok(())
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
    fn require_parallel(&self, subject: &Subject) -> Lowered<Expr> {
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

    fn graph(&mut self, subject: &Subject, class: GraphClass, labels: &Interval) -> Lowered<()> {
        let GraphClass { is_tree, simple, connected } = class;
        let labels = self.interval(labels)?;
        let edges = self.require_parallel(subject)?;
        let ends = match subject.vars[..] {
            [u, v] if u != v && self.model.vars[u].depth() == 1 => [u, v],
            _ => return Err(SpecFault::UnfinishedLine { line: GRAPH_EXAMPLE.into() }.at(subject.place.clone())),
        };
        let others = Expr::binary(Op::Sub, labels.1.clone(), labels.0.clone());
        let scope = self.scope(&others, &subject.place)?;
        if scope.depth > 0 || !self.model.encloses(scope.group, self.model.vars[ends[0]].group) {
            return Err(SpecFault::NotOneNumber { name: self.name(scope.driver) }.at(subject.place.clone()));
        }
        for var in ends {
            self.require_whole_numbers(subject, var)?;
            self.add_bounds(subject, Expr::Var(var), &labels)?;
        }
        if !self.model.vars[ends[0]].is_optional() {
            let pairs = Expr::binary(Op::Mul, others.clone(), Expr::binary(Op::Add, others.clone(), Expr::Number(1)));
            if connected {
                self.add_unless_same(
                    subject,
                    if is_tree { Op::Equal } else { Op::AtMost },
                    others.clone(),
                    edges.clone(),
                )?;
            }
            if simple && !is_tree {
                self.add_unless_same(subject, Op::AtMost, edges, Expr::binary(Op::Div, pairs, Expr::Number(2)))?;
            }
        }
        if connected {
            self.mark_as_size(&others);
        }
        let (first, last) = labels;
        self.add_rule(&subject.place, Kind::Graph(Graph { ends, first, last, simple, connected }))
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
