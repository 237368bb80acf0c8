//! Reads expressions from tokens.

use super::signs::{DOTS, FRACTION, SET_CLOSE, SET_OPEN};
use super::token::{Kind, Token};
use crate::draft::expr::{Expr, Operator, Symbol};

/// How the statement's formulas reached us.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::draft) enum Powers {
    Kept,
    /// The text has no raised digits at all, as when it is copied from a page, so `105` may be 10^5.
    Flattened,
}

/// No real formula has more parts. The limit bounds the depth of every later recursion.
const MOST_PARTS: usize = 64;

/// Each method leaves the position as it was if it finds nothing.
pub(in crate::draft) struct Reader<'a> {
    pub(in crate::draft) tokens: &'a [Token],
    pub(in crate::draft) at: usize,
    powers: Powers,
    parts: usize,
}

impl<'a> Reader<'a> {
    pub(in crate::draft) fn new(tokens: &'a [Token], powers: Powers) -> Self {
        Self { tokens, at: 0, powers, parts: 0 }
    }

    pub(in crate::draft) fn peek(&self) -> Option<&'a Token> {
        self.tokens.get(self.at)
    }

    pub(in crate::draft) fn eat(&mut self, sign: char) -> bool {
        let is_there = self.peek().is_some_and(|token| token.is(sign));
        self.at += usize::from(is_there);
        is_there
    }

    pub(super) fn expect(&mut self, sign: char) -> Option<()> {
        if self.eat(sign) { Some(()) } else { None }
    }

    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let found = read(self);
        if found.is_none() {
            self.at = start;
        }
        found
    }

    pub(super) fn expr(&mut self) -> Option<Expr> {
        self.parts = 0;
        self.attempt(Self::sum)
    }

    /// A name with its subscripts, and nothing that follows.
    pub(in crate::draft) fn lone_symbol(&mut self) -> Option<Symbol> {
        self.parts = 0;
        self.symbol()
    }

    fn sum(&mut self) -> Option<Expr> {
        let mut terms = vec![(Operator::Add, self.product()?)];
        while let Some(term) = self.attempt(|reader| {
            let operator =
                if reader.eat('+') { Operator::Add } else { reader.expect('-').map(|()| Operator::Subtract)? };
            Some((operator, if reader.eat(DOTS) { Expr::Dots } else { reader.product()? }))
        }) {
            terms.push(term);
        }
        if let [(_, first), .., (_, last)] = &terms[..]
            && terms.iter().any(|(_, term)| *term == Expr::Dots)
        {
            return Some(Expr::Call("sum", vec![any_item(first, last)?]));
        }
        let mut terms = terms.into_iter();
        let (_, first) = terms.next()?;
        Some(terms.fold(first, |sum, (operator, term)| Expr::binary(operator, sum, term)))
    }

    fn product(&mut self) -> Option<Expr> {
        self.parts += 1;
        if self.parts > MOST_PARTS {
            return None;
        }
        if self.eat('-') {
            return Some(self.product()?.negated());
        }
        if self.peek()?.is('+') && self.tokens.get(self.at + 1)?.is_glued && !self.peek()?.is_glued {
            self.at += 1;
        }
        if self.eat('∑') {
            return self.total();
        }
        let mut product = self.power()?;
        while let Some((operator, factor)) = self.attempt(|reader| Some((reader.operator(&product)?, reader.power()?)))
        {
            product = Expr::binary(operator, product, factor);
        }
        Some(product)
    }

    /// The operator that follows `left`, which in `2N` and `N(N-1)` is not written.
    fn operator(&mut self, left: &Expr) -> Option<Operator> {
        let next = self.peek()?;
        let is_maths = next.is_maths && self.tokens[self.at - 1].is_maths;
        let is_implied = match next.kind {
            Kind::Name(_) => {
                (left.is_constant() && (next.is_glued || is_maths))
                    || self.tokens[self.at - 1].is(')') && next.is_glued && is_maths
            }
            Kind::Sign('(') => next.is_glued && !matches!(left, Expr::Tuple(_)),
            _ => false,
        };
        if is_implied || self.eat('*') {
            Some(Operator::Multiply)
        } else if self.eat('/') {
            Some(Operator::Divide)
        } else {
            self.expect('%').map(|()| Operator::Remainder).filter(|_| is_maths && !left.is_constant())
        }
    }

    /// What follows `∑`. Its limits are taken to cover the whole list.
    fn total(&mut self) -> Option<Expr> {
        while self.eat('_') || self.eat('^') {
            let is_group = self.peek()?.is('{');
            let length = if is_group { self.tokens[self.at..].iter().position(|token| token.is('}'))? } else { 0 };
            self.at += length + 1;
        }
        Some(match self.product()? {
            inner @ Expr::Call("sum", _) => inner,
            item => Expr::Call("sum", vec![item]),
        })
    }

    fn power(&mut self) -> Option<Expr> {
        let base = self.primary()?;
        let exponent = self.attempt(|reader| {
            reader.expect('^')?;
            reader.primary()
        });
        Some(match exponent {
            Some(exponent) => Expr::binary(Operator::Power, base, exponent),
            None => base,
        })
    }

    fn primary(&mut self) -> Option<Expr> {
        self.parts += 1;
        if self.parts > MOST_PARTS {
            return None;
        }
        let token = self.peek()?;
        if let Kind::Name(_) = token.kind {
            return self
                .attempt(Self::call)
                .or_else(|| self.attempt(Self::length))
                .or_else(|| self.symbol().map(Expr::Symbol));
        }
        self.at += 1;
        match &token.kind {
            Kind::Number(digits) => Some(self.number(digits)),
            Kind::Sign('(') => self.enclosed(')').map(tuple_or_single),
            Kind::Sign('{') => self.enclosed('}').map(tuple_or_single),
            Kind::Sign('|') => Some(tuple_or_single(self.enclosed('|')?).bars()),
            Kind::Sign(FRACTION) => Some(Expr::binary(Operator::Divide, self.primary()?, self.primary()?)),
            _ => None,
        }
    }

    fn number(&self, digits: &str) -> Expr {
        let exponent = |base: &str| digits.strip_prefix(base).filter(|rest| !rest.starts_with('0'))?.parse::<u8>().ok();
        match (self.powers, exponent("10"), exponent("2")) {
            (Powers::Flattened, Some(2..=18), _) => Expr::LostPower(digits.into(), 2),
            (Powers::Flattened, _, Some(30..=32 | 60..=64)) => Expr::LostPower(digits.into(), 1),
            _ => Expr::Number(digits.into()),
        }
    }

    /// Expressions parted by commas, up to `close`.
    pub(super) fn enclosed(&mut self, close: char) -> Option<Vec<Expr>> {
        let mut parts = Vec::new();
        loop {
            parts.push(self.member()?);
            if !self.eat(',') && !self.peek()?.is(DOTS) && parts.last() != Some(&Expr::Dots) || self.peek()?.is(close) {
                return self.expect(close).map(|()| parts);
            }
        }
    }

    fn member(&mut self) -> Option<Expr> {
        if let Kind::Quoted(text) = &self.peek()?.kind {
            self.at += 1;
            return Some(Expr::Text(text.clone()));
        }
        if self.eat(DOTS) { Some(Expr::Dots) } else { self.sum() }
    }

    /// `s 的长度`, after a comparison or a bracket.
    fn length(&mut self) -> Option<Expr> {
        const LENGTH_OF: [&str; 2] = ["的长度", "の長さ"];
        let before = self.tokens.get(self.at.checked_sub(1)?)?;
        let symbol = self.symbol()?;
        let words = self.tokens.get(self.at..self.at + 3)?.iter();
        let words = words.map(|token| if let Kind::Word(word) = &token.kind { word.as_str() } else { "" });
        self.at += 3;
        let is_in_formula = before.is('≤') || before.is('<') || before.is('(') && self.peek()?.is(')');
        if is_in_formula && LENGTH_OF.contains(&String::from_iter(words).as_str()) {
            Some(Expr::Symbol(symbol).bars())
        } else {
            None
        }
    }

    fn call(&mut self) -> Option<Expr> {
        let is_named = |function: &&str| matches!(&self.tokens[self.at].kind, Kind::Name(name) if name == function);
        let function = ["min", "max", "sum", "len", "abs", "gcd"].into_iter().find(is_named)?;
        self.at += 1;
        let close = if self.eat(SET_OPEN) { SET_CLOSE } else { self.expect('(').map(|()| ')')? };
        let mut parts = self.enclosed(close)?;
        Some(if matches!(function, "len" | "abs") { parts.swap_remove(0).bars() } else { Expr::Call(function, parts) })
    }

    fn symbol(&mut self) -> Option<Symbol> {
        let Kind::Name(name) = &self.peek()?.kind else { return None };
        self.at += 1;
        let mut symbol = flattened(name);
        while let Some(subscripts) = self.attempt(Self::subscripts) {
            symbol.subscripts.extend(subscripts);
        }
        if self.peek().is_some_and(|token| token.is('\'') && token.is_glued) {
            self.at += 1;
            symbol.base.push('p');
        }
        Some(symbol)
    }

    /// How many tokens a subscript takes that is a range, up to its closing bracket.
    fn range_length(&self) -> Option<usize> {
        const LONGEST: usize = 8;
        let rest = self.tokens.get(self.at..)?;
        let end = rest.iter().take(LONGEST).position(|token| token.is('}') || token.is(']'))?;
        let is_bracketed = rest[0].is('{') || self.tokens[self.at - 1].is('[');
        if is_bracketed && rest[..end].iter().any(|token| token.is(DOTS) || token.is('~')) {
            Some(end + 1)
        } else {
            None
        }
    }

    fn subscripts(&mut self) -> Option<Vec<Expr>> {
        let next = self.peek()?;
        self.at += 1;
        match next.kind {
            // `a_{1…n}` is each item.
            Kind::Sign('_' | '[') if let Some(length) = self.range_length() => {
                self.at += length;
                Some(vec![Expr::symbol("i")])
            }
            Kind::Sign('_') if self.eat('{') => self.enclosed('}'),
            Kind::Sign('_') => {
                self.at += 1;
                match &self.tokens.get(self.at - 1)?.kind {
                    Kind::Number(digits) => Some(vec![Expr::Number(digits.clone())]),
                    Kind::Name(name) => Some(vec![Expr::symbol(name)]),
                    _ => None,
                }
            }
            Kind::Sign('[') if next.is_glued => self.enclosed(']'),
            // `U(i)`, but not `N(N-1)`.
            Kind::Sign('(') if next.is_glued => self.enclosed(')').filter(|parts| {
                parts
                    .iter()
                    .all(|part| part.as_symbol().is_some_and(Symbol::is_index) || matches!(part, Expr::Number(_)))
            }),
            _ => None,
        }
    }
}

fn tuple_or_single(mut parts: Vec<Expr>) -> Expr {
    if parts.len() == 1 { parts.swap_remove(0) } else { Expr::Tuple(parts) }
}

/// A name whose subscript may stand on the line, as in `a1` and `xi`.
fn flattened(name: &str) -> Symbol {
    let digits_start = name.find(|c: char| c.is_ascii_digit());
    let (base, subscript) = match (digits_start, name.split_at_checked(1)) {
        (Some(start @ 1..), _) => (&name[..start], Expr::Number(name[start..].into())),
        (_, Some((base, index @ ("i" | "j" | "ij")))) if name != "ij" => (base, Expr::symbol(index)),
        _ => return Symbol::plain(name),
    };
    Symbol { base: base.into(), subscripts: vec![subscript] }
}

/// `last` as the end of a run that starts with `first`, where copying has made `a_n` into `an`.
pub(in crate::draft) fn as_end_of_run(first: &Symbol, last: &Symbol) -> Option<Symbol> {
    if first.subscripts.is_empty() {
        return None;
    }
    match last.base.strip_prefix(&first.base)? {
        "" if last.subscripts.is_empty() => None,
        "" => Some(last.clone()),
        index if index.len() <= 2 => {
            let index = Expr::symbol(&format!("{index}{}", last.label()));
            Some(Symbol { base: first.base.clone(), subscripts: vec![index] })
        }
        _ => None,
    }
}

/// `a_i`, from the two ends of `a_1 + … + a_n`.
fn any_item(first: &Expr, last: &Expr) -> Option<Expr> {
    if let (Expr::Bars(first), Expr::Bars(last)) = (first, last) {
        return Some(any_item(first, last)?.bars());
    }
    let end = as_end_of_run(first.as_symbol()?, last.as_symbol()?)?;
    Some(Expr::Symbol(Symbol { base: end.base, subscripts: vec![Expr::symbol("i")] }))
}
