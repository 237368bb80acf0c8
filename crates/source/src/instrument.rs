//! Copies of a source with code added, for experiments.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use crate::Syntax;
use crate::shape::parts;

/// A copy of a source. What was added comes in numbered pieces, so that those which do not compile can be left out.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Instrumented {
    /// Its text.
    pub text: String,
    /// The lines of each piece, which has them to itself.
    pieces: Vec<(Range<usize>, usize)>,
}

/// The code to add to a source.
#[derive(Default)]
pub(crate) struct Additions(Vec<(Position, Code)>);

/// Where several additions meet at one byte, they nest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Position(usize, Side);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    /// With the start of what it closes, and its turn.
    Closing(Reverse<usize>, Reverse<usize>),
    Between,
    /// With the end of what it opens.
    Opening(Reverse<usize>),
}

/// Stretches of text, some of which are pieces.
#[derive(Default)]
pub(crate) struct Code(Vec<(String, Option<usize>)>);

impl Instrumented {
    /// The pieces that stand on any of these lines, which count from 1.
    pub fn pieces_on(&self, lines: &[usize]) -> BTreeSet<usize> {
        let on_line = |line: &usize| {
            let (own, piece) = self.pieces.get(self.pieces.partition_point(|(own, _)| own.end <= *line))?;
            if own.contains(line) { Some(*piece) } else { None }
        };
        lines.iter().filter_map(on_line).collect()
    }
}

impl Code {
    pub(crate) fn push(&mut self, text: impl Into<String>) {
        self.0.push((text.into(), None));
    }

    pub(crate) fn push_piece(&mut self, piece: usize, text: impl Into<String>) {
        self.0.push((text.into(), Some(piece)));
    }
}

impl<T: Into<String>> From<T> for Code {
    fn from(text: T) -> Self {
        Self(vec![(text.into(), None)])
    }
}

impl FromIterator<(usize, String)> for Additions {
    fn from_iter<T: IntoIterator<Item = (usize, String)>>(insertions: T) -> Self {
        Self(insertions.into_iter().map(|(at, text)| (Position(at, Side::Between), text.into())).collect())
    }
}

impl Additions {
    pub(crate) fn insert(&mut self, at: usize, code: impl Into<Code>) {
        self.0.push((Position(at, Side::Between), code.into()));
    }

    /// Of two that are around the same bytes, the earlier is the outer.
    pub(crate) fn surround(&mut self, range: Range<usize>, before: impl Into<Code>, after: impl Into<Code>) {
        if range.is_empty() {
            self.insert(range.start, before);
            return self.insert(range.start, after);
        }
        let closing = Side::Closing(Reverse(range.start), Reverse(self.0.len()));
        self.0.push((Position(range.start, Side::Opening(Reverse(range.end))), before.into()));
        self.0.push((Position(range.end, closing), after.into()));
    }
}

impl Syntax<'_> {
    /// In C and C++, `support` comes after the leading includes, which keeps a precompiled header usable, and
    /// before any macro such as `#define int long long`. In other languages it comes last.
    pub(crate) fn instrumented(&self, support: &str, Additions(mut additions): Additions) -> Option<Instrumented> {
        let root = self.root()?;
        if self.is_c_like() {
            let first = parts(root).into_iter().find(|item| item.kind() != "preproc_include")?;
            let code = format!("\n#include <stdio.h>\n{support}\n").into();
            additions.insert(0, (Position(first.start_byte(), Side::Between), code));
        } else {
            additions.push((Position(self.text.len(), Side::Between), format!("\n{support}").into()));
        }
        additions.sort_by_key(|(position, _)| *position);
        let (mut text, mut spans, mut copied) = (String::new(), Vec::new(), 0);
        for (Position(at, _), Code(stretches)) in additions {
            text.push_str(self.text.get(copied..at)?);
            copied = at;
            for (stretch, piece) in stretches {
                match piece {
                    Some(piece) => {
                        spans.push((text.len() + 1..text.len() + stretch.len() + 2, piece));
                        text.extend(["\n", &stretch, "\n"]);
                    }
                    None => text.push_str(&stretch),
                }
            }
        }
        text.push_str(self.text.get(copied..)?);
        let line_ends = Vec::from_iter(text.match_indices('\n').map(|(at, _)| at));
        let line = |byte| 1 + line_ends.partition_point(|&end| end < byte);
        let pieces = spans.into_iter().map(|(bytes, piece)| (line(bytes.start)..line(bytes.end), piece)).collect();
        Some(Instrumented { text, pieces })
    }

    /// A Python source that runs `code` in its stead. Its own text stays, since its imports decide what a build holds.
    pub(crate) fn led_by(&self, code: &str) -> Instrumented {
        let futures = self.nodes().filter(|node| node.kind() == "future_import_statement");
        let (head, rest) = self.text.split_at(futures.last().map_or(0, |last| last.end_byte()));
        Instrumented { text: format!("{head}\n{code}\nraise SystemExit\n{rest}"), pieces: Vec::new() }
    }
}
