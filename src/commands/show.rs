use upsolve_report::ShowReport;

use super::Outcome;
use super::args::{self, RichFormat};
use crate::console::Console;
use crate::failure::{Exit, Failure};

#[derive(clap::Args)]
pub(crate) struct Args {
    problem: String,
    #[arg(long, default_value = "text", value_name = "FORMAT")]
    format: RichFormat,
}

pub(super) fn run(args: &Args, console: Console) -> Outcome {
    let problem = args::builtin(&args.problem)?;
    let report = ShowReport::new(problem).map_err(|error| Failure::unreadable(problem.name(), &error))?;
    console.print(&report, args.format.into())?;
    Ok(Exit::Success)
}
