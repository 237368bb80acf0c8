//! Works out every name's limits from all the rules, and refuses missing or impossible ones.

use std::ops::Range;

use super::{Lowered, Lowering};
use crate::domain::{Domain, LARGEST_PRIME_BOUND};
use crate::model::{Condition, Expr, Kind, Model, Op, Rule, Type, Var, VarId};
use crate::ranges::{Conflict, Ranges, Reading};
use crate::span::{OPEN, Span};
use crate::syntax::{Limit, Mistake, SpecFault};

impl Lowering<'_> {
    pub(super) fn find_bounds(&mut self, wider: Option<&Model>) -> Lowered<()> {
        let start = |var: &Var| match &var.ty {
            Type::Number(number) => Domain::of(var, Span::ALL)
                .map_or(Span::ALL, |domain| domain.span)
                .meet(if number.prime { Span::from(2) } else { Span::ALL }),
            Type::Word(choices) => Span::new(0, choices.len() as i128 - 1),
            Type::Text(text) => text.lengths_within(Span::from(0)).unwrap_or(Span::from(0)),
        };
        self.model.spans =
            self.model.vars.iter().map(start).chain(self.model.totals.iter().map(|_| Span::ALL)).collect();
        self.model.spans = self.settled(Reading::Literal)?;
        self.add_implied_limits(wider)?;
        self.model.vars.iter().zip(&self.model.spans).try_for_each(|(var, &span)| require_bounds(var, span))?;

        self.refuse_long_arithmetic()?;
        self.refuse_endless_lines()?;
        self.warn_of_long_numbers();
        self.warn_of_undeclared_strings();

        // Only now, so that a length is never taken as a lower limit that the user left out.
        self.forbid_negative_lengths()?;
        self.model.spans = self.settled(Reading::Full)?;
        self.measure_strings();
        self.mark_settled_conditions();
        Ok(())
    }

    fn forbid_negative_lengths(&mut self) -> Lowered<()> {
        let ranges = Ranges::new(&self.model);
        for length in Vec::from_iter(self.model.lengths().filter(|length| ranges.of(length).lo < 0).cloned()) {
            let place = self.place_of_first_name(&length);
            self.add_condition(&place, Expr::binary(Op::AtMost, Expr::Number(0), length))?;
            self.reword_last_rule(format!("len(…{}…) >= 0", self.quote(&place)));
        }
        Ok(())
    }

    fn mark_settled_conditions(&mut self) {
        let ranges = Ranges::new(&self.model);
        let is_settled = |rule: &Rule| match &rule.kind {
            Kind::Holds(condition) => !condition.reaches_out && ranges.of(&condition.test) == Span::TRUE,
            _ => false,
        };
        let settled = Vec::from_iter(self.model.rules.iter().map(is_settled));
        for (rule, is_settled) in self.model.rules.iter_mut().zip(settled) {
            if let Kind::Holds(condition) = &mut rule.kind {
                condition.is_settled = is_settled;
            }
        }
    }

    fn place_of_first_name(&self, expr: &Expr) -> Range<usize> {
        expr.vars().first().map_or(0..0, |&var| self.model.vars[var].place.clone())
    }

    /// Elsewhere the limit on values keeps an input finite.
    fn refuse_endless_lines(&self) -> Lowered<()> {
        let ranges = Ranges::new(&self.model);
        for block in &self.model.blocks {
            if let Some(count) = &block.count
                && block.vars.is_empty()
                && ranges.of(count).hi > Limit::Lines.most() as i128
            {
                return Err(Limit::Lines.exceeded().at(self.place_of_first_name(count)));
            }
        }
        Ok(())
    }

    /// Statements give a string's length as `1 <= |S| <= 10`, which here would make S a number.
    fn warn_of_undeclared_strings(&mut self) {
        for rule in &self.model.rules {
            if let Kind::Holds(Condition { test: Expr::Binary(op, left, right), .. }) = &rule.kind
                && let (Op::AtMost, Expr::Number(1..), Expr::Abs(inner)) | (Op::Equal, Expr::Abs(inner), Expr::Var(_)) =
                    (op, &**left, &**right)
                && let Expr::Var(var) = **inner
            {
                self.warnings
                    .push(SpecFault::SuspectString { name: self.model.vars[var].name.clone() }.at(rule.place.clone()));
            }
        }
    }

    pub(super) fn settled(&self, reading: Reading) -> Lowered<Vec<Span>> {
        let mut ranges = Ranges::new(&self.model);
        match ranges.settle(reading) {
            Ok(()) => Ok(ranges.spans),
            Err(conflict) => Err(self.contradiction(conflict)),
        }
    }

    fn contradiction(&self, conflict: Conflict<'_>) -> Mistake {
        let rule = match (conflict, self.model.rules.last()) {
            (Conflict::Rule(rule), _) | (Conflict::NoRoom, Some(rule)) => rule,
            (Conflict::NoRoom, None) => return SpecFault::NoLayout.at(0..0),
        };
        let mut involved = self.names_in(rule);
        // How long a list is matters to a rule about the whole list.
        if !matches!(&rule.kind, Kind::Holds(condition) if !condition.reaches_out) {
            involved.extend(Vec::from_iter(
                involved.iter().flat_map(|&var| self.model.vars[var].axes()).flat_map(Expr::vars),
            ));
        }
        let mut others: Vec<String> = Vec::new();
        for other in
            self.model.rules.iter().filter(|other| self.names_in(other).iter().any(|var| involved.contains(var)))
        {
            let quoted = format!("`{}`", other.text);
            if other.text != rule.text && !others.contains(&quoted) && others.len() < 4 {
                others.push(quoted);
            }
        }
        SpecFault::Contradiction { rule: rule.text.clone(), count: others.len(), others }.at(rule.place.clone())
    }

    fn names_in(&self, rule: &Rule) -> Vec<VarId> {
        match &rule.kind {
            Kind::Holds(condition) => self
                .model
                .totals_in(&condition.test)
                .flat_map(|total| &total.vars)
                .chain(&condition.vars)
                .copied()
                .collect(),
            Kind::Typed(var, _) | Kind::Sorted { var, .. } => vec![*var],
            Kind::Distinct { vars, .. } | Kind::DistinctInGroups(vars) => vars.clone(),
            Kind::Graph(graph) => graph.ends.into(),
            Kind::Member { item, list } => vec![*item, *list],
        }
    }
}

fn require_bounds(var: &Var, span: Span) -> Lowered<()> {
    let name = var.name.clone();
    let (side, line) = match (span.lo == -OPEN, span.hi == OPEN) {
        (true, true) => ("both", format!("1 <= {name} <= 100")),
        (true, false) => ("lower", format!("1 <= {name}")),
        (false, true) if var.text().is_some() => ("upper", format!("len({name}) <= 100")),
        (false, true) => ("upper", format!("{name} <= 100")),
        (false, false) if matches!(&var.ty, Type::Number(number) if number.prime) && span.hi > LARGEST_PRIME_BOUND => {
            return Err(Limit::Bits.exceeded().at(var.place.clone()));
        }
        (false, false) => return Ok(()),
    };
    Err(SpecFault::MissingBound { name, side, line }.at(var.place.clone()))
}
