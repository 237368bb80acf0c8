use crate::assert_drafts;

/// A statement from `story @ input`, or from the input alone.
fn told(text: &str) -> String {
    let (story, input) = text.split_once(" @ ").unwrap_or(("Find the answer.", text));
    format!("## Description\n\n{story}\n\n## Input\n\n{input}")
}

#[test]
fn prose_gives_lines_and_limits() {
    let rows = [
        (
            r"The first line contains two integers $n$ and $k$ ($1 \le k \le n \le 200\,000$, $n$ is odd). The second line contains $n$ distinct integers $a_1, a_2, \ldots, a_n$ ($|a_i| \le 10^9$) — the marks.",
            "3 1\n5 -2 7",
            "n k; a[n]; 1 <= k <= n <= 200000; n is odd; a is distinct; abs(a) <= 10^9",
        ),
        (
            r"The first line contains the number of test cases $t$ ($1 \le t \le 9$). The only line of each test case contains a string $s$ ($1 \le |s| \le 50$) of lowercase Latin letters. It is guaranteed that the sum of lengths of $s$ over all test cases does not exceed $99$.",
            "2\nab\nc",
            "t; t tests:;   s; 1 <= t <= 9; sum(len(s)) <= 99; s is 1..50 chars from a-z",
        ),
        (
            r"The first line contains $n$ and $m$ ($1 \le n, m \le 9$). Then $n$ lines follow, each containing $m$ characters. Each character is either `.` or `#`.",
            "1 2\n.#",
            "n m; n lines: a; 1 <= n, m <= 9; a is m chars from \".#\"",
        ),
        (
            r"The first line contains $n$ ($1 \le n \le 9$). Each of the next $n$ lines contains an integer $k$ ($0 \le k \le 9$), followed by $k$ positive integers not exceeding $100$.",
            "2\n0\n2 4 4",
            "n; n lines: k a[k]; 1 <= n <= 9; 0 <= k <= 9; 1 <= a <= 100",
        ),
        (
            r"The first line contains an integer $p$ ($0 \le p \le 5$), followed by $p$ distinct integers $a_i$ ($1 \le a_i \le 9$). The second line describes the other hand in the same format.",
            "2 1 2\n1 2",
            "p a[p]; p2 a2[p2]; 0 <= p, p2 <= 5; a is distinct; a2 is distinct; 1 <= a, a2 <= 9",
        ),
    ];
    assert_drafts(&rows, told);
}

#[test]
fn limits_are_found_in_the_story() {
    let rows = [
        (
            "There are N goats (1 <= N <= 50,000), and goat i weighs W_i (1 <= W_i <= 1,500). @ Line 1: The integer N.\n\nLines 2..1+N: Each line contains the weight of a goat.",
            "2\n40\n7",
            "N; ?N lines: W; 1 <= N <= 50000; 1 <= W <= 1500",
        ),
        (
            r"If $a < b$, swap them. Choose $k$ ($1 \le k \le a$). @ The only line contains $a$ and $b$ ($1 \le a, b \le 9$).",
            "2 5",
            "a b; 1 <= a, b <= 9",
        ),
        (
            "The $N$ huts ($2 \\le N \\le 9$) are joined by $N-1$ paths. @ The first line contains $N$. The next $N-1$ lines each contain two integers $a$ and $b$.",
            "3\n1 2\n1 3",
            "N; N-1 lines: a b; 2 <= N <= 9; ?(a, b) is a tree on 1..N",
        ),
    ];
    assert_drafts(&rows, told);
}

#[test]
fn inputs_without_a_count_run_to_their_end() {
    let rows = [
        (
            r"The input contains several test cases. Each test case is a line with two integers $a$ and $b$ ($1 \le a, b \le 9$). The input is terminated by two zeros.",
            "1 2\n3 4\n0 0",
            "n tests:;   a b; \"0 0\"; n is hidden; 1 <= a, b <= 9; ??1 <= n <= 10",
        ),
        (
            "The only line contains a sentence of lowercase letters, of length at most $80$.",
            "to be or",
            "a; ?a matches \"[a-z]+( [a-z]+)*\"; 1 <= len(a) <= 80",
        ),
    ];
    assert_drafts(&rows, told);
}

#[test]
fn what_is_not_promised_is_no_rule() {
    let rows = [(
        r"The first line contains $n$ ($1 \le n \le 9$). The second line contains $n$ integers $a_i$ ($1 \le a_i \le 9$), not necessarily distinct — the numbers of different colours.",
        "2\n1 2",
        "n; a[n]; 1 <= n <= 9; 1 <= a <= 9",
    )];
    assert_drafts(&rows, told);
}
