//! What release 0.1.0 (commit b7dd4be) offers, which every later version must go on offering.
//!
//! `stored/` holds files that the release wrote or read, and `reports/` what it printed for the lines of
//! `commands.txt`. A later release adds to them; nothing here is ever changed.

mod commands;
#[cfg(target_os = "linux")]
mod library;
mod stored;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

/// Whether the release runs programs on this system.
const RUNS_PROGRAMS: bool = cfg!(target_os = "linux");

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release").join(name)
}

/// The command `line`, split at spaces, to be run among the stored files.
fn upsolve(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_upsolve"));
    command.args(["--lang", "en"]).args(line.split(' ')).current_dir(fixture("stored")).stdin(Stdio::null());
    command.env("UPSOLVE_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    command.env("UPSOLVE_SETTINGS", fixture("stored/no-settings.toml"));
    command
}

/// What `command` prints, after checking its exit code.
#[track_caller]
fn printed(command: &mut Command, code: i32) -> String {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(code), "{command:?}\n{out}{err}");
    out
}

#[track_caller]
fn json(line: &str, code: i32) -> Value {
    serde_json::from_str(&printed(upsolve(line).args(["--format", "json"]), code)).unwrap()
}
