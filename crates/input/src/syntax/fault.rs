use std::ops::Range;

use serde::Serialize;

use crate::text::Located;

/// A mistake in a spec, and where it is.
pub type SpecError = Located<SpecFault>;

/// A mistake in a spec. A field called `line` is a line that would fix it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum SpecFault {
    #[error("the spec names no value")]
    NoLayout,
    #[error("the spec is over its limit of {limit} {of}")]
    SpecTooLarge { limit: usize, of: &'static str },
    #[error("{found:?} is not expected here; a line may look like `{line}`")]
    UnexpectedText { found: String, line: String },
    #[error("the line ends too early; it may look like `{line}`")]
    UnfinishedLine { line: String },
    #[error("a quote or brace is not closed")]
    Unclosed,
    #[error("{found} is too large")]
    NumberTooLarge { found: String },
    #[error("{name} is not in the layout")]
    UnknownName { name: String, near: Option<String> },
    #[error("{name} is a reserved word")]
    ReservedName { name: String },
    #[error("{name} is in the layout twice")]
    NameTwice { name: String },
    #[error("a list is written `{line}`")]
    SubscriptInLayout { line: String },
    #[error("a length uses {name}, which is read later")]
    ReadLater { name: String },
    #[error("{name} is not one number here")]
    NotOneNumber { name: String },
    #[error("`lines` repeats one line; write `groups` for several")]
    NestedGroup,
    #[error("indented lines must follow")]
    NeedsIndent,
    #[error("each kind of line must start with a different fixed word")]
    KindsAlike,
    #[error("a number has no commas or spaces; write `{line}`")]
    CommaInNumber { line: String },
    #[error("a comma only lists names; write `{line}`")]
    CommaBetweenRules { line: String },
    #[error("this can mean `{tuples}`, `{together}` or `{each}`")]
    AmbiguousDistinct { tuples: String, together: String, each: String, differ: String },
    #[error("write `{name} is sorted` or `{name} is strictly increasing`")]
    AmbiguousIncreasing { name: String },
    #[error("an exponent was lost; write `{line}`")]
    LostExponent { line: String },
    #[error("{found} may have lost its exponent; `{line}` may be meant")]
    SuspectExponent { found: String, line: String },
    #[error("|{name}| is taken as the size of a number; if it is a string, say so")]
    SuspectString { name: String },
    #[error("{name} lacks a limit; add `{line}`")]
    MissingBound { name: String, side: &'static str, line: String },
    #[error("no value meets `{rule}` and the other rules")]
    Contradiction { rule: String, others: Vec<String>, count: usize },
    #[error("{first} and {second} come from unrelated lists")]
    UnrelatedLists { first: String, second: String },
    #[error("{name} is not a list")]
    NotAList { name: String },
    #[error("{name} is compared with itself; write `{name} is distinct`")]
    ComparedWithItself { name: String },
    #[error("{found} is text, not a number")]
    TextAsNumber { found: String },
    #[error("{name} is not a string")]
    NotAString { name: String },
    #[error("{name} can never be {found:?}")]
    NeverThatText { name: String, found: String },
    #[error("{name} has two types")]
    TypeTwice { name: String },
    #[error("unknown property")]
    UnknownProperty { name: String },
    #[error("unusable characters")]
    BadAlphabet,
    #[error("{name} has too many indices")]
    TooManyIndices { name: String },
    #[error("`i` needs a list")]
    NoPosition,
    #[error("`type` needs one `each one of` group")]
    NoQueryType,
    #[error("{name} is too long to calculate with")]
    LongArithmetic { name: String },
    #[error("{name} is cut off at 38 digits; write `{name} is 1..100 digits`")]
    SuspectLongNumber { name: String },
    #[error("positions start at 1; write `{line}`")]
    IndexBelowOne { line: String },
    #[error("a cell of {name} can only be compared with one quoted character")]
    CellCompared { name: String },
    #[error("a rule cannot pair each `i` with each `j`")]
    TwoPositions,
    #[error("a rule holds for a whole list, not for a part of it")]
    PartOfList,
    #[error("a chain with dots is written `{line}`")]
    DottedChain { line: String },
    #[error("{found} in a set is neither a number nor a plain word")]
    NotASetItem { found: String },
    #[error("quoted characters are taken one by one; write `{line}`")]
    QuotedList { line: String },
    #[error("a group's lines are either after the colon or indented, not both")]
    HalfIndented,
    #[error("a total within a total must be one over the tests")]
    NestedTotal,
    #[error("`{rule}` cannot be a condition, or depend on this one")]
    NotConditional { rule: String },
    #[error("this is not a pattern that a word or a line can match")]
    BadPattern,
    #[error("the pattern is too large; write `+` for a long repetition, and limit the length")]
    PatternTooLarge,
    #[error("{name} may have spaces, so it must be one string at the end of its line")]
    SpacesInsideLine { name: String },
    #[error("{name} is hidden, so it must be a plain length or count, and on no line")]
    HiddenMisused { name: String },
    #[error("nothing shows where the {name} items end")]
    HiddenEndless { name: String },
    #[error("{name} is not a matrix or a grid")]
    NotAMatrix { name: String },
    #[error("{found} is past the end, so the rule says nothing there")]
    IndexPastEnd { found: String },
    #[error("this dash is taken as a minus sign; if it is a bullet, write `{line}`")]
    SuspectBullet { line: String },
    #[error("a query's further lines are plain, or repeat single values")]
    QueryTooDeep,
}

impl SpecFault {
    pub(crate) fn at(self, span: Range<usize>) -> Mistake {
        Mistake { fault: self, span }
    }
}

/// A fault and the bytes of the normalised text that it is about.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Mistake {
    pub(crate) fault: SpecFault,
    pub(crate) span: Range<usize>,
}

/// The bytes `line` of `text` with the bytes `span` replaced, to offer as a fix.
pub(crate) fn rewritten(text: &str, line: &Range<usize>, span: &Range<usize>, with: &str) -> String {
    format!("{}{with}{}", &text[line.start.min(span.start)..span.start], &text[span.end..line.end.max(span.end)])
}

/// What a spec can have too much of.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Limit {
    Bytes,
    Names,
    Rules,
    /// In one line.
    Tokens,
    /// Of brackets, signs and powers inside each other.
    Levels,
    /// Of line under one `each one of`.
    Kinds,
    /// With no values, in one block.
    Lines,
    Decimals,
    /// In a prime.
    Bits,
    Subtasks,
    Patterns,
}

impl Limit {
    pub(crate) fn most(self) -> usize {
        self.facts().0
    }

    pub(crate) fn exceeded(self) -> SpecFault {
        let (limit, of) = self.facts();
        SpecFault::SpecTooLarge { limit, of }
    }

    fn facts(self) -> (usize, &'static str) {
        match self {
            Self::Bytes => (crate::Spec::MAX_BYTES, "bytes"),
            Self::Names => (64, "names"),
            Self::Rules => (1000, "rules"),
            Self::Tokens => (200, "tokens"),
            Self::Levels => (32, "levels"),
            Self::Kinds => (63, "kinds"),
            Self::Lines => (1_000_000, "lines"),
            Self::Decimals => (18, "decimals"),
            Self::Bits => (64, "bits"),
            Self::Subtasks => (50, "subtasks"),
            Self::Patterns => (32, "patterns"),
        }
    }
}
