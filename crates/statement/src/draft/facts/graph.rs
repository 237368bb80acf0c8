//! Finds the lines that are a graph's edges, and what kind of graph the statement says they form.

use super::{Fact, Finding, Gathering, Standing};
use crate::draft::expr::{Chain, Expr, Operator, Relation};
use crate::draft::layout::Placed;
use crate::draft::phrasing::Role;

/// A word about a graph, such as "connected".
pub(super) struct Word {
    pub(super) role: Role,
    pub(super) sentence: usize,
    pub(super) standing: Standing,
}

struct Edges {
    ends: [Expr; 2],
    count: Expr,
    /// The labels of the first vertex and the last.
    first: i128,
    last: Expr,
}

impl Edges {
    /// One fewer than there are vertices.
    fn fewest_to_connect(&self) -> Expr {
        self.last.plus(-self.first)
    }

    fn form(&self, kind: &str) -> Fact {
        let Self { ends: [from, to], first, last, .. } = self;
        Fact::Rule(format!("({from}, {to}) is a {kind} on {first}..{last}"))
    }
}

impl Gathering<'_> {
    pub(super) fn find_graph(&mut self) {
        let mut words = std::mem::take(&mut self.graph_words);
        let is_directed = words.iter().any(|word| word.role == Role::Directed);
        let edges = self.edges();
        let is_tree = edges.as_ref().is_some_and(|edges| edges.count == edges.fewest_to_connect());
        if edges.is_none() && words.iter().any(|word| word.role == Role::Tree) {
            self.suggest_parents();
        }
        let can_be_said = |word: &Word| match word.role {
            Role::Tree => is_tree,
            Role::Undirected => true,
            // Where edges have a direction, that would be strongly connected.
            Role::Connected | Role::Linked => edges.is_some() && (is_tree || !is_directed),
            _ => edges.is_some(),
        };
        let unsaid = words.extract_if(.., |word| !can_be_said(word));
        // "Two different farms" limits the input even where it has no list of edges.
        let unsaid = unsaid.filter(|word| word.standing > Standing::Implied || word.role == Role::NoLoops);
        self.facts.unread.extend(unsaid.map(|word| word.sentence));
        let is_undirected = !is_directed && words.iter().any(|word| word.role == Role::Undirected);
        words.retain(|word| !matches!(word.role, Role::Directed | Role::Undirected));
        if let Some(edges) = edges {
            self.describe(&edges, &words, is_directed);
            if is_undirected && words.iter().any(|word| word.role == Role::Acyclic) {
                self.suggest(edges.form("forest"));
            }
        }
    }

    fn describe(&mut self, edges: &Edges, words: &[Word], is_directed: bool) {
        let has = |roles: &[Role]| words.iter().any(|word| roles.contains(&word.role));
        let is_tree = edges.count == edges.fewest_to_connect();
        let adjectives = [
            ("simple ", has(&[Role::Simple, Role::NoRepeatedEdges])),
            ("connected ", has(&[Role::Connected, Role::Linked])),
            ("directed ", is_directed || has(&[Role::Acyclic])),
            ("acyclic ", has(&[Role::Acyclic])),
        ];
        let adjectives = String::from_iter(adjectives.iter().filter(|(_, holds)| *holds).map(|(word, _)| *word));
        let mut facts = Vec::new();
        if is_tree {
            facts.push(edges.form("tree"));
        } else if has(&[Role::Forest]) {
            facts.push(edges.form("forest"));
        } else if words.iter().any(|word| word.role != Role::NoLoops) {
            facts.push(edges.form(&format!("{adjectives}graph")));
        }
        if has(&[Role::NoLoops]) {
            let [from, to] = edges.ends.clone();
            facts.push(Fact::chain(Chain::of(vec![from], Relation::Differs, vec![to])));
        }

        // The story may repeat what is stated, but what it adds is a guess.
        let stated = Vec::from_iter(words.iter().filter(|word| word.standing > Standing::Implied));
        let is_same = |a: Role, b: Role| a == b || [a, b] == [Role::Linked, Role::Connected] || is_tree;
        let is_stated =
            !stated.is_empty() && words.iter().all(|word| stated.iter().any(|other| is_same(other.role, word.role)));
        let standing = if is_stated { Standing::InWords } else { Standing::Implied };
        let sentence = stated.first().map(|word| word.sentence);
        self.facts.findings.extend(facts.into_iter().map(|fact| Finding { fact, sentence, standing }));

        // Only a connected graph would need that many edges.
        let least = (Relation::AtLeast, &edges.fewest_to_connect());
        if words.is_empty() && !is_directed && self.facts.limits_of(&edges.count).contains(&least) {
            self.suggest(edges.form("connected graph"));
        }
    }

    /// A tree may be a list of the parents of vertices 2, 3 and so on. Parents that come first always form one.
    fn suggest_parents(&mut self) {
        let lists = self
            .names_where(|placed| placed.axes() == 1 && placed.rows.or(placed.length).is_some_and(Expr::is_one_short));
        let is_ordered = |list: &Expr| self.facts.limits_of(list).iter().any(|(_, limit)| limit.names().contains(&"i"));
        if let Some(parents) = lists.into_iter().next().filter(|list| !is_ordered(list)) {
            self.suggest(Fact::chain(Chain::between(Expr::number(1), vec![parents], Expr::name("i"))));
        }
    }

    /// The first two neighbouring columns that both stay within one number of vertices.
    fn edges(&self) -> Option<Edges> {
        let is_column = |placed: &&Placed<'_>| {
            let is_query = self.layout.lines[placed.line].forms().len() > 1;
            placed.axes() == 1
                && !is_query
                && !self.is_text(&placed.var.expr())
                && !self.layout.is_size(&placed.var.name)
        };
        let columns = Vec::from_iter(self.vars.iter().filter(is_column));
        let pairs = columns.windows(2).filter(|pair| pair[0].line == pair[1].line && pair[0].length == pair[1].length);
        let with_last = |last: fn(&Self, &[&Placed<'_>]) -> Option<Expr>| {
            pairs.clone().find_map(|pair| Some((pair, last(self, pair)?)))
        };
        let (pair, limit) = with_last(Self::stated_last).or_else(|| with_last(Self::observed_last))?;
        let has_zero = pair.iter().any(|placed| self.words(&placed.var.name).iter().any(|word| word == "0"));
        // With vertices from 0, a limit of `n` is one past the last.
        let is_past_last = has_zero && !matches!(limit, Expr::Binary(Operator::Subtract, ..));
        Some(Edges {
            ends: [pair[0].var.expr(), pair[1].var.expr()],
            count: pair[0].rows.or(pair[0].length)?.clone(),
            first: i128::from(!has_zero),
            last: limit.plus(-i128::from(is_past_last)),
        })
    }

    /// An upper limit that both columns have, and that is no constant.
    fn stated_last(&self, pair: &[&Placed<'_>]) -> Option<Expr> {
        let [from, to] = [pair[0].var.expr(), pair[1].var.expr()];
        let above = |column: &Expr| {
            let limits = self.facts.limits_of(column).into_iter();
            Vec::from_iter(
                limits.filter(|(relation, limit)| relation.is_rising() && !limit.is_constant()).map(|(_, limit)| limit),
            )
        };
        let last = *above(&to).first()?;
        if above(&from).iter().any(|&limit| limit == last || *limit == to) { Some(last.clone()) } else { None }
    }

    /// The first single value that no sample's edge passes, for columns with no limit of their own.
    fn observed_last(&self, pair: &[&Placed<'_>]) -> Option<Expr> {
        if self.facts.has_upper_limit(&pair[1].var.name) {
            return None;
        }
        let sizes =
            |column: &Placed<'_>| self.observed.get(&column.var.name).map(|seen| seen.enclosing(self.layout, column));
        let others = sizes(pair[1])?;
        sizes(pair[0])?.into_iter().find(|size| others.contains(size)).map(Expr::name)
    }
}
