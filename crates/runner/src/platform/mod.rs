//! Everything that depends on the operating system: its back end, its kinds of file, and the habits of
//! its toolchains. Another system is one more module with the same items as `unsupported`.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
pub(crate) use linux::*;

#[cfg(not(target_os = "linux"))]
mod unsupported;
#[cfg(not(target_os = "linux"))]
pub(crate) use unsupported::*;
