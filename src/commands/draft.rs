use std::path::PathBuf;

use upsolve_report::{DraftReport, Format, Report};

use super::Outcome;
use super::args::ShortFormat;
use crate::console::{self, Console};
use crate::failure::Exit;
use crate::files;

#[derive(clap::Args)]
pub(crate) struct Args {
    statement: Option<PathBuf>,
    #[arg(long, default_value = "text", value_name = "text|json")]
    format: ShortFormat,
}

pub(super) fn run(args: &Args, console: Console) -> Outcome {
    let read = files::statement(args.statement.as_deref(), console);
    let report = DraftReport::new(read.as_ref());
    if args.format == ShortFormat::Json {
        console.print(&report, Format::Json)?;
    } else if let Some(spec) = report.spec(console.language) {
        console::print_data(spec.as_bytes())?;
    }
    if args.format == ShortFormat::Text || !report.passed() {
        console::print_aside(&report.document(console.language));
    }
    Ok(if report.passed() { Exit::Success } else { Exit::Unusable })
}
