//! Gives values that the input's description leaves unnamed the symbols that have limits and no value.

use crate::draft::expr::Symbol;
use crate::draft::layout::{Layout, product};
use crate::draft::phrasing::Cue;
use crate::draft::text::Sentence;
use crate::section::Topic;

/// Single values take plain symbols and lists take subscripted ones, in order. That is safe only if their numbers
/// agree, or one symbol is there for all.
pub(in crate::draft) fn adopt_orphans(layout: &mut Layout, sentences: &[Sentence]) {
    let orphans = orphans(layout, sentences);
    let unnamed = Vec::from_iter(
        layout
            .vars()
            .into_iter()
            .filter(|placed| placed.var.symbol.is_none())
            .map(|placed| (placed.var.name.clone(), placed.axes() > 0)),
    );
    let mut adoptions = Vec::new();
    for is_list in [false, true] {
        let names = Vec::from_iter(unnamed.iter().filter(|(_, own)| *own == is_list).map(|(name, _)| name));
        let symbols = Vec::from_iter(orphans.iter().filter(|symbol| symbol.is_generic() == is_list));
        if names.len() == symbols.len() || symbols.len() == 1 && is_list {
            adoptions.extend(names.into_iter().zip(symbols.into_iter().cycle()));
        }
    }
    if adoptions.len() < unnamed.len() && unnamed.len() == orphans.len() {
        adoptions = unnamed.iter().map(|(name, _)| name).zip(&orphans).collect();
    }
    // The made-up names go first, since a symbol may want one of them.
    for (at, (name, _)) in adoptions.iter().enumerate() {
        layout.adopt(name, &Symbol::plain(&format!("unnamed{at}")));
    }
    for (at, (_, symbol)) in adoptions.iter().enumerate() {
        layout.adopt(&format!("unnamed{at}"), symbol);
    }
}

fn orphans(layout: &Layout, sentences: &[Sentence]) -> Vec<Symbol> {
    const MOST: usize = 64;
    let mut orphans: Vec<Symbol> = Vec::new();
    let is_known = |symbol: &Symbol| !layout.lookup(symbol, None).is_empty();
    let binding = sentences.iter().filter(|sentence| !matches!(sentence.topic, Topic::Explanation | Topic::Output));
    for cue in binding.flat_map(|sentence| &sentence.cues) {
        let Cue::Claim(claim) = cue else { continue };
        for symbol in claim.symbols().into_iter().filter(|_| claim.is_limit()) {
            let is_product = product(symbol).is_some_and(|product| product.symbols().into_iter().all(is_known));
            let is_listed = orphans.iter().any(|orphan| {
                orphan.base.eq_ignore_ascii_case(&symbol.base)
                    && (orphan.label() == symbol.label() || orphan.is_generic())
            });
            if orphans.len() < MOST
                && !["i", "j"].contains(&symbol.base.as_str())
                && !is_listed
                && !is_product
                && !is_known(symbol)
            {
                orphans.push(symbol.clone());
            }
        }
    }
    orphans
}
