use std::path::PathBuf;

use annotate_snippets::Level;
use serde_json::json;
use upsolve_input::text::decode;
use upsolve_input::{Input, InputError, Spacing};
use upsolve_judge::{Config, Error, Fault};

use super::args::Format;
use super::{Outcome, problem};
use crate::failure::{Diagnostic, Exit, Failure};
use crate::report::{self, Markup, Report, Tone};
use crate::{files, i18n};

#[derive(clap::Args)]
pub(crate) struct Args {
    problem: PathBuf,
    input: Option<PathBuf>,
    #[arg(long)]
    strict: bool,
    #[arg(long, value_name = "PROGRAM")]
    validator: Option<PathBuf>,
    #[arg(long, default_value = "text", value_name = "text|json")]
    format: Format,
}

pub(super) fn run(args: &Args) -> Outcome {
    let mut config = Config::default();
    config.validator.clone_from(&args.validator);
    let judge = problem::judge(&args.problem, config)?;
    let spec = problem::spec(&judge)?;
    if spec.is_none() && !judge.has_validator() {
        return Err(Error::from(Fault::NoSpec).into());
    }
    let (name, bytes) = files::read_bytes(args.input.as_deref())?;
    let exact = spec.as_ref().filter(|_| args.strict).map(|spec| spec.validate_bytes(&bytes));
    let raw = (args.strict && judge.has_validator()).then(|| String::from_utf8_lossy(&bytes).into_owned());
    let text = decode(bytes).map_err(|error| Failure::unreadable(&name, &error))?;
    let checked: Option<Result<Input, InputError>> =
        exact.or_else(|| spec.as_ref().map(|spec| spec.validate(&text, Spacing::Pasted)));
    let input = match checked.transpose() {
        Ok(input) => input,
        Err(error) => {
            return invalid(
                args.format,
                &Diagnostic::located(&name, &error),
                error.fault(),
                Some(error.place().line()),
            );
        }
    };
    if judge.has_validator() {
        problem::prepare_to_run();
        // Validator programs are strict, so they get the input as a judge would write it.
        if let Some(rejection) = judge.validate(&raw.or(input.map(|input| input.to_string())).unwrap_or(text))? {
            return invalid(args.format, &Diagnostic::new(&rejection), &rejection, None);
        }
    }
    let promises = spec.as_ref().map_or(&[][..], |spec| spec.promises());
    if args.format == Format::Json {
        return report::print_json(&json!({ "valid": true, "promises": promises }), Exit::Success);
    }
    let mut report = Report::default();
    report.verdict(Tone::Good, t!("input-valid"));
    promises.iter().for_each(|promise| _ = report.note(&message!("promise-unchecked", promise = promise)));
    report.print(Markup::Text, Exit::Success)
}

fn invalid(format: Format, diagnostic: &Diagnostic, reason: &impl serde::Serialize, line: Option<usize>) -> Outcome {
    match format {
        Format::Json => {
            let json = json!({ "valid": false, "line": line, "message": i18n::say_with_fix(reason), "reason": reason });
            report::print_json(&json, Exit::Wrong)
        }
        Format::Text => report::print(&(diagnostic.render(Level::ERROR, t!("label-invalid")) + "\n"), Exit::Wrong),
    }
}
