//! The ways of drawing one name's values.

use super::rng::StableRng;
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

impl Order {
    pub(super) fn any(rng: &mut StableRng) -> Self {
        rng.pick(&[Self::AsDrawn, Self::AsDrawn, Self::AsDrawn, Self::AsDrawn, Self::Rising, Self::Falling])
    }
}

impl Style {
    /// Weighted by how many real bugs each exposes.
    pub(super) fn any(rng: &mut StableRng) -> Self {
        use Style::*;
        rng.pick(&[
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

    pub(super) fn draw(self, rng: &mut StableRng, domain: Domain<'_>) -> i128 {
        let last = domain.last();
        let of_rank = |rank: u128| domain.of_rank(rank).unwrap_or_else(|| domain.at(rank));
        match self {
            Self::Uniform => domain.at(rng.up_to(last)),
            Self::Tiny => of_rank(rng.up_to(last.min(3))),
            Self::LogUniform => of_rank(rng.log_uniform(last)),
            Self::Boundaries => boundary(rng, domain),
            Self::Few(_) => rng.pick(&[Self::Boundaries, Self::Uniform, Self::LogUniform]).draw(rng, domain),
            Self::Lowest => domain.span.lo,
            Self::Highest => domain.span.hi,
            Self::NearHighest => domain.at(last - rng.up_to(last.min(3))),
        }
    }
}

fn boundary(rng: &mut StableRng, domain: Domain<'_>) -> i128 {
    let Span { lo, hi } = domain.span;
    let sign = if hi <= 0 || (lo < 0 && rng.one_in(2)) { -1 } else { 1 };
    let mut power = |base: i128| {
        let largest = lo.abs().max(hi.abs()).max(1).ilog(base);
        sign * base.pow(rng.up_to(largest.into()) as u32)
    };
    let centres = [lo, lo, hi, hi, hi, 0, power(2), power(10)];
    domain.snap(rng.pick(&centres).saturating_add(rng.pick(&[0, 0, -1, 1])))
}

/// A style, and the values that it has settled on.
pub(super) struct Sampler {
    pub(super) style: Style,
    chosen: Vec<i128>,
}

impl Sampler {
    pub(super) fn new(style: Style) -> Self {
        Self { style, chosen: Vec::new() }
    }

    pub(super) fn draw(&mut self, rng: &mut StableRng, domain: Domain<'_>) -> i128 {
        let Style::Few(count) = self.style else { return self.style.draw(rng, domain) };
        if self.chosen.len() < count {
            self.chosen.push(self.style.draw(rng, domain));
        }
        domain.snap(rng.pick(&self.chosen))
    }

    /// It picks a class of characters first, so that `z` and a lone `_` are not drowned out.
    pub(super) fn draw_string(&mut self, rng: &mut StableRng, alphabet: &[char], length: usize) -> Vec<char> {
        let class = |c: &char| (c.is_lowercase(), c.is_uppercase(), c.is_numeric());
        let classes = match self.style {
            Style::Uniform | Style::Boundaries => Vec::from_iter(alphabet.chunk_by(|a, b| class(a) == class(b))),
            _ => vec![alphabet],
        };
        let letter = |_| {
            let class = rng.pick(&classes);
            class[self.draw(rng, Domain::plain(Span::new(0, class.len() as i128 - 1))) as usize]
        };
        (0..length).map(letter).collect()
    }
}
