use std::time::Duration;

use serde::Serialize;

use crate::Draft;
use crate::section::{Section, Topic};

/// What a problem's text says.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Statement {
    /// The problem's name.
    pub title: Option<String>,
    /// For one test.
    pub time_limit: Option<Duration>,
    /// In bytes.
    pub memory_limit: Option<u64>,
    /// In the statement's order.
    pub samples: Vec<Sample>,
    /// The file that a program reads, if not standard input.
    pub input_file: Option<String>,
    /// The file that a program writes, if not standard output.
    pub output_file: Option<String>,
    /// The error that a real number in the output may have.
    pub tolerance: Option<f64>,
    /// Whether several different outputs can be right.
    pub accepts_any_answer: bool,
    /// Whether `YES` and `yes` are the same output.
    pub ignores_case: bool,
    /// Whether a program talks with the judge.
    pub is_interactive: bool,
    pub(crate) sections: Vec<Section>,
}

/// An input with its right output. Each ends with a line break unless it is empty.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Sample {
    /// What a program reads.
    pub input: String,
    /// What it should print.
    pub output: String,
}

/// Why a text is not taken for a statement.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StatementError {
    /// It has more than [`Statement::MAX_BYTES`].
    #[error("a statement may have {most_kib} KiB; copy only the problem's text")]
    StatementTooLarge {
        /// The limit.
        most_kib: usize,
    },
    /// It has neither a description of an input nor a sample.
    #[error("the text has no input section and no sample; copy the whole statement")]
    NotAStatement,
}

impl Statement {
    /// The most bytes that a statement may have.
    pub const MAX_BYTES: usize = 2 << 20;

    /// Reads plain text, Markdown, HTML or LaTeX, whichever `text` is.
    ///
    /// # Errors
    /// If the text is too large, or is no statement.
    pub fn read(text: &str) -> Result<Self, StatementError> {
        crate::read::statement(text)
    }

    /// Whether it has both a description of the input and a sample.
    pub fn is_whole(&self) -> bool {
        !self.samples.is_empty() && self.sections.iter().any(|section| section.topic == Topic::Input)
    }

    /// The spec of the input, which accepts every sample. `None` if no layout fits them.
    pub fn draft(&self) -> Option<Draft> {
        crate::draft::from_statement(self)
    }
}
