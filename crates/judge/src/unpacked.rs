//! The temporary folders that zips are unpacked into, and keeping their names out of messages.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

use crate::{Error, files};

/// A folder that stands for a zip, and is removed when this is dropped.
#[derive(Debug)]
pub(crate) struct Unpacked {
    zip: PathBuf,
    folder: PathBuf,
    _temporary: TempDir,
}

impl Unpacked {
    /// An empty folder for the files of `zip`.
    pub(crate) fn new(zip: &Path) -> Result<Self, Error> {
        let temporary =
            TempDir::with_prefix("upsolve-").map_err(|error| Error::writing(&std::env::temp_dir(), error))?;
        upsolve_runner::remove_on_termination(temporary.path());
        let folder = temporary.path().join(&*files::name(zip));
        fs::create_dir(&folder).map_err(|error| Error::writing(&folder, error))?;
        zips_by_folder().insert(folder.display().to_string(), zip.display().to_string());
        Ok(Self { zip: zip.into(), folder, _temporary: temporary })
    }

    /// As the user named it.
    pub(crate) fn zip(&self) -> &Path {
        &self.zip
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }
}

impl Drop for Unpacked {
    fn drop(&mut self) {
        zips_by_folder().remove(&self.folder.display().to_string());
    }
}

/// Errors are made wherever a file is read, far from the problem that knows where the file came from.
fn zips_by_folder() -> MutexGuard<'static, BTreeMap<String, String>> {
    static ZIPS: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());
    ZIPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A path for a message. One inside a zip reads as `downloads/data.zip/1.in`.
pub(crate) fn shown(path: &Path) -> String {
    as_named(&path.display().to_string())
}

/// `text`, with every path inside a zip as [`shown`] gives it.
pub(crate) fn as_named(text: &str) -> String {
    zips_by_folder().iter().fold(text.into(), |text, (folder, zip)| text.replace(folder, zip))
}
