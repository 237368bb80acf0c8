//! Finding the compilers and interpreters of this computer.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::language;
use crate::{Error, Settings, platform, settings};

/// What this computer has for building programs.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Toolchain {
    /// For each language, built in or from the settings.
    pub tools: Vec<Tool>,
    /// Where builds are kept, if the system says where they may be.
    pub cache: Option<PathBuf>,
}

/// The compiler or interpreter of a language.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Tool {
    /// The language's name, as `--language` takes it.
    pub language: String,
    /// Where it is, or why it cannot be used.
    pub path: Result<PathBuf, Error>,
    /// As it says itself.
    pub version: Option<String>,
}

impl Toolchain {
    /// Whether the tool of the language with this name is there. That is much quicker than a survey.
    pub fn has(settings: &Settings, language: &str) -> bool {
        language::all(settings).is_ok_and(|all| all.iter().any(|own| own.name == language && own.find_tool().is_ok()))
    }

    /// Looks for each tool, and starts it to ask for its version.
    ///
    /// # Errors
    /// If the settings describe a language only in part.
    pub fn survey(settings: &Settings) -> Result<Self, Error> {
        let mut tools = Vec::new();
        // Python 2 is of interest only to those who have it.
        for language in language::all(settings)?.iter().filter(|it| !it.is_python2() || it.find_tool().is_ok()) {
            let path = language.find_tool();
            let version = path.as_ref().ok().and_then(|tool| version(tool, language.version_flag()?));
            tools.push(Tool { language: language.name.clone(), path, version });
        }
        Ok(Self { tools, cache: settings::cache_folder() })
    }
}

pub(super) fn find(command: &str) -> Result<PathBuf, Error> {
    platform::find_tool(command).ok_or_else(|| missing(command))
}

pub(super) fn missing(command: &str) -> Error {
    Error::ToolMissing { tool: command.into(), package: platform::package_with(command).map(String::from) }
}

pub(super) fn is_script(path: &Path) -> bool {
    let mut start = [0; 2];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"#!"
}

/// What a tool prints for a quick question, or nothing if it fails.
pub(crate) fn ask(tool: &Path, args: &[&str]) -> String {
    let output = platform::question(tool).args(args).stdin(Stdio::null()).output();
    output.map(|output| String::from_utf8_lossy(&output.stdout).into_owned()).unwrap_or_default()
}

/// The first number with dots that a tool prints for `flag`, outside brackets. Older ones print it as an error.
pub(super) fn version(tool: &Path, flag: &str) -> Option<String> {
    static NUMBER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\([^)]*\)|\b(\d+(?:\.\d+)+)").expect("a fixed pattern"));
    let printed = printed_for(tool, flag).ok()?;
    NUMBER.captures_iter(&printed).find_map(|found| Some(found.get(1)?.as_str().into()))
}

/// Both streams, by way of a file, since whatever the tool starts could hold a pipe open for ever.
fn printed_for(tool: &Path, flag: &str) -> io::Result<String> {
    let (mut file, mut bytes) = (tempfile::tempfile()?, Vec::new());
    platform::question(tool)
        .arg(flag)
        .stdin(Stdio::null())
        .stdout(file.try_clone()?)
        .stderr(file.try_clone()?)
        .status()?;
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
