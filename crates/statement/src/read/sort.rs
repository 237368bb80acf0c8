//! Sorts the pieces of a statement into sections and samples.

use std::collections::HashSet;
use std::mem::take;

use super::blocks::blocks;
use super::format::{BOLD_LEVEL, Piece, Text};

use super::heading::{self, Heading, is_button, is_stream_name};
use super::notes;
use super::phrases::{Role, Side};
use super::prose::is_prose;
use super::samples::Halves;
use crate::section::{Section, Topic};

/// One telling of a problem. A text may have several, in different languages.
#[derive(Debug, Default)]
pub(super) struct Edition {
    pub(super) sections: Vec<Section>,
    pub(super) halves: Halves,
    pub(super) is_translation: bool,
    pub(super) has_interaction: bool,
}

impl Edition {
    pub(super) fn has(&self, topic: Topic) -> bool {
        self.sections.iter().any(|section| section.topic == topic)
    }
}

/// The editions of a statement, of which there is at least one.
pub(super) fn editions(mut pieces: &[Piece]) -> Vec<Edition> {
    let mut sorter = Sorter::default();
    while let [piece, rest @ ..] = pieces {
        pieces = match heading::of_piece(piece) {
            Some(heading) if sorter.accepts(heading, piece, rest) => sorter.heading(heading, rest),
            _ => sorter.content(piece, rest),
        };
    }
    sorter.end_edition();
    sorter.finished
}

#[derive(Default)]
struct Sorter {
    finished: Vec<Edition>,
    edition: Edition,
    topic: Topic,
    /// The pieces of the open section.
    pieces: Vec<Piece>,
    /// The topics that the edition has had a heading for.
    announced: HashSet<Topic>,
    kept: HashSet<Section>,
    is_among_samples: bool,
}

impl Sorter {
    /// Whether what reads like a heading is one here.
    fn accepts(&self, heading: Heading, piece: &Piece, rest: &[Piece]) -> bool {
        let is_marked = matches!(piece, Piece::Heading { level, .. } if *level < BOLD_LEVEL);
        let is_in_description = matches!(self.topic, Topic::Story | Topic::Input | Topic::Output | Topic::Constraints);
        match heading.role {
            Role::Bare(_) if is_stream_name(heading.rest) || next_line(rest).is_some_and(is_stream_name) => false,
            Role::Bare(side) => is_marked || !self.is_described() || self.heads_sample(side, heading.rest, rest),
            // "Note: ..." is a remark, and the section goes on after it.
            Role::Note | Role::Section(Topic::Notes | Topic::Explanation) => {
                heading.rest.is_empty() || !is_in_description || self.is_among_samples
            }
            Role::Samples => is_marked || self.topic != Topic::Story,
            Role::Section(Topic::Story) => is_marked || heading.rest.is_empty() || self.announced.is_empty(),
            _ => true,
        }
    }

    fn heading<'a>(&mut self, heading: Heading, rest: &'a [Piece]) -> &'a [Piece] {
        let topic = match heading.role {
            Role::Sample(side) => return self.sample(side, heading.rest, rest),
            Role::Bare(side) if self.heads_sample(side, heading.rest, rest) => {
                return self.sample(side, heading.rest, rest);
            }
            Role::Bare(Side::Input) => Topic::Input,
            Role::Bare(Side::Output) => Topic::Output,
            Role::Samples => Topic::Explanation,
            Role::Note if self.is_among_samples => Topic::Explanation,
            Role::Note => Topic::Notes,
            Role::Interaction => {
                self.edition.has_interaction = true;
                Topic::Output
            }
            Role::Translation => {
                self.end_edition();
                self.edition.is_translation = true;
                Topic::Story
            }
            Role::Section(Topic::Story) => {
                let follows_translation =
                    self.edition.is_translation && !self.pieces.is_empty() && self.announced.is_empty();
                if follows_translation || self.is_described() {
                    self.end_edition();
                }
                Topic::Story
            }
            Role::Section(topic) => topic,
        };
        self.start(topic);
        if heading.role != Role::Translation {
            self.announced.insert(topic);
        }
        self.is_among_samples = heading.role == Role::Samples || self.is_among_samples && topic == Topic::Explanation;
        if !heading.rest.is_empty() {
            self.pieces.push(Piece::Line(Text::plain(heading.rest)));
        }
        rest
    }

    fn is_described(&self) -> bool {
        self.announced.contains(&Topic::Input) && self.announced.contains(&Topic::Output)
    }

    /// Whether a bare "Input" or "Output" heads a sample, and not a description.
    fn heads_sample(&self, side: Side, on_its_line: &str, rest: &[Piece]) -> bool {
        let first_line = if on_its_line.is_empty() { next_line(rest) } else { Some(on_its_line) };
        let is_data = !first_line.is_some_and(is_prose);
        match side {
            Side::Input => {
                let next_role = rest.iter().find_map(heading::of_piece).map(|heading| heading.role);
                let has_output = matches!(next_role, Some(Role::Bare(Side::Output) | Role::Sample(Side::Output)));
                if self.is_among_samples {
                    has_output && (is_data || self.is_described())
                } else {
                    has_output && is_data && (self.is_described() || first_line.is_some_and(is_numbers))
                }
            }
            Side::Output => {
                let awaits_output = self.edition.halves.last_side() == Some(Side::Input) && self.is_among_samples;
                awaits_output
                    && (is_data || self.announced.contains(&Topic::Output) || !self.announced.contains(&Topic::Input))
            }
        }
    }

    fn sample<'a>(&mut self, side: Side, on_its_line: &str, rest: &'a [Piece]) -> &'a [Piece] {
        self.start_explanation();
        self.edition.halves.read(side, on_its_line, rest)
    }

    fn content<'a>(&mut self, piece: &Piece, rest: &'a [Piece]) -> &'a [Piece] {
        match piece {
            Piece::Verbatim { label, text } if let Some(side) = heading::side(label) => {
                self.start_explanation();
                self.edition.halves.push(side, &text.exact);
            }
            Piece::Verbatim { text: input, .. }
                if self.is_among_samples
                    && self.pieces.is_empty()
                    && let [Piece::Verbatim { text: output, .. }, rest @ ..] = rest =>
            {
                self.edition.halves.push(Side::Input, &input.exact);
                self.edition.halves.push(Side::Output, &output.exact);
                return rest;
            }
            Piece::Table(rows) if self.topic != Topic::Story && self.edition.halves.push_table(rows) => {
                self.start_explanation();
            }
            Piece::Gap if self.pieces.is_empty() => {}
            Piece::Line(text) if is_button(&text.exact) => {}
            Piece::Heading { level: ..BOLD_LEVEL, .. } if self.topic == Topic::Explanation => {
                self.start(Topic::Notes);
                self.pieces.push(piece.clone());
            }
            _ => self.pieces.push(piece.clone()),
        }
        rest
    }

    fn start_explanation(&mut self) {
        self.start(Topic::Explanation);
        self.is_among_samples = true;
    }

    fn start(&mut self, topic: Topic) {
        for section in notes::split(self.topic, blocks(&take(&mut self.pieces), self.topic)) {
            if self.kept.insert(section.clone()) {
                self.edition.sections.push(section);
            }
        }
        self.topic = topic;
    }

    fn end_edition(&mut self) {
        self.start(Topic::Story);
        let mut finished = take(&mut self.finished);
        let edition = take(&mut self.edition);
        match finished.last_mut() {
            // A late "Task" that no input follows starts no new telling.
            Some(previous) if !edition.has(Topic::Input) && !edition.is_translation && !previous.is_translation => {
                previous.sections.extend(edition.sections);
                previous.halves.append(edition.halves);
                previous.has_interaction |= edition.has_interaction;
            }
            _ => finished.push(edition),
        }
        *self = Self { finished, ..Self::default() };
    }
}

fn is_numbers(line: &str) -> bool {
    line.split_whitespace().all(|word| word.parse::<i64>().is_ok())
}

/// The first line of text in `pieces`, unless something else comes before it.
fn next_line(pieces: &[Piece]) -> Option<&str> {
    match pieces.iter().find(|piece| **piece != Piece::Gap)? {
        Piece::Line(text) | Piece::Item { text, .. } => Some(&text.marked),
        _ => None,
    }
}
