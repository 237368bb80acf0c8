//! Works out every name's limits from all the rules, and refuses missing or impossible ones.

use super::{Parsed, Parser, Slip, SpecFault};
use crate::domain::{Domain, LARGEST_PRIME_BOUND};
use crate::model::{Condition, Expr, Kind, Op, Rule, Type, Var};
use crate::ranges::{Ranges, Reading};
use crate::span::{OPEN, Span};

impl Parser<'_> {
    pub(super) fn find_bounds(&mut self) -> Parsed<()> {
        let start = |var: &Var| match &var.ty {
            Type::Number(number) => Domain::of(var, Span::ALL)
                .map_or(Span::ALL, |domain| domain.span)
                .meet(if number.prime { Span::from(2) } else { Span::ALL }),
            Type::Word(choices) => Span::new(0, choices.len() as i128 - 1),
            Type::Text(_) => Span::from(0),
        };
        self.model.spans =
            self.model.vars.iter().map(start).chain(self.model.totals.iter().map(|_| Span::ALL)).collect();
        self.model.spans = self.settled(Reading::Literal)?;
        self.model.vars.iter().zip(&self.model.spans).try_for_each(|(var, &span)| require_bounds(var, span))?;

        self.refuse_long_arithmetic()?;
        self.refuse_endless_lines()?;
        self.warn_of_long_numbers();
        self.warn_of_undeclared_strings();

        // Only now, so that a length is never taken as a lower limit that the user left out.
        let tests = self.model.tests.iter().map(|tests| &tests.count);
        let lengths = self.model.vars.iter().flat_map(Var::axes).chain(tests);
        let ranges = Ranges::new(&self.model);
        for length in Vec::from_iter(lengths.filter(|length| ranges.of(length).lo < 0).cloned()) {
            let place = length.vars().first().map_or(0..0, |&var| self.model.vars[var].place.clone());
            self.add_condition(&place, Expr::binary(Op::AtMost, Expr::Number(0), length))?;
            self.model.rules.last_mut().into_iter().for_each(|rule| rule.text = format!("len(…{}…) >= 0", rule.text));
        }
        self.model.spans = self.settled(Reading::Full)?;

        let ranges = Ranges::new(&self.model);
        let is_settled = |rule: &Rule| matches!(&rule.kind, Kind::Holds(condition) if !condition.reaches_out && ranges.of(&condition.test) == Span::TRUE);
        for (index, is_settled) in Vec::from_iter(self.model.rules.iter().map(is_settled)).into_iter().enumerate() {
            if let Kind::Holds(condition) = &mut self.model.rules[index].kind {
                condition.is_settled = is_settled;
            }
        }
        Ok(())
    }

    /// Elsewhere the limit on values keeps an input finite.
    fn refuse_endless_lines(&self) -> Parsed<()> {
        const MOST: usize = 1_000_000;
        let ranges = Ranges::new(&self.model);
        let is_bare = |index: usize| self.model.vars.iter().all(|var| var.block != index);
        let counts = self.model.blocks.iter().enumerate().filter(|(index, _)| is_bare(*index));
        match counts.filter_map(|(_, block)| block.count.as_ref()).find(|count| ranges.of(count).hi > MOST as i128) {
            Some(count) => {
                let place = count.vars().first().map_or(0..0, |&var| self.model.vars[var].place.clone());
                Err((SpecFault::SpecTooLarge { limit: MOST, of: "lines" }, place))
            }
            None => Ok(()),
        }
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
                    .push((SpecFault::SuspectString { name: self.model.vars[var].name.clone() }, rule.place.clone()));
            }
        }
    }

    fn settled(&self, reading: Reading) -> Parsed<Vec<Span>> {
        let mut ranges = Ranges::new(&self.model);
        match ranges.settle(reading) {
            Ok(()) => Ok(ranges.spans),
            Err(rule) => Err(self.contradiction(rule.or(self.model.rules.last()))),
        }
    }

    fn contradiction(&self, rule: Option<&Rule>) -> Slip {
        let Some(rule) = rule else { return (SpecFault::NoLayout, 0..0) };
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
            others.extend((other.text != rule.text && !others.contains(&quoted) && others.len() < 4).then_some(quoted));
        }
        (SpecFault::Contradiction { rule: rule.text.clone(), count: others.len(), others }, rule.place.clone())
    }

    fn names_in(&self, rule: &Rule) -> Vec<usize> {
        match &rule.kind {
            Kind::Holds(condition) => self
                .model
                .totals_in(&condition.test)
                .flat_map(|total| &total.vars)
                .chain(&condition.vars)
                .copied()
                .collect(),
            Kind::Typed(var, _) | Kind::Sorted { var, .. } => vec![*var],
            Kind::Distinct { vars, .. } => vars.clone(),
            Kind::Graph(graph) => graph.ends.into(),
        }
    }
}

fn require_bounds(var: &Var, span: Span) -> Parsed<()> {
    let name = var.name.clone();
    let (side, line) = match (span.lo == -OPEN, span.hi == OPEN) {
        (true, true) => ("both", format!("1 <= {name} <= 100")),
        (true, false) => ("lower", format!("1 <= {name}")),
        (false, true) => ("upper", format!("{name} <= 100")),
        (false, false) if matches!(&var.ty, Type::Number(number) if number.prime) && span.hi > LARGEST_PRIME_BOUND => {
            return Err((SpecFault::SpecTooLarge { limit: 64, of: "bits" }, var.place.clone()));
        }
        (false, false) => return Ok(()),
    };
    Err((SpecFault::MissingBound { name, side, line }, var.place.clone()))
}
