//! Documents as HTML. The templates escape every text, and write no `style` attribute, which the app forbids.

mod code;
mod picture;
mod player;
mod runs;
mod statement;

use askama::Template;

pub use self::statement::statement_html;
use crate::document::{Block, Tone};
use crate::escape::printable;
use crate::phrase::Phrase;
use crate::{Document, Language, Span};

/// The style sheet of every page.
pub const STYLE: &str = include_str!("../../../templates/page.css");
/// The script that plays a run's steps.
pub const SCRIPT: &str =
    concat!(include_str!("../../../templates/player.js"), include_str!("../../../templates/stepper.js"));

#[derive(Template)]
#[template(path = "page.html")]
struct Page {
    language: &'static str,
    title: String,
    subject: Option<String>,
    style: &'static str,
    script: Option<&'static str>,
    /// Already markup.
    body: String,
}

#[derive(Template)]
#[template(path = "block.html")]
struct SimpleBlock<'a> {
    block: &'a Block,
    language: Language,
}

#[derive(Template)]
#[template(path = "inline.html")]
struct Inline<'a> {
    spans: &'a [Span],
}

/// One page that needs nothing else.
pub(super) fn page(document: &Document) -> String {
    let subject = document.subject.as_deref().map(|subject| printable(subject).into_owned());
    let first_words = document.blocks.iter().find_map(|block| match block {
        Block::Heading(_, text) => Some(printable(text).into_owned()),
        Block::Verdict(_, prose) => Some(prose.to_string()),
        Block::Callout(callout) => Some(callout.text.to_string()),
        _ => None,
    });
    let has_steps = document.blocks.iter().any(|block| matches!(block, Block::Steps(..) | Block::Runs(_)));
    fill(&Page {
        language: document.language.tag(),
        title: subject.clone().or(first_words).unwrap_or_default(),
        subject,
        style: STYLE,
        script: has_steps.then_some(SCRIPT),
        body: body(document),
    })
}

/// A terminal shows the end of a report and a page its start, so here the causes come right under the verdict.
pub(super) fn body(document: &Document) -> String {
    let Some((first, rest)) = document.blocks.split_first() else { return String::new() };
    let (causes, others): (Vec<_>, Vec<_>) = rest.iter().partition(|block| matches!(block, Block::Cause(_)));
    [first].into_iter().chain(causes).chain(others).map(|each| block(each, document.language)).collect()
}

fn block(block: &Block, language: Language) -> String {
    match block {
        Block::Steps(steps, last) => player::render(steps, *last, language),
        Block::Runs(runs) => runs::render(runs, language),
        Block::Picture(picture) => picture::render(picture, language),
        Block::Callout(callout) => format!("<div class=\"callout\">{}</div>", body(&callout.without_caret(language))),
        _ => fill(&SimpleBlock { block, language }),
    }
}

pub(crate) fn inline(spans: &[Span]) -> String {
    fill(&Inline { spans }).trim_end().into()
}

/// Cuts words at each power such as `10^5`, into what stands on the line and what is raised after it.
fn powers(mut words: &str) -> Vec<(&str, &str)> {
    let mut pieces = Vec::new();
    let is_power = |words: &str, at: usize| {
        words[..at].ends_with("10") && words[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    while let Some((at, _)) = words.match_indices('^').find(|&(at, _)| is_power(words, at)) {
        let rest = words[at + 1..].trim_start_matches(|c: char| c.is_ascii_digit());
        pieces.push((&words[..at], &words[at + 1..words.len() - rest.len()]));
        words = rest;
    }
    pieces.push((words, ""));
    pieces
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
