use crate::assert_drafts;

/// A statement in AtCoder's manner, from `constraint; constraint @ line / line @ line`.
fn pictured(text: &str) -> String {
    let mut parts = text.split(" @ ");
    let constraints = String::from_iter(parts.next().unwrap().split("; ").map(|line| format!("- {line}\n")));
    let picture = |picture: &str| String::from_iter(picture.split(" / ").map(|line| format!("> ${line}$\n>\n")));
    let pictures =
        Vec::from_iter(parts.map(picture)).join("\nEach query is given in one of the following formats:\n\n");
    format!(
        "## Constraints\n\n{constraints}\n## Input\n\nThe input is given from Standard Input in the following format:\n\n{pictures}"
    )
}

#[test]
fn a_picture_gives_the_layout() {
    let rows = [
        (r"$1 \le N, A_i \le 9$ @ N / A_1\ A_2\ \ldots\ A_{2N}", "1\n4 5", "N; A[2*N]; 1 <= N, A <= 9"),
        (
            r"$2 \le N \le 9$; $1 \le P_i < i$ @ N / P_2\ P_3\ \ldots\ P_N",
            "3\n1 2",
            "N; P[N-1]; 2 <= N <= 9; 1 <= P < i+1",
        ),
        (
            r"$1 \le N, x_i, y_i \le 9$ @ N / x_1\ y_1\ x_2\ y_2\ \ldots\ x_N\ y_N",
            "2\n1 2 3 4",
            "N; (x y)[N]; 1 <= N, x, y <= 9",
        ),
        (
            r"$1 \le N, K_i, A_{i,j} \le 9$ @ N / K_1\ A_{1,1}\ \ldots\ A_{1,K_1} / \vdots / K_N\ A_{N,1}\ \ldots\ A_{N,K_N}",
            "2\n1 7\n2 3 4",
            "N; N lines: K A[K]; 1 <= N, K, A <= 9",
        ),
        (
            r"$2 \le N \le 9$; $0 \le D_{i,j} \le 9$ @ N / D_{1,2}\ \ldots\ D_{1,N} / D_{2,3}\ \ldots\ D_{2,N} / \vdots / D_{N-1,N}",
            "3\n1 2\n3",
            "N; N-1 lines: D[N-i]; 2 <= N <= 9; 0 <= D <= 9",
        ),
        (
            r"$1 \le T, N, A_i \le 9$; The sum of $N$ over all test cases is at most $20$. @ T / \mathrm{case}_1 / \vdots / \mathrm{case}_T @ N / A_1\ \ldots\ A_N",
            "2\n1\n5\n2\n3 4",
            "T; T tests:;   N;   A[N]; 1 <= T, N, A <= 9; sum(N) <= 20",
        ),
    ];
    assert_drafts(&rows, pictured);
}

#[test]
fn the_samples_tell_a_list_from_a_string() {
    let text = r"$1 \le N \le 9$; $1 \le A_{i,j} \le 3$ @ N / A_{1,1} \ldots A_{1,N} / \vdots / A_{N,1} \ldots A_{N,N}";
    let rows = [
        (text, "2\n1 2\n3 1", "N; N lines: A[N]; 1 <= N <= 9; 1 <= A <= 3"),
        (text, "2\n12\n31", "N; N lines: A; 1 <= N <= 9; A is N chars from \"123\""),
    ];
    assert_drafts(&rows, pictured);
}

#[test]
fn kinds_of_query_have_limits_of_their_own() {
    let rows = [(
        r"$1 \le Q \le 9$; For each query of the first type, $1 \le x \le 5$.; For each query of the second type, $0 \le x \le 99$.; There is at least one query of the second type. @ Q / \mathrm{query}_1 / \vdots / \mathrm{query}_Q @ 1\ x @ 2\ x",
        "2\n1 3\n2 70",
        "Q; Q lines, each one of:;   1 x;   2 x2; 1 <= Q <= 9; 1 <= x <= 5; 0 <= x2 <= 99; count(type = 2) >= 1",
    )];
    assert_drafts(&rows, pictured);
}

#[test]
fn formulas_with_dots_and_two_positions_become_properties() {
    let rows = [
        (
            r"$1 \le N \le 9$; $0 < A_1 < A_2 < \dots < A_N \le 99$ @ N / A_1\ \ldots\ A_N",
            "2\n3 8",
            "N; A[N]; 1 <= N <= 9; 0 < A <= 99; A is strictly increasing",
        ),
        (
            r"$1 \le N \le 9$; $1 \le L_1 \le R_1 < L_2 \le R_2 < \dots < L_N \le R_N \le 99$ @ N / L_1\ R_1 / \vdots / L_N\ R_N",
            "2\n1 2\n5 5",
            "N; N lines: L R; 1 <= N <= 9; 1 <= L <= R <= 99; R < L[i+1]",
        ),
        (
            r"$1 \le N, X_i, Y_i \le 9$; $(X_i, Y_i) \neq (X_j, Y_j)$ if $i \neq j$. @ N / X_1\ Y_1 / \vdots / X_N\ Y_N",
            "2\n1 2\n1 3",
            "N; N lines: X Y; 1 <= N, X, Y <= 9; (X, Y) are distinct",
        ),
        (
            r"$1 \le N \le 9$; $1 \le d_{i,j} \le 9\ (i \ne j)$; $d_{i,i} = 0$; $d_{i,j} = d_{j,i}$ @ N / d_{1,1}\ \ldots\ d_{1,N} / \vdots / d_{N,1}\ \ldots\ d_{N,N}",
            "2\n0 4\n4 0",
            "N; N lines: d[N]; 1 <= N <= 9; if i != j then 1 <= d[i][j]; ?0 <= d <= 9; d[i][i] = 0; d is symmetric",
        ),
        (r"$1 \le N < 10^{100}$ @ N", "17", "N; 1 <= N < 10^100; N is 1..100 digits"),
    ];
    assert_drafts(&rows, pictured);
}

#[test]
fn japanese_constraints_are_read() {
    let rows = [
        (
            r"$N$ は $1$ 以上 $100$ 以下の整数; $S$ は `o` と `x` からなる長さ $N$ の文字列 @ N / S",
            "2\nox",
            "N; S; 1 <= N <= 100; S is N chars from \"ox\"",
        ),
        (
            r"$1 \le N \le 9$; $P$ は $(1, 2, \dots, N)$ の順列である; 入力は全て整数 @ N / P_1\ \ldots\ P_N",
            "2\n2 1",
            "N; P[N]; 1 <= N <= 9; P is a permutation of 1..N",
        ),
        (
            r"$2 \le N, M \le 9$; $1 \le u_i, v_i \le N$; 与えられるグラフは単純かつ連結 @ N\ M / u_1\ v_1 / \vdots / u_M\ v_M",
            "3 2\n1 2\n2 3",
            "N M; M lines: u v; 2 <= N, M <= 9; 1 <= u, v <= N; (u, v) is a simple connected graph on 1..N",
        ),
    ];
    assert_drafts(&rows, pictured);
}
