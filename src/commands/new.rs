use std::fs;
use std::path::PathBuf;

use upsolve_judge::Error;

use super::Outcome;
use crate::failure::{Exit, Failure};
use crate::files;
use crate::report::{self, Markup, Report};

#[derive(clap::Args)]
pub(crate) struct Args {
    dir: PathBuf,
}

pub(super) fn run(args: &Args) -> Outcome {
    let tests = args.dir.join("tests");
    fs::create_dir_all(&tests).map_err(|error| Error::writing(&tests, error))?;
    let (mut made, mut kept) = (Vec::new(), Vec::new());
    for (name, content) in [("problem.toml", t!("template-problem")), ("input.spec", t!("template-spec"))] {
        if files::create(&args.dir.join(name), &(content + "\n"))? { made.push(name) } else { kept.push(name) }
    }
    let folder = args.dir.display().to_string();
    if made.is_empty() {
        return Err(Failure::unusable(message!("already-a-problem", folder = folder)));
    }
    let mut report = Report::default();
    report.text(t!("new-made", folder = folder, names = made));
    kept.iter().for_each(|name| _ = report.note(&message!("new-kept", name = name)));
    report.text(t!("new-next", folder = report::shell_word(&args.dir))).print(Markup::Text, Exit::Success)
}
