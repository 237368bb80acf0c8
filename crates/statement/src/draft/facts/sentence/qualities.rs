//! Finds what a word such as "distinct" or "lowercase" is said of, and how surely.

use super::{Measure, Reading, Voice};
use crate::draft::expr::{Chain, Expr, Relation};
use crate::draft::facts::{Fact, Gathering, Standing};
use crate::draft::layout::Placed;
use crate::draft::phrasing::{Cue, Role};

impl Reading<'_, '_> {
    fn is_named(&self) -> bool {
        self.is_clear && !self.subjects.is_empty()
    }

    /// Digits alone do not show in the samples that the subjects are strings.
    fn make_subjects_texts(&mut self) {
        let names = Vec::from_iter(self.subjects.iter().filter_map(Expr::as_name).map(String::from));
        self.gathering.facts.texts.extend(names.iter().cloned());
        self.add(names.into_iter().map(|name| Fact::Class(name, Role::String)), Standing::InWords);
    }

    pub(super) fn noun(&mut self, role: Role) {
        match role {
            _ if self.voice == Voice::Telling => {}
            Role::String if self.is_clear && !self.is_input() => self.make_subjects_texts(),
            Role::Real if self.is_clear => self.quality(role, &[]),
            // 数字 is both.
            Role::Number if self.is_clear && self.are_subjects_texts() && self.sentence.text.contains("数字") => {
                self.quality(Role::Digit, &[])
            }
            Role::Digit if !self.nearest_texts().is_empty() => self.quality(role, &[]),
            _ => {}
        }
    }

    pub(super) fn quoted(&mut self, text: &str) {
        if self.voice == Voice::Telling {
            return;
        }
        let is_number = text.parse::<i64>().is_ok() && self.is_named();
        let subjects = if is_number { self.subjects.clone() } else { self.nearest_texts() };
        if let [Expr::Name(name, indices)] = &subjects[..]
            && matches!(&indices[..], [row, column] if row == column && row.names() == ["i"])
        {
            // A character for the diagonal is for the diagonal alone.
            let rule = |relation| Fact::Rule(format!("if i {relation} j then {name}[i][j] {relation} \"{text}\""));
            self.add([Fact::Quoted(name.clone(), text.into()), rule("=")], Standing::InWords);
            return self.add([rule("!=")], Standing::Implied);
        }
        let is_fixed = |index: &Expr| !index.names().iter().any(|name| ["i", "j"].contains(name));
        let is_one_place = |subject: &Expr| matches!(subject, Expr::Name(_, indices) if indices.iter().any(is_fixed));
        if !subjects.is_empty() && subjects.iter().all(is_one_place) {
            let chain = Chain::of(subjects, Relation::Equal, vec![Expr::Text(text.into())]);
            return self.add([Fact::chain(chain)], if self.is_clear { Standing::InWords } else { Standing::Implied });
        }
        let names = subjects.iter().filter_map(|subject| self.gathering.placed(subject));
        let facts = Vec::from_iter(names.map(|placed| Fact::Quoted(placed.var.name.clone(), text.into())));
        self.note_repetition(&facts);
        self.add(facts, Standing::InWords);
    }

    /// A second mention of the same characters says something else about them, such as that all occur.
    fn note_repetition(&mut self, facts: &[Fact]) {
        let earlier = self
            .gathering
            .facts
            .findings
            .iter()
            .filter(|known| known.sentence.is_some_and(|earlier| earlier + 1 == self.index));
        self.has_gap |=
            self.voice == Voice::Binding && facts.iter().all(|fact| earlier.clone().any(|known| known.fact == *fact));
    }

    pub(super) fn quality(&mut self, mut role: Role, values: &[Expr]) {
        // "A_1, …, A_N, B_1, …, B_N are distinct"
        if role == Role::Distinct
            && self.is_named()
            && !self.declares()
            && self.sentence.cues.iter().filter(|cue| matches!(cue, Cue::Run(_))).count() > 1
        {
            role = Role::DistinctTogether;
        }
        let (is_named, is_told) = (self.is_named(), self.voice == Voice::Telling);
        let gathering = &*self.gathering;
        let subjects = match role {
            Role::DistinctPlaces => gathering.places(),
            Role::SameLength if self.subjects.len() < 2 => {
                gathering.names_where(|placed| gathering.is_text(&placed.var.expr()))
            }
            _ if is_named && !(role.is_alphabet() && self.is_input()) => self.subjects.clone(),
            _ if role.is_alphabet() && is_told => Vec::new(),
            _ if role.is_alphabet() => self.nearest_texts(),
            Role::HasAtLeast | Role::HasExactly | Role::Balanced => self.nearest_texts(),
            Role::Permutation | Role::Symmetric | Role::ZeroDiagonal => gathering.lists_among(self.subjects_or_near()),
            Role::Unrepeated if is_told && gathering.last_repeated_line().len() < 2 => Vec::new(),
            Role::Unrepeated => gathering.whole_line(gathering.last_repeated_line()),
            Role::Increasing | Role::NonDecreasing if is_told => gathering.lists_among(Vec::new()),
            _ if is_told => Vec::new(),
            // In an explanation it is about something else, as in "the number of different colours".
            Role::Distinct if self.voice == Voice::Explaining || self.voice == Voice::Describing && self.declares() => {
                return;
            }
            Role::Distinct => gathering.whole_line(self.subjects_or_near()),
            _ => self.subjects_or_near(),
        };
        if role.is_alphabet() && subjects.is_empty() {
            self.has_gap |= self.voice == Voice::Binding;
            return;
        }
        // A permutation's range is plain from its length.
        let values =
            gathering.resolve_all(values).or_else(|| if role == Role::Permutation { Some(Vec::new()) } else { None });
        let Some(facts) = values.and_then(|values| gathering.quality(role, &values, &subjects)) else {
            return self.miss();
        };
        if role.is_alphabet() {
            self.note_repetition(&facts);
        }
        if role == Role::DigitCount && is_named && facts.iter().any(|fact| matches!(fact, Fact::Class(..))) {
            self.make_subjects_texts();
        }
        if role == Role::SameLength {
            self.set_subjects(subjects);
            self.measure = Measure::Length;
        }
        let is_sure = !is_told
            && (is_named || role.is_alphabet() || self.is_clear && matches!(role, Role::HasAtLeast | Role::HasExactly));
        self.add(facts, if is_sure { Standing::InWords } else { Standing::Implied });
    }
}

impl Gathering<'_> {
    /// What gives places: the first two numbers of a repeated line, a list, or single points such as `x1 y1`.
    pub(in crate::draft::facts) fn places(&self) -> Vec<Expr> {
        let is_number = |placed: &&Placed<'_>| !self.is_text(&placed.var.expr());
        let mut columns = Vec::from_iter(self.vars.iter().filter(is_number).filter(|placed| placed.axes() == 1));
        if columns.iter().any(|placed| Some(placed.line) == self.near) {
            columns.retain(|placed| Some(placed.line) == self.near);
        }
        let point = |pair: &[&Placed<'_>]| Expr::Tuple(pair.iter().map(|placed| placed.var.expr()).collect());
        if let Some(pair) = columns.windows(2).find(|pair| pair[0].line == pair[1].line) {
            return vec![point(pair)];
        }
        if let Some(list) = columns.first() {
            return vec![list.var.expr()];
        }
        let coordinates = Vec::from_iter(self.vars.iter().filter(|placed| placed.var.name.starts_with(['x', 'y'])));
        coordinates.chunks_exact(2).map(point).collect()
    }

    /// Those of `subjects` that are lists, or else the first list of the input.
    fn lists_among(&self, mut subjects: Vec<Expr>) -> Vec<Expr> {
        subjects.retain(|subject| self.placed(subject).is_some_and(|placed| placed.axes() > 0));
        if subjects.is_empty() {
            subjects.extend(self.names_where(|placed| placed.axes() > 0).into_iter().take(1));
        }
        subjects
    }

    fn last_repeated_line(&self) -> Vec<Expr> {
        let is_near = |placed: &&Placed<'_>| self.near.is_none_or(|near| placed.line <= near);
        let line = self.vars.iter().filter(is_near).rfind(|placed| placed.axes() > 0).map(|placed| placed.line);
        self.names_where(|placed| Some(placed.line) == line)
    }

    /// What "all of them are different" is about: a line's string if it has one, and else all its values together.
    fn whole_line(&self, mut names: Vec<Expr>) -> Vec<Expr> {
        names.retain(|name| {
            self.placed(name).is_some_and(|placed| placed.axes() > 0 && !self.layout.is_size(&placed.var.name))
        });
        match names.iter().find(|name| self.is_text(name)) {
            _ if names.len() < 2 => names,
            Some(text) => vec![text.clone()],
            None => vec![Expr::Tuple(names)],
        }
    }
}
