use std::ffi::OsStr;
use std::io;
use std::path::Path;

use serde::Serialize;

use crate::platform;

/// Why a program could not be built or run. Only [`Error::DoesNotCompile`] is the program's fault.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum Error {
    #[error("{file} does not compile:\n{first_error}")]
    DoesNotCompile { file: String, first_error: String },
    #[error("{tool} is not installed")]
    ToolMissing { tool: String, package: Option<String> },
    #[error("the library {name} is not installed")]
    LibraryMissing { name: String, from: String },
    #[error("{tool} failed: {detail}")]
    ToolFailed { tool: String, detail: String },
    #[error("the language of {file} is not known")]
    UnknownLanguage { file: String, extensions: Vec<String> },
    #[error("there is no language {name:?}")]
    NoSuchLanguage { name: String, names: Vec<String> },
    #[error("the settings of the language {name:?} lack a `run` command")]
    LanguageIncomplete { name: String },
    #[error("this language has no such build")]
    NoSuchBuild,
    #[error("cannot use the cache at {path}: {reason}")]
    CacheUnusable { path: String, reason: String },
    #[error("cannot start {command}: {reason}")]
    CannotStart { command: String, reason: String },
    #[error("the operating system refused: {reason}")]
    SystemFailed { reason: String },
    /// Every system that upsolve builds for can run programs, so nothing gives this.
    #[error("programs cannot be run on this system")]
    UnsupportedSystem,
    #[error("interrupted")]
    Interrupted,
    #[error("{file} is Python 2, which is not installed")]
    Python2Missing { file: String, sign: upsolve_source::Python2Sign },
    #[error("the module {name} is made by a step that only some judges run")]
    ModuleNotMade { name: String },
    #[error("{shortage}{}", path.as_ref().map(|path| format!(" at {path}")).unwrap_or_default())]
    RanShort { shortage: Shortage, path: Option<String> },
    #[error("{file} needs a newer compiler than {tool} {version}:\n{first_error}")]
    CompilerTooOld { file: String, tool: String, version: String, first_error: String },
    #[error("this system has no {name}")]
    OnlyOnLinux { name: String },
    #[error("an experiment's copy does not compile")]
    LinesRejected { lines: Vec<usize> },
}

/// Something that this computer has run out of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum Shortage {
    #[error("the disk is full")]
    DiskFull,
    #[error("too many files are open")]
    TooManyOpenFiles,
}

impl Shortage {
    /// The shortage that `error` tells of, if any.
    pub fn of(error: &io::Error) -> Option<Self> {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Some(Self::DiskFull),
            // A library may have wrapped the system's error, and kept only its words.
            _ => Self::told_in(&error.to_string()).next().map(|(_, shortage)| shortage),
        }
    }

    /// The system's words for shortages that `text` has.
    fn told_in(text: &str) -> impl Iterator<Item = (&'static str, Self)> {
        platform::SHORTAGES.iter().copied().filter(|(words, _)| text.contains(words))
    }
}

impl Error {
    pub(crate) fn starting(command: &OsStr, error: &io::Error) -> Self {
        match Shortage::of(error) {
            Some(shortage) => Self::RanShort { shortage, path: None },
            None => Self::CannotStart { command: command.display().to_string(), reason: error.to_string() },
        }
    }

    /// Says that a shortage with no known place was met at `path`.
    pub(crate) fn at(self, path: &Path) -> Self {
        match self {
            Self::RanShort { shortage, path: None } => {
                Self::RanShort { shortage, path: Some(path.display().to_string()) }
            }
            other => other,
        }
    }

    /// Fails if a tool `printed` that it ran short, unless it may only be quoting the `source`.
    pub(crate) fn check_for_shortage(printed: &str, source: &str) -> Result<(), Self> {
        match Shortage::told_in(printed).find(|(words, _)| !source.contains(words)) {
            Some((_, shortage)) => Err(Self::RanShort { shortage, path: None }),
            None => Ok(()),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match Shortage::of(&error) {
            Some(shortage) => Self::RanShort { shortage, path: None },
            None => Self::SystemFailed { reason: error.to_string() },
        }
    }
}
