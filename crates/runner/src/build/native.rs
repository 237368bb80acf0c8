//! C and C++.

use std::ffi::OsString;

use super::context::{BuildContext, ToolRun, executable_name, words};
use super::header::Header;
use super::language::Kind;
use super::{Flavour, hook};
use crate::program::Launch;
use crate::{Error, platform};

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
const CHECKS: [&str; 4] = [
    "-O0",
    "-g1",
    "-fsanitize=address,signed-integer-overflow,shift-exponent,integer-divide-by-zero,return",
    "-fno-omit-frame-pointer",
];
/// What a linker says where only a dynamic link can work.
const STATIC_LINK_ERRORS: [&str; 2] = ["cannot find -l", "relocation truncated"];

pub(super) fn build(context: &mut BuildContext<'_>) -> Result<Launch, Error> {
    // A fixed name, since the user's could look like a flag or hide a header.
    let (copy, standards) = match context.language.kind {
        Kind::C => ("source-copy.c", C_STANDARDS),
        _ => ("source-copy.cpp", CPP_STANDARDS),
    };
    context.copy_source(copy)?;
    let has_standard = context.language.flags.iter().any(|flag| flag.starts_with("-std="));
    let hook = hook::object(context, context.tool);
    let mut failures: Vec<String> = Vec::new();
    for (standard, sign) in standards.iter().take(if has_standard { 1 } else { standards.len() }) {
        if !failures.concat().contains(sign) {
            continue;
        }
        let mut flags = context.tool_with_flags();
        if !has_standard {
            flags.push(standard.into());
        }
        flags.extend(checks(context).into_iter().map(OsString::from));
        let header = Header::wanted(context, &flags);
        flags.extend(header.iter().flat_map(Header::flags));
        flags.extend(hook.iter().map(|hook| hook.path.clone().into()));
        let compiled = compile(context, flags, copy)?;
        // Only now, and only for the standard in use, so that making it delays nothing.
        if let Some(header) = header
            && (matches!(compiled, ToolRun::Succeeded(_)) || failures.is_empty())
        {
            header.request();
        }
        match compiled {
            ToolRun::Succeeded(_) => {
                context.depend_on_listed(&context.folder.join("main.d"));
                return Ok(launch(context, copy, hook.is_some()));
            }
            ToolRun::Failed(printed) => failures.push(printed),
        }
    }
    // The standard that it was written for is the one with the fewest complaints.
    let others = failures.split_off(1).into_iter().filter(|printed| printed.contains(copy));
    let printed = failures.into_iter().chain(others).min_by_key(|printed| printed.matches("error: ").count());
    Err(context.rejection(&printed.unwrap_or_default(), copy))
}

fn checks(context: &BuildContext<'_>) -> Vec<&'static str> {
    let mut checks = Vec::from(CHECKS);
    match context.flavour {
        Flavour::Plain => return Vec::new(),
        Flavour::Checked => checks.push("-fno-sanitize-recover=all"),
        Flavour::Tolerant => checks.push("-fsanitize-recover=address"),
    }
    // These object to an index even where no memory is touched, as in a right program's `sort(&a[0], &a[n])`.
    // The library's assertions always abort.
    if !context.syntax.takes_address_of_item() {
        checks.push("-fsanitize=bounds");
        if context.flavour == Flavour::Checked {
            checks.push("-D_GLIBCXX_ASSERTIONS");
        }
    }
    // Otherwise a C function that is only `inline` does not link unoptimised.
    if context.language.kind == Kind::C && !context.syntax.has_extern_inline() {
        checks.push("-fgnu89-inline");
    }
    checks
}

fn compile(context: &BuildContext<'_>, mut command: Vec<OsString>, copy: &str) -> Result<ToolRun, Error> {
    let folder = context.source.folder();
    command.extend(words!["-w", "-iquote", folder, "-idirafter", folder, "-MD", "-MF", "main.d"]);
    command.extend(words![copy, "-o", executable_name()]);
    command.extend(platform::LINK_FLAGS.iter().map(OsString::from));
    // Static programs start faster, but with older C libraries their threads are broken.
    if let Some(statically) = platform::STATIC_LINK_FLAG
        && context.flavour == Flavour::Plain
        && !context.syntax.has_name_with(&["thread", "future", "async"])
    {
        match context.run([command.clone(), words![statically]].concat())? {
            ToolRun::Failed(printed) if STATIC_LINK_ERRORS.iter().any(|sign| printed.contains(sign)) => {}
            run => return Ok(run),
        }
    }
    context.run(command)
}

fn launch(context: &BuildContext<'_>, copy: &str, has_hook: bool) -> Launch {
    let command = vec![format!("{{dir}}/{}", executable_name())];
    Launch {
        server: has_hook.then(|| command.clone()),
        command,
        readable: platform::installation(context.tool),
        source_name: copy.into(),
        sanitized: context.flavour != Flavour::Plain,
        tolerant: context.flavour == Flavour::Tolerant,
        ..Launch::default()
    }
}
