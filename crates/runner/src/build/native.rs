//! C and C++.

use std::ffi::OsString;

use regex_lite::Regex;

use super::header::Header;
use super::language::{self, Kind};
use super::workshop::{Printed, Workshop, words};
use super::{Flavour, hook};
use crate::Error;
use crate::program::Launch;

/// Contests differ, so a program is accepted if any of these takes it. Each is tried only if the
/// complaints so far have the words beside it: C++23 covers C++20, and C++11 adds only `gets`.
const CPP_STANDARDS: &[(&str, &str)] = &[
    ("-std=gnu++17", ""),
    ("-std=gnu++2b", ""),
    ("-std=gnu++2a", "gnu++2b"),
    ("-std=gnu++14", ""),
    ("-std=gnu++11", "gets"),
];
const C_STANDARDS: &[(&str, &str)] = &[("-std=gnu11", ""), ("-std=gnu2x", "")];

/// Only checks whose findings can change an answer. Unoptimised, it builds fastest.
const CHECKS: [&str; 5] = [
    "-O0",
    "-g1",
    "-fsanitize=address,signed-integer-overflow,shift-exponent,integer-divide-by-zero,return",
    "-fno-sanitize-recover=all",
    "-fno-omit-frame-pointer",
];
/// These object to an index even where no memory is touched.
const INDEX_CHECKS: [&str; 2] = ["-fsanitize=bounds", "-D_GLIBCXX_ASSERTIONS"];

pub(super) fn build(shop: &mut Workshop<'_>) -> Result<Launch, Error> {
    // A fixed name, since the user's could look like a flag or hide a header.
    let (copy, standards) = match shop.language.kind {
        Kind::C => ("source-copy.c", C_STANDARDS),
        _ => ("source-copy.cpp", CPP_STANDARDS),
    };
    shop.copy_source(copy)?;
    let has_standard = shop.language.flags.iter().any(|flag| flag.starts_with("-std="));
    let hook = hook::object(shop, shop.tool);
    let mut failures: Vec<String> = Vec::new();
    for (standard, sign) in standards.iter().take(if has_standard { 1 } else { standards.len() }) {
        if !failures.concat().contains(sign) {
            continue;
        }
        let mut flags = shop.tool_with_flags();
        flags.extend((!has_standard).then(|| standard.into()));
        flags.extend(checks(shop).into_iter().map(OsString::from));
        let header = Header::wanted(shop, &flags);
        flags.extend(header.iter().flat_map(Header::flags));
        flags.extend(hook.iter().map(|hook| hook.path.clone().into()));
        let compiled = compile(shop, flags, copy)?;
        // Only now, and only for the standard in use, so that making it delays nothing.
        header.filter(|_| compiled.is_ok() || failures.is_empty()).iter().for_each(Header::order);
        match compiled {
            Ok(_) => {
                shop.depend_on_listed(&shop.folder.join("main.d"));
                return Ok(launch(shop, copy, hook.is_some()));
            }
            Err(printed) => failures.push(printed),
        }
    }
    // The standard that it was written for is the one with the fewest complaints.
    let others = failures.split_off(1).into_iter().filter(|printed| printed.contains(copy));
    let printed = failures.into_iter().chain(others).min_by_key(|printed| printed.matches("error: ").count());
    Err(shop.rejection(&printed.unwrap_or_default(), copy))
}

fn checks(shop: &Workshop<'_>) -> Vec<&'static str> {
    if shop.flavour != Flavour::Checked {
        return Vec::new();
    }
    let mut checks = Vec::from(CHECKS);
    checks.extend(INDEX_CHECKS.into_iter().filter(|_| !takes_addresses_of_items(shop.source.text())));
    // Otherwise a C function that is only `inline` does not link unoptimised.
    let is_plain_c = shop.language.kind == Kind::C && !shop.source.text().contains("extern inline");
    checks.extend(is_plain_c.then_some("-fgnu89-inline"));
    checks
}

/// Right programs write `sort(&a[0], &a[n])`. An address given to `scanf` is written to.
fn takes_addresses_of_items(source: &str) -> bool {
    let address = Regex::new(r"(?:[-+(,=<>]|return)\s*&\s*\(?\s*[\w.]+\s*\[").expect("a fixed pattern");
    source.split([';', '{', '}']).any(|statement| !statement.contains("scanf") && address.is_match(statement))
}

fn compile(shop: &Workshop<'_>, mut command: Vec<OsString>, copy: &str) -> Result<Printed, Error> {
    let folder = shop.source.folder();
    command.extend(words!["-w", "-iquote", folder, "-idirafter", folder, "-MD", "-MF", "main.d"]);
    command.extend(words![copy, "-o", "main", "-lm", "-lpthread"]);
    // Static programs start faster, but with older C libraries their threads are broken.
    if shop.flavour == Flavour::Plain && !["thread", "future"].iter().any(|word| shop.source.text().contains(word)) {
        match shop.run([command.clone(), words!["-static"]].concat())? {
            Err(printed) if ["cannot find -l", "relocation truncated"].iter().any(|sign| printed.contains(sign)) => {}
            printed => return Ok(printed),
        }
    }
    shop.run(command)
}

fn launch(shop: &Workshop<'_>, copy: &str, has_hook: bool) -> Launch {
    let command = vec!["{dir}/main".into()];
    Launch {
        server: has_hook.then(|| command.clone()),
        command,
        readable: language::installation(shop.tool),
        source_name: copy.into(),
        sanitized: shop.flavour == Flavour::Checked,
        ..Launch::default()
    }
}
