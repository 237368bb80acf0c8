//! What upsolve reads in a source: its language, its imports, its files and its compile errors.

use serde_json::{Value, json};

use crate::support::Desk;

const PYTHON2: &str = "# 求和\nprint sum(map(int, raw_input().split()))\n";

#[test]
fn python_2_that_is_missing_is_no_verdict() {
    let desk = Desk::adding();
    desk.write("settings.toml", "[languages.python2]\ncommand = 'no-such-python2'");
    desk.write("old.py", PYTHON2).run("test . old.py").exits(3).says("Python 2").says("line 2 uses `raw_input`");
    desk.write("forgot.py", "print 3").run("test . forgot.py").exits(3).says("`print(x)`");
    desk.run("test . forgot.py --lang zh").exits(3).says("第 1 行的 `print` 没有括号");
    desk.run("test . forgot.py --language python").exits(1).says("needs brackets");
}

/// Few computers have Python 2, so Python 3 stands in for it, with a program that suits both.
#[test]
fn python_2_runs_with_its_own_interpreter_and_says_so() {
    let desk = Desk::adding();
    desk.write("settings.toml", "[languages.python2]\ncommand = 'python3'\nflags = ['-O']");
    desk.write("a.py", "#!/usr/bin/env python2\n# 注释\nprint(4 if __debug__ else 3)");
    let report = desk.run("test . a.py --format json").exits(0).json();
    assert_eq!(report["notes"][0]["id"], "ran-as-python2");
}

#[test]
fn a_module_beside_the_source_is_found_however_it_is_imported() {
    let desk = Desk::adding();
    desk.write("value.py", "pass; from deep.er import V").write("deep/er.py", "V = 3");
    for code in ["import value; print(value.V)", "if 1: from value import V\nprint(V)", "print(__import__('value').V)"]
    {
        assert_eq!(desk.verdict("a.py", code, ""), "AC", "{code}");
    }
}

#[test]
fn a_file_with_out_in_its_name_can_be_an_input() {
    let desk = Desk::adding();
    desk.write("input.spec", "a b; 1 <= a, b <= 9").write("right.py", "print(sum(map(int, input().split())))");
    desk.write_c(
        "// It is outofplace.in.\nint main() { int a = 1, b = 2; freopen(\"outofplace.in\", \"r\", stdin);
        scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b); }",
    );
    desk.run("why . right.py --ref a.c --seed 1").exits(3).says("outofplace.in");
    let report = desk.run("why . a.c --ref right.py --seed 1 --format json").exits(1).json();
    assert_eq!([&report["causes"][0]["id"], &report["causes"][0]["line"]], [&json!("wrong-io-file"), &json!(7)]);
}

#[test]
fn a_comment_earns_no_hint() {
    let desk = Desk::adding();
    let notes = |code: &str| desk.write_c(code).run("test . a.c --format json").exits(1).json()["notes"].clone();
    assert_eq!(notes("int main() { puts(\"4\"); /* %I64d, freopen */ }"), json!([]));
    let hint = &notes("int main() { getchar(); printf(\"%I64d\", 4LL); }")[0]["id"];
    assert_eq!(hint == "windows-format", !cfg!(windows));
}

/// The explanation's facts, without its text.
fn explanation(file: &str, code: &str) -> Value {
    let mut report = Desk::adding().write(file, code).run(&format!("test . {file} --format json")).exits(1).json();
    assert_eq!(report["verdict"], "CE", "{code}");
    if let Some(facts) = report["explanation"].as_object_mut() {
        facts.remove("message");
    }
    report["explanation"].take()
}

#[test]
fn the_commonest_slips_in_cpp_are_explained() {
    for (code, expected) in [
        (
            "int main() {\n  int a，b; // 两个数，相加\n  return a;\n}",
            json!({"id": "full-width-character", "line": 2, "character": "，", "wanted": ","}),
        ),
        ("int main() {\n  int a = 1\n\n  return a;\n}", json!({"id": "missing-semicolon", "line": 2})),
        ("int main() {\n  if (1) {\n}", json!({"id": "unpaired-braces", "opening": 2, "closing": 1})),
        ("int main() {\n  return n;\n}", json!({"id": "undeclared-name", "line": 2, "name": "n"})),
        ("#include <math.h>\nint y1[9];\nint main() {}", json!({"id": "name-taken-by-library", "name": "y1"})),
        (
            "#include <utility>\nusing namespace std;\nint move;\nint main() { return move; }",
            json!({"id": "name-taken-by-library", "name": "move"}),
        ),
        ("#include <Windows.h>\nint main() {}", json!({"id": "windows-header", "line": 1, "header": "Windows.h"})),
        ("int f;\nvoid f() {}\nint main() {}", Value::Null),
        ("int main() {\n  for (int i = 0, i < 3, i++)\n    continue;\n}", Value::Null),
    ] {
        if !(cfg!(windows) && expected["id"] == "windows-header") {
            assert_eq!(explanation("a.cpp", code), expected, "{code}");
        }
    }
}

#[test]
fn the_same_slips_are_explained_in_java_and_python() {
    let java = |body: &str| format!("public class Main {{\n  public static void main(String[] x) {{\n{body}\n}} }}");
    let full_width = |line, character, wanted| json!({"id": "full-width-character", "line": line, "character": character, "wanted": wanted});
    assert_eq!(explanation("a.java", &java("int a = 1；")), full_width(3, "；", ";"));
    assert_eq!(explanation("a.java", &java("int a = 1")), json!({"id": "missing-semicolon", "line": 3}));
    assert_eq!(explanation("a.java", &java("n++;")), json!({"id": "undeclared-name", "line": 3, "name": "n"}));
    assert_eq!(explanation("a.py", "s = '，'\nprint（s)"), full_width(2, "（", "("));
}

#[test]
fn the_explanation_comes_above_the_compilers_words() {
    let desk = Desk::adding();
    desk.write("a.c", "int main() {\n  return 0\n}");
    for command in ["test", "why"] {
        let text = desk.run(&format!("{command} . a.c --lang zh")).exits(1).out;
        assert!(text.find("第 2 行的语句末尾少了分号").unwrap() < text.find("error:").unwrap(), "{text}");
        let report = desk.run(&format!("{command} . a.c --format json")).json();
        assert_eq!(report["explanation"]["message"], "A statement on line 2 lacks the `;` at its end.");
    }
}
