//! What every Unix has. On macOS it is the whole back end.

mod files;
pub(super) mod launcher;
mod signals;
mod toolchain;
mod usage;

pub(crate) use self::files::*;
pub(crate) use self::signals::*;
pub(crate) use self::toolchain::*;

/// Only Windows makes one for a program.
pub(crate) fn has_own_console() -> bool {
    false
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn backend() -> std::sync::Arc<dyn crate::backend::Backend> {
    allow_more_open_files();
    std::sync::Arc::new(launcher::Portable)
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn gaps() -> Vec<crate::Gap> {
    launcher::GAPS.into()
}
