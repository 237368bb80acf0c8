use serde_json::{Value, json};
use upsolve_problems::{Builtin, Mistake, Note};

use super::args::{self, RichFormat};
use super::{Outcome, list};
use crate::failure::{Exit, Failure};
use crate::i18n;
use crate::report::run::Run;
use crate::report::{self, Report};

#[derive(clap::Args)]
pub(crate) struct Args {
    problem: String,
    #[arg(long, default_value = "text", value_name = "FORMAT")]
    format: RichFormat,
}

/// The parts of an editorial that are prose. Each is a message `PROBLEM-PART`.
const PARTS: [&str; 5] = ["statement", "limits", "idea", "proof", "complexity"];

/// A usual mistake, run on its example.
struct Demonstration {
    mistake: Mistake,
    output: String,
    answer: String,
    reason: Option<Note>,
}

pub(super) fn run(args: &Args) -> Outcome {
    let problem = args::builtin(&args.problem)?;
    let example = args::own_instance(problem, problem.worked_example())?;
    let run = Run { instance: &*example, method: problem.methods()[0] };
    let mistakes = problem.mistakes().into_iter().map(|mistake| demonstrate(problem, mistake));
    let mistakes = mistakes.collect::<Result<Vec<_>, _>>()?;
    match args.format.markup() {
        Some(markup) => document(problem, run, &mistakes).print(markup, Exit::Success),
        None => report::print_json(&json(problem, run, &mistakes), Exit::Success),
    }
}

fn demonstrate(problem: &Builtin, mistake: Mistake) -> Result<Demonstration, Failure> {
    let instance = args::own_instance(problem, mistake.example())?;
    let output = instance.mistaken_answers(mistake).swap_remove(0);
    Ok(Demonstration { mistake, reason: instance.check(&output).err(), output, answer: instance.answer() })
}

fn prose(problem: &Builtin, part: &str) -> String {
    t!(format!("{}-{part}", problem.name()))
}

fn document(problem: &Builtin, run: Run<'_>, mistakes: &[Demonstration]) -> Report {
    let mut report = Report::default();
    report.title(prose(problem, "title")).text(t!("show-credit", source = prose(problem, "source")));
    report.links(problem.urls());
    for part in PARTS {
        report.heading(t!(format!("heading-{part}"))).text(prose(problem, part));
        if part == "limits" {
            let (seconds, slow) = (problem.time_limit().as_secs(), problem.slow_language_time_limit().as_secs());
            let slow = (slow != seconds).then_some(slow);
            report.text(t!("show-limits", seconds = seconds, slow = slow, memory = problem.memory_limit() >> 20));
        }
    }
    report.heading(t!("heading-example")).code(t!("label-input"), problem.worked_example());
    run.describe_steps(&mut report);
    run.add_output(&mut report);
    report.heading(t!("heading-mistakes"));
    for Demonstration { mistake, output, answer, reason } in mistakes {
        report.subheading(mistake.id().into()).text(i18n::say_with_fix(&report::mistake(*mistake)));
        report.side_by_side([
            (t!("label-input"), mistake.example()),
            (t!("label-mistaken-output"), output),
            (t!("label-right-output"), answer),
        ]);
        reason.iter().for_each(|reason| _ = report.text(i18n::say(reason)));
    }
    report
}

fn json(problem: &Builtin, run: Run<'_>, mistakes: &[Demonstration]) -> Value {
    let mut json = list::facts(problem);
    for part in PARTS {
        json[part] = prose(problem, part).into();
    }
    json["example"] = run.json();
    json["example"]["input"] = problem.worked_example().into();
    json["mistakes"] = mistakes
        .iter()
        .map(|shown| {
            json!({
                "id": shown.mistake.id(),
                "message": i18n::say_with_fix(&report::mistake(shown.mistake)),
                "input": shown.mistake.example(),
                "output": shown.output,
                "expected": shown.answer,
            })
        })
        .collect();
    json
}
