//! The input language, through its public interface.

mod enumerating;
mod generating;
mod parsing;
mod shrinking;
mod validating;

use proptest::test_runner::{Config, RngSeed};
use upsolve_input::Spec;

/// Between them they use all of the grammar.
const SPECS: &[&str] = &[
    "6 lines: S; S is 3 chars from A-Z",
    "N; N lines: a b g; 1 <= N <= 100; 1 <= a, b, g <= 3; a != b",
    "N A B C; N lines: S; 1 <= N <= 300; 0 <= A, B, C <= 10^9; S in {AB, AC, BC}",
    "N Q; N-1 lines: p q r; Q lines: k v; 1 <= N, Q <= 300; (p, q) is a tree on 1..N; 1 <= r, k <= 10^9; 1 <= v <= N",
    "N M; M lines: A B C; 2 <= N <= 99; N-1 <= M <= 999; (A, B) is a simple connected graph on 1..N; A < B; 1 <= C <= 9",
    "N M; M lines: u v; 1 <= N <= 10^9; 0 <= M <= 50; (u, v) is a graph on 0..N-1",
    "N M; M lines: u v; 1 <= N <= 30; 0 <= M <= N(N-1)/2; (u, v) is a simple graph on 1..N",
    "H W; H lines: row; 1 <= H, W <= 30; row is W chars from \".#SG\"; count(row, \"S\") = 1; count(row, \"G\") = 1",
    "H W; x y; H lines: S; 1 <= x <= H <= 9; 1 <= y <= W <= 9; S is W chars from \"#.\"; S[x][y] = \".\"",
    "N; A[N]; Q\nQ lines, each one of:\n 1 k x\n 2 k\n1 <= N, Q <= 200; 0 <= A, x <= 10^9; 1 <= k <= N; count(type = 2) >= 1",
    "Q\nQ lines, each one of:\n\t\"ADD\" K B[K]\n\t\"POP\"\n1 <= Q <= 50; 0 <= K <= 5; -9 <= B <= 9; count(type = \"POP\") <= 2",
    "t\nt tests:\n n a\n x[n]\n1 <= t <= 50; 1 <= n <= 300; 1 <= a, x <= 400; x is strictly increasing; sum(n) <= 300",
    "t\nt tests:\n n\n a[n]\n1 <= t <= 9; 1 <= n <= 50; 0 <= a <= 10^6; sum(n) <= 99; sum(a) <= 10^6; a is sorted; a[n] > 0",
    "N; N lines: K A[K]; 2 <= N <= 20; 1 <= K, A <= 300; sum(K) <= 300; A is distinct",
    "N; p[N-1]; 2 <= N <= 300; 1 <= p <= i",
    "T\nT tests:\n blank line\n N\n N lines: a\n K\n K lines: b\n1 <= T <= 5; 1 <= K <= N <= 9\na is N chars from \"*.\"; b is K chars from \"*.\"",
    "N; N lines: X \"must be beside\" Y; 1 <= N <= 7; X, Y in {Bessie, Bella, Sue}; X != Y; promise: some order works",
    "n; p[2n]; 1 <= n <= 150; p is a permutation of 1..2n",
    "N; N lines: s e; 1 <= N <= 100; 1 <= s < e <= 2N; s, e together are distinct",
    "N M; M lines: A B; 2 <= N <= 20; 0 <= M <= 10^5; 1 <= A < B <= N; (A, B) are distinct",
    "N; N lines: x y; 1 <= N <= 200; -9 <= x, y <= 10^18; x is odd; y is even; (x, y) are distinct",
    "N K; X; P; N is 1..100 digits; K in {-1, 1, 7}; X is real with 3 decimals; -0.5 <= X < 100; P is prime; P <= 10^12",
    "N; name[N]; 1 <= N <= 40; name is 1..9 chars from a-zA-Z \"_\"; name is distinct; sum(len(name)) <= 200",
    "N; X[N]; S; 1 <= N <= 200; 1 <= X <= 2; X[i] != X[i+1]; S is N chars from a-c; S[i] != S[i+1]; S[1] = \"b\"",
    "x1 y1 x2 y2; 0 <= x1, y1, x2, y2 <= 1; (x1, y1) != (x2, y2)",
    "t k; 1 <= t <= 1000; 1 <= k <= min(10^18, 2^t); k % 3 = 1",
    "N S; A[N]; B[N]; 1 <= N <= 99; 0 <= A <= B <= 50; sum(A) = S; 0 <= S <= 999; count(B = 2) >= 1",
    "N; A[N]; 1 <= N <= 99; -99 <= A <= 99; abs(A[i] - A[i+1]) <= 2",
    "N; A[N]; 1 <= N <= 99; 1 <= A <= 99; A[i] > A[i+1]",
    "S; T; S, T are 1..50 chars from \"()\"; len(T) <= len(S); count(S, \"(\") = count(S, \")\")",
    "X; X is 1..100 digits; X <= 3*10^50; X % 3 = 1",
    "N M; N lines: A[M]; 1 <= N, M <= 9; 1 <= A <= 40; A together are distinct",
    "N; N lines: l r; 1 <= N <= 300; 1 <= l < r <= 10^9; r_i < l_{i+1} (1 <= i <= N-1)",
    "T\nT test cases:\n N\n N lines: S\n1 <= T, N <= 20; S is 1..50 chars from a-z; sum(sum(len(S))) <= 99",
    "H W; H lines: S; 1 <= H, W <= 9; S is W chars from \".S\"; count(S[i][j] = \"S\") = 1",
];

fn spec(text: &str) -> Spec {
    Spec::parse(text).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The numbers of a text.
fn numbers(text: &str) -> Vec<i128> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[track_caller]
fn assert_round_trip(spec: &Spec, text: &str) {
    match spec.validate_bytes(text.as_bytes()) {
        Ok(input) => assert_eq!(input.to_string(), text),
        Err(error) => panic!("{error}:\n{text}"),
    }
}
