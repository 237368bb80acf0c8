use std::io::{self, Write};
use std::path::PathBuf;

use upsolve_judge::save;

use super::{Outcome, args};
use crate::console::Console;
use crate::failure::Exit;

#[derive(clap::Args)]
pub(crate) struct Args {
    problem: String,
    input: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    method: Option<String>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: &Args, console: Console) -> Outcome {
    let problem = args::builtin(&args.problem)?;
    let method = args::method(problem, args.method.as_deref())?;
    let instance = args::instance(problem, args.input.as_deref(), console)?;
    match &args.output {
        Some(path) if path.as_os_str() != "-" => save::replace(path, |file| instance.solve(method, file))?,
        _ => {
            let mut out = io::stdout().lock();
            instance.solve(method, &mut out)?;
            out.flush()?;
        }
    }
    Ok(Exit::Success)
}
