//! Telling the comma of `1 <= u, v <= N`, which lists names, from that of `1 <= N <= 9, 1 <= M <= 9`.

use super::tree::{Chain, Expr, Function, Positions, Rule, Spanned, Term};

/// The comparison, or all those that commas have joined into it. `positions` ends the last.
pub(super) fn separated(mut chain: Chain<Vec<Expr>>, positions: Option<Spanned<Positions>>) -> Rule {
    let mut rules = Vec::new();
    while let Some((link, item)) = first_break(&chain) {
        let links = chain.links.split_off(link + 1);
        let first = chain.links[link].1.split_off(item);
        rules.push(spanned(std::mem::replace(&mut chain, Chain { first, links }), None));
    }
    if rules.is_empty() {
        return Rule::Comparison { chain, positions };
    }
    rules.push(spanned(chain, positions));
    Rule::All(rules)
}

fn spanned(chain: Chain<Vec<Expr>>, positions: Option<Spanned<Positions>>) -> Spanned<Rule> {
    let end = chain.sides().flatten().last().map_or(0, |last| last.span.end);
    Spanned { span: chain.first[0].span.start..end, node: Rule::Comparison { chain, positions } }
}

/// The link, and the item on its right, with which a new rule starts. That is wherever a list makes
/// no sense: it has more than names, or a name would be compared with itself.
fn first_break(chain: &Chain<Vec<Expr>>) -> Option<(usize, usize)> {
    let sides = Vec::from_iter(chain.sides());
    sides.windows(3).enumerate().find_map(|(link, three)| {
        let &[before, side, after] = three else { return None };
        let last = side.len() - 1;
        let is_stray = |at: usize| !is_name(&side[at]) || before.contains(&side[at]) || side[..at].contains(&side[at]);
        let item = match (0..=last).find(|&at| is_stray(at)) {
            Some(stray) => stray.max(1),
            None => side.iter().rposition(|item| *item == after[0])? + 1,
        };
        if item <= last { Some((link, item)) } else { None }
    })
}

fn is_name(expr: &Expr) -> bool {
    match &expr.node {
        Term::Name(..) | Term::LineType => true,
        Term::Bracketed(_, inner) => is_name(inner),
        Term::Call(Function::Abs | Function::Len, arguments) => is_name(&arguments[0]),
        _ => false,
    }
}
