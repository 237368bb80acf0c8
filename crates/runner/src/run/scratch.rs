//! The one folder that a program may write in.

use std::fs;
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use walkdir::WalkDir;

use crate::{Shortage, platform};

/// A name with its content.
type Left = (String, Vec<u8>);

const MOST_ENTRIES: usize = 1000;
const DEEPEST: usize = 17;

/// Names with their contents. A name that ends in `/` is a folder.
type Given<'a> = &'a [(&'a str, &'a [u8])];

#[derive(Debug)]
pub(super) struct Scratch(PathBuf);

impl Scratch {
    pub(super) fn new() -> io::Result<Self> {
        platform::private_folder().map(Self)
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }

    /// Leaves exactly `files` in the folder.
    pub(super) fn furnish(&self, files: Given<'_>) -> io::Result<()> {
        // Writing over last run's files is cheaper than making them anew, unless they were spoilt.
        clear(&self.0, files)?;
        if self.write(files).is_err() {
            clear(&self.0, &[])?;
            self.write(files)?;
        }
        Ok(())
    }

    fn write(&self, files: Given<'_>) -> io::Result<()> {
        for (name, content) in files {
            if name.ends_with('/') {
                fs::create_dir(self.0.join(name))?;
            } else {
                fs::write(self.0.join(name), content)?;
            }
        }
        Ok(())
    }

    /// The plain files with their sizes, or `None` if there are too many.
    fn files(&self) -> io::Result<Option<Vec<(PathBuf, u64)>>> {
        let mut files = Vec::new();
        for (seen, entry) in WalkDir::new(&self.0).min_depth(1).into_iter().enumerate() {
            let Some(entry) = if_readable(entry.map_err(io::Error::from))? else { continue };
            if seen >= MOST_ENTRIES || entry.depth() > DEEPEST {
                return Ok(None);
            }
            // On Windows, the folder's own record of an open file's size is stale.
            if entry.file_type().is_file()
                && let Ok(file) = fs::symlink_metadata(entry.path())
            {
                files.push((entry.into_path(), file.len()));
            }
        }
        Ok(Some(files))
    }

    /// Bytes stored. Too many files count as too many bytes.
    pub(super) fn size(&self) -> io::Result<u64> {
        Ok(self.files()?.map_or(u64::MAX, |files| files.iter().map(|(_, size)| size).sum()))
    }

    /// The files other than the `given` ones, or `None` if they hold more than `room` bytes.
    pub(super) fn harvest(&self, given: Given<'_>, mut room: u64) -> io::Result<Option<Vec<Left>>> {
        let Some(files) = self.files()? else { return Ok(None) };
        let mut harvest = Vec::new();
        for (path, size) in files {
            let name = path.strip_prefix(&self.0).unwrap_or(&path).to_string_lossy().replace(MAIN_SEPARATOR, "/");
            if given.iter().all(|(given, _)| *given != name) {
                if size > room {
                    return Ok(None);
                }
                room -= size;
                let mut content = Vec::new();
                if_readable(
                    platform::open_plain_file(&path).and_then(|file| file.take(size).read_to_end(&mut content)),
                )?;
                harvest.push((name, content));
            }
        }
        // On a full disk, what the program wrote has been cut short.
        if !harvest.is_empty() {
            platform::check_room(&self.0)?;
        }
        Ok(Some(harvest))
    }
}

/// What a program made unreadable counts as empty, but a shortage is not its doing.
fn if_readable<T>(read: io::Result<T>) -> io::Result<Option<T>> {
    match read {
        Err(error) if Shortage::of(&error).is_some() => Err(error),
        read => Ok(read.ok()),
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // The back end may have removed it already.
        let _ = platform::retry_if_locked(|| remove(&self.0));
    }
}

fn clear(folder: &Path, kept: Given<'_>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let kind = entry.file_type()?;
        if kind.is_dir() {
            remove(&entry.path())?;
        } else if !kind.is_file() || kept.iter().all(|(name, _)| entry.file_name() != *name) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

pub(crate) fn remove(folder: &Path) -> io::Result<()> {
    if fs::remove_dir_all(folder).is_ok() {
        return Ok(());
    }
    // A program can make a folder that not even its owner may list.
    platform::reclaim_folder(folder)?;
    clear(folder, &[])?;
    fs::remove_dir(folder)
}
