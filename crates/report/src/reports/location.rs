use serde::Serialize;
use upsolve_judge::Trace;
use upsolve_judge::why::{Fix, HotSpot, Location};
use upsolve_runner::Source;

use crate::document::{Block, CauseCard, HeadingLevel, Hint, Listing, RunListing};
use crate::phrase::Phrase;
use crate::{Document, Language, Report};

const MOST_RANGES: usize = 12;

/// Where in the source a failure comes from. It follows a [`WhyReport`](crate::WhyReport), or is a part of one.
#[derive(Debug, Clone, Copy)]
pub struct LocationReport<'a> {
    source: &'a Source,
    pub(super) location: &'a Location,
    shows_fix: bool,
    runs: &'a [(Source, Trace)],
}

#[derive(Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
enum Words<'a> {
    AskForFix,
    HeadingRuns,
    HintChange,
    HintLine,
    LabelChange { file: &'a str },
    LinesUnreached { lines: Vec<String>, has_more: bool },
    NoSmallFix { edits: usize },
    PrintedBy { line: usize },
    RunWithheld { file: &'a str },
    TimeGoesTo { line: usize, is_loop: bool, percent: u64 },
}

#[derive(Default, Serialize)]
pub(super) struct LocationJson<'a> {
    fix: Option<FixJson<'a>>,
    edits_tried: usize,
    unreached_lines: &'a [usize],
    printing_line: Option<usize>,
    hot_spot: Option<HotSpotJson>,
}

#[derive(Serialize)]
struct FixJson<'a> {
    line: usize,
    before: &'a str,
    after: &'a str,
    source: &'a str,
}

#[derive(Serialize)]
struct HotSpotJson {
    line: usize,
    last_line: usize,
    percent: u64,
}

impl<'a> LocationReport<'a> {
    /// It names the line of a fix. Only a page has the change, as a closed hint.
    pub fn new(source: &'a Source, location: &'a Location) -> Self {
        Self { source, location, shows_fix: false, runs: &[] }
    }

    /// The same, with the change in every format or not.
    #[must_use]
    pub fn showing_fix(self, shows_fix: bool) -> Self {
        Self { shows_fix, ..self }
    }

    /// The same, with runs for a page to step through. The program's own comes first.
    #[must_use]
    pub fn with_runs(self, runs: &'a [(Source, Trace)]) -> Self {
        Self { runs, ..self }
    }

    /// Whether there is nothing to tell.
    pub fn is_empty(&self) -> bool {
        self.document(Language::ENGLISH).blocks.is_empty()
    }

    pub(super) fn facts(&self) -> LocationJson<'a> {
        let Location { fix, edits, unreached, printer, hot_spot, .. } = self.location;
        let fix = if self.shows_fix { fix.as_ref() } else { None };
        LocationJson {
            fix: fix.map(|Fix { line, before, after, source, .. }| FixJson { line: *line, before, after, source }),
            edits_tried: *edits,
            unreached_lines: unreached,
            printing_line: *printer,
            hot_spot: hot_spot.map(|HotSpot { line, last_line, percent, .. }| HotSpotJson { line, last_line, percent }),
        }
    }

    fn add_marks(&self, document: &mut Document) {
        let mut quote = |words: Words<'_>, line| {
            document.say(&words);
            if let Some((_, listing)) = document.source_line(self.source, Some(line)) {
                document.add(Block::Listings(vec![listing]));
            }
        };
        if let Some(HotSpot { line, is_loop, percent, .. }) = self.location.hot_spot {
            quote(Words::TimeGoesTo { line, is_loop, percent }, line);
        }
        if let Some(line) = self.location.printer {
            quote(Words::PrintedBy { line }, line);
        }
        let ranges = self.location.unreached.chunk_by(|line, next| line + 1 == *next).map(|lines| match lines {
            [first, .., last] => format!("{first}–{last}"),
            _ => lines[0].to_string(),
        });
        let mut lines = Vec::from_iter(ranges);
        let has_more = lines.len() > MOST_RANGES;
        lines.truncate(MOST_RANGES);
        if !lines.is_empty() {
            document.say(&Words::LinesUnreached { lines, has_more });
        }
    }

    /// The hint of the change opens inside that of the line.
    fn hint(&self, fix: &Fix, language: Language) -> Hint {
        let [mut line, mut change, mut advice] = [(); 3].map(|()| Document::new(language));
        let cause = fix.cause();
        line.add(Block::Cause(CauseCard {
            id: cause.id,
            title: language.say(&Phrase::CauseTitle { name: cause.id }),
            text: language.say(&cause.evidence),
            line: line.source_line(self.source, cause.line),
        }));
        let label = language.plain(&Words::LabelChange { file: &self.source.name() });
        change.add(Block::Listings(vec![difference(label, fix)]));
        advice.say(&Words::AskForFix);
        let stand_in = if self.shows_fix { None } else { Some(advice) };
        line.add(Block::Hint(Hint { title: language.say(&Words::HintChange), content: change, stand_in }));
        Hint { title: language.say(&Words::HintLine), content: line, stand_in: None }
    }

    fn add_runs(&self, document: &mut Document) {
        let mut listings = Vec::from_iter(self.runs.iter().filter_map(|(source, trace)| RunListing::of(source, trace)));
        if let Some(own) = listings.iter_mut().find(|run| run.source.text == self.source.text()) {
            own.source.unreached_lines.clone_from(&self.location.unreached);
        }
        let language = document.language;
        if !listings.is_empty() {
            document.add(Block::Heading(HeadingLevel::Section, language.plain(&Words::HeadingRuns)));
            document.add(Block::Runs(listings));
        }
        for (source, reason) in self.runs.iter().filter_map(|(source, trace)| Some((source, trace.withheld?))) {
            let sentences = [language.say(&Words::RunWithheld { file: &source.name() }), language.say(&reason)];
            document.add(Block::Note(language.sentences(sentences)));
        }
    }
}

impl Report for LocationReport<'_> {
    fn document(&self, language: Language) -> Document {
        let mut document = Document::new(language);
        self.add_marks(&mut document);
        match (&self.location.fix, self.location.edits) {
            (Some(fix), _) => document.add(Block::Hint(self.hint(fix, language))),
            (None, 0) => {}
            (None, edits) => document.say(&Words::NoSmallFix { edits }),
        }
        self.add_runs(&mut document);
        document
    }

    fn json(&self, _: Language) -> impl Serialize {
        self.facts()
    }
}

/// The old lines after `-` and the new ones after `+`, each with its number. Of one line, what changes is marked.
fn difference(label: String, fix: &Fix) -> Listing {
    let (old, new) = (fix.before.as_str(), fix.after.as_str());
    let common = |pairs: &mut dyn Iterator<Item = (char, char)>| {
        pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum::<usize>()
    };
    let head = common(&mut old.chars().zip(new.chars()));
    let tail = common(&mut old[head..].chars().rev().zip(new[head..].chars().rev()));
    let mut listing = Listing { label, text: String::new(), marks: Vec::new() };
    for (sign, lines) in [('-', old), ('+', new)] {
        for (number, line) in (fix.first_line..).zip(lines.lines()) {
            listing.text += &format!("{sign} {number:>3} | ");
            if line == lines && head + tail < line.len() {
                listing.marks.push(listing.text.len() + head..listing.text.len() + line.len() - tail);
            }
            listing.text.extend([line, "\n"]);
        }
    }
    listing.text.pop();
    listing
}
