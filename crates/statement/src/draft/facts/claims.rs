//! From a statement's formulas to facts about the spec's names.

use super::orders::{Order, without_dots, without_fixed_ends, without_neighbours};
use super::{Fact, Gathering};
use crate::draft::expr::{Chain, Expr, Operator, Relation, Symbol, listed};
use crate::draft::layout::{Placed, product};
use crate::draft::text::Claim;

/// What a formula comes to.
#[derive(Default)]
pub(super) struct Meaning {
    pub(super) facts: Vec<Fact>,
    /// A part of it could not be said.
    pub(super) is_partial: bool,
}

/// The letter that counts through the lists of a formula, and how far it is ahead of the spec's `i`.
pub(super) struct Position {
    letter: Symbol,
    shift: i128,
}

impl Meaning {
    fn of(facts: Option<Vec<Fact>>) -> Self {
        Self { is_partial: facts.is_none(), facts: facts.unwrap_or_default() }
    }
}

impl Gathering<'_> {
    /// `expr` with the spec's names, once for each name that it may mean.
    pub(super) fn resolve(&self, expr: &Expr, position: Option<&Position>) -> Vec<Expr> {
        let first = |part: &Expr| self.resolve(part, position).into_iter().next();
        match expr {
            Expr::Symbol(symbol) => self.resolve_symbol(symbol, position),
            Expr::Bars(inner) => self.resolve(inner, position).into_iter().map(Expr::bars).collect(),
            Expr::Dots | Expr::Call("gcd", _) => Vec::new(),
            _ => expr.try_map(&mut |part| first(part)).into_iter().collect(),
        }
    }

    fn resolve_symbol(&self, symbol: &Symbol, position: Option<&Position>) -> Vec<Expr> {
        let mut found = self.layout.lookup(symbol, self.near);
        if found.iter().any(|(placed, _)| self.kind.contains(&placed.var.name)) {
            found.retain(|(placed, _)| self.kind.contains(&placed.var.name));
        }
        if !found.is_empty() {
            return found.into_iter().filter_map(|(placed, subscripts)| self.indexed(placed, subscripts)).collect();
        }
        if let Some((_, meant)) = self.aliases.iter().find(|(alias, _)| alias == symbol) {
            return vec![meant.clone()];
        }
        match position {
            Some(Position { letter, shift }) if letter == symbol => vec![Expr::name("i").plus(*shift)],
            _ => product(symbol).map_or(Vec::new(), |product| self.resolve(&product, None)),
        }
    }

    fn indexed(&self, placed: Placed<'_>, subscripts: &[Expr]) -> Option<Expr> {
        let name = &placed.var.name;
        let axes = placed.axes() + usize::from(self.facts.texts.contains(name));
        let whole = Symbol { base: name.clone(), subscripts: subscripts.into() };
        let subscripts = match whole.row_and_column() {
            Some(both) if axes >= 2 => both.into(),
            _ => whole.subscripts,
        };
        let is_letter = |subscript: &Expr| {
            subscript.as_symbol().is_some_and(|letter| {
                letter.is_index() && self.layout.lookup(letter, None).is_empty() || letter.base == "i"
            })
        };
        let is_in_order = subscripts.len() < 2 || subscripts[0].to_string() < subscripts[1].to_string();
        if subscripts.iter().all(is_letter) && is_in_order {
            let is_character = subscripts.len() > placed.axes() && subscripts.len() == axes;
            let indices = ["i", "j"].into_iter().take(if is_character { axes } else { 0 });
            return Some(Expr::Name(name.clone(), indices.map(Expr::name).collect()));
        }
        // Copying has made n^2 into n2.
        if let (0, [exponent @ Expr::Number(digit)]) = (axes, &subscripts[..])
            && digit == "2"
        {
            return Some(Expr::binary(Operator::Power, placed.var.expr(), exponent.clone()));
        }
        if subscripts.len() > axes {
            return None;
        }
        let index = |subscript: &Expr| {
            let letter = |part: &Expr| {
                Some(Expr::name(if axes < 2 { "i" } else { &part.as_symbol()?.base })).filter(|_| is_letter(part))
            };
            let relative = subscript.replaced(&letter);
            let resolved = self.resolve(&relative, None).into_iter().next()?;
            Some(if relative == *subscript { resolved.plus(-placed.var.shift) } else { resolved })
        };
        Some(Expr::Name(name.clone(), subscripts.iter().map(index).collect::<Option<_>>()?))
    }

    pub(super) fn meaning(&self, claim: &Claim) -> Meaning {
        match claim {
            Claim::Chain(chain) => self.chain_meaning(chain),
            Claim::Among { subjects, members } => {
                Meaning::of(self.resolve_all(subjects).and_then(|names| self.among(&names, members)))
            }
            Claim::Outside { subjects, members } => Meaning::of(self.outside(subjects, members)),
        }
    }

    pub(super) fn resolve_all(&self, exprs: &[Expr]) -> Option<Vec<Expr>> {
        let resolved = Vec::from_iter(exprs.iter().map(|expr| self.resolve(expr, None)));
        if resolved.iter().any(Vec::is_empty) { None } else { Some(resolved.concat()) }
    }

    /// The name of a list that `members` spell out, as `a_1, …, a_n` do.
    fn whole_list(&self, members: &[Expr]) -> Option<Expr> {
        let [Expr::Symbol(first), ..] = members else { return None };
        if members.contains(&Expr::Dots) { self.resolve(&Expr::symbol(&first.base), None).pop() } else { None }
    }

    pub(super) fn among(&self, names: &[Expr], members: &[Expr]) -> Option<Vec<Fact>> {
        if let Some(list) = self.whole_list(members) {
            return Some(names.iter().map(|name| Fact::Rule(format!("{name} in {list}"))).collect());
        }
        let mut facts = Vec::new();
        for subject in names {
            let Expr::Name(name, indices) = subject else { return None };
            if self.facts.texts.contains(name) {
                let word =
                    |member: &Expr| if let Expr::Text(text) = member { text.clone() } else { member.to_string() };
                facts.extend(members.iter().map(|member| Fact::Quoted(name.clone(), word(member))));
            } else if indices.is_empty() {
                let number =
                    |member: &Expr| if let Expr::Text(text) = member { text.parse().ok() } else { member.constant() };
                let numbers = members.iter().map(number).collect::<Option<Vec<_>>>()?;
                facts.push(Fact::Rule(format!("{name} in {{{}}}", listed(numbers))));
            } else {
                return None;
            }
        }
        Some(facts)
    }

    fn outside(&self, subjects: &[Expr], members: &[Expr]) -> Option<Vec<Fact>> {
        Some(vec![Fact::chain(Chain::of(self.resolve_all(subjects)?, Relation::Differs, self.resolve_all(members)?))])
    }

    /// Whether it only says which positions a rule is about, as `1 ≤ i ≤ N` and `i ≠ j` do.
    pub(super) fn is_binder(&self, chain: &Chain) -> bool {
        let is_letter = |symbol: &&Symbol| symbol.is_index() && self.layout.lookup(symbol, None).is_empty();
        let symbols = Vec::from_iter(chain.exprs().flat_map(Expr::symbols));
        let ends_in_limit =
            chain.groups.len() > 3 && chain.groups[chain.groups.len() - 1].iter().all(Expr::is_constant);
        symbols.iter().any(is_letter) && !symbols.iter().any(|symbol| symbol.is_generic()) && !ends_in_limit
    }

    fn chain_meaning(&self, chain: &Chain) -> Meaning {
        if let Some(fact) = self.distinct_pair(chain) {
            return Meaning::of(fact.map(|fact| vec![fact]));
        }
        let (chain, ends) = without_fixed_ends(chain);
        let (chain, order) = without_dots(&chain);
        let (chain, order) = if order.is_some() { (chain, order) } else { without_neighbours(chain) };
        let lists = chain.exprs().flat_map(Expr::symbols).filter(|symbol| symbol.is_generic());
        let position = |symbol: &Symbol| {
            let letter = symbol.subscripts.first()?.symbols().first().copied()?.clone();
            let list = self.layout.lookup(symbol, self.near).first()?.0;
            // `p_i < i` on n-1 values counts them from 2.
            let is_from_two = list.rows.or(list.length).is_some_and(Expr::is_one_short)
                && chain.relations.last() == Some(&Relation::Less);
            Some(Position { letter, shift: if list.var.shift == 0 { is_from_two.into() } else { list.var.shift } })
        };
        let position = lists.filter_map(position).next();
        let mut meaning = Meaning::default();
        let mut resolved = Chain { groups: Vec::new(), relations: Vec::new() };
        let mut pending: Option<Relation> = None;
        for (at, group) in chain.groups.iter().enumerate() {
            let names = Vec::from_iter(group.iter().map(|expr| self.resolve(expr, position.as_ref())));
            let is_letter = |expr: &Expr| position.is_none() && expr.as_symbol().is_some_and(Symbol::is_index);
            meaning.is_partial |= names.iter().zip(group).any(|(names, expr)| names.is_empty() && !is_letter(expr));
            let names = self.as_whole_lists(names.concat());
            if !names.is_empty() {
                match pending.take() {
                    Some(relation) => resolved.relations.push(relation),
                    None => self.finish_chain(&mut resolved, &mut meaning),
                }
                resolved.groups.push(names);
                pending = chain.relations.get(at).copied();
            } else {
                pending = pending.zip(chain.relations.get(at)).and_then(|(before, &after)| combined(before, after));
            }
        }
        self.finish_chain(&mut resolved, &mut meaning);
        for end in ends {
            meaning.facts.extend(self.chain_meaning(&end).facts);
        }
        if let Some(order) = order {
            let fact = self.order(&order);
            meaning.is_partial |= fact.is_none();
            meaning.facts.extend(fact);
        }
        meaning
    }

    fn finish_chain(&self, chain: &mut Chain, meaning: &mut Meaning) {
        let chain = std::mem::replace(chain, Chain { groups: Vec::new(), relations: Vec::new() });
        if chain.relations.is_empty() || chain.exprs().all(Expr::is_constant) {
            return;
        }
        match self.digit_range(&chain).or_else(|| symmetry(&chain)) {
            Some(facts) => meaning.facts.extend(facts),
            None => meaning.facts.push(Fact::chain(chain.map(|expr| self.with_digits_quoted(&chain, expr)))),
        }
    }

    fn is_character(&self, expr: &Expr) -> bool {
        matches!(expr, Expr::Name(name, indices) if !indices.is_empty() && self.facts.texts.contains(name))
    }

    /// `s_1 ≠ 0` is about the character 0.
    fn with_digits_quoted(&self, chain: &Chain, expr: &Expr) -> Expr {
        match expr {
            Expr::Number(digit) if digit.len() == 1 && chain.exprs().any(|other| self.is_character(other)) => {
                Expr::Text(digit.clone())
            }
            _ => expr.clone(),
        }
    }

    /// `1 ≤ s_i ≤ 9` gives a string its alphabet.
    fn digit_range(&self, chain: &Chain) -> Option<Vec<Fact>> {
        let ([low, cells, high], [Relation::AtMost, Relation::AtMost]) = (&chain.groups[..], &chain.relations[..])
        else {
            return None;
        };
        let digits = low[0].constant()?..=high[0].constant()?;
        if *digits.start() < 0 || *digits.end() > 9 || !cells.iter().all(|cell| self.is_character(cell)) {
            return None;
        }
        let names = cells.iter().map(|cell| cell.names()[0]);
        Some(names.flat_map(|name| digits.clone().map(|digit| Fact::Quoted(name.into(), digit.to_string()))).collect())
    }

    /// `a_1, a_2, a_3` as `a`, if the list has no other items.
    fn as_whole_lists(&self, mut exprs: Vec<Expr>) -> Vec<Expr> {
        for placed in &self.vars {
            let is_item = |expr: &Expr| matches!(expr, Expr::Name(name, indices) if *name == placed.var.name && indices.len() == 1);
            let items = exprs.iter().filter(|expr| is_item(expr)).count() as i128;
            if placed.axes() == 1 && placed.rows.or(placed.length).and_then(Expr::constant) == Some(items) {
                exprs.retain(|expr| !is_item(expr));
                exprs.push(placed.var.expr());
            }
        }
        exprs
    }

    /// `A_i ≠ A_j` and `(x_i, y_i) ≠ (x_j, y_j)`. The inner `None` is another rule about two positions.
    fn distinct_pair(&self, chain: &Chain) -> Option<Option<Fact>> {
        // `d_{i,j}` and `d_{j,i}` are one cell and its mirror image.
        let last_subscript = |symbol: &Symbol| match &symbol.subscripts[..] {
            [row, column] if row.to_string() == "i" => column.to_string().replace('i', "j"),
            _ => symbol.label(),
        };
        let letters = |group: &[Expr]| {
            Vec::from_iter(
                group.iter().flat_map(Expr::symbols).filter(|symbol| symbol.is_generic()).map(last_subscript),
            )
        };
        let is_letter = |subscript: &String| ["i", "j", "k"].contains(&subscript.as_str());
        let is_across = |sides: &[Vec<Expr>]| {
            let (left, right) = (letters(&sides[0]), letters(&sides[1]));
            left.iter().any(|one| is_letter(one) && right.iter().any(|other| is_letter(other) && one != other))
        };
        if !chain.groups.windows(2).any(is_across) {
            return None;
        }
        let ([left, right], [Relation::Differs]) = (&chain.groups[..], &chain.relations[..]) else { return Some(None) };
        let subject = self.resolve_all(left).filter(|left| Some(left) == self.resolve_all(right).as_ref());
        Some(subject.and_then(|subject| self.distinct(&subject)?.pop()))
    }

    fn order(&self, order: &Order) -> Option<Fact> {
        let name = |symbol: &Symbol| self.resolve(&Expr::symbol(&symbol.base), None).pop();
        let (first, last) = (name(&order.first)?, name(&order.last)?);
        if first != last {
            let next = Expr::Name(
                first.as_name()?.into(),
                vec![Expr::binary(Operator::Add, Expr::name("i"), Expr::number(1))],
            );
            return Some(Fact::chain(Chain::of(vec![last], order.relation, vec![next])));
        }
        let quality = match order.relation {
            Relation::Less => "strictly increasing",
            Relation::AtMost => "sorted",
            Relation::Greater => "strictly decreasing",
            Relation::AtLeast => "non-increasing",
            Relation::Equal | Relation::Differs => return None,
        };
        Some(Fact::Rule(format!("{first} is {quality}")))
    }
}

/// `d_{i,j} = d_{j,i}`
fn symmetry(chain: &Chain) -> Option<Vec<Fact>> {
    let name = *chain.groups[0][0].names().first()?;
    let is_mirrored = chain.to_string().replace("[i][j]", "") == format!("{name} = {name}[j][i]");
    if is_mirrored { Some(vec![Fact::Rule(format!("{name} is symmetric"))]) } else { None }
}

/// How `a` and `c` compare in `a before b after c`.
fn combined(before: Relation, after: Relation) -> Option<Relation> {
    match (before, after) {
        (Relation::Equal, other) | (other, Relation::Equal) => Some(other),
        _ if before.is_rising() && after.is_rising() || before.is_falling() && after.is_falling() => {
            Some(if before.is_strict() { before } else { after })
        }
        _ => None,
    }
}
