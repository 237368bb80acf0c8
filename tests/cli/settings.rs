//! Whatever bears on a verdict is honoured, or refused by name.

use crate::support::Desk;

#[test]
fn letter_case_counts_unless_it_is_to_be_ignored() {
    let desk = Desk::new();
    desk.write("tests/1.in", "1\n").write("tests/1.out", "YES\n").write("a.py", "print('Yes')");
    desk.run("test . a.py").exits(1);
    desk.run("test --ignore-case . a.py").exits(0);
    desk.write("problem.toml", "ignore-case = true").run("test . a.py --compare tokens").exits(0);
    desk.run("test . a.py --ignore-case=false").exits(1);
    desk.write("problem.toml", "ignore-case = 'yes'").run("test . a.py").exits(2).says("`true` or `false`");
}

#[test]
fn a_site_s_link_brings_its_comparison_unless_one_is_stated() {
    let desk = Desk::new();
    desk.write("in", "").write("answer", "YES\nAb 1\n");
    for (link, more, codes) in [
        ("https://atcoder.jp/contests/abc1/tasks/abc1_a", "", [0, 1, 1]),
        ("https://codeforces.com/contest/4/problem/A", "", [0, 0, 1]),
        ("https://codeforces.com/contest/4/problem/A", "compare = 'lines'", [1, 1, 1]),
        ("https://open.kattis.com/problems/hello", "tolerance = 1e-6", [0, 0, 0]),
        ("https://open.kattis.com/problems/hello", "ignore-case = false", [0, 1, 1]),
        ("https://www.luogu.com.cn/problem/P1001", "", [1, 1, 1]),
    ] {
        desk.write("problem.toml", format!("url = '{link}'\n{more}"));
        let code = |output| desk.pipe(output, "check . in - --answer answer").code;
        assert_eq!(["YES Ab 1", "yes\nAb 1", "YES\nab 1"].map(code), codes, "{link} {more}");
    }
}
