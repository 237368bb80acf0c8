//! Findings that may not be the program's fault never end a search.

use serde_json::{Value, json};

use crate::support::Desk;

const RIGHT: &str = "input()\nprint(sum(map(int, input().split())))";

/// The sum of a list. Its 340 inputs can all be tried.
fn summing() -> Desk {
    let desk = Desk::new();
    desk.write("input.spec", "N; A[N]; 1 <= N <= 4; 1 <= A <= 4").write("right.py", RIGHT);
    desk.write("problem.toml", "reference = 'right.py'");
    desk
}

/// A C++ program that runs `each` on line 3 for every value `a[i]`, and `then` on line 4.
fn cpp(each: &str, then: &str) -> String {
    format!(
        "#include <cstdio>\n#include <vector>
         int a[99], few[3]; volatile int h = 233; int main() {{ int n; scanf(\"%d\", &n); long long sum = 0; \
         std::vector<int> v; v.reserve(n); for (int i = 0; i < n; i++) {{ scanf(\"%d\", a + i); sum += a[i]; {each}; }}
         {then}; printf(\"%lld\\n\", sum); }}"
    )
}

fn why(desk: &Desk, program_and_flags: &str, code: i32) -> Value {
    desk.run(&format!("why . {program_and_flags} --seed 1 --time 99 --format json")).exits(code).json()
}

fn sites(findings: &Value) -> Value {
    findings.as_array().unwrap().iter().map(|finding| json!([finding["id"], finding["line"]])).collect()
}

#[track_caller]
fn note<'a>(report: &'a Value, id: &str) -> &'a Value {
    let mut notes = report["notes"].as_array().unwrap().iter();
    notes.find(|note| note["id"] == id).unwrap_or_else(|| panic!("no {id} in {report:#}"))
}

const HABITS: [(&str, &str); 3] =
    [("h = h * 19260817 + 998244353", "overflow"), ("h = a[i - 1]", "out-of-bounds"), ("v[i] = a[i]", "out-of-bounds")];

#[test]
fn a_habit_is_a_warning_and_the_cause_of_nothing() {
    let desk = summing();
    desk.write("input.spec", "N; A[N]; 1 <= N <= 3; 1 <= A <= 3");
    for (habit, id) in HABITS {
        let right = why(desk.write("a.cpp", cpp(habit, "")), "a.cpp", 0);
        assert_eq!(sites(&right["warnings"]), json!([[id, 3]]), "{habit}");
        assert!(!right.to_string().contains("crash"));
        let wrong = why(desk.write("a.cpp", cpp(habit, "sum += sum == 9")), "a.cpp", 1);
        assert_eq!([&wrong["input"], &wrong["verdict"]], ["3\n3 3 3\n", "WA"], "{habit}");
        assert_eq!([sites(&wrong["causes"]), sites(&wrong["warnings"])], [json!([]), json!([[id, 3]])], "{habit}");
    }
}

#[test]
fn a_short_array_fails_even_behind_a_habit() {
    let desk = summing();
    for (habit, id) in HABITS {
        let report = why(desk.write("a.cpp", cpp(habit, "h = few[n - 1]")), "a.cpp", 1);
        assert_eq!([&report["input"], &report["verdict"]], ["4\n1 1 1 1\n", "RE"], "{habit}");
        assert_eq!(sites(&report["causes"]), json!([["out-of-bounds", 4]]), "{habit}");
        assert_eq!(sites(&report["warnings"]), json!([[id, 3]]), "{habit}");
        assert!(!report["message"].to_string().contains("crash"));
    }
}

#[test]
fn a_hash_that_takes_a_few_steps_to_wrap_is_a_habit() {
    let desk = summing();
    desk.write("input.spec", "N; A[N]; 1 <= N <= 90; A = 1").write("a.cpp", cpp("h = h * 7 + a[i]", ""));
    assert_eq!(sites(&why(&desk, "a.cpp", 0)["warnings"]), json!([["overflow", 3]]));
}

#[test]
fn a_habit_is_known_from_the_tests_alone() {
    let desk = Desk::new();
    desk.write("tests/1.in", "1\n2\n").write("tests/1.out", "2\n").write("a.cpp", cpp(HABITS[0].0, ""));
    let report = why(&desk, "a.cpp", 0);
    assert_eq!(sites(&report["warnings"]), json!([["overflow", 3]]));
    assert!(report["message"].to_string().contains("Too few inputs"));
}

#[test]
fn a_difference_of_form_is_reported_with_the_flag_that_accepts_it() {
    let desk = summing();
    desk.write("right.py", "input()\nprint('Yes', sum(map(int, input().split())) / 3, sep='\\n')");
    for (printed, flags, accepting) in [
        ("'Yes', x", "--compare tokens", json!(["AtCoder", "Codeforces", "Kattis"])),
        ("'YES\\n%r' % x", "--ignore-case", json!(["Codeforces", "Kattis"])),
        ("'yes %.8f' % x", "--tolerance 1e-6 --ignore-case", Value::Null),
    ] {
        let program = format!("input()\nx = sum(map(int, input().split())) / 3\nprint({printed})");
        let report = why(desk.write("a.py", &program), "a.py", 1);
        let accepted = note(&report, "accepted-with");
        assert_eq!(
            [&report["cases"], &accepted["flags"], &accepted["sites"]],
            [&340.into(), &flags.into(), &accepting]
        );
        why(&desk, &format!("a.py {flags}"), 0);

        let worse = why(desk.write("a.py", program.replace("/ 3", "% 16 / 3")), "a.py", 1);
        assert_eq!(worse["input"], "4\n4 4 4 4\n");
        assert!(!worse.to_string().contains("accepted-with"));
    }
}

#[test]
fn a_failed_test_names_the_flag_only_if_it_is_the_one_shown() {
    let desk = Desk::new();
    desk.write("1.in", "a\n").write("1.out", "A\n").write("2.in", "b\n").write("2.out", "B\n");
    desk.write("a.py", "print(input())").run("test . a.py").exits(1).says("`--ignore-case` accepts");
    assert!(!desk.write("a.py", "print('b')").run("test . a.py").exits(1).out.contains("--ignore-case"));
}

#[test]
fn a_reference_that_rounds_otherwise_than_the_sample_is_not_wrong() {
    let desk = summing();
    desk.write("input.spec", "N; 1 <= N <= 2").write("tests/1.in", "1\n").write("tests/1.out", "0.333333333\n");
    desk.write("right.py", "print(int(input()) / 3)").write("a.py", "print('%.9f' % (int(input()) / 3))");
    assert_eq!(note(&why(&desk, "a.py", 1), "accepted-with")["flags"], "--tolerance 1e-6");
}

#[test]
fn a_timeout_that_the_reference_shares_is_a_note() {
    let desk = summing();
    desk.write("input.spec", "N; 1 <= N <= 20").write("right.py", "print(input())");
    let hanging = |then: &str| format!("n = int(input())\nwhile n == 2: pass\nprint({then})");
    desk.write("slow.py", hanging("n")).write("a.py", hanging("+n"));
    let shared = why(&desk, "a.py --ref slow.py --time-limit 0.5s", 0);
    assert_eq!(note(&shared, "timeout-shared")["bytes"], 2);
    assert!(shared["slowest_ms"].as_u64().unwrap() >= 500);
    assert_eq!(why(&desk, "a.py --time-limit 0.5s", 1)["verdict"], "TLE");
    desk.write_c("int main() { volatile int n; scanf(\"%d\", &n); while (n == 2); printf(\"%d\", n + (n == 9)); }");
    assert_eq!(why(&desk, "a.c --ref slow.py --time-limit 0.5s", 1)["input"], "9\n");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs PyPy")]
fn pypy_is_tried_and_its_absence_is_mentioned() {
    let desk = summing();
    desk.write("input.spec", "N; 1 <= N <= 3").write("right.py", "print(input())");
    desk.write("a.py", "import sys\nn = input()\nwhile n == '2' and sys.implementation.name != 'pypy': pass\nprint(n)");
    assert_eq!(note(&why(&desk, "a.py --time-limit 1s", 0), "fast-on-pypy")["bytes"], 2);
    desk.write("settings.toml", "[languages.pypy]\ncommand = 'no-such-pypy'");
    note(&why(&desk, "a.py --time-limit 0.5s", 1), "no-pypy");
}

/// The widest pair of matching brackets, and a program that matches them in the wrong order.
fn bracketing() -> Desk {
    let desk = Desk::new();
    let right = "opened, best = [], 0\nfor i, c in enumerate(input()):\n    if c == '(': opened.append(i)\n    \
                 else: best = max(best, i - opened.pop())\nprint(best)";
    desk.write("input.spec", "S; S is 1..6 chars from \"()\"\npromise: the brackets are balanced");
    desk.write("right.py", right).write("a.py", right.replace("pop()", "pop(0)"));
    desk.write("problem.toml", "reference = 'right.py'");
    desk
}

#[test]
fn an_input_that_the_reference_chokes_on_breaks_the_promise() {
    let desk = bracketing();
    let report = why(&desk, "a.py", 1);
    assert_eq!([&report["input"], &report["verdict"]], ["(()\n", "WA"]);
    assert!(report["message"].to_string().contains("may be illegal"));
    // Of the 126 strings, 42 never close more brackets than they have opened.
    desk.write("same.py", desk.read("right.py") + "\n# again");
    let report = why(&desk, "same.py", 0);
    assert_eq!([&report["cases"], &note(&report, "promise-broken")["count"]], [42, 84]);
    desk.write("tests/1.in", ")\n").write("tests/1.out", "0\n").run("why . a.py").exits(3);
}

#[test]
fn a_crash_that_may_break_the_promise_gives_way_to_a_wrong_answer() {
    let desk = bracketing();
    let crashing = |program: &str| desk.read(program) + "\nassert not opened";
    assert_eq!(why(desk.write("b.py", crashing("a.py")), "b.py", 1)["input"], "(())\n");
    assert_eq!(why(desk.write("b.py", crashing("right.py")), "b.py", 1)["verdict"], "RE");
}

#[test]
fn a_rule_narrows_one_search_and_rejects_no_test() {
    let desk = bracketing();
    desk.write("tests/1.in", "(()\n").write("tests/1.out", "1\n");
    assert_eq!(why(&desk, r#"a.py --where count(S,"(")=count(S,")")"#, 1)["input"], "(())\n");
    assert_eq!(why(&desk, r#"a.py --where S!="(()" --where len(S)<4"#, 0)["found"], false);
    desk.run("why . a.py --where T>1").exits(2).says("--where").says("T>1");
    Desk::adding().write("a.py", "").run("why . a.py --where N>1").exits(2).says("has none");
}

#[test]
fn a_test_that_passes_as_it_was_saved_is_no_failure() {
    let desk = Desk::new();
    desk.write("tests/1.in", b"\xd6\xd0\xce\xc4\xb2\xe2\xca\xd4\n").write("tests/1.out", "8\n");
    desk.write_c("int main() { char s[99]; scanf(\"%s\", s); printf(\"%d\", (int) strlen(s)); }");
    note(&why(&desk, "a.c", 0), "passes-only-as-saved");
}
