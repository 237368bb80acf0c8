//! Usually one test of many is at fault, and halving finds it.

use super::Shrinker;
use crate::edit;

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    loop {
        let tests = shrinker.data().frames_of(true);
        let middle = tests.start + tests.len() / 2;
        let halves = [tests.start..middle, middle..tests.end];
        if tests.len() < 2
            || !halves.into_iter().any(|half| shrinker.attempt(|model, data| edit::keep_tests(model, data, half)))
        {
            return;
        }
    }
}
