//! Whether the program uses a file that the problem does not provide.

use super::{Cause, Evidence};
use crate::examiner::Attempt;
use crate::why::Failure;
use crate::why::failure::Build;
use crate::why::probe::Prober;
use crate::{Config, Error, Verdict};

const ID: &str = "wrong-io-file";
const MOST_NAMES: usize = 6;

pub(super) fn run(prober: Prober<'_>, failure: &Failure) -> Result<Option<Cause>, Error> {
    // There the plain build passes with or without any file.
    if failure.seen_in == Build::Sanitized {
        return Ok(None);
    }
    let (input_file, output_file) = prober.investigation.problem().files();
    let source = prober.investigation.source.text();
    let line_of = |name: &str| source.lines().position(|line| line.contains(name)).map(|index| index + 1);
    if !failure.attempt.run.read_input || failure.verdict() == Verdict::RuntimeError {
        for (literal, name) in likely_names(source, input_file) {
            if reads(prober, failure, &name)? {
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
        if ["out", "ans"].iter().any(|part| name.to_lowercase().contains(part)) || prober.passes(failure, content)? {
            let evidence = Evidence::WritesOtherFile { name: name.clone(), wanted: output_file.map(String::from) };
            return Ok(Some(Cause { line: line_of(name), ..Cause::new(ID, evidence) }));
        }
    }
    Ok(None)
}

/// Whether the failure comes of the program's looking for its input in the file `name`.
fn reads(prober: Prober<'_>, failure: &Failure, name: &str) -> Result<bool, Error> {
    if !Config::is_file_name(name) {
        // A path into the user's own folders cannot be offered, but the runtime names it.
        let report = failure.crash().and_then(|crash| crash.report.as_ref());
        return Ok(name.contains('.') && report.is_some_and(|report| report.contains(name)));
    }
    let files = [(name, failure.input().as_bytes())];
    let mut job = prober.job(&failure.case);
    job.files = &files;
    if failure.is_timeout() {
        job.limits.time /= 4;
    }
    let offered = prober.examiner.attempt(&prober.investigation.program, &job)?;
    // A program that fails only now and then may have passed by chance.
    Ok(is_mended(prober, failure, &offered)?
        && (failure.is_timeout() || prober.probe(&failure.case)?.failure().is_some()))
}

/// Whether the run with the file ended well, and either passes or no longer crashes.
fn is_mended(prober: Prober<'_>, failure: &Failure, offered: &Attempt) -> Result<bool, Error> {
    if offered.finding.is_some() || failure.verdict() != Verdict::WrongAnswer {
        return Ok(offered.finding.is_none() && !offered.run.read_input);
    }
    for output in outputs(offered) {
        if outputs(&failure.attempt).all(|before| before != output) && prober.passes(failure, output)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn outputs(attempt: &Attempt) -> impl Iterator<Item = &Vec<u8>> {
    attempt.run.files.iter().map(|(_, content)| content).chain([&attempt.output])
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
