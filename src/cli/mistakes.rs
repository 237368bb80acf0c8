//! Clap's errors, in the user's language.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};

use crate::failure::{Exit, Failure, tell};

pub(super) fn explain(error: &clap::Error) -> Failure {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    Failure::unusable(match error.kind() {
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            tell(&super::translated().render_help().ansi().to_string());
            return Failure::quiet(Exit::Unusable);
        }
        ErrorKind::InvalidSubcommand => {
            let (name, near) = (context(ContextKind::InvalidSubcommand), context(ContextKind::SuggestedSubcommand));
            message!("unknown-command", name = name, near = near)
        }
        ErrorKind::UnknownArgument => {
            message!("unknown-argument", argument = argument, near = context(ContextKind::SuggestedArg))
        }
        ErrorKind::MissingRequiredArgument => {
            message!("missing-argument", program = argument.as_deref() == Some("<PROGRAM>"), argument = argument)
        }
        ErrorKind::ArgumentConflict if argument == context(ContextKind::PriorArg) => {
            message!("repeated-argument", argument = argument)
        }
        ErrorKind::ArgumentConflict => {
            message!("conflicting-arguments", argument = argument, other = context(ContextKind::PriorArg))
        }
        _ if value.is_none() => message!("missing-value", argument = argument),
        _ => {
            // Our own value parsers fail with a translated text. Clap's parse only numbers.
            let ours = error.source().and_then(|source| source.downcast_ref::<crate::commands::Wanted>());
            let wanted = context(ContextKind::ValidValue).or(ours.map(ToString::to_string));
            let wanted = wanted.unwrap_or_else(|| t!("wanted-number"));
            message!("bad-value", argument = argument, value = value, wanted = wanted)
        }
    })
}
