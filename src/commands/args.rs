//! Arguments that several commands share.

use std::fmt;
use std::path::Path;

use clap::ValueEnum;
use upsolve_problems::{Builtin, Instance, Method};

use crate::failure::Failure;
use crate::files;
use crate::report::Markup;

/// The formats of a short report.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
}

/// The formats of a report that someone may publish.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum RichFormat {
    Text,
    Json,
    Markdown,
    Html,
}

impl Format {
    /// `None` for JSON.
    pub(super) fn markup(self) -> Option<Markup> {
        (self == Self::Text).then_some(Markup::Text)
    }
}

impl RichFormat {
    /// `None` for JSON, which is data and not a document.
    pub(super) fn markup(self) -> Option<Markup> {
        match self {
            Self::Text => Some(Markup::Text),
            Self::Json => None,
            Self::Html => Some(Markup::Html),
            Self::Markdown => Some(Markup::Markdown),
        }
    }
}

/// A flag's bad value. It holds the id of the message that says what is wanted.
#[derive(Debug)]
pub(crate) struct Wanted(pub(super) &'static str);

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&t!(self.0))
    }
}

impl std::error::Error for Wanted {}

pub(super) fn builtin(name: &str) -> Result<&'static Builtin, Failure> {
    upsolve_problems::find(name).ok_or_else(|| {
        let problems = upsolve_problems::all();
        let near = upsolve_problems::nearest(name).map(Builtin::name);
        let names = Vec::from_iter(problems.iter().map(|problem| problem.name()));
        Failure::unusable(message!("unknown-problem", name = name, near = near, names = names))
    })
}

pub(super) fn method(problem: &Builtin, name: Option<&str>) -> Result<Method, Failure> {
    let methods = problem.methods();
    let named = |method: &Method| name.is_none_or(|name| method.name().eq_ignore_ascii_case(name));
    methods.iter().copied().find(named).ok_or_else(|| {
        let names = Vec::from_iter(methods.iter().map(|method| method.name()));
        Failure::unusable(message!("unknown-method", name = name, problem = problem.name(), names = names))
    })
}

pub(super) fn instance(problem: &Builtin, path: Option<&Path>) -> Result<Box<dyn Instance>, Failure> {
    let input = files::read(path)?;
    problem.read(&input.text).map_err(|error| Failure::unreadable(&input.name, &error))
}

/// An input that ships with the problem.
pub(super) fn own_instance(problem: &Builtin, text: &str) -> Result<Box<dyn Instance>, Failure> {
    problem.read(text).map_err(|error| Failure::unreadable(problem.name(), &error))
}
