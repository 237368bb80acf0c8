//! Checks the spec, the validator and the reference against the problem's own tests, so that a
//! mistake in them is never laid at the program's door.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use upsolve_input::{InputError, Spacing};

use super::Options;
use super::probe::{Candidate, Prober};
use crate::problem::Data;
use crate::{Error, Fault, Notice, files};

/// The reference is checked on the tests, smallest first, for this long.
const REFERENCE_CHECK: Duration = Duration::from_secs(2);
/// Beyond this, the largest tests are left out of the search.
const MOST_BYTES: usize = 1 << 30;

/// The inputs that come before any made one: the `--from` input, then the tests, smallest first.
pub(super) fn given_inputs<'a>(prober: &mut Prober<'a>, options: &Options) -> Result<Vec<Candidate<'a>>, Error> {
    let (lab, problem) = (prober.lab, &prober.lab.judge.problem);
    lab.judge.reference().and(lab.judge.checker()).and(lab.judge.validators()).and(lab.judge.generator())?;
    let is_program = |path: &PathBuf| files::text(path).is_ok_and(|text| text == lab.source.text());
    if problem.builtin.is_none() && problem.reference.as_ref().is_some_and(is_program) {
        lab.notice(Notice::ReferenceIsProgram);
    }
    let mut tests = Vec::from_iter(&problem.tests);
    tests.sort_by_cached_key(|test| test.input.bytes());
    let mut room = MOST_BYTES;
    let mut given = Vec::new();
    for test in
        tests.into_iter().take_while(|test| room.checked_sub(test.input.bytes()).map(|left| room = left).is_some())
    {
        let answer = if problem.builtin.is_none() { test.answer()? } else { None };
        given.push(Candidate { text: test.input()?, test: Some((test, answer)) });
    }
    if problem.builtin.is_none() {
        check_lines(prober, &given)?;
    }
    given.iter_mut().try_for_each(|candidate| admit(prober, candidate, None))?;
    check_reference(prober, &given)?;

    if let Some((name, text)) = &options.from {
        let mut from = Candidate::new(text.clone());
        admit(prober, &mut from, Some(name))?;
        from.test = given.iter().find(|test| test.text == from.text).and_then(|test| test.test.clone());
        given.insert(0, from);
    }
    if lab.spec.is_none() && problem.generator.is_none() {
        given.first().ok_or(Fault::NoSpec)?;
        lab.notice(Notice::OnlyOwnTests);
    }
    Ok(given)
}

fn rejected_by_spec(name: &str, error: InputError) -> Error {
    Error::in_file(name, error.map(|reason| Fault::SpecRejectsTest { name: name.into(), reason }))
}

/// A spec that breaks lines in other places than the real inputs would break right programs. One
/// test that agrees with it is enough, since the others may have been pasted carelessly.
fn check_lines(prober: &Prober<'_>, given: &[Candidate<'_>]) -> Result<(), Error> {
    let Some(spec) = prober.lab.spec else { return Ok(()) };
    let read = |test: &Candidate<'_>, spacing| spec.validate(test.text.trim_start(), spacing);
    match given.last().filter(|last| read(last, Spacing::Pasted).is_ok()) {
        Some(last) if given.iter().all(|test| read(test, Spacing::Lines).is_err()) => {
            read(last, Spacing::Lines).map(drop).map_err(|error| rejected_by_spec(last.case().name, error))
        }
        _ => Ok(()),
    }
}

/// Requires a given input to be legal, and writes it as a judge would.
fn admit(prober: &mut Prober<'_>, candidate: &mut Candidate<'_>, name: Option<&str>) -> Result<(), Error> {
    let name = name.unwrap_or(candidate.case().name).to_owned();
    let is_own = candidate.test.as_ref().is_some_and(|(test, _)| matches!(test.input, Data::Text(_)));
    if let Some(spec) = prober.lab.spec.filter(|_| !is_own) {
        candidate.text = spec
            .validate(&candidate.text, Spacing::Pasted)
            .map_err(|error| rejected_by_spec(&name, error))?
            .to_string();
    }
    match prober.quickly(|prober| prober.examiner.ask_validators(&candidate.text))? {
        Some(rejection) if !is_own => Err(Fault::ValidatorRejectsTest { name, rejection }.into()),
        _ => Ok(()),
    }
}

fn check_reference(prober: &mut Prober<'_>, given: &[Candidate<'_>]) -> Result<(), Error> {
    let Some(reference) = &prober.lab.judge.problem.reference else { return Ok(()) };
    let (file, started) = (files::name(reference).into_owned(), Instant::now());
    for candidate in given.iter().take_while(|_| started.elapsed() < REFERENCE_CHECK) {
        let case = candidate.case();
        let stored = candidate.test.as_ref().and_then(|(_, answer)| answer.as_deref());
        let is_slow = prober.quickly(|prober| {
            let Some(output) = prober.examiner.ask_reference(&case, REFERENCE_CHECK / 2)? else { return Ok(true) };
            let Some(answer) =
                stored.map(String::from).or(prober.examiner.instance(&case)?.map(|instance| instance.answer()))
            else {
                return Ok(false);
            };
            match prober.examiner.check(&case, &output, &answer)? {
                Some(finding) => {
                    Err(Error::from(Fault::ReferenceWrong { file: file.clone(), name: case.name.into(), finding })
                        .on_input(case.input))
                }
                None => Ok(false),
            }
        })?;
        if is_slow {
            break;
        }
    }
    Ok(())
}
