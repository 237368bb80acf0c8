//! A spec after parsing: names resolved, types known, and every rule about one thing.

use std::ops::Range;

use crate::span::Span;

pub(crate) type VarId = usize;

#[derive(Debug, Default)]
pub(crate) struct Model {
    /// In the order that they are first read.
    pub(crate) vars: Vec<Var>,
    pub(crate) blocks: Vec<Block>,
    pub(crate) tests: Option<Tests>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) totals: Vec<Total>,
    pub(crate) promises: Vec<String>,
    /// What each name, then each total, can be in any input. For a string it is its length.
    pub(crate) spans: Vec<Span>,
}

#[derive(Debug)]
pub(crate) struct Tests {
    pub(crate) count: Expr,
    pub(crate) blocks: Range<usize>,
}

/// One line, or `count` lines of the same make.
#[derive(Debug)]
pub(crate) struct Block {
    pub(crate) count: Option<Expr>,
    /// What a line holds. There are several forms only under `each one of`.
    pub(crate) forms: Vec<Vec<Item>>,
    /// The first word of the line, whose value is the position of its form.
    pub(crate) selector: Option<VarId>,
}

#[derive(Debug)]
pub(crate) enum Item {
    Var(VarId),
    Literal(String),
}

#[derive(Debug)]
pub(crate) struct Var {
    pub(crate) name: String,
    pub(crate) place: Range<usize>,
    pub(crate) ty: Type,
    pub(crate) in_test: bool,
    pub(crate) block: usize,
    /// How many lines have it, if its line repeats.
    pub(crate) rows: Option<Expr>,
    /// How many of it a line has, if it is a list.
    pub(crate) length: Option<Expr>,
    /// A bit for each form of its block that has it, or all bits if every line does.
    pub(crate) forms: u64,
    /// Whether some length, or the size of a connected graph, depends on it.
    pub(crate) is_size: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Type {
    Number(Number),
    /// The value is a position in this list.
    Word(Vec<Choice>),
    Text(Text),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Number {
    /// A real number is kept as a whole number of its last decimal place.
    pub(crate) decimals: u32,
    /// Sorted.
    pub(crate) set: Option<Vec<i128>>,
    pub(crate) parity: Option<i128>,
    pub(crate) prime: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Choice {
    pub(crate) chars: Vec<char>,
    /// What it is in a rule, if it is the `2` of `type = 2`.
    pub(crate) number: Option<i128>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Text {
    /// The simplest first.
    pub(crate) alphabet: Vec<char>,
    /// A long number, which does not start with 0.
    pub(crate) is_digits: bool,
    pub(crate) longest: Expr,
    pub(crate) is_fixed: bool,
}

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

/// Where a rule applies: at each position of the first `depth` axes of `driver`.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Scope {
    pub(crate) in_test: bool,
    pub(crate) driver: VarId,
    pub(crate) depth: usize,
}

/// A `sum`, a `count`, or the `min` or `max` of a list.
#[derive(Debug)]
pub(crate) struct Total {
    pub(crate) text: String,
    pub(crate) fold: Op,
    pub(crate) of: Expr,
    pub(crate) vars: Vec<VarId>,
    pub(crate) scope: Scope,
    pub(crate) across_tests: bool,
}

#[derive(Debug)]
pub(crate) struct Rule {
    /// The user's rule that this is, or is a part of.
    pub(crate) text: String,
    pub(crate) place: Range<usize>,
    pub(crate) kind: Kind,
}

#[derive(Debug)]
pub(crate) enum Kind {
    Holds(Condition),
    /// The name's set, parity, primality or alphabet.
    Typed(VarId, Type),
    /// As tuples, or with `together` as one pool of values.
    Distinct {
        vars: Vec<VarId>,
        together: bool,
    },
    Sorted {
        var: VarId,
        strictly: bool,
        falling: bool,
    },
    Graph(Graph),
}

#[derive(Debug)]
pub(crate) struct Condition {
    pub(crate) test: Expr,
    pub(crate) scope: Scope,
    /// Sorted, and without those inside totals.
    pub(crate) vars: Vec<VarId>,
    /// It has an index or a total, so one line does not decide it.
    pub(crate) reaches_out: bool,
    /// Every value within the names' spans meets it.
    pub(crate) is_settled: bool,
}

#[derive(Debug)]
pub(crate) struct Graph {
    pub(crate) ends: [VarId; 2],
    pub(crate) first: Expr,
    pub(crate) last: Expr,
    pub(crate) simple: bool,
    pub(crate) connected: bool,
}

impl Var {
    /// The lengths of the lists that it lies in, the outer one first.
    pub(crate) fn axes(&self) -> impl Iterator<Item = &Expr> {
        self.rows.iter().chain(&self.length)
    }

    pub(crate) fn depth(&self) -> usize {
        usize::from(self.rows.is_some()) + usize::from(self.length.is_some())
    }

    pub(crate) fn is_optional(&self) -> bool {
        self.forms != u64::MAX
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
}

impl Expr {
    pub(crate) fn binary(op: Op, left: Self, right: Self) -> Self {
        Self::Binary(op, Box::new(left), Box::new(right))
    }

    /// Visits this and everything in it, but not the insides of totals.
    pub(crate) fn visit<'a>(&'a self, see: &mut impl FnMut(&'a Self)) {
        see(self);
        match self {
            Self::Index(_, indices) => indices.iter().for_each(|index| index.visit(see)),
            Self::Abs(inner) => inner.visit(see),
            Self::Binary(_, left, right) => [left, right].into_iter().for_each(|side| side.visit(see)),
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

    pub(crate) fn mentions(&self, var: VarId) -> bool {
        self.any(|part| part.var() == Some(var))
    }
}

impl Model {
    /// The conditions that the names' spans do not settle.
    pub(crate) fn open_conditions(&self) -> impl Iterator<Item = &Condition> {
        self.rules.iter().filter_map(|rule| match &rule.kind {
            Kind::Holds(condition) if !condition.is_settled => Some(condition),
            _ => None,
        })
    }

    pub(crate) fn graphs(&self) -> impl Iterator<Item = &Graph> {
        self.rules.iter().filter_map(|rule| match &rule.kind {
            Kind::Graph(graph) => Some(graph),
            _ => None,
        })
    }

    /// Each group of names that must be distinct, and whether as one pool.
    pub(crate) fn distinct_groups(&self) -> impl Iterator<Item = (&[VarId], bool)> {
        self.rules.iter().filter_map(|rule| match &rule.kind {
            Kind::Distinct { vars, together } => Some((vars.as_slice(), *together)),
            Kind::Sorted { var, strictly: true, .. } => Some((std::slice::from_ref(var), false)),
            _ => None,
        })
    }

    /// The `l` and `r` of each rule `r[i] < l[i+1]`.
    pub(crate) fn interval_ends(&self) -> impl Iterator<Item = [VarId; 2]> {
        let is_shifted = |indices: &[Expr], op| indices == [Expr::binary(op, Expr::Position, Expr::Number(1))];
        let ends = self.open_conditions().filter_map(move |condition| match &condition.test {
            Expr::Binary(Op::Less | Op::AtMost, right, left) => match (&**left, &**right) {
                (Expr::Index(left, next), Expr::Var(right)) if is_shifted(next, Op::Add) => Some([*left, *right]),
                (Expr::Var(left), Expr::Index(right, last)) if is_shifted(last, Op::Sub) => Some([*left, *right]),
                _ => None,
            },
            _ => None,
        });
        let is_plain = |&var: &VarId| self.vars[var].is_number() && self.vars[var].depth() == 1;
        ends.filter(move |ends| ends[0] < ends[1] && ends.iter().all(is_plain))
    }

    /// The totals that `expr` uses.
    pub(crate) fn totals_in(&self, expr: &Expr) -> impl Iterator<Item = &Total> {
        let is_used = move |&id: &usize| expr.any(|part| *part == Expr::Total(id));
        (0..self.totals.len()).filter(is_used).map(|id| &self.totals[id])
    }

    pub(crate) fn is_selector(&self, var: VarId) -> bool {
        self.blocks[self.vars[var].block].selector == Some(var)
    }

    /// The lengths of the axes that a scope runs along.
    pub(crate) fn axes(&self, scope: Scope) -> impl Iterator<Item = &Expr> {
        let driver = self.vars.get(scope.driver).into_iter();
        driver.flat_map(|var| var.axes().chain(var.text().map(|text| &text.longest))).take(scope.depth)
    }
}
