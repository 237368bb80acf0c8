use upsolve_report::ListReport;

use super::Outcome;
use super::args::ShortFormat;
use crate::console::Console;
use crate::failure::Exit;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value = "text", value_name = "text|json")]
    format: ShortFormat,
}

pub(super) fn run(args: &Args, console: Console) -> Outcome {
    console.print(&ListReport::new(upsolve_problems::all()), args.format.into())?;
    Ok(Exit::Success)
}
