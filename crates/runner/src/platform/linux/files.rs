//! The fastest kinds of file that Linux has for a program's streams and folder.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::path::PathBuf;

use rustix::fs::{MemfdFlags, memfd_create};

use crate::platform::unix::private_folders;

const IN_MEMORY: &str = "/dev/shm";
const ROOMY: u64 = 1 << 30;

/// A file that no folder lists, and the same file opened again for reading only.
pub(crate) fn unnamed_file() -> io::Result<(File, File)> {
    let file = File::from(memfd_create("stream", MemfdFlags::CLOEXEC)?);
    let reader = File::open(format!("/proc/self/fd/{}", file.as_raw_fd()))?;
    Ok((file, reader))
}

/// It lies in memory where that has room, since files there cost a fraction of those on a disk.
pub(crate) fn private_folder() -> io::Result<PathBuf> {
    let builder = private_folders();
    if std::env::var_os("TMPDIR").is_none()
        && rustix::fs::statvfs(IN_MEMORY).is_ok_and(|space| space.f_bavail * space.f_frsize >= ROOMY)
        && let Ok(folder) = builder.tempdir_in(IN_MEMORY)
    {
        return Ok(folder.keep());
    }
    Ok(builder.tempdir()?.keep())
}
