//! The formulas of a sentence: which are conditions, which are limits, and which are only part of the story.

use super::{Case, Reading, Voice};
use crate::draft::expr::{Chain, Expr, Relation, listed};
use crate::draft::facts::{Fact, Standing};
use crate::draft::phrasing::{Cue, Role};
use crate::draft::text::Claim;
use crate::section::Topic;

impl Reading<'_, '_> {
    /// Reads a formula, or several joined by "or", and gives the position after them.
    pub(super) fn formulas(&mut self, at: usize) -> usize {
        let mut claims = Vec::new();
        let mut end = at;
        while let [Cue::Claim(claim), rest @ ..] = self.cues(end) {
            claims.push(claim);
            end += 1;
            if !matches!(rest, [or, Cue::Claim(_), ..] if or.is(Role::Or)) {
                break;
            }
            end += 1;
        }
        if claims.iter().all(|claim| matches!(claim, Claim::Chain(chain) if self.gathering.is_binder(chain))) {
            return end;
        }

        let meanings = Vec::from_iter(claims.iter().map(|claim| self.gathering.meaning(claim)));
        let is_partial = meanings.iter().any(|meaning| meaning.is_partial);
        let mut facts = Vec::from_iter(meanings.into_iter().flat_map(|meaning| meaning.facts));
        let chains = if is_partial { None } else { facts.iter().map(|fact| fact.as_chain().cloned()).collect() };
        // "c = 0 means that it is a sample"
        if self.role_at(end) == Some(Role::Gloss) && facts.iter().any(is_example) && self.voice != Voice::Binding {
            return end;
        }
        if self.is_condition(at, end) {
            match (&mut self.case, chains) {
                (Case::Under(conditions), Some::<Vec<_>>(chains)) if claims.len() == 1 => conditions.extend(chains),
                _ => self.case = Case::Unknown,
            }
            return end;
        }
        if claims.len() > 1 {
            facts = Vec::from_iter(chains.map(|options| Fact::Holds { conditions: Vec::new(), options }));
        }
        if is_partial || facts.is_empty() {
            self.miss();
        }
        self.add_claimed(facts, at);
        end
    }

    /// Whether the cues `start..end` stand after "if", or before "then" or an arrow.
    fn is_condition(&self, start: usize, end: usize) -> bool {
        let mut before = self.sentence.cues[..start].iter().rev();
        let follows_if =
            before.find(|cue| !matches!(cue, Cue::Claim(_)) && !cue.is(Role::And)).is_some_and(|cue| cue.is(Role::If));
        follows_if || self.voice == Voice::Binding && self.role_at(end) == Some(Role::Then)
    }

    fn add_claimed(&mut self, mut facts: Vec<Fact>, at: usize) {
        let mut brackets = self.sentence.cues[..at].iter().filter(|cue| cue.is(Role::Open) || cue.is(Role::Close));
        let is_remark = brackets.next_back().is_some_and(|cue| cue.is(Role::Open));
        if self.case == Case::Unknown && !is_remark {
            return self.miss();
        }
        if self.voice == Voice::Telling && !self.gathering.is_in_tier {
            if self.sentence.topic == Topic::Notes
                && !self.sentence.cues[..at].contains(&Cue::Unknown)
                && facts.iter().all(|fact| !is_example(fact))
            {
                return self.add(facts, Standing::InFormula);
            }
            facts.retain(|fact| fact.as_chain().is_some_and(|chain| self.may_limit(chain, is_remark)));
            if self.case == Case::Under(Vec::new()) || is_remark {
                self.add(facts, if is_remark { Standing::InFormula } else { Standing::Implied });
            }
            return;
        }
        for (role, relation) in [(Role::Exists, ">="), (Role::ExistsOnce, "=")] {
            if self.sentence.has(role) {
                self.has_gap |= facts.len() > 1;
                let chains = facts.iter().filter_map(Fact::as_chain);
                return self
                    .add(chains.map(|chain| Fact::Rule(format!("count({chain}) {relation} 1"))), Standing::InWords);
            }
        }
        // In an explanation, a formula that is no limit may be about one case only.
        let are_limits = facts.iter().all(|fact| fact.as_chain().is_none_or(is_upper_limit));
        let is_firm = self.voice == Voice::Binding || is_remark || self.is_clear || are_limits;
        if is_firm {
            self.add(facts, Standing::InFormula);
        } else if self.case == Case::Under(Vec::new()) {
            self.add(facts, Standing::Implied);
        }
    }

    /// Whether a formula in a story looks like a limit that no other sentence gives.
    fn may_limit(&self, chain: &Chain, is_remark: bool) -> bool {
        let names = Vec::from_iter(chain.exprs().flat_map(Expr::names));
        let is_news = names.iter().any(|&name| name != "i" && !self.gathering.facts.has_upper_limit(name));
        let line = |name: &&str| self.gathering.var(name).map(|placed| placed.line);
        let orders_one_line = chain.exprs().all(|expr| expr.as_name().is_some())
            && names.iter().all(|name| line(name) == line(&names[0]));
        let is_order = chain.relations.iter().all(|relation| relation.is_rising()) && orders_one_line;
        is_news && !chain.relations.contains(&Relation::Equal) && (is_remark || is_upper_limit(chain) || is_order)
    }

    /// What follows is about one kind of query. If all kinds have one shape, its first value tells them apart.
    pub(super) fn narrow_to_kind(&mut self, kind: &[Expr]) {
        if let Some(names) = self.gathering.layout.names_of_kind(&first_word(kind)) {
            self.gathering.kind = names;
            return;
        }
        match self.selector(kind) {
            Some(first) => self.case = Case::Under(vec![Chain::of(vec![first], Relation::Equal, kind.into())]),
            None => self.unknown(),
        }
    }

    pub(super) fn require_kind(&mut self, kind: &[Expr]) {
        match self.selector(kind) {
            Some(first) => self.add([Fact::Rule(format!("count({first} = {}) >= 1", listed(kind)))], Standing::InWords),
            None => self.miss(),
        }
    }

    /// What says of a query which kind it is.
    fn selector(&self, kind: &[Expr]) -> Option<Expr> {
        if self.gathering.layout.names_of_kind(&first_word(kind)).is_some() {
            return Some(Expr::name("type"));
        }
        let vars = &self.gathering.vars;
        let queries = vars.iter().rfind(|placed| placed.rows.is_some())?.line;
        vars.iter().find(|placed| placed.line == queries).map(|first| first.var.expr())
    }
}

/// Whether it gives a name one value, as a worked example does.
fn is_example(fact: &Fact) -> bool {
    fact.as_chain().is_some_and(|chain| chain.relations.contains(&Relation::Equal))
}

/// The word that starts a kind of query, from its number or its quoted form.
fn first_word(kind: &[Expr]) -> String {
    match kind {
        [Expr::Text(form)] => form.split(' ').next().unwrap_or_default().into(),
        _ => listed(kind),
    }
}

/// Whether it rises to a constant, or to a formula such as `n(n-1)/2`.
fn is_upper_limit(chain: &Chain) -> bool {
    let is_end = |end: &Expr| end.is_constant() || matches!(end, Expr::Binary(..)) && chain.groups.len() == 2;
    chain.relations.iter().all(|relation| relation.is_rising())
        && chain.groups.last().is_some_and(|ends| ends.iter().all(is_end))
}
