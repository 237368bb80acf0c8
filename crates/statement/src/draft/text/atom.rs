//! Gathers a sentence's tokens into words and whole formulas.

use super::formula::{Powers, Reader, as_end_of_run};
use super::signs::{DOTS, SET_CLOSE, SET_OPEN};
use super::token::{Kind, Token};
use crate::draft::expr::{Chain, Expr, Operator, Relation, Symbol};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::draft) enum Atom {
    /// In lower case. Also a sign that is in no formula.
    Word(String),
    Quoted(String),
    Value(Expr),
    /// `1..N`, `1, 2, …, N` or `[1, N]`.
    Range(Expr, Expr),
    Run(Run),
    Claim(Claim),
}

/// `a_1, a_2, …, a_n`, or `(x_1, y_1) … (x_n, y_n)`.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::draft) struct Run {
    pub(in crate::draft) bases: Vec<String>,
    pub(in crate::draft) first: Expr,
    pub(in crate::draft) last: Expr,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::draft) enum Claim {
    Chain(Chain),
    /// Each subject is one of the members.
    Among {
        subjects: Vec<Expr>,
        members: Vec<Expr>,
    },
    Outside {
        subjects: Vec<Expr>,
        members: Vec<Expr>,
    },
}

impl Claim {
    /// Whether it has a constant, as limits do and most formulas of a story do not.
    pub(in crate::draft) fn is_limit(&self) -> bool {
        let Self::Chain(chain) = self else { return true };
        chain.exprs().any(Expr::is_constant) && !chain.relations.contains(&Relation::Equal)
    }

    pub(in crate::draft) fn symbols(&self) -> Vec<&Symbol> {
        match self {
            Self::Chain(chain) => chain.exprs().flat_map(Expr::symbols).collect(),
            Self::Among { subjects, .. } | Self::Outside { subjects, .. } => {
                subjects.iter().flat_map(Expr::symbols).collect()
            }
        }
    }
}

impl Run {
    /// The run from `first` to `last`, which are symbols or tuples of them.
    pub(in crate::draft) fn between(first: &[Symbol], last: &[Symbol]) -> Option<Self> {
        if first.len() != last.len() {
            return None;
        }
        let ends =
            first.iter().zip(last).map(|(first, last)| as_end_of_run(first, last)).collect::<Option<Vec<_>>>()?;
        let (start, end) = (first.first()?, ends.first()?);
        let (first_index, last_index) = match (start.row_and_column(), end.row_and_column()) {
            (Some([row, from]), Some([same_row, to])) if row == same_row => (from, to),
            _ => (start.subscripts.last()?.clone(), end.subscripts.last()?.clone()),
        };
        Some(Self { bases: ends.into_iter().map(|end| end.base).collect(), first: first_index, last: last_index })
    }

    pub(in crate::draft) fn length(&self) -> Expr {
        Expr::count_between(&self.first, &self.last)
    }
}

/// A list of names or of limits is never longer, and reading stays linear.
const LONGEST_LIST: usize = 32;

pub(super) fn atoms(tokens: &[Token], powers: Powers) -> Vec<Atom> {
    let mut reader = Reader::new(tokens, powers);
    let mut atoms = Vec::new();
    while let Some(token) = reader.peek() {
        let formula = (reader.attempt(Reader::claim).map(Atom::Claim))
            .or_else(|| reader.attempt(Reader::run))
            .or_else(|| reader.attempt(Reader::interval).map(|(low, high)| Atom::Range(low, high)))
            .or_else(|| reader.attempt(Reader::value).map(Atom::Value));
        atoms.push(formula.unwrap_or_else(|| {
            reader.at += 1;
            match &token.kind {
                Kind::Quoted(text) => Atom::Quoted(text.clone()),
                Kind::Word(word) | Kind::Name(word) | Kind::Number(word) => Atom::Word(word.to_lowercase()),
                Kind::Sign(sign) => Atom::Word(sign.to_string()),
            }
        }));
    }
    atoms
}

impl Reader<'_> {
    /// An expression that is no remark in brackets, and takes no dash for a minus.
    fn value(&mut self) -> Option<Expr> {
        let is_dash = self.peek()?.is('-') && !self.tokens.get(self.at + 1)?.is_glued && !self.peek()?.is_maths;
        let expr = self.expr().filter(|expr| !is_dash || expr.is_constant() && self.at == self.tokens.len())?;
        if expr.parts().iter().any(|part| matches!(part, Expr::Text(_))) { None } else { Some(expr) }
    }

    fn relation(&mut self) -> Option<Relation> {
        let relations = [
            ('<', Relation::Less),
            ('≤', Relation::AtMost),
            ('=', Relation::Equal),
            ('≠', Relation::Differs),
            ('≥', Relation::AtLeast),
            ('>', Relation::Greater),
        ];
        relations.into_iter().find(|(sign, _)| self.eat(*sign)).map(|(_, relation)| relation)
    }

    fn side(&mut self) -> Option<Expr> {
        if let Kind::Quoted(text) = &self.peek()?.kind {
            self.at += 1;
            return Some(Expr::Text(text.clone()));
        }
        if self.eat(DOTS) {
            return Some(Expr::Dots);
        }
        // Beside a comparison, `H W` is a product.
        let side = self.expr()?;
        let is_spaced = side.as_symbol().is_some()
            && self.tokens[self.at - 1].is_maths
            && self.peek().is_some_and(|next| next.is_maths && matches!(next.kind, Kind::Name(_)));
        Some(if is_spaced { Expr::binary(Operator::Multiply, side, self.expr()?) } else { side })
    }

    /// Expressions parted by commas, each with the position after it.
    fn group(&mut self) -> Option<Vec<(Expr, usize)>> {
        let mut group = vec![(self.side()?, self.at)];
        while group.len() < LONGEST_LIST
            && let Some(next) = self.attempt(|reader| reader.expect(',').and_then(|()| reader.side()))
        {
            group.push((next, self.at));
        }
        Some(group)
    }

    fn claim(&mut self) -> Option<Claim> {
        let first = Vec::from_iter(self.group()?.into_iter().map(|(expr, _)| expr));
        if first.len() > 1 && !is_list_of_names(&first) {
            return None;
        }
        if self.eat('∈') {
            return self.membership(first);
        }
        if self.eat('∉') {
            self.expect(SET_OPEN)?;
            return Some(Claim::Outside { subjects: first, members: self.enclosed(SET_CLOSE)? });
        }
        let mut chain = Chain { groups: vec![first], relations: Vec::new() };
        while chain.groups.len() < LONGEST_LIST
            && let Some((relation, group)) = self.attempt(|reader| Some((reader.relation()?, reader.group()?)))
        {
            chain.relations.push(relation);
            let (mut exprs, ends): (Vec<_>, Vec<_>) = group.into_iter().unzip();
            let taken = match exprs.iter().position(|expr| *expr == Expr::Dots) {
                // `i = 1, 2, …, n`
                Some(dots) if relation == Relation::Equal && dots > 0 => exprs.len().min(dots + 2),
                _ if exprs.len() > 1 && !self.continues(&chain, &exprs) => 1,
                _ => exprs.len(),
            };
            exprs.truncate(taken);
            self.at = ends[taken - 1];
            chain.groups.push(exprs);
        }
        if chain.relations.is_empty() { None } else { Some(Claim::Chain(chain)) }
    }

    /// Whether the commas in `group` list names within `chain`, as in `1 ≤ n, m ≤ 9`, and do not end it, as in
    /// `1 ≤ k ≤ n, m ≤ 9`.
    fn continues(&mut self, chain: &Chain, group: &[Expr]) -> bool {
        if !is_list_of_names(group) || group.iter().any(|expr| chain.exprs().any(|earlier| earlier == expr)) {
            return false;
        }
        let position = self.at;
        let next = self.relation().zip(self.side());
        self.at = position;
        let is_after_constant = chain.exprs().all(Expr::is_constant);
        let Some((relation, beyond)) = next else {
            let is_member = self.peek().is_some_and(|next| next.is('∈') || next.is('∉'));
            return !is_member
                && (is_after_constant || matches!(self.peek(), None | Some(Token { kind: Kind::Sign(_), .. })));
        };
        let keeps_direction = chain.relations.iter().all(|earlier| {
            earlier.is_rising() && relation.is_rising() || earlier.is_falling() && relation.is_falling()
        });
        let is_new_name = !beyond.is_constant() && !group.contains(&beyond);
        keeps_direction && (is_after_constant || chain.groups.len() == 1 && is_new_name)
    }

    fn membership(&mut self, subjects: Vec<Expr>) -> Option<Claim> {
        if let Some((low, high)) = self.attempt(Self::interval) {
            return Some(Claim::Chain(Chain::between(low, subjects, high)));
        }
        self.expect(SET_OPEN)?;
        Some(match &self.enclosed(SET_CLOSE)?[..] {
            [low, .., Expr::Dots, high] if low.is_constant() => {
                Claim::Chain(Chain::between(low.clone(), subjects, high.clone()))
            }
            members => Claim::Among { subjects, members: members.into() },
        })
    }

    /// `[1, n]`, `[0, n)` or `(0, n]`, as its least and its greatest whole number.
    fn interval(&mut self) -> Option<(Expr, Expr)> {
        let has_low = self.eat('[') || self.expect('(').map(|()| false)?;
        let low = self.expr()?;
        let high = if self.eat(',') || self.eat(';') || self.eat(DOTS) { self.expr()? } else { return None };
        let has_high = self.eat(']') || self.expect(')').filter(|()| has_low).map(|()| false)?;
        Some((low.plus(i128::from(!has_low)), high.plus(-i128::from(!has_high))))
    }

    /// The first items, dots or a tilde, and the last item.
    fn run(&mut self) -> Option<Atom> {
        if self.eat('(') {
            let position = self.at;
            if let Some(inside) = self.bare_run().filter(|_| self.eat(')')) {
                return Some(inside);
            }
            self.at = position - 1;
        }
        self.bare_run()
    }

    fn bare_run(&mut self) -> Option<Atom> {
        let mut items = vec![self.value()?];
        loop {
            self.eat(',');
            if self.eat(DOTS) || self.eat('~') {
                break;
            }
            if items.len() > 4 {
                return None;
            }
            items.push(self.expr()?);
        }
        self.eat(',');
        if self.peek().is_some_and(|token| matches!(&token.kind, Kind::Word(word) if word == "or" || word == "and")) {
            self.at += 1;
        }
        let mut last = self.expr()?;
        let Some(first) = symbols_of(&items[0]).filter(|first| !first[0].subscripts.is_empty()) else {
            let counts_up = items.len() == 1 || items.iter().all(Expr::is_constant);
            return if counts_up { Some(Atom::Range(items.swap_remove(0), last)) } else { None };
        };
        if !items.iter().all(|item| symbols_of(item).is_some_and(|item| item[0].base == first[0].base)) {
            return None;
        }
        // `…, a_{n-1}, a_n`
        while let Some(later) = self.attempt(|reader| {
            reader.expect(',')?;
            reader.expr().filter(|later| {
                later.as_symbol().is_some_and(|later| later.base == first[0].base && !later.is_generic())
            })
        }) {
            last = later;
        }
        // Copying makes `a_{n-1}` into `an-1`.
        let (last, step) = match last {
            Expr::Binary(Operator::Subtract, item, step) => (*item, step.constant()?),
            // `p(1) … p(n)`
            Expr::Binary(Operator::Multiply, item, index) => {
                (Expr::Symbol(Symbol { subscripts: vec![*index], ..item.as_symbol()?.clone() }), 0)
            }
            item => (item, 0),
        };
        let mut run = Run::between(&first, &symbols_of(&last)?)?;
        run.last = run.last.plus(-step);
        Some(Atom::Run(run))
    }
}

/// The symbol that `expr` is, or the symbols of its tuple.
fn symbols_of(expr: &Expr) -> Option<Vec<Symbol>> {
    match expr {
        Expr::Tuple(parts) => parts.iter().map(|part| part.as_symbol().cloned()).collect(),
        _ => Some(vec![expr.as_symbol()?.clone()]),
    }
}

fn is_list_of_names(group: &[Expr]) -> bool {
    group.iter().all(|expr| !expr.is_constant())
}
