//! Which values a sentence is speaking of.

use super::{Measure, Reading, Voice};
use crate::draft::expr::Expr;
use crate::draft::facts::{LooseLimits, Standing};
use crate::draft::layout::{Placed, Spot, part_at};
use crate::draft::phrasing::{Cue, Role};

impl Reading<'_, '_> {
    pub(super) fn set_subjects(&mut self, subjects: Vec<Expr>) {
        self.subjects = subjects;
        self.measure = Measure::Value;
        self.is_clear = true;
    }

    /// The values that the words from `at` on introduce become the subjects.
    pub(super) fn take_declared(&mut self, at: usize) {
        let spot = Some(Spot { sentence: self.index, cue: at });
        let declared = Vec::from_iter(self.gathering.vars.iter().copied().filter(|placed| placed.var.origin == spot));
        if let Some(first) = declared.first() {
            self.gathering.near = Some(first.line);
            self.set_subjects(declared.iter().map(|placed| placed.var.expr()).collect());
        }
    }

    pub(super) fn are_subjects_texts(&self) -> bool {
        !self.subjects.is_empty() && self.subjects.iter().all(|subject| self.gathering.is_text(subject))
    }

    /// With no subjects named, a sentence is about the line before it.
    pub(super) fn subjects_or_near(&self) -> Vec<Expr> {
        if self.subjects.is_empty() {
            self.gathering.names_where(|placed| Some(placed.line) == self.gathering.near)
        } else {
            self.subjects.clone()
        }
    }

    /// The strings among the subjects, or else on the line before, or else anywhere.
    pub(super) fn nearest_texts(&self) -> Vec<Expr> {
        let gathering = &*self.gathering;
        let near = gathering.names_where(|placed| Some(placed.line) == gathering.near);
        let circles = [self.subjects.clone(), near, gathering.names_where(|_| true)];
        let mut texts =
            circles.into_iter().map(|names| Vec::from_iter(names.into_iter().filter(|name| gathering.is_text(name))));
        texts.find(|texts| !texts.is_empty()).unwrap_or_default()
    }

    /// Reads names that may be the subjects, a count, or the values that the subjects may have. Gives the position
    /// after them.
    pub(super) fn values(&mut self, at: usize) -> usize {
        if self.count_at(at).is_some() {
            self.counted(at);
            return at + 1;
        }
        let mut exprs = Vec::new();
        let mut end = at;
        for (position, cue) in self.sentence.cues.iter().enumerate().skip(at) {
            match cue {
                Cue::Value(value) if exprs.contains(value) => {}
                // "For each i, …"
                Cue::Value(Expr::Symbol(letter))
                    if letter.is_index() && self.gathering.layout.lookup(letter, None).is_empty() => {}
                Cue::Value(value) if self.count_at(position).is_none() => exprs.push(value.clone()),
                Cue::Run(run) => exprs.extend(run.bases.iter().map(|base| Expr::symbol(base))),
                Cue::Phrase(Role::Comma | Role::And | Role::Or, _) => continue,
                _ => break,
            }
            end = position + 1;
        }
        let are_totals =
            !self.subjects.is_empty() && self.subjects.iter().all(|subject| matches!(subject, Expr::Call("sum", _)));
        match self.gathering.resolve_all(&exprs) {
            _ if exprs.is_empty() => {}
            // "their sum is n"
            Some(value)
                if are_totals
                    && value.len() == 1
                    && at > 0
                    && self.role_at(at - 1) == Some(Role::Is)
                    && self.role_at(end).is_none_or(|role| !role.is_noun()) =>
            {
                self.limit(at, exprs.first().cloned(), exprs.first().cloned(), Measure::Value);
            }
            Some(names) if !names.iter().any(Expr::is_constant) => self.named(names, end),
            _ => self.listed_values(&exprs, end),
        }
        end
    }

    /// `end` is the position after the names.
    fn named(&mut self, mut names: Vec<Expr>, end: usize) {
        let is_described = |role: Role| role == Role::Is || role.is_property() || role.is_noun();
        let is_subject = |name: &Expr| self.subjects.iter().any(|subject| subject.names() == name.names());
        match self.role_at(end) {
            // `n (≤ 100)` and "where p is the price (1 to 5)"
            Some(Role::Open) if self.role_at(end + 1).is_some_and(Role::is_limit) => {
                self.set_subjects(names.split_off(names.len() - 1))
            }
            Some(Role::Gloss) if names.len() == 1 && self.subjects.len() > 1 => self.set_subjects(names),
            // "the k different cows"
            Some(Role::Distinct)
                if self.is_input()
                    && let Some(lists) = self.lists_of_length(&names) =>
            {
                self.set_subjects(lists)
            }
            Some(role) if is_described(role) => self.set_subjects(names),
            _ if self.subjects.is_empty() => self.set_subjects(names),
            _ if !self.is_input() && !names.iter().all(is_subject) => self.unknown(),
            _ => {}
        }
    }

    fn lists_of_length(&self, names: &[Expr]) -> Option<Vec<Expr>> {
        let lists = self
            .gathering
            .names_where(|placed| placed.length.is_some_and(|length| names == std::slice::from_ref(length)));
        if lists.is_empty() { None } else { Some(lists) }
    }

    /// "is 0 or 1", "one of A, B and C", or "0 means off, 1 means on".
    fn listed_values(&mut self, exprs: &[Expr], end: usize) {
        let is_letter = |expr: &Expr| {
            expr.as_symbol()
                .is_some_and(|symbol| symbol.base.len() == 1 && symbol.subscripts.is_empty() && !symbol.is_index())
        };
        let is_choice = self.sentence.has(Role::Or)
            || self.are_subjects_texts()
            || self.sentence.cues[..end].iter().rev().nth(2 * exprs.len() - 1).is_some_and(|cue| cue.is(Role::Is));
        if self.voice != Voice::Telling
            && is_choice
            && exprs.len() > 1
            && exprs.iter().all(|expr| expr.is_constant() || is_letter(expr))
        {
            let subjects = if exprs.iter().any(is_letter) { self.nearest_texts() } else { self.subjects_or_near() };
            let standing = if self.is_clear { Standing::InWords } else { Standing::Implied };
            match self.gathering.among(&subjects, exprs) {
                Some(facts) if !subjects.is_empty() => self.add(facts, standing),
                _ => self.miss(),
            }
            return;
        }
        let codes = self.sentence.cues.windows(2).filter_map(|pair| match pair {
            [Cue::Value(code), gloss] if gloss.is(Role::Gloss) => code.constant(),
            _ => None,
        });
        if let [low, .., high] = Vec::from_iter(codes)[..]
            && self.is_input()
            && self.role_at(end) == Some(Role::Gloss)
        {
            let (low, high) = (Some(Expr::number(low.min(high))), Some(Expr::number(low.max(high))));
            let subjects = self.subjects_or_near();
            self.gathering.facts.loose.push(LooseLimits { subjects, low, high, ..LooseLimits::default() });
        }
        self.unknown();
    }

    /// The value at `at`, if it counts the things that follow, as in "n distinct integers".
    fn count_at(&self, at: usize) -> Option<Expr> {
        let gathering = &*self.gathering;
        let count = part_at(self.cues(at))?.count?;
        let may_count = |placed: Placed<'_>| placed.axes() == 0 || gathering.layout.is_size(&placed.var.name);
        let is_size = |name: &Expr| !gathering.is_text(name) && gathering.placed(name).is_none_or(may_count);
        let has_place = self.is_input() || !self.subjects.is_empty();
        if has_place && gathering.resolve(&count, None).iter().all(is_size) { Some(count) } else { None }
    }

    /// "A string of n characters" gives a length, and "two different letters" is more than can be said.
    pub(super) fn counted(&mut self, at: usize) {
        if matches!(&self.cues(at)[0], Cue::Phrase(_, count) if *count == [Expr::number(1)]) {
            return;
        }
        let part = part_at(self.cues(at));
        if part.is_none() || self.role_at(at + 1) == Some(Role::Distinct) {
            if self.voice == Voice::Binding {
                self.unknown();
            }
            return;
        }
        let is_string = |subject: &Expr| {
            self.gathering.placed(subject).is_some_and(|placed| placed.var.noun != Some(Role::Character))
        };
        let counts_characters = part.is_some_and(|part| matches!(part.noun, Some(Role::Character | Role::Digit)));
        if counts_characters && self.are_subjects_texts() && self.subjects.iter().all(is_string) {
            let length = self.count_at(at);
            self.limit(at, length.clone(), length, Measure::Length);
        }
    }

    /// "The length of s" and "the sum of n" make new subjects.
    pub(super) fn measured(&mut self, at: usize, role: Role, values: &[Expr]) {
        let named = self.gathering.resolve_all(values).filter(|names| !names.iter().any(Expr::is_constant));
        // "with a length of n"
        if let (Role::LengthOf, [length]) = (role, values)
            && (length.is_constant()
                || self.are_subjects_texts() && named.iter().flatten().any(|name| !self.gathering.is_text(name)))
        {
            return self.limit(at, Some(length.clone()), Some(length.clone()), Measure::Length);
        }
        let items = match named {
            None => return self.unknown(),
            Some(names) if !names.is_empty() => names,
            Some(_) if role == Role::SumOf => self.subjects_or_near(),
            Some(_) => self.nearest_texts(),
        };
        let is_alone = |string: &Expr| {
            self.gathering
                .placed(string)
                .is_some_and(|placed| placed.axes() == 0 && self.gathering.layout.lines[placed.line].depth == 0)
        };
        let role = match &items[..] {
            [] if role == Role::LengthOf => return self.unknown(),
            [string] if role == Role::TotalLengthOf && is_alone(string) => Role::LengthOf,
            _ => role,
        };
        let mut subjects = match role {
            Role::LengthOf => items,
            Role::SumOf => items.into_iter().map(|item| self.total(item)).collect(),
            _ => items.into_iter().map(|item| self.total(item.bars())).collect(),
        };
        // "the sum of n and the sum of q"
        if at >= 2 && self.role_at(at - 1) == Some(Role::And) && self.role_at(at - 2) == Some(role) {
            subjects.splice(0..0, std::mem::take(&mut self.subjects));
        }
        let is_clear = self.is_clear || !values.is_empty();
        self.set_subjects(subjects);
        self.is_clear = is_clear;
        if role == Role::LengthOf {
            self.measure = Measure::Length;
        }
    }

    fn total(&self, item: Expr) -> Expr {
        let gathering = &*self.gathering;
        let is_list_in_test = |name: &&str| {
            gathering.var(name).is_some_and(|placed| placed.axes() > 0 && gathering.layout.lines[placed.line].depth > 0)
        };
        let is_over_tests = self.sentence.has(Role::OverTests) && item.names().iter().any(is_list_in_test);
        let total = Expr::Call("sum", vec![item]);
        if is_over_tests { Expr::Call("sum", vec![total]) } else { total }
    }
}
