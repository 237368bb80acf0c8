use std::path::PathBuf;

use upsolve_judge::{Config, InputRules, Purpose, Strictness};
use upsolve_report::ValidateReport;
use upsolve_runner::Cancellation;

use super::args::ShortFormat;
use super::{Outcome, problem};
use crate::console::Console;
use crate::failure::Exit;
use crate::files;

#[derive(clap::Args)]
pub(crate) struct Args {
    problem: PathBuf,
    input: Option<PathBuf>,
    #[arg(long)]
    strict: bool,
    #[arg(long, value_name = "PROGRAM")]
    validator: Option<PathBuf>,
    #[arg(long, default_value = "text", value_name = "text|json")]
    format: ShortFormat,
}

pub(super) fn run(args: &Args, console: Console) -> Outcome {
    let mut config = Config::default();
    config.validator.clone_from(&args.validator);
    let judge = problem::judge(Purpose::Judging, &args.problem, config)?;
    let spec = problem::spec(&judge, console)?;
    let task = judge.task(Cancellation::on_interrupt());
    let rules = InputRules::new(&task, spec.as_ref())?;
    let input = files::read(args.input.as_deref(), console)?;
    if judge.has_validator() {
        problem::prepare_to_run(console);
    }
    let strictness = if args.strict { Strictness::Exact } else { Strictness::Forgiving };
    let name = input.name().to_owned();
    let validity = rules.validate(input, strictness)?;
    let report = ValidateReport::new(&name, &validity);
    console.print(&report, args.format.into())?;
    Ok(Exit::passed(report.passed()))
}
