//! The object file that turns a C, C++ or Rust program into its own fork server.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::context::{BuildContext, ToolRun, words};
use super::seal;
use crate::platform;

pub(super) struct Hook {
    pub(super) path: PathBuf,
    _lease: File,
}

/// `None` where it cannot be had. Programs then run in fresh processes only.
pub(super) fn object(context: &BuildContext<'_>, compiler: &Path) -> Option<Hook> {
    let source = platform::NATIVE_FORK_SERVER?;
    // These may change the target or the language.
    let is_unusual = |flag: &String| ["-m32", "-x", "-nostd", "--target"].iter().any(|start| flag.starts_with(start));
    if context.language.flags.iter().any(is_unusual) {
        return None;
    }
    let (folder, _lease) = context.builder.cache.shared(&format!("{compiler:?} {source}")).ok()?;
    let path = folder.join("fork_server.o");
    if !seal::is_intact(&path) {
        fs::write(context.folder.join("fork_server.c"), source).ok()?;
        let command = words![compiler, "-x", "c", "-O2", "-fPIC", "-c", "fork_server.c"];
        let Ok(ToolRun::Succeeded(_)) = context.run(command) else { return None };
        seal::place(&context.folder.join("fork_server.o"), &path).ok()?;
    }
    Some(Hook { path, _lease })
}
