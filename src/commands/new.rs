use std::path::{Path, PathBuf};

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
    let (config, spec) = (folders::starter_config(language), folders::starter_spec(language));
    let problem = match args.dir.to_str() {
        Some(link) if save::is_link(link) => save::new_linked_problem(Path::new(""), link, &config, &spec)?,
        _ => save::new_problem(&args.dir, &config, &spec)?,
    };
    if problem.made.is_empty() {
        return Err(Failure::unusable(&Message::AlreadyAProblem { folder: problem.folder.display().to_string() }));
    }
    console::print_text(&folders::created(&problem, language))?;
    Ok(Exit::Success)
}
