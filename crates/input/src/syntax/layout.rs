//! The lines before `where`.

use super::cursor::Cursor;
use super::lexer::{self, Class, Token};
use super::tree::{Expr, Item, Line, Part, Query, Spanned};
use super::{Parsed, Parser, SpecFault};

const RESERVED: [&str; 4] = ["i", "type", "where", "together"];

/// What a line with a count repeats.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Repeated {
    Line,
    OneOfLines,
    OneOfGroups,
    Group,
    Test,
}

/// Whether a line starts with a count, as `N lines:` does.
fn has_count(tokens: &[Token<'_>]) -> bool {
    let is_keyword = |token: &Token<'_>| token.text == "lines" || token.text == "tests";
    tokens.iter().skip(1).any(is_keyword) || tokens.iter().any(|token| token.text == ":")
}

/// The words between a count and its colon.
fn repeated(line: &mut Cursor<'_, '_>) -> Parsed<Repeated> {
    if line.eat_any(&["tests", "test"]) {
        line.eat_any(&["cases", "case"]);
        return Ok(Repeated::Test);
    }
    let is_group = line.eat_any(&["groups", "group"]);
    if !is_group {
        line.expect_any(&["lines", "line"])?;
    }
    if line.eat_all(&[",", "each", "one", "of"]) || line.eat_all(&["each", "one", "of"]) {
        return Ok(if is_group { Repeated::OneOfGroups } else { Repeated::OneOfLines });
    }
    Ok(if is_group { Repeated::Group } else { Repeated::Line })
}

impl<'a> Parser<'a> {
    pub(super) fn layout(&mut self, lines: &[&lexer::Line<'a>]) -> Vec<Spanned<Part>> {
        for line in lines {
            let items = line.tokens.rsplit(|token| token.text == ":").next().unwrap_or_default();
            let mut brackets = 0;
            for token in items {
                brackets += i32::from(token.text == "[") - i32::from(token.text == "]");
                if token.class == Class::Name && brackets == 0 {
                    self.all_names.push(token.text);
                }
            }
        }
        self.parts(lines)
    }

    fn parts(&mut self, mut lines: &[&lexer::Line<'a>]) -> Vec<Spanned<Part>> {
        let mut parts = Vec::new();
        while let [first, rest @ ..] = lines {
            // Under a line without a count, indenting means nothing.
            let is_inside = |inner: &&&lexer::Line<'_>| inner.indent > first.indent;
            let inside = if has_count(&first.tokens) { rest.iter().take_while(is_inside).count() } else { 0 };
            let mut line = Cursor::new(self.text, &first.tokens);
            let node = self.part(&mut line, &rest[..inside]);
            parts.push(Spanned { node, span: line.whole() });
            lines = &rest[inside..];
        }
        parts
    }

    fn part(&mut self, line: &mut Cursor<'_, 'a>, indented: &[&lexer::Line<'a>]) -> Part {
        line.example = "N lines: a b";
        self.finished.clear();
        if line.eat_all(&["blank", "line"]) {
            return match line.finish() {
                Ok(()) => Part::Blank,
                Err(mistake) => Part::Broken { count: None, broken: self.broken(mistake) },
            };
        }
        if !has_count(line.tokens) {
            return Part::Line(self.items(line));
        }
        let count = match self.expr(line) {
            Ok(count) => count,
            Err(mistake) => return Part::Broken { count: None, broken: self.broken(mistake) },
        };
        self.counted_part(count.clone(), line, indented)
            .unwrap_or_else(|mistake| Part::Broken { count: Some(count), broken: self.broken(mistake) })
    }

    /// `line` stands just after `count`.
    fn counted_part(&mut self, count: Expr, line: &mut Cursor<'_, 'a>, indented: &[&lexer::Line<'a>]) -> Parsed<Part> {
        let repeated = repeated(line)?;
        line.expect(":")?;
        if line.is_done() && indented.is_empty() {
            return Err(SpecFault::NeedsIndent.at(line.whole()));
        }
        if let Some(stray) = indented.first()
            && !line.is_done()
        {
            return Err(SpecFault::HalfIndented.at(Cursor::new(self.text, &stray.tokens).whole()));
        }
        match (repeated, indented) {
            (Repeated::Line, []) => Ok(Part::Lines { count, line: self.items(line) }),
            (Repeated::Line, [only]) => Ok(Part::Lines { count, line: self.indented_items(only) }),
            (Repeated::Line, _) => Err(SpecFault::NestedGroup.at(line.whole())),
            (Repeated::OneOfLines, _) => {
                line.finish()?;
                let query = |first: &&lexer::Line<'a>| Query { first: self.indented_items(first), further: Vec::new() };
                Ok(Part::OneOf { count, queries: indented.iter().map(query).collect() })
            }
            (Repeated::OneOfGroups, _) => {
                line.finish()?;
                Ok(Part::OneOf { count, queries: self.queries(indented) })
            }
            (Repeated::Group | Repeated::Test, _) => {
                let is_inline = indented.is_empty();
                let parts = if is_inline {
                    vec![Spanned { node: Part::Line(self.items(line)), span: line.whole() }]
                } else {
                    self.parts(indented)
                };
                Ok(Part::Group { count, parts, is_inline, is_tests: repeated == Repeated::Test })
            }
        }
    }

    /// A query's further lines are indented deeper than its first.
    fn queries(&mut self, mut lines: &[&lexer::Line<'a>]) -> Vec<Query> {
        let mut queries = Vec::new();
        while let [first, rest @ ..] = lines {
            let inside = rest.iter().take_while(|inner| inner.indent > first.indent).count();
            queries.push(Query { first: self.indented_items(first), further: self.parts(&rest[..inside]) });
            lines = &rest[inside..];
        }
        queries
    }

    fn indented_items(&mut self, line: &lexer::Line<'a>) -> Line {
        self.items(&mut Cursor::new(self.text, &line.tokens))
    }

    fn items(&mut self, line: &mut Cursor<'_, 'a>) -> Line {
        line.example = "N M A[N]";
        let mut items = Vec::new();
        while !line.is_done() {
            let start = line.at;
            self.finished.clear();
            let node = self.item(line).unwrap_or_else(|mistake| {
                line.at = line.tokens.len();
                Item::Broken(self.broken(mistake))
            });
            items.push(Spanned { node, span: line.since(start) });
        }
        Spanned { node: items, span: line.whole() }
    }

    fn item(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Item> {
        if let Some(number) = line.eat_class(Class::Number) {
            return Ok(Item::Number(number.text.into()));
        }
        if let Some(quoted) = line.eat_class(Class::Quoted) {
            return Ok(Item::Quoted(quoted.inside().into()));
        }
        if let [minus, number, ..] = line.rest()
            && (minus.text, number.class) == ("-", Class::Number)
            && minus.span.end == number.span.start
            && !line.touches()
        {
            line.at += 2;
            return Ok(Item::Number(format!("-{}", number.text)));
        }
        if line.eat("(") {
            return self.repeated_items(line);
        }
        if line.at == 0
            && let Some(sign) = line.eat_class(Class::Symbol)
        {
            let quoted = line.rewritten(&sign.span, &format!("\"{}\"", sign.text));
            return Err(SpecFault::UnexpectedText { found: sign.text.into(), line: quoted }.at(sign.span.clone()));
        }
        let name = line.expect_class(Class::Name)?;
        check_new_name(line, name)?;
        let length = self.list_length(line)?;
        self.declared.push(name.text);
        Ok(Item::Value { name: name.to_name(), length })
    }

    /// What follows the first bracket of `(x y)[N]`.
    fn repeated_items(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Item> {
        line.example = "(x y)[N]";
        let mut items = Vec::new();
        while items.is_empty() || !line.eat(")") {
            let start = line.at;
            if line.sees(&["("]) || line.rest().get(1).is_some_and(|next| next.text == "[") {
                return Err(line.unexpected());
            }
            items.push(Spanned { node: self.item(line)?, span: line.since(start) });
        }
        let length = self.list_length(line)?.ok_or_else(|| line.unexpected())?;
        Ok(Item::Repeated { items, length })
    }

    fn list_length(&mut self, line: &mut Cursor<'_, 'a>) -> Parsed<Option<Expr>> {
        if !line.eat("[") {
            return Ok(None);
        }
        let length = self.expr(line)?;
        line.expect("]")?;
        line.example = "H lines: A[W]";
        Ok(Some(length))
    }
}

/// `line` stands just after `name`.
fn check_new_name(line: &Cursor<'_, '_>, name: &Token<'_>) -> Parsed<()> {
    let fault = if line.sees(&["_"]) || line.sees(&[".."]) {
        SpecFault::SubscriptInLayout { line: format!("{}[N]", name.text.trim_end_matches(char::is_numeric)) }
    } else if line.tokens.len() == 1 && strsim::damerau_levenshtein(name.text, "where") == 1 {
        SpecFault::UnexpectedText { found: name.text.into(), line: "where".into() }
    } else if RESERVED.contains(&name.text) {
        SpecFault::ReservedName { name: name.text.into() }
    } else {
        return Ok(());
    };
    Err(fault.at(name.span.clone()))
}
