use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Group;
use crate::Error;
use crate::answer::Answer;
use crate::files::Saved;

/// One test of a problem.
#[derive(Debug, Clone)]
pub struct Test {
    pub(crate) name: String,
    pub(crate) input: Data,
    pub(crate) answer: Option<PathBuf>,
    pub(crate) group: Arc<Group>,
}

#[derive(Debug, Clone)]
pub(crate) enum Data {
    /// It comes with upsolve.
    Text(String),
    File(PathBuf),
}

impl Data {
    /// In bytes. 0 for a file that cannot be read, which reading it will report.
    pub(crate) fn size(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::File(path) => path.metadata().map_or(0, |file| file.len() as usize),
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::Text(_) => None,
            Self::File(path) => Some(path),
        }
    }
}

// Nothing in a test changes, which the compiler cannot see through a built-in problem's trait objects.
impl UnwindSafe for Test {}
impl RefUnwindSafe for Test {}

impl Test {
    /// Its name, such as `7` or `secret/big/2`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its input, decoded, and with `\n` after every line.
    ///
    /// # Errors
    /// If its file cannot be read.
    pub fn input(&self) -> Result<String, Error> {
        match &self.input {
            Data::Text(text) => Ok(text.clone()),
            Data::File(path) => Saved::read(path)?.cleaned(),
        }
    }

    pub(crate) fn answer(&self) -> Result<Option<Answer>, Error> {
        self.answer.as_deref().map(|path| Answer::saved(Saved::read(path)?)).transpose()
    }
}
