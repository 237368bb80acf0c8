//! Expressions over resolved names.

use super::{BlockId, VarId};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Expr {
    Number(i128),
    Text(Vec<char>),
    Var(VarId),
    /// Indices from 1. They go to the name's innermost lists, and one more picks a character.
    Index(VarId, Vec<Expr>),
    Length(VarId),
    /// 1 if the character at the current position is one of these, else 0.
    CharIn(VarId, Vec<char>),
    /// The place of a word among those that its name can be.
    Choice(VarId),
    /// The place in the innermost list, from 1: `i`, or in a rule about a grid, `j`.
    Position,
    /// The number of a line among those of this block, from 1.
    Line(BlockId),
    Total(usize),
    Abs(Box<Expr>),
    Binary(Op, Box<Expr>, Box<Expr>),
}

/// A comparison gives 1 or 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Op {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    Pow,
    Min,
    Max,
    Less,
    AtMost,
    Equal,
    Differs,
    /// Unlike `Min` and `Max`, these two need no value on one side if the other decides.
    And,
    Or,
}

impl Expr {
    pub(crate) fn binary(op: Op, left: Self, right: Self) -> Self {
        Self::Binary(op, Box::new(left), Box::new(right))
    }

    /// Visits this and everything in it, but not the insides of totals.
    pub(crate) fn visit<'a>(&'a self, see: &mut impl FnMut(&'a Self)) {
        see(self);
        match self {
            Self::Index(_, indices) => {
                for index in indices {
                    index.visit(see);
                }
            }
            Self::Abs(inner) => inner.visit(see),
            Self::Binary(_, left, right) => {
                left.visit(see);
                right.visit(see);
            }
            _ => {}
        }
    }

    pub(crate) fn any(&self, test: impl Fn(&Self) -> bool) -> bool {
        let mut found = false;
        self.visit(&mut |part| found |= test(part));
        found
    }

    /// The name that this refers to, if it is such a leaf.
    pub(crate) fn var(&self) -> Option<VarId> {
        match self {
            Self::Var(var) | Self::Index(var, _) | Self::Length(var) | Self::CharIn(var, _) | Self::Choice(var) => {
                Some(*var)
            }
            _ => None,
        }
    }

    pub(crate) fn vars(&self) -> Vec<VarId> {
        let mut vars = Vec::new();
        self.visit(&mut |part| vars.extend(part.var()));
        vars.sort_unstable();
        vars.dedup();
        vars
    }

    pub(crate) fn has_total(&self) -> bool {
        self.any(|part| matches!(part, Self::Total(_)))
    }

    pub(crate) fn has_index(&self) -> bool {
        self.any(|part| matches!(part, Self::Index(..)))
    }

    pub(crate) fn has_position(&self) -> bool {
        self.any(|part| matches!(part, Self::Position | Self::Line(_)))
    }

    pub(crate) fn has_line(&self) -> bool {
        self.any(|part| matches!(part, Self::Line(_)))
    }

    pub(crate) fn is_logic(&self) -> bool {
        matches!(self, Self::Binary(Op::And | Op::Or, ..))
    }

    /// The tests joined by `op`, in a tree of the least height.
    pub(crate) fn joined(op: Op, mut tests: Vec<Self>) -> Self {
        if tests.len() < 2 {
            return tests.pop().unwrap_or(Self::Number((op == Op::And).into()));
        }
        let right = tests.split_off(tests.len() / 2);
        Self::binary(op, Self::joined(op, tests), Self::joined(op, right))
    }

    /// The test that holds where this one fails.
    pub(crate) fn negated(self) -> Self {
        match self {
            Self::Binary(Op::Less, left, right) => Self::Binary(Op::AtMost, right, left),
            Self::Binary(Op::AtMost, left, right) => Self::Binary(Op::Less, right, left),
            Self::Binary(Op::Equal, left, right) => Self::Binary(Op::Differs, left, right),
            Self::Binary(Op::Differs, left, right) => Self::Binary(Op::Equal, left, right),
            Self::Binary(Op::And, left, right) => Self::binary(Op::Or, left.negated(), right.negated()),
            Self::Binary(Op::Or, left, right) => Self::binary(Op::And, left.negated(), right.negated()),
            test => Self::binary(Op::Equal, test, Self::Number(0)),
        }
    }

    /// This as an expression plus a constant.
    pub(crate) fn split_offset(&self) -> (&Self, i128) {
        match self {
            Self::Binary(op @ (Op::Add | Op::Sub), base, offset) if let Self::Number(offset) = **offset => {
                let (base, inner) = base.split_offset();
                (base, inner.saturating_add(if *op == Op::Add { offset } else { -offset }))
            }
            _ => (self, 0),
        }
    }

    pub(crate) fn mentions(&self, var: VarId) -> bool {
        self.any(|part| part.var() == Some(var))
    }
}
