use upsolve_input::Spacing;

use crate::spec;

#[test]
fn each_kind_of_rule_rejects_an_input_that_breaks_only_it() {
    let list = |rule| format!("N; A[N]; 1 <= N <= 5; 0 <= A <= 9; {rule}");
    let pairs = |rule| format!("N M; M lines: u v; 1 <= N, M <= 5; 1 <= u, v <= 5; {rule}");
    let word = |rule| format!("S; {rule}");
    for (text, good, bad, message) in [
        (list(""), "1\n9", "1\n10", "line 2: A = 10 breaks the rule \"0 <= A <= 9\""),
        (list(""), "1\n9", "99\n1", "line 1: N = 99 breaks"),
        (list(""), "1\n9", "1\n9\n9", "line 3: \"9\" is left over"),
        (list(""), "1\n9", "2\n9", "ends before A"),
        (list("A is distinct"), "2 1 2", "2 1 1", "A = 1 appears twice"),
        (list("A is sorted"), "2 1 1", "2 2 1", "A = 1 breaks"),
        (list("A is strictly increasing"), "2 1 2", "2 1 1", "strictly"),
        (list("A is a permutation of 1..N"), "2 2 1", "2 3 1", "permutation"),
        (list("A is a permutation of 1..3"), "3 2 1 3", "2 2 1", "permutation"),
        (list("A is even"), "1 2", "1 3", "even"),
        (list("A is odd"), "1 3", "1 2", "odd"),
        (list("A is prime"), "1 7", "1 9", "prime"),
        (list("A in {1, 4}"), "1 4", "1 2", "{1, 4}"),
        (list("sum(A) <= 9"), "2 4 5", "2 5 5", "sum(A) = 10"),
        (list("count(A = 0) >= 1"), "2 4 0", "2 4 1", "count(A = 0) = 0"),
        (list("max(A) = 3"), "2 3 0", "2 2 1", "max(A) = 2"),
        (list("A_i <= i"), "2 1 2", "2 2 2", "A = 2, i = 1"),
        (list("A[1] = 0"), "2 0 2", "2 2 0", "A[1] = 0"),
        (list("A[i] != A[i+1]"), "3 1 2 1", "3 2 1 1", "A[i+1]"),
        (pairs("u != v"), "1 1 1 2", "1 1 2 2", "u = 2, v = 2"),
        (pairs("(u, v) are distinct"), "1 2 1 2 2 1", "1 2 1 2 1 2", "u = 1, v = 2 appears twice"),
        (pairs("u, v together are distinct"), "1 2 1 2 3 4", "1 2 1 2 2 3", "appears twice"),
        (pairs("(u, v) != (N, M)"), "2 1 2 2", "2 1 2 1", "(u, v) != (N, M)"),
        (pairs("(u, v) is a graph on 1..N"), "2 2 1 1 1 1", "2 1 1 3", "v = 3"),
        (pairs("(u, v) is a simple graph on 1..N"), "3 2 1 2 2 3", "3 2 1 2 2 1", "appears twice"),
        (pairs("(u, v) is a simple graph on 1..N"), "3 1 1 2", "3 1 2 2", "is a loop"),
        (pairs("(u, v) is a connected graph on 1..N"), "3 2 1 2 2 3", "3 2 1 2 2 1", "not connected"),
        (pairs("(u, v) is a tree on 1..N"), "4 3 1 2 2 3 4 1", "4 3 1 2 2 3 3 1", "not connected"),
        (pairs("(u, v) is a tree on 1..N"), "3 2 1 2 2 3", "3 3 1 2 2 3 3 1", "a tree"),
        (word("S is 2..3 chars from a-z"), "ab", "a", "len(S) = 1"),
        (word("S is 2 chars from a-z"), "ab", "aB", "S = aB"),
        (word("S in {AB, AC}"), "AB", "ab", "must be one of"),
        (word("S is 1..40 digits"), &"9".repeat(40), "012", "digits"),
        (word("S is 1..99 digits; S % 2 = 0"), &"8".repeat(50), &"7".repeat(50), "% 2"),
        (word("S is 1..99 digits; 5 <= S < 2*10^50"), &"1".repeat(51), &"2".repeat(51), "10^50"),
        (word("S is 1..99 digits; S > 10^{50}"), &"1".repeat(51), &"9".repeat(50), "10^{50}"),
        (word("S is 1..200 digits; S <= 10^{10^2} - 1"), &"9".repeat(100), &"1".repeat(101), "10^2"),
        (word("S is 1..99 digits; S <= 2*10^37"), &"1".repeat(38), &"2".repeat(38), "10^37"),
        ("N S; 1 <= N <= 99; S is 1..99 digits; S < 10^N".into(), "2 99", "2 100", "10^N"),
        (list("A[i+1] % A[i] = 0"), "2 2 0", "2 0 2", "%"),
        (list("A is strictly decreasing"), "2 2 1", "2 1 1", "strictly"),
        (list("A is non-increasing"), "2 1 1", "2 1 2", "A = 2"),
        (list("N % A = 0"), "2 1 2", "2 1 0", "A = 0"),
        ("2 lines: A[2]; 1 <= A <= 9; A together are distinct".into(), "1 2 3 4", "1 2 3 1", "twice"),
        ("2 lines: S; S is 2 chars from \".#\"; S[i][j] != \"#\"".into(), ".. ..", ".. .#", "!="),
        ("2 tests: a[2]\n1 <= a <= 5; sum(sum(a)) <= 9".into(), "1 2 3 3", "1 3 3 3", "sum(sum(a)) = 10"),
        (word("S is real with 2 decimals; 0 < S <= 0.5"), "0.50", "0.51", "S = 0.51"),
        (word("S is real with 2 decimals; 0 < S <= 0.5"), "0.50", "0.5", "2 decimals"),
        (word("S is 3 chars from \".#\"; count(S, \"#\") >= 1"), ".#.", "...", "= 0"),
        ("t\nt tests: n\n1 <= t, n <= 5; sum(n) <= 6".into(), "2 3 3", "2 3 4", "sum(n) = 7"),
        ("t\nt tests: a[2]\n1 <= t, a <= 5; sum(a) <= 6".into(), "2 3 3 3 3", "2 1 1 3 4", "sum(a) = 7"),
        ("2 lines: p[2]; 1 <= p <= 2; p is distinct".into(), "1 2 1 2", "1 2 2 2", "twice"),
        ("a \"is\" b; 1 <= a, b <= 2".into(), "1 is 2", "1 IS 2", "must be one of"),
    ] {
        spec(&text).validate(good, Spacing::Pasted).unwrap_or_else(|error| panic!("{text}: {error}"));
        let error = spec(&text).validate(bad, Spacing::Pasted).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn spacing_is_forgiven_by_degrees() {
    let spec = spec("N M\nblank line\nS\n1 <= N, M <= 9; S is 2 chars from A-Z");
    for (text, passes) in [
        ("1 2\n\nAB\n", [true, true, true]),
        ("1 2\n\nAB", [false, true, true]),
        ("1  2 \n\n AB\n\n", [false, true, true]),
        ("01 2\n\nAB\n", [false, true, true]),
        ("1 2\nAB\n", [false, false, true]),
        ("1\n2\n\nAB\n", [false, false, true]),
        ("\n1 2\n\nAB\n", [false, false, true]),
        ("输入样例\n１\u{a0}2 Ａ B", [false, false, true]),
    ] {
        assert_eq!(
            [Spacing::Exact, Spacing::Lines, Spacing::Pasted].map(|spacing| spec.validate(text, spacing).is_ok()),
            passes,
            "{text:?}"
        );
    }
}

#[test]
fn a_claimed_count_costs_nothing() {
    let spec = spec("N K; N lines: A[K]; 0 <= N, K <= 10^18; 0 <= A <= 1");
    for text in ["1000000000000000000 0", "1000000000000000000 1000000000000000000 1"] {
        assert!(spec.validate(text, Spacing::Pasted).is_err());
    }
}
