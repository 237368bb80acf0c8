//! A run that is forked, put back in place or made in a warm JVM must behave like a fresh one.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;
use std::time::Duration;

use upsolve_input::Size;
use upsolve_judge::{Config, Problem, files};
use upsolve_runner::{Builder, End, Flavour, Job, Limits, Run, Sandbox, Settings};

fn sandboxes(path: &Path) -> Option<[Sandbox; 2]> {
    let program =
        Builder::new(&Settings::default()).unwrap().build(&files::source(path).unwrap(), Flavour::Plain).ok()?;
    Some([(); 2].map(|()| Sandbox::new(&program, &[]).unwrap()))
}

/// Returns the fresh run.
fn agree([fresh, forked]: &mut [Sandbox; 2], input: &str, path: &Path) -> Run {
    let files = [("shell.in", input.as_bytes())];
    let mut job = Job::new(input.as_bytes(), Limits::new(Duration::from_secs(20), 256 << 20));
    job.files = &files;
    let (fresh, forked) = (fresh.run(&job).unwrap(), forked.run_forked(&job).unwrap());
    assert_eq!(
        (&fresh.end, &fresh.stdout, &fresh.files),
        (&forked.end, &forked.stdout, &forked.files),
        "{path:?} on {input}"
    );
    fresh
}

#[test]
fn the_corpus_runs_the_same_forked() {
    let inside = |folder: &Path| fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut compared = 0;
    for folder in inside(Path::new("examples")).filter(|path| path.is_dir() && !path.ends_with("rare")) {
        let name = folder.file_name().unwrap().to_str().unwrap();
        let name = if upsolve_problems::find(name).is_some() { Path::new(name) } else { &folder };
        let Some((_, spec)) = Problem::load(name, Config::default()).unwrap().spec().unwrap() else { continue };
        // A program that is too slow has nothing to compare.
        for path in inside(&folder).filter(|path| !fs::read_to_string(path).unwrap().contains("=TLE")) {
            let Some(mut sandboxes) = sandboxes(&path) else { continue };
            for seed in 0..5 {
                agree(&mut sandboxes, &spec.generate(seed, Size::Small).unwrap().to_string(), &path);
            }
            compared += 1;
        }
    }
    assert!(compared > 50);
}

#[test]
fn every_way_to_start_and_end_runs_the_same_forked() {
    let cpp = |code: &str| ("a.cpp", format!("#include <bits/stdc++.h>\nusing namespace std;\n{code}"));
    let python = |code: &str| ("a.py", code.to_owned());
    let folder = tempfile::tempdir().unwrap();
    for (name, code) in [
        cpp("int n = [] { ios::sync_with_stdio(false); int n; cin >> n; return n; }(), runs;
             struct Last { ~Last() { cout << n + runs << '\\n'; } } last;
             int deep(int k) { volatile int a = 0; return k ? deep(k - 1) + a : 0; }
             int main() { thread([] { runs += deep(1e6); }).join(); deep(1e6); atexit([] { runs++; }); n--; exit(0); }"),
        ("a.c", "#include <stdio.h>\nint n, fork, write;\nint read() { scanf(\"%d\", &n); return n; }
                 __attribute__((constructor(101))) void first() { freopen(\"shell.in\", \"r\", stdin); read(); }
                 int main() { n += fopen(\"left\", \"r\") != 0; fopen(\"left\", \"w\"); printf(\"%d\\n\", n); }".into()),
        ("a.rs", "fn main() { std::thread::spawn(|| print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap())).join().unwrap() }".into()),
        python("if __name__ == '__main__': print(open(0).read(), end='')"),
        python("import sys, atexit\natexit.register(print, int(sys.stdin.buffer.read()))\nsys.exit()"),
        python("import threading, time\nthreading.Thread(target=lambda: (time.sleep(0.01), print(input()))).start()"),
        python("import os\nout = open(1, 'w')\ndef f(): out.write(os.read(0, os.fstat(0).st_size).decode())\nf()"),
        python("import sys\nsys.setrecursionlimit(10**6)\nf = lambda k: k and f(k - 1)\nprint(f(10**5) + int(input()))\nsys.stdout.close()"),
        python("class Last:\n    def __del__(self): print(self.n)\nlast = Last()\nlast.n = input()"),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, &code).unwrap();
        let mut sandboxes = sandboxes(&path).unwrap();
        for input in ["5\n", "1234\n", "7\n"] {
            let run = agree(&mut sandboxes, input, &path);
            assert_eq!((run.end, run.stdout), (End::Exited(0), input.into()), "{code}");
        }
    }
}

#[test]
fn a_forked_run_is_really_forked_and_still_confined() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.py");
    let code = format!(
        "import os\nprint(open(f'/proc/{{os.getppid()}}/comm').read() == 'warden\\n', flush=True)\nopen({path:?})"
    );
    fs::write(&path, code).unwrap();
    let [mut sandbox, _] = sandboxes(&path).unwrap();
    let job = Job::new(b"", Limits::new(Duration::from_secs(20), 256 << 20));
    let (fresh, forked) = (sandbox.run(&job).unwrap(), sandbox.run_forked(&job).unwrap());
    assert_eq!([fresh.stdout, forked.stdout], [&b"True\n"[..], b"False\n"]);
    assert!(forked.stderr.contains("PermissionError"));
}

#[test]
fn a_forked_run_is_charged_only_its_own_time() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.c");
    fs::write(&path, "#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC / 20); }").unwrap();
    let [mut sandbox, _] = sandboxes(&path).unwrap();
    let job = Job::new(b"", Limits::new(Duration::from_millis(500), 256 << 20));
    for _ in 0..15 {
        assert_eq!(sandbox.run_forked(&job).unwrap().end, End::Exited(0));
    }
}

#[test]
fn python_recurses_as_deep_forked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.py");
    let code = "import sys\ndef f():\n    try: return f() + 1\n    except RecursionError: return 0
print(f(), sys.getrecursionlimit())\nsys.setrecursionlimit(2000)\nprint(f())";
    fs::write(&path, code).unwrap();
    assert_eq!(agree(&mut sandboxes(&path).unwrap(), "", &path).end, End::Exited(0));
}

/// The sandboxes of `code`, saved as `name`.
fn built(name: &str, code: &str) -> [Sandbox; 2] {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, code).unwrap();
    sandboxes(&path).unwrap_or_else(|| panic!("{code}"))
}

fn java(members: &str, main: &str) -> [Sandbox; 2] {
    let class =
        format!("public class Main {{ {members} public static void main(String[] a) throws Exception {{ {main} }} }}");
    built("Main.java", &format!("import java.io.*; import java.util.*; {class}"))
}

fn quick_job(input: &str) -> Job<'_> {
    Job::new(input.as_bytes(), Limits::new(Duration::from_secs(20), 256 << 20))
}

#[test]
fn a_warm_jvm_keeps_nothing_of_the_run_before() {
    let mut sandboxes = java(
        "static int runs; static Scanner in = new Scanner(new FileInputStream(FileDescriptor.in));
         static void quit(int code) { try { System.exit(code); } finally { System.out.println(0); } }",
        r#"int n = in.nextInt() + runs++;
           System.out.printf("%.1f%n", n / 2.0);
           if (n == 1) quit(0);
           if (n == 2) new Thread(null, () -> { System.out.println(n); quit(3); }, "", 1 << 26).start();
           if (n == 3) { PrintWriter out = new PrintWriter(System.out); out.println(n); out.close(); in.close(); }
           if (n == 4) { System.setOut(new PrintStream("shell.out")); System.out.println(new Scanner(new File("shell.in")).next()); }
           if (n == 5) Locale.setDefault(Locale.GERMANY);
           if (n == 6) System.out.println((new int[1])[n]);
           if (n == 7) { Thread idle = new Thread(() -> { while (true) Thread.yield(); }); idle.setDaemon(true); idle.start(); }
           if (n == 8) Runtime.getRuntime().halt(4);
           if (n == 9) new FileOutputStream(FileDescriptor.out).write('9');"#,
    );
    for n in (1..=9).flat_map(|n| [n, 10]) {
        agree(&mut sandboxes, &format!("{n} 77\n"), Path::new("Main.java"));
    }
}

#[test]
fn a_warm_jvm_is_one_process_is_confined_and_outlives_a_timeout() {
    let secret = tempfile::NamedTempFile::new().unwrap();
    let [mut sandbox, _] = java(
        "",
        &format!(
            "int c = System.in.read(); while (c == 'h'); if (c == 'r') new FileInputStream({:?});
             System.out.print(new File(\"/proc/self\").getCanonicalPath());",
            secret.path()
        ),
    );
    let mut process = || sandbox.run_forked(&quick_job("")).unwrap().stdout;
    assert_eq!(process(), process());
    assert!(sandbox.run_forked(&quick_job("r")).unwrap().stderr.contains("Permission denied"));
    let hang = Job::new(b"h", Limits::new(Duration::from_millis(300), 256 << 20));
    assert_eq!(sandbox.run_forked(&hang).unwrap().end, End::OutOfTime);
    assert_eq!(sandbox.run_forked(&quick_job("")).unwrap().end, End::Exited(0));
}

#[test]
fn a_program_that_is_put_back_in_place_keeps_nothing_of_the_run_before() {
    let mut sandboxes = built(
        "a.cpp",
        r#"#include <bits/stdc++.h>
           using namespace std;
           int counts[1 << 22]; thread_local int own; map<int, int> seen;
           int main() {
               int n; cin >> n;
               int *heap = (int *)malloc(64), *large = (int *)calloc(1 << 20, 4);
               cout << rand() << ' ' << counts[n << 18]++ << own++ << seen[0]++ << large[n]++ << ' ' << 1.0 / 3 * n << endl;
               if (n != 1) free(large), free(heap);
               if (n == 2) fill(counts, counts + (1 << 22), 7);
               if (n == 3) freopen("shell.out", "w", stdout), puts("3");
               if (n == 4) fesetround(FE_UPWARD), cout << fixed;
               if (n == 5) fclose(stdin), fclose(stdout);
               if (n == 6) return 6;
               if (n == 7) signal(SIGFPE, [](int) { _Exit(0); });
               if (n == 8) return n / counts[1];
           }"#,
    );
    for n in (1..=8).flat_map(|n| [9, n, n, 9]) {
        agree(&mut sandboxes, &format!("{n} 77\n"), Path::new("a.cpp"));
    }
}
