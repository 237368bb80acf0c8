//! Limits in words, such as "at most 100" and "positive".

use super::{Measure, Reading, Voice};
use crate::draft::expr::{Chain, Expr, Operator, Relation};
use crate::draft::facts::{Fact, LooseLimits, Standing};
use crate::draft::phrasing::{Cue, Role};
use crate::section::Topic;

impl Reading<'_, '_> {
    pub(super) fn limit_in_words(&mut self, at: usize, role: Role, values: &[Expr]) {
        let number = |value| Some(Expr::number(value));
        let below_power =
            |base, exponent: Expr| Some(Expr::binary(Operator::Power, Expr::number(base), exponent).plus(-1));
        let (first, last) = (values.first().cloned(), values.last().cloned());
        let (low, high) = match role {
            Role::Positive | Role::NonEmpty => (number(1), None),
            Role::NonNegative => (number(0), None),
            Role::AtMost | Role::LongestLength => (None, first),
            Role::Exceeds if self.sentence.has(Role::Neither) => (None, first),
            Role::Below => (None, first.map(|high| high.plus(-1))),
            Role::AtLeast => (first, None),
            Role::Above | Role::Exceeds => (first.map(|low| low.plus(1)), None),
            Role::Fits32Bits => (None, below_power(2, Expr::number(31))),
            Role::Fits64Bits => (None, below_power(2, Expr::number(63))),
            Role::MostDigits if self.nearest_texts().is_empty() => {
                (None, first.and_then(|digits| below_power(10, digits)))
            }
            Role::MostDigits => return self.limit(at, None, first, Measure::Length),
            Role::Between if self.are_ends(values) => return,
            _ => (first, last),
        };
        // "at most 50 lowercase letters"
        let mut following = self
            .cues(at + 1)
            .iter()
            .map(Cue::role)
            .skip_while(|role| matches!(role, Some(Role::Lowercase | Role::Uppercase)));
        let counts_characters =
            !values.is_empty() && matches!(following.next(), Some(Some(Role::Letters | Role::Character)));
        let measure = match role {
            Role::NonEmpty | Role::Length | Role::LengthBetween | Role::LongestLength => Measure::Length,
            _ if counts_characters => Measure::Length,
            _ if self.role_at(at + 1) == Some(Role::Magnitude) => Measure::Magnitude,
            _ => self.measure,
        };
        self.limit(at, low, high, measure);
    }

    /// `[l, r]` with two values of one line is no range of the subjects. If it is called an interval, l
    /// comes first.
    fn are_ends(&mut self, ends: &[Expr]) -> bool {
        let gathering = &*self.gathering;
        let Some([left, right]) = gathering.resolve_all(ends).and_then(|ends| <[Expr; 2]>::try_from(ends).ok()) else {
            return false;
        };
        let line = |end: &Expr| gathering.placed(end).filter(|placed| placed.rows.is_some()).map(|placed| placed.line);
        if line(&left).is_none() || line(&left) != line(&right) {
            return false;
        }
        if self.sentence.has(Role::Interval) && !gathering.facts.has_upper_limit(right.names()[0]) {
            self.add([Fact::chain(Chain::of(vec![left], Relation::AtMost, vec![right]))], Standing::Implied);
        }
        true
    }

    pub(super) fn limit(&mut self, at: usize, low: Option<Expr>, high: Option<Expr>, measure: Measure) {
        let are_lengths = measure == Measure::Length;
        let subjects = if are_lengths && self.is_input() { self.nearest_texts() } else { self.subjects.clone() };
        // In "a string of length n", n may be no value of the input, and have limits of its own.
        if let (true, Some(length @ Expr::Symbol(symbol)), [subject]) =
            (are_lengths && low == high, &low, &subjects[..])
            && self.gathering.resolve(length, None).is_empty()
        {
            return self.gathering.aliases.push((symbol.clone(), subject.clone().bars()));
        }
        let resolve = |limit: Option<Expr>| {
            limit.map_or(Some(None), |limit| self.gathering.resolve(&limit, None).pop().map(Some))
        };
        let (Some(mut low), Some(high)) = (resolve(low), resolve(high)) else { return self.miss() };
        if measure == Measure::Magnitude {
            low = high.clone().map(Expr::negated);
        }
        let digit = |limit: &Option<Expr>| {
            limit
                .as_ref()?
                .constant()
                .filter(|digit| (0..=9).contains(digit))
                .map(|digit| Expr::Text(digit.to_string()))
        };
        if let (false, true, Some(first), Some(last)) =
            (are_lengths, self.are_subjects_texts(), digit(&low), digit(&high))
        {
            return self.quality(Role::CharacterRange, &[first, last]);
        }

        let gathering = &*self.gathering;
        let is_list = |subject: &Expr| {
            gathering.placed(subject).is_some_and(|placed| placed.axes() > 0) && !gathering.is_text(subject)
        };
        if are_lengths && low == high && !self.subjects.is_empty() && self.subjects.iter().all(is_list) {
            // The layout has a list's length already.
            return;
        }
        let suits = !subjects.is_empty() && subjects.iter().all(|subject| gathering.is_text(subject) == are_lengths);
        let is_total = subjects.iter().all(|subject| matches!(subject, Expr::Call("sum", _)));
        // "At most 3 roads" counts something other than the subjects.
        let counts_other = self.cues(at + 1).first() == Some(&Cue::Unknown)
            && self.sentence.text.is_ascii()
            && self
                .role_at(at)
                .is_some_and(|role| matches!(role, Role::AtMost | Role::AtLeast | Role::Below | Role::Above));
        let is_remark =
            at > 0 && self.role_at(at - 1) == Some(Role::Open) && subjects.len() == 1 && self.voice != Voice::Telling;
        let standing = match (suits && !counts_other, self.is_clear) {
            (true, true) => Standing::InWords,
            (true, false) if is_total || is_remark => Standing::Implied,
            _ => {
                return self.keep_loose(
                    at,
                    LooseLimits { subjects, low, high, are_lengths, ..LooseLimits::default() },
                    counts_other,
                );
            }
        };
        let is_known = |subject: &Expr| subject.as_name().is_some_and(|name| gathering.facts.has_upper_limit(name));
        if self.voice != Voice::Telling || gathering.is_in_tier || !subjects.iter().all(is_known) {
            let measured =
                Vec::from_iter(subjects.into_iter().map(|subject| if are_lengths { subject.bars() } else { subject }));
            let groups = measured.chunks(if is_total { 1 } else { measured.len() });
            self.add(
                groups.filter_map(|group| bounded(low.clone(), group.into(), high.clone())).map(Fact::chain),
                standing,
            );
        }
        // In "the items and k are at most 9", only k was recognised.
        if self.sentence.cues[..at].windows(2).any(|pair| pair[0] == Cue::Unknown && pair[1].is(Role::And))
            && !self.gathering.is_in_tier
        {
            self.gathering.facts.loose.push(LooseLimits {
                low,
                high,
                are_lengths,
                may_be_values: true,
                ..LooseLimits::default()
            });
        }
    }

    /// Keeps limits that have no sure subject, for a name that may turn out to lack them.
    fn keep_loose(&mut self, at: usize, mut loose: LooseLimits, counts_other: bool) {
        if self.voice == Voice::Binding || !loose.subjects.is_empty() || self.sentence.cues.contains(&Cue::Unknown) {
            self.miss();
        }
        if self.gathering.is_in_tier || self.sentence.topic == Topic::Output {
            return;
        }
        if self.is_input() && loose.subjects.is_empty() {
            loose.subjects = self.subjects_or_near();
        }
        loose.subjects = loose.subjects.iter().flat_map(Expr::names).map(Expr::name).collect();
        let mut nearby = self.sentence.cues[at.saturating_sub(2)..].iter().take(5).filter_map(Cue::role);
        loose.may_count = counts_other
            || loose.low.is_none() && !nearby.any(|role| matches!(role, Role::Integer | Role::Number | Role::Real));
        loose.may_be_values = !counts_other;
        self.gathering.facts.loose.push(loose);
    }
}

/// `low <= subjects <= high`, with the sides that there are.
fn bounded(low: Option<Expr>, subjects: Vec<Expr>, high: Option<Expr>) -> Option<Chain> {
    match (low, high) {
        (Some(low), Some(high)) if low == high => Some(Chain::of(subjects, Relation::Equal, vec![low])),
        (Some(low), Some(high)) => Some(Chain::between(low, subjects, high)),
        (Some(low), None) => Some(Chain::of(vec![low], Relation::AtMost, subjects)),
        (None, Some(high)) => Some(Chain::of(subjects, Relation::AtMost, vec![high])),
        (None, None) => None,
    }
}
