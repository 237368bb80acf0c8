//! The commands, run as a user runs them.
//!
//! Only Linux runs programs, so the tests that run one are left out elsewhere.

mod builtins;
#[cfg(target_os = "linux")]
mod causes;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(target_os = "linux")]
mod corpus;
#[cfg(target_os = "linux")]
mod doubts;
#[cfg(target_os = "linux")]
mod examples;
#[cfg(target_os = "linux")]
mod fairness;
#[cfg(target_os = "linux")]
mod hunting;
#[cfg(target_os = "linux")]
mod judging;
#[cfg(target_os = "linux")]
mod layouts;
#[cfg(target_os = "linux")]
mod limits;
mod listening;
#[cfg(target_os = "linux")]
mod mishaps;
#[cfg(target_os = "linux")]
mod pages;
mod reports;
#[cfg(target_os = "linux")]
mod settings;
#[cfg(target_os = "linux")]
mod sources;
mod specs;
mod support;

#[test]
fn the_examples_in_the_docs_are_true() {
    trycmd::TestCases::new().env("LC_ALL", "C").case("README.md").case("README.zh.md");
}

/// The counts of inputs vary from run to run, so their digits are left out of the comparison.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it runs programs")]
fn the_readmes_open_with_a_real_run() {
    let steady = |text: &str| {
        let has_count = |line: &str| ["inputs", "组"].iter().any(|word| line.contains(word));
        Vec::from_iter(text.lines().map(|line| line.replace(|c: char| has_count(line) && c.is_ascii_digit(), "")))
    };
    for readme in [include_str!("../../README.md"), include_str!("../../README.zh.md")] {
        let shown = readme.split("```text\n$ upsolve ").nth(1).unwrap().split("```").next().unwrap();
        let (line, report) = shown.split_once('\n').unwrap();
        let ran = support::finish(support::Desk::new().command(line).current_dir(env!("CARGO_MANIFEST_DIR")), b"");
        assert_eq!(steady(&ran.exits(1).out), steady(report));
    }
}
