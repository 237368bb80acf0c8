//! The tree of groups, its blocks of lines, and their names.

use std::ops::Range;

use super::{Lowered, Lowering};
use crate::model::{Block, Child, Choice, Expr, Forms, Group, GroupId, Item, Number, Type, Var, VarId};
use crate::syntax::tree::{self, Line, Part, Query, Spanned};
use crate::syntax::{Limit, SpecFault};

/// Where the items of a line belong.
#[derive(Clone, Copy)]
pub(super) struct LineSite<'r> {
    pub(super) group: GroupId,
    /// How often the line comes, if it repeats.
    rows: Option<&'r Expr>,
    forms: Forms,
}

impl<'r> LineSite<'r> {
    pub(super) fn new(group: GroupId, rows: Option<&'r Expr>) -> Self {
        Self { group, rows, forms: Forms::Every }
    }
}

impl<'a> Lowering<'a> {
    pub(super) fn layout(&mut self, parts: &'a [Spanned<Part>]) -> Lowered<()> {
        self.group(None, Expr::Number(1), parts, false)?;
        if self.model.vars.is_empty() {
            return Err(SpecFault::NoLayout.at(0..0));
        }
        Ok(())
    }

    fn group(
        &mut self,
        parent: Option<GroupId>,
        count: Expr,
        parts: &'a [Spanned<Part>],
        is_tests: bool,
    ) -> Lowered<GroupId> {
        let id = self.model.groups.len();
        let first_var = self.model.vars.len();
        self.model.groups.push(Group { parent, count, is_tests, children: Vec::new(), vars: first_var..first_var });
        for (at, part) in parts.iter().enumerate() {
            let hidden = self.declare_hidden_before(part, id)?;
            let child = self.part(part, id)?;
            self.model.groups[id].children.push(child);
            if let Some(hidden) = hidden {
                self.measure_part(hidden, child, parts.get(at + 1))?;
            }
        }
        self.model.groups[id].vars.end = self.model.vars.len();
        Ok(id)
    }

    fn part(&mut self, part: &'a Spanned<Part>, group: GroupId) -> Lowered<Child> {
        let first_var = self.model.vars.len();
        let (count, forms, selector) = match &part.node {
            Part::Broken { count, broken } => {
                self.start_line(&part.span, &broken.before);
                if let Some(count) = count {
                    self.count(count, &part.span, group)?;
                }
                return Err(self.first_mistake(broken));
            }
            Part::Group { count, parts, is_tests, .. } => {
                let count = self.count(count, &part.span, group)?;
                return Ok(Child::Group(self.group(Some(group), count, parts, *is_tests)?));
            }
            Part::Blank => (None, vec![Vec::new()], None),
            Part::Line(line) => (None, vec![self.items(line, LineSite::new(group, None))?], None),
            Part::Lines { count, line } => {
                let count = self.count(count, &part.span, group)?;
                let items = self.items(line, LineSite::new(group, Some(&count)))?;
                (Some(count), vec![items], None)
            }
            Part::OneOf { count, queries } => {
                let count = self.count(count, &part.span, group)?;
                let (selector, forms) = self.forms(queries, LineSite::new(group, Some(&count)))?;
                (Some(count), forms, Some(selector))
            }
        };
        let vars = first_var..self.model.vars.len();
        self.model.blocks.push(Block { group, count, forms, selector, is_unwritten: false, vars });
        self.measure_lists(self.model.blocks.len() - 1)?;
        Ok(Child::Block(self.model.blocks.len() - 1))
    }

    /// The name `type` for the lines' first words, and the rest of each line.
    fn forms(&mut self, queries: &'a [Query], site: LineSite<'_>) -> Lowered<(VarId, Vec<Vec<Item>>)> {
        let first_word = |line: &Line| line.first().map_or(line.span.clone(), |item| item.span.clone());
        let place = queries.first().map_or(0..0, |query| first_word(&query.first));
        if queries.is_empty() || queries.len() > Limit::Kinds.most() {
            return Err(Limit::Kinds.exceeded().at(place));
        }
        let selector = self.declare("type", &place, None, site)?;
        let mut choices = Vec::new();
        let mut forms = Vec::new();
        for (form, query) in queries.iter().enumerate() {
            let line = &query.first;
            let mut items = self.query(query, LineSite { forms: Forms::one(form), ..site })?.into_iter();
            let Some(Item::Literal(word)) = items.next() else {
                return Err(SpecFault::KindsAlike.at(first_word(line)));
            };
            let choice = Choice { chars: word.chars().collect(), number: word.parse::<i64>().ok().map(i128::from) };
            if choices.contains(&choice) {
                return Err(SpecFault::KindsAlike.at(first_word(line)));
            }
            choices.push(choice);
            forms.push(items.collect());
        }
        for var in &mut self.model.vars[selector..] {
            if (0..queries.len()).all(|form| var.forms.contains(form)) {
                var.forms = Forms::Every;
            }
        }
        self.model.vars[selector].ty = Type::Word(choices);
        Ok((selector, forms))
    }

    /// All the lines of a query, as one line with breaks in it.
    fn query(&mut self, query: &'a Query, site: LineSite<'_>) -> Lowered<Vec<Item>> {
        let mut items = self.items(&query.first, site)?;
        for part in &query.further {
            match &part.node {
                Part::Blank => items.push(Item::LineBreak),
                Part::Line(line) => {
                    items.push(Item::LineBreak);
                    items.extend(self.items(line, site)?);
                }
                Part::Lines { count, line }
                    if line.node.iter().all(|item| item.length().is_none())
                        && line.node.iter().any(|item| item.fixed_words().is_none()) =>
                {
                    self.start_line(&part.span, [count]);
                    let length = self.length(count, site)?;
                    let mut lines = vec![Item::LineBreak];
                    self.add_items(line, Some(&length), site, &mut lines)?;
                    items.push(Item::Repeated { items: lines, length });
                }
                Part::Broken { broken, .. } => return Err(self.first_mistake(broken)),
                _ => return Err(SpecFault::QueryTooDeep.at(part.span.clone())),
            }
        }
        Ok(items)
    }

    fn items(&mut self, line: &'a Line, site: LineSite<'_>) -> Lowered<Vec<Item>> {
        self.start_line(&line.span, line.node.iter().filter_map(|item| item.length()));
        let mut items = Vec::new();
        self.add_items(line, None, site, &mut items)?;
        Ok(items)
    }

    /// With `shared`, each name is a list of that length.
    fn add_items(
        &mut self,
        written: &[Spanned<tree::Item>],
        shared: Option<&Expr>,
        site: LineSite<'_>,
        items: &mut Vec<Item>,
    ) -> Lowered<()> {
        for item in written {
            if let (None, Some(hidden)) = (shared, self.hidden_measure_of(item)) {
                items.push(Item::Var(self.declare(&hidden, &item.span, None, site)?));
            }
            match &item.node {
                tree::Item::Number(_) | tree::Item::Quoted(_) => {
                    items.extend(item.fixed_words().into_iter().flatten().map(Item::Literal))
                }
                tree::Item::Broken(broken) => return Err(self.first_mistake(broken)),
                tree::Item::Value { name, length } => {
                    let own = length.as_ref().map(|length| self.length(length, site)).transpose()?;
                    items.push(Item::Var(self.value(name, own.or(shared.cloned()), site)?));
                }
                tree::Item::Repeated { items: inner, length } => {
                    let length = self.length(length, site)?;
                    let mut repeated = Vec::new();
                    self.add_items(inner, Some(&length), site, &mut repeated)?;
                    if !repeated.iter().any(|item| matches!(item, Item::Var(_))) {
                        return Err(SpecFault::UnfinishedLine { line: "(x y)[N]".into() }.at(item.span.clone()));
                    }
                    items.push(Item::Repeated { items: repeated, length });
                }
            }
        }
        Ok(())
    }

    /// A name is new, unless several forms of one block share it.
    fn value(&mut self, name: &tree::Name, length: Option<Expr>, site: LineSite<'_>) -> Lowered<VarId> {
        if self.is_hidden(name) {
            return Err(SpecFault::HiddenMisused { name: name.node.clone() }.at(name.span.clone()));
        }
        let Some(known) = self.lookup(name) else { return self.declare(name, &name.span, length, site) };
        let var = &mut self.model.vars[known];
        if var.block != self.model.blocks.len() || var.forms.overlaps(site.forms) || var.length != length {
            return Err(SpecFault::NameTwice { name: name.node.clone() }.at(name.span.clone()));
        }
        var.forms = var.forms.union(site.forms);
        Ok(known)
    }

    pub(super) fn declare(
        &mut self,
        name: &str,
        place: &Range<usize>,
        length: Option<Expr>,
        site: LineSite<'_>,
    ) -> Lowered<VarId> {
        if self.model.vars.len() == Limit::Names.most() {
            return Err(Limit::Names.exceeded().at(place.clone()));
        }
        let mut ty = self.types.get(name).cloned().unwrap_or(Type::Number(Number::default()));
        if let Type::Text(text) = &mut ty {
            // Until a rule says more.
            text.longest = Expr::Length(self.model.vars.len());
        }
        self.model.vars.push(Var {
            name: name.into(),
            place: place.clone(),
            ty,
            group: site.group,
            block: self.model.blocks.len(),
            rows: site.rows.cloned(),
            length,
            forms: site.forms,
            is_size: false,
            hidden: None,
        });
        Ok(self.model.vars.len() - 1)
    }

    /// How often lines or a group come in each instance of `group`.
    fn count(&mut self, count: &'a tree::Expr, line: &Range<usize>, group: GroupId) -> Lowered<Expr> {
        self.start_line(line, [count]);
        self.length(count, LineSite::new(group, None))
    }

    /// A length: one whole number for the line that it is on.
    fn length(&mut self, written: &tree::Expr, site: LineSite<'_>) -> Lowered<Expr> {
        // Blocks of equally many lines share their `i`, so that lengths written alike are equal.
        let is_alike =
            |block: &Block| block.group == site.group && block.count.as_ref() == site.rows && !block.vars.is_empty();
        let first_alike = self.model.blocks.iter().position(is_alike).unwrap_or(self.model.blocks.len());
        self.line_number = site.rows.map(|_| Expr::Line(first_alike));
        let length = self.whole_number(written)?;
        let scope = self.scope(&length, &written.span)?;
        let is_on_this_line = |&id: &VarId| {
            let var = &self.model.vars[id];
            var.depth() == 0
                || (var.block == self.model.blocks.len() && var.length.is_none() && var.forms.overlaps(site.forms))
        };
        let is_single =
            scope.depth == 0 || (site.rows.is_some() && scope.depth == 1 && length.vars().iter().all(is_on_this_line));
        if !is_single || !self.model.encloses(scope.group, site.group) {
            return Err(self.not_one_number(&written.span));
        }
        self.mark_as_size(&length);
        Ok(length)
    }

    pub(super) fn mark_as_size(&mut self, length: &Expr) {
        let mut vars = length.vars();
        vars.extend(self.model.totals_in(length).flat_map(|total| &total.vars));
        for var in vars {
            self.model.vars[var].is_size = true;
        }
    }
}
