//! The memory that a program has before it does anything.

use std::fs::File;
use std::path::Path;

use object::{Object, ObjectSection, ReadCache, SectionKind};

use super::language::Kind;

/// Bytes that a compiled program or a shell needs to start, with a megabyte to spare.
pub(super) const NATIVE_FLOOR: u64 = (5 << 20) + SYSTEM_LIBRARIES;
/// What the libraries that every process loads take beyond those of Linux.
const SYSTEM_LIBRARIES: u64 = if cfg!(target_os = "linux") { 0 } else { 12 << 20 };

/// The same for any language, whose compiler or interpreter is `tool`.
pub(super) fn floor(kind: Kind, tool: &Path) -> u64 {
    let is_pypy = tool.file_name().is_some_and(|name| name.to_string_lossy().starts_with("pypy"));
    match kind {
        Kind::Python if is_pypy => (72 << 20) + SYSTEM_LIBRARIES,
        Kind::Python | Kind::Java => (16 << 20) + SYSTEM_LIBRARIES,
        _ => NATIVE_FLOOR,
    }
}

/// Bytes of an executable's global and static variables. 0 for any other file.
pub(super) fn static_memory(executable: &Path) -> u64 {
    let Ok(bytes) = File::open(executable).map(ReadCache::new) else { return 0 };
    let Ok(file) = object::File::parse(&bytes) else { return 0 };
    let variables = file.sections().filter(|section| section.kind() == SectionKind::Data || section.kind().is_bss());
    variables.map(|section| section.size()).fold(0, u64::saturating_add)
}
