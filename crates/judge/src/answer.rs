use std::borrow::Cow;
use std::path::Path;

use upsolve_input::text::{self, MAX_BYTES};

use crate::compare::Comparison;
use crate::{Error, Finding, files};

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

    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        Self::saved(&path.display().to_string(), files::bytes(path, MAX_BYTES)?)
    }

    /// The content of the file `name`, however it was saved.
    pub(crate) fn saved(name: &str, saved: Vec<u8>) -> Result<Self, Error> {
        let bytes = text::decode(saved.clone()).map_err(|error| Error::in_file(name, error))?.into_bytes();
        let as_saved = if bytes == saved { None } else { Some(saved) };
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
}
