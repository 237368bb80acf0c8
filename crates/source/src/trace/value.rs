//! A variable's value, as a log has it and as people read it.
//!
//! In the log it is words between tabs. `[`, `(`, `{` and `<` open a list, a tuple, a set and a map, whose keys and
//! values alternate. `]` closes any of them, and `~` stands for the items that were left out.

use std::fmt::{self, Display};

/// This many equal items in a row are written once.
const LEAST_RUN: usize = 9;
const DEEPEST: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Value<'a> {
    Word(&'a str),
    Group(&'a str, Vec<Value<'a>>),
}

impl<'a> Value<'a> {
    pub(super) fn read(words: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        Self::read_within(words, DEEPEST)
    }

    fn read_within(words: &mut impl Iterator<Item = &'a str>, room: usize) -> Option<Self> {
        Some(match words.next()? {
            "]" => return None,
            "~" => Self::Word("…"),
            open @ ("[" | "(" | "{" | "<") if room > 0 => {
                Self::Group(open, std::iter::from_fn(|| Self::read_within(words, room - 1)).collect())
            }
            word => Self::Word(word),
        })
    }

    /// Adds each part that differs from `old`, under a name such as `a[2]`.
    pub(super) fn add_differences(&self, old: &Self, name: &str, found: &mut Vec<(String, String)>) {
        match (old, self) {
            _ if old == self => {}
            (Self::Group("[", old), Self::Group("[", new)) if old.len() <= new.len() => {
                for (index, item) in new.iter().enumerate().filter(|&(index, item)| old.get(index) != Some(item)) {
                    item.add_differences(old.get(index).unwrap_or(&Self::Word("")), &format!("{name}[{index}]"), found);
                }
            }
            _ => found.push((name.into(), self.to_string())),
        }
    }
}

impl Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (open, items) = match self {
            Self::Word(word) => return f.write_str(word),
            Self::Group(open, items) => (*open, items),
        };
        let mut written = Vec::new();
        if open == "<" {
            written.extend(items.chunks(2).map(|pair| Vec::from_iter(pair.iter().map(Self::to_string)).join(": ")));
        } else {
            for run in items.chunk_by(PartialEq::eq) {
                if run.len() >= LEAST_RUN {
                    written.push(format!("{} ×{}", run[0], run.len()));
                } else {
                    written.extend(run.iter().map(Self::to_string));
                }
            }
        }
        let (open, close) = match open {
            "[" => ('[', ']'),
            "(" => ('(', ')'),
            _ => ('{', '}'),
        };
        write!(f, "{open}{}{close}", written.join(", "))
    }
}
