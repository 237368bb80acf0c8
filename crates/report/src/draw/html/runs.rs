//! Runs beside their sources. Every step is in the page; the script only shows them one at a time.

use askama::Template;

use crate::Language;
use crate::document::{Block, RunListing};
use crate::escape::printable;
use crate::phrase::Phrase;

#[derive(Template)]
#[template(path = "runs.html")]
struct Runs<'a> {
    runs: &'a [RunListing],
    language: Language,
}

pub(super) fn render(runs: &[RunListing], language: Language) -> String {
    super::fill(&Runs { runs, language })
}

impl Runs<'_> {
    fn source(&self, run: &RunListing) -> String {
        super::block(&Block::Source(run.source.clone()), self.language)
    }
}
