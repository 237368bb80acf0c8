//! Modest limits for a name that the statement leaves without one.

use super::evidence::Evidence;
use super::expr::{Chain, Expr, Operator, Relation};
use super::facts::{LooseLimits, Standing};
use super::layout::Placed;
use super::rule::{self, Rule};
use super::{Guess, GuessKind};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Lower,
    Upper,
}

/// Each further try costs a round of parsing.
const MOST_LOOSE_LIMITS: usize = 3;

impl Evidence<'_> {
    /// The rule that limits the number `name` on that side.
    pub(super) fn missing_limit(&self, name: &str, side: Side) -> Option<Rule> {
        let rule = |limit: Expr| {
            let guess = self.limit_guess(name, side, &limit);
            let chain = match side {
                Side::Lower => Chain::of(vec![limit], Relation::AtMost, vec![Expr::name(name)]),
                Side::Upper => Chain::of(vec![Expr::name(name)], Relation::AtMost, vec![limit]),
            };
            let guesses = rule::lost_powers(&chain).into_iter().chain([guess]).collect();
            Rule { guesses, standing: Standing::Implied, ..Rule::plain(chain.to_string()) }
        };
        Rule::first_of(self.likely_limits(name, side).into_iter().map(rule).collect())
    }

    /// The `r` of `l <= r`, whose upper limit will do for both.
    pub(super) fn greater_partner(&self, name: &str) -> Option<&str> {
        let line = |name| self.layout.var(name).map(|placed| placed.line);
        let above = self.facts.limits_of(&Expr::name(name)).into_iter().filter(|(relation, _)| relation.is_rising());
        above.filter_map(|(_, other)| other.as_name()).find(|&other| line(other) == line(name))
    }

    /// An input is safe from the guess while it goes no further than a sample does.
    pub(super) fn limit_guess(&self, name: &str, side: Side, limit: &Expr) -> Guess {
        let seen = self.extremes(name);
        let name = if self.facts.texts.contains(name) { format!("len({name})") } else { name.into() };
        let value = limit.to_string();
        match side {
            Side::Lower => Guess {
                safe_while: seen.map(|[least, _]| format!("{least} <= {name}")),
                kind: GuessKind::LowerLimit { name, value },
            },
            Side::Upper => Guess {
                safe_while: seen.map(|[_, most]| format!("{name} <= {most}")),
                kind: GuessKind::UpperLimit { name, value },
            },
        }
    }

    /// The least and the most that the samples have: of a number's value, rounded outwards, or of a string's length.
    fn extremes(&self, name: &str) -> Option<[i128; 2]> {
        let measure = |word: &String| match word.parse::<i128>() {
            _ if self.facts.texts.contains(name) => Some([word.chars().count() as i128; 2]),
            Ok(whole) => Some([whole; 2]),
            Err(_) => word.parse::<f64>().ok().map(|real| [real.floor() as i128, real.ceil() as i128]),
        };
        self.words(name).iter().filter_map(measure).reduce(|[a, b], [c, d]| [a.min(c), b.max(d)])
    }

    /// The likeliest first. The last is one that every sample meets.
    pub(super) fn likely_limits(&self, name: &str, side: Side) -> Vec<Expr> {
        let [least, most] = self.extremes(name).unwrap_or([1, 1]);
        let (own, others) = self.loose_limits(name, [least, most]);
        let on_side = |loose: &LooseLimits| if side == Side::Lower { loose.low.clone() } else { loose.high.clone() };
        let position = self.enclosing_size(name, least);
        let mut limits = Vec::from_iter(self.widest_tier(name, side));
        limits.extend(own.into_iter().filter_map(on_side).take(MOST_LOOSE_LIMITS));
        if position.is_none() || !self.is_called_position(name) {
            let others = others.into_iter().filter(|_| side == Side::Upper || !self.layout.is_size(name));
            limits.extend(others.filter_map(on_side).take(MOST_LOOSE_LIMITS));
        }
        match side {
            Side::Upper => limits.extend(position.into_iter().chain([round_up(most)])),
            Side::Lower if least >= 0 => limits.push(Expr::number(least.min(1))),
            Side::Lower => {
                let stated =
                    self.facts.limits_of(&Expr::name(name)).into_iter().filter(|(relation, _)| relation.is_rising());
                let highs = stated.map(|(_, high)| high.clone()).chain(self.likely_limits(name, Side::Upper));
                let mut highs = highs.filter(|high| high.constant() >= least.checked_neg());
                limits.push(highs.next().unwrap_or_else(|| round_up(least.saturating_neg())).negated());
            }
        }
        limits
    }

    /// The loose limits that the samples meet: those that have `name` for a subject, and those that may be about it.
    fn loose_limits(&self, name: &str, [least, most]: [i128; 2]) -> (Vec<&LooseLimits>, Vec<&LooseLimits>) {
        let is_earlier = |other: &&str| self.observed.get(name).is_some_and(|seen| seen.margins.contains_key(*other));
        let fits = |limit: &Option<Expr>, test: &dyn Fn(i128) -> bool| {
            limit.iter().all(|limit| limit.constant().is_none_or(test) && limit.names().iter().all(is_earlier))
        };
        let is_size = self.layout.is_size(name);
        let is_text = self.facts.texts.contains(name);
        let (mut own, mut others): (Vec<_>, Vec<_>) = self
            .facts
            .loose
            .iter()
            .filter(|loose| loose.are_lengths == is_text)
            .partition(|loose| loose.subjects.contains(&Expr::name(name)));
        // "the day (1..30), hour (0..23) and minute (0..59)"
        if let [first, _, ..] = own[..]
            && own.len() == first.subjects.len()
            && own.iter().all(|loose| loose.subjects == first.subjects && loose.low.is_some() && loose.high.is_some())
        {
            own.rotate_left(first.subjects.iter().position(|subject| subject.as_name() == Some(name)).unwrap_or(0));
        }
        own.retain(|loose| !loose.may_count || loose.may_be_values || is_size);
        others.retain(|loose| {
            if is_size {
                loose.may_count
            } else {
                loose.may_be_values
                    && (loose.subjects.is_empty() || loose.low.is_some() == loose.high.is_some() || is_text)
            }
        });
        own.sort_by_key(|loose| loose.low.is_none() || loose.high.is_none());
        others.sort_by_key(|loose| loose.may_count != is_size);
        for loose in [&mut own, &mut others] {
            loose.retain(|loose| fits(&loose.low, &|low| low <= least) && fits(&loose.high, &|high| most <= high));
        }
        (own, others)
    }

    /// Some statements give limits only tier by tier.
    fn widest_tier(&self, name: &str, side: Side) -> Option<Expr> {
        let limits = |subject: Expr, side| {
            let chains = self.facts.tiers.iter().flat_map(|tier| &tier.limits);
            let limits =
                chains.flat_map(|chain| chain.neighbours_of(&subject)).filter(|(_, limit)| limit.is_constant());
            Vec::from_iter(limits.filter_map(|(relation, limit)| inclusive(relation, limit, side)))
        };
        let (value, bars) = (Expr::name(name), Expr::name(name).bars());
        match side {
            Side::Upper => [limits(value, side), limits(bars, side)].concat().into_iter().max_by_key(Expr::constant),
            Side::Lower if self.facts.texts.contains(name) => limits(bars, side).into_iter().min_by_key(Expr::constant),
            Side::Lower => {
                let magnitudes = limits(bars, Side::Upper).into_iter().map(Expr::negated);
                let chains =
                    self.facts.tiers.iter().flat_map(|tier| &tier.limits).filter(|chain| chain.groups.len() > 2);
                let ranges = chains.filter(|chain| chain.groups[1].contains(&value) && chain.relations[0].is_rising());
                let lows = ranges.map(|chain| chain.groups[0][0].plus(chain.relations[0].is_strict().into()));
                lows.filter(Expr::is_constant).chain(magnitudes).min_by_key(Expr::constant)
            }
        }
    }

    /// Whether its name, or its being the end of an interval, suggests a vertex or an index more than an amount.
    fn is_called_position(&self, name: &str) -> bool {
        let is_end = self.facts.limits_of(&Expr::name(name)).iter().any(|(_, other)| other.as_name().is_some());
        is_end || ["u", "v", "l", "r"].contains(&name.to_lowercase().trim_end_matches(char::is_numeric))
    }

    /// A value with no limit that never passes an earlier size is likely a position among that many things.
    fn enclosing_size(&self, name: &str, least: i128) -> Option<Expr> {
        let vars = self.layout.vars();
        let own = self.layout.var(name).filter(|_| least >= 0 && !self.facts.texts.contains(name))?;
        if own.axes() == 0 && (self.layout.is_size(name) || vars.iter().all(|placed| placed.axes() == 0)) {
            return None;
        }
        let seen = self.observed.get(name)?;
        let sizes = seen.enclosing(&self.layout, &own);
        // The second of two coordinates is a column of the grid.
        let is_second = vars
            .iter()
            .filter(|other| other.line == own.line)
            .position(|other| other.var.name == name)
            .is_some_and(|at| at % 2 == 1);
        let width = |grid: &Placed<'_>| {
            grid.rows.and(grid.length.or(grid.var.text_length.as_ref()))?.as_name().map(String::from)
        };
        let columns =
            vars.iter().filter(|_| is_second).find_map(width).filter(|columns| sizes.contains(&columns.as_str()));
        let size = columns.as_deref().or(sizes.first().copied())?;
        let is_from_zero = least == 0 && seen.margins.get(size)?[0] > 0;
        Some(Expr::name(size).plus(-i128::from(is_from_zero)))
    }
}

/// The furthest value that `name RELATION limit` allows on that side, if it limits that side.
pub(super) fn inclusive(relation: Relation, limit: &Expr, side: Side) -> Option<Expr> {
    match side {
        _ if relation == Relation::Equal => Some(limit.clone()),
        Side::Lower if relation.is_falling() => Some(limit.plus(relation.is_strict().into())),
        Side::Upper if relation.is_rising() => Some(limit.plus(-i128::from(relation.is_strict()))),
        _ => None,
    }
}

/// The next power of ten, and at least 10.
fn round_up(value: i128) -> Expr {
    match (value.max(2) - 1).ilog10() + 1 {
        exponent @ 0..=4 => Expr::number(10_i128.pow(exponent)),
        exponent => Expr::binary(Operator::Power, Expr::number(10), Expr::number(exponent.into())),
    }
}
