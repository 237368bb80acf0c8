//! The command line. Help texts are translations, and are attached only when they are shown.

mod help;
mod mistakes;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

use clap::{Parser, ValueEnum};
use upsolve_report::Language;

use crate::commands::Command;
use crate::failure::{Exit, Failure};

pub(crate) use help::translated;

#[derive(Parser)]
#[command(name = "upsolve", bin_name = "upsolve", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_name = "en|zh", ignore_case = true)]
    lang: Option<LanguageFlag>,
}

#[derive(Clone, Copy, ValueEnum)]
enum LanguageFlag {
    En,
    Zh,
}

/// There is a language even if the arguments are wrong, since the user must be told so.
pub(crate) fn parse() -> (Language, Result<Command, Failure>) {
    let mut args: Vec<OsString> = std::env::args_os().collect();
    if is_double_click() {
        args.push("app".into());
    }
    if let Ok(cli) = Cli::try_parse_from(&args) {
        return (language(cli.lang), Ok(cli.command));
    }
    let language = language(language_flag_in(&args));
    (language, Err(help_or_mistake(&args, language)))
}

/// Then the window is upsolve's own, and closes when it ends.
pub(crate) fn is_double_click() -> bool {
    std::env::args_os().len() == 1 && upsolve_runner::has_own_console() && io::stdout().is_terminal()
}

fn language(flag: Option<LanguageFlag>) -> Language {
    match flag {
        Some(LanguageFlag::En) => Language::ENGLISH,
        Some(LanguageFlag::Zh) => Language::CHINESE,
        None => Language::of_locale(&sys_locale::get_locale().unwrap_or_default()),
    }
}

/// Finds `--lang` in arguments that did not parse.
fn language_flag_in(args: &[OsString]) -> Option<LanguageFlag> {
    let mut words = args.iter().filter_map(|arg| arg.to_str()).flat_map(|arg| arg.splitn(2, '='));
    words.find(|word| *word == "--lang")?;
    LanguageFlag::from_str(words.next()?, true).ok()
}

/// Prints the help or the version if that is what `args` ask for.
fn help_or_mistake(args: &[OsString], language: Language) -> Failure {
    let error = translated(language).try_get_matches_from(args).expect_err("the same arguments failed before");
    if error.use_stderr() {
        return mistakes::explain(&error, language);
    }
    match write!(anstream::stdout(), "{}", error.render().ansi()) {
        Ok(()) => Failure::quiet(Exit::Success),
        Err(error) => error.into(),
    }
}
