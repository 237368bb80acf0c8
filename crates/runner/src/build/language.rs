//! The languages, and the tools that build them.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::Source;
use crate::{Error, Settings};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    C,
    Cpp,
    Java,
    Python,
    Rust,
    Custom,
}

#[derive(Debug, Clone)]
pub(super) struct Language {
    name: String,
    pub(super) kind: Kind,
    extensions: Vec<String>,
    command: String,
    /// The Debian and Ubuntu package with the usual command.
    package: Option<&'static str>,
    pub(super) flags: Vec<String>,
    pub(super) compile: Vec<String>,
    pub(super) run: Vec<String>,
    pub(super) readable: Vec<PathBuf>,
    pub(super) slow: bool,
}

/// Name, kind, extensions, command, package and flags.
const BUILT_IN: [(&str, Kind, &str, &str, &str, &str); 6] = [
    ("c", Kind::C, "c", "gcc", "gcc", "-O2 -DONLINE_JUDGE"),
    ("cpp", Kind::Cpp, "cpp cc cxx c++", "g++", "g++", "-O2 -DONLINE_JUDGE"),
    ("java", Kind::Java, "java", "javac", "default-jdk-headless", ""),
    ("python", Kind::Python, "py", "python3", "python3", ""),
    ("pypy", Kind::Python, "pypy", "pypy3", "pypy3", ""),
    ("rust", Kind::Rust, "rs", "rustc", "rustup", "-O"),
];

/// The user's own languages come first, so that they can take over an extension.
pub(super) fn all(settings: &Settings) -> Result<Vec<Language>, Error> {
    let words = |text: &str| text.split_whitespace().map(String::from).collect();
    let language = |(name, kind, extensions, command, package, flags): (&str, _, _, &str, &'static str, _)| Language {
        name: name.into(),
        kind,
        extensions: words(extensions),
        command: command.into(),
        package: Some(package),
        flags: words(flags),
        compile: Vec::new(),
        run: Vec::new(),
        readable: Vec::new(),
        slow: matches!(kind, Kind::Java | Kind::Python),
    };
    let mut languages = Vec::from(BUILT_IN.map(language));
    for (name, wanted) in &settings.languages {
        let known = languages.iter().position(|language| language.name == *name).map(|at| languages.remove(at));
        let mut own = known.unwrap_or_else(|| language((name, Kind::Custom, name, "", "", "")));
        if !wanted.run.is_empty() {
            (own.kind, own.compile, own.run) = (Kind::Custom, wanted.compile.clone(), wanted.run.clone());
        } else if own.kind == Kind::Custom || !wanted.compile.is_empty() {
            return Err(Error::LanguageIncomplete { name: name.clone() });
        }
        if let Some(command) = wanted.compile.first().or(wanted.run.first()).or(wanted.command.as_ref()) {
            (own.command, own.package) = (command.clone(), None);
        }
        own.extensions = wanted.extensions.clone().unwrap_or(own.extensions);
        own.flags = wanted.flags.clone().unwrap_or(own.flags);
        own.slow = wanted.slow.unwrap_or(own.slow);
        own.readable.clone_from(&wanted.readable);
        languages.insert(0, own);
    }
    Ok(languages)
}

/// `None` for a file that should be run as it is.
pub(super) fn of<'a>(source: &Source, languages: &'a [Language]) -> Result<Option<&'a Language>, Error> {
    let named = |name: &str| languages.iter().find(|language| language.name.eq_ignore_ascii_case(name));
    if let Some(name) = &source.language {
        let names = || languages.iter().map(|language| language.name.clone()).collect();
        return named(name).map(Some).ok_or_else(|| Error::NoSuchLanguage { name: name.clone(), names: names() });
    }
    let first_line = source.text().lines().next().filter(|line| line.starts_with("#!")).unwrap_or("");
    let announced = |name| first_line.contains(name).then(|| named(name)).flatten();
    // To compilers, only the case tells `.C`, which is C++, from `.c`.
    let path = if source.path.extension() == Some("C".as_ref()) { Path::new("a.cpp") } else { &source.path };
    let by_extension = languages.iter().find(|language| language.owns(path));
    Ok(announced("pypy").or(by_extension).or_else(|| announced("python")).filter(|_| source.text.is_some()))
}

pub(super) fn extensions(languages: &[Language]) -> Vec<String> {
    languages.iter().flat_map(|language| &language.extensions).map(|extension| format!(".{extension}")).collect()
}

impl Language {
    pub(super) fn owns(&self, path: &Path) -> bool {
        let found = path.extension().unwrap_or_default();
        self.extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension.trim_start_matches('.')))
    }

    pub(super) fn find_tool(&self) -> Result<PathBuf, Error> {
        let tool = find(&self.command, self.package)?;
        // A version manager's shim is a script, slow to start and free to pick any interpreter.
        if self.kind == Kind::Python && is_script(&tool) {
            let real = ask(&tool, &["-c", "import sys; print(sys.executable)"]);
            return find(real.trim(), None).map_err(|_| missing(&self.command, self.package));
        }
        Ok(tool)
    }

    /// Changes whenever the tool or its search paths do.
    pub(super) fn identify(&self, tool: &Path) -> String {
        let file = fs::metadata(tool).map(|file| (file.len(), file.modified().ok())).ok();
        // Rustup's proxy stays the same while the compiler behind it changes.
        let version = (self.kind == Kind::Rust).then(|| ask(tool, &["--version"]));
        let paths = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "PYTHONPATH"].map(std::env::var_os);
        format!("{tool:?} {:?} {file:?} {version:?} {paths:?}", fs::canonicalize(tool).ok())
    }
}

pub(super) fn find(command: &str, package: Option<&str>) -> Result<PathBuf, Error> {
    which::which(command).map_err(|_| missing(command, package))
}

fn missing(command: &str, package: Option<&str>) -> Error {
    Error::ToolMissing { tool: command.into(), package: package.map(String::from) }
}

fn is_script(path: &Path) -> bool {
    let mut start = [0; 2];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"#!"
}

/// What a tool prints for a quick question, or nothing if it fails.
pub(super) fn ask(tool: &Path, args: &[&str]) -> String {
    let output = Command::new(tool).args(args).stdin(Stdio::null()).output();
    output.map(|output| String::from_utf8_lossy(&output.stdout).into_owned()).unwrap_or_default()
}

/// What a tool at `PREFIX/bin/tool` needs to read of its installation.
pub(super) fn installation(tool: &Path) -> Vec<PathBuf> {
    let real = fs::canonicalize(tool).unwrap_or_else(|_| tool.into());
    let prefixes = [tool, &real].into_iter().filter_map(|tool| tool.parent()?.parent());
    let parts = ["bin", "lib", "lib64", "conf", "release", "pyvenv.cfg"];
    prefixes.flat_map(|prefix| parts.map(|part| prefix.join(part))).chain([real.clone()]).collect()
}
