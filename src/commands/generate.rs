use std::path::PathBuf;

use upsolve_judge::save::TestWriter;
use upsolve_judge::why::Options;
use upsolve_judge::{Config, Purpose, Tier};
use upsolve_report::Diagnostic;
use upsolve_runner::Cancellation;

use super::{Outcome, problem};
use crate::console::{self, Console};
use crate::failure::Exit;
use crate::message::Message;

#[derive(clap::Args)]
pub(crate) struct Args {
    problem: PathBuf,
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[arg(long, default_value = "small", value_name = "small|max")]
    size: Size,
    #[arg(long, value_name = "K", conflicts_with = "generator")]
    subtask: Option<usize>,
    #[arg(long, value_name = "N", requires = "out", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "PROGRAM")]
    generator: Option<PathBuf>,
    #[arg(long, value_name = "PROGRAM")]
    validator: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Size {
    Small,
    Max,
}

pub(super) fn run(args: &Args, console: Console) -> Outcome {
    let mut config = Config::default();
    config.generator = args.generator.clone();
    config.validator = args.validator.clone();
    let judge = problem::judge(Purpose::Generating, &args.problem, config)?;
    let mut spec = if args.generator.is_some() { None } else { problem::spec(&judge, console)? };
    if let Some(number) = args.subtask {
        spec = Some(Tier::spec(spec.as_ref(), number)?);
    }
    if let Some(notice) = judge.problem().guessed_spec_notice() {
        console.diagnose(&Diagnostic::note(notice));
    }
    match &spec {
        Some(spec) if !judge.has_validator() => {
            for guess in judge.problem().guesses()? {
                console.diagnose(&Diagnostic::guess(&guess));
            }
            for promise in spec.promises() {
                console.diagnose(&Diagnostic::unchecked_promise(promise));
            }
        }
        _ => problem::prepare_to_run(console),
    }
    let size = match args.size {
        Size::Small => upsolve_input::Size::Small,
        Size::Max => upsolve_input::Size::Max,
    };
    let seed = args.seed.unwrap_or_else(Options::fresh_seed);
    let task = judge.task(Cancellation::on_interrupt());
    let Some(out) = &args.out else {
        if let Some(input) = task.generate(spec.as_ref(), seed, size).next() {
            console::print_data(input?.as_bytes())?;
        }
        return Ok(Exit::Success);
    };
    let count = args.count.unwrap_or(1);
    let mut writer = TestWriter::new(out, "");
    for input in task.generate_varied(spec.as_ref(), seed, size).take(count as usize) {
        writer.add(&input?, None)?;
    }
    console.tell(&Message::InputsWritten { count, folder: out.display().to_string() });
    Ok(Exit::Success)
}
