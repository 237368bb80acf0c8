use std::io;

use serde::Serialize;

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
    #[error("{file} is Python 2, which is not installed")]
    Python2Missing { file: String, sign: upsolve_source::Python2Sign },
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
    #[error("programs run only on Linux and WSL")]
    UnsupportedSystem,
    #[error("interrupted")]
    Interrupted,
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::SystemFailed { reason: error.to_string() }
    }
}
