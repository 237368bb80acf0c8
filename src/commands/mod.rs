//! One file for each command.

mod args;
mod check;
mod completions;
mod explain;
mod generate;
mod list;
mod listen;
mod manual;
mod new;
mod problem;
mod show;
mod solve;
mod test;
mod validate;
mod why;

use crate::failure::{Exit, Failure};

pub(crate) use args::Wanted;

type Outcome = Result<Exit, Failure>;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    List(list::Args),
    Show(show::Args),
    Solve(solve::Args),
    Explain(explain::Args),
    Check(check::Args),
    Validate(validate::Args),
    Gen(generate::Args),
    Test(test::Args),
    Why(why::Args),
    New(new::Args),
    Listen(listen::Args),
    Completions(completions::Args),
    Manual,
}

pub(crate) fn run(command: Command) -> Outcome {
    match command {
        Command::List(args) => list::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Validate(args) => validate::run(&args),
        Command::Gen(args) => generate::run(&args),
        Command::New(args) => new::run(&args),
        Command::Why(args) => why::run(&args),
        Command::Listen(args) => listen::run(&args),
        Command::Test(args) => test::run(&args),
        Command::Completions(args) => completions::run(&args),
        Command::Manual => manual::run(),
    }
}
