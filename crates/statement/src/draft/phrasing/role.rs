use serde::Deserialize;

/// What a phrase does in a sentence. `#` is a value that its pattern takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::draft) enum Role {
    // Lines
    /// "the second line"
    Line,
    /// "a line", which may also be each of those just announced.
    ALine,
    /// "the next # lines", or with no value, "the following lines".
    Lines,
    /// "lines # to #"
    LinesBetween,
    /// "each line", or "line #", which is each line if # has an `i` in it.
    EachLine,
    /// "a # by # grid"
    Grid,
    /// "in the same format"
    SameFormat,
    /// "the number of test cases"
    TestCount,
    /// "# test cases follow"
    Tests,
    /// "there are several test cases"
    ManyTests,
    /// "of each test case"
    EachTest,
    /// "until the end of the file"
    UntilEnd,

    // Values
    /// "three", "# 个"
    Count,
    /// "a pair of", which is a count of two.
    Couple,
    /// "several", which is a count that is not in the input.
    Several,
    Integer,
    /// "a number", which may have decimals.
    Number,
    Real,
    String,
    Character,
    /// Both a noun and an alphabet.
    Digit,
    /// "pairs of integers"
    Pair,

    // Subjects
    /// "the length of #", or with no value, "whose length".
    LengthOf,
    /// "the sum of #"
    SumOf,
    /// "the total length of #"
    TotalLengthOf,
    /// "over all test cases"
    OverTests,
    /// "in absolute value"
    Magnitude,
    /// "all values in the input"
    Everything,

    // Limits
    Positive,
    NonNegative,
    NonEmpty,
    AtMost,
    Below,
    AtLeast,
    Above,
    Exceeds,
    Between,
    /// "of length #"
    Length,
    /// "of length # to #"
    LengthBetween,
    /// "at most # characters"
    LongestLength,
    /// "at most # digits"
    MostDigits,
    /// "fits a 32-bit integer"
    Fits32Bits,
    Fits64Bits,

    // Qualities
    NonZero,
    /// "is not #"
    NotEqual,
    SameLength,
    /// "a #-digit number"
    DigitCount,
    /// "with # decimals"
    Decimals,
    MostDecimals,
    Distinct,
    /// "no two are at the same place"
    DistinctPlaces,
    /// "none is given twice"
    Unrepeated,
    /// "all endpoints are distinct"
    DistinctTogether,
    /// Of # to #, or of 1 to #, or of the quoted characters.
    Permutation,
    Even,
    Odd,
    Prime,
    MultipleOf,
    Increasing,
    NonDecreasing,
    Decreasing,
    NonIncreasing,
    Symmetric,
    ZeroDiagonal,
    Balanced,
    NoLeadingZero,
    /// "contains at least # of each quoted character", or one if there is no #.
    HasAtLeast,
    HasExactly,
    /// "there is a query of type #"
    HasKind,

    // Alphabets
    Lowercase,
    Uppercase,
    Letters,
    Binary,
    Brackets,
    /// From one quoted character to another.
    CharacterRange,

    // Graphs
    Tree,
    Forest,
    Simple,
    Connected,
    /// "connected", which in a story may be about anything.
    Linked,
    NoLoops,
    NoRepeatedEdges,
    Directed,
    Undirected,
    Acyclic,

    // Hints
    /// Two values may be the ends of an interval.
    Interval,
    /// The corners of a grid may be special.
    Corner,
    /// So may the point (0, 0).
    Origin,

    // Tiers
    /// "for #% of the tests"
    Share,
    Subtask,
    /// "# points"
    Points,
    /// "for all tests"
    AllData,

    // Grammar
    Is,
    And,
    Or,
    If,
    /// What follows holds of some things only.
    SuchThat,
    /// "for queries of type #"
    ForKind,
    /// "there is an i such that"
    Exists,
    ExistsOnce,
    /// "followed by"
    Then,
    Comma,
    Open,
    Close,
    /// What follows says what a value means.
    Gloss,
    /// What follows is promised.
    Guarantee,
    /// What follows says the same again.
    Restatement,
    /// "not necessarily", which takes back the quality that follows.
    Waived,
    /// A word that often carries a guarantee, such as "never".
    Caution,
    /// "not", which in an explanation carries none.
    Negation,
    Neither,
    /// "in the sample"
    InSample,
    /// "translated from", or anything else that shows a sentence to be about the problem's making.
    Credit,
    /// It has the words of a phrase, and not its meaning.
    Plain,
    /// It adds nothing, and is dropped.
    Filler,
    /// A word that is dropped before phrases are sought, so that no pattern needs it.
    Article,
}

impl Role {
    pub(in crate::draft) fn is_noun(self) -> bool {
        use Role::{Character, Digit, Integer, Number, Pair, Real, String};
        matches!(self, Integer | Number | Real | String | Character | Digit | Pair)
    }

    /// Whether it says which lines come next.
    pub(in crate::draft) fn is_about_lines(self) -> bool {
        self <= Self::UntilEnd
    }

    /// Whether it limits a value, or gives it a quality or an alphabet.
    pub(in crate::draft) fn is_property(self) -> bool {
        (Self::Positive..=Self::CharacterRange).contains(&self)
    }

    pub(in crate::draft) fn is_limit(self) -> bool {
        (Self::Positive..=Self::Fits64Bits).contains(&self)
    }

    pub(in crate::draft) fn is_alphabet(self) -> bool {
        self == Self::Digit || (Self::Lowercase..=Self::CharacterRange).contains(&self)
    }

    pub(in crate::draft) fn is_about_graph(self) -> bool {
        (Self::Tree..=Self::Acyclic).contains(&self)
    }
}
