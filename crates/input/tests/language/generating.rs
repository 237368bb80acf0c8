use std::collections::HashSet;

use upsolve_input::{GenerateError, Size};

use crate::{SPECS, assert_round_trip, numbers, spec};

#[test]
fn whatever_is_generated_or_mutated_is_legal() {
    for text in SPECS {
        let spec = spec(text);
        let mut different = HashSet::new();
        for (seed, size) in (0..240).zip([Size::Small, Size::Small, Size::Around(40), Size::Max].into_iter().cycle()) {
            let input = spec.generate(seed, size).unwrap_or_else(|error| panic!("{text}\n{seed} {size:?}: {error}"));
            for input in input.mutate(seed).into_iter().chain(input.halved()).chain(input.tests_alone()).chain([input])
            {
                assert_round_trip(&spec, &input.to_string());
                different.insert(input.to_string());
            }
        }
        assert!(different.len() >= 12, "{text}");
    }
}

#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    assert_eq!(
        spec(SPECS[3]).generate(5, Size::Small).unwrap().to_string(),
        "8 1\n1 2 1348492\n2 3 1348492\n3 4 2\n4 5 2\n5 6 2\n6 7 2\n7 8 2\n2026 6\n"
    );
}

#[test]
fn max_reaches_the_limits() {
    for seed in 0..20 {
        let first_line = |index: usize| {
            spec(SPECS[index]).generate(seed, Size::Max).unwrap().to_string().lines().next().map(numbers).unwrap()
        };
        assert_eq!((first_line(4), first_line(6), first_line(19)), (vec![99, 999], vec![30, 435], vec![20, 190]));
        let tests = spec(SPECS[11]).generate(seed, Size::Max).unwrap().to_string();
        assert_eq!(tests.lines().skip(1).step_by(2).map(|line| numbers(line)[0]).sum::<i128>(), 300);
    }
}

#[test]
fn limits_that_compete_are_each_reached() {
    let firsts = |text: &str, count: usize| {
        let first = |seed| numbers(&spec(text).generate(seed, Size::Max).unwrap().to_string())[..count].to_vec();
        HashSet::<Vec<i128>>::from_iter((0..30).map(first))
    };
    let shapes = firsts("H W; H lines: A[W]; 1 <= H, W; H * W <= 400; 0 <= A <= 1", 2);
    assert_eq!(shapes, [vec![1, 400], vec![20, 20], vec![400, 1]].into());
    let rows = firsts("N; N lines: K A[K]; N = 10; 1 <= K, A <= 500; sum(K) <= 500", 2);
    assert!(rows.contains(&vec![10, 50]) && rows.contains(&vec![10, 491]));
    assert!(firsts("A[99]; -9 <= A <= 9; sum(A) = 0", 1).len() > 3);
}

#[test]
fn the_strategies_reach_what_even_draws_miss() {
    let occurs = |text: &str, size, wanted: &dyn Fn(&str) -> bool| {
        let spec = spec(text);
        (0..400).any(|seed| wanted(&spec.generate(seed, size).unwrap().to_string()))
    };
    let list = "A[20]; 0 <= A <= 10^9";
    for value in [0, 1, 999_999_999, 1_000_000_000, 65_536, 99] {
        assert!(occurs(list, Size::Small, &|text| numbers(text).contains(&value)), "{value}");
    }
    assert!(occurs(list, Size::Small, &|text| numbers(text) == [1_000_000_000; 20]));
    assert!(occurs(list, Size::Small, &|text| numbers(text).is_sorted_by(|a, b| a < b)));
    assert!(occurs(list, Size::Small, &|text| numbers(text).is_sorted_by(|a, b| a > b)));
    assert!(occurs("S; S is 9 chars from a-z", Size::Small, &|text| text == "zzzzzzzzz\n"));
    let graph = "N M; M lines: u v; N = 99; M = 200; (u, v) is a simple connected graph on 1..N";
    let is_deep = |text: &str| numbers(text)[2..].chunks(2).all(|edge| edge[0].abs_diff(edge[1]) <= 3);
    assert!(occurs(graph, Size::Max, &is_deep));
    for degree in [2, 3, 98] {
        let largest = |text: &str| (1..=99).map(|v| numbers(text)[1..].iter().filter(|&&end| end == v).count()).max();
        assert!(occurs("N; N-1 lines: u v; 1 <= N <= 99; (u, v) is a tree on 1..N", Size::Max, &|text| largest(text)
            == Some(degree)));
    }
}

#[test]
fn permutations_trees_and_graphs_can_be_halved() {
    for (text, seed) in
        [SPECS[3], SPECS[4], SPECS[17]].into_iter().flat_map(|text| (0..20).map(move |seed| (text, seed)))
    {
        let whole = spec(text).generate(seed, Size::Max).unwrap();
        assert!(whole.halved().is_some_and(|half| half.size() < whole.size()), "{text} {seed}");
    }
}

#[test]
fn a_rule_that_cannot_be_met_is_named() {
    let error = spec("a b; 1 <= a, b <= 10^9; a*a = 2*b*b").generate(0, Size::Small).unwrap_err();
    assert_eq!(error, GenerateError::CannotMeet { rule: "a*a = 2*b*b".into() });
    let error = spec("A[10^12]; 0 <= A <= 1").generate(0, Size::Small).unwrap_err();
    assert!(matches!(error, GenerateError::TooManyValues { .. }));
}
