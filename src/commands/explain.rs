use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde_json::json;
use upsolve_problems::trace::Selection;
use upsolve_problems::{Builtin, Instance};

use super::args::{self, RichFormat};
use super::{Outcome, Wanted};
use crate::failure::{Exit, Failure};
use crate::report::run::{self, Run};
use crate::report::{Markup, Report};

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

/// Rows printed at a time, so that a range of any length needs little memory.
const ROWS_IN_A_TABLE: usize = 1000;
/// A page is one piece, so a long range is cut to keep it small.
const STEPS_IN_A_PAGE: usize = 200;

pub(super) fn run(args: &Args) -> Outcome {
    let problem = args::builtin(&args.problem)?;
    let method = args::method(problem, args.method.as_deref())?;
    let instance = match args.sample {
        Some(number) => sample(problem, number)?,
        None => args::instance(problem, args.input.as_deref())?,
    };
    let run = Run { instance: &*instance, method };
    if let Some(range) = &args.steps {
        let last = run.summary().last_step;
        if *range.start() > last {
            return Err(Failure::unusable(message!("no-such-step", step = range.start(), last = last)));
        }
    }
    let selection = args.steps.clone().map_or(Selection::Digest, Selection::Range);
    match args.format.markup() {
        Some(markup) => print_document(problem, run, &selection, markup),
        None => print_json(problem, run, &selection),
    }
}

fn sample(problem: &Builtin, number: usize) -> Result<Box<dyn Instance>, Failure> {
    match problem.samples().get(number.wrapping_sub(1)) {
        Some(text) => args::own_instance(problem, text),
        None => Err(Failure::unusable(message!("no-such-sample", number = number, count = problem.samples().len()))),
    }
}

fn print_document(problem: &Builtin, run: Run<'_>, selection: &Selection, markup: Markup) -> Outcome {
    let mut report = Report::default();
    report.title(t!("explain-title", title = t!(format!("{}-title", problem.name())), method = run.method.name()));
    run.introduce(&mut report);
    let mut steps = Vec::new();
    let (mut printed, mut cut_at) = (Ok(()), None);
    let summary = run.instance.explain(run.method, selection, &mut |step| {
        if markup == Markup::Html && steps.len() == STEPS_IN_A_PAGE {
            cut_at.get_or_insert(step.number);
            return;
        }
        if steps.len() == ROWS_IN_A_TABLE {
            report.steps(std::mem::take(&mut steps));
            if printed.is_ok() {
                printed = report.write_part(markup);
            }
        }
        steps.extend(printed.is_ok().then_some(step));
    });
    printed?;
    run.conclude(&mut report, steps, &summary);
    run.add_output(&mut report);
    cut_at.iter().for_each(|step| _ = report.note(&message!("page-cut", step = step)));
    report.print(markup, Exit::Success)
}

/// Written a step at a time, for the same reason as the tables.
fn print_json(problem: &Builtin, run: Run<'_>, selection: &Selection) -> Outcome {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut head = run.json_without_steps(&run.summary());
    head["problem"] = json!(problem.name());
    let head = head.to_string();
    let mut written = write!(out, "{},\"steps\":[", &head[..head.len() - 1]);
    let mut separator = "";
    run.instance.explain(run.method, selection, &mut |step| {
        if written.is_ok() {
            written = write!(out, "{separator}\n{}", run::step_json(&step));
        }
        separator = ",";
    });
    written.and_then(|()| writeln!(out, "]}}")).and_then(|()| out.flush())?;
    Ok(Exit::Success)
}

fn step_range(text: &str) -> Result<RangeInclusive<usize>, Wanted> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let number = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    match (number(first, 1), number(last, usize::MAX)) {
        (Some(first), Some(last)) if 1 <= first && first <= last => Ok(first..=last),
        _ => Err(Wanted("wanted-steps")),
    }
}
