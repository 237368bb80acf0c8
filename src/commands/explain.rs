use std::ops::RangeInclusive;
use std::path::PathBuf;

use upsolve_problems::Builtin;
use upsolve_problems::trace::Selection;
use upsolve_report::ExplainReport;

use super::Outcome;
use super::args::{self, RichFormat};
use crate::console::Console;
use crate::failure::{Exit, Failure};
use crate::files;
use crate::message::{Message, Wanted};

#[derive(clap::Args)]
pub(crate) struct Args {
    problem: String,
    input: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    method: Option<String>,
    #[arg(long, value_name = "K", conflicts_with = "input")]
    sample: Option<usize>,
    #[arg(long, value_name = "A..B", value_parser = step_range)]
    steps: Option<RangeInclusive<usize>>,
    #[arg(long, default_value = "text", value_name = "FORMAT")]
    format: RichFormat,
}

pub(super) fn run(args: &Args, console: Console) -> Outcome {
    let problem = args::builtin(&args.problem)?;
    let method = args::method(problem, args.method.as_deref())?;
    let (name, input) = match args.sample {
        Some(number) => (problem.name().to_owned(), sample(problem, number)?.to_owned()),
        None => {
            let file = files::read(args.input.as_deref(), console)?;
            (file.name().to_owned(), file.text()?)
        }
    };
    let instance = problem.read(&input).map_err(|error| Failure::unreadable(&name, &error))?;
    let selection = args.steps.clone().map_or(Selection::Digest, Selection::Range);
    let report = ExplainReport::new(problem, instance, method, selection).with_input(&input);
    if let Some(range) = &args.steps {
        let last = report.last_step();
        if *range.start() > last {
            return Err(Failure::unusable(&Message::NoSuchStep { step: *range.start(), last }));
        }
    }
    console.print(&report, args.format.into())?;
    Ok(Exit::Success)
}

fn sample(problem: &Builtin, number: usize) -> Result<&'static str, Failure> {
    let samples = problem.samples();
    if !(1..=samples.len()).contains(&number) {
        return Err(Failure::unusable(&Message::NoSuchSample { number, count: samples.len() }));
    }
    Ok(samples[number - 1])
}

fn step_range(text: &str) -> Result<RangeInclusive<usize>, Wanted> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let number = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    match (number(first, 1), number(last, usize::MAX)) {
        (Some(first), Some(last)) if 1 <= first && first <= last => Ok(first..=last),
        _ => Err(Wanted::Steps),
    }
}
