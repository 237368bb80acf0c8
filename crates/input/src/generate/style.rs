//! The ways of drawing one name's values.

use super::dice::Dice;
use crate::domain::Domain;
use crate::span::Span;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Uniform,
    Tiny,
    /// The limits, 0, and powers of 2 and 10, each give or take one.
    Boundaries,
    LogUniform,
    /// At most this many different values.
    Few(usize),
    Lowest,
    Highest,
    NearHighest,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    AsDrawn,
    Rising,
    Falling,
}

impl Style {
    /// Weighted by how many real bugs each exposes.
    pub(super) fn any(dice: &mut Dice) -> Self {
        use Style::*;
        dice.pick(&[
            Boundaries,
            Boundaries,
            Boundaries,
            LogUniform,
            LogUniform,
            Uniform,
            Uniform,
            Uniform,
            Tiny,
            Tiny,
            Few(1),
            Few(2),
            Few(3),
            Lowest,
            Highest,
            NearHighest,
        ])
    }

    pub(super) fn draw(self, dice: &mut Dice, domain: Domain<'_>) -> i128 {
        let last = domain.last();
        let of_rank = |rank: u128| domain.of_rank(rank).unwrap_or_else(|| domain.at(rank));
        match self {
            Self::Uniform => domain.at(dice.up_to(last)),
            Self::Tiny => of_rank(dice.up_to(last.min(3))),
            Self::LogUniform => of_rank(dice.log_uniform(last)),
            Self::Boundaries => boundary(dice, domain),
            Self::Few(_) => dice.pick(&[Self::Boundaries, Self::Uniform, Self::LogUniform]).draw(dice, domain),
            Self::Lowest => domain.span.lo,
            Self::Highest => domain.span.hi,
            Self::NearHighest => domain.at(last - dice.up_to(last.min(3))),
        }
    }
}

fn boundary(dice: &mut Dice, domain: Domain<'_>) -> i128 {
    let Span { lo, hi } = domain.span;
    let sign = if hi <= 0 || (lo < 0 && dice.one_in(2)) { -1 } else { 1 };
    let mut power = |base: i128| {
        let largest = lo.abs().max(hi.abs()).max(1).ilog(base);
        sign * base.pow(dice.up_to(largest.into()) as u32)
    };
    let centres = [lo, lo, hi, hi, hi, 0, power(2), power(10)];
    domain.snap(dice.pick(&centres).saturating_add(dice.pick(&[0, 0, -1, 1])))
}

/// A style, and the values that it has settled on.
pub(super) struct Pen {
    pub(super) style: Style,
    palette: Vec<i128>,
}

impl Pen {
    pub(super) fn new(style: Style) -> Self {
        Self { style, palette: Vec::new() }
    }

    pub(super) fn draw(&mut self, dice: &mut Dice, domain: Domain<'_>) -> i128 {
        let Style::Few(count) = self.style else { return self.style.draw(dice, domain) };
        if self.palette.len() < count {
            self.palette.push(self.style.draw(dice, domain));
        }
        domain.snap(dice.pick(&self.palette))
    }

    /// It picks a class of characters first, so that `z` and a lone `_` are not drowned out.
    pub(super) fn write(&mut self, dice: &mut Dice, alphabet: &[char], length: usize) -> Vec<char> {
        let class = |c: &char| (c.is_lowercase(), c.is_uppercase(), c.is_numeric());
        let classes = match self.style {
            Style::Uniform | Style::Boundaries => Vec::from_iter(alphabet.chunk_by(|a, b| class(a) == class(b))),
            _ => vec![alphabet],
        };
        let letter = |_| {
            let class = dice.pick(&classes);
            class[self.draw(dice, Domain::plain(Span::new(0, class.len() as i128 - 1))) as usize]
        };
        (0..length).map(letter).collect()
    }
}
