//! What a program may not do. Every target is a file or a listener that the test makes.

use std::net::TcpListener;
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use crate::support::{Desk, finish};

/// Each statement must fail with an error that the program survives.
fn denies(desk: &Desk, statements: &[String]) {
    let attempt = |statement| format!("try:\n    {statement}\n    print({statement:?})\nexcept OSError:\n    pass\n");
    let attempts: String = statements.iter().map(attempt).collect();
    desk.write("a.py", format!("import os, socket\n{attempts}open('own', 'w').write('x')\nprint(3)"));
    desk.run("test . a.py").exits(0);
}

#[test]
fn files_outside_the_scratch_folder_are_out_of_reach() {
    let desk = Desk::adding();
    let (answer, new) = (desk.path("tests/1.out"), desk.path("new"));
    let on_answer = ["open(@)", "open(@, 'w')", "os.remove(@)", "os.chmod(@, 0)", "os.truncate(@, 0)", "os.utime(@)"];
    let links = ["os.symlink(@, 'x')", "os.link(@, 'x')", "os.rename(@, 'x')"];
    let mut statements = Vec::from_iter(on_answer.iter().chain(&links).map(|s| s.replace('@', &format!("{answer:?}"))));
    statements.extend([format!("open({new:?}, 'w')"), "open(__file__, 'w')".into()]);
    denies(&desk, &statements);
    assert_eq!((desk.read("tests/1.out"), new.exists()), ("3\n".into(), false));
}

#[test]
fn the_network_and_other_processes_are_out_of_reach() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let connect = format!("socket.socket().connect(('127.0.0.1', {}))", listener.local_addr().unwrap().port());
    denies(&Desk::adding(), &[connect, format!("os.kill({}, 0)", std::process::id()), "os.setsid()".into()]);
    assert!(listener.accept().is_err());
}

#[test]
fn forks_are_limited_and_threads_work() {
    let desk = Desk::adding();
    let forks = "int main() { int n = 0, p; while (n < 1000 && (p = fork()) >= 0) { if (!p) return pause(); n++; } \
                 puts(n > 8 && n < 200 ? \"3\" : \"unlimited\"); }";
    assert_eq!(desk.c_verdict(forks, ""), "AC");
    let threads = "import threading\nfor _ in range(500):\n    t = threading.Thread(); t.start(); t.join()\nprint(3)";
    assert_eq!(desk.verdict("a.py", threads, ""), "AC");
}

#[test]
fn filling_the_disk_is_stopped() {
    let desk = Desk::adding();
    let fill = |size, then| {
        format!(
            "import os, time\nkept = []\nfor n in range({}):\n    f = open(str(n), 'w'); f.write('x' * {size}); f.flush(); {then}\ntime.sleep(60)",
            if size > 1 { 20 } else { 3000 }
        )
    };
    for program in [fill(10 << 20, "pass"), fill(1, "pass"), fill(10 << 20, "kept.append(f); os.remove(str(n))")] {
        assert_eq!(desk.verdict("a.py", &program, ""), "OLE");
    }
}

pub(crate) fn living(name: &str) -> usize {
    let names =
        fs::read_dir("/proc").unwrap().filter_map(|entry| fs::read_to_string(entry.ok()?.path().join("comm")).ok());
    names.filter(|found| found.trim() == name).count()
}

pub(crate) fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| holds() || (thread::sleep(Duration::from_millis(10)), false).1)
}

#[test]
fn nothing_outlives_a_run() {
    let desk = Desk::adding();
    let name = format!("stray{}", std::process::id());
    let stray = |then| {
        format!(
            "#include <sys/prctl.h>\nint main() {{ prctl(15, \"{name}\"); if (!fork()) {{ setsid(); setpgid(0, 0); return sleep(99); }} {then}; }}"
        )
    };
    assert_eq!(desk.c_verdict(&stray("puts(\"3\")"), ""), "AC");
    assert_eq!(living(&name), 0);
    for signal in ["-INT", "-KILL"] {
        let mut child = desk.write_c(&stray("sleep(99)")).command("test . a.c --time-limit 50s").spawn().unwrap();
        assert!(eventually(|| living(&name) == 2));
        Command::new("sh").args(["-c", "kill $0 $1", signal, &child.id().to_string()]).status().unwrap();
        assert!(!child.wait().unwrap().success());
        assert!(eventually(|| living(&name) == 0), "{signal}");
    }
}

#[test]
fn the_compiler_is_no_way_to_the_answers() {
    let desk = Desk::adding();
    desk.write_c("int main() { printf(\"%d\",\n#include \"tests/../tests/1.out\"\n); }");
    desk.write("a.rs", "fn main() { print!(include_str!(\"tests/1.out\")) }");
    // The second time, the build comes from the cache.
    for program in ["a.c", "a.c", "a.rs"] {
        desk.run(&format!("test . {program}")).exits(2).says("includes the answer file of test 1");
    }
}

#[test]
fn a_kernel_that_lacks_a_feature_still_judges_and_says_so_once() {
    let desk = Desk::adding();
    let launcher = desk.path("lacking");
    let built = Command::new("gcc").args(["tests/cli/lacking.c", "-o"]).arg(&launcher).status();
    assert!(built.unwrap().success());
    desk.write("tests/2.in", "2 1\n").write("tests/2.out", "3\n").write("input.spec", "a b; 1 <= a, b <= 2");
    desk.write(
        "right.py",
        "import threading\nthreading.Thread(target=lambda: print(eval(input().replace(' ', '+')))).start()",
    );
    desk.write("wrong.py", "print(3)");
    for (feature, warnings) in [("landlock", 1), ("seccomp", 1), ("listener", 0)] {
        let run = |line| finish(&mut desk.command_under(&[launcher.to_str().unwrap(), feature], line), b"");
        assert_eq!(run("test . right.py").exits(0).err.matches("This kernel has no").count(), warnings);
        assert_eq!(run("why . wrong.py --ref right.py --time 99 --format json").exits(1).json()["input"], "1 1\n");
    }
}
