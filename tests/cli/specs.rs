//! `validate`, `gen` and `new`.

use crate::support::Desk;

#[test]
fn built_in_suites_keep_the_contests_limits() {
    for problem in upsolve_problems::all() {
        let spec = upsolve_input::Spec::parse(problem.spec()).unwrap();
        for (name, input) in problem.suite() {
            spec.validate_bytes(input.as_bytes()).expect(&name);
        }
    }
}

#[test]
fn validate_names_the_line_the_value_and_the_rule() {
    let desk = Desk::new();
    insta::assert_snapshot!(desk.pipe("2\n1 2 1\n3 3 1\n", "validate shell").exits(1).out);
    assert_eq!(desk.pipe("101", "validate shell --format json").exits(1).json()["line"], 1);
    desk.pipe("cow say moo win the ioi", "validate herdle").exits(1);
    desk.pipe("\u{feff}1\r\n1\t2 3", "validate shell").exits(0);
    desk.pipe("1\r\n1 2 3\r\n", "validate shell --strict").exits(1);
    desk.pipe("1\n1 2 3\n", "validate shell --strict").exits(0);
}

#[test]
fn a_spec_reads_the_same_however_it_was_saved() {
    let text = "t\r\nt tests:\r\n\tn\r\nwhere\r\n1 ≤ t, n ≤ 9\r\n";
    let utf16 = Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    let gbk = text.split('≤').map(str::as_bytes).collect::<Vec<_>>().join(&b"\xa1\xdc"[..]);
    let generated = [text.as_bytes(), &utf16, &gbk]
        .map(|bytes| Desk::new().write("a.spec", bytes).run("gen a.spec --seed 3").exits(0).out);
    assert!(generated.iter().all(|input| *input == generated[0]));
}

#[test]
fn a_spec_s_mistake_gets_a_caret_and_a_fix() {
    let desk = Desk::new();
    insta::assert_snapshot!(
        desk.write("a.spec", "N\nA[N]\nwhere\n1 <= N <= 9\n").run("gen a.spec --lang zh").exits(2).err
    );
    desk.write("a.spec", "N\n1 <= N <= 105").run("gen a.spec").exits(0).says("10^5");
    desk.write("a.spec", "a b; 1 <= a, b <= 999; a*a = 2*b*b").run("gen a.spec").exits(2).says("a*a = 2*b*b");
}

#[test]
fn a_validator_program_filters_what_is_validated_and_generated() {
    let desk = Desk::new();
    desk.write("input.spec", "N; 1 <= N <= 9").write("problem.toml", "validator = 'v.py'");
    for validator in ["assert input() == '9'", "exit(0 if input() == '9' else 3)", "exit(42 if input() == '9' else 43)"]
    {
        desk.write("v.py", validator).pipe("8", "validate .").exits(1);
        desk.pipe(" 9 ", "validate .").exits(0);
        assert_eq!(desk.run("gen . --seed 1").exits(0).out, "9\n");
    }
    desk.write("v.py", "oops").pipe("8", "validate .").exits(3);
}

#[test]
fn gen_and_new_overwrite_nothing() {
    let desk = Desk::new();
    desk.write("p/problem.toml", "# mine").write("p/tests/1.in", "mine").write("p/tests/2.out", "mine");
    desk.run("new p").exits(0).says("upsolve why");
    desk.run("new p").exits(2);
    desk.run("gen p --count 9 --out p/tests").exits(0);
    assert_eq!([desk.read("p/problem.toml"), desk.read("p/tests/1.in")], ["# mine", "mine"]);
    let made =
        std::collections::HashSet::<_>::from_iter((3..=11).map(|number| desk.read(&format!("p/tests/{number}.in"))));
    assert_eq!(made.len(), 9);
    for language in ["en", "zh"] {
        desk.run(&format!("new {language} --lang {language}")).exits(0);
        desk.run(&format!("validate {language} p/tests/3.in --strict")).exits(0);
    }
}
