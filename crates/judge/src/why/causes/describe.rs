//! Putting what a check or a runtime reported into a beginner's terms.

use upsolve_runner::{Crash, CrashKind, Source, Violation};

use super::{Cause, Evidence, Explanation, index};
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
        _ if crash.violation == Some(Violation::ContainerSubscript)
            && let Some(line) = crash.line
            && let Some(explanation) = index::watched(prober, failure, line)? =>
        {
            evidence(crash, Some(explanation))
        }
        _ => describe(prober.investigation.source, crash),
    };
    Ok(Cause { line: crash.line, ..Cause::new(id, evidence) })
}

/// What `crash` and the source tell, with no run. Undefined behaviour is not called a crash.
pub(in crate::why) fn describe(source: &Source, crash: &Crash) -> Evidence {
    evidence(crash, explain(source, crash))
}

fn evidence(crash: &Crash, explanation: Option<Explanation>) -> Evidence {
    let report = crash.report.clone().unwrap_or_default();
    match (crash.kind, explanation) {
        (CrashKind::Overflow, Some(explanation)) => Evidence::ExplainedOverflow { report, explanation },
        (CrashKind::Overflow, None) => Evidence::SawOverflow { report },
        (CrashKind::OutOfBounds, Some(explanation)) => Evidence::ExplainedOutOfBounds { report, explanation },
        (CrashKind::OutOfBounds, None) => Evidence::SawOutOfBounds { report },
        (CrashKind::Undefined, Some(explanation)) => Evidence::ExplainedUndefined { report, explanation },
        (CrashKind::Undefined, None) => Evidence::SawUndefined { report },
        (CrashKind::RecursionLimit, _) => Evidence::SawRecursionLimit,
        (_, Some(explanation)) => Evidence::ExplainedCrash { report, explanation },
        (_, None) => Evidence::SawCrash { report },
    }
}

fn explain(source: &Source, crash: &Crash) -> Option<Explanation> {
    let syntax = source.syntax();
    let array_at = |column, length| syntax.array_indexed_at(crash.line?, column, length);
    match crash.violation.as_ref()? {
        Violation::Subscript { array, index, length, column, .. } => {
            index::outside(array.as_deref().or_else(|| array_at(*column, *length)), *index, *length)
        }
        Violation::ContainerSubscript => index::outside(array_at(None, None), None, None),
        Violation::Lookup { index, length, .. } => index::outside(None, Some(*index), *length),
        Violation::Overrun { regions, width, is_direct, .. } => match &regions[..] {
            [block] if block.variable.is_none() && *is_direct => {
                index::beside_block(&syntax, crash.line?, block, *width)
            }
            _ => index::beside_variable(source, crash.line?, regions, *width),
        },
        Violation::EmptyContainer { method, .. } => Some(Explanation::ContainerEmpty { method: method.clone() }),
        Violation::DeadMemory => Some(Explanation::MemoryGone),
        Violation::Overflow { calculation, type_name, .. } => Some(too_large(calculation, type_name)),
        &Violation::Shift { amount, bits: Some(bits), .. } => Some(Explanation::ShiftTooFar { amount, bits }),
        &Violation::Shift { amount, bits: None, .. } => Some(Explanation::ShiftNegative { amount }),
        Violation::DivisionByZero => Some(Explanation::DividedByZero),
        Violation::MissingReturn { function, .. } => Some(Explanation::MissingReturn { function: function.clone() }),
        _ => None,
    }
}

fn too_large(calculation: &str, type_name: &str) -> Explanation {
    let (type_name, bits) = match type_name {
        "int" => ("int", Some(32)),
        "long int" | "long" => ("long", Some(std::ffi::c_long::BITS)),
        "long long int" | "long long" => ("long long", Some(64)),
        other => (other, None),
    };
    Explanation::ResultTooLarge { calculation: calculation.into(), type_name: type_name.into(), bits }
}
