//! Remarks on a run, for slips that its verdict alone would not lead anyone to.

use upsolve_input::Spacing;
use upsolve_runner::{End, Program};

use crate::examiner::Attempt;
use crate::{Finding, Notice, Problem, Test, Verdict};

pub(crate) fn about(problem: &Problem, program: &Program, attempt: &Attempt) -> Vec<Notice> {
    let (source, has_failed) = (program.text(), attempt.finding.is_some());
    let is_denied = |report: &str| ["PermissionError", "Permission denied"].iter().any(|sign| report.contains(sign));
    let has_buffer = ["PrintWriter", "BufferedWriter"].iter().any(|class| source.contains(class));
    let is_silent = attempt.verdict() == Verdict::WrongAnswer && attempt.output.is_empty();
    let has_stray_spacing = |text: &str| text.contains(" \n") || text.ends_with(' ') || text.ends_with("\n\n");
    let thread_died = match &attempt.run.end_of_thread {
        Some(End::Crashed(crash)) => crash.report.clone().map(|report| Notice::ThreadDied { report }),
        _ => None,
    };
    let hints = [
        (has_failed && source.contains("%I64")).then_some(Notice::WindowsFormat),
        (is_silent && has_buffer && !source.contains(".flush(")).then_some(Notice::WriterNotClosed),
        matches!(&attempt.finding, Some(Finding::Threw { report, .. }) if is_denied(report))
            .then_some(Notice::CallDenied),
        (!has_failed && problem.is_from_usaco() && has_stray_spacing(&attempt.output)).then_some(Notice::UsacoSpacing),
        thread_died,
    ];
    hints.into_iter().flatten().collect()
}

/// Mapping standard input, or opening it again by name, does not show as reading it.
pub(crate) fn input_not_read(problem: &Problem, program: &Program, attempt: &Attempt) -> Option<Notice> {
    let is_puzzling = matches!(attempt.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError);
    let reads_unseen = ["mmap", "/dev/stdin"].iter().any(|way| program.text().contains(way));
    let may_open_files =
        program.text().is_empty() || ["open", "File", "fstream"].iter().any(|way| program.text().contains(way));
    (is_puzzling && problem.input_file.is_none() && !attempt.run.read_input && may_open_files && !reads_unseen)
        .then_some(Notice::InputNotRead)
}

/// A test that was pasted badly breaks right programs too.
pub(crate) fn illegal_input(problem: &Problem, test: &Test) -> Option<Notice> {
    let (_, spec) = problem.spec().ok()??;
    let error = spec.validate(&test.input().ok()?, Spacing::Lines).err()?;
    Some(Notice::TestBreaksSpec { name: test.name.clone(), line: error.place().line(), reason: error.fault().clone() })
}
