use std::mem::discriminant;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::syntax::parse;
use crate::{Size, Spec};

const LAYOUT: &str = "T K\nT test cases:\n\tN M \"then\" 7\n\tA[N]\n\tblank line\n\tN-1 lines:\n\t\tu v\n\t2 lines: S\n\
    \tM lines each one of:\n\t\t1 x\n\t\t\"GET\" c\nwhere: 1 ≤ T, K, N, M ≤ 4; 0 <= A_i, u, v, x <= 9.\n";

fn expression() -> impl Strategy<Value = String> {
    let leaves = [
        "2",
        "1e1",
        "0.5",
        "N",
        "K",
        "i",
        "A",
        "A_i",
        "A_j",
        "A_1",
        "A_{i+1}",
        "A[N]",
        "|A|",
        "2N",
        "(3 K)",
        "N(K-1)",
        "10²",
        "sum(A)",
        "sum(N)",
        "len(A)",
        "len(S)",
        "count(A, 1)",
        "count(0 < A ≤ 5)",
        "count(type = 1)",
        "count(S_{i,j} = \"a\")",
        "count(S_{ij} != \"b\")",
        "count(c = L)",
    ];
    select(Vec::from(leaves)).prop_map(String::from).prop_recursive(3, 8, 2, |inner| {
        let signs = select(&["+", " - ", "*", "×", " \\cdot ", "/", "%", "^", "**"][..]);
        let wrappers =
            select(&[("(", ")"), ("\\left( ", "\\right)"), ("{", "}"), ("-", ""), ("abs(", ")"), ("max(1, ", ")")][..]);
        prop_oneof![
            (inner.clone(), signs, inner.clone()).prop_map(|(left, sign, right)| format!("{left}{sign}{right}")),
            (wrappers, inner).prop_map(|((open, close), inner)| format!("{open}{inner}{close}")),
        ]
    })
}

fn rule() -> impl Strategy<Value = String> {
    let signs = select(&["<", "≤", " \\geq ", "=>", "≠", "=="][..]);
    let properties = [
        "A is pairwise distinct",
        "(u, v) are distinct",
        "u, v together are distinct",
        "A is non-decreasing",
        "A is non-increasing",
        "A_i is strictly increasing",
        "A is strictly decreasing",
        "A is a permutation of 1..N",
        "(u, v) is a tree on 1..N",
        "(u, v) is a connected undirected simple graph on 1..N",
        "u, x are even",
        "v is odd",
        "x is prime",
        "K \\in \\{1,2\\}",
        "x is real with 1 decimal",
        "(u, v) are real",
        "(u_i, v) != (1, K) (1 <= i <= N-1)",
        "A_i <= A_{i+1} (1 <= i < N)",
        "promise: 1 ≤ 2; \"so\" // why",
        "Promise://",
        "if N = 1 or K = 2 and M > 1 then (A = 1 or A = 2) and x in {1, 2}",
        "(if N > 1 then K = 1) or (if (if M = 1 then N = 2) then A is sorted)",
        "x \\in A, 2 <= N, 2 <= K",
        "(u, v) is an acyclic bipartite directed graph on 1..N",
        "(u, v) is a forest on 1..N",
        "S matches \"[a-c]+\"",
        "S is symmetric",
        "S_{j,i} = S_{i,j}",
        "subtask 30: N <= 2; K <= 3 and A is even",
        "对于 20% 的数据，N≤2，若 K=1，则 x 是偶数。",
    ];
    prop_oneof![
        (expression(), signs, expression()).prop_map(|(left, sign, right)| format!("{left} {sign} {right}")),
        select(Vec::from(properties)).prop_map(String::from),
    ]
}

fn spec() -> impl Strategy<Value = String> {
    let strings = select(&["S is N chars from a-cA-C, \"#.\" and 0..3.", "S is 1..K characters from [a-b] +- ."][..]);
    let words = select(&["c in {L,R}", "c is in { 'L', \"a,b\" }"][..]);
    (strings, words, prop::collection::vec(rule(), 0..3))
        .prop_map(|(string, word, rules)| format!("{LAYOUT}{string}\n{word}\n{}", rules.join("\n")))
}

fn some_inputs(spec: &Spec) -> Vec<String> {
    (0..2).filter_map(|seed| spec.generate(seed, Size::Small).ok()).map(|input| input.to_string()).collect()
}

fn seeded() -> Config {
    Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[test]
fn a_spec_prints_in_plain_spelling() {
    let text = format!("{LAYOUT}S is N chars from a-cA-C, \"#.\" and 0..3.\nc in {{L,R}} // a side\n2N ≥ |A_{{i+1}}|");
    let printed = Spec::parse(&text).unwrap().to_string();
    let layout = "T K\nT tests:\n  N M \"then\" 7\n  A[N]\n  blank line\n  N - 1 lines: u v\n  2 lines: S\n  \
        M lines, each one of:\n    1 x\n    \"GET\" c\n";
    let rules = "1 <= T, K, N, M <= 4\n0 <= A[i], u, v, x <= 9\nS is N chars from a-c A-C \"#.\" 0-3\nc in {L, R}\n\
        2N >= |A_{i + 1}|\n";
    assert_eq!(printed, format!("{layout}where\n{rules}"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_printed_tree_parses_to_an_equal_one_that_means_the_same(text in spec()) {
        let tree = parse(&text).unwrap().tree;
        let printed = tree.to_string();
        prop_assert_eq!(parse(&printed).unwrap().tree, tree, "{}", printed);
        match (Spec::parse(&text), Spec::parse(&printed)) {
            (Ok(spec), Ok(again)) => prop_assert_eq!(some_inputs(&spec), some_inputs(&again)),
            (Err(error), Err(again)) => prop_assert_eq!(discriminant(error.fault()), discriminant(again.fault())),
            (first, second) => prop_assert!(false, "{:?} but {:?}", first.err(), second.err()),
        }
    }
}
