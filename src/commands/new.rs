use std::path::PathBuf;

use upsolve_judge::save;
use upsolve_report::folders;

use super::Outcome;
use crate::console::{self, Console};
use crate::failure::{Exit, Failure};
use crate::message::Message;

#[derive(clap::Args)]
pub(crate) struct Args {
    dir: PathBuf,
}

pub(super) fn run(args: &Args, console: Console) -> Outcome {
    let language = console.language;
    let problem = save::new_problem(&args.dir, &folders::starter_config(language), &folders::starter_spec(language))?;
    if problem.made.is_empty() {
        return Err(Failure::unusable(&Message::AlreadyAProblem { folder: args.dir.display().to_string() }));
    }
    console::print_text(&folders::created(&problem, language))?;
    Ok(Exit::Success)
}
