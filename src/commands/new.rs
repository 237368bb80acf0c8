use std::fs;
use std::path::{Path, PathBuf};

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
    let has_tests = fs::read_dir(&tests).is_ok_and(|mut entries| entries.next().is_some());
    let steps = [
        (args.dir != Path::new(".")).then(|| t!("new-go-there", folder = report::shell_word(&args.dir))),
        (!has_tests).then(|| t!("new-add-sample")),
        Some(t!("new-write-spec")),
        Some(t!("new-write-reference")),
    ];
    let steps = steps.into_iter().flatten().zip(1..).map(|(step, number)| format!("\n{number}. {step}"));
    report.text(t!("new-next") + &String::from_iter(steps)).print(Markup::Text, Exit::Success)
}
