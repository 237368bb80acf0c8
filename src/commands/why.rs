use std::path::PathBuf;
use std::time::Duration;

use serde_json::json;
use upsolve_judge::why::{Options, Progress as Stage};

use super::Outcome;
use super::args::RichFormat;
use super::problem::{self, Judging};
use crate::failure::Exit;
use crate::files::{self, TestFolder};
use crate::progress::Progress;
use crate::report::hunt::Findings;
use crate::report::{self, trials};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    judging: Judging,
    #[arg(long, value_name = "INPUT")]
    from: Option<PathBuf>,
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = problem::duration)]
    time: Option<Duration>,
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "PROGRAM")]
    generator: Option<PathBuf>,
    #[arg(long, value_name = "PROGRAM")]
    validator: Option<PathBuf>,
    #[arg(long, default_value = "text", value_name = "FORMAT")]
    format: RichFormat,
}

pub(super) fn run(args: &Args) -> Outcome {
    let mut config = args.judging.config();
    (config.generator, config.validator) = (args.generator.clone(), args.validator.clone());
    let judge = problem::judge(&args.judging.problem, config)?;
    let (spec, source) = (problem::spec(&judge)?, args.judging.source()?);
    let mut options = Options::new(args.seed.unwrap_or_else(problem::fresh_seed));
    options.time = args.time.unwrap_or(options.time);
    options.from =
        args.from.as_deref().map(|path| files::read(Some(path))).transpose()?.map(|from| (from.name, from.text));

    problem::prepare_to_run();
    let progress = Progress::start(|| t!("progress-building", file = source.name()));
    let hunt = judge.why(&source, spec.as_ref(), &options, &|stage| show(&progress, stage));
    drop(progress);
    let hunt = match hunt {
        Ok(hunt) => hunt,
        Err(error) => {
            let json = json!({
                "found": false, "input": null, "output": null, "expected": null, "minimal": null,
                "causes": [], "cases": 0, "search_seconds": 0.0, "seed": options.seed,
            });
            return trials::print_compile_error(error, args.format.markup(), json);
        }
    };
    let save = |(folder, found): (&PathBuf, &upsolve_judge::why::Counterexample)| {
        // A problem folder keeps its tests one level down.
        let is_problem = ["tests", "problem.toml", "input.spec"].iter().any(|name| folder.join(name).exists());
        TestFolder::new(&if is_problem { folder.join("tests") } else { folder.clone() }, "why-")
            .add(&found.input, found.expected.as_deref())
    };
    let saved = args.save.as_ref().zip(hunt.counterexample.as_ref()).map(save).transpose();
    let exit = Exit::passed(hunt.counterexample.is_none());
    let saved_as = saved.as_ref().ok().and_then(Option::as_deref);
    let findings =
        Findings { judge: &judge, spec: spec.as_ref(), source: &source, hunt: &hunt, seed: options.seed, saved_as };
    let printed = match args.format.markup() {
        Some(markup) => findings.document(markup).print(markup, exit),
        None => report::print_json(&findings.json(), exit),
    };
    // The report comes first, so that a failed save does not lose the input.
    saved.and(printed)
}

fn show(progress: &Progress, stage: Stage) {
    match stage {
        Stage::Searching(cases) if cases > 100 && cases % 50 != 0 => {}
        Stage::Searching(cases) => progress.say(|| t!("progress-searching", cases = cases)),
        Stage::Shrinking(bytes) => progress.say(|| t!("progress-shrinking", bytes = bytes)),
        Stage::Diagnosing => progress.say(|| t!("progress-diagnosing")),
        _ => progress.say(|| t!("progress-preparing")),
    }
}
