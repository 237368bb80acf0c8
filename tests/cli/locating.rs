//! `why` finds the line by mending it.
//!
//! The problems have few legal inputs, so that a search ends when it has tried them all, however slow the machine.

use serde_json::{Value, json};

use crate::support::{Desk, can_build};

const PATIENT: &str = "--seed 1 --time 300 --locate-time 300";
const SUM_IN_PYTHON: &str =
    "n = int(input())\ntotal = 0\nfor i in range(n):\n    total += i\nif n > 99:\n    total = 0\nprint(total)\n";

/// The problem is to add the numbers from 1 to N.
fn summing() -> Desk {
    let desk = Desk::new();
    desk.write("input.spec", "N\n1 <= N <= 12\n").write("problem.toml", "reference = 'right.c'");
    desk.write(
        "right.c",
        "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n * (n + 1) / 2); }",
    );
    desk
}

fn locate(desk: &Desk, file: &str, code: &str) -> Value {
    let json = desk.write(file, code).run(&format!("why . {file} --fix --format json {PATIENT}")).exits(1).json();
    assert_eq!(desk.read(file), code);
    json
}

fn small_fix(json: &Value) -> Option<&Value> {
    json["causes"].as_array().unwrap().iter().find(|cause| cause["id"] == "small-fix")
}

#[test]
fn a_bound_that_is_off_by_one_is_found_in_each_language() {
    let body = "    int sum = 0;\n    for (int i = 1; i < n; i++)\n        sum += i;\n";
    let c = format!("#include <stdio.h>\nint main() {{ int n; scanf(\"%d\", &n);\n{body}printf(\"%d\\n\", sum); }}\n");
    let java = format!(
        "public class A {{ public static void main(String[] a) {{\nint n = new java.util.Scanner(System.in).nextInt();\n{body}System.out.println(sum); }} }}\n"
    );
    let rust = "fn main() {\nlet n: u64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();\n\
        let mut sum = 0;\nfor i in 1..n {\nsum += i;\n}\nprintln!(\"{sum}\");\n}\n";
    for (file, code, after) in [
        ("a.c", &*c, "    for (int i = 1; i <= n; i++)"),
        ("a.cpp", &c.replace('\n', "\r\n"), "    for (int i = 1; i <= n; i++)"),
        ("A.java", &java, "    for (int i = 1; i <= n; i++)"),
        ("a.rs", rust, "for i in 1..=n {"),
    ] {
        // Without a warm JVM, each edit costs the start of one.
        if can_build(file) && (cfg!(target_os = "linux") || file != "A.java") {
            let desk = summing();
            let json = locate(&desk, file, code);
            assert_eq!((&json["fix"]["line"], &json["fix"]["after"]), (&json!(4), &json!(after)), "{file}");
            assert_eq!(small_fix(&json).unwrap()["evidence"]["inputs"], 12);
            desk.write(file, json["fix"]["source"].as_str().unwrap()).run(&format!("why . {file} --time 300")).exits(0);
        }
    }
}

#[test]
#[cfg_attr(windows, ignore = "under Wine it takes minutes, and depends on the load")]
fn the_line_is_named_after_the_input_and_the_change_only_on_request() {
    let desk = summing();
    desk.write("a.py", SUM_IN_PYTHON);
    let told = desk.run(&format!("why . a.py {PATIENT}")).exits(1).says("`--fix` shows the change");
    let (report, rest) = told.out.split_once("Repeat this search").unwrap();
    assert!(report.contains("Input") && rest.contains("Look at line 3") && !told.out.contains("n + 1"), "{}", told.out);
    assert!(rest.contains("printed by line 7") && rest.contains("never reaches: 6."), "{rest}");
    let change = "-   3 | for i in range(n):\n    +   3 | for i in range(n + 1):";
    desk.run(&format!("why . a.py --fix --lang zh {PATIENT}")).says("请看第 3 行").says(change);
    let json = desk.run(&format!("why . a.py --format json {PATIENT}")).json();
    assert_eq!((&json["fix"], &small_fix(&json).unwrap()["line"]), (&Value::Null, &json!(3)));
    let json = desk.run("why . a.py --fix --format json --locate-time 0").json();
    assert_eq!((&json["fix"], &json["causes"], &json["edits_tried"]), (&Value::Null, &json!([]), &json!(0)));
}

#[test]
#[cfg_attr(windows, ignore = "it takes a thousand runs")]
fn a_wrong_idea_gets_no_line() {
    let json = locate(&summing(), "a.py", "n = int(input())\nprint(2 ** n - 1)\n");
    assert!(json["edits_tried"].as_u64() > Some(20));
    assert_eq!((small_fix(&json), &json["fix"]), (None, &Value::Null));
}

#[test]
#[cfg_attr(windows, ignore = "it takes a thousand runs")]
fn an_edit_that_mends_only_one_of_two_faults_is_no_fix() {
    let desk = summing();
    desk.write("input.spec", "N\n1 <= N <= 1000\n");
    let code = "n = int(input())\nextra = n == 777\nprint(sum(range(n), extra))\n";
    assert_eq!(small_fix(&locate(&desk, "a.py", code)), None);
}

#[test]
fn without_answers_no_edit_is_tried() {
    let desk = summing();
    desk.write("problem.toml", "");
    let json = locate(&desk, "a.py", "n = int(input())\nprint(1 // (n - 3))\n");
    assert_eq!((&json["verdict"], &json["edits_tried"], small_fix(&json)), (&json!("RE"), &json!(0), None));
}

#[test]
fn a_timeout_names_its_loop() {
    let desk = summing();
    desk.write("problem.toml", "time-limit = '2s'").write("input.spec", "N\n1 <= N <= 1\n");
    let code = "int main() {\nvolatile unsigned x = 0;\nfor (int i = 0; i < 9; i++) x++;\nwhile (x != 1) {\nx += 2;\nx |= 8;\n}\n}\n";
    let json = locate(&desk, "a.c", code);
    assert_eq!((&json["hot_spot"]["line"], &json["hot_spot"]["last_line"]), (&json!(4), &json!(7)));
}

#[test]
#[cfg_attr(windows, ignore = "under Wine it takes minutes, and depends on the load")]
fn a_page_keeps_the_line_and_the_change_in_closed_hints_and_has_both_runs() {
    let desk = summing();
    desk.write("a.py", format!("{SUM_IN_PYTHON}note = '</code><img src=x>'\n"));
    let page = desk.run(&format!("why . a.py --format html {PATIENT}")).exits(1).out;
    let [before, line, change] = page.splitn(3, "<details class=\"hint\">").collect::<Vec<_>>()[..] else {
        panic!("{page}")
    };
    assert!(
        !before.contains("Look at line") && line.contains("Look at line 3") && change.contains("<mark> + 1</mark>")
    );
    assert_eq!(page.matches("<run-stepper ").count(), 2);
    assert!(!page.contains("<img"));
}
