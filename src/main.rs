//! The `upsolve` command: arguments in, a report out. Only this crate prints.

mod cli;
mod commands;
mod console;
mod failure;
mod files;
mod listen;
mod message;
mod spinner;
mod watch;

use std::process::ExitCode;

use crate::console::Console;
use crate::message::Message;

fn main() -> ExitCode {
    let (language, command) = cli::parse();
    let console = Console { language };
    let outcome = command.and_then(|command| commands::run(command, console));
    upsolve_runner::end_if_terminated();
    let failure = match outcome {
        Ok(exit) => return exit.into(),
        Err(failure) => failure,
    };
    let exit = failure.report(console);
    if cli::is_double_click() {
        console.tell(&Message::PressEnter);
        std::io::stdin().lines().next();
    }
    exit.into()
}
