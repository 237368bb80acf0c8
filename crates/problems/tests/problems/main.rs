//! Each method against a naive twin, and the text interface of all the problems.

mod builtins;
mod herdle;
mod reading;
mod shell;
mod three_variables;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Every sequence of `length` items.
fn sequences<T: Copy>(items: &[T], length: usize) -> Vec<Vec<T>> {
    (0..length).fold(vec![Vec::new()], |shorter, _| {
        shorter.iter().flat_map(|head| items.iter().map(move |&item| [head.as_slice(), &[item]].concat())).collect()
    })
}
