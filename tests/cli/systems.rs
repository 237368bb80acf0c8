//! What must be the same on every system, though the systems differ.

use serde_json::Value;

use crate::support::Desk;

fn first_test(desk: &Desk, line: &str) -> Value {
    desk.run(&format!("{line} --format json")).json()["tests"][0].clone()
}

#[test]
fn doctor_says_what_was_found_and_what_to_get() {
    let desk = Desk::new();
    desk.write("settings.toml", "[languages.pascal]\ncompile = ['no-such-fpc']\nrun = ['{exe}']");
    let json = desk.run("doctor --format json").exits(0).json();
    let tool = |name: &str| json["tools"].as_array().unwrap().iter().find(|tool| tool["language"] == name).unwrap();
    assert!(std::path::Path::new(tool("cpp")["path"].as_str().unwrap()).is_file());
    assert!(tool("python")["version"].as_str().unwrap().starts_with("3."));
    assert_eq!(tool("pascal")["path"], Value::Null);
    assert_eq!((&json["guards"][0]["id"], &json["guards"][0]["enforced"]), (&"limits".into(), &true.into()));
    desk.run("doctor").exits(0).says("`no-such-fpc` is not installed. Install it");
    desk.run("doctor --lang zh").exits(0).says("未找到").says("程序不能联网");
}

#[test]
fn a_pause_neither_hangs_nor_spoils_the_output() {
    let desk = Desk::adding();
    desk.write("a.cpp", "#include <cstdlib>\n#include <cstdio>\nint main() { puts(\"3\");\nstd::system(\"pause\"); }");
    desk.run("test . a.cpp").exits(0).says("Line 4 has `system(\"pause\")`");
    desk.run("why . a.cpp").exits(0).says("Line 4 has `system(\"pause\")`");
    desk.write("a.py", "import os\nprint(3)\nos.system('PAUSE')").run("test . a.py --lang zh").exits(0).says("已跳过");
}

#[test]
fn crashes_are_told_in_plain_words() {
    let desk = Desk::adding();
    let message = |code| first_test(desk.write_c(code), "test . a.c")["message"].as_str().unwrap().to_owned();
    assert!(message("int main() { *(volatile int *)8 = 1; }").contains("memory that is not its own"));
    assert!(message("int main() { assert(1 > 2); }").contains("Assertion"));
    assert!(message("int main() { return -1; }").contains("exit code"));
    // Arm's processors give 0.
    if cfg!(target_arch = "x86_64") {
        assert!(
            message("volatile int seven = 7, zero; int main() { return seven / zero; }").contains("divided by zero")
        );
    }
}

#[test]
fn a_crash_gets_its_line() {
    let desk = Desk::adding();
    for fault in ["*(volatile int *)8 = 1;", "assert(1 > 2);"] {
        let code = format!("#include <assert.h>\nvoid f(void) {{\n{fault}\n}}\nint main() {{ f(); }}");
        let json = desk.write("a.c", code).run("why . a.c --format json").exits(1).json();
        assert_eq!(json["causes"][0]["line"], 3, "{json:#}");
    }
}

#[test]
fn python_recurses_deeply_through_c_and_may_ask_for_any_stack() {
    let desk = Desk::adding();
    let deep = "import functools, sys, threading\nsys.setrecursionlimit(10**6)\n\
        @functools.lru_cache(None)\ndef f(n): return f(n - 1) if n else 3\n";
    // Python 3.12 and 3.13 have a limit of their own on that.
    let depth = "400 if (3, 12) <= sys.version_info < (3, 14) else 50000";
    assert_eq!(desk.verdict("a.py", &format!("{deep}print(f({depth}))"), ""), "AC");
    let threaded = format!("threading.stack_size(1 << 28)\nthreading.Thread(target=lambda: print(f({depth}))).start()");
    assert_eq!(desk.verdict("a.py", &format!("{deep}{threaded}"), ""), "AC");
    desk.write("a.py", format!("{deep}print([][0])")).run("test . a.py").exits(1).says("line 5");
    desk.write("a.py", format!("{deep}print(3); sys.exit(7)")).run("test . a.py").exits(1).says("exit code 7");
}

#[test]
fn chinese_names_and_headers_beside_the_source_work() {
    let desk = Desk::adding();
    let source = "#include \"../lib/sum.h\"\n#include <cstdio>\nint main() { printf(\"%d\\n\", SUM); }";
    desk.write("我的 题/第一题/代码 1.cpp", source).write("我的 题/lib/sum.h", "#include \"value.h\"");
    for (value, code) in [(3, 0), (4, 1)] {
        desk.write("我的 题/lib/value.h", format!("#define SUM {value}"));
        desk.run("test . 我的~题/第一题/代码~1.cpp").exits(code);
    }
    desk.write("tests/1.out", "是\n");
    assert_eq!(desk.verdict("是.cpp", "#include <cstdio>\nint main() { puts(\"是\"); }", " --compare exact"), "AC");
    assert_eq!(desk.verdict("是.py", "print('是')", " --compare exact"), "AC");
    let java = "class A { public static void main(String[] x) { System.out.println(\"是\"); } }";
    assert_eq!(desk.verdict("是.java", java, " --compare exact"), "AC");
}

#[test]
fn what_judges_have_for_fast_streams_works() {
    let code = "int main() { int a = getchar_unlocked() - '0'; printf(\"%.0Lf\\n\", (long double)(a + 2)); }";
    assert_eq!(Desk::adding().c_verdict(code, ""), "AC");
}

#[test]
fn newer_cpp_than_the_compiler_knows_is_no_compile_error() {
    let desk = Desk::adding();
    desk.write(
        "a.cpp",
        "#include <bits/stdc++.h>\nint main() { auto [a, b] = std::make_pair(1, 2); std::cout << a + b; }",
    );
    let ran = desk.run("test . a.cpp");
    if ran.code != 0 {
        ran.exits(3).says("newer C++ than g++").says("auto [a, b]");
    }
    desk.write("a.cpp", "int main() { return 0 }").run("test . a.cpp").exits(1).says("Compile error");
}

#[cfg(windows)]
mod windows {
    use std::fs::{self, File};
    use std::thread;
    use std::time::Duration;

    use crate::support::{Desk, finish};

    #[test]
    fn what_only_linux_has_is_not_the_program_s_fault() {
        let desk = Desk::adding();
        desk.write("a.c", "#include <sys/resource.h>\nint main() {}").run("test . a.c").exits(3).says("not judged");
        desk.write("a.py", "import resource").run("test . a.py").exits(3).says("not judged");
        desk.write_c("int main() { long a = 3L << 32; printf(\"%ld\", a / 65536 / 65536); }");
        desk.run("test . a.c").exits(1).says("has 32 bits on Windows");
    }

    #[test]
    fn a_compiler_is_found_off_the_path_and_the_store_s_python_is_passed_over() {
        let desk = Desk::new();
        let any_program = fs::read(env!("CARGO_BIN_EXE_upsolve")).unwrap();
        desk.write("Programs/RedPanda-Cpp/mingw64/bin/g++.exe", &any_program)
            .write("WindowsApps/python.exe", &any_program);
        let mut command = desk.command("doctor --format json");
        command.env("PATH", desk.path("WindowsApps")).env("LOCALAPPDATA", desk.path(""));
        command.env("USERPROFILE", desk.path("")).env("ProgramFiles", desk.path(""));
        let json = finish(&mut command, b"").exits(0).json();
        let path = |at: usize| json["tools"][at]["path"].as_str().unwrap_or("");
        assert!(path(1).contains("RedPanda-Cpp") || path(1).contains("msys64"), "{json:#}");
        assert!(!path(3).contains("WindowsApps"));
    }

    #[test]
    fn a_program_ends_when_upsolve_is_killed() {
        let desk = Desk::adding();
        let temporary = desk.path("temporary");
        fs::create_dir(&temporary).unwrap();
        desk.write_c("int main() { fopen(\"held\", \"w\"); sleep(999); }");
        let mut upsolve = desk.command("test . a.c --time-limit 500s").env("TMP", &temporary).spawn().unwrap();
        let eventually = |holds: &dyn Fn() -> bool| {
            (0..6000).any(|_| {
                thread::sleep(Duration::from_millis(10));
                holds()
            })
        };
        let held =
            || fs::read_dir(&temporary).unwrap().flatten().map(|it| it.path().join("held")).find(|it| it.exists());
        assert!(eventually(&|| held().is_some()));
        // The C library does not let a file be deleted while it is open.
        assert!(File::open(held().unwrap()).is_ok() && fs::remove_file(held().unwrap()).is_err());
        upsolve.kill().unwrap();
        upsolve.wait().unwrap();
        assert!(eventually(&|| fs::remove_file(held().unwrap()).is_ok()));
    }
}

/// The back end and the compiler of macOS.
#[cfg(target_os = "linux")]
mod portable {
    use crate::confinement::{eventually, living};
    use crate::support::{Desk, Ran, finish};

    fn run(desk: &Desk, line: &str) -> Ran {
        finish(desk.command(line).env("UPSOLVE_BACKEND", "portable"), b"")
    }

    #[test]
    fn it_gives_each_verdict() {
        let desk = Desk::adding();
        let deep = "int f(int n) { volatile char a[64]; a[0] = 0; return n ? f(n - 1) + a[0] : 3; }";
        for (code, verdict) in [
            (format!("{deep} int main() {{ printf(\"%d\", f(400000)); }}"), "AC"),
            (format!("{deep} int main() {{ printf(\"%d\", f(-1)); }}"), "RE"),
            ("int main() { puts(\"4\"); }".into(), "WA"),
            ("int main() { for (;;); }".into(), "TLE"),
            ("int main() { for (;;) *(volatile char *)malloc(4000) = 1; }".into(), "MLE"),
            ("char a[70 << 20]; int main() { memset(a, 1, sizeof a); puts(\"3\"); }".into(), "MLE"),
            ("int main() { for (;;) puts(\"33333333333333333333333\"); }".into(), "OLE"),
        ] {
            let ran = run(desk.write_c(&code), "test . a.c --memory-limit 64MiB --time-limit 1s --format json");
            assert_eq!(ran.json()["verdict"], verdict, "{code}");
        }
    }

    #[test]
    fn it_ends_a_program_s_children() {
        let (desk, name) = (Desk::adding(), format!("child{}", std::process::id()));
        let code = format!("int main() {{ prctl(15, \"{name}\"); if (!fork()) return sleep(999); puts(\"3\"); }}");
        run(desk.write_c(&format!("#include <sys/prctl.h>\n{code}")), "test . a.c").exits(0);
        assert!(eventually(|| living(&name) == 0));
    }

    #[test]
    fn it_says_once_what_it_does_not_enforce() {
        let desk = Desk::adding();
        desk.write("a.py", "print(3)");
        let mut command = desk.command("test . a.py");
        command.env("UPSOLVE_BACKEND", "portable").env("UPSOLVE_CACHE", desk.path("cache"));
        let told = [(); 2].map(|()| finish(&mut command, b"").exits(0).err.contains("can read and change your files"));
        assert_eq!(told, [true, false]);
        run(&desk, "doctor").exits(0).says("can read and change your files");
    }

    #[test]
    fn clang_s_library_gets_the_header_that_it_lacks() {
        let desk = Desk::new();
        desk.write("settings.toml", "[languages.cpp]\ncommand = 'clang++'\nflags = ['-O2', '-stdlib=libc++']");
        desk.write("input.spec", "a b; 1 <= a, b <= 10^9");
        desk.write("right.py", "import math\nprint(math.lcm(*map(int, input().split())))");
        let lcm = |kind| {
            let body = "cin >> a >> b; cout << a / std::__gcd(a, b) * b + __lg(1);";
            format!("#include <bits/stdc++.h>\nusing namespace std;\nint main() {{ {kind} a, b; {body} }}")
        };
        run(desk.write("a.cpp", lcm("long long")), "why . a.cpp --ref right.py --time 1").exits(0);
        run(desk.write("a.cpp", lcm("int")), "why . a.cpp --ref right.py --time 99")
            .exits(1)
            .says("does not fit in `int`");
        run(desk.write("a.cpp", "#include <ext/pb_ds/tree_policy.hpp>"), "why . a.cpp").exits(3).says("Install it");
    }
}
