//! Formulas, as a statement writes them and as a spec does.

use std::fmt;

/// A name as the statement writes it, such as `A_{i,j}`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Symbol {
    pub(super) base: String,
    pub(super) subscripts: Vec<Expr>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Expr {
    /// Digits, perhaps with a decimal point.
    Number(String),
    /// Digits that are a power with its exponent lowered by copying. The base has this many of them.
    LostPower(String, usize),
    Text(String),
    Symbol(Symbol),
    /// A name of the spec with its indices, which a symbol becomes once the layout is known.
    Name(String, Vec<Expr>),
    Negated(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    /// `|x|`, which is a length or a magnitude by the type of `x`.
    Bars(Box<Expr>),
    Call(&'static str, Vec<Expr>),
    Tuple(Vec<Expr>),
    Dots,
    /// In a reading of the layout, a length that the samples must give.
    Unknown,
    /// In a reading of the layout, a count that is not in the input.
    UntilEnd,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Relation {
    Less,
    AtMost,
    Equal,
    Differs,
    AtLeast,
    Greater,
}

/// Comparisons in a row, such as `1 <= u, v <= N`. It has one group more than it has relations.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Chain {
    pub(super) groups: Vec<Vec<Expr>>,
    pub(super) relations: Vec<Relation>,
}

impl Symbol {
    pub(super) fn plain(base: &str) -> Self {
        Self { base: base.into(), subscripts: Vec::new() }
    }

    /// Whether it is a letter that counts through a list.
    pub(super) fn is_index(&self) -> bool {
        self.subscripts.is_empty() && ["i", "j", "k", "ij"].contains(&self.base.as_str())
    }

    /// Whether it stands for any item of a list, as `a_i` and `a_{i+1}` do and `a_1` does not.
    pub(super) fn is_generic(&self) -> bool {
        self.subscripts.iter().any(|subscript| subscript.symbols().into_iter().any(Self::is_index))
    }

    /// The letters and digits of the subscripts, run together.
    pub(super) fn label(&self) -> String {
        let written = String::from_iter(self.subscripts.iter().map(Expr::to_string));
        written.chars().filter(char::is_ascii_alphanumeric).collect()
    }

    /// The subscripts of a matrix's cell, which `S_{1W}` writes with nothing between them.
    pub(super) fn row_and_column(&self) -> Option<[Expr; 2]> {
        let single = |c: char| if c.is_ascii_digit() { Expr::Number(c.into()) } else { Expr::symbol(&c.to_string()) };
        match (&self.subscripts[..], &Vec::from_iter(self.label().chars())[..]) {
            ([row, column], _) => Some([row.clone(), column.clone()]),
            ([Expr::Binary(Operator::Add | Operator::Subtract, ..)], _) => None,
            ([_], &[row, column]) => Some([single(row), single(column)]),
            _ => None,
        }
    }
}

impl Expr {
    pub(super) fn number(value: i128) -> Self {
        let digits = Self::Number(value.unsigned_abs().to_string());
        if value < 0 { Self::Negated(Box::new(digits)) } else { digits }
    }

    pub(super) fn symbol(base: &str) -> Self {
        Self::Symbol(Symbol::plain(base))
    }

    pub(super) fn name(name: &str) -> Self {
        Self::Name(name.into(), Vec::new())
    }

    pub(super) fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new(left), Box::new(right))
    }

    pub(super) fn bars(self) -> Self {
        Self::Bars(Box::new(self))
    }

    pub(super) fn negated(self) -> Self {
        Self::Negated(Box::new(self))
    }

    pub(super) fn plus(&self, step: i128) -> Self {
        Self::sum([(1, self)], step)
    }

    /// How many whole numbers lie in `first..=last`.
    pub(super) fn count_between(first: &Self, last: &Self) -> Self {
        Self::sum([(1, last), (-1, first)], 1)
    }

    /// `constant` and the `parts`, each so many times, added up with like terms gathered.
    fn sum<const N: usize>(parts: [(i128, &Self); N], mut constant: i128) -> Self {
        let mut terms: Vec<(i128, &Self)> = Vec::new();
        let mut pending = Vec::from_iter(parts.into_iter().rev());
        while let Some((times, part)) = pending.pop() {
            match (part, part.constant()) {
                (Self::Number(_) | Self::Negated(_), Some(value)) => {
                    constant = constant.saturating_add(times.saturating_mul(value));
                }
                (Self::Binary(Operator::Add, left, right), _) => pending.extend([(times, &**right), (times, left)]),
                (Self::Binary(Operator::Subtract, left, right), _) => {
                    pending.extend([(-times, &**right), (times, left)])
                }
                (Self::Binary(Operator::Multiply, factor, term), None)
                    if let Some(factor @ 2..=9) = factor.constant() =>
                {
                    pending.push((times.saturating_mul(factor), term));
                }
                _ => match terms.iter_mut().find(|(_, term)| *term == part) {
                    Some((sum, _)) => *sum = sum.saturating_add(times),
                    None => terms.push((times, part)),
                },
            }
        }
        let magnitude = Self::number(constant.saturating_abs());
        terms.push((constant.signum(), &magnitude));
        terms.retain(|(times, _)| *times != 0);
        terms.sort_by_key(|(times, _)| *times < 0);
        let join = |sum: Option<Self>, (times, term): (i128, &Self)| {
            let term = match times.saturating_abs() {
                1 => term.clone(),
                factor => Self::binary(Operator::Multiply, Self::number(factor), term.clone()),
            };
            Some(match sum {
                Some(sum) => Self::binary(if times > 0 { Operator::Add } else { Operator::Subtract }, sum, term),
                None if times > 0 => term,
                None => term.negated(),
            })
        };
        terms.into_iter().fold(None, join).unwrap_or(Self::number(0))
    }

    pub(super) fn as_symbol(&self) -> Option<&Symbol> {
        if let Self::Symbol(symbol) = self { Some(symbol) } else { None }
    }

    /// The name, if this is one without indices.
    pub(super) fn as_name(&self) -> Option<&str> {
        match self {
            Self::Name(name, indices) if indices.is_empty() => Some(name),
            _ => None,
        }
    }

    fn children(&self) -> Vec<&Self> {
        match self {
            Self::Negated(inner) | Self::Bars(inner) => vec![inner],
            Self::Binary(_, left, right) => vec![left, right],
            Self::Name(_, parts) | Self::Call(_, parts) | Self::Tuple(parts) => parts.iter().collect(),
            _ => Vec::new(),
        }
    }

    /// This and everything in it, in reading order. A symbol's subscripts are not in it.
    pub(super) fn parts(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.children().into_iter().flat_map(Self::parts)).collect()
    }

    pub(super) fn symbols(&self) -> Vec<&Symbol> {
        self.parts().into_iter().filter_map(Self::as_symbol).collect()
    }

    pub(super) fn names(&self) -> Vec<&str> {
        let parts = self.parts().into_iter();
        parts.filter_map(|part| if let Self::Name(name, _) = part { Some(name.as_str()) } else { None }).collect()
    }

    /// This with each child converted, or `None` if one cannot be.
    pub(super) fn try_map(&self, convert: &mut dyn FnMut(&Self) -> Option<Self>) -> Option<Self> {
        Some(match self {
            Self::Negated(inner) => convert(inner)?.negated(),
            Self::Bars(inner) => convert(inner)?.bars(),
            Self::Binary(operator, left, right) => Self::binary(*operator, convert(left)?, convert(right)?),
            Self::Name(name, parts) => Self::Name(name.clone(), parts.iter().map(convert).collect::<Option<_>>()?),
            Self::Call(name, parts) => Self::Call(name, parts.iter().map(convert).collect::<Option<_>>()?),
            Self::Tuple(parts) => Self::Tuple(parts.iter().map(convert).collect::<Option<_>>()?),
            leaf => leaf.clone(),
        })
    }

    /// This with each outermost part replaced for which `replacement` gives something.
    pub(super) fn replaced(&self, replacement: &impl Fn(&Self) -> Option<Self>) -> Self {
        let inside = || self.try_map(&mut |child| Some(child.replaced(replacement)));
        replacement(self).or_else(inside).unwrap_or_else(|| self.clone())
    }

    /// Whether it is `n-1` or the like.
    pub(super) fn is_one_short(&self) -> bool {
        matches!(self, Self::Binary(Operator::Subtract, _, one) if one.constant() == Some(1))
    }

    pub(super) fn is_constant(&self) -> bool {
        !self
            .parts()
            .iter()
            .any(|part| matches!(part, Self::Symbol(_) | Self::Name(..) | Self::Dots | Self::Unknown | Self::UntilEnd))
    }

    pub(super) fn constant(&self) -> Option<i128> {
        self.value(&|_| None)
    }

    /// `None` if a name has no value, or the result is no whole number of 128 bits.
    pub(super) fn value(&self, of_name: &dyn Fn(&str) -> Option<i128>) -> Option<i128> {
        match self {
            Self::Number(digits) => digits.parse().ok(),
            Self::LostPower(digits, base) => {
                digits[..*base].parse::<i128>().ok()?.checked_pow(digits[*base..].parse().ok()?)
            }
            Self::Name(name, indices) if indices.is_empty() => of_name(name),
            Self::Negated(inner) => inner.value(of_name)?.checked_neg(),
            Self::Binary(operator, left, right) => operator.apply(left.value(of_name)?, right.value(of_name)?),
            Self::Call("min", parts) if parts.len() > 1 => parts.iter().map(|part| part.value(of_name)).min()?,
            _ => None,
        }
    }

    fn precedence(&self) -> u8 {
        match self {
            Self::Binary(Operator::Add | Operator::Subtract, ..) => 0,
            Self::Negated(_) | Self::Binary(Operator::Multiply | Operator::Divide | Operator::Remainder, ..) => 1,
            Self::Binary(Operator::Power, ..) | Self::LostPower(..) => 2,
            _ => 3,
        }
    }

    /// In brackets if it binds less tightly than `least`.
    fn operand(&self, least: u8) -> String {
        if self.precedence() < least { format!("({self})") } else { self.to_string() }
    }
}

impl Operator {
    fn apply(self, left: i128, right: i128) -> Option<i128> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div_euclid(right),
            Self::Remainder => left.checked_rem_euclid(right),
            Self::Power => left.checked_pow(right.try_into().ok()?),
        }
    }
}

impl Relation {
    pub(super) fn is_rising(self) -> bool {
        matches!(self, Self::Less | Self::AtMost)
    }

    pub(super) fn is_falling(self) -> bool {
        matches!(self, Self::Greater | Self::AtLeast)
    }

    pub(super) fn is_strict(self) -> bool {
        matches!(self, Self::Less | Self::Greater)
    }

    /// The same relation, read from right to left.
    pub(super) fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::AtLeast => Self::AtMost,
            Self::Greater => Self::Less,
            symmetric => symmetric,
        }
    }
}

impl Chain {
    pub(super) fn of(left: Vec<Expr>, relation: Relation, right: Vec<Expr>) -> Self {
        Self { groups: vec![left, right], relations: vec![relation] }
    }

    pub(super) fn between(low: Expr, subjects: Vec<Expr>, high: Expr) -> Self {
        Self { groups: vec![vec![low], subjects, vec![high]], relations: vec![Relation::AtMost; 2] }
    }

    pub(super) fn exprs(&self) -> impl Iterator<Item = &Expr> {
        self.groups.iter().flatten()
    }

    pub(super) fn map(&self, convert: impl Fn(&Expr) -> Expr) -> Self {
        let groups = self.groups.iter().map(|group| group.iter().map(&convert).collect()).collect();
        Self { groups, relations: self.relations.clone() }
    }

    /// What `subject` is directly compared with, each as in `subject RELATION other`.
    pub(super) fn neighbours_of(&self, subject: &Expr) -> Vec<(Relation, &Expr)> {
        let mut found = Vec::new();
        for (sides, &relation) in self.groups.windows(2).zip(&self.relations) {
            for (own, other, relation) in [(0, 1, relation), (1, 0, relation.mirrored())] {
                if sides[own].contains(subject) {
                    found.extend(sides[other].iter().map(|other| (relation, other)));
                }
            }
        }
        found
    }
}

pub(super) fn listed(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}

/// In the input language, once no symbol is left.
impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(digits) => f.write_str(digits),
            Self::LostPower(digits, base) => write!(f, "{}^{}", &digits[..*base], &digits[*base..]),
            Self::Text(text) => write!(f, "\"{text}\""),
            Self::Symbol(Symbol { base: name, subscripts: indices }) | Self::Name(name, indices) => {
                f.write_str(name)?;
                indices.iter().try_for_each(|index| write!(f, "[{index}]"))
            }
            Self::Negated(inner) => write!(f, "-{}", inner.operand(1)),
            Self::Binary(operator, left, right) => {
                let (sign, least_left, least_right) = match operator {
                    Operator::Add => ("+", 0, 1),
                    Operator::Subtract => ("-", 0, 1),
                    Operator::Multiply => ("*", 1, 2),
                    Operator::Divide => ("/", 1, 2),
                    Operator::Remainder => (" % ", 1, 2),
                    Operator::Power => ("^", 3, 3),
                };
                write!(f, "{}{sign}{}", left.operand(least_left), right.operand(least_right))
            }
            Self::Bars(inner) => write!(f, "abs({inner})"),
            Self::Call(name, parts) => write!(f, "{name}({})", listed(parts)),
            Self::Tuple(parts) => write!(f, "({})", listed(parts)),
            Self::Dots | Self::Unknown | Self::UntilEnd => f.write_str("..."),
        }
    }
}

impl fmt::Display for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&listed(&self.groups[0]))?;
        for (relation, group) in self.relations.iter().zip(&self.groups[1..]) {
            let sign = match relation {
                Relation::Less => "<",
                Relation::AtMost => "<=",
                Relation::Equal => "=",
                Relation::Differs => "!=",
                Relation::AtLeast => ">=",
                Relation::Greater => ">",
            };
            write!(f, " {sign} {}", listed(group))?;
        }
        Ok(())
    }
}
