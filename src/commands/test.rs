use serde_json::json;
use upsolve_judge::Verdict;

use super::Outcome;
use super::args::Format;
use super::problem::{self, Judging};
use crate::failure::{Exit, Failure, tell};
use crate::progress::Progress;
use crate::report::trials::{self, Trials};
use crate::report::{self, Markup};
use crate::watch::Watcher;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    judging: Judging,
    #[arg(long)]
    watch: bool,
    #[arg(long, default_value = "text", value_name = "text|json")]
    format: Format,
}

pub(super) fn run(args: &Args) -> Outcome {
    problem::prepare_to_run();
    if !args.watch {
        return run_once(args);
    }
    // A missing file gets its usual message.
    args.judging.source()?;
    // Watching starts first, so that a save during a run is not missed.
    let watcher = Watcher::new(&args.judging.program)?;
    loop {
        run_once(args).unwrap_or_else(Failure::report);
        tell(&t!("watching", file = args.judging.program.display().to_string()));
        if !watcher.wait_for_save() {
            return Ok(Exit::Interrupted);
        }
    }
}

fn run_once(args: &Args) -> Outcome {
    let judge = problem::judge(&args.judging.problem, args.judging.config())?;
    let source = args.judging.source()?;
    judge.judged_tests()?;
    let progress = Progress::start(|| t!("progress-building", file = source.name()));
    let program = match judge.build(&source) {
        Ok(program) => program,
        Err(error) => {
            drop(progress);
            return trials::print_compile_error(error, args.format.markup(), json!({ "tests": [] }));
        }
    };
    let trials =
        judge.test(&program, &|done, total| progress.say(|| t!("progress-testing", done = done, total = total)));
    drop(progress);
    let trials = Trials { judge: &judge, limits: judge.problem().limits(&program), all: trials? };
    let exit = Exit::passed(trials.verdict() == Verdict::Accepted);
    match args.format {
        Format::Json => report::print_json(&trials.json(), exit),
        Format::Text => trials.document()?.print(Markup::Text, exit),
    }
}
