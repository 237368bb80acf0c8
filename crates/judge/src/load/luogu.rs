//! Luogu's data: the usual pairs, with limits in `config.yml` and a testlib `checker.cpp`.

use std::path::Path;
use std::time::Duration;

use super::yaml::Yaml;
use crate::{Convention, Error, Problem, Test};

/// Applies what lies in `folder` beside its `tests`.
pub(super) fn load(folder: &Path, tests: &mut [Test], problem: &mut Problem) -> Result<(), Error> {
    let checker = folder.join("checker.cpp");
    if checker.is_file() && problem.builtin.is_none() && problem.checker.is_none() {
        (problem.checker, problem.checker_style) = (Some(checker), Some(Convention::Testlib));
    }
    let config = Yaml::read(&folder.join("config.yml"))?;
    for test in tests.iter_mut() {
        // A test is listed under the name of either of its files.
        for file in [Some(&test.input), test.answer.as_ref()].into_iter().flatten().filter_map(|data| data.file_name())
        {
            let milliseconds = config.number(&[&file, "timeLimit"], 1.0..=86_400_000.0)?;
            let kibibytes = config.number(&[&file, "memoryLimit"], 1024.0..=f64::from(1 << 30))?;
            test.own.time = milliseconds.map(|time| Duration::from_secs_f64(time / 1000.0)).or(test.own.time);
            test.own.memory = kibibytes.map(|memory| (memory * 1024.0) as u64).or(test.own.memory);
        }
    }
    // Inputs that are made up get the most that any test does, and unlisted tests keep theirs.
    let before = problem.limits;
    if tests.iter().any(|test| test.own.time.is_some() || test.own.memory.is_some()) {
        problem.limits.time =
            tests.iter_mut().map(|test| *test.own.time.get_or_insert(before.time)).max().unwrap_or(before.time);
        problem.limits.memory =
            tests.iter_mut().map(|test| *test.own.memory.get_or_insert(before.memory)).max().unwrap_or(before.memory);
    }
    Ok(())
}
