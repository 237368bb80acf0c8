use clap::{Arg, Command, CommandFactory};
use upsolve_report::Language;

use super::Cli;
use crate::message::Message;

/// The command line with its help in `language`.
pub(crate) fn translated(language: Language) -> Command {
    let mut command = Cli::command();
    command.build();
    translate(command, language).after_help(language.say(&Message::HelpFooter).to_string())
}

fn translate(command: Command, language: Language) -> Command {
    let name = command.get_name().to_owned();
    let usage = language.say(&Message::HelpUsage);
    command
        .about(language.look_up(&format!("about-{name}")).unwrap_or_default().to_string())
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(language.say(&Message::HelpCommands).to_string())
        .mut_args(|arg| translate_arg(&name, arg, language))
        .mut_subcommands(|subcommand| translate(subcommand, language))
}

/// An argument's help is `arg-NAME`, unless the command has its own `arg-NAME-of-COMMAND`.
fn translate_arg(command: &str, arg: Arg, language: Language) -> Arg {
    let shared = format!("arg-{}", arg.get_id().as_str().replace('_', "-"));
    let help = language.look_up(&format!("{shared}-of-{command}")).or_else(|| language.look_up(&shared));
    let heading = if arg.is_positional() { Message::HelpArguments } else { Message::HelpOptions };
    let takes_value = arg.get_action().takes_values();
    let order = arg.get_index().unwrap_or(arg.get_display_order());
    arg.display_order(order)
        .help(help.unwrap_or_default().to_string())
        .long_help(None)
        .help_heading(language.say(&heading).to_string())
        .hide_possible_values(takes_value)
        .hide_default_value(takes_value)
}

#[cfg(test)]
mod tests {
    use upsolve_report::Language;

    #[test]
    fn every_command_and_argument_has_help() {
        for root in [Language::ENGLISH, Language::CHINESE].map(super::translated) {
            for command in root.get_subcommands().chain([&root]) {
                assert_ne!(command.get_about().unwrap().to_string(), "", "{command}");
                for arg in command.get_arguments() {
                    assert_ne!(arg.get_help().unwrap().to_string(), "", "{command} {arg}");
                }
            }
        }
    }
}
