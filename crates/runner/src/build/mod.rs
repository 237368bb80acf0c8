//! From source to program. Each kind of language has a file with its recipe.

mod cache;
mod cargo;
mod custom;
mod header;
mod hook;
mod java;
mod language;
mod native;
mod python;
mod rust;
mod workshop;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use self::cache::Cache;
pub(crate) use self::header::Errand;
use self::language::{Kind, Language};
use self::workshop::Workshop;
use crate::program::Launch;
use crate::{Error, Program, Settings, platform};

/// A program as its author gave it.
#[derive(Debug, Clone)]
pub struct Source {
    path: PathBuf,
    text: Option<String>,
    language: Option<String>,
    archive: Option<PathBuf>,
}

impl Source {
    /// The file at `path`, with its decoded `text`, or with none if it is binary.
    pub fn new(path: &Path, text: Option<String>) -> Self {
        Self { path: std::path::absolute(path).unwrap_or_else(|_| path.into()), text, language: None, archive: None }
    }

    /// Names the language, where the extension does not tell it.
    #[must_use]
    pub fn in_language(self, language: Option<String>) -> Self {
        Self { language, ..self }
    }

    /// Says that it was unpacked from `archive`, so that its build serves the next unpacking too.
    #[must_use]
    pub fn unpacked_from(self, archive: &Path) -> Self {
        Self { archive: std::path::absolute(archive).ok(), ..self }
    }

    /// Its text, which is empty for a binary.
    pub fn text(&self) -> &str {
        self.text.as_deref().unwrap_or("")
    }

    /// Its file name.
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }
}

/// Which build of a program to make.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flavour {
    /// As a contest would build it.
    Plain,
    /// With sanitizers and library assertions for C and C++, or overflow checks for Rust.
    Checked,
}

/// Builds programs with the machine's own toolchains, through a cache that processes can share.
#[derive(Debug, Clone)]
pub struct Builder {
    languages: Arc<[Language]>,
    cache: Arc<Cache>,
    cancelled: Arc<AtomicBool>,
}

impl Builder {
    /// A builder with the user's settings.
    ///
    /// # Errors
    /// If the system cannot run programs, or there is nowhere to keep builds.
    pub fn new(settings: &Settings) -> Result<Self, Error> {
        if !platform::SUPPORTED {
            return Err(Error::UnsupportedSystem);
        }
        let cache = Arc::new(Cache::open(settings.cache_size)?);
        Ok(Self { languages: language::all(settings)?.into(), cache, cancelled: Arc::default() })
    }

    /// A builder like this one, whose builds can be [cancelled](Self::cancel) on their own.
    #[must_use]
    pub fn detached(&self) -> Self {
        Self { cancelled: Arc::default(), ..self.clone() }
    }

    /// Makes running and later builds fail with [`Error::Interrupted`].
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Builds `source`, or finds that build in the cache. Nothing is written beside the source.
    ///
    /// # Errors
    /// [`Error::DoesNotCompile`] if the source is at fault, [`Error::NoSuchBuild`] if its
    /// language has no such flavour, and others if the toolchain is.
    pub fn build(&self, source: &Source, flavour: Flavour) -> Result<Program, Error> {
        let language = language::of(source, &self.languages)?;
        let has_checks = |language: &Language| matches!(language.kind, Kind::C | Kind::Cpp | Kind::Rust);
        if flavour == Flavour::Checked && !language.is_some_and(has_checks) {
            return Err(Error::NoSuchBuild);
        }
        let Some(language) = language else { return custom::executable(source, &self.languages) };
        let tool = language.find_tool()?;
        let identity = language.identify(&tool);
        // What a source includes depends on where it lies.
        let place = source.archive.as_ref().map_or(source.path.clone(), |archive| archive.join(source.name()));
        let key = format!("{language:?} {identity} {flavour:?} {place:?} {:?}", source.text());
        let program = self.cache.get_or_make(&key, source.folder(), |folder| {
            let mut shop = Workshop::new(self, source, language, flavour, &tool, folder);
            let mut launch: Launch = match language.kind {
                Kind::C | Kind::Cpp => native::build(&mut shop),
                Kind::Rust => rust::build(&mut shop),
                Kind::Java => java::build(&mut shop),
                Kind::Python => python::build(&mut shop),
                Kind::Custom => custom::build(&mut shop),
            }?;
            launch.slow = language.slow;
            launch.readable.extend(language.readable.iter().cloned());
            Ok((launch, shop.dependencies))
        })?;
        Ok(Program { text: source.text().into(), ..program })
    }
}
