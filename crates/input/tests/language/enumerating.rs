use std::collections::BTreeSet;

use upsolve_input::Spacing;

use crate::{SPECS, assert_round_trip, spec};

#[test]
fn inputs_come_legal_and_in_order() {
    for text in SPECS {
        let spec = spec(text);
        let inputs = Vec::from_iter(spec.enumerate().take(60));
        assert!(inputs.iter().map(|input| input.rank()).is_sorted(), "{text}");
        let tiny = BTreeSet::from_iter(spec.enumerate_tiny().take(60).map(|input| input.to_string()));
        // Among tiny inputs, the 27th permutation is too hard to find.
        assert!(tiny.len() >= inputs.len().min(26) && !inputs.is_empty(), "{text}");
        for input in tiny.into_iter().chain(inputs.iter().map(ToString::to_string)) {
            assert_round_trip(&spec, &input);
        }
    }
}

/// The naive twin tries every short sequence of words.
#[test]
fn a_finite_spec_is_listed_whole() {
    for text in [
        "N; A[N]; 0 <= N <= 3; -1 <= A <= N; A is sorted",
        "N; N-1 lines: u v; 1 <= N <= 3; (u, v) is a tree on 1..N",
        "N; N-1 lines: a b; 1 <= N <= 3; 1 <= a < b <= N",
        "t\nt tests: n A[n]\n1 <= t, n <= 2; 0 <= A <= 1; sum(n) <= 2",
        "Q\nQ lines, each one of:\n 1 x y\n 2 x\n1 <= Q <= 2; 1 <= x < y <= 2; x <= 2; count(type = 2) >= 1",
        "N; A[N]; 1 <= N <= 4; 1 <= A <= 3; sum(A) = 4; count(A = 2) <= 1",
        "N M; M lines: a b; 1 <= N <= 2; 0 <= M <= 2; 1 <= a <= b <= N; (a, b) are distinct",
        "N K; A[N]; 1 <= N <= 2; 1 <= K <= 4; 1 <= A <= 2; sum(A[i] + A[i+1]) <= K",
        "t n\nt tests: A[n]\n0 <= t <= 1; 1 <= n <= 2; A = 1; A is distinct",
        "N; A[N]; 1 <= N <= 2; 0 <= A <= 2; A[i+1] % A[i] = 0",
        "S N; S is 1..2 chars from \"12\"; N is prime; 0 <= N <= len(S) + 1",
        "N; p[N]; 1 <= N <= 3; p = -1 or 1 <= p <= N and p != i",
        "N; N lines: c x; 1 <= N <= 2; c in {1, 2}; if c = 1 then 1 <= x <= N; if c = 2 then x in {0, 4}",
        "x N; A[N]; y; 0 <= N <= 2; 1 <= A <= 3; x in A; y = 0 or y in A; 0 <= y <= 4",
        "t N; A[N]; t in {1, 2}; 1 <= N <= 3; 1 <= A <= 2; if t = 1 then A is distinct",
        "Q\nQ groups, each one of:\n 1 K\n  K lines: u v\n 2\n1 <= Q <= 2; 0 <= K <= 1; 1 <= u <= v <= 2",
        "N; (x y)[N]; N-1 lines: D[N-i]; 1 <= N <= 3; x = 1; 1 <= y <= i; 0 <= D <= 1",
        "N; N lines: d[N]; 1 <= N <= 3; 0 <= d <= 1; d is symmetric; d[i][i] = 0",
        "N M; M lines: u v; 1 <= N <= 3; 0 <= M <= 3; (u, v) is a simple directed acyclic graph on 1..N",
        "N M; M lines: u v; 1 <= N <= 3; 0 <= M <= 2; (u, v) is a forest on 1..N",
        "N; S; 1 <= N <= 2; S matches \"1|2?2|12\"; len(S) = N",
        "S; S is 1..2 chars from \"12\"; S is strictly decreasing",
        "A[N] 0; M lines: a b; 1 1; N, M are hidden; 0 <= N, M <= 2; 0 <= A, a, b <= 1",
        "N; A[N]; 1 <= N <= 4; 0 <= A <= 4; A is distinct; 3 <= sum(A) <= 4",
        "T K\nT tests: A[2]\n0 <= T <= 1; 0 <= K <= 3; 1 <= A <= 2; sum(A) <= K",
    ] {
        let spec = spec(text);
        let mut expected = BTreeSet::new();
        let mut prefixes = vec![String::new()];
        while let Some(prefix) = prefixes.pop() {
            match spec.validate(&prefix, Spacing::Pasted) {
                Ok(input) => {
                    expected.insert(input.to_string());
                }
                Err(error) if error.to_string().contains("the input ends") || prefix.is_empty() => {
                    prefixes.extend("-1 0 1 2 3 4 11 12 21 22".split(' ').map(|word| format!("{prefix}{word}\n")));
                }
                Err(_) => {}
            }
        }
        for mut inputs in [spec.enumerate(), spec.enumerate_tiny()] {
            let mut listed = Vec::from_iter(inputs.by_ref().map(|input| input.to_string()));
            listed.sort();
            assert_eq!(listed, Vec::from_iter(expected.clone()), "{text}");
            assert!(inputs.is_complete(), "{text}");
        }
    }
}

#[test]
fn an_exhausted_size_is_known() {
    let mut games = spec(SPECS[1]).enumerate();
    assert_eq!(games.by_ref().take_while(|game| game.size() == 4).count(), 18);
    assert_eq!((games.exhausted_below(), games.is_complete()), (7, false));
    let trees = spec("N; N-1 lines: u v; 2 <= N <= 10^5; (u, v) is a tree on 1..N").enumerate();
    assert_eq!(Vec::from_iter(trees.take(27).map(|tree| tree.size())), [&[3; 2][..], &[5; 24], &[7]].concat());
}
