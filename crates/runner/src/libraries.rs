//! Libraries that judges provide. If this machine lacks one, that is not the program's fault.

use crate::Error;

/// A header or a folder of them, and where the library comes from.
const HEADERS: [(&str, &str); 4] = [
    ("atcoder/", "https://github.com/atcoder/ac-library"),
    ("boost/", "sudo apt install libboost-dev"),
    ("bits/stdc++.h", "sudo apt install g++"),
    ("gmpxx.h", "sudo apt install libgmp-dev"),
];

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
    // In a C file, a C++ header is the source's own slip.
    let (_, from) = HEADERS.iter().find(|(name, _)| has_it(name) && !place.contains(".c:"))?;
    Some(Error::LibraryMissing { name: header.into(), from: (*from).into() })
}

pub(crate) fn missing_module(report: &str, has_compile_step: bool) -> Option<Error> {
    let name = report.strip_prefix("ModuleNotFoundError: No module named ")?.trim_matches('\'');
    if !MODULES.contains(&name) {
        return if has_compile_step { Some(Error::ModuleNotMade { name: name.into() }) } else { None };
    }
    let package = if name == "atcoder" { "ac-library-python" } else { name };
    Some(Error::LibraryMissing { name: name.into(), from: format!("pip install {package}") })
}
