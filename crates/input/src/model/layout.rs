//! The layout: a tree of groups whose leaves are blocks of lines, and the names that those read.

use std::ops::Range;

use super::{Expr, Model, Notation, Text, Type};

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
    /// Each instance is a test, which the program answers by itself.
    pub(crate) is_tests: bool,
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
    /// It holds one hidden name, and takes no line of the input.
    pub(crate) is_unwritten: bool,
    pub(crate) vars: Range<VarId>,
}

#[derive(Debug)]
pub(crate) enum Item {
    Var(VarId),
    Literal(String),
    /// These single items, `length` times. Each name among them is a list of that length.
    Repeated {
        items: Vec<Item>,
        length: Expr,
    },
    /// The start of a query's further line.
    LineBreak,
}

impl Item {
    /// The single items that this is, and how often they come if they are a list.
    pub(crate) fn repetition<'a>(&'a self, model: &'a Model) -> (&'a [Self], Option<&'a Expr>) {
        match self {
            Self::Repeated { items, length } => (items, Some(length)),
            Self::Var(var) => (std::slice::from_ref(self), model.vars[*var].length.as_ref()),
            Self::Literal(_) | Self::LineBreak => (std::slice::from_ref(self), None),
        }
    }
}

/// How to find a length that the input does not state.
#[derive(Debug)]
pub(crate) struct Hidden {
    /// There are `step` times its value, plus `offset`, of what it counts.
    pub(crate) step: i128,
    pub(crate) offset: i128,
    pub(crate) extent: Extent,
}

impl Hidden {
    /// The least value that gives at least this many.
    pub(crate) fn value_for(&self, count: usize) -> i128 {
        -(self.offset.saturating_sub(count as i128)).div_euclid(self.step)
    }

    pub(crate) fn count_for(&self, value: i128) -> i128 {
        value.saturating_mul(self.step).saturating_add(self.offset)
    }
}

/// What a hidden name counts, and how far that goes.
#[derive(Debug)]
pub(crate) enum Extent {
    /// The lines or the groups that follow its block.
    Parts(Ending),
    /// The items of the next list, each of `width` words, up to these fixed words.
    ItemsUntil { width: usize, words: Vec<String> },
    /// The same, up to the last `spared` words of the line.
    ItemsOnLine { width: usize, spared: usize },
    /// The characters of the next string.
    Characters,
}

#[derive(Debug, Clone)]
pub(crate) enum Ending {
    File,
    BlankLine,
    Line(Vec<String>),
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
    /// It has a value like any other name, but the text of an input leaves that out.
    pub(crate) hidden: Option<Hidden>,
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

    /// The constant that it equals where the input has `word` for it, if it can have that.
    pub(crate) fn constant_spelled(&self, word: &str) -> Option<Expr> {
        let chars = Vec::from_iter(word.chars());
        match &self.ty {
            Type::Number(number) => number.parse(word).ok().map(Expr::Number),
            Type::Word(choices) => {
                let choice = choices.iter().find(|choice| choice.chars == chars)?;
                Some(choice.number.map_or(Expr::Text(chars), Expr::Number))
            }
            Type::Text(text) if text.allows(&chars) => Some(Expr::Text(chars)),
            Type::Text(_) => None,
        }
    }

    /// Whether its values are cells, `d[i][j]`, or rows of cells.
    pub(crate) fn is_grid(&self) -> bool {
        self.rows.is_some() && (self.length.is_some() || self.text().is_some())
    }

    /// Whether it may have any number of decimals, so that no list of its values is complete.
    pub(crate) fn is_free_real(&self) -> bool {
        matches!(&self.ty, Type::Number(number) if number.notation == Notation::Free)
    }

    /// Whether its span is about a length: it is a size or a string.
    pub(crate) fn measures_length(&self) -> bool {
        self.is_size || self.text().is_some()
    }
}
