//! The layout of the input. The text suggests [`Step`]s, each with several readings, and the samples choose.

mod fit;
mod forms;
mod names;
mod picture;
mod prose;
mod readings;
mod search;
mod shapes;

use std::collections::BTreeMap;
use std::fmt;

pub(super) use fit::{Observed, Rows, observe};
pub(super) use names::product;
pub(super) use picture::is_picture;
pub(super) use prose::part_at;

use super::expr::{Expr, Symbol};
use super::phrasing::Role;
use super::text::Sentence;
use crate::section::Section;

#[derive(Debug, Clone, Default)]
pub(super) struct Layout {
    pub(super) lines: Vec<Line>,
    /// Lengths that are not in the input.
    pub(super) hidden: Vec<Var>,
    /// The fixed line that ends the input, such as `0 0`.
    pub(super) terminator: Option<Vec<String>>,
}

#[derive(Debug, Clone)]
pub(super) struct Line {
    /// How many groups it lies in.
    pub(super) depth: usize,
    pub(super) count: Option<Expr>,
    pub(super) body: Body,
    /// The samples gave it, in whole or in part.
    pub(super) is_guessed: bool,
}

#[derive(Debug, Clone)]
pub(super) enum Body {
    Items(Vec<Item>),
    /// In a reading, a line whose shape the samples must give. Its values take these names as far as they go, and are
    /// otherwise like the model.
    Open {
        names: Vec<Var>,
        model: Var,
    },
    /// Each kind starts with a fixed word.
    Kinds(Vec<Vec<Item>>),
    Blank,
    /// The deeper lines that follow come `count` times.
    Group {
        is_tests: bool,
    },
}

#[derive(Debug, Clone)]
pub(super) enum Item {
    Literal(String),
    Value(Var),
    /// With several names, they take turns.
    List(Vec<Var>, Expr),
}

#[derive(Debug, Clone, Default)]
pub(super) struct Var {
    /// In the spec. It is given when the line joins a layout.
    pub(super) name: String,
    /// What the statement calls it, without subscripts that only count: `x_1`, but `a` for `a_i`.
    pub(super) symbol: Option<Symbol>,
    /// How much the statement's subscripts are ahead of the spec's: -1 for `a_0, a_1, …`.
    pub(super) shift: i128,
    pub(super) noun: Option<Role>,
    /// How many characters it has, if the text that introduces it says so.
    pub(super) text_length: Option<Expr>,
    /// It is the rest of its line, spaces and all.
    pub(super) has_spaces: bool,
    /// It is given "in the same format" as an earlier value, and shares what is said of that.
    pub(super) is_copy: bool,
    /// Where the words about it start.
    pub(super) origin: Option<Spot>,
}

/// A cue of a sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot {
    pub(super) sentence: usize,
    pub(super) cue: usize,
}

/// How unlikely a reading is. One that the text gives outright costs nothing.
type Cost = u32;

/// A part of the input, as the text has it.
#[derive(Debug)]
enum Step {
    Lines { readings: Vec<(Cost, Vec<Line>)>, skipping: Cost },
    Open { count: Expr, is_tests: bool, cost: Cost },
    Close,
}

/// The likeliest layout that fits every sample.
pub(super) fn find(sections: &[Section], sentences: &[Sentence], samples: &[Rows<'_>]) -> Option<Layout> {
    let kinds = forms::families(sections, sentences, samples);
    let best = |steps: &[Step]| search::cheapest(steps, &kinds, samples);
    let pictured = picture::steps(sections);
    let from_picture = if pictured.is_empty() { None } else { best(&pictured) };
    if let Some((_, layout)) =
        from_picture.as_ref().filter(|(_, layout)| !layout.lines.iter().any(|line| line.is_guessed))
    {
        return Some(layout.clone());
    }
    let found = from_picture.into_iter().chain(best(&prose::steps(sentences)));
    found.min_by_key(|(cost, _)| *cost).map(|(_, layout)| layout)
}

impl Var {
    fn called(symbol: Symbol) -> Self {
        Self { symbol: Some(symbol), ..Self::default() }
    }

    pub(super) fn expr(&self) -> Expr {
        Expr::name(&self.name)
    }
}

impl Item {
    pub(super) fn vars(&self) -> &[Var] {
        match self {
            Self::Literal(_) => &[],
            Self::Value(var) => std::slice::from_ref(var),
            Self::List(vars, _) => vars,
        }
    }

    fn vars_mut(&mut self) -> &mut [Var] {
        match self {
            Self::Literal(_) => &mut [],
            Self::Value(var) => std::slice::from_mut(var),
            Self::List(vars, _) => vars,
        }
    }
}

impl Line {
    fn new(count: Option<Expr>, body: Body) -> Self {
        Self { depth: 0, count: count.filter(|count| count.constant() != Some(1)), body, is_guessed: false }
    }

    fn of(count: Option<Expr>, items: Vec<Item>) -> Self {
        Self::new(count, Body::Items(items))
    }

    /// A line that the text says nothing of.
    fn open(count: Option<Expr>) -> Self {
        Self::new(count, Body::Open { names: Vec::new(), model: Var::default() })
    }

    pub(super) fn forms(&self) -> &[Vec<Item>] {
        match &self.body {
            Body::Items(items) => std::slice::from_ref(items),
            Body::Kinds(kinds) => kinds,
            Body::Open { .. } | Body::Blank | Body::Group { .. } => &[],
        }
    }

    fn forms_mut(&mut self) -> &mut [Vec<Item>] {
        match &mut self.body {
            Body::Items(items) => std::slice::from_mut(items),
            Body::Kinds(kinds) => kinds,
            Body::Open { .. } | Body::Blank | Body::Group { .. } => &mut [],
        }
    }
}

/// A name, and where it lies in the layout.
#[derive(Debug, Clone, Copy)]
pub(super) struct Placed<'a> {
    pub(super) var: &'a Var,
    pub(super) line: usize,
    /// How many lines have it, if its line repeats.
    pub(super) rows: Option<&'a Expr>,
    /// How many of it a line has, if it is a list.
    pub(super) length: Option<&'a Expr>,
}

impl Placed<'_> {
    /// How many subscripts it takes within one test.
    pub(super) fn axes(&self) -> usize {
        usize::from(self.rows.is_some()) + usize::from(self.length.is_some())
    }
}

impl Layout {
    /// In reading order. A name that several kinds of query share comes once.
    pub(super) fn vars(&self) -> Vec<Placed<'_>> {
        let mut placed: Vec<Placed<'_>> = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            for item in line.forms().iter().flatten() {
                let length = if let Item::List(_, length) = item { Some(length) } else { None };
                for var in item.vars() {
                    if !placed.iter().any(|earlier| earlier.var.name == var.name) {
                        placed.push(Placed { var, line: index, rows: line.count.as_ref(), length });
                    }
                }
            }
        }
        placed
    }

    pub(super) fn var(&self, name: &str) -> Option<Placed<'_>> {
        self.vars().into_iter().find(|placed| placed.var.name == name)
    }

    /// Adds the empty lines that the samples have, since a right program may read line by line.
    pub(super) fn add_blank_lines(&mut self, observed: &BTreeMap<String, Observed>) {
        for at in (1..self.lines.len()).rev() {
            let line = &self.lines[at];
            let first = line.forms().iter().flatten().flat_map(Item::vars).next();
            let Some(&Observed { starts, starts_after_blank, .. }) = first.and_then(|var| observed.get(&var.name))
            else {
                continue;
            };
            let blank = Line { depth: line.depth, ..Line::new(None, Body::Blank) };
            if starts > 0 && starts_after_blank == starts {
                self.lines.insert(at, blank);
            } else if starts_after_blank > 0 && matches!(self.lines[at - 1].body, Body::Group { .. }) {
                // They stand between the tests, and one more at the end does no harm.
                let inside = self.lines[at..].iter().take_while(|inner| inner.depth >= blank.depth).count();
                self.lines.insert(at + inside, blank);
            }
        }
    }

    pub(super) fn counts_groups(&self, name: &str) -> bool {
        self.lines.iter().any(|line| matches!(line.body, Body::Group { .. }) && line.count == Some(Expr::name(name)))
    }

    /// Whether the number of lines, values or characters depends on `name`.
    pub(super) fn is_size(&self, name: &str) -> bool {
        let vars = self.vars();
        let lengths = vars.iter().flat_map(|placed| placed.length.into_iter().chain(&placed.var.text_length));
        lengths.chain(self.lines.iter().flat_map(|line| &line.count)).any(|length| length.names().contains(&name))
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Literal(word) if word.parse::<u32>().is_ok() => f.write_str(word),
            Self::Literal(word) => write!(f, "\"{word}\""),
            Self::Value(var) => f.write_str(&var.name),
            Self::List(vars, length) => match &vars[..] {
                [var] => write!(f, "{}[{length}]", var.name),
                _ => write!(f, "({})[{length}]", spaced(vars.iter().map(|var| &var.name))),
            },
        }
    }
}

fn spaced(words: impl IntoIterator<Item = impl fmt::Display>) -> String {
    Vec::from_iter(words.into_iter().map(|word| word.to_string())).join(" ")
}

/// Without its indent. Kinds of query take a line each.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.count.as_ref().map_or("1".into(), Expr::to_string);
        match &self.body {
            Body::Items(items) if self.count.is_some() => write!(f, "{count} lines: {}", spaced(items)),
            Body::Items(items) => f.write_str(&spaced(items)),
            Body::Kinds(kinds) => {
                write!(f, "{count} lines, each one of:")?;
                kinds.iter().try_for_each(|kind| write!(f, "\n  {}", spaced(kind)))
            }
            Body::Open { .. } | Body::Blank => f.write_str("blank line"),
            Body::Group { is_tests } => write!(f, "{count} {}:", if *is_tests { "tests" } else { "groups" }),
        }
    }
}
