//! The causes that `why` names, and those that it must not.

use serde_json::{Value, json};

use crate::support::Desk;

/// The first cause of the failure of `code`, where the one input is 5 and its answer 15.
fn cause(file: &str, code: &str) -> Value {
    let desk = Desk::new();
    desk.write("tests/1.in", "5\n").write("tests/1.out", "15\n").write(file, code);
    desk.run(&format!("why . {file} --time 99 --format json")).exits(1).json()["causes"][0].clone()
}

/// `outside` is on line 2, and `inside` on line 4, after `n` is read.
fn cpp(outside: &str, inside: &str) -> Value {
    let start = "using namespace std; int main() { int n; cin >> n;";
    cause("a.cpp", &format!("#include <bits/stdc++.h>\n{outside}\n{start}\n{inside}\n}}"))
}

fn c(outside: &str, inside: &str) -> Value {
    let start = "void *malloc(size_t); int main() { int n; scanf(\"%d\", &n);";
    cause("a.c", &format!("#include <stdio.h>\n{outside}\n{start}\n{inside}\n}}"))
}

#[track_caller]
fn says(cause: &Value, line: usize, words: &str) {
    assert!(cause["line"] == line && cause["message"].as_str().unwrap().contains(words), "{cause:#}");
}

#[test]
fn a_bad_index_is_given_with_its_array_and_size() {
    let five = "`a[5]`, which is outside `a`. That array has 5 items, so its indices go from 0 to 4.";
    says(&c("int a[5], b[5];", "b[1] = b[n - 1] + a[n] + b[0];"), 4, five);
    says(&cpp("int a[5], b[5];", "b[1] = b[n - 1] + a[n] + b[0];"), 4, five);
    says(&c("int g[9][5];", "g[n][n] = 1;"), 4, "`g[n][5]`");
    // Only the address sanitizer follows a pointer.
    if cfg!(windows) {
        return;
    }
    says(&c("#define N (2 + 3)\nlong long a[N], b[N];", "*(a + n) = 1;"), 5, five);
    says(&c("void set(short *p, int i) { p[i] = 1; }", "short a[5] = {0}; set(a, n);"), 2, five);
    says(&c("", "int *a = malloc(n * sizeof(int)); a[n] = 1;"), 4, five);
}

#[test]
fn a_container_s_bad_index_is_found_by_watching_its_line() {
    let setup = "vector<int> g[n]; g[1] = {1, 2, 3}; string s = \"abcde\"; map<int, int> m;";
    let found =
        cpp("#define rep(i, n) for (int i = 0; i < n; i++)", &format!("{setup} rep(i, 1) m[9] = s[n] + g[1][n - 6];"));
    says(&found, 4, "`g[1][-1]`, which is outside `g[1]`. That array has 3 items");
    assert_eq!(found["evidence"]["id"], "saw-out-of-bounds");
    says(&cpp("", "stack<int> s; cout << s.top();"), 4, "`top()` on a container that is empty");
}

#[test]
fn python_s_bad_index_is_given_its_list() {
    says(&cause("a.py", "marks = [1]\nprint(marks[int(input())])"), 2, "An index went outside `marks`.");
}

#[test]
fn bad_arithmetic_is_given_with_its_numbers() {
    says(&c("", "printf(\"%d\", n * 1000000000);"), 4, "`5 * 1000000000` does not fit in `int`, which holds");
    says(&c("", "printf(\"%d\", 1 << n * 8);"), 4, "32 bits was shifted by 40 places");
    says(&c("", "printf(\"%d\", 7 % (n - 5));"), 4, "divided by zero");
}

#[test]
#[cfg_attr(windows, ignore = "GCC 5 does not check this function")]
fn a_missing_return_is_named_and_division_is_not() {
    let found = cpp("int sum; int add(int n) { for (int i = 1; i <= n; i++) sum += i; }", "add(n); cout << sum;");
    says(&found, 2, "The function `add` reached its end without a `return`.");
    assert!(!found["message"].as_str().unwrap().contains("zero"));
    says(&c("int add(int n) { if (n < 2) return n; }", "printf(\"%d\", add(n));"), 2, "`add` reaches its end");
}

#[test]
fn an_unset_local_is_named_only_if_it_explains_the_failure() {
    let product =
        "int spare, p; for (int i = 3; i <= n; i += 2) { if (i > 3) p *= spare; spare = 5; } printf(\"%d\", p * 3);";
    // On Windows `p` happens to start at 5, which gives the right answer.
    if !cfg!(windows) {
        says(&c("", product), 4, "The variable `p` has no starting value");
    }
    let counts = "long long seen[n + 1]; for (int i = 1; i <= n; i++) seen[i] *= 3; cout << seen[n] * 5;";
    says(&cpp("", counts), 4, "The array `seen` has no starting values");
    assert_eq!(c("", "int x; if (n > 0) x = n; printf(\"%d\", x);"), Value::Null);
    assert_eq!(c("", "int a[5], b[5]; a[0] = b[0] = 0; printf(\"%d\", a[n] + b[0]);")["id"], "out-of-bounds");
}

/// The ids of the causes of the failure of `wrong`, a Python program.
fn against(spec: &str, right: &str, wrong: &str) -> Value {
    let desk = Desk::new();
    desk.write("input.spec", spec).write("right.py", right).write("wrong.py", wrong);
    let json = desk.run("why input.spec wrong.py --ref right.py --seed 1 --time 99 --format json").exits(1).json();
    json["causes"].as_array().unwrap().iter().map(|cause| cause["id"].clone()).collect()
}

#[test]
fn a_wrong_value_or_an_extra_answer_is_not_a_matter_of_format() {
    let near_billion = "N; 10^9 - 5 <= N <= 10^9";
    assert_eq!(against(near_billion, "print(int(input()) ** 2 + 1)", "print(float(input()) ** 2 + 1)"), json!([]));
    let squares = |first: u8| format!("for i in range({first}, int(input()) + 1): print(i * i)");
    assert_eq!(against("N; 1 <= N <= 100", &squares(1), &squares(0)), json!([]));
    let echo = "print(input())";
    assert_eq!(against("N; 1 <= N <= 9", echo, "n = input()\nif n == '3': print('None')\nprint(n)"), json!([]));
    assert_eq!(against("N; 1 <= N <= 9", echo, "print('here')\nprint(input())"), json!(["output-format"]));
}

#[test]
fn a_zero_is_an_overflow_only_if_other_answers_wrap_too() {
    let printing = |value: &str| format!("n = int(input())\nprint({value})");
    let causes = |wrong| against("N; 1 <= N <= 2^33", &printing("n"), &printing(wrong));
    assert_eq!(causes("n % 2**32"), json!(["overflow"]));
    assert_eq!(causes("n if n < 2**32 else 0"), json!([]));
}

#[test]
fn a_warning_names_the_array_too() {
    let desk = Desk::new();
    desk.write("input.spec", "N; 1 <= N <= 40").write("right.py", "print(input())");
    desk.write_c(
        "int pre[50]; int main() { int n, i = 0; scanf(\"%d\", &n); volatile int x = pre[i - 1]; printf(\"%d\", n); }",
    );
    desk.run("why input.spec a.c --ref right.py --time 99").exits(0).says("`pre[-1]`");
}
