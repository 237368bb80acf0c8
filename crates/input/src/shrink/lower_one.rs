//! Lowers each value by itself, as far as it goes.

use super::Shrinker;

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    let atoms = shrinker.atoms();
    let can_fall = |&at: &usize| atoms.domain(at).is_some_and(|domain| domain.simplest() != atoms.values[at]);
    shrinker.while_patient((0..atoms.values.len()).filter(can_fall), |shrinker, at| lower(shrinker, &[at]));
}

/// Lowers the atoms of `group`, which are equal, together. Returns whether they fell.
pub(super) fn lower(shrinker: &mut Shrinker<'_>, group: &[usize]) -> bool {
    let atoms = shrinker.atoms();
    let Some(domain) = atoms.domain(group[0]) else { return false };
    let start = atoms.values[group[0]];
    let mut set = |value: i128| {
        value != start && shrinker.attempt_values(|values| group.iter().for_each(|&at| values[at] = value))
    };
    // Small values come first, since a failure need not be monotone.
    if (0..domain.rank(start).min(4)).filter_map(|rank| domain.of_rank(rank)).any(&mut set) {
        return true;
    }
    let now = if start < 0 && domain.span.contains(-start) && set(-start) { -start } else { start };
    let (mut good, mut bad) = (domain.position(now), domain.position(0));
    let first = good;
    // If neither a step, two, ten nor a half can go, this very value is probably needed.
    let towards = |steps: u128| if first > bad { first - steps } else { first + steps };
    let distance = good.abs_diff(bad);
    let probes = [distance / 2, 1, 2, 10].into_iter().filter(|steps| (1..distance).contains(steps));
    let Some(reached) = probes.map(towards).find(|&position| set(domain.at(position))) else { return now != start };
    good = reached;
    while good.abs_diff(bad) > 1 {
        let middle = good.midpoint(bad);
        if set(domain.at(middle)) { good = middle } else { bad = middle }
    }
    true
}
