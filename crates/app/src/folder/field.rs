use std::fmt;

use serde::de::{self, Deserialize, Deserializer};
use upsolve_judge::Config;

/// The keys of `problem.toml` that a page may set. None of them is a path.
const KEYS: [&str; 8] =
    ["name", "time-limit", "memory-limit", "input-file", "output-file", "tolerance", "ignore-case", "several-answers"];

/// Something that the user types. It displays as its id in the page.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Field {
    Statement,
    Program(Slot),
    Spec,
    OwnInput,
    Key(&'static str),
    /// The file with this name in `tests`.
    Test(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Slot {
    Mine,
    Right,
    Checker,
}

impl Field {
    /// `id` comes from a request, and may be anything.
    pub(crate) fn with_id(id: &str) -> Option<Self> {
        if let Some(name) = id.strip_prefix("tests/")
            && Config::is_file_name(name)
            && !name.contains(':')
            && [".in", ".out", ".ans"].iter().any(|extension| name.ends_with(extension))
        {
            return Some(Self::Test(name.into()));
        }
        Self::fixed().find(|field| field.to_string() == id)
    }

    /// All but the tests.
    pub(crate) fn fixed() -> impl Iterator<Item = Self> {
        let programs = [Slot::Mine, Slot::Right, Slot::Checker].map(Self::Program);
        [Self::Statement, Self::Spec, Self::OwnInput].into_iter().chain(programs).chain(KEYS.map(Self::Key))
    }
}

impl Slot {
    /// What its file is called, before the extension.
    pub(super) fn stem(self) -> &'static str {
        match self {
            Self::Mine => "mine",
            Self::Right => "right",
            Self::Checker => "checker",
        }
    }

    /// The key that names its file.
    pub(super) fn key(self) -> Option<&'static str> {
        match self {
            Self::Mine => None,
            Self::Right => Some("reference"),
            Self::Checker => Some("checker"),
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Statement => f.write_str("statement"),
            Self::Program(slot) => f.write_str(slot.stem()),
            Self::Spec => f.write_str("spec"),
            Self::OwnInput => f.write_str("own-input"),
            Self::Key(key) => f.write_str(key),
            Self::Test(name) => write!(f, "tests/{name}"),
        }
    }
}

impl<'de> Deserialize<'de> for Field {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Self::with_id(&String::deserialize(source)?).ok_or_else(|| de::Error::custom("no such field"))
    }
}
