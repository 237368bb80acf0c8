//! What `listen` and `new` share: the folder and the settings of a problem that has a link.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::page::Page;
use crate::sites::{Site, USACO, USACO_SLOW_TIME, USACO_TIME};
use crate::{Config, Error, Fault, files};

const LONGEST_FOLDER_NAME: usize = 50;

/// The problem's folder in `parent`: its own if it has one, or else a free name.
pub(crate) fn folder(parent: &Path, name: &str, link: &str) -> PathBuf {
    first_folder(parent, name, |folder| {
        let Ok(found) = fs::symlink_metadata(folder) else { return true };
        found.is_dir() && files::text(&folder.join("problem.toml")).is_ok_and(|config| describes(&config, name, link))
    })
}

/// A path in `parent` that nothing has yet, for the problem called `name`.
pub fn free_folder(parent: &Path, name: &str) -> PathBuf {
    first_folder(parent, name, |folder| fs::symlink_metadata(folder).is_err())
}

/// Only the letters and digits of `name` are used, so it cannot lead out of `parent`.
fn first_folder(parent: &Path, name: &str, may_use: impl Fn(&Path) -> bool) -> PathBuf {
    let words = Vec::from_iter(name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()));
    let stem: String =
        if words.is_empty() { "problem".into() } else { words.join("-").chars().take(LONGEST_FOLDER_NAME).collect() };
    let mut folder = parent.join(&stem);
    let mut number = 1;
    while !may_use(&folder) {
        number += 1;
        folder = parent.join(format!("{stem}-{number}"));
    }
    folder
}

/// The same for a problem that has only a link.
pub(crate) fn folder_for_link(parent: &Path, link: &str) -> Result<PathBuf, Error> {
    let page = Page::of(link).ok_or_else(|| Fault::NotALink { link: link.into() })?;
    Ok(folder(parent, &page.title(), link))
}

/// Whether this text of a `problem.toml` is the problem's. It may have been edited since.
fn describes(config: &str, name: &str, link: &str) -> bool {
    let own_line = if link.is_empty() { line("name", name) } else { line("url", link) };
    if config.contains(own_line.trim_end()) {
        return true;
    }
    let table = config.parse::<toml::Table>().unwrap_or_default();
    let page = table.get("url").and_then(toml::Value::as_str).and_then(Page::of);
    page.is_some() && page == Page::of(link)
}

/// The lines that set both time limits, where the link alone tells them.
pub(crate) fn time_limits(link: &str) -> Option<String> {
    let (time, slow_time) = match upsolve_problems::find(link) {
        Some(builtin) => (builtin.time_limit(), builtin.slow_language_time_limit()),
        None if Site::of(link) == Some(&USACO) => (USACO_TIME, USACO_SLOW_TIME),
        None => return None,
    };
    let seconds = |time: Duration| format!("{}s", time.as_secs());
    Some(line("time-limit", &seconds(time)) + &line("slow-time-limit", &seconds(slow_time)))
}

/// A stored folder may have the extension's own limit for USACO, which is that of Java and Python. The
/// spelling tells it from a limit that a person chose. Returns whether the folder at `path` had it.
pub(crate) fn mend_usaco_time(config: &mut Config, path: &Path) -> Result<bool, Error> {
    let is_from_usaco = config.url.as_deref().and_then(Site::of) == Some(&USACO);
    if !is_from_usaco
        || config.slow_time_limit.is_some()
        || !files::text(path)?.contains(line("time-limit", "4000ms").trim_end())
    {
        return Ok(false);
    }
    config.time_limit = Some(USACO_TIME);
    config.slow_time_limit = Some(USACO_SLOW_TIME);
    Ok(true)
}

/// The lines that name a problem's input and output files.
pub(crate) fn file_lines(input: Option<&str>, output: Option<&str>) -> String {
    if let Some(stem) = input.and_then(|input| input.strip_suffix(".in"))
        && output == Some(&format!("{stem}.out"))
    {
        return line("io", stem);
    }
    let named = [("input-file", input), ("output-file", output)];
    named.into_iter().filter_map(|(key, name)| Some(line(key, name?))).collect()
}

/// One line of a `problem.toml`.
pub(crate) fn line(key: &str, value: &str) -> String {
    format!("{key} = {}\n", toml::Value::from(value))
}
