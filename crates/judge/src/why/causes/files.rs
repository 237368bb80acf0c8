//! Whether the program uses a file that the problem does not provide.

use super::{Cause, Evidence};
use crate::examiner::{Attempt, Case};
use crate::why::probe::{Candidate, Failure, Prober};
use crate::{Config, Error, Verdict};

const ID: &str = "wrong-io-file";
const MOST_NAMES: usize = 6;

pub(super) fn run(prober: &mut Prober<'_>, failure: &Failure) -> Result<Option<Cause>, Error> {
    // There the plain build passes with or without any file.
    if failure.is_undefined_behaviour {
        return Ok(None);
    }
    let (lab, case) = (prober.lab, Case::new(&failure.input));
    let (input_file, output_file) = lab.judge.problem.files();
    let source = lab.source.text();
    let line_of = |name: &str| source.lines().position(|line| line.contains(name)).map(|index| index + 1);
    let timed_out = failure.verdict() == Verdict::TimeLimitExceeded;
    if !failure.attempt.run.read_input || failure.verdict() == Verdict::RuntimeError {
        for (literal, name) in likely_names(source, input_file) {
            let is_evidence = if Config::is_file_name(&name) {
                let files = [(name.as_str(), failure.input.as_bytes())];
                let mut job = prober.job(&case);
                (job.files, job.limits.time) = (&files, job.limits.time / if timed_out { 4 } else { 1 });
                let offered = prober.freshly(|prober| prober.examiner.attempt(lab.program, &job))?;
                // A program that fails only now and then may have passed by chance.
                let fails_again = |prober: &mut Prober<'_>| {
                    prober.freshly(|prober| prober.probe(&Candidate::new(failure.input.clone())))
                };
                is_mended(prober, failure, &offered)? && (timed_out || fails_again(prober)?.failure().is_some())
            } else {
                // A path into the user's own folders cannot be offered, but the runtime names it.
                failure
                    .crash()
                    .and_then(|crash| crash.report.as_ref())
                    .is_some_and(|report| report.contains(&name) && name.contains('.'))
            };
            if is_evidence {
                let evidence = Evidence::ReadsOtherFile { name, wanted: input_file.map(String::from) };
                return Ok(Some(Cause { line: line_of(literal), ..Cause::new(ID, evidence) }));
            }
        }
    }
    if !failure.attempt.output.is_empty() || failure.verdict() != Verdict::WrongAnswer {
        return Ok(None);
    }
    for (name, content) in failure.attempt.run.files.iter().filter(|(_, content)| !content.is_empty()) {
        // Any other file could be a log.
        let expected = failure.expected.as_deref().unwrap_or("");
        if ["out", "ans"].iter().any(|part| name.to_lowercase().contains(part))
            || prober.examiner.check(&case, &String::from_utf8_lossy(content), expected)?.is_none()
        {
            let evidence = Evidence::WritesOtherFile { name: name.clone(), wanted: output_file.map(String::from) };
            return Ok(Some(Cause { line: line_of(name), ..Cause::new(ID, evidence) }));
        }
    }
    Ok(None)
}

/// Whether the run with the file ended well, and either passes or no longer crashes.
fn is_mended(prober: &mut Prober<'_>, failure: &Failure, offered: &Attempt) -> Result<bool, Error> {
    if offered.finding.is_some() || failure.verdict() != Verdict::WrongAnswer {
        return Ok(offered.finding.is_none() && !offered.run.read_input);
    }
    let outputs = |attempt: &Attempt| {
        let files = attempt.run.files.iter().map(|(_, content)| String::from_utf8_lossy(content).into_owned());
        Vec::from_iter(files.chain([attempt.output.clone()]))
    };
    for output in outputs(offered).into_iter().filter(|output| !outputs(&failure.attempt).contains(output)) {
        let expected = failure.expected.as_deref().unwrap_or("");
        if prober.examiner.check(&Case::new(&failure.input), &output, expected)?.is_none() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// String literals that look like an input file other than the `provided` one, each with the
/// file's name. A source that has `".in"` builds the name from a bare one.
pub(in crate::why) fn likely_names<'s>(source: &'s str, provided: Option<&str>) -> Vec<(&'s str, String)> {
    let literals = source
        .lines()
        .flat_map(|line| ['"', '\''].into_iter().flat_map(move |quote| line.split(quote).skip(1).step_by(2)));
    let is_built = source.contains(".in\"") || source.contains(".in'");
    let is_input = |name: &str| {
        [".in", ".txt", ".dat", ".inp"].iter().any(|ending| name.to_lowercase().ends_with(ending))
            && !name.contains("out")
    };
    let (whole, bare): (Vec<&str>, _) = literals
        .filter(|literal| literal.len() > 1 && !literal.contains([' ', '%']))
        .partition(|literal| is_input(literal));
    let built = bare.into_iter().filter(|bare| is_built && bare.chars().all(|c| c.is_alphanumeric() || c == '_'));
    whole
        .into_iter()
        .map(|name| (name, name.trim_start_matches("./").into()))
        .chain(built.map(|bare| (bare, format!("{bare}.in"))))
        .filter(|(_, name): &(_, String)| Some(name.as_str()) != provided)
        .take(MOST_NAMES)
        .collect()
}
