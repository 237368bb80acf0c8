//! Expressions over resolved names.

use super::VarId;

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
    /// `i`
    Position,
    Total(usize),
    Abs(Box<Expr>),
    Binary(Op, Box<Expr>, Box<Expr>),
}

/// A comparison gives 1 or 0, so `Min` is also "and", and `Max` "or".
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
            Self::Var(var) | Self::Index(var, _) | Self::Length(var) | Self::CharIn(var, _) => Some(*var),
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
        self.any(|part| matches!(part, Self::Position))
    }

    pub(crate) fn mentions(&self, var: VarId) -> bool {
        self.any(|part| part.var() == Some(var))
    }
}
