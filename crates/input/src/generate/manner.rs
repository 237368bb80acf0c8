//! A choice of style for every name of a spec, which can be kept, varied, and used at any size.

use super::network::{Network, Numbering, Shape};
use super::rng::StableRng;
use super::sequence::Sequence;
use super::style::{Order, Style};
use crate::edit;
use crate::model::{Model, VarId};

/// A number that is limited by a larger one than this is a coordinate, and no label.
const MOST_LABELS: i128 = 10_000_000;

/// How to make an input, whatever its size: such as a path with falling weights, or many short tests.
///
/// It comes from [`Spec::manner`](crate::Spec::manner), and serves for that spec and those narrowed from it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Manner {
    /// One for each name.
    pub(super) ways: Vec<Way>,
    /// For every graph, or for the links.
    pub(super) network: Option<Network>,
    /// In a spec without a graph, two labels that may be the ends of edges.
    pub(super) links: Option<[VarId; 2]>,
    /// The length that it only works at.
    pub(super) length: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Way {
    pub(super) role: Role,
    /// For a length, [`Style::Highest`] is as long as the input's size allows.
    pub(super) style: Style,
    pub(super) order: Order,
}

/// What a name is to a program's running time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The number of groups, and whether one of them could take all that they may have in total.
    Groups {
        share_a_limit: bool,
    },
    Length,
    /// The first word of a query.
    Kind,
    /// A position or a vertex, and whether it is the second of a pair such as `l r`.
    Label {
        is_second: bool,
    },
    /// An end of an edge, which the graph's shape decides.
    End,
    /// Any other item of a list.
    Amount,
    /// Any other single number.
    Lone,
    Text,
}

impl Role {
    fn all_in(model: &Model) -> Vec<Self> {
        let ids = 0..model.vars.len();
        let is_small = |id: VarId| model.spans[id].hi <= MOST_LABELS;
        let labels = Vec::from_iter(ids.clone().map(|id| Vec::from_iter(edit::labels(model, id))));
        // A permutation is to be sorted or not, like any list.
        let is_distinct = |id: VarId| model.distinct_sets().any(|(vars, _)| vars == [id]);
        let is_limited = |id: VarId| labels.iter().any(|labels| labels.contains(&id));
        let is_label = |id: VarId| model.vars[id].depth() > 0 && is_small(id) && is_limited(id) && !is_distinct(id);
        let role = |id: VarId| {
            let var = &model.vars[id];
            if var.text().is_some() {
                Self::Text
            } else if let Some(group) = model.groups.iter().position(|group| group.count.mentions(id)) {
                let mut totals = model.totals.iter().filter(|total| total.is_over_instances());
                Self::Groups { share_a_limit: totals.any(|total| model.encloses(group, total.scope.group)) }
            } else if var.is_size || (var.depth() == 0 && labels[id].iter().any(|&label| is_label(label))) {
                Self::Length
            } else if model.is_selector(id) {
                Self::Kind
            } else if model.graphs().any(|graph| graph.ends.contains(&id)) {
                Self::End
            } else if is_label(id) {
                let earlier = model.blocks[var.block].vars.start..id;
                Self::Label { is_second: earlier.filter(|&other| is_label(other)).count() % 2 == 1 }
            } else if var.depth() > 0 {
                Self::Amount
            } else {
                Self::Lone
            }
        };
        ids.map(role).collect()
    }

    pub(super) fn is_length(self) -> bool {
        matches!(self, Self::Groups { .. } | Self::Length)
    }

    fn any_style(self, rng: &mut StableRng) -> Style {
        use Sequence::*;
        let period = 2 + rng.log_uniform(30) as usize;
        let words =
            [Periodic(period), ThueMorse, FibonacciWord, LastDiffers, FirstDiffers, MiddleDiffers, Alternating, Halves];
        let numbers = [Counting, CountingDown, Fibonacci, Doubling, LargestPrime, MostDivisors];
        match (self, rng.below(8)) {
            (Self::Groups { .. }, _) => rng.pick(&[Style::Lowest, Style::Uniform, Style::Highest]),
            (Self::Length, 0) => rng.pick(&[Style::Lowest, Style::Tiny, Style::LogUniform, Style::Uniform]),
            (Self::Length, _) | (Self::Lone, 0 | 1) => Style::Highest,
            (Self::Lone, 2) => Style::Middle,
            (Self::Text, 0..=2) | (Self::Amount | Self::Kind, 0) => Style::Ruled(rng.pick(&words)),
            (Self::Label { .. }, 0..=2) => Style::Ruled(rng.pick(&[Counting, CountingDown])),
            (Self::Amount, 1) | (Self::Lone, 3) => Style::Ruled(rng.pick(&numbers)),
            (Self::Amount, 2) => Style::Below(rng.log_uniform(1 << 18)),
            (Self::Amount | Self::Text | Self::Kind, 5) => Style::Sparse(rng.pick(&[3, 6, 20])),
            (Self::Amount, 6) => Style::NearHighest,
            (_, 3 | 4) => Style::Uniform,
            _ => Style::any(rng),
        }
    }
}

/// The first label that follows a name with much the same limits on its line, as in `1 <= u < v <= N`, and that name.
fn links(model: &Model, roles: &[Role]) -> Option<[VarId; 2]> {
    let are_ends = |&[first, second]: &[VarId; 2]| {
        let [a, b] = [first, second].map(|id| &model.vars[id]);
        matches!(roles[second], Role::Label { .. })
            && matches!(roles[first], Role::Label { .. } | Role::Amount)
            && a.block == b.block
            && [a, b].iter().all(|var| var.rows.is_some() && var.depth() == 1 && !var.is_optional())
            && model.spans[first].hi.abs_diff(model.spans[second].hi) <= 1
    };
    (1..roles.len()).map(|second| [second - 1, second]).find(are_ends)
}

impl Manner {
    /// Every length and single number at its limit, and every item drawn evenly.
    pub(crate) fn plain(model: &Model) -> Self {
        let way = |role| {
            let style = match role {
                Role::Groups { share_a_limit: true } => Style::Lowest,
                Role::Groups { .. } | Role::Length | Role::Lone => Style::Highest,
                _ => Style::Uniform,
            };
            Way { role, style, order: Order::AsDrawn }
        };
        let roles = Role::all_in(model);
        let has_graph = model.graphs().next().is_some();
        let links = if has_graph { None } else { links(model, &roles) };
        let network = Network { shape: Shape::Bushy, numbering: Numbering::Shuffled };
        Self {
            ways: roles.into_iter().map(way).collect(),
            network: (has_graph || links.is_some()).then_some(network),
            links,
            length: None,
        }
    }

    /// One of the same spec, with every choice made anew.
    #[must_use]
    pub fn redrawn(&self, seed: u64) -> Self {
        let (rng, mut manner) = (&mut StableRng::new(seed), Self { length: None, ..self.clone() });
        for choice in 0..self.choices() {
            manner.redraw(rng, choice);
        }
        // Large values everywhere overflow a sum, and alike ones make two lists meet.
        let theme = if rng.one_in(2) { Style::NearHighest } else { Role::Amount.any_style(rng) };
        if rng.one_in(3) {
            for way in manner.ways.iter_mut().filter(|way| matches!(way.role, Role::Amount | Role::Lone | Role::Text)) {
                way.style = theme;
            }
        }
        manner
    }

    /// This one, with a choice or two made anew.
    #[must_use]
    pub fn varied(&self, seed: u64) -> Self {
        let (rng, mut manner) = (&mut StableRng::new(seed), self.clone());
        for _ in 0..=rng.below(2) {
            let choice = rng.below(self.choices());
            manner.redraw(rng, choice);
        }
        manner
    }

    /// Whether its numbers are made to collide in a hash table.
    pub fn is_colliding(&self) -> bool {
        self.ways.iter().any(|way| matches!(way.style, Style::Ruled(sequence) if sequence.is_colliding()))
    }

    /// This one, with each value among the `rank + 1` simplest.
    pub(crate) fn below(&self, rank: u128) -> Self {
        let mut manner = self.clone();
        for way in manner.ways.iter_mut().filter(|way| matches!(way.role, Role::Amount | Role::Lone | Role::Text)) {
            way.style = Style::Below(rank);
        }
        manner
    }

    /// One for each name, and then the network.
    fn choices(&self) -> usize {
        self.ways.len() + usize::from(self.network.is_some())
    }

    fn redraw(&mut self, rng: &mut StableRng, choice: usize) {
        match self.ways.get_mut(choice) {
            Some(way) => (way.style, way.order) = (way.role.any_style(rng), Order::any_for_long(rng)),
            None => self.network = self.network.map(|_| Network::any(rng)),
        }
    }
}
