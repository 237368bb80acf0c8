//! `upsolve test`: verdicts, languages, checkers and the cache.

use std::io::{BufRead, BufReader};
use std::path::Path;

use crate::examples;
use crate::support::{Desk, can_build, finish};

const SUM: &str = "print(sum(map(int, input().split())))";

#[test]
fn every_example_of_a_built_in_problem_gets_its_verdict() {
    let examples = examples::all().into_iter().filter(|example| upsolve_problems::find(&example.problem).is_some());
    let mut count = 0;
    for example in examples {
        let desk = Desk::new();
        let ran = finish(desk.command("test --format json").arg(&example.problem).arg(&example.path), b"");
        assert_eq!(ran.json()["verdict"], example.verdict, "{:?}", example.path);
        ran.exits((example.verdict != "AC").into());
        count += 1;
    }
    assert!(count >= 20);
}

#[test]
fn tests_come_in_natural_order_and_odd_files_are_named() {
    let desk = Desk::adding();
    desk.write("tests/10.in", "\u{feff}5 5\r\n").write("tests/10.ans", "10\r\n").write("tests/11.in", "0 0\n");
    let utf16 = |text: &str| Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    desk.write("tests/2.in", utf16("2 2\r\n")).write("tests/2.out", utf16("4\r\n")).write("a.py", SUM);
    let json = desk.run("test . a.py --compare exact --format json").exits(0).says("11.in").json();
    let names = json["tests"].as_array().unwrap().iter().map(|test| test["name"].as_str().unwrap());
    assert_eq!(Vec::from_iter(names), ["1", "2", "10"]);
    desk.write("tests/11.out", "").run("test . a.py").exits(1).says("test 11 is empty");
    Desk::new().write("a.py", SUM).run("test . a.py").exits(2).says("no tests");
}

#[test]
fn failures_are_put_in_plain_words() {
    let desk = Desk::adding();
    desk.write("a.py", "print(4)").run("test . a.py").exits(1).says("expected `3`, found `4`").says("    1 2");
    desk.write("a.py", "print(3)\n[][1]").run("test . a.py").exits(1).says("at line 2: `IndexError");
    desk.write("a.py", "print(3").run("test . a.py --lang zh").exits(1).says("编译错误").says("\"a.py\", line 1");
    desk.write("a.c", "int main() { return x; }").run("test . a.c").exits(1).says("a.c:1:21: error");
    desk.write("a.c", "int main() { return *(volatile int *)0; }").run("test . a.c").exits(1).says("not its own");
}

#[test]
fn the_report_says_which_files_were_used_and_what_usaco_minds() {
    let desk = Desk::new();
    desk.write("t/1.in", "1\n1 2 1\n");
    desk.write("a.py", "open('shell.in').read()\nopen('shell.out', 'w').write('1 \\n')");
    desk.run("test shell a.py --tests t").exits(0).says("used `shell.in` and `shell.out`").says("USACO would reject");
    desk.write("a.py", "input()\nprint(1)").write("t/1.out", "7\n");
    desk.run("test shell a.py --tests t")
        .exits(0)
        .says("used standard input and standard output")
        .says("test 1 is wrong");
}

#[test]
fn checkers_of_both_conventions_judge_and_their_failures_are_ours() {
    let testlib =
        "import sys\nok = int(open(sys.argv[2]).read()) % 2\nprint('even', file=sys.stderr)\nsys.exit(1 - ok)";
    let icpc = "import sys\nopen(sys.argv[3] + 'judgemessage.txt', 'w').write('even')\nsys.exit(43 - int(input()) % 2)";
    let desk = Desk::adding();
    desk.write("odd.py", "print(5)").write("even.py", "print(4)").write("problem.toml", "checker = 'check.py'");
    for checker in [testlib, icpc] {
        desk.write("check.py", checker).run("test . odd.py").exits(0);
        desk.run("test . even.py").exits(1).says("rejects the output. even");
    }
    for broken in ["1 / 0", "import sys; sys.exit(3)", "import sys; sys.exit(1)", "import os; os.abort()", "def"] {
        desk.write("check.py", broken).run("test . odd.py").exits(3).says("checker");
    }
}

#[test]
fn problem_toml_is_checked_and_flags_win() {
    let desk = Desk::adding();
    desk.write("a.py", "print(3.001)").write("problem.toml", "time_limit = '1s'");
    desk.run("test . a.py").exits(2).says("Did you mean `time-limit`?");
    desk.write("problem.toml", "time-limit = 'soon'").run("test . a.py").exits(2).says("such as `\"2s\"`");
    desk.write("problem.toml", "tolerance = 1e-6").run("test . a.py").exits(1);
    desk.run("test . a.py --tolerance 1e-3").exits(0);
    desk.write("mine.out", "3.0000001").run("check . tests/1.in mine.out --answer tests/1.out").exits(0);
}

#[test]
fn an_output_is_bytes_and_test_and_check_agree_about_them() {
    let desk = Desk::adding();
    desk.write("same.py", "import sys\nsys.exit(open(sys.argv[2], 'rb').read() != open(sys.argv[3], 'rb').read())");
    let codes = |output: &[u8], flags: &str| {
        desk.write("a.py", format!("import sys\nsys.stdout.buffer.write(bytes({output:?}))")).write("mine", output);
        ["test . a.py", "check . tests/1.in mine --answer tests/1.out"]
            .map(|line| desk.run(&format!("{line} {flags}")).code)
    };
    assert_eq!(codes(b"3\r\n", "--compare lines"), [0, 0]);
    // On Windows, that is how a program prints a line.
    let of_a_run = i32::from(!cfg!(windows));
    assert_eq!(codes(b"3\r\n", "--compare exact"), [of_a_run, 1]);
    assert_eq!(codes(b"3\r\n", "--checker same.py"), [of_a_run, 1]);
    assert_eq!(codes(b"\xff\xfe3\0\n\0", "--compare exact"), [1, 1]);
    // PowerShell's `>` saves any program's output like that.
    assert_eq!(codes(b"\xff\xfe3\0\n\0", "--compare lines"), [1, 0]);
    for as_saved in [&b"3\r\n"[..], b"\xd6\xd0\xce\xc4\n"] {
        desk.write("tests/1.out", as_saved);
        assert_eq!(codes(as_saved, "--compare exact"), [0, 0]);
    }
}

#[test]
fn odd_paths_and_gbk_sources_work_and_nothing_lands_beside_them() {
    let desk = Desk::adding();
    // The second byte of the comment's last character is a backslash.
    let comment = b" \xd6\xd0\xce\xc4 \x95\\\n";
    let sources = [
        ("c", "//", "#include <stdio.h>\nint main() { puts(\"3\"); }"),
        ("py", "# coding: gbk", "print(3)"),
        ("java", "//", "class A { public static void main(String[] a) { System.out.println(3); } }"),
        ("rs", "//", "fn main() { println!(\"3\"); }"),
    ];
    let folder = if cfg!(windows) { "我的 [题] 'a%PATH%&" } else { "我的 [题] 'a\"" };
    let sources = Vec::from_iter(sources.into_iter().filter(|(extension, ..)| can_build(&format!(".{extension}"))));
    for (extension, opener, code) in &sources {
        let name = format!("{folder}/-$(x) 解.{extension}");
        desk.write(&name, [opener.as_bytes(), comment, code.as_bytes()].concat());
        desk.run(&format!("test . {}", name.replace(' ', "~"))).exits(0);
    }
    assert_eq!(desk.path(folder).read_dir().unwrap().count(), sources.len());
}

#[test]
fn a_change_to_an_included_file_is_built() {
    let desk = Desk::adding();
    desk.write("a.c", "#include <stdio.h>\n#include \"my value.h\"\nint main() { puts(V); }");
    desk.write("a.py", "from value import V\nprint(V)").write("a.rs", "mod v;\nfn main() { println!(\"{}\", v::V); }");
    for (value, code) in [(3, 0), (4, 1)] {
        desk.write("my value.h", format!("#define V \"{value}\"")).run("test . a.c").exits(code);
        desk.write("value.py", format!("V = {value}")).run("test . a.py").exits(code);
        if can_build("a.rs") {
            desk.write("v.rs", format!("pub const V: u8 = {value};")).run("test . a.rs").exits(code);
        }
    }
}

#[test]
fn cpp_of_any_contest_s_standard_compiles() {
    let desk = Desk::adding();
    let program = |code| format!("#include <cstdio>\n#include <iterator>\nusing namespace std;\n{code}");
    desk.write("old.cpp", program("int data = 3; int main() { printf(\"%d\\n\", data); }"))
        .run("test . old.cpp")
        .exits(0);
    let ran =
        desk.write("new.cpp", program("int main() { printf(\"%d\\n\", int(ssize(\"ab\"))); }")).run("test . new.cpp");
    if cfg!(windows) && ran.code == 3 {
        ran.says("newer C++");
    } else {
        ran.exits(0);
    }
}

#[test]
#[cfg_attr(windows, ignore = "it needs Cargo")]
fn rust_with_crates_builds_with_cargo_and_leaves_the_project_alone() {
    let desk = Desk::adding();
    desk.write("a.rs", "fn main() { proconio::input! { a: u8, b: u8 } println!(\"{}\", a + b); }");
    desk.run("test . a.rs").exits(0);
    desk.write("p/Cargo.toml", "[package]\nname = 'p'\nedition = '2021'\n[dependencies]\nq = { path = '../q' }");
    desk.write("q/Cargo.toml", "[package]\nname = 'q'\nedition = '2021'").write("q/src/lib.rs", "pub const V: u8 = 3;");
    desk.write("p/src/main.rs", "fn main() { println!(\"{}\", q::V); }").run("test . p/src/main.rs").exits(0);
    desk.write("q/src/lib.rs", "pub const V: u8 = 4;").run("test . p/src/main.rs").exits(1).says("found `4`");
    desk.write("p/src/main.rs", "fn main() { q::W; }").run("test . p/src/main.rs").exits(1).says("Compile error");
    assert_eq!(desk.path("p").read_dir().unwrap().count(), 2);

    desk.write("settings.toml", "[languages.rust]\nflags = ['-O', '--cfg', 'judged', '--edition', '2018']");
    desk.write("p/src/main.rs", "fn main() { let _: Box<ToString>; println!(\"{}\", 2 + cfg!(judged) as u8); }");
    desk.run("test . p/src/main.rs").exits(0);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs sh, awk and PyPy")]
fn settings_change_flags_and_add_languages() {
    let desk = Desk::adding();
    desk.write("a.c", "#include <stdio.h>\nint main() { printf(\"%d\\n\", V); }").write("a.awk", "{ print $1 + $2 }");
    desk.run("test . a.awk").exits(2).says("does not know the language");
    desk.write("settings.toml", "[languages.c]\nflags = ['-DV=3']\n[languages.awk]\nrun = ['awk', '-f', '{source}']");
    desk.run("test . a.c").exits(0);
    desk.run("test . a.awk").exits(0);
    desk.write("script", "#!/bin/sh\nread a b\necho $a + $b | xargs expr").run("test . script").exits(0);
    desk.write("a.py", "import sys; print(3 * ('PyPy' in sys.version))").run("test . a.py --language pypy").exits(0);
    finish(desk.command("test . a.c").env("PATH", "/nowhere"), b"").exits(3).says("sudo apt install gcc");
}

#[test]
fn two_processes_share_a_cache_that_keeps_its_cap() {
    let desk = Desk::adding();
    desk.write("settings.toml", "cache-size = '2MiB'");
    for version in 0..5 {
        desk.write("a.c", format!("#include <stdio.h>\nint main() {{ puts(\"3\"); }} // {version}"));
        let start = || desk.command("test . a.c").env("UPSOLVE_CACHE", desk.path("cache")).spawn().unwrap();
        [start(), start()].into_iter().for_each(|child| assert!(child.wait_with_output().unwrap().status.success()));
    }
    fn size(path: &Path) -> u64 {
        path.read_dir()
            .map_or(path.metadata().unwrap().len(), |all| all.map(|entry| size(&entry.unwrap().path())).sum())
    }
    assert!((1..=2 << 20).contains(&size(&desk.path("cache"))));
}

#[test]
fn watch_runs_again_after_a_save_by_renaming() {
    let desk = Desk::adding();
    let mut child = desk.write("a.py", "print(4)").command("test . a.py --watch").spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    for (verdict, next) in [("Wrong answer", SUM), ("Accepted", "1 / 0"), ("Runtime error", "")] {
        assert!(lines.any(|line| line.starts_with(verdict)));
        std::fs::rename(desk.write("a.py.new", next).path("a.py.new"), desk.path("a.py")).unwrap();
    }
    child.kill().unwrap();
    child.wait().unwrap();
}
