use std::borrow::Cow;

use bstr::ByteSlice;

use crate::compare::Comparison;
use crate::files::{self, Quirk, Saved};
use crate::{Error, Finding};

/// A right output.
#[derive(Debug, Clone)]
pub(crate) struct Answer {
    bytes: Vec<u8>,
    /// The bytes of its file, where decoding changed them. A right program may print just those.
    as_saved: Option<Vec<u8>>,
}

impl Answer {
    /// What a program printed, or text that is already decoded.
    pub(crate) fn new(bytes: impl Into<Vec<u8>>) -> Self {
        Self { bytes: bytes.into(), as_saved: None }
    }

    pub(crate) fn saved(file: Saved) -> Result<Self, Error> {
        let bytes = file.clone().text()?.into_bytes();
        let as_saved = if bytes == file.bytes { None } else { Some(file.bytes) };
        Ok(Self { bytes, as_saved })
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// For showing, and for experiments on its words.
    pub(crate) fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.bytes.trim_ascii().is_empty()
    }

    /// The first difference that counts, unless `output` passes against some reading of this answer.
    pub(crate) fn difference(&self, comparison: Comparison, output: &[u8]) -> Option<Finding> {
        let finding = comparison.difference(output, &self.bytes)?;
        if let Some(saved) = &self.as_saved {
            comparison.difference(output, saved)?;
        }
        match files::with_plain_spaces(&self.text()) {
            Some(plain) => comparison.difference(output, plain.as_bytes()),
            None => Some(finding),
        }
    }

    /// The quirks of its file, if `output`, which has passed, would fail against that file as it is.
    pub(crate) fn quirks_forgiven(&self, comparison: Comparison, output: &[u8]) -> Option<Vec<Quirk>> {
        if self.as_saved.is_none() && self.bytes.is_ascii() {
            return None;
        }
        comparison.difference(output, self.original())?;
        Some(Quirk::all_in(self.original()))
    }

    /// Whether `output` has a carriage return with no line feed after it, and this answer has none.
    pub(crate) fn lacks_bare_return_of(&self, output: &[u8]) -> bool {
        let has_bare_return = |text: &[u8]| text.find_iter("\r").any(|at| text.get(at + 1) != Some(&b'\n'));
        has_bare_return(output) && !has_bare_return(self.original())
    }

    fn original(&self) -> &[u8] {
        self.as_saved.as_ref().unwrap_or(&self.bytes)
    }
}
