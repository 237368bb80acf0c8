//! The code in `support/` that goes into or beside a program. It is compiled once for each compiler.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::context::{BuildContext, ToolRun, words};
use super::seal;
use crate::platform;

/// A compiled file, which the cache keeps while this lives.
pub(super) struct Compiled {
    pub(super) path: PathBuf,
    _lease: File,
}

/// The object that turns a C, C++ or Rust program into its own fork server. Without it, a program runs in
/// fresh processes only.
pub(super) fn fork_server(context: &BuildContext<'_>, compiler: &Path) -> Option<Compiled> {
    object(context, compiler, platform::NATIVE_FORK_SERVER?)
}

/// The object that lets a static program's fork server do without most forks.
pub(super) fn in_place(context: &BuildContext<'_>) -> Option<Compiled> {
    object(context, context.tool, platform::IN_PLACE_RUNS?)
}

/// The object that a profiled build of C or C++ calls.
pub(super) fn profiler(context: &BuildContext<'_>) -> Option<Compiled> {
    object(context, context.tool, include_str!("../../support/profile.c"))
}

/// The class `upsolve.WarmServer`.
pub(super) fn warm_server(context: &BuildContext<'_>) -> Option<Compiled> {
    let name = "WarmServer.java";
    let command = words![context.tool, "-J-XX:TieredStopAtLevel=1", "-d", ".", name];
    compiled(context, name, platform::JAVA_WARM_SERVER?, command, "upsolve/WarmServer.class")
}

fn object(context: &BuildContext<'_>, compiler: &Path, source: &str) -> Option<Compiled> {
    // These may change the target or the language.
    let is_unusual = |flag: &String| ["-m32", "-x", "-nostd", "--target"].iter().any(|start| flag.starts_with(start));
    if context.language.flags.iter().any(is_unusual) {
        return None;
    }
    let name = "upsolve-support.c";
    compiled(context, name, source, words![compiler, "-x", "c", "-O2", "-fPIC", "-c", name], "upsolve-support.o")
}

/// What `command` makes of `source`, which it reads as `name` and leaves as `product`.
fn compiled(
    context: &BuildContext<'_>,
    name: &str,
    source: &str,
    command: Vec<OsString>,
    product: &str,
) -> Option<Compiled> {
    let key = format!("{} {command:?} {source}", context.language.identify(context.tool));
    let (folder, _lease) = context.builder.cache.shared(&key).ok()?;
    let path = folder.join("compiled");
    if !seal::is_intact(&path) {
        fs::write(context.folder.join(name), source).ok()?;
        let Ok(ToolRun::Succeeded(_)) = context.run(command) else { return None };
        seal::place(&context.folder.join(product), &path).ok()?;
    }
    Some(Compiled { path, _lease })
}
