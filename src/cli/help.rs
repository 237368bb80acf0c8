use clap::{Arg, Command, CommandFactory};

use super::Cli;
use crate::i18n;

/// The command line with its help in the user's language.
pub(crate) fn translated() -> Command {
    let mut command = Cli::command();
    command.build();
    translate(command).after_help(t!("help-footer"))
}

fn translate(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let template = format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}", t!("help-usage"));
    command
        .about(t!(format!("about-{name}")))
        .help_template(template)
        .subcommand_help_heading(t!("help-commands"))
        .mut_args(|arg| translate_arg(&name, arg))
        .mut_subcommands(translate)
}

/// An argument's help is `arg-NAME`, unless the command has its own `arg-NAME-of-COMMAND`.
fn translate_arg(command: &str, arg: Arg) -> Arg {
    let shared = format!("arg-{}", arg.get_id().as_str().replace('_', "-"));
    let own = format!("{shared}-of-{command}");
    let heading = if arg.is_positional() { t!("help-arguments") } else { t!("help-options") };
    let takes_value = arg.get_action().takes_values();
    let order = arg.get_index().unwrap_or(arg.get_display_order());
    arg.display_order(order)
        .help(t!(if i18n::exists(&own) { own } else { shared }))
        .long_help(None)
        .help_heading(heading)
        .hide_possible_values(takes_value)
        .hide_default_value(takes_value)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_command_and_argument_has_help() {
        let root = super::translated();
        for command in root.get_subcommands().chain([&root]) {
            assert_ne!(command.get_about().unwrap().to_string(), "", "{command}");
            for arg in command.get_arguments() {
                assert_ne!(arg.get_help().unwrap().to_string(), "", "{command} {arg}");
            }
        }
    }
}
