//! The syntax tree: a spec as it is written, with no name resolved and nothing calculated.

use std::ops::{Deref, Range};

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

#[derive(Debug, PartialEq)]
pub(crate) struct Spec {
    pub(crate) layout: Vec<Spanned<Part>>,
    pub(crate) rules: Vec<Spanned<Rule>>,
    pub(crate) promises: Vec<String>,
    /// Every name of the layout, those of broken lines included.
    pub(crate) names: Vec<String>,
}

/// What did not parse.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Broken {
    /// The expressions that the line has before the mistake. One in their meaning comes first.
    pub(crate) before: Vec<Expr>,
    pub(crate) mistake: Mistake,
}

/// A part of the layout. Its span is its first line.
#[derive(Debug, PartialEq)]
pub(crate) enum Part {
    /// `N M A[N]`
    Line(Line),
    /// `blank line`
    Blank,
    /// `M lines: u v`
    Lines { count: Expr, line: Line },
    /// `Q lines, each one of:`
    OneOf { count: Expr, forms: Vec<Line> },
    /// `T tests:`, with indented parts or, if `is_inline`, one line after the colon.
    Group { count: Expr, parts: Vec<Spanned<Part>>, is_inline: bool },
    /// With its count, if that much has parsed.
    Broken { count: Option<Expr>, broken: Broken },
}

/// The items of a line. Its span is the whole line of the spec that has them.
pub(crate) type Line = Spanned<Vec<Spanned<Item>>>;

#[derive(Debug, PartialEq)]
pub(crate) enum Item {
    /// A fixed number, as written.
    Number(String),
    /// Fixed words.
    Quoted(String),
    Value {
        name: Name,
        length: Option<Expr>,
    },
    /// The rest of the line.
    Broken(Broken),
}

#[derive(Debug, PartialEq)]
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
    Broken(Broken),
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
#[derive(Debug, PartialEq)]
pub(crate) struct Positions {
    /// One token.
    pub(crate) first: String,
    pub(crate) last: Expr,
    pub(crate) excludes_last: bool,
}

/// The names that a property is about.
#[derive(Debug, PartialEq)]
pub(crate) struct Subject {
    pub(crate) names: Vec<Name>,
    /// They are in brackets.
    pub(crate) is_tuple: bool,
    pub(crate) together: bool,
}

impl Subject {
    /// Only a plain list of names can be given a type.
    pub(crate) fn is_plain(&self) -> bool {
        !self.is_tuple && !self.together
    }
}

#[derive(Debug, PartialEq)]
pub(crate) enum Property {
    /// `in {AB, AC}`, each item with its quotes.
    In(Spanned<Vec<String>>),
    /// `is real with 3 decimals`
    Real {
        decimals: u32,
    },
    /// `is 1..100 chars from a-z`, or with no `longest`, `is N digits`.
    Text {
        shortest: Expr,
        longest: Option<Expr>,
        alphabet: Alphabet,
    },
    /// The words from `in` or `real` on, after a subject that cannot be given a type.
    Unchecked(Vec<String>),
    Distinct,
    /// `is a simple connected graph on 1..N`
    Graph {
        is_tree: bool,
        is_simple: bool,
        is_connected: bool,
        labels: Interval,
    },
    Sorted {
        strictly: bool,
        falling: bool,
    },
    /// `is a permutation of 1..N`
    Permutation(Interval),
    Even,
    Odd,
    Prime,
}

impl Property {
    pub(crate) fn exprs(&self) -> Vec<&Expr> {
        match self {
            Self::Text { shortest, longest, .. } => std::iter::once(shortest).chain(longest).collect(),
            Self::Graph { labels, .. } | Self::Permutation(labels) => vec![&labels.first, &labels.last],
            _ => Vec::new(),
        }
    }
}

/// `1..N`
#[derive(Debug, PartialEq)]
pub(crate) struct Interval {
    pub(crate) first: Expr,
    pub(crate) last: Expr,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Alphabet {
    /// Those of a long number.
    Digits,
    From(Vec<Characters>),
}

#[derive(Debug, PartialEq)]
pub(crate) enum Characters {
    /// `a-z`
    Range(char, char),
    /// `".#"`
    Quoted(String),
}

impl Alphabet {
    /// Each character once, in the order that they are listed.
    pub(crate) fn chars(&self) -> impl Iterator<Item = char> {
        let parts: &[Characters] = match self {
            Self::Digits => &[Characters::Range('0', '9')],
            Self::From(parts) => parts,
        };
        let mut seen = std::collections::HashSet::new();
        parts.iter().flat_map(Characters::chars).filter(move |&c| seen.insert(c))
    }
}

impl Characters {
    fn chars(&self) -> Box<dyn Iterator<Item = char> + '_> {
        match self {
            Self::Range(first, last) => Box::new(*first..=*last),
            Self::Quoted(listed) => Box::new(listed.chars()),
        }
    }
}

pub(crate) type Expr = Spanned<Term>;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Term {
    /// As written, such as `2e5`.
    Number(String),
    Quoted(String),
    /// `i`
    Position,
    /// `type`
    LineType,
    /// A name, or an unquoted word of some set.
    Name(Name, Subscript),
    Negated(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    Bracketed(Bracket, Box<Expr>),
    /// `min` and `max` have one argument or more, `count` two, and the others one.
    Call(Function, Vec<Expr>),
    /// `count(0 < A < 9)`
    CountWhere(Box<Chain<Expr>>),
    Broken(Box<Broken>),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Subscript {
    /// Letters that stand for every item.
    Each(Letters),
    /// `_k` and then `[x][y]`. A bare name has neither.
    Indices { lowered: Option<Box<Expr>>, bracketed: Vec<Expr> },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Letters {
    I,
    J,
    /// `[i][j]` or `_{i,j}`
    IAndJ,
    /// `_{ij}`
    Joined,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    /// The product in `2N` and `N(N-1)`.
    Touching,
    /// The product in `2 N`, which only a constant can start.
    Spaced,
    Divide,
    Remainder,
    Power,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bracket {
    Round,
    Curly,
    /// `|x|`
    Bars,
}

impl Bracket {
    pub(super) const ALL: [Self; 3] = [Self::Round, Self::Curly, Self::Bars];

    pub(super) fn signs(self) -> [&'static str; 2] {
        match self {
            Self::Round => ["(", ")"],
            Self::Curly => ["{", "}"],
            Self::Bars => ["|", "|"],
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Function {
    Min,
    Max,
    Abs,
    Len,
    Sum,
    Count,
}

impl Function {
    pub(super) const ALL: [Self; 6] = [Self::Min, Self::Max, Self::Abs, Self::Len, Self::Sum, Self::Count];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Min => "min",
            Self::Max => "max",
            Self::Abs => "abs",
            Self::Len => "len",
            Self::Sum => "sum",
            Self::Count => "count",
        }
    }
}

impl Expr {
    pub(super) fn bare(name: Name) -> Self {
        Self {
            span: name.span.clone(),
            node: Term::Name(name, Subscript::Indices { lowered: None, bracketed: Vec::new() }),
        }
    }

    pub(super) fn broken(broken: Broken) -> Self {
        Self { span: broken.mistake.span.clone(), node: Term::Broken(Box::new(broken)) }
    }

    /// This and every expression inside it, in the order of the text.
    pub(crate) fn parts(&self) -> Vec<&Expr> {
        let inner: Vec<&Expr> = match &self.node {
            Term::Name(_, Subscript::Indices { lowered, bracketed }) => {
                lowered.as_deref().into_iter().chain(bracketed).collect()
            }
            Term::Negated(inner) | Term::Bracketed(_, inner) => vec![inner],
            Term::Binary(_, left, right) => vec![left, right],
            Term::Call(_, arguments) => arguments.iter().collect(),
            Term::CountWhere(chain) => chain.sides().collect(),
            Term::Broken(broken) => broken.before.iter().collect(),
            _ => Vec::new(),
        };
        std::iter::once(self).chain(inner.into_iter().flat_map(Self::parts)).collect()
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &Name> {
        self.parts().into_iter().filter_map(|part| match &part.node {
            Term::Name(name, _) => Some(name),
            _ => None,
        })
    }
}
