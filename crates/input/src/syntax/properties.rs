//! The rules with `is`, `are` or `in`.

use super::cursor::Cursor;
use super::lexer::{Class, Token};
use super::tree::{Expr, GraphClass, Interval, Property, Rule, Spanned, Subject};
use super::{GRAPH_EXAMPLE, Parsed, Parser, SpecFault, types};

/// The properties that are fixed words.
const QUALITIES: [(&[&str], Property); 12] = [
    (&["sorted"], Property::Sorted { strictly: false, falling: false }),
    (&["non", "-", "decreasing"], Property::Sorted { strictly: false, falling: false }),
    (&["non", "-", "increasing"], Property::Sorted { strictly: false, falling: true }),
    (&["strictly", "increasing"], Property::Sorted { strictly: true, falling: false }),
    (&["strictly", "decreasing"], Property::Sorted { strictly: true, falling: true }),
    (&["even"], Property::Even),
    (&["odd"], Property::Odd),
    (&["prime"], Property::Prime),
    (&["symmetric"], Property::Symmetric),
    (&["hidden"], Property::Hidden),
    (&["balanced", "brackets"], Property::Balanced),
    (&["balanced"], Property::Balanced),
];

impl<'a> Parser<'a> {
    pub(super) fn property_rule(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Rule> {
        line.example = "A is distinct";
        if line.sees(&["sum", "("]) || line.sees(&["count", "("]) {
            line.example = "sum(A) % 2 = 0";
            line.at += line.rest().iter().take_while(|token| !token.is_verb()).count();
            return Err(line.unexpected());
        }
        let subject = self.subject(line)?;
        if line.eat_class(Class::Verb).is_some() {
            line.example = "S matches \"[a-z]{1,10}\"";
            let quoted = line.expect_class(Class::Quoted)?;
            line.finish()?;
            let pattern = Spanned { node: quoted.inside().into(), span: quoted.span.clone() };
            return Ok(Rule::Property { subject, property: Property::Matches(pattern) });
        }
        if !line.eat_any(&["is", "are"]) && !line.sees(&["in"]) {
            return Err(line.unexpected());
        }
        let property = self.property(line, &subject)?;
        Ok(Rule::Property { subject, property })
    }

    fn subject(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Subject> {
        let is_tuple = line.eat("(");
        let names = Vec::from_iter(line.names()?.into_iter().map(Token::to_name));
        for name in &names {
            self.note_finished(&Expr::bare(name.clone()));
        }
        if is_tuple {
            line.expect(")")?;
        }
        Ok(Subject { names, is_tuple, together: line.eat("together") })
    }

    fn property(&mut self, line: &mut Cursor<'_, 'a>, subject: &Subject) -> Parsed<Property> {
        if let [verb, set, ..] = line.rest()
            && verb.text == "in"
            && set.class == Class::Set
        {
            return Ok(Property::In(types::set_items(set)));
        }
        if subject.is_plain() && line.eat("in") {
            line.example = "x in A";
            let list = line.expect_class(Class::Name)?.to_name();
            line.finish()?;
            return Ok(Property::Among(list));
        }
        if subject.is_plain() && line.eat("real") {
            return Ok(Property::Real(types::decimals(line)?));
        }
        if line.sees(&["in"]) || line.sees(&["real"]) {
            return Ok(Property::Unchecked(line.rest().iter().map(|token| token.text.into()).collect()));
        }
        if line.rest().iter().any(Token::is_text_unit) {
            return self.text(line);
        }
        line.eat_any(&["all", "pairwise"]);
        let property = if line.eat("distinct") {
            Property::Distinct
        } else if subject.is_tuple {
            self.graph(line)?
        } else {
            self.quality(line, subject)?
        };
        line.finish()?;
        Ok(property)
    }

    /// Broken lengths leave the rest of the rule standing, since other rules need the type.
    fn text(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Property> {
        let alphabet = types::alphabet(&mut line.clone())?;
        let (shortest, longest) =
            self.text_lengths(line).unwrap_or_else(|mistake| (Expr::broken(self.broken(mistake)), None));
        Ok(Property::Text { shortest, longest, alphabet })
    }

    fn text_lengths(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<(Expr, Option<Expr>)> {
        line.example = "S is 1..100 chars from a-z";
        let shortest = self.expr(line)?;
        let longest = if line.eat("..") { Some(self.expr(line)?) } else { None };
        if !line.peek().is_some_and(Token::is_text_unit) {
            return Err(line.unexpected());
        }
        Ok((shortest, longest))
    }

    fn graph(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Property> {
        line.example = GRAPH_EXAMPLE;
        line.expect_any(&["a", "an"])?;
        let mut class = GraphClass::default();
        loop {
            let word = match line.peek().map(|token| token.text) {
                Some("simple") => &mut class.simple,
                Some("connected") => &mut class.connected,
                Some("directed") => &mut class.directed,
                Some("acyclic") => &mut class.acyclic,
                Some("bipartite") => &mut class.bipartite,
                _ if line.eat("undirected") => continue,
                _ => break,
            };
            *word = true;
            line.at += 1;
        }
        // `directed tree` could mean edges towards the root, away from it, or either way.
        if !class.directed && (line.sees(&["tree"]) || line.sees(&["forest"])) {
            class = GraphClass {
                acyclic: true,
                connected: class.connected || line.sees(&["tree"]),
                ..GraphClass::default()
            };
            line.at += 1;
        } else {
            line.expect("graph")?;
        }
        line.expect("on")?;
        Ok(Property::Graph { class, labels: self.interval(line)? })
    }

    fn quality(&mut self, line: &mut Cursor<'_, 'a>, subject: &Subject) -> Parsed<Property> {
        if let Some((_, quality)) = QUALITIES.into_iter().find(|(words, _)| line.eat_all(words)) {
            return Ok(quality);
        }
        if line.eat_all(&["a", "permutation"]) {
            line.example = "P is a permutation of 1..N";
            line.expect("of")?;
            return Ok(Property::Permutation(self.interval(line)?));
        }
        if let Some(integer) = integer(line) {
            return Ok(integer);
        }
        let name = subject.names[0].node.clone();
        let fault = if line.sees(&["increasing"]) {
            SpecFault::AmbiguousIncreasing { name }
        } else {
            SpecFault::UnknownProperty { name }
        };
        Err(fault.at(line.unexpected().span))
    }

    fn interval(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Interval> {
        let first = self.expr(line)?;
        line.expect("..")?;
        Ok(Interval { first, last: self.expr(line)? })
    }
}

/// Takes `an integer`, `positive integers` and the like.
fn integer(line: &mut Cursor<'_, '_>) -> Option<Property> {
    let mut ahead = line.clone();
    ahead.eat_any(&["a", "an"]);
    let signs: [(&[&str], u8); 3] = [(&["positive"], 1), (&["non", "-", "negative"], 0), (&["nonnegative"], 0)];
    let least = signs.into_iter().find(|(words, _)| ahead.eat_all(words)).map(|(_, least)| least);
    if !ahead.eat_any(&["integer", "integers"]) {
        return None;
    }
    *line = ahead;
    Some(Property::Integer { least })
}
