//! A whole problem folder from a statement.

use std::fs;
use std::path::Path;

use super::{Creation, NewProblem, add_samples, create, new_problem};
use crate::linked::{self, line};
use crate::{Config, Error, StatementFile, files};

/// Makes `folder` the problem of `file`: a `problem.toml` with what it says, this `input.spec`, its
/// samples, and a copy of it. Nothing that is there is changed, and a new folder comes whole or not at all.
///
/// # Errors
/// If a file or a folder cannot be written.
pub fn new_problem_from(folder: &Path, file: &StatementFile, spec: &str) -> Result<NewProblem, Error> {
    write(folder, file, &settings(&file.config()), spec)
}

/// Like [`new_problem_from`], for the problem at `link`. Its folder is in `parent`, and is named after the link.
///
/// # Errors
/// If `link` is not a web address, or a file or a folder cannot be written.
pub fn new_linked_problem_from(
    parent: &Path,
    link: &str,
    file: &StatementFile,
    spec: &str,
) -> Result<NewProblem, Error> {
    let (link, config) = (link.trim(), file.config());
    let mut settings = line("url", link) + &settings(&config);
    if let (None, Some(time_limits)) = (config.time_limit, linked::time_limits(link)) {
        settings += &time_limits;
    }
    let spec = upsolve_problems::find(link).map_or(spec, |builtin| builtin.spec());
    write(&linked::folder_for_link(parent, link)?, file, &settings, spec)
}

fn write(folder: &Path, file: &StatementFile, settings: &str, spec: &str) -> Result<NewProblem, Error> {
    let (Some(parent), Some(name), Err(_)) = (folder.parent(), folder.file_name(), fs::symlink_metadata(folder)) else {
        return fill(folder, file, settings, spec);
    };
    let cannot_write = |error| Error::writing(folder, error);
    let parent = Path::new(".").join(parent);
    fs::create_dir_all(&parent).map_err(cannot_write)?;
    let staging = tempfile::tempdir_in(&parent).map_err(cannot_write)?;
    let problem = fill(&staging.path().join(name), file, settings, spec)?;
    upsolve_runner::retry_if_locked(|| fs::rename(&problem.folder, folder)).map_err(cannot_write)?;
    Ok(NewProblem { folder: folder.into(), ..problem })
}

fn fill(folder: &Path, file: &StatementFile, settings: &str, spec: &str) -> Result<NewProblem, Error> {
    let mut problem = new_problem(folder, settings, spec)?;
    if problem.kept.contains(&"problem.toml") {
        problem.missing_settings = missing_from(&folder.join("problem.toml"), settings);
    }
    let samples = file.statement().samples.iter().map(|sample| (sample.input.as_str(), sample.output.as_str()));
    problem.samples_added = add_samples(&folder.join("tests"), samples)?.count;
    problem.has_tests |= problem.samples_added > 0;

    if StatementFile::in_folder(folder).is_none_or(|own| own.saved.bytes != file.saved.bytes) {
        let name = name_of_copy(Path::new(file.name()));
        match create(&folder.join(name), &file.saved.bytes)? {
            Creation::Made => problem.made.push(name),
            Creation::AlreadyThere => problem.kept.push(name),
        }
    }
    Ok(problem)
}

fn name_of_copy(original: &Path) -> &'static str {
    let has = |extension| files::has_extension(original, extension);
    if has("md") {
        "statement.md"
    } else if has("html") || has("htm") {
        "statement.html"
    } else if has("tex") {
        "statement.tex"
    } else {
        "statement.txt"
    }
}

/// The text of a `problem.toml` with what a statement says.
fn settings(config: &Config) -> String {
    let mut settings = String::new();
    if let Some(name) = &config.name {
        settings += &line("name", name);
    }
    match config.time_limit.map(|time| time.as_millis()) {
        Some(ms) if ms % 1000 == 0 => settings += &line("time-limit", &format!("{}s", ms / 1000)),
        Some(ms) => settings += &line("time-limit", &format!("{ms}ms")),
        None => {}
    }
    match config.memory_limit.map(|bytes| bytes >> 10) {
        Some(kib) if kib % 1024 == 0 => settings += &line("memory-limit", &format!("{}MiB", kib >> 10)),
        Some(kib) => settings += &line("memory-limit", &format!("{kib}KiB")),
        None => {}
    }
    settings += &linked::file_lines(config.input_file.as_deref(), config.output_file.as_deref());
    if let Some(tolerance) = config.tolerance {
        settings += &format!("tolerance = {tolerance:e}\n");
    }
    for (key, value) in [("ignore-case", config.ignore_case), ("several-answers", config.several_answers)] {
        if let Some(value) = value {
            settings += &format!("{key} = {value}\n");
        }
    }
    settings
}

/// The lines of `settings` that bear on a verdict, and whose keys the file at `path` does not have.
fn missing_from(path: &Path, settings: &str) -> Vec<String> {
    let stored: toml::Table = files::toml(path).unwrap_or_default();
    let is_missing = |line: &&str| {
        line.split_once(" = ").is_some_and(|(key, _)| !["name", "url"].contains(&key) && !stored.contains_key(key))
    };
    settings.lines().filter(is_missing).map(String::from).collect()
}
