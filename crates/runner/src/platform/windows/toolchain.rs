//! How compilers and interpreters are called on Windows.

use std::borrow::Cow;
use std::env;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use windows_sys::Win32::Foundation::MAX_PATH;
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

use crate::build::ask;

/// The variables that a program gets from the user's environment.
pub(crate) const INHERITED_VARIABLES: &[&str] =
    &["PATH", "PATHEXT", "COMSPEC", "SystemRoot", "SystemDrive", "USERPROFILE", "APPDATA", "LOCALAPPDATA"];
pub(crate) const PROGRAM_VARIABLES: &[(&str, &str)] = &[("TEMP", "."), ("TMP", ".")];

/// The compiler's libraries are not on the path, so every build has them within it.
pub(crate) const LINK_FLAGS: &[&str] = &["-static"];
pub(crate) const STATIC_LINK_FLAG: Option<&str> = None;
/// MinGW can put the checks into a program, but lacks the library that they call.
pub(crate) const HAS_SANITIZERS: bool = false;

pub(crate) const NATIVE_FORK_SERVER: Option<&str> = None;
pub(crate) const IN_PLACE_RUNS: Option<&str> = None;
pub(crate) const JAVA_WARM_SERVER: Option<&str> = None;
pub(crate) const PYTHON_FORK_SERVER: Option<&str> = None;

/// Whether a program's stack is fixed when it is linked, and not when it starts.
pub(crate) const LINKS_STACK: bool = true;

/// What gives a stack of `bytes` to the programs that a compiler links.
pub(crate) fn stack_flags(compiler_and_flags: &[OsString], bytes: u64) -> Vec<String> {
    let compiler = Path::new(&compiler_and_flags[0]);
    let is_rust = compiler.file_stem().is_some_and(|name| name == "rustc");
    let target = ask(compiler, if is_rust { &["--print", "host-tuple"] } else { &["-dumpmachine"] });
    // The linkers take a signed number of 32 bits.
    let bytes = bytes.min(1 << 30);
    if target.trim().ends_with("msvc") {
        return vec![if is_rust { format!("/STACK:{bytes}") } else { format!("-Wl,/STACK:{bytes}") }];
    }
    let processor = target.split('-').next().unwrap_or_default();
    if processor.ends_with("64") && !compiler_and_flags.iter().any(|flag| flag == "-m32") {
        return vec![format!("-Wl,--stack,{bytes}")];
    }
    // Every thread reserves that much, of a 32-bit program's 4 GiB of addresses.
    vec![format!("-Wl,--stack,{}", bytes.min(256 << 20)), "-Wl,--large-address-aware".into()]
}

/// A command for a quick question to `tool`.
pub(crate) fn question(tool: &Path) -> Command {
    let mut command = Command::new(tool);
    // Otherwise, asking Python's launcher can start a download.
    command.creation_flags(CREATE_NO_WINDOW).env("PYTHON_MANAGER_AUTOMATIC_INSTALL", "false");
    command
}

/// What a compiler that works in `folder` needs besides the user's environment.
pub(crate) fn compiler_environment(tool: &Path, folder: &Path) -> Vec<(&'static str, OsString)> {
    // Its inner programs find their libraries only through the path.
    let path = [tool.with_file_name("").into(), env::var_os("PATH").unwrap_or_default()].join(";".as_ref());
    let temporary = match env::var_os("SystemRoot") {
        // Any user may make files there.
        Some(windows) if !can_compiler_open(folder) => Path::new(&windows).join("Temp"),
        _ => folder.into(),
    };
    let temporaries = ["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary.clone().into()));
    [("PATH", path), ("LC_ALL", "C".into())].into_iter().chain(temporaries).collect()
}

/// MinGW and Java take names in the system's code page, which may lack their characters, or hide a `\` in one.
/// A relative name works in any folder.
pub(crate) fn can_compiler_open(path: &Path) -> bool {
    path.as_os_str().is_ascii()
}

/// A name of `path` that they can open, if it has a short one.
pub(crate) fn plainest_name(path: &Path) -> Cow<'_, Path> {
    if can_compiler_open(path) {
        return path.into();
    }
    let mut short = [0; MAX_PATH as usize];
    // SAFETY: the name ends with a zero, and the buffer has that length.
    let length = unsafe { GetShortPathNameW(super::wide(path).as_ptr(), short.as_mut_ptr(), MAX_PATH) };
    // It gives 0 on failure, and a greater length if the buffer is too short.
    if (1..MAX_PATH).contains(&length) {
        PathBuf::from(OsString::from_wide(&short[..length as usize])).into()
    } else {
        path.into()
    }
}

/// Whether it is one of a compiler's own headers. It does not look at the disk.
pub(crate) fn is_system_file(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase().replace('\\', "/");
    name.contains("/include") && ["/lib/gcc/", "mingw32/", "/msys64/"].iter().any(|part| name.contains(part))
}

/// Programs may read everything, so nothing needs listing.
pub(crate) fn installation(_: &Path) -> Vec<PathBuf> {
    Vec::new()
}

/// The download that has a usual command.
pub(crate) fn package_with(command: &str) -> Option<&'static str> {
    match command {
        "gcc" | "g++" => Some("red-panda-cpp"),
        "python3" => Some("python-for-windows"),
        "pypy3" => Some("pypy"),
        "javac" | "java" => Some("temurin"),
        "rustc" | "cargo" => Some("rustup"),
        _ => None,
    }
}

/// What runs a script whose `#!` line names `interpreter`. The folders of Unix mean nothing here.
pub(crate) fn script_command(interpreter: Vec<String>) -> Vec<String> {
    let mut words = interpreter.into_iter().skip_while(|word| word.ends_with("/env"));
    let name = words.next().and_then(|word| word.rsplit('/').next().map(String::from));
    name.into_iter().chain(words).collect()
}
