//! Expressions as they are written.

use super::{Broken, Chain, Name, Spanned};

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
    pub(in crate::syntax) const ALL: [Self; 3] = [Self::Round, Self::Curly, Self::Bars];

    pub(in crate::syntax) fn signs(self) -> [&'static str; 2] {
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
    pub(in crate::syntax) const ALL: [Self; 6] = [Self::Min, Self::Max, Self::Abs, Self::Len, Self::Sum, Self::Count];

    pub(in crate::syntax) fn name(self) -> &'static str {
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
    pub(crate) fn bare(name: Name) -> Self {
        Self {
            span: name.span.clone(),
            node: Term::Name(name, Subscript::Indices { lowered: None, bracketed: Vec::new() }),
        }
    }

    pub(in crate::syntax) fn broken(broken: Broken) -> Self {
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
