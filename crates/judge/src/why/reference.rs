//! Whether it is the reference that goes wrong on an input where the two programs differ.

use upsolve_runner::{CrashKind, Program};

use super::causes::files::likely_names;
use super::controls::Controls;
use super::probe::{Failure, Prober, crash_of};
use crate::examiner::Case;
use crate::{Config, Error, Fault, Notice, Role, files};

/// Fails if an experiment shows that the reference's answer to the input means nothing.
pub(super) fn clear(prober: &mut Prober<'_>, failure: &Failure) -> Result<(), Error> {
    let Some(reference) = prober.lab.judge.reference()? else { return Ok(()) };
    let fault = prober.freshly(|prober| match reads_other_file(prober, reference, failure)? {
        None => breaks_a_check(prober, failure),
        fault => Ok(fault),
    });
    // An experiment that cannot be finished is no reason to lose a confirmed failure.
    fault.unwrap_or(None).map_or(Ok(()), |fault| Err(Error::from(fault).on_input(&failure.input)))
}

fn reads_other_file<'a>(
    prober: &mut Prober<'a>,
    reference: &'a Program,
    failure: &Failure,
) -> Result<Option<Fault>, Error> {
    let (problem, case) = (&prober.lab.judge.problem, Case::new(&failure.input));
    let mut names = likely_names(reference.text(), problem.files().0);
    names.retain(|(_, name)| Config::is_file_name(name));
    if names.is_empty() {
        return Ok(None);
    }
    let without = prober.examiner.attempt(reference, &prober.job(&case))?;
    for (_, name) in names.into_iter().filter(|_| !without.run.read_input) {
        let offered = [(name.as_str(), failure.input.as_bytes())];
        let mut job = prober.job(&case);
        job.files = &offered;
        let with = prober.examiner.attempt(reference, &job)?;
        if with.finding.is_none() && with.output != without.output {
            let file = problem.reference.as_deref().map(files::name).unwrap_or_default().into();
            return Ok(Some(Fault::ReferenceReadsFile { file, name }));
        }
    }
    Ok(None)
}

fn breaks_a_check(prober: &mut Prober<'_>, failure: &Failure) -> Result<Option<Fault>, Error> {
    let Some(checked) = prober.lab.judge.checked_reference() else { return Ok(None) };
    let attempt = prober.examiner.attempt(checked, &prober.job(&Case::new(&failure.input)))?;
    let Some(crash) =
        crash_of(&attempt).filter(|crash| matches!(crash.kind, CrashKind::Overflow | CrashKind::OutOfBounds))
    else {
        return Ok(None);
    };
    // Where the two agree in spite of it, it does the reference no harm.
    let controls = Controls::run(prober, checked, crash, failure)?;
    if controls.is_routine() {
        return Ok(None);
    }
    // Rust may wrap on purpose, and without controls a hash cannot be told from a slip.
    if !checked.is_sanitized() || !controls.are_enough() {
        prober.lab.notice(Notice::ReferenceBreaksCheck {
            report: crash.report.clone().unwrap_or_default(),
            line: crash.line,
        });
        return Ok(None);
    }
    Ok(attempt.finding.map(|finding| Fault::HelperFailed { role: Role::Reference, finding }))
}
