use std::path::{Path, PathBuf};

use serde_json::json;
use upsolve_input::text::{forgive, without_headings};
use upsolve_problems::Builtin;

use super::Outcome;
use super::args::{self, Format};
use super::problem::{self, Checking};
use crate::failure::{Exit, Failure};
use crate::report::{self, Markup, Report, Tone};
use crate::{files, i18n};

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
    format: Format,
}

pub(super) fn run(args: &Args) -> Outcome {
    let paths = [&args.input, &args.output].into_iter().chain(&args.answer);
    if paths.filter(|path| files::is_standard_input(Some(path))).count() > 1 {
        return Err(Failure::unusable(message!("standard-input-twice")));
    }
    match args.problem.to_str().and_then(upsolve_problems::find).filter(|_| args.checking.is_empty()) {
        Some(builtin) => check_builtin(args, builtin),
        None => check_with_judge(args),
    }
}

fn check_with_judge(args: &Args) -> Outcome {
    let mut config = args.checking.config();
    config.reference.clone_from(&args.reference);
    let judge = problem::judge(&args.problem, config)?;
    // Elsewhere a line such as `Output:` could be data.
    let read = |path: &PathBuf| match judge.problem().builtin().filter(|_| args.checking.is_empty()) {
        Some(_) => pasted(path),
        None => files::read(Some(path)).map(|file| file.text),
    };
    let answer = args.answer.as_ref().map(read).transpose()?;
    print(args.format, judge.check(&read(&args.input)?, &read(&args.output)?, answer.as_deref())?.as_ref())
}

fn check_builtin(args: &Args, builtin: &Builtin) -> Outcome {
    let instance = args::instance(builtin, Some(&args.input))?;
    let reason = instance.check(&pasted(&args.output)?).err();
    if let Some(answer) = &args.answer
        && let Err(reason) = instance.check(&pasted(answer)?)
    {
        return Err(Failure::unusable(message!("answer-is-wrong", reason = reason)));
    }
    print(args.format, reason.as_ref())
}

/// A text, without what pasting did to it.
fn pasted(path: &Path) -> Result<String, Failure> {
    let output = files::read(Some(path))?;
    let text = forgive(&output.text);
    Ok(text[without_headings(&text)].to_owned())
}

fn print(format: Format, reason: Option<&impl serde::Serialize>) -> Outcome {
    let exit = Exit::passed(reason.is_none());
    let message = reason.map_or_else(|| t!("check-right"), i18n::say_with_fix);
    if format == Format::Json {
        let verdict = if reason.is_none() { "AC" } else { "WA" };
        return report::print_json(&json!({ "verdict": verdict, "message": message, "reason": reason }), exit);
    }
    let mut report = Report::default();
    match reason {
        None => report.verdict(Tone::Good, message),
        Some(_) => report.verdict(Tone::Bad, t!("check-wrong")).text(message),
    };
    report.print(Markup::Text, exit)
}
