//! Arguments that several commands share.

use std::path::Path;

use clap::ValueEnum;
use upsolve_judge::StatementFile;
use upsolve_problems::{Builtin, Instance, Method};
use upsolve_report::{Format, Markup};

use crate::console::{Console, text_markup};
use crate::failure::Failure;
use crate::files;
use crate::message::Message;

/// The formats of a short report.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum ShortFormat {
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

impl From<ShortFormat> for Format {
    fn from(format: ShortFormat) -> Self {
        match format {
            ShortFormat::Text => Self::Document(text_markup()),
            ShortFormat::Json => Self::Json,
        }
    }
}

impl From<RichFormat> for Format {
    fn from(format: RichFormat) -> Self {
        match format {
            RichFormat::Text => Self::Document(text_markup()),
            RichFormat::Json => Self::Json,
            RichFormat::Markdown => Self::Document(Markup::Markdown),
            RichFormat::Html => Self::Document(Markup::Html),
        }
    }
}

pub(super) fn builtin(name: &str) -> Result<&'static Builtin, Failure> {
    upsolve_problems::find(name).ok_or_else(|| {
        if StatementFile::is_at(name.as_ref()) {
            return Failure::unusable(&Message::StatementNotBuiltIn { name });
        }
        let near = upsolve_problems::nearest(name).map(Builtin::name);
        let names = upsolve_problems::all().iter().map(|problem| problem.name()).collect();
        Failure::unusable(&Message::UnknownProblem { name, near, names })
    })
}

/// The method with this name, or the default one.
pub(super) fn method(problem: &Builtin, name: Option<&str>) -> Result<Method, Failure> {
    let methods = problem.methods();
    let Some(name) = name else { return Ok(methods[0]) };
    methods.iter().copied().find(|method| method.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names = methods.iter().map(|method| method.name()).collect();
        Failure::unusable(&Message::UnknownMethod { name, problem: problem.name(), names })
    })
}

pub(super) fn instance(problem: &Builtin, path: Option<&Path>, console: Console) -> Result<Box<dyn Instance>, Failure> {
    let input = files::read(path, console)?;
    let name = input.name().to_owned();
    problem.read(&input.text()?).map_err(|error| Failure::unreadable(&name, &error))
}
