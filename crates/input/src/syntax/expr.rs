//! Expressions.

use std::ops::Range;

use super::cursor::Cursor;
use super::lexer::{Class, Token};
use super::tree::{Bracket, Chain, Expr, Function, Operator, Spanned, Subscript, Term};
use super::{Limit, Parsed, Parser};

/// The length of a list may turn out constant, which only lowering can tell.
fn may_be_constant(expr: &Expr) -> bool {
    match &expr.node {
        Term::Number(_) | Term::Call(Function::Len, _) => true,
        Term::Negated(inner) | Term::Bracketed(Bracket::Round | Bracket::Curly, inner) => may_be_constant(inner),
        Term::Binary(_, left, right) => may_be_constant(left) && may_be_constant(right),
        Term::Call(Function::Min | Function::Max, arguments) => arguments.iter().all(may_be_constant),
        _ => false,
    }
}

impl<'a> Parser<'a> {
    pub(super) fn expr(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Expr> {
        let mut left = self.product(line)?;
        while let Some(operator) = line.eat_one_of(&[("+", Operator::Add), ("-", Operator::Subtract)]) {
            let right = self.product(line)?;
            left = self.binary(operator, left, right);
        }
        Ok(left)
    }

    fn product(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Expr> {
        const SIGNS: [(&str, Operator); 4] =
            [("*", Operator::Multiply), ("×", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)];
        let mut left = self.power(line)?;
        while let Some(operator) = line.eat_one_of(&SIGNS).or_else(|| self.implied_product(line, &left)) {
            let right = self.power(line)?;
            left = self.binary(operator, left, right);
        }
        Ok(left)
    }

    /// `2N`, `2 N` and `N(N-1)` multiply.
    fn implied_product(&self, line: &Cursor<'_, 'a>, left: &Expr) -> Option<Operator> {
        let next = line.peek()?;
        let ends_count = line.sees(&["groups", ":"]) || line.sees(&["groups", ",", "each"]);
        let is_name = next.class == Class::Name && self.all_names.contains(&next.text) && !ends_count;
        let is_factor = next.text == "(" || is_name;
        if (is_factor || ["i", "j"].contains(&next.text)) && line.touches() {
            Some(Operator::Touching)
        } else if is_factor && may_be_constant(left) {
            Some(Operator::Spaced)
        } else {
            None
        }
    }

    fn power(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Expr> {
        if self.nesting == Limit::Levels.most() {
            return Err(Limit::Levels.exceeded().at(line.since(line.at.saturating_sub(1))));
        }
        self.nesting += 1;
        let power = self.signed_power(line);
        self.nesting -= 1;
        power
    }

    fn signed_power(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Expr> {
        let start = line.at;
        if line.eat("-") {
            let node = Term::Negated(Box::new(self.power(line)?));
            return Ok(self.node(node, line.since(start)));
        }
        let base = self.atom(line)?;
        if !line.eat("^") {
            return Ok(base);
        }
        let exponent = self.power(line)?;
        Ok(self.binary(Operator::Power, base, exponent))
    }

    fn binary(&mut self, operator: Operator, left: Expr, right: Expr) -> Expr {
        let span = left.span.start..right.span.end;
        self.node(Term::Binary(operator, Box::new(left), Box::new(right)), span)
    }

    fn node(&mut self, node: Term, span: Range<usize>) -> Expr {
        let expr = Spanned { node, span };
        self.note_finished(&expr);
        expr
    }

    fn atom(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Expr> {
        let start = line.at;
        let node = self.term(line)?;
        Ok(self.node(node, line.since(start)))
    }

    fn term(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Term> {
        if let Some(bracket) = Bracket::ALL.into_iter().find(|bracket| line.eat(bracket.signs()[0])) {
            let inner = self.expr(line)?;
            line.expect(bracket.signs()[1])?;
            return Ok(Term::Bracketed(bracket, Box::new(inner)));
        }
        if line.eat("∑") {
            return Ok(Term::Call(Function::Sum, vec![self.product(line)?]));
        }
        if let Some(quoted) = line.eat_class(Class::Quoted) {
            return Ok(Term::Quoted(quoted.inside().into()));
        }
        if let Some(number) = line.eat_class(Class::Number) {
            self.check_exponent(line, number)?;
            return Ok(Term::Number(number.text.into()));
        }
        if let Some(function) = Function::ALL.into_iter().find(|function| line.eat_all(&[function.name(), "("])) {
            let call = self.call(line, function)?;
            line.expect(")")?;
            return Ok(call);
        }
        let name = line.expect_class(Class::Name)?;
        match name.text {
            "i" => Ok(Term::Position),
            "type" => Ok(Term::LineType),
            _ => self.reference(line, name),
        }
    }

    /// What is between the brackets of a function.
    fn call(&mut self, line: &mut Cursor<'_, 'a>, function: Function) -> Parsed<Term> {
        let first = self.expr(line)?;
        if function == Function::Count {
            return self.count(line, first);
        }
        let mut arguments = vec![first];
        while matches!(function, Function::Min | Function::Max) && line.eat(",") {
            arguments.push(self.expr(line)?);
        }
        Ok(Term::Call(function, arguments))
    }

    fn count(&mut self, line: &mut Cursor<'_, 'a>, first: Expr) -> Parsed<Term> {
        if line.eat(",") {
            line.example = "count(S, \"#\") >= 1";
            return Ok(Term::Call(Function::Count, vec![first, self.expr(line)?]));
        }
        line.example = "count(A = 0) >= 1";
        let mut chain = Chain { first, links: Vec::new() };
        self.add_links(line, &mut chain, Self::expr)?;
        Ok(Term::CountWhere(Box::new(chain)))
    }

    /// One comparison or more, each with what `side` parses.
    pub(super) fn add_links<'t, T>(
        &mut self,
        line: &mut Cursor<'t, 'a>,
        chain: &mut Chain<T>,
        side: impl Fn(&mut Self, &mut Cursor<'t, 'a>) -> Parsed<T>,
    ) -> Parsed<()> {
        while let Some(comparison) = line.eat_comparison() {
            chain.links.push((comparison, side(self, line)?));
        }
        if chain.links.is_empty() { Err(line.unexpected()) } else { Ok(()) }
    }

    fn reference(&mut self, line: &mut Cursor<'_, 'a>, token: &Token<'_>) -> Parsed<Term> {
        let name = token.to_name();
        self.note_finished(&Expr::bare(name.clone()));
        if let Some(letters) = line.eat_letters(&self.declared) {
            return Ok(Term::Name(name, Subscript::Each(letters)));
        }
        let mut lowered = None;
        let mut bracketed = Vec::new();
        if line.eat("_") {
            if line.sees_braced_pair() {
                line.expect("{")?;
                bracketed = self.side(line)?;
                line.expect("}")?;
            } else {
                lowered = Some(Box::new(self.atom(line)?));
            }
        }
        while line.eat("[") {
            bracketed.push(self.expr(line)?);
            line.expect("]")?;
        }
        Ok(Term::Name(name, Subscript::Indices { lowered, bracketed }))
    }
}
