//! Clap's errors, in the user's language.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};
use upsolve_report::Language;

use crate::console::print_error;
use crate::failure::{Exit, Failure};
use crate::message::{Message, Wanted};

pub(super) fn explain(error: &clap::Error, language: Language) -> Failure {
    let context = |kind| context(error, kind);
    let argument = context(ContextKind::InvalidArg);
    Failure::unusable(&match error.kind() {
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            print_error(&super::translated(language).render_help().ansi().to_string());
            return Failure::quiet(Exit::Unusable);
        }
        ErrorKind::InvalidSubcommand => Message::UnknownCommand {
            name: context(ContextKind::InvalidSubcommand),
            near: context(ContextKind::SuggestedSubcommand),
        },
        ErrorKind::UnknownArgument => Message::UnknownArgument { argument, near: context(ContextKind::SuggestedArg) },
        ErrorKind::MissingRequiredArgument => {
            Message::MissingArgument { program: argument.as_deref() == Some("<PROGRAM>"), argument }
        }
        ErrorKind::ArgumentConflict if argument == context(ContextKind::PriorArg) => {
            Message::RepeatedArgument { argument }
        }
        ErrorKind::ArgumentConflict => {
            Message::ConflictingArguments { argument, other: context(ContextKind::PriorArg) }
        }
        _ => match context(ContextKind::InvalidValue) {
            Some(value) => Message::BadValue { argument, value, wanted: wanted(error) },
            None => Message::MissingValue { argument },
        },
    })
}

fn context(error: &clap::Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty())
}

fn wanted(error: &clap::Error) -> Wanted {
    if let Some(words) = context(error, ContextKind::ValidValue) {
        return Wanted::OneOf(words);
    }
    // Our own value parsers say what they want. Clap's parse only numbers.
    error.source().and_then(|source| source.downcast_ref()).cloned().unwrap_or(Wanted::Number)
}
