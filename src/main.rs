//! The `upsolve` command. Only this crate prints or translates.

#[macro_use]
mod i18n;

mod cli;
mod commands;
mod failure;
mod files;
mod listen;
mod progress;
mod report;
mod watch;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::parse().and_then(commands::run).unwrap_or_else(|failure| failure.report()).into()
}
