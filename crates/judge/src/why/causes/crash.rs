//! What the checked build, or the runtime, says of the failure.

use upsolve_runner::{Crash, CrashKind};

use super::{Cause, describe};
use crate::why::Failure;
use crate::why::controls::Controls;
use crate::why::failure::Build;
use crate::why::probe::Prober;
use crate::{Error, Verdict};

pub(super) fn run(prober: Prober<'_>, failure: &Failure) -> Result<Option<Cause>, Error> {
    let checked = prober.attempt_checked(&failure.case)?;
    let crash = match checked.as_ref().and_then(|attempt| attempt.crash()) {
        Some(crash) if crash.report.is_some() && explains(prober, crash, failure)? => crash,
        _ => match failure.crash() {
            Some(plain) => plain,
            None => return Ok(None),
        },
    };
    describe::cause(prober, crash, failure).map(Some)
}

/// Whether the checked build's crash is the reason for the failure, and not something beside it.
fn explains(prober: Prober<'_>, crash: &Crash, failure: &Failure) -> Result<bool, Error> {
    let Some(checked) = prober.investigation.checked.wait() else { return Ok(false) };
    let (is_sanitized, plain) = (checked.is_sanitized(), failure.crash());
    Ok(match crash.kind {
        // A hash wraps on purpose. In Rust that is allowed, so one harmless wrap is enough to doubt.
        CrashKind::Overflow if failure.seen_in == Build::Sanitized => true,
        CrashKind::Overflow if is_sanitized => !Controls::run(prober, checked, crash, failure)?.is_routine(),
        CrashKind::Overflow => plain.is_none() && Controls::run(prober, checked, crash, failure)?.objections == 0,
        CrashKind::OutOfBounds | CrashKind::Undefined => true,
        // The checked build's frames are larger, so its stack may end where the plain one's does not.
        CrashKind::Stack => plain.is_some_and(|plain| plain.kind == CrashKind::Stack || plain.is_bad_address()),
        _ => failure.verdict() == Verdict::RuntimeError,
    })
}
