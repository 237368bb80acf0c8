//! What the checked build, or the runtime, says of the failure.

use upsolve_runner::{Crash, CrashKind};

use super::{Cause, Evidence};
use crate::why::probe::{Failure, Prober, crash_of};
use crate::{Error, Verdict};

pub(super) fn run(prober: &mut Prober<'_>, failure: &Failure) -> Result<Option<Cause>, Error> {
    prober.lab.checked.wait();
    let checked = prober.freshly(|prober| prober.run_checked(&failure.input))?;
    // The checked build's frames are larger, so its stack may end where the plain one's does not.
    let is_telling = |crash: &&Crash| match crash.kind {
        CrashKind::Overflow | CrashKind::OutOfBounds | CrashKind::Undefined => true,
        _ => failure.verdict() == Verdict::RuntimeError,
    };
    let Some(crash) = checked
        .as_ref()
        .and_then(crash_of)
        .filter(is_telling)
        .filter(|crash| crash.report.is_some())
        .or(failure.crash())
    else {
        return Ok(None);
    };
    let is_bare_signal = crash.report.as_ref().is_none_or(|report| ["SEGV", "ABRT", "FPE"].contains(&report.as_str()));
    let signal = failure.crash().and_then(|plain| plain.signal.clone()).filter(|_| is_bare_signal);
    let report = signal.or(crash.report.clone()).unwrap_or_default();
    let limit_mib = prober.lab.judge.problem.limits.memory >> 20;
    let cause = match crash.kind {
        CrashKind::Overflow => Cause::new("overflow", Evidence::SawOverflow { report }),
        CrashKind::OutOfBounds => Cause::new("out-of-bounds", Evidence::SawOutOfBounds { report }),
        CrashKind::Stack => Cause::new("stack-overflow", Evidence::SawStackRunOut { limit_mib }),
        CrashKind::RecursionLimit => Cause::new("stack-overflow", Evidence::SawRecursionLimit),
        _ => Cause::new("exception", Evidence::SawCrash { report }),
    };
    Ok(Some(Cause { line: crash.line, ..cause }))
}
