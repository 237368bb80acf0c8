//! Zips as people make them. One is unpacked into a temporary folder, and then read as a folder.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use upsolve_input::text::{decode, excerpt};
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipArchive};

use crate::{Error, Fault, files};

const MOST_ENTRIES: usize = 20_000;
const MOST_GIB: u64 = 2;

pub(super) fn is_zip(path: &Path) -> bool {
    ["zip", "kpp"].iter().any(|extension| files::has_extension(path, extension))
}

/// Returns the folder with its files, and the temporary folder that holds that one.
pub(super) fn unpack(path: &Path) -> Result<(PathBuf, TempDir), Error> {
    let shown = path.display().to_string();
    let damaged = |detail: String| Error::from(Fault::ZipDamaged { path: shown.clone(), detail });
    let file = File::open(path).map_err(|error| Error::reading(path, error))?;
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(|error| damaged(error.to_string()))?;
    let too_large = Fault::ZipTooLarge { path: shown.clone(), entries: MOST_ENTRIES, gib: MOST_GIB };
    if archive.len() > MOST_ENTRIES {
        return Err(too_large.into());
    }
    // Everything is looked at before anything is written.
    let (mut wanted, mut room) = (Vec::new(), MOST_GIB << 30);
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(|error| damaged(error.to_string()))?;
        // Chinese Windows writes names in GBK, and some tools write `\` between folders.
        let name = decode(entry.name_raw().into()).map_err(|error| damaged(error.to_string()))?.replace('\\', "/");
        if entry.encrypted() {
            return Err(Fault::ZipEncrypted { path: shown }.into());
        }
        if !SUPPORTED_COMPRESSION_METHODS.contains(&entry.compression()) {
            return Err(Fault::ZipMethodUnknown { path: shown }.into());
        }
        room = room.checked_sub(entry.size()).ok_or(too_large.clone())?;
        let place = inside(&name).ok_or_else(|| Fault::ZipEscapes { path: shown.clone(), entry: excerpt(&name) })?;
        if !name.ends_with('/') && !entry.is_symlink() && !place.iter().any(|part| part == "__MACOSX") {
            wanted.push((index, place, entry.size()));
        }
    }

    let temporary = TempDir::with_prefix("upsolve-").map_err(|error| Error::writing(&std::env::temp_dir(), error))?;
    upsolve_runner::remove_on_termination(temporary.path());
    // Named after the zip, so that messages about its files make sense.
    let root = temporary.path().join(&*files::name(path));
    fs::create_dir(&root).map_err(|error| Error::writing(&root, error))?;
    // A checker in a zip cannot have `testlib.h` put beside it, so beside the zip will do.
    let testlib = path.with_file_name("testlib.h");
    for (index, place, size) in wanted {
        let entry = archive.by_index(index).map_err(|error| damaged(error.to_string()))?;
        let target = root.join(&place);
        match extract(entry, &target, size) {
            Err(error) if error.kind() == io::ErrorKind::StorageFull => return Err(Error::writing(&target, error)),
            extracted => extracted.map_err(|error| damaged(format!("{}: {error}", place.display())))?,
        }
        if files::has_extension(&target, "cpp") && testlib.is_file() && !target.with_file_name("testlib.h").exists() {
            fs::copy(&testlib, target.with_file_name("testlib.h")).map_err(|error| Error::reading(&testlib, error))?;
        }
    }
    Ok((root, temporary))
}

/// The entry's path below the root, unless it would lead out.
fn inside(name: &str) -> Option<PathBuf> {
    let parts = name.split('/').filter(|part| !["", "."].contains(part));
    if name.starts_with('/') || parts.clone().any(|part| part == ".." || (cfg!(windows) && part.contains(':'))) {
        return None;
    }
    Some(parts.collect())
}

/// An entry that is longer than it claims is cut off there, and is an error.
fn extract(entry: impl Read, target: &Path, size: u64) -> io::Result<()> {
    if let Some(folder) = target.parent() {
        fs::create_dir_all(folder)?;
    }
    let written = io::copy(&mut entry.take(size + 1), &mut File::create(target)?)?;
    if written == size { Ok(()) } else { Err(io::ErrorKind::InvalidData.into()) }
}
