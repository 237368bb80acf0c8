//! Documents as one page that needs nothing else. The templates escape every text.

mod picture;
mod player;

use askama::Template;

use crate::document::{Block, Tone};
use crate::escape::printable;
use crate::{Document, Language, Span};

const STYLE: &str = include_str!("../../../templates/page.css");
const PLAYER_SCRIPT: &str = include_str!("../../../templates/player.js");

#[derive(Template)]
#[template(path = "page.html")]
struct Page {
    language: &'static str,
    title: String,
    style: &'static str,
    script: Option<&'static str>,
    /// Already markup.
    body: String,
}

#[derive(Template)]
#[template(path = "block.html")]
struct SimpleBlock<'a> {
    block: &'a Block,
}

pub(super) fn render(document: &Document) -> String {
    let title = document.blocks.iter().find_map(|block| match block {
        Block::Heading(_, text) => Some(printable(text).into_owned()),
        Block::Verdict(_, prose) => Some(prose.to_string()),
        Block::Callout(callout) => Some(callout.text.to_string()),
        _ => None,
    });
    let has_steps = document.blocks.iter().any(|block| matches!(block, Block::Steps(_)));
    fill(&Page {
        language: document.language.tag(),
        title: title.unwrap_or_default(),
        style: STYLE,
        script: has_steps.then_some(PLAYER_SCRIPT),
        body: body(document),
    })
}

fn body(document: &Document) -> String {
    document.blocks.iter().map(|each| block(each, document.language)).collect()
}

fn block(block: &Block, language: Language) -> String {
    match block {
        Block::Steps(steps) => player::render(steps, language),
        Block::Picture(picture) => picture::render(picture, language),
        Block::Callout(callout) => body(&callout.without_caret(language)),
        _ => fill(&SimpleBlock { block }),
    }
}

fn fill(template: &impl Template) -> String {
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
