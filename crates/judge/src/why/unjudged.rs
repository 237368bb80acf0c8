//! One output that differs from the answer where several can be right, for a person to judge.

/// How problems say that nothing works.
const REFUSALS: [&str; 4] = ["-1", "no", "impossible", "none"];

/// An output that only a checker could judge. It may well be right.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Unjudged {
    /// The input.
    pub input: String,
    /// What the program printed, with U+FFFD for any bytes that are not UTF-8.
    pub output: String,
    /// One right answer, written in the same way.
    pub expected: String,
    /// Whether just one of the two seems to say that there is no solution. Then they can hardly both be right.
    pub is_one_a_refusal: bool,
}

impl Unjudged {
    pub(super) fn new(input: &str, output: &str, expected: &str) -> Self {
        let is_refusal = |text: &str| REFUSALS.iter().any(|word| text.trim().eq_ignore_ascii_case(word));
        let is_one_a_refusal = is_refusal(output) != is_refusal(expected);
        Self { input: input.into(), output: output.into(), expected: expected.into(), is_one_a_refusal }
    }

    /// The least is the likeliest to be wrong, and then the easiest to work by hand.
    pub(super) fn rank(&self) -> (bool, usize, &str) {
        (!self.is_one_a_refusal, self.input.len(), &self.input)
    }
}
