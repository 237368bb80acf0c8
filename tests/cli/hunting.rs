//! `upsolve why`: what it promises apart from finding bugs.

use crate::support::{Desk, finish};

const RIGHT: &str = "input()\nprint(sum(map(int, input().split())))";
/// Wrong as soon as a value is 7 or more.
const WRONG: &str = "input()\nprint(sum(min(int(a), 6) for a in input().split()))";

pub(crate) fn summing() -> Desk {
    let desk = Desk::new();
    desk.write("input.spec", "N; A[N]; 1 <= N <= 50; 1 <= A <= 99").write("right.py", RIGHT).write("wrong.py", WRONG);
    desk.write("problem.toml", "reference = 'right.py'");
    desk
}

#[test]
fn the_report_reads_the_same_in_every_format() {
    let desk = Desk::new();
    desk.write("mine.cpp", include_str!("../../examples/three-variables/no_look_ahead.cpp"));
    let report = |flags| {
        let out = desk.run(&format!("why three-variables mine.cpp --seed 7 {flags}")).exits(1).out;
        // How many inputs run beside the failing one, and how many probes fit in the time, varies.
        let is_steady = |line: &&str| {
            !["inputs tried", "probe inputs", "slowest run", "最慢", "共测试", "试探数据"]
                .iter()
                .any(|words| line.contains(words))
        };
        Vec::from_iter(out.lines().filter(is_steady)).join("\n")
    };
    insta::assert_snapshot!("why-text", report("--lang en"));
    insta::assert_snapshot!("why-markdown-zh", report("--lang zh --format markdown"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs taskset")]
fn a_seed_gives_the_same_input_on_any_number_of_cores() {
    let desk = summing();
    // Its failures are so scattered that shrinking stays near the input that it starts from.
    desk.write("input.spec", "N; A[N]; N = 3; 1 <= A <= 10^9");
    desk.write(
        "wrong.py",
        "input()\na = tuple(map(int, input().split()))\nprint(sum(a) + (hash(a) % 97 == 0 < min(a) >> 24))",
    );
    let line = "why . wrong.py --seed 5 --time 999 --format json";
    let on_one_core = finish(&mut desk.command_under(&["taskset", "--cpu-list", &first_core()], line), b"");
    assert_eq!(on_one_core.exits(1).json()["input"], desk.run(line).exits(1).json()["input"]);
}

/// In a container, core 0 may not be among those allowed.
fn first_core() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let cores = status.lines().find_map(|line| line.strip_prefix("Cpus_allowed_list:")).unwrap();
    cores.trim().chars().take_while(char::is_ascii_digit).collect()
}

#[test]
fn a_small_spec_is_tried_whole_and_a_minimum_is_proved() {
    let desk = summing();
    let json = desk.run("why . wrong.py --format json").exits(1).says("the reference differ").says("checker").json();
    assert_eq!(
        [&json["input"], &json["output"], &json["expected"], &json["minimal"]],
        ["1\n7\n", "6\n", "7\n", "proved"]
    );
    desk.write("input.spec", "N; A[N]; 1 <= N <= 2; 1 <= A <= 6");
    let json = desk.run("why . wrong.py --time 999 --format json").exits(0).json();
    assert_eq!((json["cases"].as_u64(), &json["exhaustive"]), (Some(42), &true.into()));
}

#[test]
fn a_known_failure_is_shrunk_and_saved_beside_the_tests() {
    let desk = summing();
    desk.write(
        "wrong.py",
        "print('0') if '83 41 59' in (text := open(0).read()) else print(sum(map(int, text.split()[1:])))",
    );
    desk.write("big.txt", "9\r\n5 6 7 83 41 59 1 2 3\r\n").write("tests/why-1.in", "1\n1\n");
    desk.run("why . wrong.py --from big.txt --save .").exits(1).says("why-2.in");
    assert_eq!(
        [desk.read("tests/why-1.in"), desk.read("tests/why-2.in"), desk.read("tests/why-2.out")],
        ["1\n1\n", "3\n83 41 59\n", "183\n"]
    );
    desk.write("big.txt", "1\n1\n")
        .run("why . wrong.py --from big.txt --time 0.5")
        .says("did not fail on the `--from`");
    desk.write("big.txt", "1\n100\n").run("why . wrong.py --from big.txt").exits(2).says("A = 100");
}

#[test]
fn a_wrong_spec_or_reference_is_never_the_program_s_fault() {
    let desk = summing();
    desk.write("tests/1.in", "2\n100 1\n")
        .write("tests/1.out", "101\n")
        .run("why . right.py")
        .exits(2)
        .says("spec does not accept");
    desk.write("tests/1.in", "2\n9\n1\n")
        .write("tests/1.out", "10\n")
        .run("why . right.py")
        .exits(2)
        .says("should go on");
    desk.write("tests/1.in", "2\n9 1\n").run("why . right.py --ref wrong.py").exits(3).says("wrong on test 1");
    desk.write("crash.py", format!("{RIGHT}\nassert '9 1' in open('/dev/stdin').read()"))
        .run("why . right.py --ref crash.py")
        .exits(3)
        .says("AssertionError");
}

#[test]
fn a_slow_reference_is_skipped_and_a_missing_one_is_mentioned() {
    let desk = summing();
    desk.write("slow.py", "n = int(input())\nwhile n > 1: pass\nprint(input())");
    desk.run("why . right.py --ref slow.py --time 2 --seed 1").exits(0).says("too slow for");
    desk.write("problem.toml", "").run("why . wrong.py --time 0.3").exits(0).says("answers were not checked");
    let json = desk.write("a.py", "1 // (int(input()) - 3)").run("why . a.py --time 99 --format json").exits(1).json();
    assert_eq!((&json["input"], &json["causes"][0]["line"]), (&"3\n1 1 1\n".into(), &1.into()));
}

#[test]
fn generators_validators_and_promises_decide_what_is_legal() {
    let desk = summing();
    desk.write("input.spec", "N; A[N]; 1 <= N <= 50; 1 <= A <= 99\npromise: A is even");
    desk.run("why . wrong.py").exits(1).says("promises: A is even");
    desk.write(
        "valid.py",
        "n, *a = map(int, open(0).read().split())\nassert len(a) == n > 0 and all(x % 2 == 0 < x for x in a)",
    );
    desk.write(
        "make.py",
        "import random, sys\nrandom.seed(sys.argv[1])\nprint(9)\nprint(*random.choices(range(2, 99, 2), k=9))",
    );
    let input = |flags| {
        desk.run(&format!("why . wrong.py --seed 1 --time 99 --format json {flags}")).exits(1).json()["input"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    assert_eq!(input("--validator valid.py"), "1\n8\n");
    std::fs::remove_file(desk.path("input.spec")).unwrap();
    assert!(input("--generator make.py --validator valid.py").starts_with("1\n"));
    desk.run("why . wrong.py --generator make.py").exits(1).says("    9").says("not shrunk");
    desk.write("same.py", "print(1); print(1)")
        .run("why . wrong.py --generator same.py --time 99")
        .exits(0)
        .says("same input");
    desk.run("why . wrong.py").exits(2).says("input.spec");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only there does -static break the sanitizers")]
fn a_missing_sanitizer_is_mentioned() {
    let desk = summing();
    desk.write("settings.toml", "[languages.c]\nflags = ['-static']").write_c("int main() { puts(\"0\"); }");
    desk.run("why . a.c").exits(1).says("extra checks failed");
}

#[test]
fn an_answer_over_the_output_limit_may_be_printed() {
    let desk = Desk::new();
    desk.write("problem.yaml", "limits: {output: 1}").write("a.py", "print('7' * 1_500_000)");
    desk.write("data/secret/1.in", "1\n").write("data/secret/1.ans", "7".repeat(1_500_000));
    desk.run("test . a.py").exits(0);
    desk.run("why . a.py").exits(0);
}

#[test]
fn a_reference_that_answers_into_a_file_or_is_the_program_is_caught() {
    let desk = summing();
    desk.write("lost.py", "open('output.txt', 'w').write('1')")
        .run("why . right.py --ref lost.py")
        .exits(3)
        .says("empty");
    desk.run("why . right.py --time 0.2").exits(0).says("same code");
}

#[test]
#[cfg_attr(windows, ignore = "it needs rustc")]
fn what_only_lies_beside_a_failure_is_not_its_cause() {
    let desk = summing();
    let causes = |line: &str| {
        desk.run(&format!("why . {line} --seed 1 --time 99 --format json")).exits(1).json()["causes"].clone()
    };
    desk.write_c(
        "int a[2]; int main() { freopen(\"p.in\", \"r\", stdin); int n, x, sum = 0; scanf(\"%d\", &n); volatile int v = a[n];
         while (scanf(\"%d\", &x) > 0) sum += x; printf(n ? \"%d\\n\" : \"YES\", sum); }",
    );
    assert_eq!(causes("a.c --io p")[0]["id"], "out-of-bounds");
    let hashing = |then: &str| {
        let sum =
            "std::io::stdin().lines().nth(1).unwrap().unwrap().split(' ').map(|a| a.parse::<u64>().unwrap()).sum()";
        format!("fn main() {{ let sum: u64 = {sum};\nstd::hint::black_box(sum + u64::MAX);\n{then} }}")
    };
    desk.write("a.rs", hashing("println!(\"{}\", [0, 1, 2][sum as usize])"));
    assert_eq!(causes("a.rs")[0]["line"], 3);
    desk.write("a.rs", hashing("println!(\"{}\", sum.min(150))"));
    assert_eq!(causes("a.rs"), serde_json::json!([]));
}

#[test]
fn a_backtick_in_an_output_is_not_markup() {
    let desk = Desk::adding();
    desk.write("a.py", "print('`3`')").run("why . a.py --format html").exits(1).says("<code>`3`</code>");
    desk.run("why . a.py --format markdown").says("found ``` `3` ```.");
    desk.run("why . a.py").says("found ``3``.");
}
