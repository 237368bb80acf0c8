//! Parses HTML in linear time.
//!
//! The standard's algorithm is quadratic in the depth of the tree and in the attributes of a tag,
//! so the parser gets a little text at a time, and is stopped where either passes all reason.

use html5ever::tendril::TendrilSink;
use scraper::{Html, HtmlTreeSink};

pub(super) const MAX_DEPTH: usize = 256;
/// The parser compares each attribute of a tag with all those before it.
const MAX_COMPARISONS: usize = 100_000_000;
const MAX_NODES: usize = 1 << 18;
const STEP_BYTES: usize = 512;
/// A step through a picture in Base64 meets fewer slashes than this, and they start no attributes.
const SLASHES_IN_PICTURE: usize = 20;

pub(super) fn parse(mut source: &str) -> Option<Html> {
    let mut parser = html5ever::parse_document(HtmlTreeSink::new(Html::new_document()), Default::default());
    let mut last_size = (0, 0);
    let mut words_in_tag = 0;
    let mut comparisons = 0;
    while !source.is_empty() {
        let (step, rest) = source.split_at(source.floor_char_boundary(STEP_BYTES));
        source = rest;
        parser.process(step.into());

        let page = parser.tokenizer.sink.sink.0.borrow();
        let newest = page.tree.nodes().next_back()?;
        let size = (page.tree.nodes().len(), newest.value().as_text().map_or(0, |text| text.len()));
        let words = step.bytes().filter(|byte| byte.is_ascii_whitespace() || b"/\"'".contains(byte)).count();
        if size != last_size {
            words_in_tag = 0;
        } else if words > SLASHES_IN_PICTURE {
            words_in_tag += words;
            comparisons += words * words_in_tag;
        }
        last_size = size;
        if newest.ancestors().count() > MAX_DEPTH || size.0 > MAX_NODES || comparisons > MAX_COMPARISONS {
            return None;
        }
    }
    Some(parser.finish())
}
