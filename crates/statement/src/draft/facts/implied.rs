//! Rules that statements leave out because a reader takes them for granted, and that right programs count on. Each
//! is only suggested: it is a guess, and the samples must meet it.

use std::collections::BTreeMap;

use super::{Fact, Gathering};
use crate::draft::expr::{Chain, Expr, Relation};
use crate::draft::layout::{Item, Var};
use crate::draft::phrasing::Role;
use crate::draft::text::Sentence;

/// With fewer, each character of a grid is terrain. With more, the grid holds text.
const KINDS_OF_CELL: std::ops::RangeInclusive<usize> = 3..=8;
/// A mark on a map is at most this share of the samples' cells.
const RARITY: usize = 6;
/// A shorter list is often a permutation by chance.
const SHORTEST_PERMUTATION: usize = 3;

impl Gathering<'_> {
    pub(super) fn find_implied(&mut self, sentences: &[Sentence]) {
        let facts = [
            self.map_marks(),
            self.free_corners(sentences),
            self.orders(sentences),
            self.permutations(),
            self.free_origin(sentences),
        ];
        for fact in facts.concat() {
            self.suggest(fact);
        }
    }

    /// A map has one start and one goal.
    fn map_marks(&self) -> Vec<Fact> {
        let is_count = |fact: &Fact| matches!(fact, Fact::Rule(rule) if rule.starts_with("count("));
        if self.facts.findings.iter().any(|finding| is_count(&finding.fact)) {
            return Vec::new();
        }
        let mut facts = Vec::new();
        for grid in self.vars.iter().filter(|placed| placed.rows.is_some() && self.is_text(&placed.var.expr())) {
            let name = &grid.var.name;
            let mut counts = BTreeMap::<char, usize>::new();
            for c in self.words(name).iter().flat_map(|word| word.chars()) {
                *counts.entry(c).or_default() += 1;
            }
            if KINDS_OF_CELL.contains(&counts.len()) && counts.keys().any(|c| ['.', '#', '*'].contains(c)) {
                let cells: usize = counts.values().sum();
                let marks =
                    counts.iter().filter(|&(&c, &count)| (c.is_alphabetic() || c == '@') && count * RARITY <= cells);
                facts.extend(marks.map(|(mark, _)| Fact::Rule(format!("count({name}, \"{mark}\") = 1"))));
            }
        }
        facts
    }

    /// A guarantee about a grid's corners is that a walk can start and end there.
    fn free_corners(&self, sentences: &[Sentence]) -> Vec<Fact> {
        if !sentences.iter().any(|sentence| sentence.has(Role::Corner) && sentence.has(Role::Guarantee)) {
            return Vec::new();
        }
        let grids =
            self.vars.iter().filter_map(|grid| Some((&grid.var.name, grid.rows?, grid.var.text_length.as_ref()?)));
        let corners =
            grids.flat_map(|(name, rows, columns)| [format!("{name}[1][1]"), format!("{name}[{rows}][{columns}]")]);
        corners.map(|corner| Fact::Rule(format!("{corner} = \".\""))).collect()
    }

    /// A guarantee about the origin is that no point is there.
    fn free_origin(&self, sentences: &[Sentence]) -> Vec<Fact> {
        if !sentences.iter().any(|sentence| sentence.has(Role::Origin) && sentence.has(Role::Guarantee)) {
            return Vec::new();
        }
        let points = self.places().into_iter().filter(|place| matches!(place, Expr::Tuple(_)));
        points.map(|point| Fact::Rule(format!("{point} != (0, 0)"))).collect()
    }

    /// The left end of an interval comes first, and so does the first corner of a rectangle.
    fn orders(&self, sentences: &[Sentence]) -> Vec<Fact> {
        let says = |var: &Var, role| var.origin.is_some_and(|origin| sentences[origin.sentence].has(role));
        let mut facts = Vec::new();
        for form in self.layout.lines.iter().flat_map(|line| line.forms()) {
            let values = Vec::from_iter(
                form.iter().filter_map(|item| if let Item::Value(var) = item { Some(var) } else { None }),
            );
            for (at, left) in values.iter().enumerate() {
                let lower = |var: &Var| var.name.to_lowercase();
                let is_right_end = |right: &&&Var| {
                    let is_called_so =
                        lower(left).strip_prefix('l').is_some_and(|rest| lower(right) == format!("r{rest}"));
                    let is_pair = values.iter().filter(|var| var.origin == left.origin).count() == 2
                        && left.origin == right.origin;
                    let is_repeated = self.var(&left.name).is_some_and(|placed| placed.rows.is_some());
                    is_called_so || is_pair && is_repeated && says(left, Role::Interval)
                };
                let is_far_corner = |right: &&&Var| {
                    says(left, Role::Corner)
                        && left.name.strip_suffix('1').is_some_and(|axis| right.name == format!("{axis}2"))
                };
                let right = values.get(at + 1).filter(is_right_end).or(values.get(at + 2).filter(is_far_corner));
                if let Some(right) =
                    right.filter(|right| !self.facts.has_upper_limit(&right.name) && !self.is_text(&right.expr()))
                {
                    facts.push(Fact::chain(Chain::of(vec![left.expr()], Relation::AtMost, vec![right.expr()])));
                }
            }
        }
        facts
    }

    /// A list with no limits whose samples are all permutations.
    fn permutations(&self) -> Vec<Fact> {
        if self.facts.loose.iter().any(|loose| loose.high.as_ref().is_some_and(|high| !high.is_constant())) {
            return Vec::new();
        }
        let is_open = |name: &str| {
            !self.facts.has_upper_limit(name) && !self.facts.texts.contains(name) && !self.layout.is_size(name)
        };
        let is_alone = |line: usize| self.vars.iter().filter(|placed| placed.line == line).count() == 1;
        let is_long = |name: &str| {
            self.words(name).iter().any(|word| word.parse().is_ok_and(|value: usize| value >= SHORTEST_PERMUTATION))
        };
        let lists = self.names_where(|placed| {
            placed.axes() > 0 && is_alone(placed.line) && is_open(&placed.var.name) && is_long(&placed.var.name)
        });
        let is_said = |list: &Expr| {
            let starts = [format!("{list} is a permutation"), format!("{list} in ")];
            self.facts.findings.iter().any(|finding| matches!(&finding.fact, Fact::Rule(rule) if starts.iter().any(|start| rule.starts_with(start))))
        };
        lists
            .into_iter()
            .filter(|list| !is_said(list))
            .flat_map(|list| self.quality(Role::Permutation, &[], &[list]))
            .flatten()
            .collect()
    }
}
