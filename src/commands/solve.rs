use std::io::{self, Write};
use std::path::PathBuf;

use super::{Outcome, args};
use crate::failure::Exit;
use crate::files;

#[derive(clap::Args)]
pub(crate) struct Args {
    problem: String,
    input: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    method: Option<String>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> Outcome {
    let problem = args::builtin(&args.problem)?;
    let method = args::method(problem, args.method.as_deref())?;
    let instance = args::instance(problem, args.input.as_deref())?;
    match args.output.as_deref().filter(|path| path.as_os_str() != "-") {
        Some(path) => files::replace(path, |file| instance.solve(method, file))?,
        None => {
            let mut out = io::stdout().lock();
            instance.solve(method, &mut out)?;
            out.flush()?;
        }
    }
    Ok(Exit::Success)
}
