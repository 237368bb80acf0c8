//! How compilers and interpreters are installed and called on Unix.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const IS_MAC: bool = cfg!(target_os = "macos");

/// The variables that a program gets from the user's environment.
pub(crate) const INHERITED_VARIABLES: &[&str] = &["PATH", "HOME", "LD_LIBRARY_PATH"];
pub(crate) const PROGRAM_VARIABLES: &[(&str, &str)] = &[("LANG", "C.UTF-8"), ("TMPDIR", ".")];

pub(crate) const LINK_FLAGS: &[&str] = &["-lm", "-lpthread"];
pub(crate) const STATIC_LINK_FLAG: Option<&str> = if IS_MAC { None } else { Some("-static") };
pub(crate) const HAS_SANITIZERS: bool = true;

/// It calls into the GNU C library.
pub(crate) const NATIVE_FORK_SERVER: Option<&str> = if cfg!(all(target_os = "linux", target_env = "gnu")) {
    Some(include_str!("../../../support/fork_server.c"))
} else {
    None
};
pub(crate) const IN_PLACE_RUNS: Option<&str> = if NATIVE_FORK_SERVER.is_some() && cfg!(target_arch = "x86_64") {
    Some(include_str!("../../../support/in_place.c"))
} else {
    None
};
pub(crate) const JAVA_WARM_SERVER: Option<&str> =
    if cfg!(target_os = "linux") { Some(include_str!("../../../support/WarmServer.java")) } else { None };
pub(crate) const PYTHON_FORK_SERVER: Option<&str> =
    if cfg!(target_os = "linux") { Some(include_str!("../../../support/fork_server.py")) } else { None };

/// Whether a program's stack is fixed when it is linked, and not when it starts.
pub(crate) const LINKS_STACK: bool = IS_MAC;

/// What gives a stack of `bytes` to the programs that a compiler links.
pub(crate) fn stack_flags(_compiler_and_flags: &[OsString], bytes: u64) -> Vec<String> {
    // It must be whole pages, and Apple's processors allow no more than this.
    let bytes = bytes.next_multiple_of(1 << 20).min(512 << 20);
    if LINKS_STACK { vec![format!("-Wl,-stack_size,{bytes:#x}")] } else { Vec::new() }
}

pub(crate) fn find_tool(command: &str) -> Option<PathBuf> {
    let tool = which::which(command).ok()?;
    // These are on every Mac, and only offer to install the real ones.
    let source = match tool.to_str() {
        Some("/usr/bin/gcc" | "/usr/bin/g++" | "/usr/bin/python3") if IS_MAC => ["/usr/bin/xcode-select", "-p"],
        Some("/usr/bin/javac" | "/usr/bin/java") if IS_MAC => ["/usr/libexec/java_home", "-F"],
        _ => return Some(tool),
    };
    let is_installed = Command::new(source[0]).arg(source[1]).output().is_ok_and(|output| output.status.success());
    if is_installed { Some(tool) } else { None }
}

/// A command for a quick question to `tool`.
pub(crate) fn question(tool: &Path) -> Command {
    Command::new(tool)
}

/// What a compiler that works in `folder` needs besides the user's environment.
pub(crate) fn compiler_environment(_tool: &Path, folder: &Path) -> Vec<(&'static str, OsString)> {
    vec![("LC_ALL", "C.UTF-8".into()), ("TMPDIR", folder.into())]
}

/// C that every C and C++ program must be linked with.
pub(crate) fn extra_source() -> Option<&'static str> {
    None
}

pub(crate) fn can_compiler_open(_: &Path) -> bool {
    true
}

pub(crate) fn plainest_name(path: &Path) -> std::borrow::Cow<'_, Path> {
    path.into()
}

/// Whether it is one of the system's own headers or libraries. It does not look at the disk.
pub(crate) fn is_system_file(path: &Path) -> bool {
    let folders = ["/usr/include", "/usr/lib", "/Library/Developer", "/Applications/Xcode.app"];
    folders.iter().any(|folder| path.starts_with(folder)) && path.iter().all(|part| part != "..")
}

/// What a tool at `PREFIX/bin/tool` needs to read of its installation.
pub(crate) fn installation(tool: &Path) -> Vec<PathBuf> {
    let real = fs::canonicalize(tool).unwrap_or_else(|_| tool.into());
    let prefixes = [tool, &real].into_iter().filter_map(|tool| tool.parent()?.parent());
    let parts = ["bin", "lib", "lib64", "conf", "release", "pyvenv.cfg"];
    prefixes.flat_map(|prefix| parts.map(|part| prefix.join(part))).chain([real.clone()]).collect()
}

/// The package that has a usual command: on Linux, that of Debian and Ubuntu.
pub(crate) fn package_with(command: &str) -> Option<&'static str> {
    match command {
        "rustc" | "cargo" => Some("rustup"),
        "gcc" | "g++" | "python3" if IS_MAC => Some("xcode-tools"),
        "javac" | "java" if IS_MAC => Some("temurin"),
        "pypy3" if IS_MAC => Some("pypy"),
        "javac" | "java" => Some("default-jdk-headless"),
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
