//! Reads a description of the input in words: which lines there are, and what is said to be on each.

use super::{Cost, Spot, Step, readings};
use crate::draft::expr::{Expr, Operator, Symbol};
use crate::draft::phrasing::{Cue, Role};
use crate::draft::text::{Run, Sentence};
use crate::section::Topic;

/// No real input has more kinds of line, nor a line more parts.
const MOST_LINES: usize = 40;
const MOST_PARTS: usize = 12;
const MOST_MENTIONS: usize = 100;
/// Tests that go on to the end of the file would fit any sample, so a count on the first line is tried first.
const UNSAID_END: Cost = 3;

/// All that is said of one line, or of several alike.
#[derive(Debug, Default)]
pub(super) struct Described {
    pub(super) count: Option<Expr>,
    pub(super) parts: Vec<Part>,
    pub(super) mentions: Vec<Mention>,
    pub(super) origin: Option<Spot>,
    pub(super) is_like_previous: bool,
    /// A sentence has said what it means, so a later noun with no count only refers back to it.
    is_explained: bool,
    is_in_test: bool,
    counts_tests: bool,
}

/// Such as "n integers", or "a string".
#[derive(Debug)]
pub(super) struct Part {
    /// Where the words about it start, and where its noun is.
    pub(super) origin: Spot,
    pub(super) noun_at: Spot,
    pub(super) count: Option<Expr>,
    pub(super) noun: Option<Role>,
    pub(super) text_length: Option<Expr>,
    /// It is in an explanation, so it may be no part of the line at all.
    pub(super) is_aside: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Mention {
    pub(super) at: Spot,
    pub(super) symbol: Symbol,
    pub(super) run: Option<Run>,
    pub(super) manner: Manner,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Manner {
    /// In the list of names right after a noun.
    Listed,
    Plain,
    InExplanation,
    InLimit,
}

#[derive(Default)]
struct Reading {
    lines: Vec<Described>,
    /// What follows in this sentence explains or limits, until another line is announced.
    is_aside: bool,
    was_explained: bool,
    is_listing: bool,
    /// Where the words start that may belong to the next part.
    clause_start: usize,
    pending_length: Option<Expr>,
}

pub(super) fn steps(sentences: &[Sentence]) -> Vec<Step> {
    let mut reading = Reading { lines: vec![Described::default()], ..Reading::default() };
    for (index, sentence) in sentences.iter().enumerate().filter(|(_, sentence)| sentence.topic == Topic::Input) {
        reading.sentence(index, &sentence.cues);
    }
    let mut lines = reading.lines;
    lines.retain(|line| line.origin.is_some() || !line.parts.is_empty() || !line.mentions.is_empty());

    // "The input has two lines", before each is described.
    let is_total = |(at, pair): &(usize, &[Described])| {
        let counts_all = pair[0].count.as_ref().is_some_and(|count| count.is_constant() || *at == 0);
        pair[0].is_empty() && counts_all && pair[1].count.is_none()
    };
    while let Some((at, _)) = lines.windows(2).enumerate().find(is_total) {
        let total = lines.remove(at);
        lines[at].is_in_test |= total.is_in_test;
    }

    let first_in_test = lines.iter().position(|line| line.is_in_test);
    let says = |role| sentences.iter().any(|sentence| sentence.topic == Topic::Input && sentence.has(role));
    let mut after_count = lines.iter().position(|line| line.counts_tests).map(|at| at + 1);
    let mut steps = Vec::new();
    if after_count.is_none() && (says(Role::UntilEnd) || says(Role::ManyTests)) {
        let cost = if says(Role::UntilEnd) { 0 } else { UNSAID_END };
        steps.push(Step::Open { count: Expr::UntilEnd, is_tests: true, cost });
        after_count = Some(1);
    }
    let mut earlier = readings::Earlier::default();
    for (at, line) in lines.iter().enumerate() {
        if [first_in_test, after_count].contains(&Some(at)) {
            steps.push(Step::Open { count: Expr::Unknown, is_tests: true, cost: 0 });
        }
        steps.push(readings::step(line, &mut earlier));
    }
    steps
}

impl Described {
    fn is_empty(&self) -> bool {
        self.parts.is_empty() && self.mentions.iter().all(|mention| mention.manner > Manner::Plain)
    }
}

impl Reading {
    fn line(&mut self) -> &mut Described {
        let last = self.lines.len() - 1;
        &mut self.lines[last]
    }

    fn sentence(&mut self, sentence: usize, cues: &[Cue]) {
        self.is_aside = !self.line().is_empty();
        self.was_explained = self.line().is_explained;
        self.is_listing = false;
        self.clause_start = 0;
        self.pending_length = None;
        let mut at = 0;
        while at < cues.len() {
            let spot = Spot { sentence, cue: at };
            // "Either L or G" names no value.
            let is_or = |at: Option<usize>| at.and_then(|at| cues.get(at)).is_some_and(|cue| cue.is(Role::Or));
            if matches!(cues[at], Cue::Value(Expr::Symbol(_))) && (is_or(at.checked_sub(1)) || is_or(Some(at + 1))) {
                at += 1;
            } else if let Some(Opening { count, noun, length }) = part_at(&cues[at..]) {
                for cue in &cues[at..at + length] {
                    self.note_length(cue, true);
                }
                self.part(Spot { sentence, cue: at + length - 1 }, count, noun);
                at += length;
            } else {
                self.cue(spot, &cues[at]);
                at += 1;
            }
        }
    }

    fn cue(&mut self, spot: Spot, cue: &Cue) {
        let manner = match (self.is_listing, self.is_aside) {
            (true, _) => Manner::Listed,
            (false, false) => Manner::Plain,
            (false, true) => Manner::InExplanation,
        };
        match cue {
            Cue::Value(Expr::Symbol(symbol)) => self.mention(spot, symbol, None, manner),
            Cue::Value(Expr::Tuple(parts)) => {
                for symbol in parts.iter().filter_map(Expr::as_symbol) {
                    self.mention(spot, symbol, None, manner);
                }
            }
            Cue::Run(run) => {
                for base in &run.bases {
                    self.mention(spot, &Symbol::plain(base), Some(run), manner);
                }
            }
            Cue::Claim(claim) => {
                for symbol in claim.symbols() {
                    self.mention(spot, symbol, None, Manner::InLimit);
                }
            }
            Cue::Phrase(role, values) => {
                self.note_length(cue, false);
                self.phrase(spot, *role, values);
            }
            Cue::Value(_) | Cue::Quoted(_) | Cue::Unknown => self.is_listing = false,
        }
    }

    fn mention(&mut self, at: Spot, symbol: &Symbol, run: Option<&Run>, manner: Manner) {
        if self.line().mentions.len() < MOST_MENTIONS {
            self.line().mentions.push(Mention { at, symbol: symbol.clone(), run: run.cloned(), manner });
        }
    }

    /// "A string of length n" has its length after the noun, and 长度为 n 的字符串 before.
    fn note_length(&mut self, cue: &Cue, is_before_noun: bool) {
        let Cue::Phrase(Role::Length | Role::DigitCount, values) = cue else { return };
        let is_text = |part: &&mut Part| part.noun == Some(Role::String) && part.text_length.is_none();
        match self.line().parts.last_mut().filter(is_text) {
            Some(part) if !is_before_noun => part.text_length = values.first().cloned(),
            _ => self.pending_length = values.first().cloned(),
        }
    }

    fn phrase(&mut self, spot: Spot, role: Role, values: &[Expr]) {
        let is_any_line =
            |index: &Expr| index.symbols().iter().any(|symbol| ["i", "j"].contains(&symbol.base.as_str()));
        match (role, values) {
            (Role::Line, _) => self.announce(spot, None),
            (Role::EachLine, [index]) if !is_any_line(index) => self.announce(spot, None),
            (Role::ALine, _) if self.line().is_empty() => self.resume(spot),
            (Role::ALine, _) => self.announce(spot, None),
            (Role::Lines, _) => self.announce(spot, Some(values.first().cloned().unwrap_or(Expr::Unknown))),
            (Role::LinesBetween, [first, last]) => self.announce(spot, Some(Expr::count_between(first, last))),
            (Role::EachLine, _) if self.line().count.is_some() => {
                let is_described = self.line().parts.iter().any(|part| !part.is_aside);
                self.resume(spot);
                self.is_aside = is_described;
            }
            (Role::EachLine, _) if self.is_aside && spot.cue > 0 => {}
            (Role::EachLine, _) => self.announce(spot, Some(Expr::Unknown)),
            (Role::Grid, [Expr::Binary(Operator::Multiply, rows, columns)]) => {
                self.phrase(spot, role, &[*rows.clone(), *columns.clone()]);
            }
            (Role::Grid, [rows, columns]) if !self.is_aside || self.line().is_empty() || spot.cue == 0 => {
                self.announce(spot, Some(rows.clone()));
                self.part(spot, Some(columns.clone()), None);
            }
            (Role::SameFormat, _) => self.line().is_like_previous = true,
            (Role::TestCount | Role::Tests, _) => {
                let counted = self.lines.iter_mut().rev().find(|line| !line.is_empty());
                match counted {
                    Some(line) if role == Role::Tests => line.counts_tests = true,
                    _ => self.line().counts_tests = true,
                }
            }
            (Role::EachTest, _) => {
                if !self.line().is_empty() && self.line().origin.is_none_or(|origin| origin.sentence < spot.sentence) {
                    self.start_line(Described::default());
                    self.is_aside = false;
                }
                let line = self.line();
                line.is_in_test |= line.is_empty() || !line.counts_tests;
            }
            (Role::Then, _) => {
                self.is_aside = false;
                self.clause_start = spot.cue;
            }
            (Role::Gloss | Role::Guarantee | Role::If | Role::Restatement, _) => {
                self.line().is_explained = true;
                // "Line 1: two integers N and M" and "two integers: N and M" go on.
                if role != Role::Gloss || !self.line().is_empty() && !self.is_listing_from_start() {
                    self.is_aside = true;
                    self.is_listing = false;
                }
            }
            (Role::Comma | Role::And, _) => self.clause_start = spot.cue,
            _ => {}
        }
    }

    /// Whether a noun has come, and none of its names yet.
    fn is_listing_from_start(&mut self) -> bool {
        let noun_at = self.line().parts.last().map(|part| part.noun_at);
        self.is_listing && self.line().mentions.last().is_none_or(|mention| Some(mention.at) < noun_at)
    }

    fn start_line(&mut self, line: Described) {
        if self.lines.len() < MOST_LINES {
            self.lines.push(line);
        }
    }

    fn announce(&mut self, spot: Spot, count: Option<Expr>) {
        let line = self.line();
        if line.is_empty() && (line.count.is_none() || line.count == count) {
            line.count = count;
        } else {
            self.start_line(Described { count, ..Described::default() });
        }
        self.resume(spot);
    }

    fn resume(&mut self, spot: Spot) {
        if self.line().is_empty() {
            self.line().origin = Some(spot);
        }
        self.is_aside = false;
        self.was_explained = false;
        self.is_listing = false;
        self.clause_start = spot.cue;
    }

    fn part(&mut self, noun_at: Spot, count: Option<Expr>, noun: Option<Role>) {
        let Self { is_aside, was_explained, clause_start, .. } = *self;
        let text_length = self.pending_length.take().filter(|_| noun == Some(Role::String));
        let parts = &mut self.line().parts;
        let is_full = parts.len() >= MOST_PARTS;
        let previous = parts.last_mut().filter(|part| part.noun_at.sentence == noun_at.sentence);
        let is_same_clause = previous.as_ref().is_some_and(|part| part.noun_at.cue >= clause_start);
        match previous {
            // "A string of n characters"
            Some(string)
                if string.noun == Some(Role::String)
                    && matches!(noun, Some(Role::Character | Role::Digit))
                    && (is_same_clause || count.is_none()) =>
            {
                string.text_length = string.text_length.take().or(count);
            }
            Some(_) if count.is_none() && is_same_clause => {}
            _ if count.is_none() && (is_aside || was_explained) || is_full => {}
            _ => {
                let origin = Spot { cue: if is_same_clause { noun_at.cue } else { clause_start }, ..noun_at };
                parts.push(Part { origin, noun_at, count, noun, text_length, is_aside });
                self.is_listing = true;
            }
        }
    }
}

/// How a part starts.
pub(in crate::draft) struct Opening {
    pub(in crate::draft) count: Option<Expr>,
    pub(in crate::draft) noun: Option<Role>,
    /// In cues.
    length: usize,
}

pub(in crate::draft) fn part_at(cues: &[Cue]) -> Option<Opening> {
    const MOST_ADJECTIVES: usize = 5;
    let (count, is_counted) = match &cues[0] {
        Cue::Phrase(role, _) if role.is_noun() => return Some(Opening { count: None, noun: Some(*role), length: 1 }),
        Cue::Phrase(Role::Count, values) => (values.first()?.clone(), true),
        Cue::Value(count) if !matches!(count, Expr::Tuple(_)) => (count.clone(), false),
        _ => return None,
    };
    let is_adjective = |cue: &Cue| match cue.role() {
        Some(Role::Letters) => false,
        Some(role) => role.is_property() && (is_counted || !matches!(role, Role::Length | Role::LengthBetween)),
        None => *cue == Cue::Unknown && is_counted,
    };
    let adjectives = cues[1..].iter().take(MOST_ADJECTIVES).take_while(|cue| is_adjective(cue)).count();
    let (noun, length) = match cues.get(1 + adjectives).and_then(Cue::role) {
        Some(Role::Letters) => (Some(Role::Character), adjectives + 2),
        Some(noun) if noun.is_noun() => (Some(noun), adjectives + 2),
        _ if is_counted && !count.is_constant() => (None, 1),
        _ => return None,
    };
    Some(Opening { count: Some(count), noun, length })
}
