//! The commands, run as a user runs them.

#![cfg(target_os = "linux")]

mod builtins;
mod confinement;
mod corpus;
mod examples;
mod hunting;
mod judging;
mod layouts;
mod limits;
mod listening;
mod pages;
mod specs;
mod support;

#[test]
fn the_examples_in_the_docs_are_true() {
    trycmd::TestCases::new().env("LC_ALL", "C").case("README.md").case("README.zh.md");
}
