//! Reads what runtimes and sanitizers print when a program dies.

mod frames;
mod violation;

use std::sync::LazyLock;

use regex_lite::Regex;

pub(crate) use self::frames::with_places;
pub use self::violation::{Region, Violation};
use crate::backend::KillReason;

/// How a program died.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crash {
    /// What sort of fault it was.
    pub kind: CrashKind,
    /// What the system calls the fault that ended it, such as `SIGSEGV` or `STATUS_ACCESS_VIOLATION`.
    pub signal: Option<String>,
    /// The runtime's own words, such as `IndexError: list index out of range`.
    pub report: Option<String>,
    /// The innermost line of the program's source that was running.
    pub line: Option<usize>,
    /// The rule that it broke, where the report tells more than its kind.
    pub violation: Option<Violation>,
    pub(crate) in_thread: bool,
    pub(crate) is_bad_address: bool,
}

/// What sort of fault ended a program.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum CrashKind {
    /// A number did not fit its type.
    Overflow,
    /// An index or a pointer left its array.
    OutOfBounds,
    /// A sanitizer saw other undefined behaviour, such as a function that returns no value.
    Undefined,
    /// The stack ran out.
    Stack,
    /// Python's limit on recursion was reached.
    RecursionLimit,
    /// Memory was refused.
    Allocation,
    /// The program's own assertion failed.
    Assertion,
    /// Anything else.
    Other,
}

impl CrashKind {
    /// Whether C and C++ leave it undefined, so that a build without checks may well go on.
    pub fn is_undefined_behaviour(self) -> bool {
        matches!(self, Self::Overflow | Self::OutOfBounds | Self::Undefined)
    }
}

impl Crash {
    pub(crate) fn killed(signal: String, reason: KillReason, kind: CrashKind) -> Self {
        let is_bad_address = reason == KillReason::BadAddress;
        Self { kind, signal: Some(signal), report: None, line: None, violation: None, in_thread: false, is_bad_address }
    }

    /// Whether the system ended it for using memory that is not its own.
    pub fn is_bad_address(&self) -> bool {
        self.is_bad_address
    }

    /// Whether the report says more than the signal does. A sanitizer may only repeat its name.
    pub fn has_details(&self) -> bool {
        self.report.as_deref().is_some_and(|report| !["SEGV", "ABRT", "FPE"].contains(&report))
    }
}

/// Each pattern captures the one line that says what happened.
static REPORTS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let patterns = [
        r"(?m): runtime error: (.+)$",
        r"(?m)(Assertion [`'].+' failed)",
        // Those of Windows and macOS, and the C++ library's debug mode, which breaks its lines.
        r"(?m)^(Assertion failed: .+)$",
        r"(?m)^Assertion failed!\s+Program: .*\s+(File: .*\s+Expression: .+)$",
        // The rest can be lost after a Chinese path.
        r"(?m)^(Assertion failed)!",
        r"[Ee]rror: (attempt to [^.]+)\.",
        r"(?m)terminating (?:due to|with) uncaught exception of type (.+)$",
        r"(?m)^terminate called after throwing an instance of '(.+'(?:\n  what\(\): .*)?)",
        r"ERROR: AddressSanitizer: (requested allocation size|allocator is out of memory|[\w-]+)",
        r"(?m)^Traceback \(most recent call last\):\n(?:[ \t].*\n)+(\S.*)$",
        r#"(?m)^Exception in thread "[^"]*" (.+)$"#,
        r"(?m)^thread '.*(has overflowed its stack)",
        r"(?m)^thread '.* panicked at .*:\n(.+)$",
        r"(?m)^(memory allocation of \d+ bytes failed)",
        r"(?m)^(MemoryError)",
        r"(?m)^upsolve's checks saw (\w+)$",
    ];
    patterns.iter().map(|pattern| Regex::new(pattern).expect("a fixed pattern")).collect()
});

/// The first kind with a phrase in the report wins.
const KINDS: &[(CrashKind, &[&str])] = &[
    (CrashKind::Allocation, &["bad_alloc", "MemoryError", "memory allocation of", "allocation size", "out of memory"]),
    (CrashKind::RecursionLimit, &["RecursionError"]),
    (CrashKind::Stack, &["stack-overflow", "StackOverflowError", "overflowed its stack"]),
    (CrashKind::Overflow, &["integer overflow", "cannot be represented", "shift exponent", "with overflow"]),
    (
        CrashKind::OutOfBounds,
        &[
            "out of bounds",
            "out-of-bounds index",
            "in an empty container",
            "buffer-overflow",
            "buffer-underflow",
            "use-after-",
            "IndexError",
            "OutOfBoundsException",
            "out_of_range",
            "out of range for slice",
            "< this->size()",
            "<= size()",
            "!this->empty()",
            "!empty()",
        ],
    ),
    (CrashKind::Assertion, &["Assertion `", "Assertion failed", "AssertionError", "assertion"]),
];

pub(crate) fn read(stderr: &str, source_name: &str) -> Option<Crash> {
    let found = REPORTS.iter().find_map(|pattern| pattern.captures_iter(stderr).last())?;
    let report = found[1].replace("'\n  what(): ", ":");
    let report = reworded(&report);
    let report: String = report.trim_start_matches("java.lang.").chars().take(200).collect();
    let kind = KINDS.iter().find(|(_, phrases)| phrases.iter().any(|phrase| report.contains(phrase)));
    // Earlier lines are the program's own debug output, which may name its file too.
    let start = stderr[..found.get(0)?.start()].rfind('\n').map_or(0, |at| at + 1);
    Some(Crash {
        kind: match kind {
            Some((kind, _)) => *kind,
            None if found[0].starts_with(": runtime error") => CrashKind::Undefined,
            None => CrashKind::Other,
        },
        signal: None,
        violation: violation::read(&report, &stderr[start..], source_name),
        report: Some(report),
        line: source_line(&stderr[start..], source_name),
        in_thread: stderr.contains("Exception in thread "),
        is_bad_address: false,
    })
}

/// A report of several lines as one, and an assertion in the words that it has on Linux.
fn reworded(report: &str) -> String {
    static ASSERTION: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^File: .*\s+Expression: (.+)|^Assertion failed: (.+?), (?:function .+, )?file ")
            .expect("a fixed pattern")
    });
    match ASSERTION.captures(report).and_then(|found| found.get(1).or(found.get(2))) {
        Some(condition) => format!("Assertion `{}' failed", condition.as_str()),
        None => Vec::from_iter(report.lines().map(str::trim)).join(" "),
    }
}

/// Every report of undefined behaviour in what a build with sanitizers printed.
pub(crate) fn objections(stderr: &str, source_name: &str) -> Vec<Crash> {
    // An assertion's line is in the trace of the abort that follows it, so that starts no report.
    static START: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^.*(?:: runtime error: |Assertion '|[Ee]rror: attempt to |ERROR: AddressSanitizer: [a-z])")
            .expect("a fixed pattern")
    });
    let starts = Vec::from_iter(START.find_iter(stderr).map(|found| found.start()).chain([stderr.len()]));
    let reports = starts.windows(2).filter_map(|ends| read(&stderr[ends[0]..ends[1]], source_name));
    reports.filter(|crash| crash.kind.is_undefined_behaviour()).collect()
}

fn source_line(report: &str, source_name: &str) -> Option<usize> {
    let mut lines = report.split(source_name).skip(1).filter_map(|after| {
        let digits = [":", "\", line ", ", line ", ", Line "].iter().find_map(|between| after.strip_prefix(between))?;
        digits.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    });
    // Python alone lists the innermost call last.
    if report.starts_with("Traceback") { lines.last() } else { lines.next() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reports_give_their_kind_and_innermost_line() {
        for (stderr, kind, line) in [
            ("a.x:7:9: runtime error: signed integer overflow: 1 + 2147483647", CrashKind::Overflow, 7),
            ("a.x:1 debug\nmain: a.x:4: int main(): Assertion `n > 0' failed.", CrashKind::Assertion, 4),
            (
                "Traceback (most recent call last):\n  File \"/c/a.x\", line 9\n  File \"/c/a.x\", line 3\nIndexError: no\n",
                CrashKind::OutOfBounds,
                3,
            ),
            (
                "Exception in thread \"main\" java.lang.StackOverflowError\n\tat A.f(a.x:5)\n\tat A.main(a.x:8)",
                CrashKind::Stack,
                5,
            ),
            (
                "Assertion failed!\n\nProgram: C:\\a.exe\nFile: a.x, Line 10\n\nExpression: n > 0\n",
                CrashKind::Assertion,
                10,
            ),
            ("Assertion failed: n > 0, file a.x, line 6\n", CrashKind::Assertion, 6),
            ("Assertion failed: (n > 0), function main, file a.x, line 8.\n", CrashKind::Assertion, 8),
            ("thread 'main' (7) panicked at a.x:2:5:\nattempt to divide by zero\n", CrashKind::Other, 2),
        ] {
            let crash = read(stderr, "a.x").unwrap();
            assert_eq!((crash.kind, crash.line), (kind, Some(line)), "{stderr}");
        }
        assert_eq!(read("n = 5, no error here\n", "a.x"), None);
    }

    #[test]
    fn every_objection_of_a_run_is_read() {
        let stderr = "a.x:2:9: runtime error: signed integer overflow: 1 + 2147483647\n    #0 in f a.x:2\nn = 5\n\
            ==7==ERROR: AddressSanitizer: global-buffer-overflow on address 0x1\n    #0 in main a.x:8\n\
            stl_vector.h:1123: operator[]: Assertion '__n < this->size()' failed.\n\
            ==7==ERROR: AddressSanitizer: ABRT on unknown address\n    #4 in main a.x:9\n";
        let sites = Vec::from_iter(objections(stderr, "a.x").into_iter().map(|crash| (crash.kind, crash.line)));
        assert_eq!(
            sites,
            [(CrashKind::Overflow, Some(2)), (CrashKind::OutOfBounds, Some(8)), (CrashKind::OutOfBounds, Some(9))]
        );
    }
}
