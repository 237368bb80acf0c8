//! The lengths of strings, and the rules about their characters.

use super::expr::folded;
use super::properties::Subject;
use super::{Lowered, Lowering};
use crate::model::{Direction, Expr, Item, Kind, Op, Spelling, Text, Type, VarId};
use crate::syntax::SpecFault;
use crate::syntax::tree::{self, Property};

impl Lowering<'_> {
    pub(super) fn is_single_string(&self, var: VarId) -> bool {
        self.model.vars[var].depth() == 0 && self.model.vars[var].text().is_some()
    }

    fn text_mut(&mut self, var: VarId) -> Option<&mut Text> {
        match &mut self.model.vars[var].ty {
            Type::Text(text) => Some(text),
            _ => None,
        }
    }

    /// Whether it is a string whose length no `chars` or `digits` has given.
    fn is_unmeasured(&self, var: VarId) -> bool {
        self.model.vars[var].text().is_some_and(|text| text.longest == Expr::Length(var))
    }

    pub(super) fn text_lengths(
        &mut self,
        subject: &Subject,
        property: &Property,
        shortest: &tree::Expr,
        longest: Option<&tree::Expr>,
    ) -> Lowered<()> {
        let is_fixed = longest.is_none();
        let mut shortest = self.whole_number(shortest)?;
        let longest = match longest {
            Some(longest) => self.whole_number(longest)?,
            None => shortest.clone(),
        };
        if !is_fixed {
            // Among words, an empty one cannot be told from a missing one.
            shortest = folded(Op::Max, shortest, Expr::Number(1));
        }
        for &var in &subject.vars {
            if let Some(fault) = self.unknown_before(&longest, var) {
                return Err(fault.at(subject.place.clone()));
            }
            if let Some(text) = self.text_mut(var)
                && !text.is_fixed
            {
                text.longest = longest.clone();
                text.is_fixed = is_fixed;
            }
            self.add_bounds(subject, Expr::Length(var), &(shortest.clone(), longest.clone()))?;
            self.add_stated_type(subject, var, property)?;
        }
        self.mark_as_size(&longest);
        Ok(())
    }

    /// Why `length` is not one known number wherever `var` is read, if it is not.
    fn unknown_before(&self, length: &Expr, var: VarId) -> Option<SpecFault> {
        let own = &self.model.vars[var];
        length.vars().into_iter().find_map(|id| {
            let used = &self.model.vars[id];
            if id >= var {
                Some(SpecFault::ReadLater { name: self.name(id) })
            } else if used.depth() > own.depth() || !self.model.encloses(used.group, own.group) {
                Some(SpecFault::NotOneNumber { name: self.name(id) })
            } else {
                None
            }
        })
    }

    /// `len(S) = N` does for a pattern what `N chars` does for an alphabet.
    pub(super) fn note_fixed_length(&mut self, test: &Expr) {
        let Expr::Binary(Op::Equal, left, right) = test else { return };
        for (side, length) in [(left, right), (right, left)] {
            if let Expr::Length(var) = **side
                && self.is_unmeasured(var)
                && !length.any(|part| matches!(part, Expr::Total(_) | Expr::Index(..)))
                && !length.vars().into_iter().any(|used| self.model.vars[used].is_optional())
                && self.unknown_before(length, var).is_none()
                && let Some(text) = self.text_mut(var)
            {
                text.longest = (**length).clone();
                text.is_fixed = true;
                self.mark_as_size(length);
            }
        }
    }

    /// `matches` and `balanced brackets`, which have given the name its type already.
    pub(super) fn spelled(&mut self, subject: &Subject, var: VarId, property: &Property) -> Lowered<()> {
        self.refuse_conditions(&subject.place)?;
        let Some(known) = self.model.vars[var].text() else {
            return Err(SpecFault::TypeTwice { name: self.name(var) }.at(subject.place.clone()));
        };
        let Property::Matches(source) = property else { return self.add_stated_type(subject, var, property) };
        let own = self.patterns.applied(source, Some(Text::over(known.alphabet.clone())))?;
        self.add_rule(&subject.place, Kind::Typed(var, Type::Text(own)))
    }

    /// `distinct` and `sorted`, of the characters of one string.
    pub(super) fn respell(
        &mut self,
        subject: &Subject,
        var: VarId,
        is_distinct: bool,
        order: Option<Direction>,
    ) -> Lowered<()> {
        let Some(text) = self.text_mut(var) else { return Ok(()) };
        text.spelling.is_distinct |= is_distinct;
        text.spelling.order = text.spelling.order.or(order);
        let spelling = Spelling { is_distinct, order, ..Spelling::default() };
        let own = Text { spelling, ..Text::over(text.alphabet.clone()) };
        self.add_rule(&subject.place, Kind::Typed(var, Type::Text(own)))
    }

    /// Once the rules are in: a string of no stated length is not empty, and one with spaces ends its line.
    pub(super) fn require_characters(&mut self) -> Lowered<()> {
        self.start_line(&(0..0), []);
        for id in 0..self.model.vars.len() {
            let var = &self.model.vars[id];
            let place = var.place.clone();
            let mut forms = self.model.blocks[var.block].forms.iter();
            if var.text().is_some_and(Text::has_spaces) && !forms.all(|items| self.ends_line(id, items)) {
                return Err(SpecFault::SpacesInsideLine { name: self.name(id) }.at(place));
            }
            if self.is_unmeasured(id) {
                self.add_condition(&place, Expr::binary(Op::AtMost, Expr::Number(1), Expr::Length(id)))?;
                self.reword_last_rule(format!("len({}) >= 1", self.name(id)));
            }
        }
        Ok(())
    }

    /// Whether nothing follows `var` on its line, if it is among the items.
    fn ends_line(&self, var: VarId, items: &[Item]) -> bool {
        items.iter().enumerate().all(|(at, item)| match item {
            Item::Var(own) if *own == var => {
                self.model.vars[var].length.is_none() && self.written(&items[at + 1..]).is_empty()
            }
            Item::Repeated { items: inner, .. } => {
                match inner.iter().position(|item| matches!(*item, Item::Var(own) if own == var)) {
                    Some(own) => matches!(inner[0], Item::LineBreak) && own + 1 == inner.len(),
                    None => true,
                }
            }
            _ => true,
        })
    }

    /// Once the limits are known, they say how long the remaining strings may be.
    pub(super) fn measure_strings(&mut self) {
        for var in 0..self.model.vars.len() {
            let span = self.model.spans[var];
            if self.is_unmeasured(var)
                && let Some(text) = self.text_mut(var)
            {
                text.longest = Expr::Number(span.hi);
                text.is_fixed = span.is_point();
            }
        }
    }
}
