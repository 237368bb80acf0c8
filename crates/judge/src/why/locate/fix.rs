use upsolve_source::repair::Edit;

use crate::why::{Cause, Evidence};

/// One small change with which a program has passed the tests and a fresh search. That does not show it to be right.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// The line to look at, counted from 1.
    pub line: usize,
    /// The whole lines that change. It is empty if lines are only added.
    pub before: String,
    /// What they become. It is empty if lines are only removed.
    pub after: String,
    /// The number of the first line of both.
    pub first_line: usize,
    /// The whole changed source.
    pub source: String,
    /// The inputs that it then passed.
    pub inputs: usize,
    /// Further inputs, on which the reference was too slow, or the program both with and without the change.
    pub unchecked: usize,
    /// Lines where another change has passed a search too.
    pub other_lines: Vec<usize>,
}

impl Fix {
    pub(super) fn new(original: &str, edit: &Edit) -> Self {
        let source = edit.apply(original);
        let (old, new) = (Vec::from_iter(original.lines()), Vec::from_iter(source.lines()));
        let head = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(|(old, new)| old == new).count();
        let [before, after] = [&old, &new].map(|lines| lines[head..lines.len() - tail].join("\n"));
        Self {
            line: edit.line,
            before,
            after,
            first_line: head + 1,
            source,
            inputs: 0,
            unchecked: 0,
            other_lines: Vec::new(),
        }
    }

    /// The cause `small-fix`.
    pub fn cause(&self) -> Cause {
        let Self { line, inputs, unchecked, .. } = *self;
        let others = self.other_lines.clone();
        let evidence = Evidence::MendedByEdit { line, inputs, unchecked, has_others: !others.is_empty(), others };
        Cause { line: Some(line), ..Cause::new("small-fix", evidence) }
    }
}
