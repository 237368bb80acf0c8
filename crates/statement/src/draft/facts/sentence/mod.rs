//! Goes through one sentence, keeping track of what it is about, and of whether all of it was understood.

mod formulas;
mod limits;
mod qualities;
mod subjects;

use super::{Fact, Finding, Gathering, Standing, Tier, graph};
use crate::draft::expr::{Chain, Expr};
use crate::draft::layout::Body;
use crate::draft::phrasing::{Cue, Role};
use crate::draft::text::Sentence;
use crate::section::Topic;

/// What the words at hand are for, which decides how much a stray one matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Voice {
    /// A story or a note. Most of it is about other things than legal inputs.
    Telling,
    /// The description of the input.
    Describing,
    /// Within that, what a value means.
    Explaining,
    /// A constraint or a guarantee, where every word counts.
    Binding,
}

/// What a limit on the subjects is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Measure {
    Value,
    Length,
    Magnitude,
}

/// When what follows holds.
#[derive(Debug, Clone, PartialEq)]
enum Case {
    /// Under these conditions, if there are any.
    Under(Vec<Chain>),
    /// Under a condition that was not understood.
    Unknown,
}

/// Each kind of cue has its methods in a file of its own.
struct Reading<'g, 'a> {
    gathering: &'g mut Gathering<'a>,
    index: usize,
    sentence: &'g Sentence,
    voice: Voice,
    subjects: Vec<Expr>,
    measure: Measure,
    /// No unknown word has come since the subjects were named, so a property is surely theirs.
    is_clear: bool,
    /// "Not necessarily" has come in this clause.
    is_waived: bool,
    case: Case,
    /// Something that may limit the input was not understood.
    has_gap: bool,
    findings: Vec<Finding>,
}

impl Gathering<'_> {
    pub(super) fn read(&mut self, index: usize, sentence: &Sentence) {
        let is_about_data = [Role::AllData, Role::Share, Role::Subtask].into_iter().any(|role| sentence.has(role));
        let is_binding = sentence.cues.iter().any(|cue| matches!(cue, Cue::Claim(_)) || cue.is(Role::Guarantee));
        let is_about_sample =
            sentence.topic == Topic::Explanation || sentence.cues.first().is_some_and(|cue| cue.is(Role::InSample));
        if is_about_sample && !is_about_data || sentence.has(Role::Credit) && !is_binding {
            return;
        }
        self.kind.clear();
        self.is_in_tier &= sentence.is_continuation;
        if sentence.topic == Topic::Scoring && !is_about_data && !self.is_in_tier && !sentence.has(Role::Guarantee) {
            self.facts.tiers.push(Tier { is_partial: true, ..Tier::default() });
            self.is_in_tier = true;
        }
        let voice = match sentence.topic {
            Topic::Constraints => Voice::Binding,
            Topic::Input => Voice::Describing,
            _ => Voice::Telling,
        };
        let mut reading = Reading {
            gathering: self,
            index,
            sentence,
            voice,
            subjects: Vec::new(),
            measure: Measure::Value,
            is_clear: true,
            is_waived: false,
            case: Case::Under(Vec::new()),
            has_gap: false,
            findings: Vec::new(),
        };
        let mut at = 0;
        while at < sentence.cues.len() {
            reading.take_declared(at);
            at = reading.cue(at);
        }
        reading.finish();
    }
}

impl<'g> Reading<'g, '_> {
    fn cues(&self, from: usize) -> &'g [Cue] {
        self.sentence.cues.get(from..).unwrap_or(&[])
    }

    fn role_at(&self, at: usize) -> Option<Role> {
        self.sentence.cues.get(at)?.role()
    }

    fn is_input(&self) -> bool {
        self.sentence.topic == Topic::Input
    }

    /// The tier that the sentence is about.
    fn tier(&mut self) -> Option<&mut Tier> {
        if self.gathering.is_in_tier { self.gathering.facts.tiers.last_mut() } else { None }
    }

    /// Reads the cue at `at`, and gives the position of the next one to read.
    fn cue(&mut self, at: usize) -> usize {
        match &self.cues(at)[0] {
            Cue::Claim(_) => return self.formulas(at),
            Cue::Value(_) | Cue::Run(_) => return self.values(at),
            Cue::Phrase(Role::Restatement, _) if self.has_just_understood() => return self.sentence.cues.len(),
            Cue::Phrase(role, values) => self.phrase(at, *role, values),
            Cue::Quoted(text) => self.quoted(text),
            Cue::Unknown => self.unknown(),
        }
        at + 1
    }

    /// Whether this sentence, or the one that it goes on from, has given a fact.
    fn has_just_understood(&self) -> bool {
        let last = self.gathering.facts.findings.last().and_then(|finding| finding.sentence);
        !self.findings.is_empty() || self.sentence.is_continuation && last.is_some_and(|last| last + 1 == self.index)
    }

    fn unknown(&mut self) {
        self.is_clear = false;
        self.has_gap |= self.voice == Voice::Binding || self.gathering.is_in_tier;
    }

    /// Notes that something which looks like a limit could not be read.
    fn miss(&mut self) {
        self.has_gap |= self.voice != Voice::Telling;
    }

    fn add(&mut self, facts: impl IntoIterator<Item = Fact>, standing: Standing) {
        for mut fact in facts {
            match (&mut fact, &self.case) {
                (Fact::Holds { conditions, .. }, Case::Under(case)) => conditions.extend_from_slice(case),
                (Fact::Rule(_), Case::Under(case)) if !case.is_empty() => {
                    self.has_gap = true;
                    continue;
                }
                _ => {}
            }
            match (self.tier(), fact.as_chain()) {
                (Some(tier), Some(chain)) => tier.limits.push(chain.clone()),
                (Some(tier), None) => tier.is_partial = true,
                (None, _) => self.findings.push(Finding { fact, sentence: Some(self.index), standing }),
            }
        }
    }

    fn phrase(&mut self, at: usize, role: Role, values: &[Expr]) {
        let number = values.first().and_then(Expr::constant);
        match role {
            Role::AllData | Role::Share if self.subjects.is_empty() && number.is_none_or(|share| share == 100) => {
                self.gathering.is_in_tier = false;
                self.bind();
            }
            Role::Share | Role::Subtask => self.start_tier(number),
            Role::Points => match self.tier() {
                Some(tier) => tier.points = number.or(tier.points),
                None => self.unknown(),
            },
            Role::Guarantee => self.bind(),
            Role::Gloss if self.voice == Voice::Describing => self.voice = Voice::Explaining,
            Role::Comma | Role::Close => {
                self.is_waived = false;
                if self.voice == Voice::Explaining {
                    self.voice = Voice::Describing;
                }
            }
            Role::Waived => self.is_waived = true,
            Role::Caution | Role::Negation if !self.is_waived => {
                self.has_gap |= role == Role::Caution || self.voice != Voice::Explaining;
                self.unknown();
            }
            Role::If if matches!(self.cues(at + 1), [Cue::Claim(_), ..]) => self.case = Case::Under(Vec::new()),
            // "x is an integer such that 0 < x"
            Role::SuchThat if self.is_clear && !self.subjects.is_empty() && self.case == Case::Under(Vec::new()) => {}
            Role::If | Role::SuchThat => {
                self.unknown();
                self.case = Case::Unknown;
            }
            Role::Or | Role::Restatement if self.subjects.is_empty() => self.unknown(),
            Role::ForKind => self.narrow_to_kind(values),
            Role::HasKind => self.require_kind(values),
            Role::Everything => self.set_subjects(Vec::new()),
            Role::Magnitude => self.measure = Measure::Magnitude,
            Role::LengthOf | Role::SumOf | Role::TotalLengthOf => self.measured(at, role, values),
            Role::Count => self.counted(at),
            _ if self.is_waived && (role.is_property() || role.is_about_graph()) => self.is_clear = false,
            _ if role.is_about_graph() => self.graph_word(role),
            _ if role.is_noun() => self.noun(role),
            _ if role.is_limit() => self.limit_in_words(at, role, values),
            _ if role.is_property() => self.quality(role, values),
            _ => {}
        }
    }

    /// From here on every word counts.
    fn bind(&mut self) {
        self.has_gap &= self.voice != Voice::Telling;
        self.voice = Voice::Binding;
        self.is_clear = true;
    }

    fn start_tier(&mut self, points: Option<i128>) {
        if !self.tier().is_some_and(|tier| tier.limits.is_empty()) {
            self.gathering.facts.tiers.push(Tier::default());
            self.gathering.is_in_tier = true;
        }
        if let Some(tier) = self.tier() {
            tier.points = points.or(tier.points);
        }
    }

    fn graph_word(&mut self, role: Role) {
        let standing = if self.voice == Voice::Binding { Standing::InWords } else { Standing::Implied };
        // A story may well ask whether one town can be reached from another.
        let is_asked = self.voice == Voice::Telling && (self.case == Case::Unknown || role == Role::Forest);
        let is_vague = role == Role::Linked && standing == Standing::Implied;
        if !self.gathering.is_in_tier && !is_asked && !is_vague {
            self.gathering.graph_words.push(graph::Word { role, sentence: self.index, standing });
        }
    }

    /// Whether the sentence introduces values of the input.
    fn declares(&self) -> bool {
        let mut origins = self.gathering.vars.iter().filter_map(|placed| placed.var.origin);
        origins.any(|origin| origin.sentence == self.index)
    }

    /// Whether it is in the description of the input, and nothing shows what it is there for.
    fn is_idle(&self) -> bool {
        let Self { sentence, gathering, .. } = self;
        let describes =
            sentence.cues.iter().filter_map(Cue::role).any(|role| role.is_about_lines() || role == Role::Gloss);
        let may_explain_query = gathering.layout.lines.iter().any(|line| matches!(line.body, Body::Kinds(_)));
        let has_purpose = describes || may_explain_query || self.declares() || !self.findings.is_empty();
        self.is_input() && sentence.cues.contains(&Cue::Unknown) && !has_purpose
    }

    fn finish(mut self) {
        let is_unread = self.has_gap && self.voice != Voice::Telling || self.is_idle();
        let has_gap = self.has_gap;
        match self.tier() {
            Some(tier) => tier.is_partial |= has_gap,
            None if is_unread => drop(self.gathering.facts.unread.insert(self.index)),
            None => {}
        }
        self.gathering.facts.findings.append(&mut self.findings);
    }
}
