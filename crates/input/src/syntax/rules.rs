//! Comparisons, and the rule that two tuples differ.

use super::cursor::Cursor;
use super::lexer::{Class, Token};
use super::tree::{Chain, Comparison, Expr, Positions, Rule, Spanned};
use super::{Parsed, Parser, SpecFault, commas, traps, types};

/// Whether a rule holds by itself, and so may give a name its type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Always,
    /// Inside `if` or `or`.
    Conditional,
}

impl<'a> Parser<'a> {
    /// # Errors
    /// At a mistake in a type. Any other makes the rule [broken](Rule::Broken).
    pub(super) fn simple_rule(&mut self, mut line: Cursor<'_, 'a>, standing: Standing) -> Parsed<Spanned<Rule>> {
        self.finished.clear();
        types::check_stated_type(line.clone())?;
        let rule = if tests_set(&line, standing) {
            self.in_set(&mut line)
        } else if line.rest().iter().any(Token::is_verb) {
            self.property_rule(&mut line)
        } else {
            self.comparison(&mut line)
        };
        let node = rule.unwrap_or_else(|mistake| Rule::Broken(self.broken(mistake)));
        Ok(Spanned { node, span: line.whole() })
    }

    fn in_set(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Rule> {
        line.example = "x + y in {1, 2}";
        let values = self.side(line)?;
        line.eat_any(&["is", "are"]);
        line.expect("in")?;
        let set = line.expect_class(Class::Set)?;
        types::check_set(set)?;
        line.finish()?;
        Ok(Rule::InSet { values, items: types::set_items(set) })
    }

    fn comparison(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Rule> {
        let positions = self.split_off_positions(line);
        self.finished.clear();
        traps::refuse_grouped_digits(line)?;
        traps::refuse_dots(line)?;
        let mut ahead = line.clone();
        if ahead.eat("(") && ahead.names().is_ok_and(|names| names.len() > 1) {
            return self.tuples_differ(line, positions);
        }
        let mut chain = Chain { first: self.side(line)?, links: Vec::new() };
        if let Err(mistake) = self.add_links(line, &mut chain, Self::side).and_then(|()| line.finish()) {
            // As a last side, it is reached once the comparisons before it have passed.
            chain.links.push((Comparison::Equal, vec![Expr::broken(self.broken(mistake))]));
            return Ok(Rule::Comparison { chain, positions: None });
        }
        Ok(commas::separated(chain, positions))
    }

    /// Statements end rules with `(1 <= i <= N)`. If `line` ends so, it is cut before that.
    fn split_off_positions(&mut self, line: &mut Cursor<'_, 'a>) -> Option<Spanned<Positions>> {
        let words = Vec::from_iter(line.tokens.iter().map(|token| token.text));
        let start = words.windows(5).position(|five| matches!(five, ["(", _, "<=", "i", "<=" | "<"]))?;
        if start <= line.at {
            return None;
        }
        let mut ending = line.clone();
        ending.at = start + 5;
        let last = self.expr(&mut ending).ok()?;
        ending.expect(")").ok()?;
        ending.finish().ok()?;
        line.tokens = &line.tokens[..start];
        let node = Positions { first: words[start + 1].into(), last, excludes_last: words[start + 4] == "<" };
        Some(Spanned { node, span: ending.since(start) })
    }

    /// One expression, or several with commas. A comma that ends the line is punctuation.
    pub(super) fn side(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Vec<Expr>> {
        let mut side = vec![self.expr(line)?];
        while line.rest().len() > 1 && line.eat(",") {
            side.push(self.expr(line)?);
        }
        Ok(side)
    }

    fn tuples_differ(&mut self, line: &mut Cursor<'_, 'a>, positions: Option<Spanned<Positions>>) -> Parsed<Rule> {
        line.example = "(x1, y1) != (x2, y2)";
        if !self.declared.contains(&"j") {
            traps::refuse_two_positions(line)?;
        }
        let left = self.tuple(line)?;
        line.expect("!=")?;
        let right = self.tuple(line)?;
        line.finish()?;
        if left.len() != right.len() {
            return Err(SpecFault::UnfinishedLine { line: line.example.into() }.at(line.whole()));
        }
        Ok(Rule::TuplesDiffer { left, right, positions })
    }

    fn tuple(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Vec<Expr>> {
        line.expect("(")?;
        let mut items = vec![self.expr(line)?];
        while line.eat(",") {
            items.push(self.expr(line)?);
        }
        line.expect(")")?;
        Ok(items)
    }
}

/// Whether the rule has a set that is no type: it is conditional, or about more than plain names.
fn tests_set(line: &Cursor<'_, '_>, standing: Standing) -> bool {
    let mut ahead = line.clone();
    ahead.eat("(");
    let names = ahead.names().unwrap_or_default();
    ahead.eat(")");
    ahead.eat("together");
    let is_about_names = names.iter().all(|name| name.text != "type") && ahead.peek().is_some_and(Token::is_verb);
    line.rest().iter().any(|token| token.class == Class::Set) && (standing == Standing::Conditional || !is_about_names)
}
