//! Faults of the machine, of the cache or of a test file are never the program's.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::Duration;

use upsolve_runner::{Builder, End, Flavour, Job, Limits, Sandbox, Settings, Source};

use crate::confinement::{eventually, living};
use crate::support::{Desk, finish};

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
    fs::remove_file(desk.path("tests/1.out")).unwrap();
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

#[test]
fn a_program_is_told_that_it_is_judged() {
    let desk = Desk::adding();
    assert_eq!(desk.verdict("a.py", "import os\nprint(2 + int(os.environ['ONLINE_JUDGE']))", ""), "AC");
    assert_eq!(desk.verdict("a.rs", "fn main() { env!(\"ONLINE_JUDGE\"); println!(\"3\") }", ""), "AC");
}

#[test]
fn a_forked_run_has_the_exit_code_of_a_fresh_one() {
    let desk = Desk::new();
    let builder = Builder::new(&Settings::default()).unwrap();
    let job = Job::new(b"", Limits::new(Duration::from_secs(20), 256 << 20));
    for (ending, code) in [
        ("sys.exit(0.0)", 1),
        ("sys.exit('')", 1),
        ("sys.exit(False)", 0),
        ("sys.exit(256)", 0),
        ("print(end='x'); os.close(1)", 120),
        ("out = open(os.dup(1), 'w'); out.write('x'); os.close(out.fileno())", 0),
        ("sys.stdout = io.TextIOWrapper(sys.stdout.detach())", 0),
        ("del sys.stdout", 0),
    ] {
        let source = Source::new(&desk.path("a.py"), Some(format!("import io, os, sys\n{ending}")));
        let mut sandbox = Sandbox::new(&builder.build(&source, Flavour::Plain).unwrap(), &[]).unwrap();
        let ends = [sandbox.run(&job), sandbox.run_forked(&job)].map(|run| run.unwrap().end);
        assert_eq!(ends, [End::Exited(code), End::Exited(code)], "{ending}");
    }
}

/// The files called `name` in the desk's own cache.
fn cached(desk: &Desk, name: &str) -> Vec<PathBuf> {
    let entries = desk.path("cache/builds").read_dir().unwrap();
    entries.map(|entry| entry.unwrap().path().join(name)).filter(|path| path.exists()).collect()
}

#[test]
fn a_damaged_build_is_made_again() {
    let damages: [fn(&Path); 4] = [
        |file| fs::write(file, "").unwrap(),
        |file| fs::write(file, &fs::read(file).unwrap()[..9]).unwrap(),
        |file| fs::write(file, vec![b'x'; fs::read(file).unwrap().len()]).unwrap(),
        |file| fs::remove_file(file).unwrap(),
    ];
    let desk = Desk::adding();
    desk.write_c("int main() { puts(\"3\"); }").write("a.py", "print(1 + 2)");
    let passes = |line| finish(desk.command(line).env("UPSOLVE_CACHE", desk.path("cache")), b"").exits(0);
    for (line, names) in [("test . a.c", &["main", "compiled"][..]), ("test . a.py", &["__main__.py"])] {
        passes(line);
        for damage in damages {
            for name in names {
                let files = cached(&desk, name);
                assert!(!files.is_empty(), "{name}");
                files.iter().for_each(|file| damage(file));
            }
            passes(line);
        }
    }
    let made = || cached(&desk, "main")[0].metadata().unwrap().modified().unwrap();
    let before = made();
    passes("test . a.c");
    assert_eq!(made(), before);
}

#[test]
fn a_compiler_that_finds_the_disk_full_blames_no_source() {
    let desk = Desk::adding();
    desk.write("settings.toml", "[languages.x]\ncompile = ['cp', '{source}', '/dev/full']\nrun = ['{exe}']");
    desk.write("a.x", "3").run("test . a.x").exits(3).says("cache/builds: the disk is full");
    desk.write_c("#error No space left on device, it says").run("test . a.c").exits(1);
}

#[test]
fn too_few_open_files_are_named_at_every_stage() {
    let desk = Desk::adding();
    let mut codes = BTreeSet::new();
    for limit in 8..=32 {
        desk.write("a.py", format!("print(3) # {limit}"));
        let launcher = ["sh", "-c", &format!("ulimit -n {limit}; exec \"$0\" \"$@\"")];
        let ran = finish(&mut desk.command_under(&launcher, "test . a.py"), b"");
        codes.insert(ran.code);
        if ran.code != 0 {
            ran.exits(3).says("too many files are open");
        }
    }
    assert_eq!(codes, [0, 3].into());
}

#[test]
fn a_signal_to_end_leaves_nothing_behind() {
    let desk = Desk::new();
    let mut zip = zip::ZipWriter::new(fs::File::create(desk.path("t.zip")).unwrap());
    for name in ["1.in", "1.out"] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(b"3\n").unwrap();
    }
    zip.finish().unwrap();
    let name = format!("asleep{}", std::process::id());
    desk.write_c(&format!("#include <sys/prctl.h>\nint main() {{ prctl(15, \"{name}\"); pause(); }}"))
        .write("in", "3\n");
    fs::create_dir(desk.path("tmp")).unwrap();
    let left = || desk.path("tmp").read_dir().unwrap().count();
    let start = |launcher, line| desk.command_under(launcher, line).env("TMPDIR", desk.path("tmp")).spawn().unwrap();
    let send = |signal: i32, child: &Child| {
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
    };
    let (hang_up, terminate) = (1, 15);
    for (launcher, line, signals) in [
        (&[][..], "test t.zip a.c --time-limit 50s", &[hang_up][..]),
        (&[], "why t.zip a.c --time-limit 50s", &[terminate]),
        (&["nohup"], "test t.zip a.c --time-limit 50s", &[hang_up, terminate]),
    ] {
        let mut child = start(launcher, line);
        assert!(eventually(|| living(&name) > 0));
        for &signal in signals {
            send(signal, &child);
        }
        assert_eq!(child.wait().unwrap().signal(), signals.last().copied(), "{line}");
        assert!(eventually(|| left() == 0 && living(&name) == 0), "{line}");
    }

    // It waits for its standard input, which stays open.
    let mut child = start(&[], "check t.zip in - --answer in");
    let _input = child.stdin.take();
    assert!(eventually(|| left() > 0));
    send(terminate, &child);
    assert_eq!((child.wait().unwrap().signal(), left()), (Some(terminate), 0));
}
