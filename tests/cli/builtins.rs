use std::io::Write;

use crate::support::Desk;

#[test]
fn reports_look_the_same_as_before() {
    let desk = Desk::new();
    desk.write("tie.in", "3 1 1 0\nAB\nAC\nBC\n")
        .write("long.in", format!("99 1 0 0\n{}AC\n", "AB\nBC\nAC\n".repeat(32) + "AB\nAB\n"));
    for (name, line) in [
        ("list-zh", "list --lang zh"),
        ("show-shell", "show shell"),
        ("show-herdle-markdown-zh", "show herdle --format markdown --lang zh"),
        ("explain-herdle", "explain herdle --sample 2"),
        ("explain-histogram", "explain herdle --sample 2 --method histogram"),
        ("explain-shell-zh", "explain shell --sample 1 --method single-pass --lang zh"),
        ("explain-dfs", "explain three-variables tie.in --method dfs"),
        ("explain-no", "explain three-variables --sample 2 --format markdown"),
        ("explain-long", "explain three-variables long.in"),
        ("explain-json", "explain three-variables tie.in --steps 1 --format json"),
        ("help-zh", "explain --help --lang zh"),
    ] {
        insta::assert_snapshot!(name, desk.run(line).exits(0).out);
    }
}

#[test]
fn a_bad_input_gets_a_caret_and_no_output() {
    let ran = Desk::new().pipe("2\n1 2 1\n2 \x1b[2J 1\n", "solve shell").exits(2);
    assert_eq!(ran.out, "");
    insta::assert_snapshot!(ran.err);
}

#[test]
fn bad_arguments_are_explained_in_both_languages() {
    let desk = Desk::new();
    desk.run("solve hurdle").exits(2).says("Did you mean `herdle`?");
    desk.run("sovle --lang zh").exits(2).says("你是想用 `solve` 吗");
    desk.run("solve shell --method dfs").exits(2).says("enumerate, single-pass");
    desk.run("explain shell --sample 1 --steps 5..2").exits(2).says("such as 10..20");
    desk.run("explain shell --sample 1 --steps 4..").exits(2).says("ends at step 3");
    desk.run("explain shell --sample 0").exits(2).says("from 1 to 1");
    desk.run("check shell - -").exits(2).says("Only one file");
}

#[test]
fn an_output_file_is_replaced_whole_or_not_at_all() {
    let desk = Desk::new();
    desk.write("out.txt", "old");
    desk.pipe("1\n1 1 1\n", "solve shell -o out.txt").exits(2);
    assert_eq!(desk.read("out.txt"), "old");
    desk.pipe("1\n1 2 1\n", "solve shell -o out.txt").exits(0);
    assert_eq!(desk.read("out.txt"), "1\n");
}

#[test]
fn endless_input_is_refused_at_the_limit() {
    let desk = Desk::new();
    let mut child = desk.command("solve shell").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    while input.write_all(&[b'1'; 1 << 16]).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("256 MiB"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::new();
    desk.write("in", format!("200000 5 5 5\n{}", "AB\n".repeat(200_000)));
    for line in
        ["solve abc166_f in", "explain abc166_f in --steps 1..", "explain abc166_f in --steps 1.. --format json"]
    {
        let mut child = desk.command(line).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{line}");
    }
}

#[test]
fn check_replays_the_plan() {
    let desk = Desk::new();
    desk.write("in", "3 1 1 0\nAC\nAB\nAC\n");
    desk.pipe("Yes\nA\nC\nA\n", "check three-variables in -").exits(1).says("step 1 (AC)").says("C would become -1");
    let right = desk.pipe("输出 #1\r\nYes\r\nC\r\nA\r\nC\r\n", "check three-variables in - --format json").exits(0);
    assert_eq!(right.json()["verdict"], "AC");
    desk.write("problem.toml", "url = 'https://atcoder.jp/contests/abc166/tasks/abc166_f'");
    desk.pipe("输出 #1\nYes\nC\nA\nC\n", "check . in -").exits(0);
}

#[test]
fn a_badly_copied_sample_is_told_what_happened() {
    Desk::new().pipe("1\n1 2 1\n输出 #1\n1\n", "solve shell").exits(2).says("another part of the sample");
    Desk::new().pipe("COW\nSAY\n", "solve herdle").exits(2).says("2 of its 6 rows");
}

#[test]
fn completions_and_the_manual_name_the_commands() {
    Desk::new().run("completions bash").exits(0).says("--sample");
    Desk::new().run("manual").exits(0).says(".SH \"upsolve explain");
}
