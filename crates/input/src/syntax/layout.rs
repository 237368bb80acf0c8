//! The lines before `where`.

use super::cursor::Cursor;
use super::lexer::{Class, Line, Token};
use super::types::unquoted;
use super::{MOST_NAMES, Parsed, Parser, SpecFault};
use crate::model::{Block, Choice, Expr, Item, Number, Tests, Type, Var, VarId};

const RESERVED: [&str; 4] = ["i", "type", "where", "together"];
const MOST_KINDS: usize = 63;

/// Where the items being read belong.
#[derive(Clone)]
struct Home {
    in_test: bool,
    rows: Option<Expr>,
    /// The bit of the form, or all bits.
    forms: u64,
}

impl<'a> Parser<'a> {
    pub(super) fn layout(&mut self, lines: &[&Line<'a>]) -> Parsed<()> {
        for line in lines {
            let items = line.tokens.rsplit(|token| token.text == ":").next().unwrap_or_default();
            let mut brackets = 0;
            for token in items {
                brackets += i32::from(token.text == "[") - i32::from(token.text == "]");
                self.all_names.extend((token.class == Class::Name && brackets == 0).then_some(token.text));
            }
        }
        self.group(lines, false)
    }

    fn group(&mut self, mut lines: &[&Line<'a>], in_test: bool) -> Parsed<()> {
        while let [line, rest @ ..] = lines {
            let indented = &rest[..rest.iter().take_while(|inner| inner.indent > line.indent).count()];
            let taken = self.layout_line(Cursor::new(self.text, &line.tokens), indented, in_test)?;
            lines = &rest[taken..];
        }
        Ok(())
    }

    /// Returns how many of the `indented` lines after it belong to it.
    fn layout_line(&mut self, mut line: Cursor<'_, 'a>, indented: &[&Line<'a>], in_test: bool) -> Parsed<usize> {
        line.example = "N lines: a b";
        let mut home = Home { in_test, rows: None, forms: u64::MAX };
        if line.eat_all(&["blank", "line"]) {
            self.model.blocks.push(Block { count: None, forms: vec![Vec::new()], selector: None });
            return line.finish().map(|()| 0);
        }
        let is_keyword = |token: &Token<'_>| token.text == "lines" || token.text == "tests";
        if !line.rest().iter().skip(1).any(is_keyword) && !line.rest().iter().any(|token| token.text == ":") {
            return self.plain_block(&mut line, &home).map(|()| 0);
        }
        let count = self.length(&mut line, &home)?;
        let opens_tests =
            line.eat_any(&["lines", "line", "tests", "test"]).ok_or_else(|| line.surprise())?.starts_with('t');
        line.eat_any(if opens_tests { &["cases", "case"] } else { &[] });
        let has_kinds =
            !opens_tests && (line.eat_all(&[",", "each", "one", "of"]) || line.eat_all(&["each", "one", "of"]));
        line.expect(":")?;
        if line.is_done() && indented.is_empty() {
            return Err((SpecFault::NeedsIndent, line.whole()));
        }
        if let Some(stray) = indented.first().filter(|_| !line.is_done()) {
            return Err((SpecFault::HalfIndented, Cursor::new(self.text, &stray.tokens).whole()));
        }
        if opens_tests {
            if in_test || self.model.tests.is_some() {
                return Err((SpecFault::NestedGroup, line.whole()));
            }
            let start = self.model.blocks.len();
            if line.is_done() {
                self.group(indented, true)?
            } else {
                self.plain_block(&mut line, &Home { in_test: true, ..home })?
            }
            self.model.tests = Some(Tests { count, blocks: start..self.model.blocks.len() });
            return Ok(indented.len());
        }
        home.rows = Some(count);
        match indented {
            _ if has_kinds => line.finish().and_then(|()| self.kinds(indented, &home))?,
            [] => self.plain_block(&mut line, &home)?,
            [only] => self.plain_block(&mut Cursor::new(self.text, &only.tokens), &home)?,
            _ => return Err((SpecFault::NestedGroup, line.whole())),
        }
        Ok(indented.len())
    }

    fn plain_block(&mut self, line: &mut Cursor<'_, 'a>, home: &Home) -> Parsed<()> {
        let forms = vec![self.items(line, home)?];
        self.model.blocks.push(Block { count: home.rows.clone(), forms, selector: None });
        Ok(())
    }

    fn kinds(&mut self, lines: &[&Line<'a>], home: &Home) -> Parsed<()> {
        let place = lines.first().map_or(0..0, |line| line.tokens[0].span.clone());
        if lines.is_empty() || lines.len() > MOST_KINDS {
            return Err((SpecFault::SpecTooLarge { limit: MOST_KINDS, of: "kinds" }, place));
        }
        let selector = self.declare(&Token { class: Class::Name, text: "type", span: place }, None, home)?;
        let (mut choices, mut forms): (Vec<Choice>, _) = Default::default();
        for (index, line) in lines.iter().enumerate() {
            let mut items =
                self.items(&mut Cursor::new(self.text, &line.tokens), &Home { forms: 1 << index, ..home.clone() })?;
            let choice = match items.first() {
                Some(Item::Literal(word)) => {
                    Some(Choice { chars: word.chars().collect(), number: word.parse::<i64>().ok().map(i128::from) })
                }
                _ => None,
            };
            let choice = choice.filter(|choice| !choices.contains(choice));
            choices.push(choice.ok_or((SpecFault::KindsAlike, line.tokens[0].span.clone()))?);
            items.remove(0);
            Vec::push(&mut forms, items);
        }
        for var in self.model.vars[selector..].iter_mut().filter(|var| var.forms.count_ones() as usize == lines.len()) {
            var.forms = u64::MAX;
        }
        self.model.vars[selector].ty = Type::Word(choices);
        self.model.blocks.push(Block { count: home.rows.clone(), forms, selector: Some(selector) });
        Ok(())
    }

    fn items(&mut self, line: &mut Cursor<'_, 'a>, home: &Home) -> Parsed<Vec<Item>> {
        line.example = "N M A[N]";
        let mut items = Vec::new();
        while !line.is_done() {
            if let Some(number) = line.eat_class(Class::Number) {
                items.push(Item::Literal(number.text.into()));
            } else if let Some(quoted) = line.eat_class(Class::Quoted) {
                items.extend(unquoted(quoted).split_whitespace().map(|word| Item::Literal(word.into())));
            } else if let Some(sign) = line.peek().filter(|token| token.class == Class::Symbol && line.at == 0) {
                let quoted = line.rewritten(&sign.span, &format!("\"{}\"", sign.text));
                return Err((SpecFault::UnexpectedText { found: sign.text.into(), line: quoted }, sign.span.clone()));
            } else {
                items.push(Item::Var(self.named_item(line, home)?));
            }
        }
        Ok(items)
    }

    fn named_item(&mut self, line: &mut Cursor<'_, 'a>, home: &Home) -> Parsed<VarId> {
        let name = line.expect_class(Class::Name)?;
        if line.sees(&["_"]) || line.sees(&[".."]) {
            return Err((
                SpecFault::SubscriptInLayout { line: format!("{}[N]", name.text.trim_end_matches(char::is_numeric)) },
                name.span.clone(),
            ));
        }
        if line.tokens.len() == 1 && name.text != "where" && strsim::damerau_levenshtein(name.text, "where") == 1 {
            return Err((
                SpecFault::UnexpectedText { found: name.text.into(), line: "where".into() },
                name.span.clone(),
            ));
        }
        if RESERVED.contains(&name.text) {
            return Err((SpecFault::ReservedName { name: name.text.into() }, name.span.clone()));
        }
        let mut length = None;
        if line.eat("[") {
            length = Some(self.length(line, home)?);
            line.expect("]")?;
            line.example = "H lines: A[W]";
        }
        let block = self.model.blocks.len();
        let Some(known) = self.lookup(name.text) else { return self.declare(name, length, home) };
        let var = &mut self.model.vars[known];
        if var.block != block || var.forms & home.forms != 0 || var.length != length {
            return Err((SpecFault::NameTwice { name: name.text.into() }, name.span.clone()));
        }
        var.forms |= home.forms;
        Ok(known)
    }

    fn declare(&mut self, name: &Token<'a>, length: Option<Expr>, home: &Home) -> Parsed<VarId> {
        if self.model.vars.len() == MOST_NAMES {
            return Err((SpecFault::SpecTooLarge { limit: MOST_NAMES, of: "names" }, name.span.clone()));
        }
        self.model.vars.push(Var {
            name: name.text.into(),
            place: name.span.clone(),
            ty: self.types.get(name.text).cloned().unwrap_or(Type::Number(Number::default())),
            in_test: home.in_test,
            block: self.model.blocks.len(),
            rows: home.rows.clone(),
            length,
            forms: home.forms,
            is_size: false,
        });
        Ok(self.model.vars.len() - 1)
    }

    /// A length: one whole number for the line that it is on.
    fn length(&mut self, line: &mut Cursor<'_, 'a>, home: &Home) -> Parsed<Expr> {
        let start = line.at;
        let length = self.whole_number(line)?;
        let scope = self.scope(&length, &line.since(start))?;
        let is_on_this_line = |&id: &VarId| {
            let var = &self.model.vars[id];
            var.depth() == 0
                || (var.block == self.model.blocks.len() && var.length.is_none() && var.forms & home.forms != 0)
        };
        let is_single =
            scope.depth == 0 || (home.rows.is_some() && scope.depth == 1 && length.vars().iter().all(is_on_this_line));
        if !is_single || (scope.in_test && !home.in_test) {
            return Err((SpecFault::NotOneNumber { name: self.text[line.since(start)].into() }, line.since(start)));
        }
        self.mark_as_size(&length);
        Ok(length)
    }

    pub(super) fn mark_as_size(&mut self, length: &Expr) {
        let mut vars = length.vars();
        length.visit(&mut |part| {
            if let Expr::Total(total) = part {
                vars.extend(&self.model.totals[*total].vars);
            }
        });
        vars.into_iter().for_each(|var| self.model.vars[var].is_size = true);
    }
}
