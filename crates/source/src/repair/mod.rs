//! Small edits that might mend a program, and copies that hold many of them at once.
//!
//! An edit is only a proposal, which may not even compile. Whether it mends anything is for runs to show.
//!
//! ```
//! use upsolve_source::repair::Hints;
//! use upsolve_source::{Language, Syntax};
//!
//! let text = "if a < b: print(a)\n";
//! let edits = Syntax::new(Language::Python, text).edits(&Hints::default(), || false);
//! assert_eq!(edits[0].apply(text), "if a <= b: print(a)\n");
//! ```

mod arithmetic;
mod borrowed;
mod calls;
mod choice;
mod guards;
mod logic;
mod loops;
mod names;
mod numbers;
mod placing;
mod procedures;
mod proposer;
mod resets;
mod statements;
mod texts;
mod widths;

use std::ops::Range;

use self::choice::Host;
pub use self::choice::{CHOICE_FILE, Choosable};
use self::proposer::Proposer;
use crate::scope::Scope;
use crate::{Language, Syntax};

/// One small change to a source.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Edit {
    /// The first line that it changes, counted from 1.
    pub line: usize,
    /// What sort of change it is.
    pub kind: EditKind,
    /// How likely such an edit is to be a real fix, against others. It is about 10 for `<=` in place of `<`.
    pub likelihood: f64,
    /// The variable, if it changes a declaration.
    pub subject: Option<String>,
    range: Range<usize>,
    text: String,
    host: Option<Host>,
}

/// What an edit changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum EditKind {
    /// A bound, an index or a constant.
    Number,
    /// Which variable is used.
    Variable,
    /// A comparison, or how conditions are joined.
    Condition,
    /// The type that a value has.
    Width,
    /// Where a remainder is taken.
    Modulus,
    /// Which function is called, such as `min` or `max`.
    Call,
    /// An operator or a bracket.
    Operator,
    /// What is printed.
    Text,
    /// Which statements there are, or their order.
    Statement,
    /// Whether a variable starts afresh.
    Reset,
    /// Which values a loop runs through, or in what order.
    Loop,
    /// The size of an array.
    Size,
    /// Some lines become the reference's.
    Borrowed,
}

/// What is known besides the source.
#[derive(Debug, Default)]
pub struct Hints<'a> {
    reference: Option<(Language, &'a str)>,
    answer: &'a str,
    unreached: &'a [usize],
}

impl<'a> Hints<'a> {
    /// A right program, and a right output that the source fails to give.
    pub fn new(reference: Option<&Syntax<'a>>, answer: &'a str) -> Self {
        Self { reference: reference.map(|syntax| (syntax.language, syntax.text)), answer, unreached: &[] }
    }

    /// The lines that the failing run never reaches, rising. A function that starts with one is left alone.
    #[must_use]
    pub fn with_unreached(self, unreached: &'a [usize]) -> Self {
        Self { unreached, ..self }
    }
}

impl Syntax<'_> {
    /// Its small edits, the likeliest first. There are none for a source of over 100 kB, and no more once
    /// `stop` says so.
    pub fn edits(&self, hints: &Hints<'_>, stop: impl Fn() -> bool) -> Vec<Edit> {
        let syntax = self.briefly();
        let Some(root) = syntax.modest_root() else { return Vec::new() };
        let reference = hints.reference.map(|(language, text)| Syntax::new(language, text));
        let scope = Scope::of(&syntax);
        let mut edits = Proposer::new(&scope, reference.as_ref(), hints.answer).propose(root, hints.unreached, &stop);
        edits.sort_by(|one, other| other.likelihood.total_cmp(&one.likelihood));
        let mut seen = std::collections::HashSet::new();
        edits.retain(|edit| seen.insert((edit.essence(self.text), edit.subject.clone())));
        edits
    }
}

impl Edit {
    /// `source`, which it was proposed for, with the change made.
    pub fn apply(&self, source: &str) -> String {
        let (before, after) = (&source[..self.range.start], &source[self.range.end..]);
        // A line that is left blank goes.
        let (indented, rest) = (before.trim_end_matches([' ', '\t']), after.trim_start_matches([' ', '\t', '\r']));
        match rest.strip_prefix('\n') {
            Some(rest) if self.text.is_empty() && (indented.is_empty() || indented.ends_with('\n')) => {
                [indented, rest].concat()
            }
            _ => [before, &self.text, after].concat(),
        }
    }

    /// The bytes that really change and what they become, which is the same for edits that come to the same.
    fn essence(&self, source: &str) -> (Range<usize>, Vec<u8>) {
        let (old, new) = (source[self.range.clone()].as_bytes(), self.text.as_bytes());
        let head = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(|(old, new)| old == new).count();
        (self.range.start + head..self.range.end - tail, new[head..new.len() - tail].into())
    }
}
