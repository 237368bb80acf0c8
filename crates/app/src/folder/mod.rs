//! One problem's folder, as fields that a page edits. Each is a file, or a key of `problem.toml`.

mod field;
mod keys;
mod programs;
mod reading;
mod samples;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::Serialize;
use upsolve_judge::files::{self, Saved};
use upsolve_judge::{StatementFile, save};
use upsolve_source::Language;

pub(crate) use self::field::{Field, Slot};
pub(crate) use self::samples::{MOST_ZIP_BYTES, Sample};
use crate::error::{Error, Fault};

/// Of one field.
const MOST_BYTES: usize = upsolve_statement::Statement::MAX_BYTES;
pub(crate) const SPEC: &str = "input.spec";

#[derive(Debug, Clone)]
pub(crate) struct Folder {
    /// Nothing outside this is read or written.
    shelf: PathBuf,
    path: PathBuf,
}

/// What a field holds. One with no file is empty.
#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct Content {
    pub(crate) text: String,
    /// A page names the version that it has edited, so that it never overwrites one that it has not seen.
    pub(crate) version: String,
    /// The extension of a program's file.
    pub(crate) language: Option<&'static str>,
}

impl Folder {
    pub(crate) fn new(shelf: &Path, path: PathBuf) -> Result<Self, Error> {
        let folder = Self { shelf: shelf.into(), path };
        folder.file("")?;
        Ok(folder)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn name(&self) -> String {
        file_name(&self.path)
    }

    pub(crate) fn title(&self) -> String {
        match self.text(&Field::Key("name")) {
            Ok(title) if !title.is_empty() => title,
            _ => self.name(),
        }
    }

    pub(crate) fn modified(&self) -> Option<SystemTime> {
        modified(&self.path)
    }

    pub(crate) fn text(&self, field: &Field) -> Result<String, Error> {
        Ok(self.read(field)?.text)
    }

    pub(crate) fn read(&self, field: &Field) -> Result<Content, Error> {
        let (text, language) = match (field, self.path_of(field)?) {
            (Field::Key(key), _) => (self.key(key)?, None),
            (_, Some(path)) if path.exists() => {
                let text = decoded(file_name(&path), &files::bytes(&path, MOST_BYTES)?)?;
                (text, Language::of_file(&file_name(&path)).extension())
            }
            _ => (String::new(), None),
        };
        let hash = blake3::Hasher::new().update(text.as_bytes()).update(language.unwrap_or("").as_bytes()).finalize();
        Ok(Content { text, version: hash.to_hex()[..16].into(), language })
    }

    /// An empty text removes the file or the key. A program's `language` is detected, unless it is given.
    pub(crate) fn write(&self, field: &Field, text: &str, language: Option<Language>) -> Result<(), Error> {
        // What could not be read back is not written.
        decoded(field.to_string(), text.as_bytes())?;
        match field {
            Field::Key(key) => self.set_key(key, text),
            Field::Program(slot) => self.write_program(*slot, text, language),
            _ => self.path_of(field)?.map_or(Ok(()), |path| store(&path, text)),
        }
    }

    /// `None` for a key, and for a program that there is not.
    pub(crate) fn path_of(&self, field: &Field) -> Result<Option<PathBuf>, Error> {
        let name = match field {
            Field::Statement => StatementFile::paths_in(&self.path).into_iter().next().or(Some("statement.md".into())),
            Field::Program(slot) => self.program_name(*slot)?,
            Field::Spec => Some(SPEC.into()),
            // Hidden, so that it is not taken for a test.
            Field::OwnInput => Some(".own-input.txt".into()),
            Field::Test(name) => Some(Path::new("tests").join(name)),
            Field::Key(_) => None,
        };
        name.map(|name| self.file(name)).transpose()
    }

    /// The one way from a name to a path. Neither `..` nor a link leads it off the shelf.
    fn file(&self, name: impl AsRef<Path>) -> Result<PathBuf, Error> {
        let path = self.path.join(name);
        let is_inside = path.ancestors().find_map(|known| {
            let rest = path.strip_prefix(known).ok()?;
            Some(dunce::canonicalize(known).ok()?.starts_with(&self.shelf) && rest.iter().all(|part| part != ".."))
        });
        if is_inside == Some(true) {
            Ok(path)
        } else {
            Err(Fault::AppOutside { path: path.display().to_string() }.into())
        }
    }
}

/// The text of a file called `name`, if a field can hold it.
pub(crate) fn decoded(name: String, bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > MOST_BYTES {
        return Err(Fault::AppTooLarge { mib: MOST_BYTES >> 20 }.into());
    }
    Ok(Saved::new(name, bytes.into()).text()?)
}

/// Writes the whole file or nothing.
fn store(path: &Path, text: &str) -> Result<(), Error> {
    let cannot_write = |error| upsolve_judge::Error::writing(path, error);
    if text.is_empty() {
        if path.exists() {
            upsolve_runner::retry_if_locked(|| fs::remove_file(path)).map_err(cannot_write)?;
        }
        return Ok(());
    }
    fs::create_dir_all(path.parent().unwrap_or(path)).map_err(cannot_write)?;
    Ok(save::replace(path, |file| file.write_all(text.as_bytes()))?)
}

fn rename(from: &Path, to: &Path) -> Result<(), Error> {
    Ok(upsolve_runner::retry_if_locked(|| fs::rename(from, to))
        .map_err(|error| upsolve_judge::Error::writing(to, error))?)
}

/// `path` if nothing has it, or else the same with a number.
fn free_path(path: &Path) -> PathBuf {
    let [stem, extension] = [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().display());
    let (mut free, mut number) = (path.to_owned(), 1);
    while free.symlink_metadata().is_ok() {
        number += 1;
        free = path.with_file_name(format!("{stem}-{number}.{extension}"));
    }
    free
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|found| found.modified()).ok()
}
