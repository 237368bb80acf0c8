//! A statement's text, whatever format it came in: sections of blocks.
//!
//! In every string, a formula that the source marks as one stands between single `$` signs, as
//! LaTeX, and code or typewriter text stands between backticks. A dollar that is only a dollar is
//! `＄`. Raised and lowered text is `^{..}` and `_{..}`. All other markup is gone.

/// A part of a statement. Where a statement comes twice, or in two languages, only one is kept.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Section {
    pub(crate) topic: Topic,
    pub(crate) blocks: Vec<Block>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    #[default]
    Story,
    Input,
    Output,
    /// Under a heading that promises limits, such as "Constraints" or 数据范围.
    Constraints,
    /// Subtasks and partial scores.
    Scoring,
    /// What a sample means. Its numbers are about that sample alone.
    Explanation,
    /// Anything else, such as 提示, which may hold limits too.
    Notes,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Block {
    /// With its wrapped lines joined.
    Paragraph(String),
    /// An item of a list, whose outermost items have depth 0.
    Item { depth: usize, text: String },
    /// Lines that keep their breaks, such as the picture of an input format. None is empty.
    Lines(Vec<String>),
    /// Rows of cells, the heading first. A cell that spans rows or columns is in each of them.
    Table(Vec<Vec<String>>),
}
