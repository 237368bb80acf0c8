//! Remarks on a run, for slips that its verdict alone would not lead anyone to.

use upsolve_input::Spacing;
use upsolve_runner::{End, Program};

use crate::examiner::Attempt;
use crate::{Finding, Notice, Problem, Test, Verdict};

pub(crate) fn about(problem: &Problem, program: &Program, attempt: &Attempt) -> Vec<Notice> {
    let (syntax, has_failed) = (program.syntax(), attempt.finding.is_some());
    let mut hints = Vec::new();
    if program.is_python2() {
        hints.push(Notice::RanAsPython2);
    }
    hints.extend(skipped_call(program));
    // A program that asks whether it is on Windows has another format for elsewhere.
    if has_failed && !cfg!(windows) && syntax.has_string_with(&["%I64"]) && !syntax.has_name_with(&["WIN32"]) {
        hints.push(Notice::WindowsFormat);
    }
    if has_failed
        && cfg!(windows)
        && let Some(line) = syntax.lone_long()
    {
        hints.push(Notice::NarrowLong { line });
    }
    let is_silent = attempt.verdict() == Verdict::WrongAnswer && attempt.output.is_empty();
    if is_silent && syntax.has_name_with(&["PrintWriter", "BufferedWriter"]) && !syntax.has_name_with(&["flush"]) {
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

pub(crate) fn skipped_call(program: &Program) -> Option<Notice> {
    let call = program.syntax().console_calls().into_iter().next()?;
    Some(Notice::ConsoleCallSkipped { command: call.command.into(), line: call.line })
}

fn has_stray_spacing(output: &str) -> bool {
    output.contains(" \n") || output.ends_with(' ') || output.ends_with("\n\n")
}

/// Mapping standard input, or opening it again by name, does not show as reading it.
pub(crate) fn has_missed_input(problem: &Problem, program: &Program, attempt: &Attempt) -> bool {
    let is_puzzling = matches!(attempt.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError);
    if !is_puzzling || problem.io.input_file.is_some() || attempt.run.read_input {
        return false;
    }
    let syntax = program.syntax();
    let may_open_files = program.text().is_empty() || syntax.has_name_with(&["open", "File", "fstream"]);
    may_open_files && !syntax.has_name_with(&["mmap"]) && !syntax.has_string_with(&["/dev/stdin"])
}

/// A test that was pasted badly breaks right programs too.
pub(crate) fn illegal_input(problem: &Problem, test: &Test) -> Option<Notice> {
    if problem.has_tentative_spec() {
        return None;
    }
    let (_, spec) = problem.spec().ok()??;
    let error = spec.validate(&test.input().ok()?, Spacing::Lines).err()?;
    Some(Notice::TestBreaksSpec { name: test.name.clone(), line: error.place().line(), reason: error.fault().clone() })
}
