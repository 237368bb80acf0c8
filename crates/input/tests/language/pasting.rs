//! Rules as statements write them, and Chinese keywords.

use upsolve_input::{Spec, SpecFault};

use crate::spec;

const LAYOUT: &str = "n m\nd[n]\nm lines: u v\nS\nwhere\n";
const LIMITS: &str = "1 <= n, m, d, u, v <= 200000\n";

/// The rules that `pasted` adds, in plain spelling.
#[track_caller]
fn plain(pasted: &str) -> String {
    let string = if pasted.replace("Subtask", "").contains('S') { "" } else { "S in {a}\n" };
    let printed = spec(&format!("{LAYOUT}{pasted}\n{LIMITS}{string}")).to_string();
    printed.replacen(LAYOUT, "", 1).replace(LIMITS, "").replace("S in {a}\n", "").trim_end().replace('\n', " / ")
}

#[test]
fn a_statement_s_sentences_are_rules() {
    for (pasted, meant) in [
        ("对于 100% 的数据，1≤n≤100000，0≤d_i≤10000。", "1 <= n <= 100000 / 0 <= d[i] <= 10000"),
        (r"- 对于 $100\%$ 的数据，保证 $1 \le n,m \le 10^5$，$u \ne v$。", "1 <= n, m <= 10^5 / u != v"),
        ("对于所有测试数据有n≤5。保证d_i两两不同。", "n <= 5 / d is distinct"),
        ("对于 30% 的数据，n≤10，m≤20；对于 100% 的数据，n≤99。", "n <= 99 / subtask 30: n <= 10; m <= 20"),
        ("对于另外20%的测试点，n=1。对于全部数据：m≤7", "m <= 7 / subtask 20: n = 1"),
        (
            "对于 30% 的数据：\n- $n≤10$\n- $m≤20$\n对于 100% 的数据：\n- $n≤99$",
            "n <= 99 / subtask 30: n <= 10; m <= 20",
        ),
        ("For 40% of the test cases, n <= 9 and m <= 8.", "subtask 40: n <= 9; m <= 8"),
        ("Subtask 2 (15 points):\n  n <= 9\n  m <= 8\nm <= 99", "m <= 99 / subtask 15: n <= 9; m <= 8"),
        ("All input values are integers.", ""),
        ("- All values in the input are integers", ""),
        ("输入的所有数均为整数。\n入力はすべて整数である", ""),
        ("n and m are positive integers", "n, m are a positive integer"),
        ("All d_i are distinct, 2 <= n", "d is distinct / 2 <= n"),
        (r"* $\sum d_i \le 10^6$", "sum(d[i]) <= 10^6"),
        ("1 <= n <= 100,100 <= m <= 200", "1 <= n <= 100 / 100 <= m <= 200"),
        ("1 <= u, v <= n, u != v", "1 <= u, v <= n / u != v"),
        ("1 <= u <= n, u <= v <= n", "1 <= u <= n / u <= v <= n"),
        ("u <= n, m, 2 <= v", "u <= n, m / 2 <= v"),
        ("n <= 9, u, v are even", "n <= 9 / u, v are even"),
        ("S is 3 chars from a-c, 0-1 and \"_\", n <= 5", "S is 3 chars from a-c 0-1 \"_\" / n <= 5"),
        ("d_i <= 9。(1 <= i <= n)", "d[i] <= 9 (1 <= i <= n)"),
        ("1 <= u <= n, m <= 100", "1 <= u <= n, m <= 100"),
    ] {
        assert_eq!(plain(pasted), meant, "{pasted}");
    }
}

#[test]
fn every_keyword_has_a_chinese_twin() {
    for (chinese, english) in [
        ("d 互不相同", "d is distinct"),
        ("u和v合起来互不相同", "u, v together are distinct"),
        ("d 是 1..n 的排列", "d is a permutation of 1..n"),
        ("d单调不增，u严格递增且v是奇数", "d is non-increasing; u is strictly increasing; v is odd"),
        ("如果 u = 1 那么 v 不超过 n", "if u = 1 then v <= n"),
        ("当u=1时，v≤2.5e3或v是偶数", "if u = 1 then v <= 2.5e3 or v is even"),
        ("u 属于 {1, 2}，v 在 d 中", "u in {1, 2}; v in d"),
        ("(u, v) 构成 1..n 上的一棵树", "(u, v) is a tree on 1..n"),
        ("(u, v) 是 1..n 上的简单有向无环图", "(u, v) is a simple directed acyclic graph on 1..n"),
        ("(u, v) 是 0..n-1 上的连通二分图", "(u, v) is a connected bipartite graph on 0..n-1"),
        ("S 是 1..9 个字符，取自 a-z", "S is 1..9 chars from a-z"),
        ("S是长度为n的字符串，仅由小写字母和\"?\"组成", "S is n chars from a-z \"?\""),
        ("S 匹配 \"[是否]+\"，S 的长度不超过 9", "S matches \"[是否]+\"; len(S) <= 9"),
        ("S 是合法括号序列，S的长度=n", "S is balanced brackets; len(S) = n"),
        ("S 是 1..100 位数", "S is 1..100 digits"),
        ("d 是最多 3 位小数；u 是实数", "d is real with up to 3 decimals; u is real"),
        ("所有 d_i 之和小于等于 10^6", "sum(d_i) <= 10^6"),
        ("子任务 1（30 分）：n ≤ 9；m ≤ 9", "subtask 30: n <= 9; m <= 9"),
        ("保证：答案唯一，且 1≤答案", "promise: 答案唯一，且 1≤答案"),
    ] {
        assert_eq!(plain(chinese), plain(english), "{chinese}");
    }
    let chinese =
        "T\nT 组：\n M\n M组：\n  空行\n  2行：d[2]\n M 行，每行是以下之一：\n  1 A[K]\n数据范围\nK 不在输入中；d 对称";
    let english = "T\nT tests:\n M\n M groups:\n  blank line\n  2 lines: d[2]\n M lines, each one of:\n  1 A[K]\nK is hidden; d is symmetric";
    let [chinese, english] =
        [chinese, english].map(|text| spec(&format!("{text}\n1 <= T, M, d, A, K <= 9")).to_string());
    assert_eq!(chinese, english);
}

#[test]
fn a_mistake_in_chinese_is_shown_in_chinese() {
    let error = Spec::parse("n\n1≤n≤9，n是幸运儿").unwrap_err();
    assert_eq!(&error.place().context()[error.place().span()], "幸运儿");
    let error = spec("n; a[n]; 1≤n,a≤9，a互不相同").validate("2 1 1", upsolve_input::Spacing::Pasted).unwrap_err();
    assert!(error.to_string().ends_with("\"a互不相同\""), "{error}");
}

#[test]
fn a_dash_is_a_bullet_only_where_it_is_no_minus_sign() {
    for (rules, printed, is_doubtful) in [
        ("- 1 <= x <= 9\n- 0 <= y <= 9", "1 <= x <= 9\n0 <= y <= 9", false),
        ("- 1 <= x <= 9\n- 2 <= y <= 9", "-1 <= x <= 9\n-2 <= y <= 9", true),
        ("- 0 <= x <= 9\n- 9 <= y <= 9", "0 <= x <= 9\n-9 <= y <= 9", false),
        ("- -1 <= x <= 9\n- $2 <= y <= 9$", "-1 <= x <= 9\n2 <= y <= 9", false),
        ("− 1 <= x <= 9\n$- 2 <= y <= 9$", "-1 <= x <= 9\n-2 <= y <= 9", false),
        ("- 1 <= x <= 9; 2 <= y <= 9", "-1 <= x <= 9\n2 <= y <= 9", true),
        ("- 1 <= x <= 9\n2 <= y <= 9", "-1 <= x <= 9\n2 <= y <= 9", true),
    ] {
        let spec = spec(&format!("x y\n{rules}"));
        assert_eq!(spec.to_string(), format!("x y\nwhere\n{printed}\n"));
        let warns = spec.warnings().iter().any(|warning| matches!(warning.fault(), SpecFault::SuspectBullet { .. }));
        assert_eq!(warns, is_doubtful, "{rules}");
    }
}

#[test]
fn a_keyword_may_still_be_a_name() {
    let words =
        "hidden groups if then or and subtask matches j symmetric forest real all values For 行 其中 偶数 组数 a数组";
    for word in words.split(' ') {
        let text = format!(
            "n {word} \"x\"\n{word} lines: A[2 {word}]\n1 <= n, {word} <= 2\n{word} <= A <= 2 {word}\nA[{word}] != n"
        );
        let spec = spec(&text);
        assert!(spec.validate_bytes(b"1 1 x\n2 1\n").is_ok(), "{word}");
        assert!(spec.validate_bytes(b"1 1 x\n2 3\n").is_err(), "{word}");
        assert!(spec.validate_bytes(b"1 1 x\n1 1\n").is_err(), "{word}");
    }
    let words = spec("op; op in {and, or, if, then}; op != or; and != op");
    assert_eq!(Vec::from_iter(words.enumerate().map(|input| input.to_string())), ["if\n", "then\n"]);
}
