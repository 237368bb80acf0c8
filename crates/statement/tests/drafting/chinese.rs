use crate::assert_drafts;

/// A statement in Luogu's manner, from `输入格式 @ 提示`.
fn luogu(text: &str) -> String {
    let (input, hint) = text.split_once(" @ ").unwrap();
    format!("## 题目描述\n\n求答案。\n\n## 输入格式\n\n{input}\n\n## 提示\n\n{hint}")
}

#[test]
fn the_full_tier_need_not_be_last() {
    let rows = [
        (
            "第一行一个整数 $n$。第二行 $n$ 个整数 $a_i$。 @ 对于 $100\\%$ 的数据，$1\\le N\\le 10^5$，$0\\le a_i\\le 10^9$。\n\n对于 $30\\%$ 的数据，$n\\le 10$。",
            "2\n0 5",
            "n; a[n]; 1 <= n <= 10^5; 0 <= a <= 10^9; subtask 30: n <= 10",
        ),
        (
            "一行一个正整数 $n$。 @ | 子任务 | $n\\le$ | 分值 |\n|-|-|-|\n| 1 | $2000$ | 60 |\n| 2 | $10$ | 40 |",
            "7",
            "n; ?1 <= n <= 2000; subtask 60: n <= 2000; subtask 40: n <= 10",
        ),
        ("一行一个整数 $n$。 @ 简单的情形：$1\\le n\\le 10$。\n\n$1\\le n\\le 1000$。", "7", "n; 1 <= n <= 1000"),
    ];
    assert_drafts(&rows, luogu);
}

#[test]
fn lines_and_limits_in_words_are_read() {
    let rows = [
        (
            "第一行两个整数n和m。第2到m+1行，每行两个整数u、v，表示一条有向边。 @ 保证2≤n≤100，1≤m≤1000，1≤u,v≤n，图中没有重边和自环。",
            "3 2\n1 2\n2 1",
            "n m; m lines: u v; 2 <= n <= 100; 1 <= m <= 1000; 1 <= u, v <= n; (u, v) is a simple directed graph on 1..n",
        ),
        (
            "第一行一个整数 $T$，表示数据组数。对于每组数据，第一行一个整数 $n$，第二行一个长度为 $n$ 的 01 串 $s$。 @ 对于所有数据，$1\\le T,n\\le 100$，$\\sum n\\le 500$。",
            "1\n2\n10",
            "T; T tests:;   n;   s; 1 <= T, n <= 100; sum(n) <= 500; s is n chars from \"01\"",
        ),
        ("一行，三个 $[1,100]$ 范围内的整数。 @ 无。", "1 2 3", "a b c; 1 <= a, b, c <= 100"),
        (
            "第一行一个整数 $m$。接下来 $m$ 行，每行一个操作：\n\n- `1 l r k`：区间 $[l,r]$ 加 $k$。\n- `2 x`：询问。 @ $1\\le m,l,x,k\\le 9$，$l\\le r\\le 9$。",
            "2\n1 1 2 3\n2 1",
            "m; m lines, each one of:;   1 l r k;   2 x; 1 <= m, l, x, k <= 9; l <= r <= 9",
        ),
    ];
    assert_drafts(&rows, luogu);
}
