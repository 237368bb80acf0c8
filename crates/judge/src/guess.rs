//! What a spec assumes beyond its statement, and which inputs rest on that.

use serde::Serialize;
use upsolve_input::{Spacing, Spec};
use upsolve_statement::GuessKind;

/// How a comment that holds a guess starts, in each language.
const OPENINGS: [&str; 3] = ["guess:", "猜测：", "猜测:"];
/// What stands before the rule that may end such a comment.
const RULE_OPENINGS: [&str; 2] = ["[safe while ", "[不受影响的条件："];

/// A guess in a problem's spec.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SpecGuess {
    /// What was assumed.
    #[serde(flatten)]
    pub assumption: Assumption,
    /// A rule. An input that meets it is legal whether or not the guess is right. Without one,
    /// every input but the problem's tests rests on the guess.
    pub safe_while: Option<String>,
}

/// What a spec assumes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are the facts of each assumption")]
pub enum Assumption {
    /// A `// guess:` comment says so, at this line of this file.
    GuessInComment { words: String, file: String, line: usize },
    /// The spec has just been drafted with it.
    #[serde(untagged)]
    Drafted(GuessKind),
}

impl From<&upsolve_statement::Guess> for SpecGuess {
    fn from(guess: &upsolve_statement::Guess) -> Self {
        Self { assumption: Assumption::Drafted(guess.kind.clone()), safe_while: guess.safe_while.clone() }
    }
}

impl SpecGuess {
    /// Those that the comments of a spec hold, each as `// guess: WORDS [safe while RULE]`. `file` is what to call it.
    pub fn all_in(spec: &str, file: &str) -> Vec<Self> {
        let read = |(text, line): (&str, usize)| {
            let comment = text.trim().strip_prefix("//")?.trim_start();
            let (words, rule) = split_rule(OPENINGS.iter().find_map(|opening| comment.strip_prefix(opening))?);
            let assumption = Assumption::GuessInComment { words: words.trim().into(), file: file.into(), line };
            Some(Self { assumption, safe_while: rule.map(|rule| rule.trim().into()) })
        };
        spec.lines().zip(1..).filter_map(read).collect()
    }
}

fn split_rule(comment: &str) -> (&str, Option<&str>) {
    let split = |opening: &&str| comment.strip_suffix(']')?.rsplit_once(opening);
    match RULE_OPENINGS.iter().find_map(split) {
        Some((words, rule)) => (words, Some(rule)),
        None => (comment, None),
    }
}

/// The guesses of one spec, ready to be asked about inputs.
#[derive(Debug, Default)]
pub(crate) struct Guesses(Vec<Testable>);

#[derive(Debug)]
struct Testable {
    guess: SpecGuess,
    /// The spec with the guess's rule, unless there is none or an edit has made it unusable.
    safe: Option<Spec>,
}

/// Some of a spec's [`Guesses`], by their positions.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Reliance(Vec<usize>);

impl Guesses {
    pub(crate) fn new(spec: &Spec, guesses: Vec<SpecGuess>) -> Self {
        let testable = |guess: SpecGuess| Testable {
            safe: guess.safe_while.as_deref().and_then(|rule| spec.narrowed(rule).ok()),
            guess,
        };
        Self(guesses.into_iter().map(testable).collect())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn all(&self) -> Vec<SpecGuess> {
        self.0.iter().map(|each| each.guess.clone()).collect()
    }

    /// The guesses that `input` rests on, unless it is known to be legal.
    pub(crate) fn under(&self, input: &str) -> Reliance {
        let is_safe =
            |at: usize| self.0[at].safe.as_ref().is_some_and(|it| it.validate(input, Spacing::Pasted).is_ok());
        Reliance((0..self.0.len()).filter(|&at| !is_safe(at)).collect())
    }

    /// Those that every made input rests on.
    pub(crate) fn unavoidable(&self) -> Reliance {
        Reliance((0..self.0.len()).filter(|&at| self.0[at].safe.is_none()).collect())
    }

    pub(crate) fn listed(&self, reliance: &Reliance) -> Vec<SpecGuess> {
        reliance.0.iter().map(|&at| self.0[at].guess.clone()).collect()
    }

    /// `spec`, without the inputs that rest on an avoidable guess other than those `allowed`. `None`
    /// if the rules contradict each other.
    pub(crate) fn avoided_in(&self, spec: &Spec, allowed: &Reliance) -> Option<Spec> {
        let mut narrowed = spec.clone();
        for (at, Testable { guess, safe }) in self.0.iter().enumerate() {
            if let (Some(rule), Some(_)) = (&guess.safe_while, safe)
                && !allowed.0.contains(&at)
            {
                narrowed = narrowed.narrowed(rule).ok()?;
            }
        }
        Some(narrowed)
    }
}

impl Reliance {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn is_within(&self, other: &Self) -> bool {
        self.0.iter().all(|at| other.0.contains(at))
    }

    pub(crate) fn shared_with(&self, other: &Self) -> Self {
        Self(self.0.iter().copied().filter(|at| other.0.contains(at)).collect())
    }

    pub(crate) fn without(&self, other: &Self) -> Self {
        Self(self.0.iter().copied().filter(|at| !other.0.contains(at)).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SPEC: &str = "\
        // guess: The layout is the samples'.
        N
        A[N]
        where
        // A guess: this comment is only the author's.
          //猜测：下界是 0。 [不受影响的条件：A[i] >= 1]
        0 <= A <= 9
        // guess: N [sic] is small. [safe while N <= 2]
        1 <= N <= 5 // guess: nor is this one a guess.
        // guess: M is gone. [safe while M >= 1]";

    #[test]
    fn a_comment_on_a_line_of_its_own_gives_its_words_and_its_rule() {
        let read = SpecGuess::all_in(SPEC, "input.spec").into_iter().map(|guess| match guess.assumption {
            Assumption::GuessInComment { words, line, .. } => (line, words, guess.safe_while),
            Assumption::Drafted(kind) => panic!("{kind:?}"),
        });
        assert_eq!(
            Vec::from_iter(read),
            [
                (1, "The layout is the samples'.".into(), None),
                (6, "下界是 0。".into(), Some("A[i] >= 1".into())),
                (8, "N [sic] is small.".into(), Some("N <= 2".into())),
                (10, "M is gone.".into(), Some("M >= 1".into())),
            ]
        );
    }

    #[test]
    fn a_narrowed_spec_has_just_the_inputs_that_rest_on_no_more_than_is_allowed() {
        let spec = Spec::parse(SPEC).unwrap();
        let guesses = Guesses::new(&spec, SpecGuess::all_in(SPEC, ""));
        assert_eq!(guesses.unavoidable(), Reliance(vec![0, 3]));
        assert_eq!(guesses.under("3\n1 0 1\n"), Reliance(vec![0, 1, 2, 3]));
        for allowed in [vec![0, 3], vec![0, 1, 3], vec![0, 2, 3]].map(Reliance) {
            let narrowed = guesses.avoided_in(&spec, &allowed).unwrap();
            for input in spec.enumerate().take(500).map(|input| input.to_string()) {
                let is_kept = narrowed.validate(&input, Spacing::Exact).is_ok();
                assert_eq!(is_kept, guesses.under(&input).is_within(&allowed), "{input}");
            }
        }
    }
}
