//! The layout: a tree of groups whose leaves are blocks of lines, and the names that those read.

use std::ops::Range;

use super::{Expr, Text, Type};

pub(crate) type GroupId = usize;
pub(crate) type BlockId = usize;
pub(crate) type VarId = usize;

/// The group that is the whole input.
pub(crate) const ROOT: GroupId = 0;

/// Lines and inner groups that come `count` times in each instance of the parent.
#[derive(Debug)]
pub(crate) struct Group {
    /// Only the root has none.
    pub(crate) parent: Option<GroupId>,
    pub(crate) count: Expr,
    /// In reading order.
    pub(crate) children: Vec<Child>,
    /// Its names, with those of the groups inside it.
    pub(crate) vars: Range<VarId>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Child {
    Block(BlockId),
    Group(GroupId),
}

impl Group {
    /// The groups directly inside it, in reading order.
    pub(crate) fn subgroups(&self) -> impl Iterator<Item = GroupId> {
        self.children.iter().filter_map(|child| match *child {
            Child::Group(group) => Some(group),
            Child::Block(_) => None,
        })
    }
}

/// One line, or `count` lines of the same make.
#[derive(Debug)]
pub(crate) struct Block {
    pub(crate) group: GroupId,
    pub(crate) count: Option<Expr>,
    /// What a line holds. There are several forms only under `each one of`.
    pub(crate) forms: Vec<Vec<Item>>,
    /// The first word of the line, whose value is the position of its form.
    pub(crate) selector: Option<VarId>,
    pub(crate) vars: Range<VarId>,
}

#[derive(Debug)]
pub(crate) enum Item {
    Var(VarId),
    Literal(String),
}

/// Which of a block's forms have a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Forms {
    Every,
    /// A bit for each form.
    Only(u64),
}

impl Forms {
    pub(crate) fn one(form: usize) -> Self {
        Self::Only(1 << form)
    }

    pub(crate) fn contains(self, form: usize) -> bool {
        self.overlaps(Self::one(form))
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.intersection(other) != Self::Only(0)
    }

    pub(crate) fn is_subset(self, other: Self) -> bool {
        self.intersection(other) == self
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        match (self, other) {
            (Self::Only(a), Self::Only(b)) => Self::Only(a & b),
            (Self::Every, forms) | (forms, Self::Every) => forms,
        }
    }

    pub(crate) fn union(self, other: Self) -> Self {
        match (self, other) {
            (Self::Only(a), Self::Only(b)) => Self::Only(a | b),
            _ => Self::Every,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Var {
    pub(crate) name: String,
    pub(crate) place: Range<usize>,
    pub(crate) ty: Type,
    pub(crate) group: GroupId,
    pub(crate) block: BlockId,
    /// How many lines have it, if its line repeats.
    pub(crate) rows: Option<Expr>,
    /// How many of it a line has, if it is a list.
    pub(crate) length: Option<Expr>,
    pub(crate) forms: Forms,
    /// Whether some length, or the size of a connected graph, depends on it.
    pub(crate) is_size: bool,
}

impl Var {
    /// The lengths of the lists that it lies in within one instance of its group, the outer one first.
    pub(crate) fn axes(&self) -> impl Iterator<Item = &Expr> {
        self.rows.iter().chain(&self.length)
    }

    pub(crate) fn depth(&self) -> usize {
        usize::from(self.rows.is_some()) + usize::from(self.length.is_some())
    }

    /// Of a line's number and an item's, those that lie on one of its axes.
    pub(crate) fn indices<'i>(&self, row_and_item: &'i [usize; 2]) -> &'i [usize] {
        &row_and_item[usize::from(self.rows.is_none())..1 + usize::from(self.length.is_some())]
    }

    pub(crate) fn is_optional(&self) -> bool {
        self.forms != Forms::Every
    }

    pub(crate) fn text(&self) -> Option<&Text> {
        match &self.ty {
            Type::Text(text) => Some(text),
            _ => None,
        }
    }

    pub(crate) fn is_number(&self) -> bool {
        matches!(self.ty, Type::Number(_))
    }

    /// Whether its span is about a length: it is a size or a string.
    pub(crate) fn measures_length(&self) -> bool {
        self.is_size || self.text().is_some()
    }
}
