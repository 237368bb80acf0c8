//! Zips as people make them. One is unpacked into a temporary folder, and then read as a folder.

mod contents;

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use upsolve_input::text::{decode, excerpt};
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipArchive};

use self::contents::{Contents, Entry, Excess, Stored};
use super::names;
use crate::unpacked::{Unpacked, shown};
use crate::{Error, Fault, Notice, files};

const MOST_ENTRIES: usize = 20_000;
const MOST_GIB: u64 = 2;
const DEEPEST: usize = 64;
const LONGEST_LINK: u64 = 4096;

pub(super) fn is_zip(path: &Path) -> bool {
    ["zip", "kpp"].iter().any(|extension| files::has_extension(path, extension))
}

/// Everything is looked at before anything is written. A link becomes a copy of what it stands for.
pub(super) fn unpack(path: &Path, notices: &mut Vec<Notice>) -> Result<Unpacked, Error> {
    let file = File::open(path).map_err(|error| Error::reading(path, error))?;
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(|error| damaged(path, error))?;
    let plan = list(&mut archive, path)?.plan().map_err(|excess| refusal(path, excess))?;
    if let Some((link, target)) = plan.broken_links.iter().find(|(link, _)| bears_on_verdicts(link)) {
        return Err(Fault::LinkLeadsAway { path: shown(&path.join(link)), target: excerpt(target) }.into());
    }
    if !plan.broken_links.is_empty() {
        let names = plan.broken_links.iter().take(10).map(|(link, _)| shown(&path.join(link))).collect();
        notices.push(Notice::LinksNotFollowed { names });
    }

    let unpacked = Unpacked::new(path)?;
    // A checker in a zip cannot have `testlib.h` put beside it, so beside the zip will do.
    let testlib = path.with_file_name("testlib.h");
    for (place, Stored { index, size }) in plan.files {
        let entry = archive.by_index(index).map_err(|error| damaged(path, error))?;
        let target = unpacked.folder().join(&place);
        match extract(entry, &target, size) {
            // It is the temporary folder's disk that is full, so that is what to name.
            Err(error) if error.kind() == io::ErrorKind::StorageFull => {
                return Err(Error::writing(&std::env::temp_dir(), error));
            }
            extracted => extracted.map_err(|error| damaged(path, format!("{}: {error}", place.display())))?,
        }
        let is_cpp = ["cpp", "cc", "cxx"].iter().any(|extension| files::has_extension(&target, extension));
        if is_cpp && testlib.is_file() && !target.with_file_name("testlib.h").exists() {
            fs::copy(&testlib, target.with_file_name("testlib.h")).map_err(|error| Error::reading(&testlib, error))?;
        }
    }
    Ok(unpacked)
}

fn list(archive: &mut ZipArchive<impl Read + Seek>, path: &Path) -> Result<Contents, Error> {
    if archive.len() > MOST_ENTRIES {
        return Err(refusal(path, Excess::Size));
    }
    let mut contents = Contents::default();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(|error| damaged(path, error))?;
        let name = name_from(entry.name_raw().into(), path)?;
        if entry.encrypted() {
            return Err(Fault::ZipEncrypted { path: shown(path) }.into());
        }
        if !SUPPORTED_COMPRESSION_METHODS.contains(&entry.compression()) {
            return Err(Fault::ZipMethodUnknown { path: shown(path) }.into());
        }
        let place = inside(&name).ok_or_else(|| Fault::ZipEscapes { path: shown(path), entry: excerpt(&name) })?;
        if place.iter().count() > DEEPEST {
            return Err(refusal(path, Excess::Depth));
        }
        let (is_link, size) = (entry.is_symlink(), entry.size());
        drop(entry);
        if place.iter().any(|part| part == "__MACOSX") {
            continue;
        }
        let entry = if name.ends_with('/') {
            Entry::Folder
        } else if is_link {
            let mut target = Vec::new();
            let entry = archive.by_index(index).map_err(|error| damaged(path, error))?;
            entry.take(LONGEST_LINK).read_to_end(&mut target).map_err(|error| damaged(path, error))?;
            Entry::Link(name_from(target, path)?)
        } else {
            Entry::File(Stored { index, size })
        };
        contents.add(place, entry);
    }
    Ok(contents)
}

/// Chinese Windows writes names in GBK, and some tools write `\` between folders.
fn name_from(bytes: Vec<u8>, zip: &Path) -> Result<String, Error> {
    Ok(decode(bytes).map_err(|error| damaged(zip, error))?.replace('\\', "/"))
}

fn damaged(zip: &Path, detail: impl ToString) -> Error {
    Fault::ZipDamaged { path: shown(zip), detail: detail.to_string() }.into()
}

fn refusal(zip: &Path, excess: Excess) -> Error {
    match excess {
        Excess::Size => Fault::ZipTooLarge { path: shown(zip), entries: MOST_ENTRIES, gib: MOST_GIB }.into(),
        Excess::Depth => Fault::ZipTooDeep { path: shown(zip), most: DEEPEST }.into(),
    }
}

/// Whether leaving out what lies at `place` could change a verdict. A missing header is named by the compiler.
fn bears_on_verdicts(place: &Path) -> bool {
    let is_for_judging = |part: &Path| names::is_for_tests(part) || files::name(part).starts_with("output_validator");
    let is_among_tests = place.ancestors().any(is_for_judging) && !files::has_extension(place, "h");
    is_among_tests
        || names::part(place).is_some()
        || names::is_own_file(place)
        || names::is_checker(place)
        || names::is_for_judging(place)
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
