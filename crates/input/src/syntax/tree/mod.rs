//! The syntax tree: a spec as it is written, with no name resolved and nothing calculated.

mod expr;
mod property;

use std::ops::{Deref, Range};

pub(crate) use expr::{Bracket, Expr, Function, Letters, Operator, Subscript, Term};
pub(crate) use property::{Alphabet, Characters, Decimals, GraphClass, Interval, Property, Subject};

use super::Mistake;

/// A node and its bytes in the text. Equality is the node's alone, so spacing does not count.
#[derive(Debug, Clone)]
pub(crate) struct Spanned<T> {
    pub(crate) node: T,
    pub(crate) span: Range<usize>,
}

impl<T: PartialEq> PartialEq for Spanned<T> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

impl<T> Deref for Spanned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.node
    }
}

pub(crate) type Name = Spanned<String>;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Spec {
    pub(crate) layout: Vec<Spanned<Part>>,
    pub(crate) rules: Vec<Spanned<Rule>>,
    pub(crate) subtasks: Vec<Subtask>,
    pub(crate) promises: Vec<String>,
    /// Every name of the layout, those of broken lines included.
    pub(crate) names: Vec<String>,
}

impl Spec {
    /// This spec with the rules of one tier added to its own, and no tiers.
    pub(crate) fn within(&self, subtask: &Subtask) -> Self {
        Self {
            layout: self.layout.clone(),
            rules: [&self.rules[..], &subtask.rules].concat(),
            subtasks: Vec::new(),
            promises: self.promises.clone(),
            names: self.names.clone(),
        }
    }
}

/// `subtask 30: N <= 1000`
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Subtask {
    pub(crate) points: Option<u32>,
    pub(crate) rules: Vec<Spanned<Rule>>,
}

/// What did not parse.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Broken {
    /// The expressions that the line has before the mistake. One in their meaning comes first.
    pub(crate) before: Vec<Expr>,
    pub(crate) mistake: Mistake,
}

/// A part of the layout. Its span is its first line.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Part {
    /// `N M A[N]`
    Line(Line),
    /// `blank line`
    Blank,
    /// `M lines: u v`
    Lines { count: Expr, line: Line },
    /// `Q lines, each one of:`
    OneOf { count: Expr, queries: Vec<Query> },
    /// `T tests:` or `M groups:`, with indented parts or, if `is_inline`, one line after the colon.
    Group { count: Expr, parts: Vec<Spanned<Part>>, is_inline: bool, is_tests: bool },
    /// With its count, if that much has parsed.
    Broken { count: Option<Expr>, broken: Broken },
}

/// One kind under `each one of`.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Query {
    pub(crate) first: Line,
    pub(crate) further: Vec<Spanned<Part>>,
}

/// The items of a line. Its span is the whole line of the spec that has them.
pub(crate) type Line = Spanned<Vec<Spanned<Item>>>;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Item {
    /// A fixed number, as written.
    Number(String),
    /// Fixed words.
    Quoted(String),
    Value {
        name: Name,
        length: Option<Expr>,
    },
    /// `(x y)[N]`
    Repeated {
        items: Vec<Spanned<Item>>,
        length: Expr,
    },
    /// The rest of the line.
    Broken(Broken),
}

impl Item {
    pub(crate) fn length(&self) -> Option<&Expr> {
        match self {
            Self::Value { length, .. } => length.as_ref(),
            Self::Repeated { length, .. } => Some(length),
            _ => None,
        }
    }

    pub(crate) fn fixed_words(&self) -> Option<Vec<String>> {
        match self {
            Self::Number(words) | Self::Quoted(words) => Some(words.split_whitespace().map(String::from).collect()),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Rule {
    /// `1 <= u, v <= N`, perhaps followed by `(1 <= i <= M)`.
    Comparison {
        chain: Chain<Vec<Expr>>,
        positions: Option<Spanned<Positions>>,
    },
    /// `(x1, y1) != (x2, y2)`. The sides are equally long.
    TuplesDiffer {
        left: Vec<Expr>,
        right: Vec<Expr>,
        positions: Option<Spanned<Positions>>,
    },
    /// `A is distinct`
    Property {
        subject: Subject,
        property: Property,
    },
    /// `x + y in {1, 2}`, which gives no name a type. Each item has its quotes.
    InSet {
        values: Vec<Expr>,
        items: Spanned<Vec<String>>,
    },
    /// Joined by `and`. It stands only inside `or` and `if`.
    All(Vec<Spanned<Rule>>),
    /// Joined by `or`.
    Any(Vec<Spanned<Rule>>),
    If {
        condition: Box<Spanned<Rule>>,
        then: Box<Spanned<Rule>>,
    },
    Broken(Broken),
}

impl Rule {
    /// The outermost expressions in it. The names that a property is about are none.
    pub(crate) fn exprs(&self) -> Vec<&Expr> {
        match self {
            Self::Comparison { chain, .. } => chain.sides().flatten().collect(),
            Self::TuplesDiffer { left, right, .. } => left.iter().chain(right).collect(),
            Self::Property { property, .. } => property.exprs(),
            Self::InSet { values, .. } => values.iter().collect(),
            Self::All(rules) | Self::Any(rules) => rules.iter().flat_map(|rule| rule.node.exprs()).collect(),
            Self::If { condition, then } => [condition.exprs(), then.exprs()].concat(),
            Self::Broken(broken) => broken.before.iter().collect(),
        }
    }

    /// The names that the properties in it are about.
    pub(crate) fn subjects(&self) -> Vec<&Name> {
        match self {
            Self::Property { subject, .. } => subject.names.iter().collect(),
            Self::All(rules) | Self::Any(rules) => rules.iter().flat_map(|rule| rule.node.subjects()).collect(),
            Self::If { condition, then } => [condition.subjects(), then.subjects()].concat(),
            _ => Vec::new(),
        }
    }
}

/// `a < b <= c`
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Chain<T> {
    pub(crate) first: T,
    /// Never empty.
    pub(crate) links: Vec<(Comparison, T)>,
}

impl<T> Chain<T> {
    pub(crate) fn sides(&self) -> impl Iterator<Item = &T> {
        std::iter::once(&self.first).chain(self.links.iter().map(|(_, side)| side))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Comparison {
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Differs,
}

impl Comparison {
    pub(super) const ALL: [Self; 6] =
        [Self::Less, Self::AtMost, Self::Greater, Self::AtLeast, Self::Equal, Self::Differs];

    pub(super) fn sign(self) -> &'static str {
        match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
            Self::Equal => "=",
            Self::Differs => "!=",
        }
    }
}

/// `(1 <= i <= N)` or `(1 <= i < N)`
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Positions {
    /// One token.
    pub(crate) first: String,
    pub(crate) last: Expr,
    pub(crate) excludes_last: bool,
}
