//! `if`, `or` and `and`. A comparison takes its conditions into its own test. Any other rule keeps
//! them beside it, as [what excuses it](crate::model::Rule::unless).

use std::ops::Range;

use super::expr::{Operand, Sort};
use super::{Lowered, Lowering};
use crate::model::{Expr, Kind, Op, Type};
use crate::syntax::tree::{self, Comparison, Property, Rule, Spanned};
use crate::syntax::{Mistake, SpecFault, set_word};

/// Whether one position decides the rule, so that it can be a condition.
fn is_test(rule: &Rule) -> bool {
    match rule {
        Rule::Property { property, .. } => matches!(property, Property::Even | Property::Odd),
        Rule::All(rules) | Rule::Any(rules) => rules.iter().all(|rule| is_test(rule)),
        Rule::If { then, .. } => is_test(then),
        _ => true,
    }
}

impl Lowering<'_> {
    /// One of the rules may be no test. It is then required wherever the others fail.
    pub(super) fn require_any(&mut self, rules: &[Spanned<Rule>], place: &Range<usize>) -> Lowered<()> {
        let required = rules.iter().rposition(|rule| !is_test(rule)).unwrap_or(rules.len() - 1);
        let others = rules[..required].iter().chain(&rules[required + 1..]);
        let excuses = others.map(|rule| self.test(rule)).collect::<Lowered<_>>()?;
        let excuse = Expr::joined(Op::Or, excuses);
        if !is_test(&rules[required]) {
            return self.require_unless(excuse, &rules[required], place);
        }
        let test = Expr::binary(Op::Or, excuse, self.test(&rules[required])?);
        self.add_condition(place, test)
    }

    pub(super) fn require_unless(&mut self, excuse: Expr, rule: &Spanned<Rule>, place: &Range<usize>) -> Lowered<()> {
        let outer = self.unless.take();
        self.unless = Some(Expr::joined(Op::Or, outer.iter().cloned().chain([excuse]).collect()));
        let outcome = self.require(rule, place);
        self.unless = outer;
        outcome
    }

    /// The rule as an expression that is 1 where it holds.
    pub(super) fn test(&mut self, rule: &Spanned<Rule>) -> Lowered<Expr> {
        let mut tests = Vec::new();
        match &rule.node {
            Rule::Comparison { chain, positions } => {
                self.check_positions(positions.as_ref(), &rule.exprs())?;
                self.chain(chain, &rule.span, |lowering, test| {
                    tests.push(lowering.with_choices(test));
                    Ok(())
                })?;
            }
            Rule::TuplesDiffer { left, right, positions } => {
                self.check_positions(positions.as_ref(), &rule.exprs())?;
                return self.tuples_differ(left, right);
            }
            Rule::Property { subject, property: parity @ (Property::Even | Property::Odd) } => {
                for name in &subject.names {
                    let value = self.whole_number(&tree::Expr::bare(name.clone()))?;
                    tests.push(has_parity(value, (*parity == Property::Odd).into()));
                }
            }
            Rule::Property { .. } => return Err(self.not_conditional(&rule.span)),
            Rule::InSet { values, items } => {
                self.refuse_formulas(items)?;
                tests = values.iter().map(|value| self.is_in_set(value, items)).collect::<Lowered<_>>()?;
            }
            Rule::All(rules) => tests = rules.iter().map(|rule| self.test(rule)).collect::<Lowered<_>>()?,
            Rule::Any(rules) => {
                return Ok(Expr::joined(Op::Or, rules.iter().map(|rule| self.test(rule)).collect::<Lowered<_>>()?));
            }
            Rule::If { condition, then } => {
                return Ok(Expr::binary(Op::Or, self.test(condition)?.negated(), self.test(then)?));
            }
            Rule::Broken(broken) => return Err(self.first_mistake(broken)),
        }
        Ok(Expr::joined(Op::And, tests))
    }

    fn is_in_set(&mut self, written: &tree::Expr, items: &Spanned<Vec<String>>) -> Lowered<Expr> {
        let value = self.operand(written)?;
        let equals = |item: &String| {
            let word = set_word(item);
            let (expr, sort) = match word.parse::<i64>() {
                Ok(number) if matches!(value.sort, Sort::Number(_) | Sort::Either) => {
                    (Expr::Number(number.into()), Sort::Number(0))
                }
                _ => (Expr::Text(word.chars().collect()), Sort::Text),
            };
            let item = Operand { expr, sort, span: items.span.clone() };
            Ok(self.with_choices(self.comparison(Comparison::Equal, value.clone(), item)?))
        };
        Ok(Expr::joined(Op::Or, items.iter().map(equals).collect::<Lowered<_>>()?))
    }

    /// `op = "add"` as a comparison of numbers, which narrowing understands.
    pub(super) fn with_choices(&self, test: Expr) -> Expr {
        if let Expr::Binary(op @ (Op::Equal | Op::Differs), left, right) = &test
            && let (&Expr::Var(var), word) | (word, &Expr::Var(var)) = (&**left, &**right)
            && let Type::Word(choices) = &self.model.vars[var].ty
            && let Some(at) = choices.iter().position(|choice| match choice.number {
                Some(number) => *word == Expr::Number(number),
                None => matches!(word, Expr::Text(chars) if *chars == choice.chars),
            })
        {
            return Expr::binary(*op, Expr::Choice(var), Expr::Number(at as i128));
        }
        test
    }

    /// The conditions of a rule that is no comparison. They must be decided once for all that it is about.
    pub(super) fn excuse_for(&self, kind: &Kind, place: &Range<usize>) -> Lowered<Option<Expr>> {
        let Some(unless) = &self.unless else { return Ok(None) };
        let own = self.scope(unless, place)?;
        let (var, depth) = match *kind {
            Kind::Member { item, .. } => {
                self.scope(&Expr::binary(Op::Or, unless.clone(), Expr::Var(item)), place)?;
                (item, self.model.vars[item].depth())
            }
            Kind::Sorted { var, .. } => (var, 0),
            Kind::Distinct { ref vars, .. } => (vars[0], 0),
            Kind::Graph(ref graph) => (graph.ends[0], 0),
            Kind::Holds(_) | Kind::Typed(..) | Kind::DistinctInGroups(_) => return Err(self.not_conditional(place)),
        };
        if own.depth > depth || !self.model.encloses(own.group, self.model.vars[var].group) {
            return Err(self.not_conditional(place));
        }
        Ok(Some(unless.clone()))
    }

    /// For what gives a name its type, which no condition can change.
    pub(super) fn refuse_conditions(&self, place: &Range<usize>) -> Lowered<()> {
        if self.unless.is_some() { Err(self.not_conditional(place)) } else { Ok(()) }
    }

    fn not_conditional(&self, span: &Range<usize>) -> Mistake {
        SpecFault::NotConditional { rule: self.quote(span) }.at(span.clone())
    }
}

pub(super) fn has_parity(value: Expr, parity: i128) -> Expr {
    Expr::binary(Op::Equal, Expr::binary(Op::Rem, value, Expr::Number(2)), Expr::Number(parity))
}
