//! The type of a string, and which characters may stand where in it.

use std::sync::Arc;

use super::{Expr, Op, Pattern};
use crate::span::{OPEN, Span, apply};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Text {
    /// The simplest first.
    pub(crate) alphabet: Vec<char>,
    /// A long number, which does not start with 0.
    pub(crate) is_digits: bool,
    pub(crate) longest: Expr,
    pub(crate) is_fixed: bool,
    pub(crate) spelling: Spelling,
}

/// What ties the characters of one string to each other.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Spelling {
    pub(crate) pattern: Option<Arc<Pattern>>,
    pub(crate) is_balanced: bool,
    pub(crate) is_distinct: bool,
    pub(crate) order: Option<Direction>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Rising,
    Falling,
}

impl Text {
    /// Any characters of the alphabet, with a length that is not known yet.
    pub(crate) fn over(alphabet: Vec<char>) -> Self {
        Self { alphabet, is_digits: false, longest: Expr::Number(0), is_fixed: false, spelling: Spelling::default() }
    }

    /// Whether any character of the alphabet may stand anywhere.
    pub(crate) fn is_plain(&self) -> bool {
        self.spelling == Spelling::default()
    }

    /// Such a string is the rest of its line.
    pub(crate) fn has_spaces(&self) -> bool {
        self.spelling.pattern.is_some() && self.alphabet.last() == Some(&' ')
    }

    /// How many characters of the alphabet are simpler than `c`.
    pub(crate) fn rank(&self, c: char) -> usize {
        self.alphabet.iter().position(|&other| other == c).unwrap_or(0)
    }

    /// For each character, how many simpler ones could stand in its place after those before it.
    pub(crate) fn ranks(&self, chars: &[char]) -> impl Iterator<Item = usize> {
        let is_plain = self.is_plain();
        let mut speller = self.speller(chars.len());
        chars.iter().map(move |&c| {
            if is_plain {
                return self.rank(c);
            }
            let rank = speller.options().take_while(|&other| other != c).count();
            speller.push(c);
            rank
        })
    }

    pub(crate) fn speller(&self, length: usize) -> Speller<'_> {
        Speller { text: self, left: length, state: Pattern::START, open: 0, last: None, used: Vec::new() }
    }

    pub(crate) fn allows(&self, chars: &[char]) -> bool {
        if !chars.iter().all(|c| self.alphabet.contains(c)) || (self.is_digits && chars.first() == Some(&'0')) {
            return false;
        }
        let mut speller = self.speller(chars.len());
        let spell = |&c: &char| {
            let is_allowed = speller.allows(c);
            speller.push(c);
            is_allowed
        };
        self.is_plain() || (self.allows_length(chars.len()) && chars.iter().all(spell))
    }

    /// Replaces each character that cannot stay with the one that `pick` takes of those that could.
    /// Returns whether any was replaced.
    pub(crate) fn respell(&self, chars: &mut [char], mut pick: impl FnMut(&[char]) -> char) -> bool {
        let mut speller = self.speller(chars.len());
        let mut options = Vec::new();
        let mut changed = false;
        for c in chars {
            if !speller.allows(*c) {
                options.clear();
                options.extend(speller.options());
                if options.is_empty() {
                    break;
                }
                *c = pick(&options);
                changed = true;
            }
            speller.push(*c);
        }
        changed
    }

    pub(crate) fn allows_length(&self, length: usize) -> bool {
        let Spelling { pattern, is_balanced, is_distinct, .. } = &self.spelling;
        pattern.as_ref().is_none_or(|pattern| pattern.can_end(Pattern::START, length))
            && (!is_balanced || length.is_multiple_of(2))
            && (!is_distinct || length <= self.alphabet.len())
    }

    /// `span` with both ends moved in to lengths that the string can have.
    pub(crate) fn lengths_within(&self, mut span: Span) -> Option<Span> {
        let Spelling { pattern, is_distinct, .. } = &self.spelling;
        if let Some(pattern) = pattern {
            span = span.meet(pattern.lengths());
        }
        if *is_distinct {
            span = span.meet(Span::up_to(self.alphabet.len() as i128));
        }
        // Past its table a pattern repeats itself, so a search that long finds any length there is.
        let reach = 2 * pattern.as_ref().map_or(1, |pattern| pattern.table_length());
        let is_allowed =
            |&length: &i128| usize::try_from(length).map_or(length > 0, |length| self.allows_length(length));
        let lo = (span.lo.max(0)..=span.hi).take(reach).find(is_allowed)?;
        let hi = if span.hi == OPEN { OPEN } else { (lo..=span.hi).rev().take(reach).find(is_allowed)? };
        Some(Span::new(lo, hi))
    }

    /// The lengths of the `count` shortest strings from `shortest` on, each with how many have it.
    /// With one letter there is just one of each length, and only the first few are told apart.
    pub(crate) fn shortest_lengths(&self, shortest: i128, mut count: i128) -> impl Iterator<Item = (i128, i128)> {
        const MOST_RUNS: i128 = 128;
        (0..=MOST_RUNS).map_while(move |run| {
            let length = shortest.saturating_add(run);
            let strings = apply(Op::Pow, self.alphabet.len() as i128, length)?;
            let taken = if run == MOST_RUNS { count } else { count.min(strings) };
            count -= taken;
            if taken > 0 { Some((length, taken)) } else { None }
        })
    }

    /// The fewest characters that a string of this length can lose.
    pub(crate) fn stride(&self, length: usize) -> usize {
        (1..=length).take(1000).find(|&lost| self.allows_length(length - lost)).unwrap_or(1)
    }
}

/// Follows a string of a known length from its start, and knows what may come next.
pub(crate) struct Speller<'a> {
    text: &'a Text,
    left: usize,
    /// Of the pattern.
    state: usize,
    /// Brackets that are not closed yet.
    open: usize,
    last: Option<char>,
    /// Kept only if they must be distinct.
    used: Vec<char>,
}

impl Speller<'_> {
    /// The simplest first.
    pub(crate) fn options(&self) -> impl Iterator<Item = char> {
        self.text.alphabet.iter().copied().filter(|&c| self.allows(c))
    }

    /// Whether `c` may come next, and leaves a way to fill the rest.
    fn allows(&self, c: char) -> bool {
        let Spelling { pattern, is_balanced, is_distinct, order } = &self.text.spelling;
        let after = self.left - 1;
        let fits_pattern = |pattern: &Arc<Pattern>| pattern.can_end(pattern.step(self.state, c), after);
        let fits_order = |direction| {
            let precedes = |a: char, b: char| if direction == Direction::Rising { a < b } else { a > b };
            let later = self.text.alphabet.iter().filter(|&&other| precedes(c, other));
            self.last.is_none_or(|last| !precedes(c, last)) && (!is_distinct || later.count() >= after)
        };
        pattern.as_ref().is_none_or(fits_pattern)
            && (!is_balanced || if c == '(' { self.open < after } else { self.open > 0 })
            && !self.used.contains(&c)
            && order.is_none_or(fits_order)
    }

    pub(crate) fn push(&mut self, c: char) {
        let spelling = &self.text.spelling;
        if let Some(pattern) = &spelling.pattern {
            self.state = pattern.step(self.state, c);
        }
        if spelling.is_distinct {
            self.used.push(c);
        }
        self.open = if c == '(' { self.open + 1 } else { self.open.saturating_sub(1) };
        self.last = Some(c);
        self.left -= 1;
    }
}
