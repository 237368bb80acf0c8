//! The one folder that a program may write in.

use std::fs::{self, File, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

const MOST_ENTRIES: usize = 1000;
const DEEPEST: usize = 16;
const ROOMY: u64 = 1 << 30;

/// It lies in memory where that has room, since files there cost a fraction of those on a disk.
pub(super) fn create() -> io::Result<PathBuf> {
    let is_roomy = |folder| rustix::fs::statvfs(folder).is_ok_and(|space| space.f_bavail * space.f_frsize >= ROOMY);
    let mut builder = tempfile::Builder::new();
    builder.prefix("upsolve-").permissions(Permissions::from_mode(0o700));
    let in_memory =
        (std::env::var_os("TMPDIR").is_none() && is_roomy("/dev/shm")).then(|| builder.tempdir_in("/dev/shm"));
    Ok(in_memory.and_then(Result::ok).map_or_else(|| builder.tempdir(), Ok)?.keep())
}

/// Leaves exactly `files` in the folder.
pub(super) fn furnish(folder: &Path, files: &[(&str, &[u8])]) -> io::Result<()> {
    let write = |(name, content): &(&str, &[u8])| {
        if name.ends_with('/') { fs::create_dir(folder.join(name)) } else { fs::write(folder.join(name), content) }
    };
    // Writing over last run's files is cheaper than making them anew, unless they were spoilt.
    clear(folder, files)?;
    files.iter().try_for_each(write).or_else(|_| {
        clear(folder, &[])?;
        files.iter().try_for_each(write)
    })
}

/// The plain files below `folder` with their sizes, or `None` if there are too many.
fn files(folder: &Path) -> Option<Vec<(PathBuf, u64)>> {
    let (mut files, mut pending, mut seen) = (Vec::new(), vec![(folder.to_owned(), 0)], 0);
    while let Some((folder, depth)) = pending.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            seen += 1;
            match entry.metadata() {
                _ if seen > MOST_ENTRIES || depth > DEEPEST => return None,
                Ok(found) if found.is_dir() => pending.push((entry.path(), depth + 1)),
                Ok(found) if found.is_file() => files.push((entry.path(), found.len())),
                _ => {}
            }
        }
    }
    Some(files)
}

/// Bytes stored. Too many files count as too many bytes.
pub(super) fn size(folder: &Path) -> u64 {
    files(folder).map_or(u64::MAX, |files| files.iter().map(|(_, size)| size).sum())
}

/// The files other than the `given` ones, or `None` if they hold more than `room` bytes.
pub(super) fn harvest(folder: &Path, given: &[(&str, &[u8])], room: u64) -> Option<Vec<(String, Vec<u8>)>> {
    let mut left = room;
    let mut harvest = Vec::new();
    for (path, size) in files(folder)? {
        let name = path.strip_prefix(folder).ok()?.to_string_lossy().into_owned();
        if given.iter().all(|(given, _)| *given != name) {
            left = left.checked_sub(size)?;
            let mut content = Vec::new();
            // A file that the program made unreadable counts as empty.
            let file = File::options().read(true).custom_flags(libc::O_NOFOLLOW | libc::O_NONBLOCK).open(path);
            let _ = file.and_then(|file| file.take(size).read_to_end(&mut content));
            harvest.push((name, content));
        }
    }
    Some(harvest)
}

fn clear(folder: &Path, kept: &[(&str, &[u8])]) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        match entry.file_type()? {
            kind if kind.is_dir() => remove(&entry.path())?,
            kind if kind.is_file() && kept.iter().any(|(name, _)| entry.file_name() == *name) => {}
            _ => fs::remove_file(entry.path())?,
        }
    }
    Ok(())
}

pub(super) fn remove(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder).or_else(|_| {
        // A program can make a folder that not even its owner may list.
        fs::set_permissions(folder, Permissions::from_mode(0o700))?;
        clear(folder, &[])?;
        fs::remove_dir(folder)
    })
}
