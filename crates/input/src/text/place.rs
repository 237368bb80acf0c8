use std::fmt;
use std::ops::Range;

/// A stretch of one line, with enough of that line to draw a caret under it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    line: usize,
    context: String,
    span: Range<usize>,
}

/// Bytes of context kept on each side, since a line can be megabytes long.
const MARGIN: usize = 48;

impl Place {
    /// The place of the bytes `span` of `text`, cut to the line where they start. Linear time.
    ///
    /// ```
    /// let place = upsolve_input::text::Place::new("3\n1 2 x\n", 6..7);
    /// assert_eq!((place.line(), place.context(), place.span()), (2, "1 2 x", 4..5));
    /// ```
    pub fn new(text: &str, span: Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |at| start + at);
        let end = text.ceil_char_boundary(span.end.clamp(start, line_end.min(start + 2 * MARGIN)));
        let from = text.floor_char_boundary(start.saturating_sub(MARGIN)).max(line_start);
        let to = text.ceil_char_boundary(end + MARGIN).min(line_end);
        let before = if from > line_start { "…" } else { "" };
        let after = if to < line_end { "…" } else { "" };
        Self {
            line: 1 + text[..start].bytes().filter(|&byte| byte == b'\n').count(),
            context: format!("{before}{}{after}", &text[from..to]),
            span: before.len() + start - from..before.len() + end - from,
        }
    }

    /// The line's number, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The line, shortened with `…` if it is long.
    pub fn context(&self) -> &str {
        &self.context
    }

    /// The bytes of [`context`](Self::context) to point at.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

/// A fault and the place in a text where it shows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Located<F>(Box<(F, Place)>);

impl<F> Located<F> {
    /// Ties `fault` to `place`.
    pub fn new(fault: F, place: Place) -> Self {
        Self(Box::new((fault, place)))
    }

    /// What is wrong.
    pub fn fault(&self) -> &F {
        &self.0.0
    }

    /// Where it is wrong.
    pub fn place(&self) -> &Place {
        &self.0.1
    }

    /// The same place with the fault converted.
    pub fn map<G>(self, convert: impl FnOnce(F) -> G) -> Located<G> {
        let (fault, place) = *self.0;
        Located::new(convert(fault), place)
    }
}

impl<F: fmt::Display> fmt::Display for Located<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.place().line, self.fault())
    }
}

impl<F: std::error::Error> std::error::Error for Located<F> {}
