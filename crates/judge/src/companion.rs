//! From a message of the Competitive Companion browser extension to a problem folder.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use upsolve_input::text::excerpt;
use upsolve_runner::units;

use crate::page::Page;
use crate::save::{self, Creation, TestWriter};
use crate::sites::{Site, USACO};
use crate::{Config, Error, files};

const LONGEST_FOLDER_NAME: usize = 50;
const LONGEST_NAME_AND_LINK: usize = 8191;
const MOST_SAMPLES: usize = 1000;

/// A problem that the extension sent, and that upsolve can judge.
#[derive(Debug)]
pub struct SentProblem(Message);

/// Why a message is not taken.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum Refusal {
    #[error("not a problem from Competitive Companion")]
    RequestMalformed,
    #[error("{name} is interactive")]
    InteractiveProblem { name: String },
}

/// What [`SentProblem::save`] did.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Received {
    /// The problem's name, as the page gives it.
    pub name: String,
    /// Its folder.
    pub folder: PathBuf,
    /// Whether the folder was made now.
    pub is_new: bool,
    /// Whether it is a built-in problem, which needs no spec and no reference.
    pub is_builtin: bool,
    /// How many of its samples were not among the tests yet.
    pub samples_added: usize,
    /// Answer files that differ from the page's answers, and were left as they are.
    pub differing_answers: Vec<PathBuf>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Message {
    name: String,
    #[serde(default)]
    url: String,
    #[serde(default)]
    interactive: bool,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In MiB.
    memory_limit: Option<f64>,
    tests: Vec<Sample>,
    input: Option<Stream>,
    output: Option<Stream>,
}

#[derive(Debug, Deserialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    file_name: Option<String>,
}

impl SentProblem {
    /// Reads the body of the extension's request.
    ///
    /// # Errors
    /// If it is no such message, or its problem is interactive.
    pub fn parse(json: &[u8]) -> Result<Self, Refusal> {
        let message: Message = serde_json::from_slice(json).map_err(|_| Refusal::RequestMalformed)?;
        // The extension calls a USACO problem interactive whenever it misses a heading.
        if message.interactive && Site::of(&message.url) != Some(&USACO) {
            return Err(Refusal::InteractiveProblem { name: excerpt(&message.name) });
        }
        if message.tests.len() > MOST_SAMPLES
            || message.name.len() + message.url.len() > LONGEST_NAME_AND_LINK
            || !message.file_names().into_iter().flatten().all(Config::is_file_name)
        {
            return Err(Refusal::RequestMalformed);
        }
        Ok(Self(message))
    }

    /// Makes or finds the problem's folder in `parent`, and adds what it lacks. Nothing that is
    /// there is changed. Two saves into one `parent` must not run at once.
    ///
    /// # Errors
    /// If a file cannot be written.
    pub fn save(&self, parent: &Path) -> Result<Received, Error> {
        let message = &self.0;
        let folder = message.folder_in(parent);
        let is_new = save::create(&folder.join("problem.toml"), message.config())? == Creation::Made;
        let builtin = upsolve_problems::find(&message.url);
        if let Some(builtin) = builtin {
            save::create(&folder.join("input.spec"), builtin.spec())?;
        }

        let tests = folder.join("tests");
        let known = inputs_in(&tests);
        let mut writer = TestWriter::new(&tests, "sample-");
        let mut samples_added = 0;
        let mut differing_answers = Vec::new();
        for sample in &message.tests {
            if let Some((path, _)) = known.iter().find(|(_, input)| is_same(input, &sample.input)) {
                let answer = path.with_extension("out");
                if files::text(&answer).is_ok_and(|text| !is_same(&text, &sample.output)) {
                    differing_answers.push(answer);
                }
            } else {
                writer.add(&sample.input, Some(sample.output.as_bytes()))?;
                samples_added += 1;
            }
        }
        let name = message.name.clone();
        Ok(Received { name, folder, is_new, is_builtin: builtin.is_some(), samples_added, differing_answers })
    }
}

impl Message {
    fn file_names(&self) -> [Option<&str>; 2] {
        [&self.input, &self.output].map(|stream| stream.as_ref()?.file_name.as_deref())
    }

    /// Only letters and digits of the name are used, so it cannot lead out of `parent`.
    fn folder_in(&self, parent: &Path) -> PathBuf {
        let words = Vec::from_iter(self.name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()));
        let name: String = if words.is_empty() {
            "problem".into()
        } else {
            words.join("-").chars().take(LONGEST_FOLDER_NAME).collect()
        };
        let mut folder = parent.join(&name);
        let mut number = 1;
        while !self.may_use(&folder) {
            number += 1;
            folder = parent.join(format!("{name}-{number}"));
        }
        folder
    }

    /// Whether the name is free, or is this problem's own folder.
    fn may_use(&self, folder: &Path) -> bool {
        let Ok(found) = fs::symlink_metadata(folder) else { return true };
        found.is_dir() && files::text(&folder.join("problem.toml")).is_ok_and(|config| self.is_described_by(&config))
    }

    /// Whether this text of a `problem.toml` is this problem's. It may have been edited since.
    fn is_described_by(&self, config: &str) -> bool {
        let own_line = if self.url.is_empty() { line("name", &self.name) } else { line("url", &self.url) };
        if config.contains(own_line.trim_end()) {
            return true;
        }
        let table = config.parse::<toml::Table>().unwrap_or_default();
        let page = table.get("url").and_then(toml::Value::as_str).and_then(Page::of);
        page.is_some() && page == Page::of(&self.url)
    }

    fn config(&self) -> String {
        let mut config = line("name", &self.name);
        if !self.url.is_empty() {
            config += &line("url", &self.url);
        }
        // The extension reports one limit for all of USACO, whatever the language.
        if let Some(builtin) = upsolve_problems::find(&self.url) {
            config += &line("time-limit", &format!("{}s", builtin.time_limit().as_secs()));
            config += &line("slow-time-limit", &format!("{}s", builtin.slow_language_time_limit().as_secs()));
        } else if let Some(time) = self.time_limit.map(|time| format!("{time}ms"))
            && units::duration(&time).is_some()
        {
            config += &line("time-limit", &time);
        }
        if let Some(memory) = self.memory_limit.map(|memory| format!("{memory}MiB"))
            && units::size(&memory).is_some()
        {
            config += &line("memory-limit", &memory);
        }
        let [input, output] = self.file_names();
        if let Some(stem) = input.and_then(|input| input.strip_suffix(".in"))
            && output == Some(&format!("{stem}.out"))
        {
            return config + &line("io", stem);
        }
        for (key, name) in [("input-file", input), ("output-file", output)] {
            if let Some(name) = name {
                config += &line(key, name);
            }
        }
        config
    }
}

fn line(key: &str, value: &str) -> String {
    format!("{key} = {}\n", toml::Value::from(value))
}

/// The `.in` files that can be read, each with its text.
fn inputs_in(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut inputs = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if path.extension().is_some_and(|extension| extension == "in")
            && let Ok(text) = files::text(&path)
        {
            inputs.push((path, text));
        }
    }
    inputs
}

fn is_same(a: &str, b: &str) -> bool {
    a.trim_end().lines().map(str::trim_end).eq(b.trim_end().lines().map(str::trim_end))
}
