//! Drafts from statements of our own writing.

mod chinese;
mod english;
mod guesses;
mod pictures;
mod properties;
mod samples;

use upsolve_statement::{Draft, Sample, Statement};

/// The draft for `text`, which is Markdown, with `samples` as its sample inputs.
fn draft(text: &str, samples: &[&str]) -> Draft {
    let mut statement = Statement::read(&format!("{text}\n\n## Output\n\nPrint the answer.\n")).unwrap();
    statement.samples =
        samples.iter().map(|input| Sample { input: format!("{input}\n"), output: "0\n".into() }).collect();
    statement.draft().unwrap_or_else(|| panic!("no draft for {text}"))
}

/// The lines of a draft with `; ` between them, and a `?` before a line for each of its guesses.
fn brief(draft: &Draft) -> String {
    let mut brief = String::new();
    for line in draft.written(|_| "?".into()).lines().filter(|&line| line != "where") {
        brief += &if line.trim() == "// ?" { "?".into() } else { format!("{line}; ") };
    }
    brief.trim_end_matches("; ").into()
}

/// Checks rows of a text, a sample, and the draft in brief. It reports every row that differs.
fn assert_drafts(rows: &[(&str, &str, &str)], statement: impl Fn(&str) -> String) {
    let found =
        rows.iter().map(|(text, sample, expected)| (text, brief(&draft(&statement(text), &[sample])), expected));
    let wrong = found.filter(|(_, found, expected)| found != *expected);
    let report =
        String::from_iter(wrong.map(|(text, found, expected)| format!("{text}\n  is   {found}\n  want {expected}\n")));
    assert!(report.is_empty(), "{report}");
}
