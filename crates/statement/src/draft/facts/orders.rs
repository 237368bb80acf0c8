//! Takes the order of a list out of a formula that runs along it.

use crate::draft::expr::{Chain, Expr, Relation, Symbol};
use crate::draft::text::as_end_of_run;

/// How the `last` name at one position compares with the `first` name at the next.
pub(super) struct Order {
    pub(super) first: Symbol,
    pub(super) last: Symbol,
    pub(super) relation: Relation,
}

/// `0 < a_1 < a_2 < … < a_n ≤ 9` as `0 < a_i ≤ 9` and an order, and `a_1, …, a_n` as `a_i`.
pub(super) fn without_dots(chain: &Chain) -> (Chain, Option<Order>) {
    let any_item =
        |symbol: &Symbol| Expr::Symbol(Symbol { base: symbol.base.clone(), subscripts: vec![Expr::symbol("i")] });
    let mut chain = chain.clone();
    for group in &mut chain.groups {
        if let (Some(first), true) = (group[0].as_symbol(), group.contains(&Expr::Dots)) {
            *group = vec![any_item(first)];
        }
    }
    let Some(dots) = chain.groups.iter().position(|group| group[..] == [Expr::Dots]) else { return (chain, None) };
    let item = |group: &Vec<Expr>| if let [Expr::Symbol(symbol)] = &group[..] { Some(symbol.clone()) } else { None };
    let mut before = Vec::from_iter(
        chain.groups[..dots].iter().rev().map_while(item).take_while(|symbol| !symbol.subscripts.is_empty()),
    );
    before.reverse();
    let Some(first) = before.first() else { return (chain, None) };
    let period = before.iter().skip(1).position(|later| later.base == first.base).map_or(before.len(), |at| at + 1);
    let is_in_run = |later: &Symbol| before.iter().any(|earlier| as_end_of_run(earlier, later).is_some());
    let after = chain.groups[dots + 1..].iter().map_while(item).take_while(is_in_run).count();
    let start = dots - before.len();
    let order =
        Order { first: first.clone(), last: before[period - 1].clone(), relation: chain.relations[start + period - 1] };
    chain.groups.splice(start..=dots + after, before[..period].iter().map(|symbol| vec![any_item(symbol)]));
    chain.relations.drain(start + period - 1..dots + after);
    (chain, Some(order))
}

/// `0 = a_1 < … < a_n` as `0 ≤ a_1 < … < a_n`, and `0 = a_1`.
pub(super) fn without_fixed_ends(chain: &Chain) -> (Chain, Vec<Chain>) {
    let (mut chain, mut ends) = (chain.clone(), Vec::new());
    let is_rising = chain.relations.iter().any(|relation| relation.is_rising());
    if is_rising && chain.groups.contains(&vec![Expr::Dots]) {
        for at in [0, chain.relations.len() - 1] {
            if chain.relations[at] == Relation::Equal && !chain.groups[at..=at + 1].contains(&vec![Expr::Dots]) {
                ends.push(Chain::of(chain.groups[at].clone(), Relation::Equal, chain.groups[at + 1].clone()));
                chain.relations[at] = Relation::AtMost;
            }
        }
    }
    (chain, ends)
}

/// `0 ≤ a_i < a_{i+1} ≤ 9` as `0 ≤ a_i ≤ 9` and an order.
pub(super) fn without_neighbours(mut chain: Chain) -> (Chain, Option<Order>) {
    let earlier_of_two = |sides: &[Vec<Expr>]| {
        let ([Expr::Symbol(left)], [Expr::Symbol(right)]) = (&sides[0][..], &sides[1][..]) else { return None };
        let ([at], [next]) = (&left.subscripts[..], &right.subscripts[..]) else { return None };
        if left.base == right.base && left.is_generic() && at.plus(1) == *next { Some(left.clone()) } else { None }
    };
    let found = chain.groups.windows(2).enumerate().find_map(|(at, sides)| Some((at, earlier_of_two(sides)?)));
    let Some((at, item)) = found.filter(|&(at, _)| chain.relations[at].is_rising() || chain.relations[at].is_falling())
    else {
        return (chain, None);
    };
    chain.groups.remove(at + 1);
    chain.groups[at] = vec![Expr::Symbol(Symbol { subscripts: vec![Expr::symbol("i")], ..item.clone() })];
    let relation = chain.relations.remove(at);
    (chain, Some(Order { first: item.clone(), last: item, relation }))
}
