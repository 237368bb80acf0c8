//! What the checked build, or the runtime, says of the failure.

use upsolve_runner::{Crash, CrashKind};

use super::{Cause, describe};
use crate::why::Failure;
use crate::why::controls::Controls;
use crate::why::probe::Prober;
use crate::{Error, Verdict};

pub(super) fn run(prober: Prober<'_>, failure: &Failure) -> Result<Option<Cause>, Error> {
    let checked = prober.attempt_checked(&failure.case)?;
    let objection = checked.as_ref().and_then(|attempt| attempt.run.objections.first());
    let crash = match (objection, checked.as_ref().and_then(|attempt| attempt.crash())) {
        (Some(objection), _) => Some(objection),
        (None, Some(crash)) if crash.report.is_some() && explains(prober, crash, failure)? => Some(crash),
        _ => failure.crash(),
    };
    crash.map(|crash| describe::cause(prober, crash, failure)).transpose()
}

/// Whether the checked build's crash is the reason for the failure, and not something beside it.
fn explains(prober: Prober<'_>, crash: &Crash, failure: &Failure) -> Result<bool, Error> {
    let Some(checked) = prober.investigation.checked.wait() else { return Ok(false) };
    let plain = failure.crash();
    Ok(match crash.kind {
        // It is not among the run's objections, so it is a habit.
        kind if checked.is_sanitized() && kind.is_undefined_behaviour() => false,
        // In Rust a number may wrap on purpose, so one harmless wrap is enough to doubt.
        CrashKind::Overflow => {
            let controls = Controls::new(prober, checked, crash, &failure.case);
            plain.is_none() && controls.on_moderate_inputs()?.objections() == 0
        }
        CrashKind::OutOfBounds | CrashKind::Undefined => true,
        // The checked build's frames are larger, so its stack may end where the plain one's does not.
        CrashKind::Stack => plain.is_some_and(|plain| plain.kind == CrashKind::Stack || plain.is_bad_address()),
        _ => failure.verdict() == Verdict::RuntimeError,
    })
}
