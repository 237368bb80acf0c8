//! Intervals of whole numbers, with saturating arithmetic.

use crate::model::Op;

/// Stands for "no bound". Arithmetic on bounded numbers stops one short of it.
pub(crate) const OPEN: i128 = i128::MAX;

/// Both ends are included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) lo: i128,
    pub(crate) hi: i128,
}

/// `op` on two numbers, or `None` for a division by zero. Division rounds down.
pub(crate) fn apply(op: Op, a: i128, b: i128) -> Option<i128> {
    let result = match op {
        Op::Add => a.saturating_add(b),
        Op::Sub => a.saturating_sub(b),
        Op::Mul => a.saturating_mul(b),
        Op::Div => a.checked_div(b)? - i128::from(a % b != 0 && (a < 0) != (b < 0)),
        Op::Rem => a.checked_rem(b).map(|rest| if rest != 0 && (rest < 0) != (b < 0) { rest + b } else { rest })?,
        Op::Pow if b < 0 => (a == 1).into(),
        Op::Pow => a.saturating_pow(b.min(128 + b % 2) as u32),
        Op::Min | Op::And => a.min(b),
        Op::Max | Op::Or => a.max(b),
        Op::Less => (a < b).into(),
        Op::AtMost => (a <= b).into(),
        Op::Equal => (a == b).into(),
        Op::Differs => (a != b).into(),
    };
    Some(result.clamp(1 - OPEN, OPEN - 1))
}

/// `op` on two ends of intervals, where an open end stays open.
fn on_ends(op: Op, a: i128, b: i128) -> i128 {
    let result = apply(op, a, b).unwrap_or(0);
    match op {
        Op::Add if a.abs() == OPEN => a,
        Op::Add if b.abs() == OPEN => b,
        Op::Div if a.abs() == OPEN => a * b.signum(),
        Op::Mul | Op::Pow if (a.abs() == OPEN || b.abs() == OPEN) && result.abs() > 1 => OPEN * result.signum(),
        _ => result,
    }
}

impl Span {
    pub(crate) const ALL: Self = Self { lo: -OPEN, hi: OPEN };
    pub(crate) const TRUE: Self = Self::point(1);
    pub(crate) const FALSE: Self = Self::point(0);

    pub(crate) const fn new(lo: i128, hi: i128) -> Self {
        Self { lo, hi }
    }

    pub(crate) const fn point(value: i128) -> Self {
        Self::new(value, value)
    }

    pub(crate) const fn from(lo: i128) -> Self {
        Self::new(lo, OPEN)
    }

    pub(crate) const fn up_to(hi: i128) -> Self {
        Self::new(-OPEN, hi)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.lo > self.hi
    }

    pub(crate) fn is_point(self) -> bool {
        self.lo == self.hi
    }

    pub(crate) fn contains(self, value: i128) -> bool {
        self.lo <= value && value <= self.hi
    }

    pub(crate) fn meet(self, other: Self) -> Self {
        Self::new(self.lo.max(other.lo), self.hi.min(other.hi))
    }

    pub(crate) fn hull(self, other: Self) -> Self {
        Self::new(self.lo.min(other.lo), self.hi.max(other.hi))
    }

    pub(crate) fn negated(self) -> Self {
        Self::new(-self.hi, -self.lo)
    }

    pub(crate) fn abs(self) -> Self {
        Self::new(self.lo.max(-self.hi).max(0), self.hi.max(-self.lo))
    }

    /// An interval that holds `a op b` for every `a` in this and `b` in `other`.
    pub(crate) fn with(self, op: Op, other: Self) -> Self {
        let corners = || {
            let ends = [(self.lo, other.lo), (self.lo, other.hi), (self.hi, other.lo), (self.hi, other.hi)];
            ends.map(|(a, b)| Self::point(on_ends(op, a, b))).into_iter().fold(Self::new(OPEN, -OPEN), Self::hull)
        };
        let truth = |surely: bool, never: bool| Self::new(surely.into(), (!never).into());
        match op {
            Op::Add => Self::new(on_ends(op, self.lo, other.lo), on_ends(op, self.hi, other.hi)),
            Op::Sub => self.with(Op::Add, other.negated()),
            Op::Min | Op::And => Self::new(self.lo.min(other.lo), self.hi.min(other.hi)),
            Op::Max | Op::Or => Self::new(self.lo.max(other.lo), self.hi.max(other.hi)),
            _ if self.is_point() && other.is_point() => apply(op, self.lo, other.lo).map_or(Self::ALL, Self::point),
            Op::Mul => corners(),
            Op::Div if !other.contains(0) => corners(),
            Op::Pow if self.lo >= 0 && other.lo >= 0 => corners(),
            Op::Pow if other.lo >= 0 => self.abs().with(op, other).hull(self.abs().with(op, other).negated()),
            Op::Rem if other.lo > 0 => Self::new(0, if other.hi == OPEN { OPEN } else { other.hi - 1 }),
            Op::Div | Op::Pow | Op::Rem => Self::ALL,
            Op::Less => truth(self.hi < other.lo, self.lo >= other.hi),
            Op::AtMost => truth(self.hi <= other.lo, self.lo > other.hi),
            Op::Equal => truth(false, self.meet(other).is_empty()),
            Op::Differs => truth(self.meet(other).is_empty(), false),
        }
    }

    /// What the two sides of `op` must lie in, for the result to lie in this.
    pub(crate) fn sides(self, op: Op, left: Self, right: Self) -> (Self, Self) {
        let one = Self::point(1);
        let (holds, fails) = (self.lo >= 1, self.hi <= 0);
        match op {
            Op::Add => (self.with(Op::Sub, right), self.with(Op::Sub, left)),
            Op::Sub => (self.with(Op::Add, right), left.with(Op::Sub, self)),
            Op::Mul => (self.factor(right), self.factor(left)),
            Op::Div if right.lo > 0 => (self.with(Op::Mul, right).with(Op::Add, Self::new(0, right.hi - 1)), Self::ALL),
            Op::Rem if self.is_point() && right.is_point() && right.lo > 0 => {
                (left.congruent(self.lo, right.lo), Self::ALL)
            }
            Op::Min | Op::And => (Self::from(self.lo), Self::from(self.lo)),
            Op::Max | Op::Or => (Self::up_to(self.hi), Self::up_to(self.hi)),
            Op::Less if holds => (Self::up_to(right.with(Op::Sub, one).hi), Self::from(left.with(Op::Add, one).lo)),
            Op::AtMost if holds => (Self::up_to(right.hi), Self::from(left.lo)),
            Op::Less | Op::AtMost if fails => {
                let (right, left) = Self::TRUE.sides(if op == Op::Less { Op::AtMost } else { Op::Less }, right, left);
                (left, right)
            }
            Op::Equal | Op::Differs if holds || fails => {
                let are_equal = (op == Op::Equal) == holds;
                if are_equal { (right, left) } else { (left.without(right), right.without(left)) }
            }
            _ => (Self::ALL, Self::ALL),
        }
    }

    /// The numbers that give a product in this, times some number in `other`.
    fn factor(self, other: Self) -> Self {
        if other.hi < 0 {
            return self.negated().factor(other.negated());
        }
        if other.lo <= 0 {
            return Self::ALL;
        }
        Self::new(-self.negated().with(Op::Div, other).hi, self.with(Op::Div, other).hi)
    }

    /// Moves both ends in to numbers that leave `rest` when divided by `modulus`.
    pub(crate) fn congruent(self, rest: i128, modulus: i128) -> Self {
        let up = |end: i128, rest: i128| {
            let gap = (rest.rem_euclid(modulus) - end.rem_euclid(modulus)).rem_euclid(modulus);
            if end.abs() == OPEN { end } else { end.saturating_add(gap) }
        };
        Self::new(up(self.lo, rest), -up(-self.hi, -rest))
    }

    fn without(self, other: Self) -> Self {
        let is_taken = |end: i128| i128::from(other == Self::point(end) && end.abs() != OPEN);
        Self::new(self.lo + is_taken(self.lo), self.hi - is_taken(self.hi))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_interval_loses_a_value() {
        use Op::*;
        let spans = Vec::from_iter((-3..=3).flat_map(|lo| (lo..=3).map(move |hi| Span::new(lo, hi))));
        for op in [Add, Sub, Mul, Div, Rem, Pow, Min, Max, Less, AtMost, Equal, Differs] {
            for (left, right) in spans.iter().flat_map(|&left| spans.iter().map(move |&right| (left, right))) {
                for (a, b) in (left.lo..=left.hi).flat_map(|a| (right.lo..=right.hi).map(move |b| (a, b))) {
                    let Some(result) = apply(op, a, b) else { continue };
                    let (for_a, for_b) = Span::point(result).sides(op, left, right);
                    assert!(left.with(op, right).contains(result), "{a} {op:?} {b} in {left:?} {right:?}");
                    assert!(for_a.contains(a) && for_b.contains(b), "{a} {op:?} {b} in {left:?} {right:?}");
                }
            }
        }
    }
}
