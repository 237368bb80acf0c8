//! C and C++.

use std::ffi::OsString;

use super::header::Header;
use super::language::{self, Kind};
use super::workshop::{Printed, Workshop, words};
use super::{Flavour, hook};
use crate::Error;
use crate::program::Launch;

/// Contests differ, so a program is accepted if any of these takes it.
const CPP_STANDARDS: &[&str] = &["-std=gnu++17", "-std=gnu++2b", "-std=gnu++2a", "-std=gnu++14"];
const C_STANDARDS: &[&str] = &["-std=gnu11", "-std=gnu2x"];

/// Only checks whose findings can change an answer. Unoptimised, it builds fastest.
const CHECKS: [&str; 6] = [
    "-O0",
    "-g1",
    "-fsanitize=address,signed-integer-overflow,bounds,shift-exponent,integer-divide-by-zero,return",
    "-fno-sanitize-recover=all",
    "-fno-omit-frame-pointer",
    "-D_GLIBCXX_ASSERTIONS",
];

pub(super) fn build(shop: &mut Workshop<'_>) -> Result<Launch, Error> {
    // A fixed name, since the user's could look like a flag or hide a header.
    let (copy, standards) = match shop.language.kind {
        Kind::C => ("source-copy.c", C_STANDARDS),
        _ => ("source-copy.cpp", CPP_STANDARDS),
    };
    shop.copy_source(copy)?;
    let has_standard = shop.language.flags.iter().any(|flag| flag.starts_with("-std="));
    let hook = hook::object(shop, shop.tool);
    let mut failures = Vec::new();
    for standard in standards.iter().take(if has_standard { 1 } else { standards.len() }) {
        // Older compilers do not know C++23, and for the others C++20 adds nothing to it.
        if *standard == "-std=gnu++2a" && failures.len() == 2 {
            continue;
        }
        let mut flags = shop.tool_with_flags();
        flags.extend((!has_standard).then(|| standard.into()));
        flags.extend(CHECKS.iter().filter(|_| shop.flavour == Flavour::Checked).map(OsString::from));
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
            Err(printed) if failures.is_empty() || printed.contains(copy) => failures.push(printed),
            Err(_) => {}
        }
    }
    // The standard that it was written for is the one with the fewest complaints.
    let printed = failures.into_iter().min_by_key(|printed| printed.matches("error: ").count());
    Err(shop.rejection(&printed.unwrap_or_default(), copy))
}

fn compile(shop: &Workshop<'_>, mut command: Vec<OsString>, copy: &str) -> Result<Printed, Error> {
    let folder = shop.source.folder();
    command.extend(words!["-w", "-iquote", folder, "-idirafter", folder, "-MD", "-MF", "main.d"]);
    command.extend(words![copy, "-o", "main", "-lm", "-lpthread"]);
    // Static programs start faster, but with older C libraries their threads are broken.
    if shop.flavour == Flavour::Plain && !["thread", "future"].iter().any(|word| shop.source.text().contains(word)) {
        match shop.run([command.clone(), words!["-static"]].concat())? {
            Err(printed) if printed.contains("cannot find -l") => {}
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
