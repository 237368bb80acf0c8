//! What rules mean, against plain code that says the same.

use proptest::prelude::*;
use upsolve_input::{Size, Spacing, Spec, SpecFault};

use crate::{numbers, spec};

fn accepts(spec: &Spec, text: &str) -> bool {
    spec.validate(text, Spacing::Pasted).is_ok()
}

#[test]
fn each_addition_takes_one_input_and_names_what_is_wrong_with_another() {
    let graph = |kind| format!("N M; M lines: u v; N <= 10^9; 0 <= M <= 9; (u, v) is a {kind} on 1..N");
    let matrix = |rule| format!("N; N lines: d[N]; 1 <= N <= 3; 0 <= d <= 9; {rule}");
    let grid = |rule| format!("2 lines: S; S is 2 chars from \".#\"; {rule}");
    let hidden = |layout| format!("{layout}\nN is hidden; 0 <= N <= 3; 0 <= a <= 9");
    for (text, good, bad, message) in [
        ("n; a[n]; 1 <= a <= n <= 9".into(), "1\n1\n", "0\n\n", "n = 0 breaks the rule \"1 <= n\""),
        ("a b; 0 <= a, b <= 9; if b != 0 then a % b = 0".into(), "3 0\n", "3 2\n", "b = 2, a = 3 breaks"),
        ("a b; 0 <= a, b <= 9; a = 1 or a = 2 and b = 3".into(), "1 0\n", "2 0\n", "breaks"),
        ("a b; 0 <= a, b <= 9; (a = 1 or a = 2) and b = 3".into(), "1 3\n", "1 0\n", "\"b = 3\""),
        ("a b; 0 <= a, b <= 9; a + b in {1, 5}".into(), "2 3\n", "2 2\n", "breaks"),
        ("c x; c in {L, R}; 0 <= x <= 9; if c in {L} then x in {1, 2}".into(), "R 3\n", "L 3\n", "c = L, x = 3"),
        ("A[2] x; 1 <= A <= 9; x in A".into(), "3 5 5\n", "3 5 4\n", "x = 4 breaks"),
        (
            "2 groups: s\ns is 2 chars from a-z; s is distinct".into(),
            "aa\nab\n",
            "ab\nab\n",
            "line 2: s = ab appears twice",
        ),
        ("2 tests: s\ns is 2 chars from a-z; s is distinct".into(), "ab\nab\n", "ab\naa\n", "line 2: s = aa breaks"),
        ("(x y)[2]; 1 <= x < y <= 9".into(), "1 2 3 4\n", "1 3 4 2\n", "x = 4, y = 2"),
        ("2 lines: A[i]; 1 <= A <= 9".into(), "1\n2 3\n", "1\n2\n", "ends before A"),
        (matrix("d is symmetric"), "2\n1 2\n2 3\n", "2\n1 2\n3 3\n", "line 3"),
        (matrix("d[i][j] <= i"), "2\n1 1\n2 2\n", "2\n1 2\n1 1\n", "d = 2, i = 1"),
        (matrix("if i < j then d[i][j] + d[j][i] = 1"), "2\n5 0\n1 5\n", "2\n5 1\n1 5\n", "i = 1"),
        (matrix("sum(d[2][i]) = 5"), "2\n9 9\n2 3\n", "2\n2 3\n2 2\n", "= 4 breaks"),
        (grid("count(S[1][i] = \"#\") = 1"), ".#\n##\n", "##\n..\n", "= 2 breaks"),
        (grid("S[i][j] != S[i][j+1]"), ".#\n#.\n", ".#\n..\n", "line 2"),
        (graph("directed acyclic graph"), "3 2\n1 2\n1 2\n", "999999 2\n1 7\n7 1\n", "is on a cycle"),
        (graph("simple directed graph"), "2 2\n1 2\n2 1\n", "2 2\n1 2\n1 2\n", "appears twice"),
        (graph("forest"), "4 2\n1 2\n3 4\n", "4 3\n1 2\n2 3\n3 1\n", "line 4: u = 3, v = 1 is on a cycle"),
        (graph("bipartite graph"), "2 2\n1 2\n2 1\n", "3 3\n1 2\n2 3\n3 1\n", "odd length"),
        ("k S; k = 1; S matches \"[a-z]+( +[a-z]+)*\"; len(S) <= 9".into(), "1 ab  c\n", "1 ab 1\n", "S = ab 1 breaks"),
        ("S; S matches \"[1-9][0-9]{1,199999}\"".into(), "10\n", "7\n", "breaks"),
        ("S; S is balanced brackets; len(S) <= 9".into(), "(())()\n", "())(\n", "balanced"),
        ("S; S is 1..9 chars from a-z; S is sorted".into(), "aab\n", "aba\n", "sorted"),
        ("X; X is real with up to 2 decimals; 0 <= X <= 9".into(), "1.5\n", "1.555\n", "2 decimals at most"),
        ("X; X is real; 0 < X < 1".into(), "0.123456789\n", "1.0000000000001\n", "breaks"),
        ("X; X is real; 0 < X < 1".into(), "0.5\n", "1e-3\n", "such as 1.5"),
        (hidden("a[N]\n7"), "\n7\n", "1 2 3 4\n7\n", "N = 4 breaks"),
        (hidden("a[2N]"), "1 2 3 4\n", "1 2 3\n", "ends before a"),
        (hidden("a[N] 0 \"!\""), "1 2 0 !\n", "1 2\n", "ends before"),
        (hidden("N lines: a\n-1"), "1\n2\n-1\n", "1\n2\n", "ends before -1"),
        (hidden("N lines: a\nblank line\n7"), "1\n7\n\n7\n", "1\n7\n", "ends before 7"),
        (hidden("2N groups:\n a\n \"x\""), "1\nx\n2\nx\n", "1\nx\n", "ends before a"),
    ] {
        let spec: Spec = spec(&text);
        crate::assert_round_trip(&spec, good);
        let error = spec.validate(bad, Spacing::Pasted).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
    assert!(accepts(&spec("X; X is real; 0 < X < 1"), "0.0000000000001"));
}

#[test]
fn a_subtask_narrows_only_its_own_spec() {
    let text = "N; S; 1 <= N <= 9; S is N chars from a-z\nsubtask 30: N <= 2; S is N chars from \"a\"\nsubtask:";
    let spec = spec(text);
    let [small, rest] = spec.subtasks() else { panic!("{spec}") };
    assert_eq!((small.points(), rest.points()), (Some(30), None));
    assert_eq!(Vec::from_iter(small.spec().enumerate().map(|input| input.to_string())), ["1\na\n", "2\naa\n"]);
    assert!(accepts(&spec, "3 abc") && accepts(rest.spec(), "3 abc") && small.spec().is_ruled_out("3 abc"));
    assert!(spec.narrowed("N > 5").is_ok());
}

#[test]
fn narrowing_keeps_an_implied_limit() {
    let spec = spec("n m; m lines: u v; 1 <= u < v <= n <= 99; 0 <= m <= 99\nsubtask 10: 1 <= n <= 9");
    for spec in [&spec, spec.subtasks()[0].spec(), &spec.narrowed("n >= 1").unwrap()] {
        assert_eq!([accepts(spec, "1 0"), accepts(spec, "2 0")], [false, true]);
    }
}

#[test]
fn an_index_past_the_end_gets_a_warning() {
    for (rule, warns) in [("A[N+1] = 1", true), ("B[4] = 1", true), ("S[N+1] = \"a\"", true), ("A[N] = B[3]", false)] {
        let spec = spec(&format!("N; A[N] B[3] S; 1 <= N, A, B <= 9; S is N chars from a-z; {rule}"));
        let found = spec.warnings().iter().any(|warning| matches!(warning.fault(), SpecFault::IndexPastEnd { .. }));
        assert_eq!(found, warns, "{rule}");
    }
}

#[test]
fn crowded_limits_are_reached_directly() {
    let graph = |kind| format!("N M; M lines: u v; N <= 60; 0 <= M <= 10^9; (u, v) is a {kind} on 1..N");
    for (text, first) in [
        (graph("simple graph"), vec![60, 1770]),
        (graph("simple directed graph"), vec![60, 3540]),
        (graph("simple directed acyclic graph"), vec![60, 1770]),
        (graph("simple connected bipartite graph"), vec![60, 900]),
        (graph("forest"), vec![60, 59]),
        ("n; a[n]; 1 <= n <= 10^5; 1 <= a <= 10^6; sum(a) <= 10^6; a is distinct".into(), vec![1413]),
        ("n; S[n]; 1 <= n <= 9999; S is 1..9999 chars from a-z; sum(len(S)) <= 9999; S is distinct".into(), vec![3575]),
        ("n; S[n]; 1 <= n <= 9999; S is 2 chars from a-z; S is distinct".into(), vec![676]),
        ("n; S; n <= 9999; S is n chars from \"()\"; S is balanced brackets".into(), vec![9998]),
    ] {
        for seed in 0..8 {
            let input = spec(&text).generate(seed, Size::Max).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(numbers(input.to_string().lines().next().unwrap()), first, "{text}, seed {seed}");
        }
    }
}

#[test]
fn lengths_that_grow_by_the_line_stay_within_the_room() {
    let spec = spec("N; N lines: A[2^i]; 1 <= N <= 99; A = 0");
    assert!((0..9).all(|seed| spec.generate(seed, Size::Around(50)).unwrap().size() < 5000));
}

#[test]
fn lines_with_no_values_take_room_too() {
    for text in ["T\nT tests: \"go\"\n1 <= T <= 10^12", "n k; n lines: a[k]; 1 <= n <= 10^12; k = 0; 1 <= a <= 2"] {
        let lines =
            (0..20).map(|seed| spec(text).generate(seed, Size::Around(50)).unwrap().to_string().lines().count());
        assert!((2..1000).contains(&lines.max().unwrap()), "{text}");
    }
}

/// `reaches[a][b]`: whether a walk leads from a to b, for walks of even and of odd length.
fn walks(vertices: usize, arcs: &[(usize, usize)]) -> Vec<Vec<[bool; 2]>> {
    let mut reaches = vec![vec![[false; 2]; vertices]; vertices];
    for _ in 0..=2 * vertices {
        for &(from, to) in arcs {
            reaches[from][to][1] = true;
            for row in &mut reaches {
                row[to] = [row[to][0] || row[from][1], row[to][1] || row[from][0]];
            }
        }
    }
    reaches
}

fn is_balanced(text: &str) -> bool {
    text.is_empty() || (text.contains("()") && is_balanced(&text.replace("()", "")))
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn graph_kinds_agree_with_their_definitions(
        [simple, connected, directed, acyclic, bipartite] in any::<[bool; 5]>(),
        vertices in 1..6_usize,
        ends in prop::collection::vec((0..60_usize, 0..60_usize), 0..6),
    ) {
        let edges = Vec::from_iter(ends.iter().map(|(u, v)| (u % vertices, v % vertices)));
        let both_ways = |edges: &[(usize, usize)]| Vec::from_iter(edges.iter().flat_map(|&(u, v)| [(u, v), (v, u)]));
        let arcs = |edges: &[(usize, usize)]| if directed { edges.to_vec() } else { both_ways(edges) };
        let earlier = |at: usize| arcs(&edges[..at]);
        let undirected = walks(vertices, &both_ways(&edges));
        let closes_cycle = |(at, &(u, v)): (usize, &(usize, usize))| u == v || walks(vertices, &earlier(at))[v][u] != [false; 2];
        let is_broken = (simple && edges.iter().enumerate().any(|(at, edge)| edge.0 == edge.1 || earlier(at).contains(edge)))
            || (connected && (1..vertices).any(|vertex| undirected[0][vertex] == [false; 2]))
            || (acyclic && edges.iter().enumerate().any(closes_cycle))
            || (bipartite && (0..vertices).any(|vertex| undirected[vertex][vertex][1]));

        let words = [(simple, "simple "), (connected, "connected "), (directed, "directed "), (acyclic, "acyclic "), (bipartite, "bipartite ")];
        let kind = String::from_iter(words.iter().filter(|(is_said, _)| *is_said).map(|(_, word)| *word));
        let spec = spec(&format!("N M; M lines: u v; N <= 6; 0 <= M <= 40; (u, v) is a {kind}graph on 0..N-1"));
        let lines = String::from_iter(edges.iter().map(|(u, v)| format!("{u} {v}\n")));
        prop_assert_eq!(accepts(&spec, &format!("{vertices} {}\n{lines}", edges.len())), !is_broken, "{}", kind);
        prop_assert!(spec.generate(ends.len() as u64, Size::Max).is_ok(), "{}", kind);
    }

    #[test]
    fn brackets_agree_with_cancelling_pairs(text in "[()]{1,8}") {
        prop_assert_eq!(accepts(&spec("S; S is balanced brackets; len(S) <= 8"), &text), is_balanced(&text));
    }

    /// The twin is proptest's own way of writing a string for a regular expression.
    #[test]
    fn a_pattern_lists_what_another_generator_writes((pattern, text) in prop::sample::select(&[
        "(a|bc){1,3}", "[ab]{2,3}c?", "x[01]{0,3}y", "(ab){1,2}|b(ab)?", "a( b){0,2}", "[是否]{1,2}",
    ][..]).prop_flat_map(|pattern| (Just(pattern), pattern))) {
        let spec = spec(&format!("S; S matches \"{pattern}\""));
        let mut inputs = spec.enumerate();
        let listed = Vec::from_iter(inputs.by_ref().map(|input| input.to_string()));
        let line = text + "\n";
        prop_assert!(listed.contains(&line) && inputs.is_complete());
        prop_assert!([14, 24, 15, 4, 3, 6].contains(&listed.len()), "{:?}", listed);
    }
}
