//! Numbers that are more than a whole number between two limits.

use crate::draft::evidence::Evidence;
use crate::draft::expr::{Expr, Operator, listed};
use crate::draft::facts::Fact;
use crate::draft::rule::Rule;
use crate::draft::unstated::{Side, inclusive};
use crate::draft::{Guess, GuessKind};

/// A number with more digits does not fit the input language's arithmetic.
const MOST_DIGITS: usize = 37;
/// A real number gets at least this many, if the statement does not say.
const USUAL_DECIMALS: usize = 2;

impl Evidence<'_> {
    /// "is `0` or `1`"
    pub(super) fn quoted_numbers(&self, name: &str) -> Option<Rule> {
        let quoted = self.quoted(name);
        let is_complete = quoted.len() > 1 && self.words(name).iter().all(|word| quoted.contains(&word.as_str()));
        if is_complete { Some(Rule::plain(format!("{name} in {{{}}}", listed(quoted)))) } else { None }
    }

    pub(super) fn long_number(&self, name: &str) -> Option<Rule> {
        let digits = |most: usize| Rule::plain(format!("{name} is 1..{most} digits"));
        let limits = self.facts.limits_of(&Expr::name(name)).into_iter();
        let stated = limits.filter_map(|(relation, limit)| digits_of(&inclusive(relation, limit, Side::Upper)?)).max();
        if let Some(most) = stated {
            return if most > MOST_DIGITS { Some(digits(most)) } else { None };
        }
        let whole = self.words(name).iter().filter(|word| !word.contains('.'));
        let most =
            self.likely_limits(name, Side::Upper).first().and_then(digits_of).max(whole.map(String::len).max())?;
        let kind = GuessKind::UpperLimit { name: format!("len({name})"), value: most.to_string() };
        if most > MOST_DIGITS {
            Some(Rule { guesses: vec![Guess { kind, safe_while: None }], ..digits(most) })
        } else {
            None
        }
    }

    pub(super) fn real(&self, name: &str) -> Option<Rule> {
        let decimals = |word: &String| word.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let most_seen = self.words(name).iter().map(decimals).max().unwrap_or(0);
        let stated = self.facts.findings.iter().find_map(|finding| match &finding.fact {
            Fact::Decimals { name: own, count, is_exact } if own == name => Some((*count, *is_exact)),
            _ => None,
        });
        if stated.is_none() && most_seen == 0 && !self.has_fact(&Fact::Real(name.into())) {
            return None;
        }
        let up_to = |count: i128| Rule::plain(format!("{name} is real with up to {count} decimals"));
        let mut options = Vec::new();
        if let Some((count, is_exact)) = stated {
            if is_exact {
                options.push(Rule::plain(format!("{name} is real with {count} decimals")));
            }
            options.push(up_to(count));
        }
        let guess = Guess { kind: GuessKind::Decimals { name: name.into() }, safe_while: None };
        options.push(Rule { guesses: vec![guess], ..up_to(most_seen.max(USUAL_DECIMALS) as i128) });
        Rule::first_of(options)
    }
}

/// How many digits a limit such as `10^100` or `10^100-1` has.
fn digits_of(limit: &Expr) -> Option<usize> {
    let logarithm = |power: &Expr| match power {
        Expr::Binary(Operator::Power, base, exponent) => {
            Some((base.constant()? as f64).log10() * exponent.constant()? as f64)
        }
        _ => None,
    };
    match limit {
        Expr::Binary(Operator::Subtract, power, _) => Some(logarithm(power)?.ceil() as usize),
        power => Some((logarithm(power)? as usize).saturating_add(1)),
    }
}
