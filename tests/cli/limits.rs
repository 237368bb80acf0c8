//! What local judges tend to get wrong about time, memory and streams.

use crate::support::Desk;

/// Wine knows a program's memory only while it lives.
const STAY: &str = if cfg!(windows) { "usleep(300000);" } else { "" };

#[test]
fn recursion_a_million_deep_passes_and_endless_recursion_is_re() {
    let desk = Desk::adding();
    let deep = |n| {
        format!(
            "int f(int n) {{ volatile char a[64]; a[0] = 0; return n ? f(n - 1) + a[0] : 3; }}\nint main() {{ printf(\"%d\\n\", f({n})); }}"
        )
    };
    assert_eq!(desk.c_verdict(&deep(1_000_000), ""), "AC");
    desk.write_c(&deep(-1)).run("test . a.c").exits(1).says("RE").says("stack ran out");
    let endless = "class A { public static void main(String[] x) { main(x); } }";
    let ran = desk.write("a.java", endless).run("test . a.java --time-limit 20s").exits(1);
    // There the JVM can run out of memory while it reports that.
    if !cfg!(windows) {
        ran.says("stack ran out");
    }
}

#[test]
fn memory_is_the_program_s_own() {
    let desk = Desk::adding();
    desk.write("tests/2.in", "1 ".repeat(30 << 20)).write("tests/2.out", "3").write_c("int main() { puts(\"3\"); }");
    let json = desk.run("test . a.c --format json").exits(0).json();
    let most_kib = if cfg!(target_os = "linux") { 6000 } else { 20_000 };
    assert!(json["tests"].as_array().unwrap().iter().all(|test| test["memory_kib"].as_u64().unwrap() < most_kib));
}

#[test]
fn outgrowing_the_memory_is_mle_and_an_assert_is_re() {
    let desk = Desk::adding();
    let limit = " --memory-limit 64MiB";
    assert_eq!(desk.c_verdict("int main() { for (;;) *(volatile char *)malloc(4000) = 1; }", limit), "MLE");
    assert_eq!(
        desk.c_verdict(
            &format!("char a[70 << 20]; int main() {{ memset(a, 1, sizeof a); {STAY} puts(\"3\"); }}"),
            limit
        ),
        "MLE"
    );
    assert_eq!(desk.c_verdict("char unused[900 << 20]; int main() { puts(\"3\"); }", limit), "AC");
    assert_eq!(desk.c_verdict("int main() { assert(0); }", limit), "RE");
    assert_eq!(desk.verdict("a.py", "[0] * 10**12", ""), "MLE");
    assert_eq!(desk.verdict("a.cpp", "int main() { return *new volatile char[1LL << 46]; }", ""), "MLE");
}

#[test]
fn the_jvm_gets_its_whole_heap_and_no_more() {
    let java = |mib| {
        format!(
            "class A {{ public static void main(String[] x) {{ System.out.println((new byte[{mib} << 20])[0] + 3); }} }}"
        )
    };
    let desk = Desk::adding();
    assert_eq!(desk.verdict("a.java", &java(245), ""), "AC");
    assert_eq!(desk.verdict("a.java", &java(300), ""), "MLE");
}

#[test]
fn time_is_cpu_time_with_a_backstop_for_sleepers() {
    let desk = Desk::adding();
    let limit = " --time-limit 200ms";
    assert_eq!(desk.c_verdict("int main() { for (;;); }", limit), "TLE");
    assert_eq!(desk.c_verdict("int main() { sleep(1000); }", limit), "TLE");
    assert_eq!(desk.c_verdict("int main() { usleep(400000); puts(\"3\"); }", limit), "AC");
    desk.write("problem.toml", "time-limit = '1ms'\nslow-time-limit = '5s'");
    assert_eq!(desk.verdict("a.py", "sum(range(10**6)); print(3)", ""), "AC");
}

#[test]
fn large_streams_never_block() {
    let desk = Desk::adding();
    let numbers = "1234567\n".repeat(1 << 20);
    desk.write("tests/1.in", &numbers).write("tests/1.out", &numbers);
    assert_eq!(desk.c_verdict("int main() { for (int c; (c = getchar()) != EOF;) putchar(c); }", ""), "AC");
    assert_eq!(desk.c_verdict("int main() { for (int i = 0; i < 1 << 20; i++) puts(\"1234567\"); }", ""), "AC");
}

#[test]
fn endless_output_is_ole_and_noise_on_standard_error_is_nothing() {
    let desk = Desk::adding();
    assert_eq!(desk.c_verdict("int main() { for (;;) puts(\"33333333333333333333333\"); }", ""), "OLE");
    assert_eq!(desk.verdict("a.py", "while True: print('3' * 9999)", ""), "OLE");
    assert_eq!(
        desk.verdict("a.py", "import sys\nfor _ in range(100): sys.stderr.write('x' * 10**6)\nprint(3)", ""),
        "AC"
    );
}

#[test]
fn a_crash_after_the_right_output_is_re() {
    assert_eq!(Desk::adding().c_verdict("int main() { puts(\"3\"); fflush(stdout); abort(); }", ""), "RE");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only there are shared pages counted")]
fn pages_that_processes_share_count_once() {
    let desk = Desk::adding();
    let forking = |in_child| {
        format!(
            "char a[55 << 20]; int main() {{ memset(a, 1, sizeof a); for (int i = 0; i < 2; i++) if (!fork()) {{ {in_child}; pause(); }}
             usleep(500000); printf(\"%d\\n\", a[getpid()] + 2); }}"
        )
    };
    assert_eq!(desk.c_verdict(&forking(""), " --memory-limit 64MiB"), "AC");
    let copying = forking("memset(a, 2, sizeof a)").replace("usleep(500000)", "pause()");
    assert_eq!(desk.c_verdict(&copying, " --memory-limit 64MiB --time-limit 20s"), "MLE");
}

#[test]
fn a_runtime_alone_fails_no_limit() {
    let desk = Desk::adding();
    let limit = " --memory-limit 1MiB";
    for (name, code) in [
        ("a.c", "#include <stdio.h>\nint main() { puts(\"3\"); }"),
        ("a.cpp", "#include <iostream>\nint main() { std::cout << 3; } // A thread is linked dynamically."),
        ("a.py", "print(3)"),
        ("a.pypy", "print(3)"),
        ("a.java", "class A { public static void main(String[] x) { System.out.println(3); } }"),
    ] {
        if name != "a.pypy" || cfg!(target_os = "linux") {
            assert_eq!(desk.verdict(name, code, limit), "AC", "{name}");
        }
    }
    let floor = if cfg!(target_os = "linux") { 6 } else { 18 };
    assert_eq!(
        desk.c_verdict(
            &format!("char a[{floor} << 20]; int main() {{ memset(a, 1, sizeof a); {STAY} puts(\"3\"); }}"),
            limit
        ),
        "MLE"
    );
}

#[test]
fn static_arrays_beyond_the_limit_are_mle_or_a_note() {
    let desk = Desk::adding();
    let test = |size, then| {
        desk.write_c(&format!("volatile char a[{size}]; int main() {{ a[1] = 1; {then}; }}")).run("test . a.c")
    };
    test("600 << 20", "puts(\"3\")").exits(0).says("about 600 MB, and the memory limit is 256 MB");
    test("600 << 20", "*(volatile int *)0 = 1").exits(1).says("Runtime error");
    assert!(!test("200 << 20", "puts(\"3\")").exits(0).out.contains("arrays"));
    // A system that promises any amount lets it start.
    if cfg!(target_os = "linux") && std::fs::read_to_string("/proc/sys/vm/overcommit_memory").unwrap().trim() != "1" {
        test("1L << 43", "puts(\"3\")").exits(1).says("Memory limit exceeded");
    }
}
