//! From the extension's message to a problem folder.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use upsolve_judge::Config;
use upsolve_judge::files::text;
use upsolve_runner::units;

use super::http::Refusal;
use crate::failure::Failure;
use crate::files::{self, TestFolder};
use crate::report::{Report, Tone, shell_word};

const LONGEST_FOLDER_NAME: usize = 50;
const MOST_SAMPLES: usize = 1000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Task {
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

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    file_name: Option<String>,
}

impl Task {
    fn files(&self) -> [Option<&str>; 2] {
        [&self.input, &self.output].map(|stream| stream.as_ref()?.file_name.as_deref())
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        // The extension calls a USACO problem interactive whenever it misses a heading.
        if self.interactive && !self.url.contains("usaco.org") {
            return Err(Refusal::InteractiveProblem { name: upsolve_input::text::excerpt(&self.name) });
        }
        let is_sound = self.tests.len() <= MOST_SAMPLES && self.name.len() + self.url.len() < 8192;
        if is_sound && self.files().into_iter().flatten().all(Config::is_file_name) {
            Ok(())
        } else {
            Err(Refusal::RequestMalformed)
        }
    }

    /// Adds what is missing, and changes nothing that is there.
    pub(super) fn save(&self, dir: &Path) -> Result<Report, Failure> {
        let folder = self.folder_in(dir);
        let is_new = files::create(&folder.join("problem.toml"), &self.config())?;
        let builtin = upsolve_problems::find(&self.url);
        builtin.map(|builtin| files::create(&folder.join("input.spec"), builtin.spec())).transpose()?;

        let tests = folder.join("tests");
        let inputs = fs::read_dir(&tests).into_iter().flatten().flatten().map(|entry| entry.path());
        let inputs = inputs.filter(|path| path.extension().is_some_and(|extension| extension == "in"));
        let known = Vec::from_iter(inputs.filter_map(|path| Some((text(&path).ok()?, path.with_extension("out")))));
        let (mut samples, mut added, mut differing) = (TestFolder::new(&tests, "sample-"), 0, Vec::new());
        for sample in &self.tests {
            match known.iter().find(|(input, _)| is_same(input, &sample.input)) {
                Some((_, answer)) => {
                    differing.extend(text(answer).is_ok_and(|text| !is_same(&text, &sample.output)).then_some(answer))
                }
                None => added += samples.add(&sample.input, Some(&sample.output)).map(|_| 1)?,
            }
        }
        let (mut report, word) = (Report::default(), shell_word(&folder));
        report.verdict(Tone::Good, t!("received", name = self.name, folder = word, added = added, new = is_new));
        differing
            .iter()
            .for_each(|path| _ = report.note(&message!("sample-differs", path = path.display().to_string())));
        report.text(t!("received-next", folder = word, builtin = builtin.is_some()));
        Ok(report)
    }

    /// Whether this text of a `problem.toml` is this problem's. It may have been edited since.
    fn is_described_by(&self, config: &str) -> bool {
        let (key, own) = if self.url.is_empty() { ("name", &self.name) } else { ("url", &self.url) };
        let table = config.parse::<toml::Table>().unwrap_or_default();
        let url = table.get("url").and_then(toml::Value::as_str);
        config.contains(line(key, own).trim_end()) || url.is_some_and(|url| page(url) == page(&self.url))
    }

    /// Only letters and digits of the name are used, so it cannot lead out of `dir`.
    fn folder_in(&self, dir: &Path) -> PathBuf {
        let words = Vec::from_iter(self.name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()));
        let name: String = if words.is_empty() {
            "problem".into()
        } else {
            words.join("-").chars().take(LONGEST_FOLDER_NAME).collect()
        };
        let is_free_or_ours = |folder: &PathBuf| match fs::symlink_metadata(folder) {
            Ok(found) => {
                found.is_dir() && text(&folder.join("problem.toml")).is_ok_and(|config| self.is_described_by(&config))
            }
            Err(_) => true,
        };
        let numbered = (2..).map(|number| dir.join(format!("{name}-{number}")));
        std::iter::once(dir.join(&name)).chain(numbered).find(is_free_or_ours).expect("the numbers never end")
    }

    fn config(&self) -> String {
        let mut lines = vec![line("name", &self.name)];
        lines.extend((!self.url.is_empty()).then(|| line("url", &self.url)));
        let (mut time, mut slow_time) = (self.time_limit.map(|time| format!("{time}ms")), None);
        // The extension reports one limit for all of USACO, whatever the language.
        if let Some(builtin) = upsolve_problems::find(&self.url) {
            [time, slow_time] = [builtin.time_limit(), builtin.slow_language_time_limit()]
                .map(|time| Some(format!("{}s", time.as_secs())));
        }
        let memory = self.memory_limit.map(|memory| format!("{memory}MiB"));
        lines.extend(time.filter(|time| units::duration(time).is_some()).map(|time| line("time-limit", &time)));
        lines.extend(slow_time.map(|time| line("slow-time-limit", &time)));
        lines.extend(memory.filter(|memory| units::size(memory).is_some()).map(|memory| line("memory-limit", &memory)));
        let [input, output] = self.files();
        match input.and_then(|input| input.strip_suffix(".in")).filter(|stem| output == Some(&format!("{stem}.out"))) {
            Some(stem) => lines.push(line("io", stem)),
            None => lines.extend(
                [("input-file", input), ("output-file", output)]
                    .into_iter()
                    .filter_map(|(key, name)| Some(line(key, name?))),
            ),
        }
        lines.concat()
    }
}

fn line(key: &str, value: &str) -> String {
    format!("{key} = {}\n", toml::Value::from(value))
}

fn is_same(a: &str, b: &str) -> bool {
    a.trim_end().lines().map(str::trim_end).eq(b.trim_end().lines().map(str::trim_end))
}

/// The parts of a link, without those that differ between visits to one problem.
fn page(url: &str) -> Vec<&str> {
    let address = url.split('#').next().unwrap_or(url);
    let address = address.split_once("://").map_or(address, |(_, rest)| rest).trim_start_matches("www.");
    let is_incidental = |part: &str| ["contestId=", "lang=", "locale="].iter().any(|key| part.starts_with(key));
    address.split(['/', '?', '&']).filter(|part| !part.is_empty() && !is_incidental(part)).collect()
}
