//! Lengths that the input does not state. Each becomes a name like any other, which stands just
//! before what it first measures, and knows how far that goes.

use std::ops::Range;

use super::endings::at_least_one;
use super::layout::LineSite;
use super::{Lowered, Lowering};
use crate::model::{Block, BlockId, Child, Ending, Expr, Extent, GroupId, Hidden, Item, Op, ROOT, VarId};
use crate::syntax::tree::{self, Part, Property, Rule, Spanned};
use crate::syntax::{Mistake, SpecFault};

impl<'a> Lowering<'a> {
    /// The properties that the rules give to `name`.
    fn properties_of(&self, name: &str) -> impl Iterator<Item = &'a Property> {
        self.tree.rules.iter().filter_map(move |rule| match &rule.node {
            Rule::Property { subject, property } if subject.names.iter().any(|other| other.node == name) => {
                Some(property)
            }
            _ => None,
        })
    }

    pub(super) fn is_hidden(&self, name: &str) -> bool {
        self.properties_of(name).any(|property| *property == Property::Hidden)
    }

    /// A hidden name that `length` is the first to use.
    fn new_hidden(&self, length: &tree::Expr) -> Option<String> {
        length.names().find(|name| self.lookup(name).is_none() && self.is_hidden(name)).map(|name| name.node.clone())
    }

    /// The new hidden name, if there is one, in the length of a list or of a string.
    pub(super) fn hidden_measure_of(&self, item: &tree::Item) -> Option<String> {
        if let Some(length) = item.length() {
            return self.new_hidden(length);
        }
        let tree::Item::Value { name, .. } = item else { return None };
        self.properties_of(name).find_map(|property| match property {
            Property::Text { shortest, longest: None, .. } if matches!(shortest.node, tree::Term::Name(..)) => {
                self.new_hidden(shortest)
            }
            _ => None,
        })
    }

    /// Gives a block of its own to a hidden count of `part`, or to the hidden width of a grid.
    pub(super) fn declare_hidden_before(&mut self, part: &Spanned<Part>, group: GroupId) -> Lowered<Option<VarId>> {
        let (Part::Lines { count, .. } | Part::OneOf { count, .. } | Part::Group { count, .. }) = &part.node else {
            return Ok(None);
        };
        if let Part::Lines { line, .. } = &part.node
            && let Some(first) = line.first()
            && first.length().is_none()
            && let Some(width) = self.hidden_measure_of(first)
        {
            let var = self.declare_unwritten(&width, &first.span, group)?;
            self.model.vars[var].hidden = Some(Hidden { step: 1, offset: 0, extent: Extent::Characters });
        }
        self.new_hidden(count).map(|name| self.declare_unwritten(&name, &count.span, group)).transpose()
    }

    fn declare_unwritten(&mut self, name: &str, place: &Range<usize>, group: GroupId) -> Lowered<VarId> {
        let var = self.declare(name, place, None, LineSite::new(group, None))?;
        let forms = vec![vec![Item::Var(var)]];
        self.model.groups[group].children.push(Child::Block(self.model.blocks.len()));
        self.model.blocks.push(Block {
            group,
            count: None,
            forms,
            selector: None,
            is_unwritten: true,
            vars: var..var + 1,
        });
        Ok(var)
    }

    /// `var` counts `child`, which is followed by `next`.
    pub(super) fn measure_part(&mut self, var: VarId, child: Child, next: Option<&Spanned<Part>>) -> Lowered<()> {
        let model = &self.model;
        let (count, inner_groups) = match child {
            Child::Block(block) => (model.blocks[block].count.as_ref(), &[][..]),
            Child::Group(group) => (Some(&model.groups[group].count), &model.groups[group + 1..]),
        };
        // Its value is known only once they have all been read.
        let inner_vars = model.vars[var + 1..].iter();
        let inner_blocks = model.blocks.iter().filter(|block| block.group != model.vars[var].group);
        let mut inner_lengths = (inner_vars.flat_map(|inner| &inner.length))
            .chain(inner_blocks.flat_map(|block| &block.count))
            .chain(inner_groups.iter().map(|group| &group.count));
        let count = match count {
            Some(count) if !inner_lengths.any(|length| length.mentions(var)) => count.clone(),
            _ => return Err(self.misused(var)),
        };
        let ending = match next.map(|next| &next.node) {
            None if model.vars[var].group == ROOT => Ending::File,
            Some(Part::Blank) => Ending::BlankLine,
            Some(Part::Line(line)) => {
                let words = line.node.iter().map(|item| item.fixed_words()).collect::<Option<Vec<_>>>();
                Ending::Line(words.ok_or_else(|| self.endless(var))?.concat())
            }
            _ => return Err(self.endless(var)),
        };
        let place = next.map_or(&model.vars[var].place, |next| &next.span).clone();
        for test in self.told_from_ending(child, &ending) {
            self.add_condition(&place, test)?;
        }
        self.hide(var, &count, Extent::Parts(ending))
    }

    /// Finds how far the lists and strings of a block go, whose lengths are hidden.
    pub(super) fn measure_lists(&mut self, block: BlockId) -> Lowered<()> {
        // A grid shows its width only if it has a row.
        let unwritten = self.model.blocks[..block].iter().rev().take_while(|earlier| earlier.is_unwritten);
        let mut extents =
            unwritten.filter_map(|earlier| Some(&self.model.vars[earlier.vars.start].hidden.as_ref()?.extent));
        if extents.any(|extent| matches!(extent, Extent::Characters))
            && let Some(rows) = self.model.blocks[block].count.clone()
        {
            self.add_condition(&self.line.clone(), at_least_one(rows))?;
        }
        for var in self.model.blocks[block].vars.clone() {
            if !self.is_hidden(&self.model.vars[var].name) {
                continue;
            }
            let is_own = |item: &Item| matches!(*item, Item::Var(own) if own == var);
            let mut forms = self.model.blocks[block].forms.iter();
            let following = forms.find_map(|items| Some(self.written(&items[items.iter().position(is_own)? + 1..])));
            let Some([measured, after @ ..]) = following.as_deref() else { return Err(self.misused(var)) };
            let (inner, Some(length)) = measured.repetition(&self.model) else {
                self.hide(var, &Expr::Var(var), Extent::Characters)?;
                continue;
            };
            let length = length.clone();
            let fixed = |item: &&Item| if let Item::Literal(word) = item { Some(word.clone()) } else { None };
            let words = Vec::from_iter(after.iter().map_while(fixed));
            let width = inner.len();
            let extent = if !words.is_empty() {
                let tests = inner.iter().zip(&words).map(|(item, word)| match *item {
                    Item::Var(var) => self.is_not(Expr::Var(var), word),
                    _ => Some(Expr::Number(matches!(item, Item::Literal(own) if own != word).into())),
                });
                if let Some(tests) = tests.collect() {
                    let place = self.line.clone();
                    self.add_condition(&place, Expr::joined(Op::Or, tests))?;
                }
                Extent::ItemsUntil { width, words }
            } else if after.iter().any(|item| item.repetition(&self.model).1.is_some()) {
                return Err(self.endless(var));
            } else {
                Extent::ItemsOnLine { width, spared: after.len() }
            };
            self.hide(var, &length, extent)?;
        }
        Ok(())
    }

    /// `length` must be as simple as `2N + 1`, for the name to follow from it.
    fn hide(&mut self, var: VarId, length: &Expr, extent: Extent) -> Lowered<()> {
        let (base, offset) = length.split_offset();
        let step = match base {
            Expr::Var(_) => 1,
            Expr::Binary(Op::Mul, left, right) => match (&**left, &**right) {
                (&Expr::Number(step @ 1..), Expr::Var(_)) | (Expr::Var(_), &Expr::Number(step @ 1..)) => step,
                _ => return Err(self.misused(var)),
            },
            _ => return Err(self.misused(var)),
        };
        self.model.vars[var].hidden = Some(Hidden { step, offset, extent });
        Ok(())
    }

    fn misused(&self, var: VarId) -> Mistake {
        SpecFault::HiddenMisused { name: self.name(var) }.at(self.model.vars[var].place.clone())
    }

    fn endless(&self, var: VarId) -> Mistake {
        SpecFault::HiddenEndless { name: self.name(var) }.at(self.model.vars[var].place.clone())
    }
}
