//! The rules that a spec starts with: one for each finding, type and tier.

use super::evidence::Evidence;
use super::expr::{Chain, Expr, Relation};
use super::facts::{Fact, Finding, Standing, Tier};
use super::rule::{self, Rule};
use super::{Guess, GuessKind};

/// A formula with more is not worth taking apart.
const MOST_COMPARISONS: usize = 24;

impl Evidence<'_> {
    /// What is stated comes before what is implied.
    pub(super) fn rules(&self) -> Vec<Rule> {
        let hidden = self.layout.hidden.iter().map(|var| Rule::plain(format!("{} is hidden", var.name)).needed());
        let mut rules = Vec::from_iter(hidden);
        let mut findings = Vec::from_iter(self.facts.findings.iter().filter(|finding| !self.is_redundant(finding)));
        findings.sort_by_key(|finding| finding.standing == Standing::Implied);
        for rule in findings.into_iter().filter_map(|finding| self.rule(finding)) {
            if !rules.iter().any(|known| known.text == rule.text) {
                rules.push(rule);
            }
        }
        let types = self.layout.vars().into_iter().filter_map(|placed| self.type_rule(&placed.var.name));
        rules.extend(types.map(Rule::needed));
        rules
    }

    /// The tiers that their limits describe in full.
    pub(super) fn tiers(&self) -> Vec<String> {
        let line = |tier: &Tier| {
            let points = tier.points.map(|points| format!(" {points}")).unwrap_or_default();
            format!("subtask{points}: {}", self.joined(&tier.limits, "; "))
        };
        self.facts.tiers.iter().filter(|tier| !tier.is_partial && !tier.limits.is_empty()).map(line).collect()
    }

    fn is_redundant(&self, finding: &Finding) -> bool {
        let Some(chain) = finding.fact.as_chain() else { return false };
        let is_stated = |single: &Chain| {
            let stated = self.facts.findings.iter().filter(|other| other.standing > Standing::Implied);
            stated.filter_map(|other| other.fact.as_chain()).any(|other| single_comparisons(other).contains(single))
        };
        if finding.standing == Standing::Implied && is_stated(chain) {
            return true;
        }
        self.is_in_types(chain) || finding.standing < Standing::InFormula && self.has_full_range(chain)
    }

    /// Whether `chain` is only a lower limit, such as "positive" gives, for names that have a full range.
    fn has_full_range(&self, chain: &Chain) -> bool {
        let ([low, subjects], [Relation::AtMost]) = (&chain.groups[..], &chain.relations[..]) else { return false };
        let is_range = |range: &&Chain| {
            range.groups.len() > 2
                && range.groups[0][0].is_constant()
                && range.relations.iter().all(|relation| relation.is_rising())
        };
        let has_range = |subject: &Expr| {
            self.facts.chains().filter(is_range).any(|range| range.exprs().any(|expr| expr == subject))
        };
        low[0].is_constant() && subjects.iter().all(has_range)
    }

    /// `chain` in the input language, where `|x|` is a length or a magnitude.
    fn spelled(&self, chain: &Chain) -> Chain {
        let length = |part: &Expr| {
            let Expr::Bars(inner) = part else { return None };
            let name = inner.names().first().copied().filter(|&name| self.facts.texts.contains(name))?;
            Some(Expr::Call("len", vec![Expr::name(name)]))
        };
        chain.map(|expr| expr.replaced(&length))
    }

    fn joined(&self, chains: &[Chain], word: &str) -> String {
        Vec::from_iter(chains.iter().map(|chain| self.spelled(chain).to_string())).join(word)
    }

    /// `None` for a finding that is about a type.
    fn rule(&self, finding: &Finding) -> Option<Rule> {
        let (conditions, options) = match &finding.fact {
            Fact::Rule(text) => return Some(backed_by(finding, text.clone(), Vec::new())),
            Fact::Holds { conditions, options } => (conditions, options),
            _ => return None,
        };
        let rule = |conditions: &[Chain], options: &[Chain]| {
            let mut text = self.joined(options, " or ");
            if !conditions.is_empty() {
                text = format!("if {} then {text}", self.joined(conditions, " and "));
            }
            backed_by(
                finding,
                text,
                options.iter().flat_map(|option| rule::lost_powers(&self.spelled(option))).collect(),
            )
        };
        let mut whole = rule(conditions, options);
        // A formula may have one misprint, but words that are wrong in part were misread.
        let ([chain], Standing::InFormula) = (&options[..], finding.standing) else { return Some(whole) };
        let single_rule = |single: Chain| {
            let off_diagonal = [Chain::of(vec![Expr::name("i")], Relation::Differs, vec![Expr::name("j")])];
            let instead = self.cell_by_cell(&single).map(|cells| rule(&off_diagonal, &[cells]));
            Rule { instead: instead.into_iter().collect(), ..rule(conditions, &[single]) }
        };
        whole.instead = single_comparisons(chain).into_iter().map(single_rule).collect();
        Some(if whole.instead.len() == 1 { whole.instead.swap_remove(0) } else { whole })
    }

    /// `chain` about the cell in row i and column j, if it is about a square matrix. Limits on one often leave its
    /// diagonal out without saying so.
    fn cell_by_cell(&self, chain: &Chain) -> Option<Chain> {
        let is_square = |name: &&str| {
            self.layout.var(name).is_some_and(|placed| placed.rows.is_some() && placed.rows == placed.length)
        };
        let cell = |part: &Expr| {
            Some(Expr::Name(part.as_name().filter(is_square)?.into(), vec![Expr::name("i"), Expr::name("j")]))
        };
        let cells = chain.map(|expr| expr.replaced(&cell));
        if cells == *chain { None } else { Some(cells) }
    }
}

fn backed_by(finding: &Finding, text: String, mut guesses: Vec<Guess>) -> Rule {
    let mut stated_in = finding.sentence;
    if finding.standing == Standing::Implied {
        stated_in = None;
        // A needless rule makes no input illegal.
        guesses.push(Guess { kind: GuessKind::ImpliedRule { rule: text.clone() }, safe_while: Some(text.clone()) });
    }
    Rule { standing: finding.standing, guesses, stated_in, ..Rule::plain(text) }
}

fn single_comparisons(chain: &Chain) -> Vec<Chain> {
    let mut singles = Vec::new();
    for (sides, &relation) in chain.groups.windows(2).zip(&chain.relations) {
        for left in &sides[0] {
            let rights = sides[1].iter().filter(|right| !left.is_constant() || !right.is_constant());
            singles.extend(rights.map(|right| Chain::of(vec![left.clone()], relation, vec![right.clone()])));
        }
    }
    if singles.len() > MOST_COMPARISONS { Vec::new() } else { singles }
}
