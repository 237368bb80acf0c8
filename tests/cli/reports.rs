//! What holds of every report, whatever the program does.

use serde_json::{Value, json};

use crate::support::Desk;

fn keys(report: &Value) -> Vec<&String> {
    report.as_object().unwrap().keys().collect()
}

#[test]
fn a_compile_error_has_every_key_of_any_other_report() {
    let desk = Desk::adding();
    desk.write("right.py", "print(3)").write("wrong.py", "print(4)").write("broken.py", "print(");
    for command in ["why", "test"] {
        let report = |program, code| desk.run(&format!("{command} . {program} --format json")).exits(code).json();
        let broken = report("broken.py", 1);
        assert_eq!([&broken["verdict"], &broken["notes"]], [&json!("CE"), &json!([])]);
        for other in [report("right.py", 0), report("wrong.py", 1)] {
            for key in keys(&other) {
                assert!(keys(&broken).contains(&key), "{command} lacks {key}");
            }
        }
    }
}

#[test]
fn a_noncharacter_in_an_output_stays_itself() {
    let desk = Desk::adding();
    desk.write("a.py", r"open(1, 'wb').write('x\ufdd0y'.encode())");
    for format in ["text", "markdown", "html", "json"] {
        let report = desk.run(&format!("why . a.py --format {format}")).exits(1).out;
        // Once as the output, and once in the message about it.
        assert!(report.matches("x\u{fdd0}y").count() >= 2 && !report.contains("x`y"), "{report}");
    }
}

#[test]
fn a_backtick_in_an_invalid_input_stays_itself() {
    Desk::new().pipe("x`y", "validate shell").exits(1).says("but it is `x`y`.");
}

#[test]
fn a_wrong_output_is_shown_beside_the_right_one() {
    let desk = Desk::adding();
    let ran = desk.write("a.py", "print()\nprint(3)").run("test . a.py").exits(1);
    ran.says("    Input  Your output  Right output\n    1 2                 3\n           3\n")
        .says("blank line at line 1");
    desk.write("tests/1.out", String::from_iter((0..99).map(|number| format!("{number}\n"))));
    desk.write("a.py", "for n in range(99): print(n + (n == 50))");
    desk.run("test . a.py").exits(1).says("Your output, from line 48  Right output, from line 48");
}

#[test]
fn test_ends_with_the_next_command() {
    let desk = Desk::adding();
    desk.write("对.py", "print(3)").write("it's $x.py", "print(4)").write("broken.py", "print(");
    let next = |line: &str| desk.run(line).out.lines().last().unwrap().trim().to_owned();
    assert_eq!(next("test . 对.py"), "upsolve new .");
    assert_eq!(next("test . broken.py"), "upsolve test . broken.py");
    let quoted = if cfg!(windows) { r#""it's $x.py""# } else { r#""it's "'$x.py'"# };
    assert_eq!(
        next("--lang zh test . it's~$x.py --format text --time-limit 3s"),
        format!("upsolve why . {quoted} --time-limit 3s --lang zh")
    );
    desk.write("input.spec", "a b; 1 <= a, b <= 2");
    assert_eq!(next("test . -- 对.py"), "upsolve why . --ref brute.py -- 对.py");
    assert_eq!(next("test . 对.py --ref 对.py"), "upsolve why . 对.py --ref 对.py");
}
