//! Drawing one string of a given length.

use super::column::ColumnState;
use super::item::fingerprint;
use super::style::Style;
use super::{Generator, MOST_VALUES};
use crate::data::Value;
use crate::domain::Domain;
use crate::eval::Position;
use crate::model::{Direction, Text};
use crate::span::Span;

/// Once one string in this many is taken, a miss is followed by a search and not by another draw.
const CROWDED: usize = 8;

impl<'a> Generator<'a> {
    /// `draws` have been made for this place in vain.
    pub(super) fn string(
        &mut self,
        column: &mut ColumnState<'a>,
        text: &Text,
        at: Position,
        length: i128,
        draws: usize,
    ) -> Vec<char> {
        let length = length.clamp(0, MOST_VALUES as i128) as usize;
        if draws > 0
            && let Some(unused) = first_unused(column, text, length)
        {
            return unused;
        }
        let mut uniform = column.sampler.restyled(Style::Uniform);
        let sampler = if draws == 0 { &mut column.sampler } else { &mut uniform };
        let rng = &mut self.rng;
        let mut chars = sampler.draw_string(rng, &text.alphabet, length);
        if text.is_digits && chars.first() == Some(&'0') {
            chars[0] = '1';
        }
        match text.spelling.order {
            Some(Direction::Rising) => chars.sort_unstable(),
            Some(Direction::Falling) => chars.sort_unstable_by(|a, b| b.cmp(a)),
            None => {}
        }
        if !text.is_plain() {
            text.respell(&mut chars, |options| {
                options[sampler.draw(rng, Domain::plain(Span::new(0, options.len() as i128 - 1))) as usize]
            });
        }
        if column.is_symmetric {
            for (c, earlier) in chars.iter_mut().zip(&self.data.column(at.instance, column.id).values) {
                if let Value::Text(earlier) = earlier {
                    *c = earlier.get(at.indices[0]).copied().unwrap_or(*c);
                }
            }
        }
        chars
    }
}

/// The first string of this length that a distinct list does not have yet, if such strings are few.
/// Linear time over the whole list.
fn first_unused(column: &mut ColumnState<'_>, text: &Text, length: usize) -> Option<Vec<char>> {
    let seen = &column.distinct.iter().find(|set| set.others.is_empty())?.seen;
    let letters = text.alphabet.len();
    let all = letters.checked_pow(length.try_into().ok()?).filter(|&all| all / CROWDED <= seen.len())?;
    let nth = |mut number: usize| {
        let mut chars = vec![text.alphabet[0]; length];
        for c in chars.iter_mut().rev() {
            *c = text.alphabet[number % letters];
            number /= letters;
        }
        chars
    };
    let passed = column.strings_passed.entry(length).or_default();
    while *passed < all {
        let chars = nth(*passed);
        *passed += 1;
        if text.allows(&chars) && !seen.contains(&fingerprint([Some(&Value::Text(chars.clone()))])) {
            return Some(chars);
        }
    }
    None
}
