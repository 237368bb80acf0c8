//! `upsolve trace`.

use serde_json::Value;

use crate::support::Desk;

fn trace(file: &str, code: &str, input: &str, exit: i32) -> Value {
    Desk::new().write(file, code).pipe(input, &format!("trace {file} --format json")).exits(exit).json()
}

/// Each step that changes something, as `LINE name=value …`.
fn changes(json: &Value) -> Vec<String> {
    let changing = json["steps"].as_array().unwrap().iter().filter(|step| step["changes"][0].is_object());
    let change = |it: &Value| format!(" {}={}", it["name"].as_str().unwrap(), it["value"].as_str().unwrap());
    changing
        .map(|step| {
            step["line"].to_string() + &step["changes"].as_array().unwrap().iter().map(change).collect::<String>()
        })
        .collect()
}

#[test]
fn one_run_is_told_alike_in_each_language() {
    let body = "int best = 0;\nfor (int i = 0; i < 2; i++) {\na[i] = n - i;\nif (a[i] > best) best = a[i];\n}\n";
    let c = format!(
        "#include <stdio.h>\nint a[2], time;\nint main() {{ int n; scanf(\"%d\", &n);\n{body}printf(\"%d\\n\", best); }}"
    );
    let java = format!(
        "public class A {{\nstatic int[] a = new int[2];\npublic static void main(String[] s) {{ int n = new java.util.Scanner(System.in).nextInt();\n{body}System.out.println(best); }} }}"
    );
    let python = "\na = [0, 0]\nn = int(input())\nbest = 0\nfor i in range(2):\n a[i] = n - i\n if a[i] > best: best = a[i]\nprint(best)";
    for (file, code) in [("a.c", &*c), ("a.cpp", &c), ("A.java", &java), ("a.py", python)] {
        let json = trace(file, code, "7\n", 0);
        let expected = ["3 n=7", "4 best=0", "5 i=0", "6 a=[7, 0]", "7 best=7", "5 i=1", "6 a=[7, 6]"];
        assert!(changes(&json).ends_with(&expected.map(String::from)), "{file}: {:?}", changes(&json));
        assert_eq!(json["output"], "7\n");
    }
}

#[test]
fn containers_structures_and_macros_of_cpp_are_shown() {
    let code = "#define rep(i, n) for (int i = 0; i < n; i++)\n#include <bits/stdc++.h>\n#define int long long\n\
        using namespace std;\nstruct P { int x; string s; }; int big[100000]; map<string, vector<int>> m;\n\
        int twice(int x) { return 2 * x; }\nsigned main() {\nrep(i, 1) big[i + 1] = twice(-3);\nm[\"k\"].push_back(1LL << 40);\n\
        P p = {1, \"a\\tb\"};\npriority_queue<pair<int, bool>> q; q.push({1, true});\nset<char> s = {'b', 'a'};\n}";
    let expected = [
        "8 i=0",
        "6 x=-3",
        "8 big=[0, -6, 0 ×254, …]",
        "9 m={\"k\": [1099511627776]}",
        "10 p={x: 1, s: \"a\\9b\"}",
        "11 q=[(1, true)]",
        "12 s={'a', 'b'}",
    ];
    assert_eq!(changes(&trace("a.cpp", code, "", 0)), expected);
}

#[test]
fn a_long_run_keeps_both_ends_and_a_crash_the_steps_before_it() {
    let c = "#include <stdlib.h>\nint main() { int sum = 0;\nfor (int i = 0; i < 5000; i++)\nsum += 2;\nabort(); }";
    let java = "public class A { public static void main(String[] s) {\nint sum = 0;\nfor (int i = 0; i < 5000; i++)\nsum += 2;\nsum /= sum - 10000; } }";
    let python = "\nsum = 0\nfor i in range(5000):\n sum += 2\nsum //= sum - 10000";
    for (file, code) in [("a.c", c), ("A.java", java), ("a.py", python)] {
        let json = trace(file, code, "", 1);
        let (steps, changes) = (json["steps"].as_array().unwrap(), changes(&json));
        assert!(steps.len() < 1000 && json["shortened_after"].is_u64() && json["failure"].is_object(), "{file}");
        assert!(changes.contains(&"4 sum=2".into()) && changes.contains(&"4 sum=10000".into()), "{file}");
        assert_eq!(steps.last().unwrap()["line"], 5, "{file}");
    }
}

#[test]
fn a_run_that_is_not_the_plain_one_is_withheld() {
    let json = trace("a.py", "import os\nx = os.urandom(16).hex()\nprint(x)", "", 3);
    assert_eq!((changes(&json).len(), json["withheld"]["id"].as_str()), (0, Some("traced-run-differs")));
    assert_eq!(json["output"].as_str().unwrap().len(), 33);
}

#[test]
fn a_program_gets_the_files_that_it_names() {
    let code = "#include <stdio.h>\nint main() { int n; freopen(\"sum.in\", \"r\", stdin); freopen(\"sum.out\", \"w\", stdout);\n\
        scanf(\"%d\", &n); printf(\"%d\", n + 1); }";
    let json = trace("a.c", code, "4\r\n", 0);
    assert_eq!((changes(&json), json["output"].as_str()), (vec!["3 n=4".into()], Some("5")));
}

#[test]
fn the_table_names_changed_items_and_shows_no_control_character() {
    let desk = Desk::new();
    desk.write("a.py", "dp = [[0] * 20 for _ in range(9)]\ndp[2][3] = 5\ns = input()").write("in", "\x1b[2J\n");
    let ran = desk.run("trace a.py in").exits(0).says("dp[2][3] = 5\n");
    assert!(!ran.out.contains('\x1b'));
    desk.write("b.c", "int main() { return 0 }").run("trace b.c in").exits(1).says("b.c");
}
