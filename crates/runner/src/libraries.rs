//! Libraries that judges provide. If this machine lacks one, that is not the program's fault.

use crate::Error;

const IS_LINUX: bool = cfg!(target_os = "linux");

/// A header or a folder of them, and where the library comes from.
const HEADERS: [(&str, &str); 3] = [
    ("atcoder/", "https://github.com/atcoder/ac-library"),
    ("boost/", if IS_LINUX { "sudo apt install libboost-dev" } else { "https://www.boost.org" }),
    ("gmpxx.h", if IS_LINUX { "sudo apt install libgmp-dev" } else { "https://gmplib.org" }),
];
/// Parts of the GNU C++ library, which Clang's lacks.
const GNU_HEADERS: [&str; 3] = ["bits/extc++.h", "ext/pb_ds/", "ext/rope"];
const GNU_SOURCE: &str = if IS_LINUX { "sudo apt install g++" } else { "brew install gcc" };
/// What contest programs use of Unix, for a larger stack, faster reading or a timer.
const UNIX_HEADERS: [&str; 5] = ["sys/mman.h", "sys/resource.h", "sys/wait.h", "sys/times.h", "alloca.h"];
const UNIX_MODULES: [&str; 2] = ["resource", "fcntl"];

const MODULES: [&str; 11] = [
    "atcoder",
    "bitarray",
    "gmpy2",
    "more_itertools",
    "mpmath",
    "networkx",
    "numba",
    "numpy",
    "scipy",
    "sortedcontainers",
    "sympy",
];

pub(crate) fn missing_header(printed: &str) -> Option<Error> {
    let (place, complaint) = printed.lines().find_map(|line| line.split_once("fatal error: "))?;
    let header = complaint.trim_start_matches('\'').split([':', '\'']).next()?;
    let has_it = |name: &str| header == name || (name.ends_with('/') && header.starts_with(name));
    if UNIX_HEADERS.contains(&header) {
        return Some(Error::OnlyOnLinux { name: header.into() });
    }
    let mut known = HEADERS.into_iter().chain(GNU_HEADERS.map(|name| (name, GNU_SOURCE)));
    // In a C file, a C++ header is the source's own slip.
    let (_, from) = known.find(|(name, _)| has_it(name) && !place.contains(".c:"))?;
    Some(Error::LibraryMissing { name: header.into(), from: from.into() })
}

pub(crate) fn missing_module(report: &str, has_compile_step: bool) -> Option<Error> {
    let name = report.strip_prefix("ModuleNotFoundError: No module named ")?.trim_matches('\'');
    if UNIX_MODULES.contains(&name) {
        return Some(Error::OnlyOnLinux { name: name.into() });
    }
    if !MODULES.contains(&name) {
        return if has_compile_step { Some(Error::ModuleNotMade { name: name.into() }) } else { None };
    }
    let package = if name == "atcoder" { "ac-library-python" } else { name };
    Some(Error::LibraryMissing { name: name.into(), from: format!("pip install {package}") })
}
