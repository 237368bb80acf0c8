use std::path::PathBuf;

use upsolve_judge::Purpose;
use upsolve_report::CheckReport;
use upsolve_runner::Cancellation;

use super::Outcome;
use super::args::ShortFormat;
use super::problem::{self, Checking};
use crate::console::Console;
use crate::failure::{Exit, Failure};
use crate::files;
use crate::message::Message;

#[derive(clap::Args)]
pub(crate) struct Args {
    problem: PathBuf,
    input: PathBuf,
    output: PathBuf,
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,
    #[arg(long = "ref", alias = "reference", value_name = "PROGRAM")]
    reference: Option<PathBuf>,
    #[command(flatten)]
    checking: Checking,
    #[arg(long, default_value = "text", value_name = "text|json")]
    format: ShortFormat,
}

pub(super) fn run(args: &Args, console: Console) -> Outcome {
    let paths = [&args.input, &args.output].into_iter().chain(&args.answer);
    if paths.filter(|path| files::is_standard_input(path)).count() > 1 {
        return Err(Failure::unusable(&Message::StandardInputTwice));
    }
    let mut config = args.checking.config();
    config.reference.clone_from(&args.reference);
    let judge = problem::judge(Purpose::Judging, &args.problem, config)?;
    problem::tell_caveats(&judge, console);
    let read = |path: &PathBuf| files::read(Some(path), console);
    let (input, output, answer) =
        (read(&args.input)?, read(&args.output)?, args.answer.as_ref().map(read).transpose()?);
    let report = CheckReport::new(judge.task(Cancellation::on_interrupt()).check(input, output, answer)?);
    console.print(&report, args.format.into())?;
    Ok(Exit::passed(report.passed()))
}
