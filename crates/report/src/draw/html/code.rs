//! Listings and sources as lines of runs, each of one colour.

use std::ops::Range;

use upsolve_source::Highlight;

use crate::document::{Listing, SourceListing};

/// A stretch of one line.
pub(super) struct Run<'a> {
    pub(super) text: &'a str,
    pub(super) class: Option<&'static str>,
}

pub(super) fn of_listing(listing: &Listing) -> Vec<Vec<Run<'_>>> {
    lines(&listing.text, listing.marks.iter().map(|mark| (mark.clone(), "marked")))
}

pub(super) fn of_source(source: &SourceListing) -> Vec<Vec<Run<'_>>> {
    let class = |highlight| match highlight {
        Highlight::Comment => "comment",
        Highlight::Number => "number",
        Highlight::Quoted => "quoted",
        Highlight::Type => "type",
        _ => "keyword",
    };
    lines(&source.text, source.highlights.iter().map(|(range, highlight)| (range.clone(), class(*highlight))))
}

/// `parts` are in order and apart. One may go on over several lines.
fn lines(text: &str, parts: impl Iterator<Item = (Range<usize>, &'static str)>) -> Vec<Vec<Run<'_>>> {
    let mut runs = Vec::new();
    let mut done = 0;
    for (range, class) in parts {
        if let (Some(before), Some(part)) = (text.get(done..range.start), text.get(range.clone())) {
            runs.extend([(before, None), (part, Some(class))]);
            done = range.end;
        }
    }
    runs.push((&text[done..], None));

    let (mut lines, mut line) = (Vec::new(), Vec::new());
    for (run, class) in runs {
        for piece in run.split_inclusive('\n') {
            line.push(Run { text: piece.trim_end_matches('\n'), class });
            if piece.ends_with('\n') {
                lines.push(std::mem::take(&mut line));
            }
        }
    }
    if !line.is_empty() {
        lines.push(line);
    }
    lines
}
