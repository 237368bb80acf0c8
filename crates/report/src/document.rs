//! A report in one language, as blocks that each markup draws.

use std::borrow::Cow;

use serde::Serialize;
use upsolve_input::Picture;
use upsolve_input::text::Place;
use upsolve_problems::trace::Step;

use crate::phrase::Phrase;
use crate::{Language, Markup, Prose, draw};

const LISTED_LINES: usize = 24;
const LISTED_COLUMNS: usize = 160;

/// A report put into one language, and ready to be drawn.
#[derive(Debug, Clone)]
pub struct Document {
    pub(crate) language: Language,
    pub(crate) blocks: Vec<Block>,
}

/// Strings in blocks are raw. Escaping them is the job of the markup that draws them.
#[derive(Debug, Clone)]
pub(crate) enum Block {
    Heading(HeadingLevel, String),
    Verdict(Tone, Prose),
    Paragraphs(Prose),
    Links(Vec<String>),
    /// A line to paste into a shell. It is never wrapped or shortened.
    Command(String),
    /// Listings that belong side by side. Only a page has room for the source beside them.
    Listings(Vec<Listing>, Option<SourceListing>),
    Table(Table),
    Steps(Vec<Step>),
    /// Only a page can show one.
    Picture(Picture),
    Callout(Callout),
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum HeadingLevel {
    Title,
    Section,
    Subsection,
}

/// Colour only ever repeats what the words or marks already say.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    #[default]
    Plain,
    Good,
    Caution,
    Bad,
}

/// Text shown as it is, under a label.
#[derive(Debug, Clone)]
pub(crate) struct Listing {
    pub(crate) label: String,
    pub(crate) text: String,
}

/// A whole program.
#[derive(Debug, Clone)]
pub(crate) struct SourceListing {
    pub(crate) listing: Listing,
    /// Counted from 1.
    pub(crate) marked_lines: Vec<usize>,
}

#[derive(Debug, Clone)]
pub(crate) struct Table {
    pub(crate) header: Vec<TableCell>,
    pub(crate) rows: Vec<Vec<TableCell>>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct TableCell {
    pub(crate) text: String,
    pub(crate) tone: Tone,
}

/// An error or a warning, as a compiler would give it.
#[derive(Debug, Clone)]
pub(crate) struct Callout {
    pub(crate) tone: Tone,
    pub(crate) label: String,
    pub(crate) text: Prose,
    pub(crate) location: Option<Location>,
    pub(crate) fix: Option<Prose>,
}

#[derive(Debug, Clone)]
pub(crate) struct Location {
    pub(crate) file: String,
    pub(crate) place: Place,
}

impl Document {
    /// The whole document. Users' text in it stays text, whatever characters it has.
    pub fn render(&self, markup: Markup) -> String {
        draw::render(self, markup)
    }

    pub(crate) fn new(language: Language) -> Self {
        Self { language, blocks: Vec::new() }
    }

    pub(crate) fn add(&mut self, block: Block) {
        self.blocks.push(block);
    }

    pub(crate) fn title(&mut self, message: &impl Serialize) {
        self.add(Block::Heading(HeadingLevel::Title, self.language.plain(message)));
    }

    pub(crate) fn heading(&mut self, phrase: Phrase<'_>) {
        self.add(Block::Heading(HeadingLevel::Section, self.language.plain(&phrase)));
    }

    pub(crate) fn verdict(&mut self, tone: Tone, message: &impl Serialize) {
        self.add(Block::Verdict(tone, self.language.say(message)));
    }

    pub(crate) fn paragraph(&mut self, prose: Prose) {
        self.add(Block::Paragraphs(prose));
    }

    pub(crate) fn say(&mut self, message: &impl Serialize) {
        self.paragraph(self.language.say(message));
    }

    pub(crate) fn say_with_fix(&mut self, message: &impl Serialize) {
        self.paragraph(self.language.say_with_fix(message));
    }

    pub(crate) fn note(&mut self, message: &impl Serialize) {
        let language = self.language;
        self.paragraph(language.sentences([language.say(&Phrase::Note), language.say_with_fix(message)]));
    }

    pub(crate) fn listing(&mut self, label: Phrase<'_>, text: &str) {
        self.side_by_side(&[(label, text)], None);
    }

    /// Long texts are shortened, but the source is not.
    pub(crate) fn side_by_side(&mut self, texts: &[(Phrase<'_>, &str)], source: Option<SourceListing>) {
        let listings =
            texts.iter().map(|(label, text)| Listing { label: self.language.plain(label), text: self.shorten(text) });
        self.add(Block::Listings(listings.collect(), source));
    }

    /// A command of these words, each quoted if a shell needs that.
    pub(crate) fn command<'a>(&mut self, words: impl IntoIterator<Item = &'a str>) {
        self.add(Block::Command(Vec::from_iter(words.into_iter().map(quoted)).join(" ")));
    }

    pub(crate) fn steps(&mut self, steps: Vec<Step>) {
        if !steps.is_empty() {
            self.add(Block::Steps(steps));
        }
    }

    fn shorten(&self, text: &str) -> String {
        if text.is_empty() {
            return self.language.plain(&Phrase::ListingEmpty);
        }
        let clip = |line: &str| match line.char_indices().nth(LISTED_COLUMNS) {
            Some((end, _)) => format!("{}…", &line[..end]),
            None => line.into(),
        };
        let mut lines: Vec<String> = text.split_terminator('\n').take(LISTED_LINES).map(clip).collect();
        let count = text.split_terminator('\n').count();
        if count > LISTED_LINES {
            lines.truncate(LISTED_LINES / 2);
            lines.push(self.language.plain(&Phrase::ListingShortened { count }));
        }
        lines.join("\n")
    }
}

impl HeadingLevel {
    /// As Markdown and HTML count them.
    pub(crate) fn number(self) -> usize {
        match self {
            Self::Title => 1,
            Self::Section => 2,
            Self::Subsection => 3,
        }
    }
}

impl Listing {
    /// Unlike `str::lines`, this keeps a carriage return, so that it is shown.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &str> {
        self.text.split_terminator('\n')
    }
}

impl Table {
    pub(crate) fn new(header: impl IntoIterator<Item = String>) -> Self {
        Self { header: header.into_iter().map(TableCell::from).collect(), rows: Vec::new() }
    }

    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item = impl Into<TableCell>>) {
        self.rows.push(cells.into_iter().map(Into::into).collect());
    }

    pub(crate) fn header_and_rows(&self) -> impl Iterator<Item = &Vec<TableCell>> {
        [&self.header].into_iter().chain(&self.rows)
    }
}

impl TableCell {
    pub(crate) fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { text: text.into(), tone }
    }
}

impl From<String> for TableCell {
    fn from(text: String) -> Self {
        Self::new(Tone::Plain, text)
    }
}

impl Callout {
    /// The same in simpler blocks, for the markups that draw no caret.
    pub(crate) fn without_caret(&self, language: Language) -> Document {
        let mut document = Document::new(language);
        document.add(Block::Verdict(self.tone, self.text.clone()));
        if let Some(Location { file, place }) = &self.location {
            document.listing(Phrase::LabelSourceLine { file, line: place.line() }, place.context());
        }
        if let Some(fix) = &self.fix {
            document.paragraph(fix.clone());
        }
        document
    }
}

/// `word` as one word of a command that the user can paste.
pub(crate) fn quoted(word: &str) -> Cow<'_, str> {
    // A name in Chinese needs no quotes, though the library would add them.
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "._-/+".contains(c)) {
        return word.into();
    }
    shlex::Quoter::new().allow_nul(true).quote(word).expect("only a NUL is refused")
}
