//! What the two programs' sources say of the inputs that may tell them apart.

use upsolve_input::{Clues, HashTable};
use upsolve_runner::Program;

/// A source with more is mostly tables, which would drown out the rest.
const MOST_OF_EACH: usize = 200;
const LONGEST_WORD: usize = 40;

pub(super) fn gather(program: &Program, reference: Option<&Program>) -> Clues {
    let mut clues = Clues::default();
    for source in [program].into_iter().chain(reference) {
        let syntax = source.syntax();
        // Chance finds the smallest by itself.
        let numbers = Vec::from_iter(syntax.constants().into_iter().filter(|number| number.unsigned_abs() > 2));
        clues.numbers.extend(numbers.iter().step_by(numbers.len().div_ceil(MOST_OF_EACH).max(1)));
        // A list of words is often written as one string, and split.
        let words = syntax.strings().flat_map(|string| [string.text].into_iter().chain(string.text.split(' ')));
        let mut words = Vec::from_iter(words);
        words.dedup();
        clues
            .words
            .extend(words.into_iter().filter(|word| word.len() <= LONGEST_WORD).map(String::from).take(MOST_OF_EACH));
    }
    clues.numbers.sort_unstable();
    clues.numbers.dedup();
    clues.words.sort_unstable();
    clues.words.dedup();
    // A timeout that the reference shares is not held against the program.
    let shared = reference.map(tables_of).unwrap_or_default();
    clues.tables = tables_of(program).into_iter().filter(|table| !shared.contains(table)).collect();
    clues
}

fn tables_of(program: &Program) -> Vec<HashTable> {
    let syntax = program.syntax();
    let signs = if program.is_cpython() {
        let has_dict = syntax.has_name_with(&["dict", "Counter"]) || program.text().contains("{}");
        vec![(HashTable::Dict, has_dict), (HashTable::Set, program.text().contains("set("))]
    } else if syntax.has_name_with(&["HashMap", "HashSet"]) {
        let has_own_key = syntax.has_name_with(&["hashCode"]) || program.text().contains("record ");
        let has_list_key = ["Set<List", "Map<List"].iter().any(|start| program.text().contains(start));
        vec![(HashTable::Pairs, has_own_key || has_list_key)]
    } else {
        vec![
            (HashTable::Unordered, syntax.has_name_with(&["unordered_"])),
            (HashTable::LowBits, syntax.has_name_with(&["gp_hash_table"])),
        ]
    };
    signs.into_iter().filter(|(_, is_used)| *is_used).map(|(table, _)| table).collect()
}
