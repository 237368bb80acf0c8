//! Nested groups, and groups side by side.

use std::collections::BTreeSet;

use upsolve_input::{Input, Size, Spacing, Spec};

use crate::{numbers, spec};

const NESTED: &str = "T\nT tests:\n M cap\n M groups:\n  K\n  A[K]\n last\n\
    1 <= T, M, K <= 30; 1 <= cap <= 999; 1 <= A, last <= cap; sum(M) <= 40; sum(K) <= 50; sum(sum(K)) <= 200";
const SIBLINGS: &str = "N Q\nN tests:\n k\n B[k]\nmiddle\nQ tests:\n n\n n-1 lines: u v\n\
    1 <= N, Q, k, n <= 20; 0 <= B <= middle <= 99; B is distinct; (u, v) is a tree on 1..n; sum(k) <= 60; sum(n) <= 70";
const DEEP: &str = "a\na tests:\n b\n b groups:\n  c\n  c groups:\n   d\n   d groups:\n    2 lines: S\n  c groups: x\n\
    1 <= a <= 3; 0 <= b, c, d <= 3; S is a chars from a-c; 0 <= x <= b; count(S, \"c\") <= 1";
const SHARED_COUNT: &str =
    "H W\nH tests:\n W groups: x\nH tests: y\nsum(y) groups: z\n1 <= H, W <= 9; 0 <= x, y, z <= 3";

#[track_caller]
fn assert_legal(spec: &Spec, text: &str) {
    match spec.validate(text, Spacing::Exact) {
        Ok(input) => assert_eq!(input.to_string(), text),
        Err(error) => panic!("{error}:\n{text}"),
    }
}

#[test]
fn a_name_is_seen_only_from_its_own_group_and_those_inside() {
    for (text, message) in [
        ("2 tests: a\n2 tests: b\na < b", "a and b come from unrelated lists"),
        ("2 tests: a\n2 tests: B[a]", "a is not one number"),
        ("2 tests:\n 2 tests: a\n a tests: b", "a is not one number"),
        ("2 tests: a\n2 tests: S\nS is a chars from a-z", "a is not one number"),
        ("2 tests:\n 2 tests: a\nsum(a + sum(a)) = 1", "a total within a total"),
    ] {
        let error = Spec::parse(text).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn each_instance_is_held_to_its_own_rules_and_totals() {
    let spec = spec(
        "T\nT tests:\n M cap\n M groups: k\nR\nR tests: x\n\
        1 <= T, M, R, cap, k, x <= 9; k <= cap; sum(k) <= 6; sum(sum(k)) <= 10; sum(x) = sum(M)",
    );
    assert_legal(&spec, "2\n2 3\n3\n3\n1 4\n4\n2\n1\n2\n");
    for (text, message) in [
        ("2\n1 4\n4\n1 3\n4\n1\n2\n", "line 5: k = 4, cap = 3 breaks"),
        ("2\n1 4\n1\n2 4\n3\n4\n1\n3\n", "line 6: sum(k) = 7 breaks"),
        ("2\n1 9\n6\n1 9\n5\n1\n2\n", "line 5: sum(sum(k)) = 11 breaks"),
        ("1\n1 9\n6\n2\n1\n1\n", "line 6: sum(x) = 2, sum(M) = 1 breaks"),
        ("2\n1 9\n6\n2 9\n1\n", "ends before k"),
    ] {
        let error = spec.validate(text, Spacing::Exact).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn whatever_is_generated_or_edited_is_legal() {
    for text in [NESTED, SIBLINGS, DEEP, SHARED_COUNT] {
        let spec = spec(text);
        let mut different = BTreeSet::new();
        for (seed, size) in (0..150).zip([Size::Small, Size::Around(8), Size::Max].into_iter().cycle()) {
            let input = spec.generate(seed, size).unwrap_or_else(|error| panic!("{text}\n{seed} {size:?}: {error}"));
            assert!(input.size() <= spec.most_values());
            for input in input.mutate(seed).into_iter().chain(input.halved()).chain(input.tests_alone()).chain([input])
            {
                assert_legal(&spec, &input.to_string());
                different.insert(input.to_string());
            }
        }
        assert!(different.len() > 100, "{text}");
    }
}

#[test]
fn max_reaches_a_total_over_nested_instances() {
    let spec = spec("T\nT tests:\n M\n M groups:\n  K\n  A[K]\n1 <= T, M, K <= 99; A = 0; sum(sum(K)) <= 99");
    for seed in 0..20 {
        let input = spec.generate(seed, Size::Max).unwrap().to_string();
        assert_eq!(numbers(&input).iter().filter(|&&value| value == 0).count(), 99, "{seed}");
    }
}

/// The naive twin: every sequence of small numbers that the validator takes.
fn all_by_trial(spec: &Spec) -> BTreeSet<String> {
    let mut legal = BTreeSet::new();
    let mut prefixes = vec![String::new()];
    while let Some(prefix) = prefixes.pop() {
        match spec.validate(&prefix, Spacing::Pasted) {
            Ok(input) => assert!(legal.insert(input.to_string())),
            Err(error) if prefix.is_empty() || error.to_string().contains("the input ends") => {
                prefixes.extend((0..=3).map(|word| format!("{prefix}{word}\n")));
            }
            Err(_) => {}
        }
    }
    legal
}

#[test]
fn a_finite_spec_is_listed_whole_and_in_order() {
    for text in [
        "T\nT tests:\n M\n M groups: x\n1 <= T <= 2; 0 <= M <= 2; 1 <= x <= M",
        "T\nT tests:\n M\n M groups:\n  K A[K]\n1 <= T, M, K <= 2; A = 1; sum(M) <= 3; sum(K) <= 3; sum(sum(K)) <= 4",
        "N\nN tests: a\nQ\nQ tests: b\n0 <= N, Q <= 2; 1 <= a, b <= 2; b <= N; sum(a) >= sum(b)",
        "T\nT tests:\n n\n n tests: a\n n tests: b\n1 <= T, n <= 2; 0 <= a, b <= 1; sum(a) = sum(b); sum(n) <= 3",
        "a\na tests:\n b\n b groups:\n  c\n  c groups: x\nz\n0 <= a, b <= 2; 0 <= c <= 1; 0 <= z <= 2; 1 <= x <= z",
    ] {
        let spec = spec(text);
        let expected = Vec::from_iter(all_by_trial(&spec));
        assert!(expected.len() > 10, "{text}");
        assert!(spec.enumerate().map(|input| input.rank()).is_sorted(), "{text}");
        for mut inputs in [spec.enumerate(), spec.enumerate_tiny()] {
            let mut listed = Vec::from_iter(inputs.by_ref().map(|input| input.to_string()));
            listed.sort();
            assert_eq!(listed, expected, "{text}");
            assert!(inputs.is_complete(), "{text}");
        }
    }
}

/// Narrowing must not lose an input, least of all where an inner group may have no instance.
#[test]
fn no_pair_of_rules_loses_an_input() {
    const LAYOUT: &str = "1 tests:\n T c\n T tests:\n  M\n  M groups: k\n R\n R groups: X[c]\n\
        0 <= T, R, X <= 1; 0 <= c, M <= 2; 1 <= k <= 2";
    const RULES: [&str; 13] = [
        "k <= c",
        "k < M",
        "X < c",
        "M > T",
        "k > R + 1",
        "sum(k) <= c",
        "sum(k) >= 3",
        "sum(M) = R",
        "sum(sum(k)) = 2",
        "sum(X) >= 2",
        "k < sum(k)",
        "sum(k) <= sum(sum(X))",
        "X is distinct",
    ];
    for (at, first) in RULES.iter().enumerate() {
        for second in &RULES[at..] {
            let text = format!("{LAYOUT}; {first}; {second}");
            // Rules that contradict each other wherever they apply are refused.
            let Ok(spec) = Spec::parse(&text) else { continue };
            let listed = BTreeSet::from_iter(spec.enumerate().map(|input| input.to_string()));
            assert_eq!(listed, all_by_trial(&spec), "{text}");
        }
    }
}

/// Shrinks each of the first few maximum-size inputs that fail, and checks every candidate.
fn assert_shrinks(text: &str, fails: impl Fn(&str) -> bool, minimum: &str) {
    let spec = spec(text);
    let inputs = (0..60).map(|seed| spec.generate(seed, Size::Max).unwrap());
    let failing: Vec<Input> = inputs.filter(|input| fails(&input.to_string())).take(5).collect();
    assert_eq!(failing.len(), 5, "{text}");
    for start in failing {
        let legal_and_fails = |candidate: &str| {
            assert_legal(&spec, candidate);
            fails(candidate)
        };
        assert_eq!(start.shrink(legal_and_fails, || false).to_string(), minimum, "{start}");
    }
}

#[test]
fn shrinking_reaches_into_every_group() {
    let has_long_line = |text: &str| text.lines().any(|line| numbers(line).len() >= 3);
    assert_shrinks(NESTED, has_long_line, "1\n1 1\n3\n1 1 1\n1\n");
    assert_shrinks(SIBLINGS, has_long_line, "1 1\n3\n0 1 2\n2\n1\n");
    assert_shrinks(DEEP, |text| text.contains('b'), "1\n1\n1\n1\na\nb\n0\n");
    assert_shrinks(
        "H W\nH tests:\n W groups: x\nH tests: y\n1 <= H, W <= 9; 0 <= x <= 99; y = 0",
        |text| text.contains("99"),
        "1 1\n99\n0\n",
    );
}

#[test]
fn a_count_that_is_a_total_stays_true_while_shrinking() {
    let spec = spec(SHARED_COUNT);
    for seed in 0..10 {
        let start = spec.generate(seed, Size::Max).unwrap();
        let is_legal = |candidate: &str| {
            assert_legal(&spec, candidate);
            true
        };
        assert!(start.shrink(is_legal, || false).size() < start.size());
    }
}
