//! The conditions under which lines of a hidden count can be told from what ends them.

use super::Lowering;
use crate::model::{Child, Ending, Expr, Item, Op};

impl Lowering<'_> {
    pub(super) fn told_from_ending(&self, child: Child, ending: &Ending) -> Vec<Expr> {
        let mut tests = self.starts_with_word(child, ending);
        tests.extend(self.first_counts(child).skip(1).map(at_least_one));
        tests
    }

    /// `child`, its first child, and so on down to a block that is written.
    fn firsts(&self, child: Child) -> impl Iterator<Item = Child> {
        let is_written =
            |child: &Child| !matches!(*child, Child::Block(block) if self.model.blocks[block].is_unwritten);
        std::iter::successors(Some(child), move |&child| match child {
            Child::Group(group) => self.model.groups[group].children.iter().copied().find(is_written),
            Child::Block(_) => None,
        })
    }

    fn first_counts(&self, child: Child) -> impl Iterator<Item = Expr> {
        self.firsts(child).filter_map(|child| match child {
            Child::Group(group) => Some(self.model.groups[group].count.clone()),
            Child::Block(block) => self.model.blocks[block].count.clone(),
        })
    }

    /// What makes the first line of `child` one that is seen, and is not taken for the ending.
    fn starts_with_word(&self, child: Child, ending: &Ending) -> Vec<Expr> {
        let Some(Child::Block(block)) = self.firsts(child).last() else { return Vec::new() };
        let block = &self.model.blocks[block];
        let mut tests = Vec::new();
        for (form, items) in block.forms.iter().enumerate() {
            let line = self.written(items);
            if let (None, Some(first)) = (block.selector, line.first())
                && line.iter().all(|item| self.size_of(item).is_some())
            {
                tests.extend(self.size_of(first).map(at_least_one));
            }
            let Ending::Line(words) = ending else { continue };
            let selector = block.selector.map(Item::Var);
            let line = Vec::from_iter(selector.iter().chain(line));
            let is_plain = |item: &&Item| self.size_of(item).is_none();
            if line.iter().all(is_plain) && line.len() != words.len() {
                continue;
            }
            let is_other_form =
                block.selector.map(|var| Expr::binary(Op::Differs, Expr::Choice(var), Expr::Number(form as i128)));
            if let Some(differs) = self.differs_from(&line, words) {
                tests.push(Expr::joined(Op::Or, is_other_form.into_iter().chain([differs]).collect()));
            }
        }
        tests
    }

    /// The items up to the end of their line, without the hidden ones.
    pub(super) fn written<'i>(&self, items: &'i [Item]) -> Vec<&'i Item> {
        let starts_line = |item: &Item| match item {
            Item::Repeated { items, .. } => matches!(items[0], Item::LineBreak),
            _ => matches!(item, Item::LineBreak),
        };
        let is_hidden = |item: &Item| matches!(*item, Item::Var(var) if self.is_hidden(&self.model.vars[var].name));
        items.iter().take_while(|item| !starts_line(item)).filter(|item| !is_hidden(item)).collect()
    }

    /// What says whether an item has any word, unless it is sure to be just one.
    fn size_of(&self, item: &Item) -> Option<Expr> {
        match *item {
            Item::Var(id) => {
                let var = &self.model.vars[id];
                var.length.clone().or(var.text().map(|_| Expr::Length(id)))
            }
            Item::Repeated { ref length, .. } => Some(length.clone()),
            Item::Literal(_) | Item::LineBreak => None,
        }
    }

    /// The test that the items do not start as `words` do. `None` if they never can.
    fn differs_from(&self, items: &[&Item], words: &[String]) -> Option<Expr> {
        let mut tests = Vec::new();
        for (at, (&item, word)) in items.iter().zip(words).enumerate() {
            let rest = &words[at..];
            match *item {
                Item::Literal(ref own) if own != word => return None,
                Item::Var(var) if self.model.vars[var].text().is_some_and(|text| text.has_spaces()) => {
                    tests.push(self.is_not(Expr::Var(var), &rest.join(" "))?);
                }
                Item::Var(var) if self.model.vars[var].length.is_none() => {
                    tests.push(self.is_not(Expr::Var(var), word)?)
                }
                Item::Var(_) | Item::Repeated { .. } => {
                    let (inner, _) = item.repetition(&self.model);
                    for (nth, word) in rest.iter().enumerate() {
                        if let Item::Var(var) = inner[nth % inner.len()] {
                            let position = Expr::Number((nth / inner.len() + 1) as i128);
                            tests.push(self.is_not(Expr::Index(var, vec![position]), word)?);
                        }
                    }
                    break;
                }
                Item::Literal(_) | Item::LineBreak => {}
            }
        }
        Some(Expr::joined(Op::Or, tests))
    }

    /// The test that `value` is not written as `word`. `None` if it never can be.
    pub(super) fn is_not(&self, value: Expr, word: &str) -> Option<Expr> {
        let constant = self.model.vars[value.var()?].constant_spelled(word)?;
        Some(self.with_choices(Expr::binary(Op::Differs, value, constant)))
    }
}

pub(super) fn at_least_one(length: Expr) -> Expr {
    Expr::binary(Op::AtMost, Expr::Number(1), length)
}
