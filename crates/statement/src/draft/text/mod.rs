//! From a statement's sections to sentences of [cues](Cue).

mod atom;
mod formula;
mod signs;
mod table;
mod token;

pub(super) use atom::{Atom, Claim, Run};
pub(super) use formula::{Powers, Reader, as_end_of_run};
pub(super) use signs::DOTS;
pub(super) use token::{Kind, of_maths};

use super::phrasing::{self, Cue, Role};
use crate::section::{Block, Section, Topic};

#[derive(Debug)]
pub(super) struct Sentence {
    pub(super) topic: Topic,
    /// As the statement has it.
    pub(super) text: String,
    pub(super) cues: Vec<Cue>,
    /// It goes on from the sentence before, in the same paragraph or in a list that the paragraph announced.
    pub(super) is_continuation: bool,
}

impl Sentence {
    pub(super) fn has(&self, role: Role) -> bool {
        self.cues.iter().any(|cue| cue.is(role))
    }
}

/// A longer stretch with no full stop is cut, so that the work on one sentence is bounded.
const LONGEST_SENTENCE: usize = 2000;

/// Every sentence but those of the input's pictures, in the statement's order.
pub(super) fn sentences(sections: &[Section]) -> Vec<Sentence> {
    let mut paragraphs = Vec::from_iter(sections.iter().flat_map(|section| {
        let paragraphs = section.blocks.iter().flat_map(|block| paragraphs(block, section.topic));
        paragraphs.map(|(text, is_item)| (section.topic, text, is_item))
    }));
    paragraphs.dedup_by(|(topic, text, is_item), (earlier_topic, earlier, _)| {
        let is_wrapped = topic == earlier_topic
            && matches!(topic, Topic::Story | Topic::Input)
            && !*is_item
            && is_wrapped(earlier, text);
        if is_wrapped {
            earlier.push(' ');
            earlier.push_str(text);
        }
        is_wrapped
    });
    let has_powers = paragraphs.iter().any(|(_, text, _)| text.contains(['^', '$', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹']));
    let powers = if has_powers { Powers::Kept } else { Powers::Flattened };

    let mut sentences = Vec::new();
    let mut is_list_announced = false;
    for (topic, paragraph, is_item) in &paragraphs {
        for (at, text) in split(paragraph.trim_start_matches("- ")).into_iter().enumerate() {
            let cues = cues_of(text, powers);
            let is_continuation = at > 0 || (*is_item && is_list_announced);
            sentences.push(Sentence { topic: *topic, text: text.into(), cues, is_continuation });
        }
        if !is_item {
            is_list_announced = paragraph.ends_with([':', '：']);
        }
    }
    sentences
}

pub(super) fn cues_of(text: &str, powers: Powers) -> Vec<Cue> {
    phrasing::cues(atom::atoms(&token::of_prose(text), powers))
}

/// Whether a sentence runs on from one paragraph to the next, as when each line of a PDF became one.
fn is_wrapped(earlier: &str, later: &str) -> bool {
    const FULL_LINE: usize = 50;
    let is_unfinished = earlier.len() >= FULL_LINE && earlier.ends_with(char::is_alphanumeric);
    is_unfinished
        && later.starts_with(|c: char| c.is_alphabetic() && !c.is_uppercase() && !"第接对保数样输本".contains(c))
}

/// The block's paragraphs, and whether each is an item of a list.
fn paragraphs(block: &Block, topic: Topic) -> Vec<(String, bool)> {
    match block {
        Block::Paragraph(text) if let Some(rows) = table::of_latex_array(text) => {
            paragraphs(&Block::Table(rows), topic)
        }
        Block::Paragraph(text) => vec![(text.clone(), false)],
        Block::Item { text, .. } => vec![(text.clone(), true)],
        Block::Lines(lines) if topic == Topic::Input && super::layout::is_picture(lines) => Vec::new(),
        Block::Lines(lines) => lines.iter().map(|line| (line.clone(), false)).collect(),
        Block::Table(rows) => table::sentences(rows).into_iter().map(|text| (text, false)).collect(),
    }
}

/// Splits at each full stop that is in no formula and no code.
fn split(paragraph: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    let mut open_mark = None;
    for (at, c) in paragraph.char_indices() {
        if open_mark == Some(c) {
            open_mark = None;
        } else if open_mark.is_none() && matches!(c, '$' | '`') {
            open_mark = Some(c);
        }
        let end = at + c.len_utf8();
        let (before, after) = (&paragraph[start..end], &paragraph[end..]);
        if open_mark.is_none() && ends_sentence(before, after) || before.len() > LONGEST_SENTENCE {
            sentences.push(before.trim());
            start = end;
        }
    }
    sentences.push(paragraph[start..].trim());
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}

fn ends_sentence(before: &str, after: &str) -> bool {
    if before.ends_with(['。', '．']) {
        return true;
    }
    let Some(body) = before.strip_suffix(['.', '?']).or_else(|| before.strip_suffix(".$")) else { return false };
    // A sign between quotes or spaces is a character of the input.
    let is_quoted = body.ends_with(['\'', '"', '“', '‘']) && !after.starts_with(' ')
        || body.ends_with(' ') && !after.trim_start().starts_with(char::is_uppercase);
    let is_abbreviated = ["i.e", "e.g", ".", "i. e"].iter().any(|ending| body.ends_with(ending));
    let starts_anew = after.trim_start().starts_with(|c: char| c.is_uppercase() || !c.is_ascii() || c == '*')
        || after.starts_with(' ') && after.trim_start().starts_with(|c: char| c.is_ascii_digit() || "$`(".contains(c));
    starts_anew && !is_quoted && !is_abbreviated
}
