//! The input language, through its public interface.

mod contriving;
mod enumerating;
mod generating;
mod groups;
mod meaning;
mod parsing;
mod pasting;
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
    "n m; a[n]; m lines: u v; 1 <= a <= n <= 300; 1 <= u < v <= n; 0 <= m <= 300",
    "N Q; Q lines: c x; 1 <= N, Q <= 200; c in {1, 2}; if c = 1 then 1 <= x <= N; if c = 2 then 0 <= x <= 10^9 and x is even",
    "N; p[N]; 1 <= N <= 300; p = -1 or 1 <= p <= N and p != i",
    "N Q; A[N]; Q lines: l r; 1 <= N, Q <= 300; 1 <= A <= 10^9; l, r in A; l <= r",
    "K N; A[N]; B[N]; 1 <= N <= 200; 1 <= A <= 10^9; K in A; A is distinct; B in A; B is distinct",
    "N; w[N]; N lines: x; 1 <= N <= 50; w is 1..5 chars from a-z; x in w",
    "N; A[N]; N lines: x; 1 <= N <= 200; 1 <= A <= 999; x = 0 or x in A; 0 <= x <= 999",
    "t N; A[N]; t in {1, 2}; 1 <= N <= 300; 1 <= A <= 200; if t = 1 then A is distinct",
    "T\nT tests:\n M\n M groups:\n  K\n  (x y)[K]\n1 <= T, M, K <= 9; 1 <= x < y <= 99; (x, y) are distinct",
    "N Q\nQ groups, each one of:\n 1 K\n  A[K]\n 2 K\n  K lines: u v\n 3\n1 <= N, Q, K <= 20; 1 <= A, u, v <= N; A is distinct",
    "N; N lines: A[i]; N-1 lines: D[N-i]; N lines: S; 1 <= N <= 40; 0 <= A, D <= 9; S is 2i-1 chars from \"ab\"",
    "N; N lines: d[N]; 1 <= N <= 30; 0 <= d <= 99; d is symmetric; d[i][i] = 0; if i != j then d[i][j] >= 1",
    "N; N lines: S; 1 <= N <= 30; S is N chars from \"01-\"; S is symmetric; S[i][i] = \"-\"; if i != j then S[i][j] != \"-\"",
    "H W; H lines: a[W]; 1 <= H, W <= 20; 1 <= a <= 99; a[i][j] <= a[i+1][j]; a_{i,j} <= a_{i,j+1}",
    "H W; H lines: S; 1 <= H, W <= 40; S is W chars from \".#\"; count(S[1][i] = \"#\") = 1",
    "3 lines: S; S in {\"..#\", \"#..\", \"}\", \",\"}",
    "N M; M lines: u v; N <= 30; 0 <= M <= 999; (u, v) is a simple directed acyclic graph on 1..N",
    "N M; M lines: u v; N <= 20; 0 <= M <= 999; (u, v) is a simple connected directed graph on 1..N",
    "N M; M lines: u v; N <= 30; 0 <= M <= 999; (u, v) is a connected simple bipartite graph on 1..N",
    "N M; M lines: u v; N <= 10^9; 0 <= M <= 99; (u, v) is an acyclic directed bipartite graph on 1..N",
    "N M; M lines: u v; N <= 300; 0 <= M <= 200; (u, v) is a forest on 1..N",
    "N; N lines: S; 1 <= N <= 99; S matches \"([01][0-9]|2[0-3]):[0-5][0-9]\"; S is distinct",
    "N; S; 1 <= N <= 300; S matches \"(ab|c[0-9])+\"; len(S) = N",
    "N; N lines: k S; 1 <= N, k <= 9; S matches \"[A-Z][a-z]*( [a-z]+)*\\.\"; len(S) <= 40",
    "N; S; T; 1 <= N <= 301; S is N chars from \"()\"; S, T are balanced brackets; len(T) <= 99",
    "S T U; S, T, U are 1..30 chars from a-z; S is distinct; T is non-increasing; U is strictly increasing",
    "X Y; X is real; Y is real with up to 3 decimals; -5 < X <= Y <= 100",
    "A[N] x; M lines: a b; 0 0; N, M are hidden; 0 <= N, M <= 99; 0 <= A, a, b, x <= 3",
    "A[N] -1; (x y)[K]; M lines: B[L]; N, K, M, L are hidden; 0 <= N, K, M, L <= 20; -1 <= A, B, x, y <= 3",
    "T tests:\n n\n a[n]\n0\nT is hidden; 1 <= T <= 20; 0 <= n, a <= 9",
    "N lines: S; \"END\"; H lines: G; N, H, W are hidden; 1 <= N, H, W <= 9; S matches \"[DEN ]{3}\"; G is W chars from \".#\"",
    "n; a[n]; 1 <= n <= 300; 1 <= a <= 999; sum(a) <= 999; a is distinct",
    "n S; a[n]; 1 <= n <= 60; -50 <= a <= 50; a is even; -999 <= S <= 999; sum(a) = S; a is distinct",
    "n; n lines: S; 1 <= n <= 300; S is 1..300 chars from a-c; sum(len(S)) <= 300; S is distinct",
    "N; N-1 lines: a b; (c d)[N-1]; w[N-1]; N, w <= 30; w > 0; (a, b) is a tree on 1..N; (c, d) is a tree on 1..N; (a, b) is a simple graph on 1..N",
    "S; count(S, \"#\") lines: x; S is 1..20 chars from \".#\"; 1 <= x <= 9",
    "M\nM groups:\n s k\n B[k]\n1 <= M, k, B <= 20; s is 1..2 chars from a-e; s is distinct",
    "- 对于 100% 的数据，1≤n≤99，0≤d_i≤10000，d 互不相同。\n对于 30% 的数据，n≤9；若 n>1，则 d_1=0\nn; d[n]",
    "T\nT 组：\n N\n N-1 行：u v\n S\n其中\nT 和 N 是正整数，T,N 不超过 9 且 (u, v) 是 1..N 上的树\nS 是长度为 N 的 01 串",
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
