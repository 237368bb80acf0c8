//! What `is`, `are`, `in` and `matches` say of names.

use super::{Expr, Name, Spanned};

/// The names that a property is about.
#[derive(Debug, Clone, PartialEq)]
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

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Property {
    /// `in {AB, AC}`, each item with its quotes.
    In(Spanned<Vec<String>>),
    /// `in A`
    Among(Name),
    Real(Decimals),
    /// `is a positive integer`, with the least value that this allows.
    Integer {
        least: Option<u8>,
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
        class: GraphClass,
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
    Symmetric,
    Hidden,
    /// `is balanced brackets`
    Balanced,
    /// `matches "[a-z]+"`, without the quotes.
    Matches(Spanned<String>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Decimals {
    Exactly(u32),
    UpTo(u32),
    Any,
}

/// The words before `graph`. A forest is acyclic, and a tree also connected.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct GraphClass {
    pub(crate) simple: bool,
    pub(crate) connected: bool,
    pub(crate) directed: bool,
    pub(crate) acyclic: bool,
    pub(crate) bipartite: bool,
}

impl GraphClass {
    pub(crate) fn is_forest(self) -> bool {
        self.acyclic && !self.directed
    }

    pub(crate) fn is_tree(self) -> bool {
        self.is_forest() && self.connected
    }

    /// Whether no two edges may join the same vertices the same way.
    pub(crate) fn has_single_edges(self) -> bool {
        self.simple || self.is_forest()
    }

    pub(crate) fn allows_loops(self) -> bool {
        !self.simple && !self.acyclic && !self.bipartite
    }

    /// Whether (a, b) and (b, a) are two edges that may both be there.
    pub(crate) fn has_two_ways(self) -> bool {
        self.directed && !self.acyclic
    }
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
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Interval {
    pub(crate) first: Expr,
    pub(crate) last: Expr,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Alphabet {
    /// Those of a long number.
    Digits,
    From(Vec<Characters>),
}

#[derive(Debug, Clone, PartialEq)]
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
