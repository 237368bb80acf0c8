//! The rules with `is`, `are` or `in`. Each becomes the simple rules that it stands for.

use std::ops::Range;

use super::cursor::Cursor;
use super::expr::folded;
use super::lexer::Class;
use super::types::is_text_unit;
use super::{Parsed, Parser, SpecFault};
use crate::model::{Expr, Graph, Kind, Number, Op, Type, Var, VarId};

/// The words for an order, whether it is strict, and whether it falls.
const ORDERS: [(&[&str], bool, bool); 5] = [
    (&["sorted"], false, false),
    (&["non", "-", "decreasing"], false, false),
    (&["non", "-", "increasing"], false, true),
    (&["strictly", "increasing"], true, false),
    (&["strictly", "decreasing"], true, true),
];

/// The names that a rule is about, and where the rule is.
struct Subject {
    vars: Vec<VarId>,
    place: Range<usize>,
}

impl<'a> Parser<'a> {
    pub(super) fn property(&mut self, mut line: Cursor<'_, 'a>) -> Parsed<()> {
        line.example = "A is distinct";
        if line.sees(&["sum", "("]) || line.sees(&["count", "("]) {
            line.example = "sum(A) % 2 = 0";
            line.at += line.rest().iter().take_while(|token| !["is", "are", "in"].contains(&token.text)).count();
            return Err(line.surprise());
        }
        let is_tuple = line.eat("(");
        let vars = line.names()?.into_iter().map(|name| self.resolve(name)).collect::<Parsed<_>>()?;
        let subject = Subject { vars, place: line.whole() };
        if is_tuple {
            line.expect(")")?;
        }
        let together = line.eat("together");
        if line.eat_any(&["is", "are"]).is_none() && !line.sees(&["in"]) {
            return Err(line.surprise());
        }
        if line.eat_any(&["in", "real"]).is_some() {
            line.eat_class(Class::Set).into_iter().try_for_each(|set| self.check_set(set))?;
            return subject
                .vars
                .iter()
                .try_for_each(|&var| self.add_typed(&subject, var, self.model.vars[var].ty.clone()));
        }
        if line.rest().iter().any(|token| is_text_unit(token.text)) {
            return self.text_lengths(&mut line, &subject);
        }
        line.eat_any(&["all", "pairwise"]);
        if line.eat("distinct") {
            self.distinct(&subject, is_tuple, together)?;
        } else if is_tuple {
            self.graph(&mut line, &subject)?;
        } else {
            let start = line.at;
            for &var in &subject.vars {
                line.at = start;
                self.quality(&mut line, &subject, var)?;
            }
        }
        line.finish()
    }

    fn name(&self, var: VarId) -> String {
        self.model.vars[var].name.clone()
    }

    fn add_typed(&mut self, subject: &Subject, var: VarId, ty: Type) -> Parsed<()> {
        self.add_rule(&subject.place, Kind::Typed(var, ty))
    }

    fn require_list(&self, subject: &Subject, var: VarId) -> Parsed<Expr> {
        let length = self.model.vars[var].axes().last().cloned();
        length.ok_or((SpecFault::NotAList { name: self.name(var) }, subject.place.clone()))
    }

    fn require_whole_numbers(&mut self, subject: &Subject, var: VarId) -> Parsed<&mut Number> {
        let fault = (SpecFault::TextAsNumber { found: self.name(var) }, subject.place.clone());
        match &mut self.model.vars[var].ty {
            Type::Number(number) if number.decimals == 0 => Ok(number),
            _ => Err(fault),
        }
    }

    fn range(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<(Expr, Expr)> {
        let first = self.whole_number(line)?;
        line.expect("..")?;
        Ok((first, self.whole_number(line)?))
    }

    fn add_bounds(&mut self, subject: &Subject, value: Expr, (first, last): &(Expr, Expr)) -> Parsed<()> {
        self.add_condition(&subject.place, Expr::binary(Op::AtMost, first.clone(), value.clone()))?;
        self.add_condition(&subject.place, Expr::binary(Op::AtMost, value, last.clone()))
    }

    fn add_unless_plain(&mut self, subject: &Subject, op: Op, left: Expr, right: Expr) -> Parsed<()> {
        if left == right { Ok(()) } else { self.add_condition(&subject.place, Expr::binary(op, left, right)) }
    }

    fn text_lengths(&mut self, line: &mut Cursor<'_, 'a>, subject: &Subject) -> Parsed<()> {
        line.example = "S is 1..100 chars from a-z";
        let mut shortest = self.whole_number(line)?;
        let is_fixed = !line.eat("..");
        let longest = if is_fixed { shortest.clone() } else { self.whole_number(line)? };
        if !line.peek().is_some_and(|token| is_text_unit(token.text)) {
            return Err(line.surprise());
        }
        if !is_fixed {
            // Among words, an empty one cannot be told from a missing one.
            shortest = folded(Op::Max, shortest, Expr::Number(1));
        }
        for &var in &subject.vars {
            let own = &self.model.vars[var];
            let varies = |other: &Var| other.depth() > own.depth() || (other.in_test && !own.in_test);
            if let Some(&other) = longest.vars().iter().find(|&&other| other >= var || varies(&self.model.vars[other]))
            {
                let name = self.name(other);
                return Err((
                    if other >= var { SpecFault::ReadLater { name } } else { SpecFault::NotOneNumber { name } },
                    subject.place.clone(),
                ));
            }
            if let Type::Text(text) = &mut self.model.vars[var].ty {
                (text.longest, text.is_fixed) = (longest.clone(), is_fixed);
            }
            self.add_bounds(subject, Expr::Length(var), &(shortest.clone(), longest.clone()))?;
            self.add_typed(subject, var, self.model.vars[var].ty.clone())?;
        }
        self.mark_as_size(&longest);
        Ok(())
    }

    fn distinct(&mut self, subject: &Subject, is_tuple: bool, together: bool) -> Parsed<()> {
        let mut vars = subject.vars.clone();
        if vars.len() > 1 && !is_tuple && !together {
            let names = Vec::from_iter(vars.iter().map(|&var| self.name(var)));
            let each = Vec::from_iter(names.iter().map(|name| format!("{name} is distinct"))).join("; ");
            let (list, differ) = (names.join(", "), format!("{} != {}", names[0], names[1]));
            let (tuples, together) = (format!("({list}) are distinct"), format!("{list} together are distinct"));
            return Err((SpecFault::AmbiguousDistinct { tuples, together, each, differ }, subject.place.clone()));
        }
        vars.sort_unstable();
        vars.dedup();
        let together = together && (vars.len() > 1 || self.model.vars[vars[0]].depth() == 2);
        if !together {
            self.require_parallel(subject)?;
        } else if let Some(&stray) =
            vars.iter().find(|&&var| self.model.vars[var].in_test != self.model.vars[vars[0]].in_test)
        {
            return Err(self.unrelated(vars[0], stray, &subject.place));
        }
        self.add_rule(&subject.place, Kind::Distinct { vars, together })
    }

    /// The names must be lists whose items pair up. Returns their length.
    fn require_parallel(&self, subject: &Subject) -> Parsed<Expr> {
        let first = &self.model.vars[subject.vars[0]];
        let pairs_up = |&var: &VarId| {
            let var = &self.model.vars[var];
            var.axes().eq(first.axes())
                && (var.forms, var.in_test) == (first.forms, first.in_test)
                && (var.block == first.block || !var.is_optional())
        };
        match subject.vars.iter().find(|var| !pairs_up(var)) {
            Some(&stray) => Err(self.unrelated(subject.vars[0], stray, &subject.place)),
            None => self.require_list(subject, subject.vars[0]),
        }
    }

    fn graph(&mut self, line: &mut Cursor<'_, 'a>, subject: &Subject) -> Parsed<()> {
        line.example = "(u, v) is a simple connected graph on 1..N";
        line.expect("a")?;
        let (mut simple, mut connected) = (false, false);
        while let Some(word) = line.eat_any(&["simple", "connected", "undirected"]) {
            simple |= word == "simple";
            connected |= word == "connected";
        }
        let is_tree = line.eat_any(&["tree", "graph"]).ok_or_else(|| line.surprise())? == "tree";
        line.expect("on")?;
        let labels = self.range(line)?;
        let edges = self.require_parallel(subject)?;
        let ends = match subject.vars[..] {
            [u, v] if u != v && self.model.vars[u].depth() == 1 => [u, v],
            _ => return Err((SpecFault::UnfinishedLine { line: line.example.into() }, subject.place.clone())),
        };
        let others = Expr::binary(Op::Sub, labels.1.clone(), labels.0.clone());
        let scope = self.scope(&others, &subject.place)?;
        if scope.depth > 0 || (scope.in_test && !self.model.vars[ends[0]].in_test) {
            return Err((SpecFault::NotOneNumber { name: self.name(scope.driver) }, subject.place.clone()));
        }
        for var in ends {
            self.require_whole_numbers(subject, var)?;
            self.add_bounds(subject, Expr::Var(var), &labels)?;
        }
        if !self.model.vars[ends[0]].is_optional() {
            let pairs = Expr::binary(Op::Mul, others.clone(), Expr::binary(Op::Add, others.clone(), Expr::Number(1)));
            if is_tree || connected {
                self.add_unless_plain(
                    subject,
                    if is_tree { Op::Equal } else { Op::AtMost },
                    others.clone(),
                    edges.clone(),
                )?;
            }
            if simple && !is_tree {
                self.add_unless_plain(subject, Op::AtMost, edges, Expr::binary(Op::Div, pairs, Expr::Number(2)))?;
            }
        }
        if is_tree || connected {
            self.mark_as_size(&others);
        }
        let (first, last) = labels;
        self.add_rule(
            &subject.place,
            Kind::Graph(Graph { ends, first, last, simple: simple || is_tree, connected: connected || is_tree }),
        )
    }

    fn quality(&mut self, line: &mut Cursor<'_, 'a>, subject: &Subject, var: VarId) -> Parsed<()> {
        if let Some(&(_, strictly, falling)) = ORDERS.iter().find(|(words, ..)| line.eat_all(words)) {
            self.require_list(subject, var)?;
            return self.add_rule(&subject.place, Kind::Sorted { var, strictly, falling });
        }
        if line.eat_all(&["a", "permutation"]) {
            line.example = "P is a permutation of 1..N";
            line.expect("of")?;
            return self.permutation(line, subject, var);
        }
        let Some(word) = line.eat_any(&["even", "odd", "prime"]) else {
            let name = self.name(var);
            let fault = if line.sees(&["increasing"]) {
                SpecFault::AmbiguousIncreasing { name }
            } else {
                SpecFault::UnknownProperty { name }
            };
            return Err((fault, line.surprise().1));
        };
        let stated = Number {
            prime: word == "prime",
            parity: (word != "prime").then_some((word == "odd").into()),
            ..Number::default()
        };
        let number = self.require_whole_numbers(subject, var)?;
        if number.parity.zip(stated.parity).is_some_and(|(known, new)| known != new) {
            return Err((SpecFault::TypeTwice { name: self.name(var) }, subject.place.clone()));
        }
        (number.prime, number.parity) = (number.prime || stated.prime, number.parity.or(stated.parity));
        self.add_typed(subject, var, Type::Number(stated))
    }

    fn permutation(&mut self, line: &mut Cursor<'_, 'a>, subject: &Subject, var: VarId) -> Parsed<()> {
        let (length, labels) = (self.require_list(subject, var)?, self.range(line)?);
        self.require_whole_numbers(subject, var)?;
        self.add_bounds(subject, Expr::Var(var), &labels)?;
        let count = match &labels {
            (Expr::Number(1), last) => last.clone(),
            (first, last) => folded(Op::Add, folded(Op::Sub, last.clone(), first.clone()), Expr::Number(1)),
        };
        self.add_unless_plain(subject, Op::Equal, length, count)?;
        self.add_rule(&subject.place, Kind::Distinct { vars: vec![var], together: false })
    }
}
