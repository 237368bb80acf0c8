//! From the pieces under one heading to blocks.

use super::format::{Piece, plain_pieces};
use super::inline::tidy;
use super::phrases::{self, simplified};
use super::prose::{ends_sentence, is_prose, is_wide, word_count, wraps};
use crate::section::{Block, Topic};

pub(super) fn blocks(pieces: &[Piece], topic: Topic) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut rest = pieces;
    while let [piece, after @ ..] = rest {
        rest = after;
        match piece {
            Piece::Gap => {}
            Piece::Heading { text, .. } => blocks.push(Block::Paragraph(tidy(text))),
            Piece::Line(text) if topic == Topic::Input && is_in_picture(&text.marked, blocks.last()) => {
                match blocks.last_mut() {
                    Some(Block::Lines(lines)) => lines.push(tidy(&text.marked)),
                    _ => blocks.push(Block::Lines(vec![tidy(&text.marked)])),
                }
            }
            Piece::Line(text) => blocks.push(Block::Paragraph(unwrapped(&text.marked, &mut rest))),
            Piece::Item { depth, text } => {
                blocks.push(Block::Item { depth: *depth, text: unwrapped(&text.marked, &mut rest) });
            }
            // Markdown takes an indented paragraph for code.
            Piece::Verbatim { label, text } if label.is_empty() && is_indented_prose(&text.marked) => {
                blocks.extend(self::blocks(&plain_pieces(&text.marked), topic));
            }
            Piece::Verbatim { text, .. } => {
                blocks.push(Block::Lines(text.marked.lines().map(tidy).filter(|line| !line.is_empty()).collect()));
            }
            Piece::Table(rows) => {
                let rows = rows.iter().map(|row| row.iter().map(|cell| tidy(&cell.marked)).collect());
                blocks.push(Block::Table(rows.collect()));
            }
        }
    }
    blocks.retain(|block| match block {
        Block::Paragraph(text) | Block::Item { text, .. } => !text.is_empty(),
        Block::Lines(lines) => !lines.is_empty(),
        Block::Table(rows) => !rows.is_empty(),
    });
    blocks
}

fn is_indented_prose(text: &str) -> bool {
    text.lines().all(|line| line.trim().is_empty() || is_prose(line)) && ends_sentence(text)
}

/// Whether `line` starts or continues the picture of a format that nothing marks as one.
fn is_in_picture(line: &str, previous: Option<&Block>) -> bool {
    let is_announced = match previous {
        Some(Block::Lines(_)) => true,
        Some(Block::Paragraph(text) | Block::Item { text, .. }) => {
            let text = simplified(text);
            ends_sentence(&text) && phrases::all(|language| language.format).any(|word| text.contains(word))
        }
        _ => false,
    };
    let is_rule = ["<", "≤", "≦", "\\le ", "\\leq", "="].iter().any(|sign| line.contains(sign));
    is_announced
        && !is_rule
        && !is_prose(line)
        && word_count(line) < 3
        && !line.contains(is_wide)
        && !tidy(line).is_empty()
}

/// `first`, joined with the lines at the start of `rest` that continue it.
fn unwrapped<'a>(first: &'a str, rest: &mut &'a [Piece]) -> String {
    let mut text = first.to_owned();
    let mut line = first;
    while let [Piece::Line(next), after @ ..] = rest
        && wraps(line, &next.marked)
    {
        if !(line.ends_with(is_wide) && next.marked.starts_with(is_wide)) {
            text.push(' ');
        }
        line = &next.marked;
        text.push_str(line);
        *rest = after;
    }
    tidy(&text)
}
