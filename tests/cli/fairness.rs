//! Right programs as people really write them, and failures that are someone else's fault.

use crate::support::Desk;

/// The sum of a list, with a spec, a reference and one test.
fn summing() -> Desk {
    let desk = Desk::new();
    desk.write("input.spec", "N; A[N]; 1 <= N <= 50; 1 <= A <= 10^9").write("problem.toml", "reference = 'right.py'");
    desk.write("right.py", "input()\nprint(sum(map(int, input().split())))");
    desk.write("tests/1.in", "2\n1 2\n").write("tests/1.out", "3\n");
    desk
}

/// A C++ program that has read `a` and `n`, runs `then`, and prints `sum`.
fn cpp(then: &str) -> String {
    format!(
        "#include <algorithm>\n#include <cstdio>\n#include <vector>
         int d[9][9]; int main() {{ int n = 0; scanf(\"%d\", &n); std::vector<int> a(n); long long sum = 0;
         for (int &x : a) {{ scanf(\"%d\", &x); sum += x; }}\n{then};\nprintf(\"%lld\\n\", sum); }}"
    )
}

fn causes(desk: &Desk, program: &str) -> Vec<String> {
    let json = desk.run(&format!("why . {program} --seed 1 --time 99 --format json")).exits(1).json();
    json["causes"].as_array().unwrap().iter().map(|cause| cause["id"].as_str().unwrap().into()).collect()
}

#[test]
fn older_and_looser_sources_build() {
    let desk = Desk::adding();
    desk.write("Helper.java", "class Helper { static int three = 3; }").write("Stack.java", "not Java");
    let java = |value| {
        format!(
            "import java.util.*; class A {{ public static void main(String[] x) {{ new Stack(); System.out.println({value}); }} }}"
        )
    };
    for (name, code) in [
        ("a.cpp", "#include <cstdio>\nint main() { char s[9]; gets(s); puts(\"3\"); }"),
        ("a.C", "#include <cstdio>\nint main() { std::puts(\"3\"); }"),
        ("a.rs", "fn main() { let three: Box<ToString> = Box::new(3); println!(\"{}\", three.to_string()) }"),
        ("a.java", &java("3")),
    ] {
        if crate::support::can_build(name) {
            assert_eq!(desk.verdict(name, code, ""), "AC", "{code}");
        }
    }
    // Elsewhere no executable can be that large.
    if cfg!(target_os = "linux") {
        assert_eq!(
            desk.c_verdict("int a[600000000]; int main() { scanf(\"%d\", a); printf(\"%d\", a[0] + 2); }", ""),
            "AC"
        );
    }
    let helped = "class A { public static void main(String[] x) { System.out.println(Helper.three); } }";
    assert_eq!(desk.verdict("a.java", helped, ""), "AC");
    assert_eq!(desk.write("Helper.java", "class Helper { static int three = 4; }").verdict("a.java", helped, ""), "WA");
}

#[test]
fn a_library_that_judges_have_is_our_lack() {
    let desk = Desk::adding();
    desk.write("a.cpp", "#include <atcoder/none>").run("test . a.cpp").exits(3).says("ac-library");
    desk.write("a.cpp", "#include <mine.h>").run("test . a.cpp").exits(1);
    desk.write("settings.toml", "[languages.python]\nflags = ['-S', '-I']");
    desk.write("a.py", "import sortedcontainers").run("test . a.py").exits(3).says("pip install sortedcontainers");
    desk.write("a.py", "import mine").run("test . a.py").exits(1);
    desk.write("a.py", "import sys\nif sys.argv[-1] == 'ONLINE_JUDGE': exit()\nimport mine");
    desk.run("test . a.py").exits(3).says("a step that AtCoder runs");
}

#[test]
fn the_address_of_an_end_is_no_bad_index() {
    let desk = summing();
    desk.write("input.spec", "N; A[N]; 1 <= N <= 2; 1 <= A <= 2");
    let idioms = "std::sort(&a[0], &a[n]); std::fill(&d[0][0], &d[9][0], 1)";
    desk.write("a.cpp", cpp(idioms)).run("why . a.cpp --time 99").exits(0);
    // Beside such an address, only the address sanitizer sees a bad index.
    if !cfg!(windows) {
        desk.write("a.cpp", cpp(&format!("{idioms}; if (sum == 4) d[0][0] = a[n]")));
        assert_eq!(causes(&desk, "a.cpp"), ["out-of-bounds"]);
    }
    desk.write_c("inline int get() { int x; scanf(\"%d\", &x); return x; } int main() { int n = get(), a[1], s = 0; while (n--) s += a[n] = get(); printf(\"%d\", s); }");
    assert_eq!(causes(&desk, "a.c"), ["out-of-bounds"]);
}

#[test]
fn a_hash_or_a_log_is_not_the_cause() {
    let desk = summing();
    let hash = "volatile int h = 1000000007; for (int x : a) h = h * 131 + x";
    assert!(causes(desk.write("a.cpp", cpp(&format!("{hash};\nsum += n == 3"))), "a.cpp").is_empty());
    desk.write("a.py", "open('log.txt', 'w').write('start')");
    assert!(causes(&desk, "a.py").is_empty());
}

#[test]
fn a_prompt_is_a_matter_of_format_and_a_second_answer_is_not() {
    let desk = summing();
    desk.write("a.py", "input('Enter n')\nprint(sum(map(int, input().split())))");
    assert_eq!(causes(&desk, "a.py"), ["output-format"]);
    desk.write("right.py", "print('No' if input() == '2' else 'Yes')").write("tests/1.out", "No\n");
    desk.write("a.py", "if input() == '2': print('No')\nprint('Yes')");
    assert!(causes(&desk, "a.py").is_empty());
}

#[test]
fn a_random_choice_among_wrong_answers_is_not_the_cause() {
    let desk = summing();
    desk.write("check.py", "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())");
    desk.write("a.py", "import random\nprint(-random.random())");
    assert!(causes(&desk, "a.py --checker check.py").is_empty());
    assert_eq!(causes(&desk, "a.py"), ["unstable"]);
}

#[test]
fn a_number_printed_too_narrow_is_an_overflow() {
    let desk = summing();
    assert_eq!(causes(desk.write("a.cpp", cpp("").replace("%lld", "%d")), "a.cpp"), ["overflow"]);
}

#[test]
fn a_reference_that_overflows_or_reads_a_file_is_at_fault() {
    let desk = summing();
    let why = || desk.run("why input.spec right.py --ref ref.cpp --seed 1 --time 99");
    desk.write("ref.cpp", cpp("int low = 0; for (int x : a) low += x; sum = low"));
    why().exits(3).says("signed integer overflow");
    desk.write("ref.cpp", cpp("").replace("int n = 0;", "int n = 0; freopen(\"sum.in\", \"r\", stdin);"));
    why().exits(3).says("reads the file `sum.in`");
    desk.write("ref.cpp", cpp("volatile int h = 1000000007; h = h * 131"))
        .write("wrong.py", "print(int(input()) == 3 or sum(map(int, input().split())))");
    desk.run("why . wrong.py --ref ref.cpp --time 99").exits(1);
    desk.write("wrong.py", "print(-1)").run("why input.spec wrong.py --ref ref.cpp").exits(1).says("as in a hash");
}

#[test]
fn a_thread_that_dies_is_blamed_only_for_a_wrong_output() {
    let desk = summing();
    let dying = |answer| {
        format!("import threading\ndef main():\n    print({answer})\n    [][0]\nthreading.Thread(target=main).start()")
    };
    desk.write("a.py", dying(3)).run("test . a.py").exits(0).says("a thread crashed with `IndexError");
    desk.write("a.py", dying(4)).run("test . a.py").exits(1).says("crashed at line 4");
    assert_eq!(causes(&desk, "a.py"), ["out-of-bounds"]);
}

#[test]
fn a_pasted_test_is_read_as_meant_or_is_named() {
    let desk = summing();
    desk.write("a.py", "import sys\nsys.stdin.readline()\nprint(sum(map(int, sys.stdin.readline()[:-1].split(' '))))");
    desk.write("tests/1.in", "2\n1\u{a0}2").write("tests/1.out", "3\u{a0}\n").run("test . a.py").exits(0);
    desk.write("tests/1.in", "\n2\n1 2\n").run("test . a.py").exits(1).says("Line 1 of test 1 does not fit the spec");
    desk.write("tests/1.out", "*\u{3000}*\n").write("a.py", "print('*\u{3000}*')").run("test . a.py").exits(0);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "those habits fail only on Linux")]
fn habits_from_elsewhere_get_a_hint() {
    let desk = Desk::adding();
    desk.write_c("int main() { printf(\"%I64d\", 3LL); }").run("test . a.c").exits(1).says("%lld");
    let unclosed = "class A { public static void main(String[] x) { new java.io.PrintWriter(System.out).print(3); } }";
    desk.write("a.java", unclosed).run("test . a.java").exits(1).says("close()");
    desk.write("a.py", format!("open({:?})", desk.path("a.py")))
        .run("test . a.py")
        .exits(1)
        .says("only its own folder");
}

#[test]
fn a_checker_may_need_no_whole_answer_but_must_use_its_exit_code() {
    let desk = Desk::adding();
    desk.write("right.py", "print(3)").write("wrong.py", "print(4)").write("tests/1.out", "");
    desk.write("check.py", "import sys\nsys.exit(open(sys.argv[2]).read() != '3\\n')");
    desk.run("test . wrong.py --checker check.py").exits(1);
    desk.write("tests/1.out", "3\n");
    desk.write("check.py", "import sys\nprint(float(open(sys.argv[2]).read() == '3\\n'))");
    desk.run("test . wrong.py --checker check.py --checker-style testlib").exits(3).says("exit code 0");

    desk.write("p/data/secret/1.in", "1 2\n").write("p/data/secret/1.ans", "a hint\n");
    desk.write("p/problem.yaml", "validation: custom").write("p/output_validators/v.py", "exit(43 - (input() == '3'))");
    desk.write("p/submissions/accepted/a.py", "print 3").write("p/submissions/accepted/b.py", "print(3)");
    desk.run("why p right.py").exits(0);
    desk.run("why p wrong.py").exits(1);
    desk.write("p/output_validators/v.py", "exit(43)").run("test p right.py").exits(3).says("rejects even");
    desk.write("check.py", "print(0)").run("test . right.py --checker check.py").exits(0);
}
