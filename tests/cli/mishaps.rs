//! Faults of the machine, of the cache or of a test file are never the program's.

use crate::support::Desk;

/// The ids of the notes on a program that passes.
fn notes(desk: &Desk, arguments: &str) -> Vec<String> {
    let json = desk.run(&format!("test . {arguments} --format json")).exits(0).json();
    json["notes"].as_array().unwrap().iter().map(|note| note["id"].as_str().unwrap().into()).collect()
}

#[test]
fn a_program_that_needs_the_saved_bytes_passes_with_a_note() {
    let desk = Desk::new();
    desk.write("tests/1.in", b"\xbc\xd7\xd2\xd2\xb1\xfb\xb6\xa1ab\n").write("tests/1.out", "4\n");
    desk.write("a.py", "print(sum(byte > 127 for byte in open(0, 'rb').read()) // 2)");
    assert_eq!(notes(&desk, "a.py"), ["passes-only-as-saved"]);
    desk.write("tests/1.out", "5\n").run("test . a.py").exits(1);
    // The reference's answer is to the cleaned input only.
    std::fs::remove_file(desk.path("tests/1.out")).unwrap();
    assert_eq!(notes(&desk, "a.py --ref a.py"), [""; 0]);
}

#[test]
fn a_program_that_needs_the_cleaned_test_passes_with_one_note() {
    let desk = Desk::adding();
    desk.write("a.py", "print(3 * (open(0, 'rb').read() == b'1 2\\n'))").write("tests/2.out", "3\n");
    desk.write("any.py", "print(3)");
    for (input, quirk) in
        [("1 2\r\n", "CRLF"), ("\u{feff}1 2\n", "BOM"), ("1\u{a0}2\n", "no-break"), ("1 2", "no line end")]
    {
        desk.write("tests/1.in", input).write("tests/2.in", input);
        assert_eq!(notes(&desk, "a.py"), ["passes-only-cleaned"]);
        desk.run("test . a.py").says(quirk).says("fails on the file as it is saved");
        assert_eq!(notes(&desk, "any.py"), [""; 0]);
    }
}

#[test]
fn a_hang_or_a_broken_checker_on_the_saved_test_is_only_a_note() {
    let desk = Desk::adding();
    desk.write("tests/1.in", "1 2").write_c("int main() { while (getchar() != '\\n'); puts(\"3\"); }");
    assert_eq!(notes(&desk, "a.c --time-limit 200ms"), ["passes-only-cleaned"]);
    desk.write("a.py", "print(3 if open(0).read().endswith('\\n') else 'x')");
    desk.write("check.py", "import os, sys\nopen(sys.argv[2]).read() == '3\\n' or os.abort()");
    assert_eq!(notes(&desk, "a.py --checker check.py --checker-style testlib"), ["passes-only-cleaned"]);
}

#[test]
fn an_output_that_a_stricter_judge_would_reject_gets_a_note() {
    let desk = Desk::adding();
    assert_eq!(notes(desk.write("a.py", r"print(3, end='\r')"), "a.py"), ["bare-carriage-return"]);
    assert_eq!(notes(desk.write("a.py", r"print(3, end='\r\n')"), "a.py"), [""; 0]);
    desk.write("a.py", "print(3)").write("tests/1.out", "3\r\n");
    assert_eq!(notes(&desk, "a.py"), [""; 0]);
    assert_eq!(notes(&desk, "a.py --compare exact"), ["answer-cleaned"]);
}
