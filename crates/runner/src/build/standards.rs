//! The standards of C and C++ to try, and what a compiler is too old for.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::context::BuildContext;
use super::language::Kind;
use super::tools;
use crate::Error;

/// Contests differ, so a program is accepted if any of these takes it. Each is tried only if the
/// complaints so far have one of the words beside it: C++23 covers C++20, and C++11 adds only `gets`.
const CPP_STANDARDS: &[(&str, &[&str])] = &[
    ("-std=gnu++17", &[""]),
    ("-std=gnu++2b", &[""]),
    ("-std=gnu++2a", &["gnu++2b"]),
    ("-std=gnu++14", &[""]),
    ("-std=gnu++11", &["gets", "gnu++14"]),
];
const C_STANDARDS: &[(&str, &[&str])] = &[("-std=gnu11", &[""]), ("-std=gnu2x", &[""])];

/// The first GCC with C++17 and the first with C++20, and what those before them say of the parts that contests use.
const NEWER_CPP: [(u32, &str); 2] = [
    (
        7,
        concat!(
            r"auto\s*&*\s*\[|if\s+constexpr|\b(?:optional|variant|string_view): No such file|missing template arguments|",
            r"'(?:gcd|lcm|clamp|reduce|size|optional|variant|string_view)' (?:was not declared|is not a member)",
        ),
    ),
    (
        10,
        concat!(
            r"\b(?:ranges|views)::|<=>|\b(?:ranges|span|bit|numbers): No such file|",
            r"no member named '(?:contains|starts_with|ends_with)'|",
            r"'(?:ssize|popcount|bit_width|countr_zero|countl_zero|erase_if|span)' (?:was not declared|is not a member)",
        ),
    ),
];

pub(super) fn of(kind: Kind) -> &'static [(&'static str, &'static [&'static str])] {
    if kind == Kind::C { C_STANDARDS } else { CPP_STANDARDS }
}

/// Its major version and its whole one, unless the compiler is not called GCC.
pub(super) fn gcc_version(context: &BuildContext<'_>) -> Option<(u32, String)> {
    if context.tool.file_name()?.to_string_lossy().contains("clang") {
        return None;
    }
    let version = tools::version(context.tool, "--version")?;
    Some((version.split('.').next()?.parse().ok()?, version))
}

/// A program that a judge's compiler would take must not be blamed for what this one lacks.
pub(super) fn unless_too_old(context: &BuildContext<'_>, rejection: Error) -> Error {
    static SIGNS: LazyLock<[(u32, Regex); 2]> =
        LazyLock::new(|| NEWER_CPP.map(|(since, signs)| (since, Regex::new(signs).expect("a fixed pattern"))));
    if let Error::DoesNotCompile { file, first_error } = &rejection
        && context.language.kind == Kind::Cpp
        && let Some((since, _)) = SIGNS.iter().rfind(|(_, signs)| signs.is_match(&first_error.replace(['‘', '’'], "'")))
        && let Some((major, version)) = gcc_version(context)
        && major < *since
    {
        let tool = context.tool.file_stem().unwrap_or_default().display().to_string();
        return Error::CompilerTooOld { file: file.clone(), tool, version, first_error: first_error.clone() };
    }
    rejection
}
