//! A line of the drafted spec, with what to do if it turns out wrong.

use super::expr::{Chain, Expr};
use super::facts::Standing;
use super::{Guess, GuessKind};

#[derive(Debug, Clone)]
pub(super) struct Rule {
    pub(super) text: String,
    pub(super) standing: Standing,
    pub(super) guesses: Vec<Guess>,
    /// The sentence that states it. It must be promised if the rule cannot be kept.
    pub(super) stated_in: Option<usize>,
    /// It gives a name its type, so the spec is nothing without it or a stand-in.
    pub(super) is_needed: bool,
    /// What takes its place if the spec or a sample refuses it.
    pub(super) instead: Vec<Rule>,
}

impl Rule {
    pub(super) fn plain(text: String) -> Self {
        Self {
            text,
            standing: Standing::InFormula,
            guesses: Vec::new(),
            stated_in: None,
            is_needed: false,
            instead: Vec::new(),
        }
    }

    pub(super) fn needed(self) -> Self {
        Self { is_needed: true, instead: self.instead.into_iter().map(Self::needed).collect(), ..self }
    }

    /// Whether `rule`, as a fault quotes it, is this one or a part of it.
    pub(super) fn says(&self, rule: &str) -> bool {
        self.text.split("; ").any(|part| part == rule)
    }

    /// The first of `options` that is not refused.
    pub(super) fn first_of(options: Vec<Self>) -> Option<Self> {
        options.into_iter().rev().reduce(|later, earlier| Self { instead: vec![later], ..earlier })
    }
}

/// A guess for the first power in `chain` whose exponent was lost. An input is safe within the digits as they stand.
pub(super) fn lost_powers(chain: &Chain) -> Vec<Guess> {
    let as_written =
        |part: &Expr| if let Expr::LostPower(digits, _) = part { Some(Expr::Number(digits.clone())) } else { None };
    let safe_while = Some(chain.map(|expr| expr.replaced(&as_written)).to_string());
    let guess = |part: &Expr| {
        let kind = GuessKind::LostPower { found: as_written(part)?.to_string(), meant: part.to_string() };
        Some(Guess { kind, safe_while: safe_while.clone() })
    };
    chain.exprs().flat_map(Expr::parts).filter_map(guess).take(1).collect()
}
