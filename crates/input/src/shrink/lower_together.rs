//! Lowers equal values as one, for failures that need them equal.

use std::collections::BTreeMap;

use super::{Shrinker, lower_one};

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    let atoms = shrinker.atoms();
    let within_names = atoms.runs.iter().map(|(_, run)| run.clone());
    for run in std::iter::once(0..atoms.values.len()).chain(within_names) {
        let values = shrinker.atoms().values;
        let mut groups: BTreeMap<i128, Vec<usize>> = BTreeMap::new();
        run.for_each(|at| groups.entry(values[at]).or_default().push(at));
        shrinker.while_patient(groups.values().filter(|group| group.len() > 1), |shrinker, group| {
            lower_one::lower(shrinker, group)
        });
    }
}
