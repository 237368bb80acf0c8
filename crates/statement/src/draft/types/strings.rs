//! Strings: how long they are, and whether they have a fixed shape.

use super::alphabet::{self, Alphabet};
use crate::draft::evidence::Evidence;
use crate::draft::expr::{Chain, Expr, Relation};
use crate::draft::facts::Fact;
use crate::draft::phrasing::Role;
use crate::draft::rule::{self, Rule};
use crate::draft::unstated::{Side, inclusive};
use crate::draft::{Guess, GuessKind};

/// What samples of these shapes are, with `0` for any digit. Days stop at 28, so that every date exists.
const KNOWN_SHAPES: [(&str, &str); 4] = [
    ("00:00", "([01][0-9]|2[0-3]):[0-5][0-9]"),
    ("00:00:00", "([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]"),
    ("0000-00-00", "20[0-9][0-9]-(0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])"),
    ("0000/00/00", "20[0-9][0-9]/(0[1-9]|1[0-2])/(0[1-9]|1[0-9]|2[0-8])"),
];

/// A limit of a string's length, with the guesses that it takes.
type Limit = (Expr, Vec<Guess>);

impl Evidence<'_> {
    /// Times, dates and the like: digits with signs between them, in the same places in every sample.
    pub(super) fn shaped_string(&self, name: &str) -> Option<Rule> {
        let shape = |word: &String| word.replace(|c: char| c.is_ascii_digit(), "0");
        let first = shape(self.words(name).first()?);
        let is_shaped = first.starts_with('0')
            && first.ends_with('0')
            && first.contains([':', '-', '/'])
            && first.chars().all(|c| "0:-/".contains(c));
        let has_alphabet = self.quoted(name).iter().any(|text| text.len() == 1) && !first.contains(':');
        if !is_shaped || has_alphabet || self.words(name).iter().any(|word| shape(word) != first) {
            return None;
        }
        let known = KNOWN_SHAPES.iter().find(|(shape, _)| *shape == first).map(|(_, pattern)| pattern.to_string());
        let rule = |pattern: String| {
            let text = format!("{name} matches \"{pattern}\"");
            Rule {
                guesses: vec![Guess { kind: GuessKind::ImpliedRule { rule: text.clone() }, safe_while: None }],
                ..Rule::plain(text)
            }
        };
        Rule::first_of(known.into_iter().chain([first.replace('0', "[0-9]")]).map(rule).collect())
    }

    pub(super) fn string(&self, name: &str) -> Option<Rule> {
        let (alphabet, alphabet_guess) = self.alphabet(name);
        let is_number = self.has_fact(&Fact::NoLeadingZero(name.into())) && alphabet == Alphabet::from_iter('0'..='9');
        let has_spaces = self.layout.var(name)?.var.has_spaces;
        let rule = |[(low, low_guesses), (high, high_guesses)]: [Limit; 2]| {
            let lengths = if low == high { low.to_string() } else { format!("{low}..{high}") };
            let word = format!("[{}]+", alphabet::class_of(&alphabet));
            let matching = |pattern: &str| format!("{name} matches \"{pattern}\"; {low} <= len({name}) <= {high}");
            let text = if has_spaces {
                matching(&format!("{word}( {word})*"))
            } else if alphabet.contains(&'"') {
                // Only a pattern can name the quotation mark.
                matching(&word)
            } else if is_number {
                format!("{name} is {lengths} digits")
            } else {
                format!("{name} is {lengths} chars from {}", alphabet::spelled(&alphabet))
            };
            let guesses = low_guesses.into_iter().chain(high_guesses).chain(alphabet_guess.clone());
            Rule { guesses: guesses.collect(), ..Rule::plain(text) }
        };
        Rule::first_of(self.lengths(name).into_iter().map(rule).collect())
    }

    /// The least and the most length that `name` may have, the likeliest pair first.
    fn lengths(&self, name: &str) -> Vec<[Limit; 2]> {
        let guessed = |side, limit: Expr| (limit.clone(), vec![self.limit_guess(name, side, &limit)]);
        let stated = |limit: Expr| {
            let chain =
                Chain::of(vec![Expr::Call("len", vec![Expr::name(name)])], Relation::AtMost, vec![limit.clone()]);
            (limit, rule::lost_powers(&chain))
        };
        let options = |side| {
            let likely = self.likely_limits(name, side).into_iter().map(move |limit| guessed(side, limit));
            Vec::from_iter(self.stated_length(name, side).map(stated).into_iter().chain(likely))
        };
        let (lows, highs) = (options(Side::Lower), options(Side::Upper));
        let mut lengths = Vec::new();
        if let (None, Some(length)) = (self.stated_length(name, Side::Upper), self.evident_length(name)) {
            lengths.push([(length.clone(), Vec::new()), guessed(Side::Upper, length)]);
        }
        for at in 0..lows.len().max(highs.len()) {
            let [mut low, high] = [&lows, &highs].map(|limits| limits[at.min(limits.len() - 1)].clone());
            // No word is shorter than one character, so a sample of that length leaves nothing to guess.
            if low.0 == high.0 || self.words(name).iter().any(|word| word.chars().count() == 1) {
                low.1.clear();
            }
            lengths.push([low, high]);
        }
        lengths
    }

    /// A length that every sample has: 1, or an earlier value, at best one that is no other length.
    fn evident_length(&self, name: &str) -> Option<Expr> {
        let seen = self.observed.get(name)?;
        let is_string = self.layout.var(name)?.var.noun == Some(Role::String);
        if seen.words.iter().all(|word| word.chars().count() == 1) && !is_string {
            return Some(Expr::number(1));
        }
        let equals =
            self.layout.vars().into_iter().filter(|size| seen.length_margins.get(&size.var.name) == Some(&[0, 0]));
        equals.min_by_key(|size| self.layout.is_size(&size.var.name)).map(|size| size.var.expr())
    }

    pub(super) fn stated_length(&self, name: &str, side: Side) -> Option<Expr> {
        let var = self.layout.var(name)?.var;
        if let Some(length) = &var.text_length {
            return Some(length.clone());
        }
        let is_earlier =
            |other: &&str| self.observed.get(name).is_none_or(|seen| seen.length_margins.contains_key(*other));
        let mut limits = self.facts.limits_of(&Expr::name(name).bars());
        let position = |name: &str| self.layout.vars().iter().position(|placed| placed.var.name == name);
        let twins = limits
            .iter()
            .filter_map(|limit| if let (Relation::Equal, Expr::Bars(twin)) = limit { twin.as_name() } else { None });
        let twin = twins.min_by_key(|&twin| position(twin)).filter(|&twin| position(twin) < position(name));
        limits.retain(|(_, limit)| limit.names().iter().all(is_earlier));
        limits.sort_by_key(|(relation, _)| *relation != Relation::Equal);
        let direct = limits.into_iter().find_map(|(relation, limit)| inclusive(relation, limit, side));
        // "c is `L` or `R`", which never calls it a string.
        let is_string = var.noun == Some(Role::String) || self.has_class(name, Role::String);
        let is_spoken_of = self
            .facts
            .findings
            .iter()
            .any(|finding| matches!(&finding.fact, Fact::Class(own, _) | Fact::Quoted(own, _) if own == name));
        let is_character = !is_string
            && is_spoken_of
            && self.quoted(name).iter().all(|text| text.chars().count() == 1 || !text.chars().all(char::is_alphabetic))
            && !self.words(name).is_empty()
            && self.words(name).iter().all(|word| word.len() == 1);
        let is_open = direct.is_none() && self.facts.limits_of(&Expr::name(name).bars()).is_empty();
        if is_open
            && (var.noun == Some(Role::Character) || is_character && self.length_through(name, Side::Upper).is_none())
        {
            return Some(Expr::number(1));
        }
        direct.or_else(|| self.length_through(name, side)).or_else(|| self.stated_length(twin?, side))
    }

    /// Whether `chain` says no more than the types of its strings do.
    pub(in crate::draft) fn is_in_types(&self, chain: &Chain) -> bool {
        let is_in_type = |length: &Expr| {
            let Expr::Bars(string) = length else { return false };
            let Some(name) = string.names().first().copied().filter(|&name| self.facts.texts.contains(name)) else {
                return false;
            };
            let is_used = |(relation, limit): (Relation, &Expr), side| {
                inclusive(relation, limit, side).is_none_or(|limit| self.stated_length(name, side) == Some(limit))
            };
            let is_plain = self.stated_words(name).is_none() && self.shaped_string(name).is_none();
            let mut limits = chain.neighbours_of(length).into_iter();
            is_plain
                && limits.all(|limit| {
                    limit.0 != Relation::Differs && is_used(limit, Side::Lower) && is_used(limit, Side::Upper)
                })
        };
        match &chain.groups[..] {
            [_, lengths, _] => lengths.iter().all(is_in_type),
            [left, right] => left.iter().all(is_in_type) || right.iter().all(is_in_type),
            _ => false,
        }
    }

    /// The outermost constant of a chain such as `1 ≤ |T| ≤ |S| ≤ 100`, or the limit of a total length.
    fn length_through(&self, name: &str, side: Side) -> Option<Expr> {
        let length = Expr::name(name).bars();
        let is_total = |expr: &Expr| {
            side == Side::Upper && matches!(expr, Expr::Call("sum", _)) && expr.parts().contains(&&length)
        };
        let rising = self.facts.chains().filter(|chain| chain.relations.iter().all(|relation| relation.is_rising()));
        let ends = rising.filter(|chain| chain.exprs().any(|expr| *expr == length || is_total(expr)));
        let mut ends =
            ends.filter_map(|chain| if side == Side::Lower { chain.groups.first() } else { chain.groups.last() });
        ends.find_map(|end| end.iter().find(|end| end.is_constant())).cloned()
    }
}
