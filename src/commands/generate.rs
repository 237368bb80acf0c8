use std::collections::HashSet;
use std::hash::BuildHasher;
use std::path::PathBuf;

use upsolve_judge::Config;

use super::{Outcome, problem};
use crate::failure::{Diagnostic, Exit, tell};
use crate::files::TestFolder;
use crate::report;

#[derive(clap::Args)]
pub(crate) struct Args {
    problem: PathBuf,
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[arg(long, default_value = "small", value_name = "small|max")]
    size: Size,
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

/// A spec may have fewer inputs than are asked for. After this many repeats in a row, one is kept.
const MOST_REPEATS: usize = 30;

pub(super) fn run(args: &Args) -> Outcome {
    let mut config = Config::default();
    (config.generator, config.validator) = (args.generator.clone(), args.validator.clone());
    let judge = problem::judge(&args.problem, config)?;
    let spec = if args.generator.is_some() { None } else { problem::spec(&judge)? };
    if spec.is_none() || judge.has_validator() {
        problem::prepare_to_run();
    }
    for promise in spec.iter().flat_map(|spec| spec.promises()).filter(|_| !judge.has_validator()) {
        Diagnostic::new(&message!("promise-unchecked", promise = promise)).warn();
    }
    let size = match args.size {
        Size::Small => upsolve_input::Size::Small,
        Size::Max => upsolve_input::Size::Max,
    };
    let inputs = judge.generate(spec.as_ref(), args.seed.unwrap_or_else(problem::fresh_seed), size);
    let Some(out) = &args.out else {
        return inputs.take(1).try_fold(Exit::Success, |exit, input| report::print_bytes(input?.as_bytes(), exit));
    };
    let (mut seen, mut repeats) = (HashSet::new(), 0);
    let varied = inputs.filter(|input| {
        let is_new = input.as_ref().map_or(true, |input| seen.insert(seen.hasher().hash_one(input)));
        repeats = if is_new || repeats == MOST_REPEATS { 0 } else { repeats + 1 };
        repeats == 0
    });
    let (mut folder, count) = (TestFolder::new(out, ""), args.count.unwrap_or(1));
    for input in varied.take(count as usize) {
        folder.add(&input?, None)?;
    }
    tell(&t!("inputs-written", count = count, folder = out.display().to_string()));
    Ok(Exit::Success)
}
