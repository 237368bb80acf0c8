//! Libraries that judges provide. If this machine lacks one, that is not the program's fault.

use crate::Error;

/// The start of a header's path, and where the library comes from.
const HEADERS: [(&str, &str); 4] = [
    ("atcoder/", "https://github.com/atcoder/ac-library"),
    ("boost/", "sudo apt install libboost-dev"),
    ("bits/stdc++.h", "sudo apt install g++"),
    ("gmp", "sudo apt install libgmp-dev"),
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
    // In a C file, a C++ header is the source's own slip.
    let is_c = place.contains(".c:");
    let header = complaint.trim_start_matches('\'').split([':', '\'']).next()?;
    let (_, from) = HEADERS.iter().find(|(start, _)| header.starts_with(start) && (!is_c || *start == "gmp"))?;
    Some(Error::LibraryMissing { name: header.into(), from: (*from).into() })
}

pub(crate) fn missing_module(report: &str) -> Option<Error> {
    let name = report.strip_prefix("ModuleNotFoundError: No module named ")?.trim_matches('\'');
    let package = if name == "atcoder" { "ac-library-python" } else { name };
    MODULES.contains(&name).then(|| Error::LibraryMissing { name: name.into(), from: format!("pip install {package}") })
}
