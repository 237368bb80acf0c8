//! Usually one test of many is at fault, and halving finds it. The same goes for any group.

use super::Shrinker;
use crate::data::{InstanceId, WHOLE_INPUT};
use crate::edit::Siblings;
use crate::model::GroupId;

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    // Only instances after `parent` are deleted, so it keeps its number.
    let mut parent = WHOLE_INPUT;
    while shrinker.data().instances().contains(&parent) {
        for group in shrinker.model.groups[shrinker.data().group(parent)].subgroups() {
            while keep_half(shrinker, parent, group) {}
        }
        parent += 1;
    }
}

fn keep_half(shrinker: &mut Shrinker<'_>, parent: InstanceId, group: GroupId) -> bool {
    let siblings = Siblings::of(shrinker.data(), parent, group);
    let count = siblings.count();
    if count < 2 {
        return false;
    }
    let halves = [0..count / 2, count / 2..count];
    halves.into_iter().any(|half| shrinker.attempt(|model, data| siblings.keep(model, data, half)))
}
