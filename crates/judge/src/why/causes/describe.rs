//! Putting what a check or a runtime reported into a beginner's terms.

use upsolve_runner::{Crash, CrashKind, Source};

use super::{Cause, Evidence};
use crate::Error;
use crate::why::Failure;
use crate::why::probe::Prober;

/// `crash` as the cause of `failure`.
pub(super) fn cause(prober: Prober<'_>, crash: &Crash, failure: &Failure) -> Result<Cause, Error> {
    let id = match crash.kind {
        CrashKind::Overflow => "overflow",
        CrashKind::OutOfBounds => "out-of-bounds",
        CrashKind::Stack | CrashKind::RecursionLimit => "stack-overflow",
        _ => "exception",
    };
    let evidence = match (crash.kind, failure.crash().and_then(|plain| plain.signal.clone())) {
        (CrashKind::Stack, _) => Evidence::SawStackRunOut { limit_mib: failure.attempt.limits.memory >> 20 },
        (_, Some(signal)) if !crash.has_details() => Evidence::SawCrash { report: signal },
        _ => describe(prober.investigation.source, crash),
    };
    Ok(Cause { line: crash.line, ..Cause::new(id, evidence) })
}

/// What `crash` and the source tell, with no run. Undefined behaviour is not called a crash.
pub(in crate::why) fn describe(_: &Source, crash: &Crash) -> Evidence {
    let report = crash.report.clone().unwrap_or_default();
    match crash.kind {
        CrashKind::Overflow => Evidence::SawOverflow { report },
        CrashKind::OutOfBounds => Evidence::SawOutOfBounds { report },
        CrashKind::RecursionLimit => Evidence::SawRecursionLimit,
        CrashKind::Undefined => Evidence::SawUndefined { report },
        _ => Evidence::SawCrash { report },
    }
}
