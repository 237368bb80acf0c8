//! The tree of groups, its blocks of lines, and their names.

use std::ops::Range;

use super::{Lowered, Lowering};
use crate::model::{Block, Child, Choice, Expr, Forms, Group, GroupId, Item, Number, Type, Var, VarId};
use crate::syntax::tree::{self, Line, Part, Spanned};
use crate::syntax::{Limit, SpecFault};

/// Where the items of a line belong.
#[derive(Clone, Copy)]
struct LineSite<'r> {
    group: GroupId,
    /// How often the line comes, if it repeats.
    rows: Option<&'r Expr>,
    forms: Forms,
}

impl<'r> LineSite<'r> {
    fn new(group: GroupId, rows: Option<&'r Expr>) -> Self {
        Self { group, rows, forms: Forms::Every }
    }
}

impl<'a> Lowering<'a> {
    pub(super) fn layout(&mut self, parts: &'a [Spanned<Part>]) -> Lowered<()> {
        self.group(None, Expr::Number(1), parts)?;
        if self.model.vars.is_empty() {
            return Err(SpecFault::NoLayout.at(0..0));
        }
        Ok(())
    }

    fn group(&mut self, parent: Option<GroupId>, count: Expr, parts: &'a [Spanned<Part>]) -> Lowered<GroupId> {
        let id = self.model.groups.len();
        let first_var = self.model.vars.len();
        self.model.groups.push(Group { parent, count, children: Vec::new(), vars: first_var..first_var });
        for part in parts {
            let child = self.part(part, id)?;
            self.model.groups[id].children.push(child);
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
            Part::Group { count, parts, .. } => {
                let count = self.count(count, &part.span, group)?;
                return Ok(Child::Group(self.group(Some(group), count, parts)?));
            }
            Part::Blank => (None, vec![Vec::new()], None),
            Part::Line(line) => (None, vec![self.items(line, LineSite::new(group, None))?], None),
            Part::Lines { count, line } => {
                let count = self.count(count, &part.span, group)?;
                let items = self.items(line, LineSite::new(group, Some(&count)))?;
                (Some(count), vec![items], None)
            }
            Part::OneOf { count, forms } => {
                let count = self.count(count, &part.span, group)?;
                let (selector, forms) = self.forms(forms, LineSite::new(group, Some(&count)))?;
                (Some(count), forms, Some(selector))
            }
        };
        self.model.blocks.push(Block { group, count, forms, selector, vars: first_var..self.model.vars.len() });
        Ok(Child::Block(self.model.blocks.len() - 1))
    }

    /// The name `type` for the lines' first words, and the rest of each line.
    fn forms(&mut self, lines: &'a [Line], site: LineSite<'_>) -> Lowered<(VarId, Vec<Vec<Item>>)> {
        let first_word = |line: &Line| line.first().map_or(line.span.clone(), |item| item.span.clone());
        let place = lines.first().map_or(0..0, first_word);
        if lines.is_empty() || lines.len() > Limit::Kinds.most() {
            return Err(Limit::Kinds.exceeded().at(place));
        }
        let selector = self.declare("type", &place, None, site)?;
        let mut choices = Vec::new();
        let mut forms = Vec::new();
        for (form, line) in lines.iter().enumerate() {
            let mut items = self.items(line, LineSite { forms: Forms::one(form), ..site })?.into_iter();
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
            if (0..lines.len()).all(|form| var.forms.contains(form)) {
                var.forms = Forms::Every;
            }
        }
        self.model.vars[selector].ty = Type::Word(choices);
        Ok((selector, forms))
    }

    fn items(&mut self, line: &'a Line, site: LineSite<'_>) -> Lowered<Vec<Item>> {
        let lengths = line.node.iter().filter_map(|item| match &item.node {
            tree::Item::Value { length, .. } => length.as_ref(),
            _ => None,
        });
        self.start_line(&line.span, lengths);
        let mut items = Vec::new();
        for item in &line.node {
            match &item.node {
                tree::Item::Number(number) => items.push(Item::Literal(number.clone())),
                tree::Item::Broken(broken) => return Err(self.first_mistake(broken)),
                tree::Item::Quoted(words) => {
                    items.extend(words.split_whitespace().map(|word| Item::Literal(word.into())))
                }
                tree::Item::Value { name, length } => items.push(Item::Var(self.value(name, length.as_ref(), site)?)),
            }
        }
        Ok(items)
    }

    /// A name is new, unless several forms of one block share it.
    fn value(&mut self, name: &tree::Name, length: Option<&tree::Expr>, site: LineSite<'_>) -> Lowered<VarId> {
        let length = length.map(|length| self.length(length, site)).transpose()?;
        let Some(known) = self.lookup(name) else { return self.declare(name, &name.span, length, site) };
        let var = &mut self.model.vars[known];
        if var.block != self.model.blocks.len() || var.forms.overlaps(site.forms) || var.length != length {
            return Err(SpecFault::NameTwice { name: name.node.clone() }.at(name.span.clone()));
        }
        var.forms = var.forms.union(site.forms);
        Ok(known)
    }

    fn declare(
        &mut self,
        name: &str,
        place: &Range<usize>,
        length: Option<Expr>,
        site: LineSite<'_>,
    ) -> Lowered<VarId> {
        if self.model.vars.len() == Limit::Names.most() {
            return Err(Limit::Names.exceeded().at(place.clone()));
        }
        self.model.vars.push(Var {
            name: name.into(),
            place: place.clone(),
            ty: self.types.get(name).cloned().unwrap_or(Type::Number(Number::default())),
            group: site.group,
            block: self.model.blocks.len(),
            rows: site.rows.cloned(),
            length,
            forms: site.forms,
            is_size: false,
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
