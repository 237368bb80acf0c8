use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

/// On Windows it stands for the folder of a user with a Chinese name.
const CACHE: &str = if cfg!(windows) { "缓 存" } else { "cache" };

/// The tests of the Windows version have no Rust for Windows.
pub(crate) fn can_build(file: &str) -> bool {
    !(cfg!(windows) && file.ends_with(".rs"))
}

/// With the paths that Windows prints written as elsewhere.
pub(crate) fn with_slashes(text: &str) -> String {
    if cfg!(windows) { text.replace('\\', "/") } else { text.into() }
}

/// A fresh folder to run commands in.
pub(crate) struct Desk(tempfile::TempDir);

pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Desk {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A folder with a problem: add two numbers. Its one test has the answer 3.
    pub(crate) fn adding() -> Self {
        let desk = Self::new();
        desk.write("tests/1.in", "1 2\n").write("tests/1.out", "3\n");
        desk
    }

    /// Saves `a.c` with the usual headers.
    pub(crate) fn write_c(&self, code: &str) -> &Self {
        let headers = ["assert", "stdio", "stdlib", "string", "unistd"];
        self.write("a.c", headers.map(|header| format!("#include <{header}.h>\n")).concat() + code)
    }

    pub(crate) fn c_verdict(&self, code: &str, flags: &str) -> String {
        self.verdict("a.c", &self.write_c(code).read("a.c"), flags)
    }

    pub(crate) fn verdict(&self, file: &str, code: &str, flags: &str) -> String {
        let json = self.write(file, code).run(&format!("test . {file} --format json{flags}")).json();
        json["verdict"].as_str().unwrap().into()
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is split at spaces. `~` stands for a space inside an argument.
    pub(crate) fn command(&self, line: &str) -> Command {
        self.command_under(&[], line)
    }

    /// The same, started by the command `launcher`.
    pub(crate) fn command_under(&self, launcher: &[&str], line: &str) -> Command {
        let words = [launcher, &[env!("CARGO_BIN_EXE_upsolve")]].concat();
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).args(line.split(' ').map(|word| word.replace('~', " "))).current_dir(self.0.path());
        // It would add seconds to every failure, so a test that is about it asks for it.
        if line.starts_with("why ") && !line.contains("--locate-time") && !line.contains("--help") {
            command.arg("--locate-time=0");
        }
        command.env("LC_ALL", "C").env_remove("LANGUAGE").env_remove("CLICOLOR_FORCE");
        command.env("UPSOLVE_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join(CACHE));
        command.env("UPSOLVE_SETTINGS", self.path("settings.toml"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, line: &str) -> Ran {
        self.pipe("", line)
    }

    pub(crate) fn pipe(&self, input: impl AsRef<[u8]>, line: &str) -> Ran {
        finish(&mut self.command(line), input.as_ref())
    }
}

pub(crate) fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    // A command that fails early does not read its input.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap().into()
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ran {
    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        self
    }

    /// Checks that standard output or standard error has `text`.
    #[track_caller]
    pub(crate) fn says(self, text: &str) -> Self {
        let has_it = |said| with_slashes(said).contains(&with_slashes(text));
        assert!(has_it(&self.out) || has_it(&self.err), "no {text:?} in:\n{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}:\n{}{}", self.out, self.err))
    }
}
