//! What the README and the first hunt show is what happens.

use std::fs;
use std::path::Path;

use crate::support::Desk;

const FIRST_HUNTS: [&str; 2] = [include_str!("../../docs/first-hunt.md"), include_str!("../../docs/first-hunt.zh.md")];
const READMES: [&str; 2] = [include_str!("../../README.md"), include_str!("../../README.zh.md")];

fn garden() -> Desk {
    let desk = Desk::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/garden")).unwrap() {
        let entry = entry.unwrap();
        fs::copy(entry.path(), desk.path(entry.file_name().to_str().unwrap())).unwrap();
    }
    desk
}

/// What stands between each `opening` and the next fence.
fn blocks<'a>(page: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    page.split(opening).skip(1).map(|rest| rest.split("```").next().unwrap())
}

#[test]
fn the_examples_in_the_readmes_are_true() {
    trycmd::TestCases::new().env("LC_ALL", "C").case("README.md").case("README.zh.md");
}

/// The counts of inputs and their times vary from run to run, so their digits are left out of the comparison.
#[test]
fn the_runs_that_are_shown_are_real() {
    let steady = |text: &str| {
        let has_count = |line: &str| ["inputs", "组"].iter().any(|word| line.contains(word));
        Vec::from_iter(text.lines().map(|line| line.replace(|c: char| has_count(line) && c.is_ascii_digit(), "")))
    };
    let shown = Vec::from_iter(READMES.iter().chain(&FIRST_HUNTS).flat_map(|page| blocks(page, "```text\n$ upsolve ")));
    assert_eq!(shown.len(), 6);
    for run in shown {
        let (line, report) = run.split_once('\n').unwrap();
        let ran = garden().run(line);
        assert_eq!(steady(&(ran.out + &ran.err)), steady(report));
    }
}

#[test]
fn the_first_hunt_can_be_followed() {
    for page in FIRST_HUNTS {
        let desk = garden();
        assert_eq!(Vec::from_iter(blocks(page, "```cpp\n")), [desk.read("mine.cpp")]);
        assert_eq!(Vec::from_iter(blocks(page, "```python\n")), [desk.read("brute.py")]);
        let lines = blocks(page, "```sh\n").flat_map(str::lines).map(|line| line.strip_prefix("upsolve ").unwrap());
        assert_eq!(Vec::from_iter(lines.map(|line| desk.run(line).code)), [0, 1]);
        desk.run("test garden mine.cpp").exits(1).says("why-1");
        desk.write("mine.cpp", desk.read("mine.cpp").replace("a[0] * a[1]", "1LL * a[0] * a[1]"));
        desk.run("why garden mine.cpp --ref brute.py --time 1").exits(0);
    }
}
