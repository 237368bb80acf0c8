use std::path::{Path, PathBuf};

use upsolve_input::text::{forgive, without_headings};
use upsolve_judge::Finding;
use upsolve_problems::Builtin;
use upsolve_report::CheckReport;

use super::Outcome;
use super::args::{self, ShortFormat};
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
    let finding = match args.problem.to_str().and_then(upsolve_problems::find) {
        Some(builtin) if args.checking.is_empty() => check_builtin(args, builtin, console)?,
        _ => check_with_judge(args, console)?,
    };
    let report = CheckReport::new(finding);
    console.print(&report, args.format.into())?;
    Ok(Exit::passed(report.passed()))
}

fn check_with_judge(args: &Args, console: Console) -> Result<Option<Finding>, Failure> {
    let mut config = args.checking.config();
    config.reference.clone_from(&args.reference);
    let judge = problem::judge(&args.problem, config)?;
    // Elsewhere a line such as `Output:` could be data.
    let read = |path: &PathBuf| {
        if judge.problem().builtin().is_some() && args.checking.is_empty() {
            pasted(path, console)
        } else {
            files::read(Some(path), console).map(|file| file.content)
        }
    };
    let answer = args.answer.as_ref().map(read).transpose()?;
    Ok(judge.check(&read(&args.input)?, &read(&args.output)?, answer.as_deref())?)
}

fn check_builtin(args: &Args, builtin: &Builtin, console: Console) -> Result<Option<Finding>, Failure> {
    let instance = args::instance(builtin, Some(&args.input), console)?;
    let reason = instance.check(&pasted(&args.output, console)?).err();
    if let Some(answer) = &args.answer
        && let Err(reason) = instance.check(&pasted(answer, console)?)
    {
        return Err(Failure::unusable(&Message::AnswerIsWrong { reason }));
    }
    Ok(reason.map(Finding::Rejected))
}

/// A text, without what pasting did to it.
fn pasted(path: &Path, console: Console) -> Result<String, Failure> {
    let output = files::read(Some(path), console)?;
    let text = forgive(&output.content);
    Ok(text[without_headings(&text)].to_owned())
}
