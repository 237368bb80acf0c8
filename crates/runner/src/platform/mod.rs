//! Everything that depends on the operating system: its back end, its kinds of file, and the habits of
//! its toolchains. `unix` and `windows` have the same items, and `linux` improves on some of the former's.

#[cfg(target_os = "linux")]
mod linux;
mod progress;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "linux")]
pub(crate) use self::linux::{PRECOMPILER, backend, gaps, prefer_huge_pages, private_folder, unnamed_file};
#[cfg(unix)]
pub(crate) use self::unix::*;
#[cfg(windows)]
pub(crate) use self::windows::*;

/// Whether programs should run without confinement. On Linux that is how the back end of macOS is tested, and on
/// Windows it gets past security software that refuses a lowered token.
#[cfg(any(target_os = "linux", windows))]
fn wants_portable() -> bool {
    std::env::var_os("UPSOLVE_BACKEND").is_some_and(|name| name == "portable")
}

/// What only Linux does otherwise.
#[cfg(not(target_os = "linux"))]
mod plain {
    use std::mem::MaybeUninit;

    use crate::build::Precompilation;

    /// Clang gains little from a precompiled header, and MinGW can crash on one.
    pub(crate) const PRECOMPILER: Option<fn(Precompilation)> = None;

    pub(crate) fn prefer_huge_pages(_: &mut [MaybeUninit<u8>]) {}
}
#[cfg(not(target_os = "linux"))]
pub(crate) use self::plain::*;
