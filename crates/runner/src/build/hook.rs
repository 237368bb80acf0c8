//! The object file that turns a C, C++ or Rust program into its own fork server.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::workshop::{Workshop, words};

const SOURCE: &str = include_str!("../../servers/fork_server.c");

pub(super) struct Hook {
    pub(super) path: PathBuf,
    _lease: File,
}

/// `None` where it cannot be had. Programs then run in fresh processes only.
pub(super) fn object(shop: &Workshop<'_>, compiler: &Path) -> Option<Hook> {
    // It calls into the GNU C library, and other flags may change the target or the language.
    let is_unusual = |flag: &String| ["-m32", "-x", "-nostd", "--target"].iter().any(|start| flag.starts_with(start));
    if !cfg!(target_env = "gnu") || shop.language.flags.iter().any(is_unusual) {
        return None;
    }
    let (folder, _lease) = shop.builder.cache.shared(&format!("{compiler:?} {SOURCE}")).ok()?;
    let path = folder.join("fork_server.o");
    if !path.exists() {
        fs::write(shop.folder.join("fork_server.c"), SOURCE).ok()?;
        shop.run(words![compiler, "-x", "c", "-O2", "-fPIC", "-c", "fork_server.c"]).ok()?.ok()?;
        fs::rename(shop.folder.join("fork_server.o"), &path).ok()?;
    }
    Some(Hook { path, _lease })
}
