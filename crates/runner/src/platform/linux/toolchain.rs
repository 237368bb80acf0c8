//! How compilers and interpreters are installed and called on Linux.

use std::fs;
use std::path::{Path, PathBuf};

/// The variables that a program gets from the user's environment.
pub(crate) const INHERITED_VARIABLES: &[&str] = &["PATH", "HOME", "LD_LIBRARY_PATH"];
pub(crate) const PROGRAM_VARIABLES: &[(&str, &str)] = &[("LANG", "C.UTF-8"), ("TMPDIR", ".")];
/// Messages must be in English for the first error to be found in them. Rust has no `-D`, but reads
/// variables as it compiles.
pub(crate) const COMPILER_VARIABLES: &[(&str, &str)] =
    &[("LC_ALL", "C.UTF-8"), ("LANGUAGE", "en"), ("ONLINE_JUDGE", "1")];

pub(crate) const LINK_FLAGS: &[&str] = &["-lm", "-lpthread"];
pub(crate) const STATIC_LINK_FLAG: Option<&str> = Some("-static");

/// It calls into the GNU C library.
pub(crate) const NATIVE_FORK_SERVER: Option<&str> =
    if cfg!(target_env = "gnu") { Some(include_str!("../../../servers/fork_server.c")) } else { None };
pub(crate) const PYTHON_FORK_SERVER: Option<&str> = Some(include_str!("../../../servers/fork_server.py"));

/// Whether it is one of the system's own headers or libraries. It does not look at the disk.
pub(crate) fn is_system_file(path: &Path) -> bool {
    (path.starts_with("/usr/include") || path.starts_with("/usr/lib")) && path.iter().all(|part| part != "..")
}

/// What a tool at `PREFIX/bin/tool` needs to read of its installation.
pub(crate) fn installation(tool: &Path) -> Vec<PathBuf> {
    let real = fs::canonicalize(tool).unwrap_or_else(|_| tool.into());
    let prefixes = [tool, &real].into_iter().filter_map(|tool| tool.parent()?.parent());
    let parts = ["bin", "lib", "lib64", "conf", "release", "pyvenv.cfg"];
    prefixes.flat_map(|prefix| parts.map(|part| prefix.join(part))).chain([real.clone()]).collect()
}

/// The Debian and Ubuntu package that has a usual command.
pub(crate) fn package_with(command: &str) -> Option<&'static str> {
    match command {
        "javac" | "java" => Some("default-jdk-headless"),
        "rustc" | "cargo" => Some("rustup"),
        _ => ["gcc", "g++", "python3", "pypy3"].into_iter().find(|&package| package == command),
    }
}

/// What runs a script whose `#!` line names `interpreter`.
pub(crate) fn script_command(mut interpreter: Vec<String>) -> Vec<String> {
    // Dash gives up on a fork if a child ends while the warden is deciding on it. Bash does not.
    let is_dash = |word: &String| Path::new(word).canonicalize().is_ok_and(|tool| tool.ends_with("dash"));
    if interpreter.first().is_some_and(is_dash) && which::which("bash").is_ok() {
        interpreter.splice(..1, ["bash", "--posix", "-O", "xpg_echo"].map(String::from));
    }
    interpreter
}
