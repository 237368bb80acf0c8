//! A spec after lowering: names resolved, types known, and every rule about one thing.

mod expr;
mod layout;
mod number;
mod pattern;
mod text;

use std::ops::Range;

pub(crate) use expr::{Expr, Op};
pub(crate) use layout::{Block, BlockId, Child, Ending, Extent, Forms, Group, GroupId, Hidden, Item, ROOT, Var, VarId};
pub(crate) use number::{Notation, Number, NumberError};
pub(crate) use pattern::{Pattern, PatternError};
pub(crate) use text::{Direction, Spelling, Text};

use crate::span::Span;
pub(crate) use crate::syntax::tree::GraphClass;

#[derive(Debug, Default)]
pub(crate) struct Model {
    /// In the order that they start, so a group comes after all that enclose it.
    pub(crate) groups: Vec<Group>,
    pub(crate) blocks: Vec<Block>,
    /// In the order that they are first read.
    pub(crate) vars: Vec<Var>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) totals: Vec<Total>,
    /// What each name, then each total, can be in any input. For a string it is its length.
    pub(crate) spans: Vec<Span>,
    /// The limits that were left for other rules to imply. An end that was written is open here.
    pub(crate) implied: Vec<(VarId, Span)>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Type {
    Number(Number),
    /// The value is a position in this list.
    Word(Vec<Choice>),
    Text(Text),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Choice {
    pub(crate) chars: Vec<char>,
    /// What it is in a rule, if it is the `2` of `type = 2`.
    pub(crate) number: Option<i128>,
}

/// Where an expression is evaluated: in each instance of `group`, at each position of the first
/// `depth` axes of `driver`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Scope {
    pub(crate) group: GroupId,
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
    /// Each instance of this group has the total once: the scope's group for a total along a list,
    /// and its parent for a total over instances.
    pub(crate) group: GroupId,
}

impl Total {
    /// Whether its items are the instances of a group, as in `sum(n)` over the tests.
    pub(crate) fn is_over_instances(&self) -> bool {
        self.group != self.scope.group
    }
}

#[derive(Debug)]
pub(crate) struct Rule {
    /// The user's rule that this is, or is a part of.
    pub(crate) text: String,
    pub(crate) place: Range<usize>,
    pub(crate) kind: Kind,
    /// Where this holds, the rule need not. A [`Condition`] has that in its own test.
    pub(crate) unless: Option<Expr>,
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
    /// Single values, as tuples, among the instances of their group in one instance of its parent.
    DistinctInGroups(Vec<VarId>),
    Sorted {
        var: VarId,
        strictly: bool,
        falling: bool,
    },
    Graph(Graph),
    /// Each value of `item` is one of `list`, whose group encloses that of `item`.
    Member {
        item: VarId,
        list: VarId,
    },
}

impl Kind {
    pub(crate) fn graph(&self) -> Option<&Graph> {
        match self {
            Self::Graph(graph) => Some(graph),
            _ => None,
        }
    }

    /// The names that it makes distinct, and whether as one pool.
    pub(crate) fn distinct_set(&self) -> Option<(&[VarId], bool)> {
        match self {
            Self::Distinct { vars, together } => Some((vars.as_slice(), *together)),
            Self::Sorted { var, strictly: true, .. } => Some((std::slice::from_ref(var), false)),
            _ => None,
        }
    }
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
    pub(crate) class: GraphClass,
}

impl Model {
    /// Whether `inner` is `outer` or lies inside it. Linear in the depth.
    pub(crate) fn encloses(&self, outer: GroupId, inner: GroupId) -> bool {
        std::iter::successors(Some(inner), |&group| self.groups[group].parent).any(|group| group == outer)
    }

    /// The names that each instance of `group` holds itself.
    pub(crate) fn own_vars(&self, group: GroupId) -> impl Iterator<Item = VarId> {
        self.groups[group].vars.clone().filter(move |&var| self.vars[var].group == group)
    }

    /// The counts of all the groups inside the root.
    pub(crate) fn group_counts(&self) -> impl Iterator<Item = &Expr> {
        self.groups[ROOT + 1..].iter().map(|group| &group.count)
    }

    /// The length of every list, and the count of every group.
    pub(crate) fn lengths(&self) -> impl Iterator<Item = &Expr> {
        self.vars.iter().flat_map(Var::axes).chain(self.group_counts())
    }

    /// The group of the name or the total that has this place in [`spans`](Self::spans).
    pub(crate) fn group_of_slot(&self, slot: usize) -> GroupId {
        match self.vars.get(slot) {
            Some(var) => var.group,
            None => self.totals[slot - self.vars.len()].group,
        }
    }

    /// The group in each of whose instances `rule` must hold.
    pub(crate) fn group_of(&self, rule: &Rule) -> GroupId {
        match &rule.kind {
            Kind::Holds(condition) => condition.scope.group,
            Kind::Typed(var, _) | Kind::Sorted { var, .. } | Kind::Member { list: var, .. } => self.vars[*var].group,
            Kind::Distinct { vars, .. } => self.vars[vars[0]].group,
            Kind::DistinctInGroups(vars) => self.groups[self.vars[vars[0]].group].parent.unwrap_or(ROOT),
            Kind::Graph(graph) => self.vars[graph.ends[0]].group,
        }
    }

    /// The conditions that the names' spans do not settle.
    pub(crate) fn open_conditions(&self) -> impl Iterator<Item = &Condition> {
        self.rules.iter().filter_map(|rule| match &rule.kind {
            Kind::Holds(condition) if !condition.is_settled => Some(condition),
            _ => None,
        })
    }

    pub(crate) fn graphs(&self) -> impl Iterator<Item = &Graph> {
        self.rules.iter().filter_map(|rule| rule.kind.graph())
    }

    /// Each set of names that must be distinct, and whether as one pool.
    pub(crate) fn distinct_sets(&self) -> impl Iterator<Item = (&[VarId], bool)> {
        self.rules.iter().filter_map(|rule| rule.kind.distinct_set())
    }

    /// Whether a rule says `d[i][j] = d[j][i]` of this name.
    pub(crate) fn is_symmetric(&self, var: VarId) -> bool {
        let is_cell = |side: &Expr| match side {
            Expr::Index(_, indices) => matches!(indices[..], [Expr::Line(_), Expr::Position]),
            _ => matches!(side, Expr::Var(_)),
        };
        let is_mirrored = |side: &Expr| matches!(side, Expr::Index(_, indices) if matches!(indices[..], [Expr::Position, Expr::Line(_)]));
        self.open_conditions().any(|condition| match &condition.test {
            Expr::Binary(Op::Equal, a, b) if condition.vars == [var] => {
                (is_cell(a) && is_mirrored(b)) || (is_mirrored(a) && is_cell(b))
            }
            _ => false,
        })
    }

    /// The hidden count of the lines or groups that follow `block`, if that is all it holds.
    pub(crate) fn hidden_count(&self, block: &Block) -> Option<VarId> {
        let hidden = self.vars[block.vars.clone()].first()?.hidden.as_ref()?;
        if matches!(hidden.extent, Extent::Parts(_)) { Some(block.vars.start) } else { None }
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

    /// The total that is `sum(A)` for this list, or for strings, `sum(len(S))`.
    pub(crate) fn plain_sum(&self, id: VarId) -> Option<usize> {
        let var = &self.vars[id];
        let item = if var.is_number() { Expr::Var(id) } else { Expr::Length(id) };
        if var.depth() != 1 || var.is_optional() {
            return None;
        }
        self.totals.iter().position(|total| total.fold == Op::Add && total.of == item)
    }

    /// The totals that `expr` uses.
    pub(crate) fn totals_in(&self, expr: &Expr) -> impl Iterator<Item = &Total> {
        let is_used = move |&id: &usize| expr.any(|part| *part == Expr::Total(id));
        (0..self.totals.len()).filter(is_used).map(|id| &self.totals[id])
    }

    /// Where the values of one name lie.
    pub(crate) fn scope_of(&self, var: VarId) -> Scope {
        Scope { group: self.vars[var].group, driver: var, depth: self.vars[var].depth() }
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
