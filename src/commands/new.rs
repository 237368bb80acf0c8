use std::path::{Path, PathBuf};

use upsolve_judge::{Problem, StatementFile, save};
use upsolve_report::folders;

use super::Outcome;
use crate::console::{self, Console};
use crate::failure::{Exit, Failure};
use crate::files;
use crate::message::Message;

#[derive(clap::Args)]
pub(crate) struct Args {
    dir: PathBuf,
    #[arg(long, value_name = "FILE")]
    statement: Option<PathBuf>,
}

pub(super) fn run(args: &Args, console: Console) -> Outcome {
    if StatementFile::is_at(&args.dir) {
        return Err(Failure::unusable(&Message::StatementForFolder { path: args.dir.display().to_string() }));
    }
    let language = console.language;
    let statement = match &args.statement {
        Some(path) => Some(files::statement(Some(path), console)?),
        None => StatementFile::in_folder(&args.dir),
    };
    let draft = match &statement {
        Some(statement) => statement.draft().ok().cloned(),
        None => Problem::guess_spec(&args.dir),
    };
    let spec = match &draft {
        Some(draft) => folders::drafted_spec(draft, language),
        None => folders::starter_spec(language),
    };
    let (here, config) = (Path::new(""), folders::starter_config(language));
    let problem = match (args.dir.to_str().filter(|name| save::is_link(name)), &statement) {
        (Some(link), Some(statement)) => save::new_linked_problem_from(here, link, statement, &spec)?,
        (Some(link), None) => save::new_linked_problem(here, link, &config, &spec)?,
        (None, Some(statement)) => save::new_problem_from(&args.dir, statement, &spec)?,
        (None, None) => save::new_problem(&args.dir, &config, &spec)?,
    };
    if problem.made.is_empty() && problem.samples_added == 0 {
        return Err(Failure::unusable(&Message::AlreadyAProblem { folder: problem.folder.display().to_string() }));
    }
    console::print_text(&folders::created(&problem, statement.as_ref(), draft.as_ref(), language))?;
    Ok(Exit::Success)
}
