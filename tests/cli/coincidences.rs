//! `upsolve why` on bugs that plain random inputs do not expose.

use serde_json::Value;

use crate::support::Desk;

/// The report on `wrong`, which is `right` with one piece replaced.
fn hunt(spec: &str, extension: &str, right: &str, [piece, replacement]: [&str; 2]) -> Value {
    let desk = Desk::new();
    desk.write("input.spec", spec).write(&format!("right.{extension}"), right);
    desk.write(&format!("wrong.{extension}"), right.replace(piece, replacement));
    let line = format!("why input.spec wrong.{extension} --ref right.{extension} --seed 1 --time 200 --format json");
    desk.run(&line).exits(1).json()
}

#[test]
fn a_sum_is_made_to_meet_a_folded_constant() {
    let right =
        "int main() { int a, b; scanf(\"%d %d\", &a, &b); if ((a += b) >= 1e9 + 7) a -= 1e9 + 7; printf(\"%d\", a); }";
    let json = hunt("A B; 0 <= A, B <= 10^9", "c", &format!("#include <stdio.h>\n{right}"), [">=", ">"]);
    assert_eq!(json["output"], "1000000007");
}

#[test]
fn a_word_of_the_program_is_written_into_a_string() {
    let json = hunt("S; S is 1..100 chars from a-z", "py", "print('upsolve' in input()[0:])", ["0:", "1:"]);
    assert_eq!(json["input"], "upsolve\n");
}

#[test]
fn two_words_of_a_list_are_made_to_overlap() {
    let right = "import re\nprint(len(re.findall('(?=%s)' % '|'.join('seven nine'.split()), input())))";
    assert_eq!(hunt("S; S is 1..100 chars from a-z", "py", right, ["?=", "?:"])["input"], "sevenine\n");
}

/// Neither the constants nor their neighbours are the values, and each test hides the next.
#[test]
fn comparisons_lead_to_values_that_no_source_has() {
    let spec = "A B; 1 <= A, B <= 10^9";
    let c = "#include <stdio.h>\nint main() { long long a, b; scanf(\"%lld %lld\", &a, &b); volatile long long x = a + 271828, y = b - a;
             if (x == 314159265) if (y == 161803398) puts(\"0\"); }";
    let python = "a, b = map(int, input().split())\nif a + 271828 == 314159265 and b - a == 161803398: print(\"0\")";
    for (extension, right) in [("c", c), ("py", python)] {
        assert_eq!(hunt(spec, extension, right, ["\"0\"", "\"1\""])["input"], "313887437 475690835\n");
    }
}

#[test]
fn a_timeout_on_colliding_keys_says_so() {
    let desk = Desk::new();
    desk.write("input.spec", "N; A[N]; 1 <= N <= 2*10^5; 1 <= A <= 10^18").write(
        "a.cpp",
        "#include <cstdio>\n#include <unordered_set>\nint main() { std::unordered_set<long long> seen;
         for (long long a; scanf(\"%lld\", &a) > 0;) seen.insert(a); }",
    );
    let json = desk.run("why input.spec a.cpp --seed 1 --format json").exits(1).says("collide").json();
    assert_eq!(json["verdict"], "TLE");
}

#[test]
fn a_failure_is_undercut_by_one_that_no_edit_reaches() {
    let desk = Desk::new();
    desk.write("input.spec", "N X; C[N]; 1 <= N <= 10; 1 <= X <= 1000; 1 <= C <= 100; C is distinct");
    let reading = "x = int(input().split()[1]); coins = sorted({1, *map(int, input().split())})\n";
    desk.write("right.py", format!("{reading}f = [0]\nfor s in range(1, x + 1): f.append(1 + min(f[s - c] for c in coins if c <= s))\nprint(f[x])"));
    desk.write("wrong.py", format!("{reading}n = 0\nfor c in coins[::-1]: n += x // c; x %= c\nprint(n)"));
    desk.write("far.txt", "2 154\n8 49\n");
    let json = desk.run("why input.spec wrong.py --ref right.py --from far.txt --seed 1 --format json").exits(1).json();
    assert_eq!(json["input"], "2 6\n3 4\n");
}
