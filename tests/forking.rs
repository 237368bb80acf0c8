//! A forked run must behave like a fresh one.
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
    for folder in inside(Path::new("examples")).filter(|path| path.is_dir()) {
        let name = if folder.join("input.spec").exists() { &folder } else { Path::new(folder.file_name().unwrap()) };
        let (_, spec) = Problem::load(name, Config::default()).unwrap().spec().unwrap().unwrap();
        // Java has no fork server, and a program that is too slow has nothing to compare.
        let is_comparable = |path: &std::path::PathBuf| {
            path.extension().unwrap() != "java" && !fs::read_to_string(path).unwrap().contains("=TLE")
        };
        for path in inside(&folder).filter(is_comparable) {
            let Some(mut sandboxes) = sandboxes(&path) else { continue };
            (0..5).for_each(|seed| {
                _ = agree(&mut sandboxes, &spec.generate(seed, Size::Small).unwrap().to_string(), &path)
            });
            compared += 1;
        }
    }
    assert!(compared > 45);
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
