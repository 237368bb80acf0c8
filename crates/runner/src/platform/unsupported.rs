//! A system without a back end. Only a fake one gets as far as files and toolchains.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::mem::MaybeUninit;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::backend::Backend;
use crate::build::Precompilation;
use crate::{Gap, Shortage};

pub(crate) const SHORTAGES: &[(&str, Shortage)] = &[];
pub(crate) const INHERITED_VARIABLES: &[&str] = &[];
pub(crate) const PROGRAM_VARIABLES: &[(&str, &str)] = &[];
pub(crate) const COMPILER_VARIABLES: &[(&str, &str)] = &[];
pub(crate) const LINK_FLAGS: &[&str] = &[];
pub(crate) const STATIC_LINK_FLAG: Option<&str> = None;
pub(crate) const NATIVE_FORK_SERVER: Option<&str> = None;
pub(crate) const PYTHON_FORK_SERVER: Option<&str> = None;

pub(crate) fn backend() -> Option<Arc<dyn Backend>> {
    None
}

pub(crate) fn gaps() -> Vec<Gap> {
    Vec::new()
}

pub(crate) fn on_interrupt(_: fn()) {}

pub(crate) fn on_termination(_: fn(i32)) {}

pub(crate) fn end_by(signal: i32) -> ! {
    exit_at_once(128 + signal)
}

pub(crate) fn exit_at_once(code: i32) -> ! {
    std::process::exit(code)
}

pub(crate) fn precompile_in_background(precompilation: Precompilation) {
    std::thread::spawn(move || precompilation.run());
}

pub(crate) fn prefer_huge_pages(_: &mut [MaybeUninit<u8>]) {}

pub(crate) fn unnamed_file() -> io::Result<(File, File)> {
    let file = tempfile::NamedTempFile::new()?;
    let reader = file.reopen()?;
    Ok((file.into_file(), reader))
}

pub(crate) fn pipe() -> io::Result<(PipeReader, PipeWriter)> {
    io::pipe()
}

pub(crate) fn read_waiting(_: &PipeReader, _: &mut Vec<u8>) {}

pub(crate) fn private_folder() -> io::Result<PathBuf> {
    Ok(tempfile::TempDir::with_prefix("upsolve-")?.keep())
}

pub(crate) fn check_room(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn open_plain_file(path: &Path) -> io::Result<File> {
    File::open(path)
}

pub(crate) fn reclaim_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn is_system_file(_: &Path) -> bool {
    false
}

pub(crate) fn installation(tool: &Path) -> Vec<PathBuf> {
    vec![tool.into()]
}

pub(crate) fn package_with(_: &str) -> Option<&'static str> {
    None
}

pub(crate) fn script_command(interpreter: Vec<String>) -> Vec<String> {
    interpreter
}
