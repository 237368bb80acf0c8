//! Plain text.

use super::{Piece, Text};
use crate::read::prose::word_count;

pub(crate) fn pieces(text: &str) -> Vec<Piece> {
    let lines: Vec<&str> = text.lines().collect();
    let mut pieces = Vec::new();
    for run in lines.chunk_by(|a, b| is_row(a) && is_row(b)) {
        // Numbers with tabs between them are a sample, but a table has words at its top.
        if run.len() >= 2 && word_count(run[0]) > 0 {
            pieces.push(Piece::Table(run.iter().map(|row| row.split('\t').map(Text::plain).collect()).collect()));
        } else {
            pieces.extend(run.iter().copied().map(piece));
        }
    }
    pieces
}

/// A browser copies a table with tabs between its cells.
fn is_row(line: &str) -> bool {
    line.trim_start().contains('\t')
}

fn piece(line: &str) -> Piece {
    let content = line.trim_start();
    if content.trim_matches(|c: char| c.is_whitespace() || c == '\u{200b}').is_empty() {
        return Piece::Gap;
    }
    match ["* ", "- ", "•", "● ", "· "].iter().find_map(|bullet| content.strip_prefix(bullet)) {
        Some(item) => {
            let depth = (line.len() - content.len()) / 4;
            Piece::Item { depth, text: Text { exact: line.to_owned(), marked: item.to_owned() } }
        }
        None => Piece::Line(Text::plain(line)),
    }
}
