use serde_json::{Value, json};
use upsolve_problems::Builtin;

use super::Outcome;
use super::args::Format;
use crate::failure::Exit;
use crate::report::{self, Markup, Report, Table};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value = "text", value_name = "text|json")]
    format: Format,
}

pub(super) fn run(args: &Args) -> Outcome {
    let problems = upsolve_problems::all();
    if args.format == Format::Json {
        let problems = Vec::from_iter(problems.iter().copied().map(facts));
        return report::print_json(&json!({ "problems": problems }), Exit::Success);
    }
    let mut table = Table::new(["column-name", "column-source", "column-methods", "column-aliases"].map(|id| t!(id)));
    for problem in problems {
        let source = t!(format!("{}-source", problem.name()));
        table.row([problem.name().into(), source, method_names(problem).join(", "), problem.aliases().join(", ")]);
    }
    let mut report = Report::default();
    report.table(table).text(t!("list-next"));
    report.print(Markup::Text, Exit::Success)
}

fn method_names(problem: &Builtin) -> Vec<&'static str> {
    problem.methods().iter().map(|method| method.name()).collect()
}

pub(super) fn facts(problem: &Builtin) -> Value {
    json!({
        "name": problem.name(),
        "title": t!(format!("{}-title", problem.name())),
        "source": t!(format!("{}-source", problem.name())),
        "aliases": problem.aliases(),
        "urls": problem.urls(),
        "methods": method_names(problem),
        "time_limit_ms": problem.time_limit().as_millis(),
        "memory_limit_kib": problem.memory_limit() >> 10,
    })
}
