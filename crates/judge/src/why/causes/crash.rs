//! What the checked build, or the runtime, says of the failure.

use upsolve_runner::{Crash, CrashKind};

use super::{Cause, Evidence};
use crate::why::controls::Controls;
use crate::why::probe::{Failure, Prober, crash_of};
use crate::{Error, Verdict};

pub(super) fn run(prober: &mut Prober<'_>, failure: &Failure) -> Result<Option<Cause>, Error> {
    prober.lab.checked.wait();
    let checked = prober.freshly(|prober| prober.run_checked(&failure.input))?;
    let checked = checked.as_ref().and_then(crash_of).filter(|crash| crash.report.is_some());
    let is_telling = checked.map_or(Ok(false), |crash| explains(prober, crash, failure))?;
    let Some(crash) = checked.filter(|_| is_telling).or(failure.crash()) else { return Ok(None) };
    let is_bare_signal = crash.report.as_ref().is_none_or(|report| ["SEGV", "ABRT", "FPE"].contains(&report.as_str()));
    let signal = failure.crash().and_then(|plain| plain.signal.clone()).filter(|_| is_bare_signal);
    let report = signal.or(crash.report.clone()).unwrap_or_default();
    let limit_mib = prober.lab.judge.problem.limits.memory >> 20;
    let cause = match crash.kind {
        CrashKind::Overflow => Cause::new("overflow", Evidence::SawOverflow { report }),
        CrashKind::OutOfBounds => Cause::new("out-of-bounds", Evidence::SawOutOfBounds { report }),
        CrashKind::Stack => Cause::new("stack-overflow", Evidence::SawStackRunOut { limit_mib }),
        CrashKind::RecursionLimit => Cause::new("stack-overflow", Evidence::SawRecursionLimit),
        CrashKind::Undefined => Cause::new("exception", Evidence::SawUndefined { report }),
        _ => Cause::new("exception", Evidence::SawCrash { report }),
    };
    Ok(Some(Cause { line: crash.line, ..cause }))
}

/// Whether the checked build's crash is the reason for the failure, and not something beside it.
fn explains(prober: &mut Prober<'_>, crash: &Crash, failure: &Failure) -> Result<bool, Error> {
    let Ok(checked) = prober.lab.checked.wait() else { return Ok(false) };
    let (is_sanitized, plain) = (checked.is_sanitized(), failure.crash());
    Ok(match crash.kind {
        // A hash wraps on purpose. In Rust that is allowed, so one harmless wrap is enough to doubt.
        CrashKind::Overflow if failure.is_undefined_behaviour => true,
        CrashKind::Overflow if is_sanitized => !Controls::run(prober, checked, crash, failure)?.is_routine(),
        CrashKind::Overflow => plain.is_none() && Controls::run(prober, checked, crash, failure)?.objections == 0,
        CrashKind::OutOfBounds | CrashKind::Undefined => true,
        // The checked build's frames are larger, so its stack may end where the plain one's does not.
        CrashKind::Stack => {
            plain.is_some_and(|plain| plain.kind == CrashKind::Stack || plain.signal.as_deref() == Some("SIGSEGV"))
        }
        _ => failure.verdict() == Verdict::RuntimeError,
    })
}
