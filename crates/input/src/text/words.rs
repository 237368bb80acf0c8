use std::ops::{Range, RangeInclusive};

use serde::Serialize;

use super::heading::heading_length;
use super::{Located, Place, excerpt, without_headings};

/// Why a text is not the input that was expected, and where.
pub type ReadError = Located<ReadFault>;

/// Why a text is not the input that was expected.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum ReadFault {
    #[error("the input is empty")]
    EmptyInput,
    #[error("the input ends before {name}")]
    CutOff { name: String },
    #[error("{found:?} is left over at the end")]
    LeftOver { found: String },
    #[error("another part of the sample follows the input")]
    HeadingAfterInput,
    #[error("there are {count} rows, not {wanted}")]
    RowsMissing { wanted: usize, count: usize },
    #[error("{name} must be a whole number, not {found:?}")]
    NotANumber { name: String, found: String },
    #[error("{name} must be from {min} to {max}, not {found}")]
    OutOfRange { name: String, found: String, min: String, max: String },
    #[error("{name} must be one of {choices:?}, not {found:?}")]
    NotAChoice { name: String, found: String, choices: Vec<String> },
    #[error("{first} and {second} must differ, but both are {found}")]
    MustDiffer { first: String, second: String, found: String },
    #[error("a row must have {wanted} letters, not {count}")]
    RowLength { wanted: usize, count: usize },
    #[error("{found:?} is not a letter from A to Z")]
    NotALetter { found: String },
    #[error("{name} must be a number such as 1.5, not {found:?}")]
    NotAReal { name: String, found: String },
    #[error("{name} may have {decimals} decimals at most, not {found:?}")]
    TooManyDecimals { name: String, found: String, decimals: u32 },
}

/// A run of characters between spaces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Word<'a> {
    text: &'a str,
    start: usize,
}

impl<'a> Word<'a> {
    /// The word itself.
    pub fn text(self) -> &'a str {
        self.text
    }

    /// Its bytes in the whole text.
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// Walks a text a word at a time, and knows where each word was. All of it takes linear time.
///
/// ```
/// use upsolve_input::text::Words;
/// let mut words = Words::pasted("SAMPLE INPUT:\n3\t7\n");
/// assert_eq!(words.number("N", 1..=9)?, 3);
/// assert_eq!(words.finish().unwrap_err().place().line(), 2);
/// # Ok::<(), upsolve_input::text::ReadError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Words<'a> {
    text: &'a str,
    start: usize,
    at: usize,
    last: Range<usize>,
}

impl<'a> Words<'a> {
    /// The words of all of `text`.
    pub fn new(text: &'a str) -> Self {
        Self::within(text, 0..text.len())
    }

    /// The words of a pasted sample, without its heading.
    pub fn pasted(text: &'a str) -> Self {
        Self::within(text, without_headings(text))
    }

    fn within(text: &'a str, Range { start, end }: Range<usize>) -> Self {
        Self { text: &text[..end], start, at: start, last: start..start }
    }

    /// The next word, which holds the value called `name`.
    ///
    /// # Errors
    /// If the text has ended.
    pub fn expect(&mut self, name: &str) -> Result<Word<'a>, ReadError> {
        self.next().ok_or_else(|| self.ended_before(name))
    }

    pub(crate) fn ended_before(&self, name: &str) -> ReadError {
        let fault = if self.at == self.start { ReadFault::EmptyInput } else { ReadFault::CutOff { name: name.into() } };
        let end = self.text[..self.at].trim_ascii_end().len();
        Located::new(fault, self.place(end..end))
    }

    /// The next word as a number in `range`.
    ///
    /// # Errors
    /// If the text has ended, or the word is no such number.
    pub fn number(&mut self, name: &str, range: RangeInclusive<u64>) -> Result<u64, ReadError> {
        let word = self.expect(name)?.text;
        if let Some(value) = word.parse().ok().filter(|value| range.contains(value)) {
            return Ok(value);
        }
        let name = name.to_owned();
        let found = excerpt(word);
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        Err(self.reject(if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            let (min, max) = (range.start().to_string(), range.end().to_string());
            ReadFault::OutOfRange { name, found, min, max }
        } else {
            ReadFault::NotANumber { name, found }
        }))
    }

    /// Checks that no word remains.
    ///
    /// # Errors
    /// At the first word that does.
    pub fn finish(mut self) -> Result<(), ReadError> {
        match self.next() {
            Some(word) if self.text[word.start..].lines().next().and_then(heading_length).is_some() => {
                Err(self.reject(ReadFault::HeadingAfterInput))
            }
            Some(word) => Err(self.reject(ReadFault::LeftOver { found: excerpt(word.text) })),
            None => Ok(()),
        }
    }

    /// An error that points at the word read last.
    pub fn reject(&self, fault: ReadFault) -> ReadError {
        Located::new(fault, self.place(self.last.clone()))
    }

    /// The place of some bytes of the text.
    pub fn place(&self, span: Range<usize>) -> Place {
        Place::new(self.text, span)
    }

    /// What has not been read yet, for a reader with a faster way through clean text.
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Passes over the first `bytes` bytes of [`rest`](Self::rest).
    pub fn pass_over(&mut self, bytes: usize) {
        self.at = self.text.ceil_char_boundary(self.at.saturating_add(bytes));
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let is_space = |byte: u8| matches!(byte, b' ' | b'\t'..=b'\r');
        let start = self.at + self.rest().bytes().position(|byte| !is_space(byte))?;
        let length = self.text[start..].bytes().position(is_space);
        self.at = length.map_or(self.text.len(), |length| start + length);
        self.last = start..self.at;
        Some(Word { text: &self.text[start..self.at], start })
    }
}
