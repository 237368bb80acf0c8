//! Specs with `// guess:` comments, and what `why` and `validate` make of them.

use serde_json::Value;

use crate::support::Desk;

/// The items may be 0 by a guess, and 1 to 9 for certain.
const GUESSED_ZERO: &str = "N\nA[N]\nwhere\n1 <= N <= 3\n// guess: A may be 0. [safe while A[i] >= 1]\n0 <= A <= 9\n";
const GUESSED_LAYOUT: &str = "// guess: It is like the sample.\nN\nA[N]\nwhere\n1 <= N <= 3\n1 <= A <= 9\n";

fn program(answer: &str) -> String {
    format!("input()\na = list(map(int, input().split()))\nprint({answer})\n")
}

/// The problem is to print the sum. `mine.py` prints `answer`.
fn summing(spec: &str, answer: &str) -> Desk {
    let desk = Desk::new();
    desk.write("input.spec", spec).write("tests/1.in", "2\n2 3\n").write("tests/1.out", "5\n");
    desk.write("mine.py", program(answer)).write("brute.py", program("sum(a)"));
    desk
}

fn hunt(desk: &Desk, flags: &str) -> Value {
    desk.run(&format!("why . mine.py --ref brute.py --seed 1 --time 120 --format json{flags}")).json()
}

fn each<'a>(list: &'a Value, key: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|item| item[key].as_str().unwrap()).collect()
}

#[test]
fn a_counterexample_names_its_guess_until_the_comment_is_deleted() {
    let desk = summing(&GUESSED_ZERO.replace("9\n", "3\n"), "sum(a) + (0 in a)");
    let found = hunt(&desk, "");
    assert_eq!(found["input"], "1\n0\n");
    assert_eq!(
        each(&found["guesses"], "message"),
        [format!("A may be 0. (.{}input.spec, line 5)", std::path::MAIN_SEPARATOR).as_str()]
    );
    assert_eq!(each(&found["guesses"], "safe_while"), ["A[i] >= 1"]);
    let ran = desk.run("why . mine.py --ref brute.py --time 120").exits(1).says("- A may be 0.");
    assert!(ran.out.starts_with("This input is legal only if"), "{}", ran.out);
    ran.says("no smaller one that the guessed spec allows");

    desk.write("input.spec", GUESSED_ZERO.replace("// guess: A may be 0. [safe while A[i] >= 1]\n", ""));
    let ran = desk.run("why . mine.py --ref brute.py --time 120").exits(1);
    assert!(!ran.out.contains("guess"), "{}", ran.out);
}

#[test]
fn a_counterexample_that_rests_on_no_guess_is_preferred_and_stays_so_when_shrunk() {
    let desk = summing(GUESSED_ZERO, "sum(a) + (0 in a or sum(a) > 19)");
    let found = hunt(&desk, "");
    assert_eq!((&found["input"], &found["minimal"]), (&"3\n2 9 9\n".into(), &"found".into()));
    assert!(each(&found["guesses"], "id").is_empty());
    assert_eq!(each(&found["spec_guesses"], "id"), ["guess-in-comment"]);
    assert!(each(&found["notes"], "id").contains(&"rests-on-no-guess"));
}

#[test]
fn a_crash_on_a_guess_waits_for_a_failure_without_one() {
    let found = hunt(&summing(GUESSED_ZERO, "sum(a) + 0 // min(a) + (sum(a) > 19)"), "");
    assert_eq!((&found["verdict"], &found["input"]), (&"WA".into(), &"3\n2 9 9\n".into()));
}

#[test]
fn a_failed_sample_is_not_shrunk_into_a_guess() {
    let found = hunt(&summing(GUESSED_LAYOUT, "0"), "");
    assert_eq!(found["input"], "2\n2 3\n");
    assert!(each(&found["guesses"], "id").is_empty());
    assert!(each(&found["notes"], "id").contains(&"kept-clear-of-guesses"));
}

#[test]
fn a_saved_counterexample_still_rests_on_its_guess() {
    let desk = summing(GUESSED_LAYOUT, "sum(a) + (len(a) == 1)");
    for _ in 0..2 {
        let found = hunt(&desk, " --save .");
        assert_eq!((&found["input"], each(&found["guesses"], "id").len()), (&"1\n1\n".into(), 1));
    }
}

#[test]
fn a_reference_that_crashes_on_a_guess_points_at_that_guess() {
    let spec = "// guess: N is small. [safe while N <= 1]\n".to_owned() + &GUESSED_ZERO.replace("9\n", "3\n");
    let desk = summing(&spec, "sum(a)");
    desk.write("brute.py", program("sum(a) + 0 // min(a)"));
    let nothing = hunt(&desk, "");
    assert_eq!(nothing["found"], false);
    assert_eq!(each(&nothing["notes"], "id"), ["only-guessed-inputs", "reference-fails-on-guess"]);
    assert_eq!(nothing["notes"][1]["guess"]["words"], "A may be 0.");
    assert_eq!(nothing["notes"][1]["count"], (4 - 3) + (16 - 9) + (64 - 27));

    desk.write("brute.py", program("sum(a) + 0 // (sum(a) - 1 + 9 * (0 in a))"));
    desk.run("why . mine.py --ref brute.py --time 120").exits(3).says("The reference failed");
}

#[test]
fn a_reference_that_hangs_on_a_guess_points_at_that_guess() {
    let desk = summing("N\nA[N]\nwhere\nN = 2\n// guess: A may be 1. [safe while A[i] >= 2]\n1 <= A <= 3\n", "sum(a)");
    desk.write("brute.py", program("sum(a)") + "while a == [1, 1]: pass\n");
    desk.run("why . mine.py --ref brute.py --time 120").exits(0).says("It rests on this guess: A may be 1.");
}

#[test]
fn a_validator_settles_every_guess() {
    let desk = summing(GUESSED_ZERO, "sum(a) + (0 in a)");
    let found = hunt(desk.write("valid.py", "pass\n"), " --validator valid.py");
    assert_eq!((&found["input"], each(&found["guesses"], "id").len()), (&"1\n0\n".into(), 0));
}

#[test]
fn validate_names_the_guesses_that_its_answer_depends_on() {
    let desk = summing(GUESSED_ZERO, "0");
    let guesses = |input: &str, code| {
        each(&desk.pipe(input, "validate . --format json").exits(code).json()["guesses"], "id").len()
    };
    assert_eq!([guesses("1\n1\n", 0), guesses("1\n0\n", 0), guesses("1\n-1\n", 1)], [0, 1, 1]);
    desk.write("input.spec", GUESSED_LAYOUT);
    assert_eq!([guesses("1\n1\n", 0), guesses("2\r\n2 3", 0)], [1, 0]);
}

#[test]
fn one_of_several_answers_is_never_called_wrong_but_a_crash_is_found() {
    let desk = summing("N; A[N]; 1 <= N <= 2; 1 <= A <= 3", "-sum(a)");
    desk.write("problem.toml", "several-answers = true\n");
    let tested = desk.run("test . mine.py --format json").exits(0).json();
    assert_eq!([&tested["verdict"], &tested["notes"][0]["id"]], ["UNCHECKED", "outputs-need-checker"]);
    desk.run("test . mine.py").exits(0).says("--checker");
    assert_eq!(desk.run("test . brute.py --format json").exits(0).json()["verdict"], "AC");
    desk.run("test . mine.py --several-answers=false").exits(1);
    desk.pipe("-5\n", "check . tests/1.in - --answer tests/1.out").exits(2).says("--checker");
    desk.pipe("5\n", "check . tests/1.in - --answer tests/1.out").exits(0);
    desk.run("why . mine.py --ref brute.py --time 120").exits(0).says("--checker");
    desk.run("why . brute.py --ref mine.py --time 120").exits(0).says("--checker");

    desk.write("check.py", "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n");
    desk.run("test . mine.py --checker check.py").exits(1);
    desk.write("mine.py", program("-sum(a) + 0 // (sum(a) - 6)"));
    let found = hunt(&desk, "");
    assert_eq!([&found["verdict"], &found["input"]], ["RE", "2\n3 3\n"]);
}
