use std::fmt;
use std::sync::Arc;

use crate::data::{Data, Value, WHOLE_INPUT};
use crate::domain::Domain;
use crate::model::{Model, ROOT};
use crate::picture::{self, Picture};
use crate::walk::{self, Token};
use crate::{Clues, Manner, edit, generate, shrink};

/// A legal input of some [`Spec`](crate::Spec). It displays as the exact text that a judge gives.
#[derive(Clone)]
pub struct Input {
    pub(crate) model: Arc<Model>,
    pub(crate) data: Data,
}

/// How large an input is. Inputs of one spec are ordered by it.
///
/// Fewer values come first. Among equals, the smaller weight: the sum over the values of how many
/// simpler ones their name could have. Last, the values are compared in reading order.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    size: usize,
    weight: u128,
    ranks: Vec<u128>,
}

impl Rank {
    /// That of its least simple value.
    pub(crate) fn largest(&self) -> u128 {
        self.ranks.iter().copied().max().unwrap_or(0)
    }

    fn push(&mut self, rank: u128) {
        self.weight = self.weight.saturating_add(rank);
        self.ranks.push(rank);
    }
}

impl Input {
    pub(crate) fn new(model: &Arc<Model>, data: Data) -> Self {
        Self { model: Arc::clone(model), data }
    }

    /// The number of values. A string counts its characters; fixed words do not count. Linear time.
    pub fn size(&self) -> usize {
        self.data.size(WHOLE_INPUT)
    }

    /// Its place in the order of inputs. Linear time.
    ///
    /// ```
    /// use upsolve_input::{Spacing, Spec};
    /// let spec = Spec::parse("N; A[N]; 1 <= N <= 9; -9 <= A <= 9").unwrap();
    /// let ranks = ["1 0", "1 1", "1 -1", "1 9", "2 0 0"].map(|text| spec.validate(text, Spacing::Pasted).unwrap().rank());
    /// assert!(ranks.is_sorted());
    /// ```
    pub fn rank(&self) -> Rank {
        let model = &*self.model;
        let domains = Vec::from_iter(model.vars.iter().zip(&model.spans).map(|(var, &span)| Domain::of(var, span)));
        let mut rank = Rank { size: self.size(), weight: 0, ranks: Vec::new() };
        walk::visit(model, &self.data, &mut |token| {
            let Token::Value(var, value) = token else { return };
            match (value, model.vars[var].text()) {
                (Value::Text(chars), Some(text)) => {
                    // A length has no weight, but of two strings in one place the shorter comes first.
                    rank.ranks.push(chars.len() as u128);
                    for simpler in text.ranks(chars) {
                        rank.push(simpler as u128);
                    }
                }
                _ => rank.push(domains[var].map_or(0, |domain| domain.rank(value.measure()))),
            }
        });
        rank
    }

    /// The smallest input that the passes reach for which `fails` still holds.
    ///
    /// `fails` is given the text of legal inputs only, each strictly smaller than the best so far,
    /// and none twice. Shrinking ends early once `stop` says so. Each try takes linear time.
    /// See the [crate's example](crate).
    #[must_use]
    pub fn shrink(&self, mut fails: impl FnMut(&str) -> bool, stop: impl Fn() -> bool) -> Self {
        shrink::shrink(self.clone(), &mut fails, &stop)
    }

    /// A legal input a few edits away, or `None` if this seed's edits lead to none. Linear time.
    ///
    /// ```
    /// use upsolve_input::{Spacing, Spec};
    /// let sample = Spec::parse("a b; 1 <= a < b <= 99").unwrap().validate("3 7", Spacing::Pasted).unwrap();
    /// assert!((0..9).filter_map(|seed| sample.mutate(seed)).any(|input| input.to_string() != "3 7\n"));
    /// ```
    pub fn mutate(&self, seed: u64) -> Option<Self> {
        self.legalised(generate::mutate(&self.model, &self.data, seed)?)
    }

    /// Like [`mutate`](Self::mutate), with edits that bring about a coincidence: a constant or a word of `clues`, a
    /// sum or a product that meets one, a tie, or a number such as a square or a pseudoprime.
    ///
    /// ```
    /// use upsolve_input::{Clues, Spacing, Spec};
    /// let input = Spec::parse("a; 1 <= a <= 10^9").unwrap().validate("5", Spacing::Pasted).unwrap();
    /// let mut clues = Clues::default();
    /// clues.numbers.push(19260817);
    /// assert!((0..99).filter_map(|seed| input.contrived(seed, &clues)).any(|input| input.to_string() == "19260817\n"));
    /// ```
    pub fn contrived(&self, seed: u64, clues: &Clues) -> Option<Self> {
        self.legalised(generate::contrive(&self.model, &self.data, seed, clues)?)
    }

    /// Like [`mutate`](Self::mutate), with a guess at the edit that turns `from` into `to`, where `from` is something
    /// that a program has worked out from this input. A character stands as its code.
    pub fn steered(&self, seed: u64, from: i128, to: i128) -> Option<Self> {
        self.legalised(generate::steer(&self.model, &self.data, seed, from, to)?)
    }

    /// Like [`mutate`](Self::mutate), for an input with the same values and a few more.
    pub fn lengthened(&self, seed: u64) -> Option<Self> {
        self.legalised(generate::lengthen(&self.model, &self.data, seed)?)
    }

    /// About a thousand random inputs that are smaller than this one, the short ones first. Half of the shorter ones
    /// are made in `manner`, if there is one, and some are [contrived](Self::contrived). They end early once `stop` says so.
    pub fn rivals<'a>(
        &'a self,
        manner: Option<&'a Manner>,
        clues: &'a Clues,
        seed: u64,
        stop: &'a dyn Fn() -> bool,
    ) -> impl Iterator<Item = Self> + 'a {
        generate::rivals(self, manner, clues, seed, stop)
    }

    /// Each test of a multi-test input as an input of its own, where that is legal. Linear time.
    ///
    /// ```
    /// use upsolve_input::{Spacing, Spec};
    /// let spec = Spec::parse("t\nt tests: n\n1 <= t, n <= 9").unwrap();
    /// let alone = spec.validate("2 5 6", Spacing::Pasted).unwrap().tests_alone();
    /// assert_eq!(Vec::from_iter(alone.iter().map(|input| input.to_string())), ["1\n5\n", "1\n6\n"]);
    /// ```
    pub fn tests_alone(&self) -> Vec<Self> {
        let groups = &self.model.groups;
        let Some(group) = groups[ROOT].subgroups().find(|&group| groups[group].is_tests) else { return Vec::new() };
        let tests = edit::Siblings::of(&self.data, WHOLE_INPUT, group);
        let alone = |test| self.legalised(tests.keep(&self.model, &self.data, test..test + 1)?);
        (0..tests.count()).map(alone).collect::<Option<_>>().unwrap_or_default()
    }

    /// A similar input with half the longest length, or else half the largest number. Linear time.
    ///
    /// ```
    /// use upsolve_input::{Spacing, Spec};
    /// let input = Spec::parse("N; A[N]; 1 <= N, A <= 9").unwrap().validate("4 5 6 7 8", Spacing::Pasted).unwrap();
    /// assert_eq!(input.halved().unwrap().to_string(), "2\n5 6\n");
    /// ```
    pub fn halved(&self) -> Option<Self> {
        edit::halved(&self.model, &self.data).map(|data| Self::new(&self.model, data))
    }

    /// The graphs and grids in it. Linear time.
    ///
    /// ```
    /// use upsolve_input::{Picture, Spacing, Spec};
    /// let input = Spec::parse("2 lines: S\nS is 2 chars from \".#\"").unwrap().validate(".# ..", Spacing::Pasted).unwrap();
    /// assert_eq!(input.pictures(), [Picture::Grid(vec![vec![".".into(), "#".into()], vec![".".into(), ".".into()]])]);
    /// ```
    pub fn pictures(&self) -> Vec<Picture> {
        picture::of(&self.model, &self.data)
    }

    /// The edited data as an input, if it is legal or can be made so.
    pub(crate) fn legalised(&self, edited: Data) -> Option<Self> {
        Some(Self::new(&self.model, crate::repair::legalise(&self.model, edited)?))
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        walk::visit(&self.model, &self.data, &mut |token| {
            let is_word = match token {
                Token::Value(var, _) if self.model.vars[var].hidden.is_some() => return,
                Token::Value(_, value) => value.size() > 0,
                Token::Literal(_) => true,
                Token::LineEnd => false,
            };
            if is_word && !text.is_empty() && !text.ends_with('\n') {
                text.push(' ');
            }
            match token {
                Token::Value(var, value) => value.push_to(&mut text, &self.model.vars[var]),
                Token::Literal(word) => text.push_str(word),
                Token::LineEnd => text.push('\n'),
            }
        });
        f.write_str(&text)
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Input").field(&self.to_string()).finish()
    }
}
