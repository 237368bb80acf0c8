//! What the checked build, or the runtime, says of the failure.

use upsolve_input::Size;
use upsolve_runner::{Crash, CrashKind, Program};

use super::{Cause, Evidence};
use crate::why::probe::{Candidate, Failure, Outcome, Prober, crash_of};
use crate::{Error, Verdict};

const CONTROLS: u64 = 30;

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
    let is_sanitized = prober.lab.checked.wait().as_ref().is_ok_and(Program::is_sanitized);
    let plain = failure.crash();
    Ok(match crash.kind {
        // Rust may wrap on purpose, as a hash does.
        CrashKind::Overflow if !is_sanitized => plain.is_none() && !wraps_harmlessly(prober, crash)?,
        CrashKind::Overflow | CrashKind::OutOfBounds | CrashKind::Undefined => true,
        // The checked build's frames are larger, so its stack may end where the plain one's does not.
        CrashKind::Stack => {
            plain.is_some_and(|plain| plain.kind == CrashKind::Stack || plain.signal.as_deref() == Some("SIGSEGV"))
        }
        _ => failure.verdict() == Verdict::RuntimeError,
    })
}

/// Whether the same line also overflows on some input that the program gets right.
fn wraps_harmlessly(prober: &mut Prober<'_>, crash: &Crash) -> Result<bool, Error> {
    let Some(spec) = prober.lab.maker() else { return Ok(false) };
    for text in (0..CONTROLS).map_while(|seed| spec.generate(seed, Size::Small).ok()).map(|input| input.to_string()) {
        let wraps =
            prober.run_checked(&text)?.as_ref().and_then(crash_of).is_some_and(|other| other.line == crash.line);
        if wraps && matches!(prober.probe(&Candidate::new(text))?, Outcome::Passed) {
            return Ok(true);
        }
    }
    Ok(false)
}
