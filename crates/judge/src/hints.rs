//! Remarks on a run, for slips that its verdict alone would not lead anyone to.

use upsolve_input::Spacing;
use upsolve_runner::{End, Program};

use crate::examiner::Attempt;
use crate::{Finding, Notice, Problem, Test, Verdict};

pub(crate) fn about(problem: &Problem, program: &Program, attempt: &Attempt) -> Vec<Notice> {
    let (source, has_failed) = (program.text(), attempt.finding.is_some());
    let mut hints = Vec::new();
    if has_failed && source.contains("%I64") {
        hints.push(Notice::WindowsFormat);
    }
    let is_silent = attempt.verdict() == Verdict::WrongAnswer && attempt.output.is_empty();
    let has_buffer = || ["PrintWriter", "BufferedWriter"].iter().any(|class| source.contains(class));
    if is_silent && has_buffer() && !source.contains(".flush(") {
        hints.push(Notice::WriterNotClosed);
    }
    if let Some(Finding::Threw { report, .. }) = &attempt.finding
        && ["PermissionError", "Permission denied"].iter().any(|sign| report.contains(sign))
    {
        hints.push(Notice::CallDenied);
    }
    if !has_failed && problem.is_from_usaco() && has_stray_spacing(&attempt.text()) {
        hints.push(Notice::UsacoSpacing);
    }
    if let Some(End::Crashed(crash)) = &attempt.run.end_of_thread
        && let Some(report) = crash.report.clone()
    {
        hints.push(Notice::ThreadDied { report });
    }
    hints
}

fn has_stray_spacing(output: &str) -> bool {
    output.contains(" \n") || output.ends_with(' ') || output.ends_with("\n\n")
}

/// Mapping standard input, or opening it again by name, does not show as reading it.
pub(crate) fn has_missed_input(problem: &Problem, program: &Program, attempt: &Attempt) -> bool {
    let is_puzzling = matches!(attempt.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError);
    let reads_unseen = ["mmap", "/dev/stdin"].iter().any(|way| program.text().contains(way));
    let may_open_files =
        program.text().is_empty() || ["open", "File", "fstream"].iter().any(|way| program.text().contains(way));
    is_puzzling && problem.io.input_file.is_none() && !attempt.run.read_input && may_open_files && !reads_unseen
}

/// A test that was pasted badly breaks right programs too.
pub(crate) fn illegal_input(problem: &Problem, test: &Test) -> Option<Notice> {
    let (_, spec) = problem.spec().ok()??;
    let error = spec.validate(&test.input().ok()?, Spacing::Lines).err()?;
    Some(Notice::TestBreaksSpec { name: test.name.clone(), line: error.place().line(), reason: error.fault().clone() })
}
