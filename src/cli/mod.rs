//! The command line. Help texts are in `locales/`, and are attached only when they are shown.

mod help;
mod mistakes;

use std::ffi::OsString;
use std::io::Write;

use clap::{Parser, ValueEnum};

use crate::commands::Command;
use crate::failure::{Exit, Failure};
use crate::i18n::Language;

pub(crate) use help::translated;

#[derive(Parser)]
#[command(name = "upsolve", bin_name = "upsolve", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_name = "en|zh", ignore_case = true)]
    lang: Option<Language>,
}

pub(crate) fn parse() -> Result<Command, Failure> {
    let args: Vec<OsString> = std::env::args_os().collect();
    if let Ok(cli) = Cli::try_parse_from(&args) {
        cli.lang.inspect(|language| language.choose());
        return Ok(cli.command);
    }
    language_in(&args).inspect(|language| language.choose());
    let error = translated().try_get_matches_from(&args).expect_err("the same arguments failed before");
    if error.use_stderr() {
        return Err(mistakes::explain(&error));
    }
    write!(anstream::stdout(), "{}", error.render().ansi())?;
    Err(Failure::quiet(Exit::Success))
}

/// Finds `--lang` in arguments that did not parse.
fn language_in(args: &[OsString]) -> Option<Language> {
    let mut words = args.iter().filter_map(|arg| arg.to_str()).flat_map(|arg| arg.splitn(2, '='));
    words.find(|word| *word == "--lang")?;
    Language::from_str(words.next()?, true).ok()
}
