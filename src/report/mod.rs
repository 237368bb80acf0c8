//! Reports. A command builds one document of blocks, and each markup draws it.

mod html;
pub(crate) mod hunt;
mod markdown;
pub(crate) mod run;
mod steps;
mod text;
pub(crate) mod trials;

use std::borrow::Cow;
use std::fmt::Write as _;
use std::io::{self, Write};

use serde_json::Value;
use upsolve_input::Picture;
use upsolve_problems::Mistake;
use upsolve_problems::trace::Step;

use crate::failure::{Exit, Failure};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Markup {
    Text,
    Markdown,
    Html,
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

#[derive(Debug, Clone, Default)]
pub(crate) struct Cell {
    text: String,
    tone: Tone,
}

impl Cell {
    pub(crate) fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { text: text.into(), tone }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::new(Tone::Plain, text)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Table {
    header: Vec<Cell>,
    rows: Vec<Vec<Cell>>,
}

impl Table {
    pub(crate) fn new(header: impl IntoIterator<Item = String>) -> Self {
        Self { header: header.into_iter().map(Cell::from).collect(), rows: Vec::new() }
    }

    pub(crate) fn row<C: Into<Cell>>(&mut self, cells: impl IntoIterator<Item = C>) {
        self.rows.push(cells.into_iter().map(Into::into).collect());
    }
}

/// Text shown as it is, under a label.
#[derive(Debug, Clone)]
struct Listing {
    label: String,
    text: String,
    /// For source code, the lines to mark. On a page it is numbered, and shown whole.
    marks: Option<Vec<usize>>,
}

/// Strings in blocks are raw. Escaping them is the job of the markup that draws them.
#[derive(Debug, Clone)]
enum Block {
    /// A level from 1, and the words.
    Heading(usize, String),
    Verdict(Tone, String),
    /// Paragraphs with a blank line between them, and code in backticks.
    Text(String),
    Links(Vec<String>),
    /// Listings that belong side by side.
    Listings(Vec<Listing>),
    Table(Table),
    Steps(Vec<Step>),
    /// Only a page can show one.
    Picture(Picture),
}

#[derive(Debug, Default)]
pub(crate) struct Report {
    blocks: Vec<Block>,
}

/// Backticks mark code in a message, so a user's own is this noncharacter until it is printed.
pub(crate) const OWN_BACKTICK: &str = "\u{fdd0}";

const LISTED_LINES: usize = 24;
const LISTED_COLUMNS: usize = 160;

impl Report {
    fn add(&mut self, block: Block) -> &mut Self {
        self.blocks.push(block);
        self
    }

    pub(crate) fn title(&mut self, text: String) -> &mut Self {
        self.add(Block::Heading(1, text))
    }

    pub(crate) fn heading(&mut self, text: String) -> &mut Self {
        self.add(Block::Heading(2, text))
    }

    pub(crate) fn subheading(&mut self, text: String) -> &mut Self {
        self.add(Block::Heading(3, text))
    }

    pub(crate) fn verdict(&mut self, tone: Tone, text: String) -> &mut Self {
        self.add(Block::Verdict(tone, text))
    }

    pub(crate) fn text(&mut self, text: String) -> &mut Self {
        self.add(Block::Text(text))
    }

    pub(crate) fn note(&mut self, message: &impl serde::Serialize) -> &mut Self {
        self.text(crate::i18n::sentences([t!("note"), crate::i18n::say_with_fix(message)]))
    }

    pub(crate) fn links(&mut self, urls: &[&str]) -> &mut Self {
        self.add(Block::Links(urls.iter().map(|&url| url.into()).collect()))
    }

    pub(crate) fn code(&mut self, label: String, text: &str) -> &mut Self {
        self.side_by_side([(label, text)])
    }

    /// Long texts are shortened.
    pub(crate) fn side_by_side<'a>(&mut self, texts: impl IntoIterator<Item = (String, &'a str)>) -> &mut Self {
        let listings = texts.into_iter().map(|(label, text)| Listing { label, text: shorten(text), marks: None });
        self.add(Block::Listings(listings.collect()))
    }

    /// Puts source code beside the listings that were added last.
    fn add_source(&mut self, label: String, text: &str, marks: Vec<usize>) {
        if let Some(Block::Listings(listings)) = self.blocks.last_mut() {
            listings.push(Listing { label, text: text.into(), marks: Some(marks) });
        }
    }

    pub(crate) fn table(&mut self, table: Table) -> &mut Self {
        self.add(Block::Table(table))
    }

    pub(crate) fn steps(&mut self, steps: Vec<Step>) -> &mut Self {
        if steps.is_empty() { self } else { self.add(Block::Steps(steps)) }
    }

    pub(crate) fn render(&self, markup: Markup) -> String {
        match markup {
            Markup::Text => text::render(&self.blocks),
            Markup::Html => html::render(&self.blocks),
            Markup::Markdown => markdown::render(&self.blocks),
        }
    }

    /// Prints and forgets the blocks so far, for a report too long to hold.
    pub(crate) fn write_part(&mut self, markup: Markup) -> io::Result<()> {
        writeln!(anstream::stdout(), "{}", std::mem::take(self).render(markup))
    }

    pub(crate) fn print(&self, markup: Markup, exit: Exit) -> Result<Exit, Failure> {
        print(&self.render(markup), exit)
    }
}

pub(crate) fn print_json(json: &Value, exit: Exit) -> Result<Exit, Failure> {
    // JSON escapes only ASCII control characters, but terminals obey others too.
    let mut text = String::new();
    for c in format!("{json:#}\n").replace(OWN_BACKTICK, "`").chars() {
        if c != '\n' && is_control(c) { _ = write!(text, "\\u{:04x}", u32::from(c)) } else { text.push(c) }
    }
    print(&text, exit)
}

/// A closed pipe does not change the verdict.
pub(crate) fn print(text: &str, exit: Exit) -> Result<Exit, Failure> {
    unless_closed(anstream::stdout().write_all(text.as_bytes()), exit)
}

/// Prints data, from which nothing may be stripped.
pub(crate) fn print_bytes(bytes: &[u8], exit: Exit) -> Result<Exit, Failure> {
    unless_closed(io::stdout().write_all(bytes), exit)
}

fn unless_closed(written: io::Result<()>, exit: Exit) -> Result<Exit, Failure> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(exit),
    }
}

/// `path` as one word of a command that the user can paste.
pub(crate) fn shell_word(path: &std::path::Path) -> String {
    let text = path.display().to_string();
    let text = if text.starts_with('-') { format!("./{text}") } else { text };
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || "._-/+".contains(c));
    if is_plain { text } else { format!("'{}'", text.replace('\'', "'\\''")) }
}

/// The message that describes a usual mistake.
pub(crate) fn mistake(mistake: Mistake) -> Value {
    message!(mistake.id().replace('/', "-"))
}

/// `text` with everything that could steer a terminal written as an escape, such as `\u{1b}`.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) && !text.contains(OWN_BACKTICK) {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::new();
    for c in text.replace(OWN_BACKTICK, "`").chars() {
        match c {
            '\t' => escaped.push_str("    "),
            _ if is_control(c) => escaped.extend(c.escape_default()),
            _ => escaped.push(c),
        }
    }
    Cow::Owned(escaped)
}

fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

fn shorten(text: &str) -> String {
    if text.is_empty() {
        return t!("listing-empty");
    }
    let clip = |line: &str| match line.char_indices().nth(LISTED_COLUMNS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    };
    let mut lines: Vec<String> = text.split_terminator('\n').take(LISTED_LINES).map(clip).collect();
    let count = text.split_terminator('\n').count();
    if count > LISTED_LINES {
        lines.truncate(LISTED_LINES / 2);
        lines.push(t!("listing-shortened", count = count));
    }
    lines.join("\n")
}

/// The pieces of a paragraph, each with whether it was between backticks.
fn code_spans(paragraph: &str) -> impl Iterator<Item = (bool, &str)> {
    paragraph
        .split('`')
        .enumerate()
        .map(|(index, piece)| (index % 2 == 1, piece))
        .filter(|(_, piece)| !piece.is_empty())
}
