//! What a draft assumes that the statement does not say.

use serde::Serialize;

/// One assumption of a [`Draft`](super::Draft).
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guess {
    /// What was assumed.
    pub kind: GuessKind,
    /// A rule of the input language. An input that meets it is legal whether or not the guess is
    /// right. Without one, every input but the samples rests on the guess.
    pub safe_while: Option<String>,
}

/// What was assumed, as a message: the id names it, and the fields are its facts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "a variant's own text explains its fields")]
pub enum GuessKind {
    /// The statement has no upper limit for `name`, so it is `value`.
    UpperLimit { name: String, value: String },
    /// The statement has no lower limit for `name`, so it is `value`.
    LowerLimit { name: String, value: String },
    /// The statement does not say which characters `name` has, so they are like the samples'.
    Characters { name: String },
    /// The statement does not say how many decimals `name` has.
    Decimals { name: String },
    /// The copied text has `found`, which was read as the power `meant`.
    LostPower { found: String, meant: String },
    /// The story suggests `rule`, but no sentence states it.
    ImpliedRule { rule: String },
    /// A sentence about the input was not understood, and became a promise.
    UnreadSentence { sentence: String },
    /// A sample breaks `rule`, so it was misread or misprinted, and is left out.
    DroppedRule { rule: String },
    /// The samples, and not the text, gave this `line` of the layout.
    LineFromSamples { line: String },
    /// The samples alone gave the layout and the limits.
    LayoutFromSamples,
    /// There is no sample to check the layout on.
    LayoutUnchecked,
}
