//! Reports as one page that needs nothing else. The templates escape every text.

mod picture;
mod player;

use askama::Template;

use super::{Block, Listing, Table, Tone, code_spans, printable};
use crate::i18n::Language;

#[derive(Template)]
#[template(path = "page.html")]
struct Page {
    language: &'static str,
    title: String,
    style: &'static str,
    script: Option<&'static str>,
    /// Already markup.
    parts: Vec<String>,
}

#[derive(Template)]
#[template(path = "block.html")]
struct Part<'a> {
    block: &'a Block,
}

pub(super) fn render(blocks: &[Block]) -> String {
    let title = blocks.iter().find_map(|block| match block {
        Block::Heading(_, text) | Block::Verdict(_, text) => Some(printable(text).into_owned()),
        _ => None,
    });
    let part = |block: &Block| match block {
        Block::Steps(steps) => player::render(steps),
        Block::Picture(picture) => picture::render(picture),
        block => markup(&Part { block }),
    };
    markup(&Page {
        language: Language::current().tag(),
        title: title.unwrap_or_default(),
        style: include_str!("../../../templates/page.css"),
        script: blocks
            .iter()
            .any(|block| matches!(block, Block::Steps(_)))
            .then_some(include_str!("../../../templates/player.js")),
        parts: blocks.iter().map(part).collect(),
    })
}

fn markup(template: &impl Template) -> String {
    template.render().expect("rendering to a string cannot fail") + "\n"
}

impl Tone {
    fn class(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Good => "good",
            Self::Caution => "caution",
            Self::Bad => "bad",
        }
    }
}

impl Listing {
    /// Each line, and whether it is marked.
    fn lines(&self) -> Vec<(String, bool)> {
        let is_marked = |number| self.marks.as_ref().is_some_and(|marks| marks.contains(&number));
        self.text.lines().zip(1..).map(|(line, number)| (printable(line).into_owned(), is_marked(number))).collect()
    }
}

impl Table {
    fn all_rows(&self) -> Vec<Vec<String>> {
        [&self.header]
            .into_iter()
            .chain(&self.rows)
            .map(|row| row.iter().map(|cell| printable(&cell.text).into_owned()).collect())
            .collect()
    }
}

/// Each paragraph's pieces, with whether each is code.
fn paragraphs(text: &str) -> Vec<Vec<(bool, String)>> {
    let pieces = |line| code_spans(line).map(|(is_code, piece)| (is_code, printable(piece).into_owned())).collect();
    text.lines().filter(|line| !line.is_empty()).map(pieces).collect()
}
