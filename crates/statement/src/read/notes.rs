//! Notes and explanations run into each other and into limits, often with no heading between them.

use super::phrases::{says, simplified};
use super::prose::{is_wide, word_count};
use crate::section::{Block, Section, Topic};

/// The sections that the blocks under a heading make.
pub(super) fn split(heading_topic: Topic, blocks: Vec<Block>) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    let mut topic = heading_topic;
    for block in blocks {
        if matches!(heading_topic, Topic::Notes | Topic::Explanation) {
            topic = topic_of_note(&block, topic);
        }
        match sections.last_mut() {
            Some(section) if section.topic == topic => section.blocks.push(block),
            _ => sections.push(Section { topic, blocks: vec![block] }),
        }
    }
    sections
}

fn topic_of_note(block: &Block, current: Topic) -> Topic {
    let text = match block {
        Block::Paragraph(text) | Block::Item { text, .. } => simplified(text),
        Block::Table(rows) => simplified(&rows[0].join(" ")),
        Block::Lines(_) => return current,
    };
    let opening = &text[..text.floor_char_boundary(72)];
    if says(opening, |language| language.limits) {
        Topic::Constraints
    } else if says(opening, |language| language.explanation) && !says(&text, |language| language.limits) {
        Topic::Explanation
    } else if current == Topic::Explanation && is_bare_limit(&text) {
        Topic::Notes
    } else {
        current
    }
}

/// Whether `text` is little but a comparison, as in `1 ≤ n ≤ 100`.
fn is_bare_limit(text: &str) -> bool {
    ["\\le", "≤", "<="].iter().any(|sign| text.replace("\\left", "").contains(sign))
        && text.chars().filter(|&c| is_wide(c) && c.is_alphabetic()).count() < 8
        && word_count(text) < 5
}
