//! One file for each markup.

mod html;
mod markdown;
mod steps;
mod text;

pub(crate) use self::html::inline as inline_html;
pub use self::html::{SCRIPT, STYLE, statement_html};
use crate::Document;

/// A way to draw a [`Document`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Markup {
    /// Text for a terminal or a file.
    Text(Terminal),
    /// Markdown to paste into a blog.
    Markdown,
    /// One page that needs no other file.
    Html,
    /// What such a page holds, for another page that has [`STYLE`] and [`SCRIPT`].
    HtmlPart,
}

/// What text is drawn for. The default suits a file: no colour, and no wrapping.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terminal {
    /// The columns that paragraphs must fit in.
    pub width: Option<usize>,
    /// Whether to use ANSI colours.
    pub has_colour: bool,
}

pub(crate) fn render(document: &Document, markup: Markup) -> String {
    match markup {
        Markup::Text(terminal) => text::render(document, terminal),
        Markup::Markdown => markdown::render(document),
        Markup::Html => html::page(document),
        Markup::HtmlPart => html::body(document),
    }
}
