use std::io::{self, Write};

use super::Outcome;
use crate::cli;
use crate::console::Console;
use crate::failure::Exit;

#[derive(clap::Args)]
pub(crate) struct Args {
    shell: clap_complete::Shell,
}

pub(super) fn run(args: &Args, console: Console) -> Outcome {
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli::translated(console.language), "upsolve", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Success)
}
