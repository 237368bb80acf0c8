use upsolve_judge::files;
use upsolve_report::DoctorReport;
use upsolve_runner::{Settings, Toolchain, confinement_gaps};

use super::Outcome;
use super::args::ShortFormat;
use crate::console::Console;
use crate::failure::Exit;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value = "text", value_name = "text|json")]
    format: ShortFormat,
}

/// Nobody needs every language, so a missing one is no failure.
pub(super) fn run(args: &Args, console: Console) -> Outcome {
    let toolchain = Toolchain::survey(&files::settings()?).map_err(upsolve_judge::Error::from)?;
    let (gaps, settings) = (confinement_gaps(), Settings::path());
    console.print(&DoctorReport::new(&toolchain, &gaps, settings.as_deref()), args.format.into())?;
    Ok(Exit::Success)
}
