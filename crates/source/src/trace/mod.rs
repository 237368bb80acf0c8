//! Copies of a source that keep a log of their own run, and the reading of that log.
//!
//! The log is written as the run goes, so no crash loses it. Its records are listed in `log.rs`.

mod log;
mod probes;
mod value;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use tree_sitter::Node;

pub use self::log::{Change, Log, Step};
use self::probes::Probes;
use crate::scope::Scope;
use crate::shape::{Shape, body, line_of, parts, shape};
use crate::{Instrumented, Language, Syntax};

/// The file that a [`Traceable`] copy writes.
pub const LOG_FILE: &str = "upsolve-log";
const WATCHING_FILE: &str = "upsolve-watching";

/// What a copy is able to log.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// Only where the run goes. It compiles faster.
    Lines,
    /// The variables too.
    Values,
}

/// What one run is to log, besides the lines that it reaches.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Watching {
    /// This many steps from the start.
    pub first_steps: u64,
    /// Every step from this one on.
    pub last_steps_from: Option<u64>,
    /// Which statements print.
    pub output: bool,
    /// Where the time goes.
    pub time: bool,
    /// After this long, the run goes on unwatched.
    pub patience: Duration,
}

/// A copy that logs its run. Each of its pieces shows one variable.
#[derive(Debug)]
#[non_exhaustive]
pub struct Traceable {
    /// The copy.
    pub copy: Instrumented,
    /// The lines of each statement that is logged when it is reached. An `if` or a loop has only those of its head.
    pub statements: Vec<RangeInclusive<usize>>,
    /// Python watches itself, so it is given its own text as it is.
    python: Option<String>,
}

impl Traceable {
    /// The files that a run needs in its folder.
    pub fn files(&self, watching: &Watching) -> Vec<(&'static str, String)> {
        /// Each look at the output costs a call to the system.
        const MOST_LOOKS: u32 = 20_000;
        let Watching { first_steps, last_steps_from, output, time, patience } = watching;
        let (last, looks) = (last_steps_from.unwrap_or(1 << 62), u32::from(*output) * MOST_LOOKS);
        let numbers = format!("{first_steps} {last} {looks} {} {}", u8::from(*time), patience.as_millis());
        let mut files = vec![(WATCHING_FILE, numbers)];
        if let Some(text) = &self.python {
            files.push(("upsolve-tracer", include_str!("../../support/tracer.py").into()));
            files.push(("upsolve-program", text.clone()));
        }
        files
    }
}

impl Syntax<'_> {
    /// A copy that logs its run, if it is C, C++, Java or Python of up to 100 kB. It lacks the pieces `without`.
    pub fn traceable(&self, detail: Detail, without: &BTreeSet<usize>) -> Option<Traceable> {
        let syntax = self.briefly();
        let root = syntax.modest_root()?;
        match self.language {
            Language::Python => Some(Traceable {
                copy: self.led_by("exec(open('upsolve-tracer').read(), {'__name__': 'tracer'})"),
                statements: self.nodes().filter_map(lines_in_python).collect(),
                python: Some(self.without_console_calls()),
            }),
            Language::C | Language::Cpp | Language::Java => {
                Probes::new(&Scope::of(&syntax), detail, without).add_to(root)
            }
            _ => None,
        }
    }

    /// The lines of each of its loops. An inner one comes after those around it.
    pub fn loops(&self) -> Vec<RangeInclusive<usize>> {
        let is_loop = |node: &Node<'_>| self.is_loop(*node) || node.kind().ends_with("_comprehension");
        self.nodes().filter(is_loop).map(|node| line_of(node)..=node.end_position().row + 1).collect()
    }
}

/// Older interpreters skip `pass`, `continue` and `while True` without a word, so those are left out.
fn lines_in_python(node: Node<'_>) -> Option<RangeInclusive<usize>> {
    let last = match shape(node) {
        Shape::Action if parts(node).iter().all(|&part| shape(part) == Shape::Text) => return None,
        Shape::Action | Shape::Return => node,
        Shape::If | Shape::Loop if node.kind() != "while_statement" => body(node)?.prev_sibling()?,
        _ => return None,
    };
    Some(line_of(node)..=last.end_position().row + 1)
}
