//! From a message of the Competitive Companion browser extension to a problem folder.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use upsolve_input::text::excerpt;
use upsolve_runner::units;

use crate::linked::{self, line};
use crate::save::{self, AddedSamples, Creation};
use crate::sites::{Site, USACO, USACO_SLOW_TIME};
use crate::{Config, Error};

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
        let folder = linked::folder(parent, &message.name, &message.url);
        let is_new = save::create(&folder.join("problem.toml"), message.config())? == Creation::Made;
        let builtin = upsolve_problems::find(&message.url);
        if let Some(builtin) = builtin {
            save::create(&folder.join("input.spec"), builtin.spec())?;
        }

        let samples = message.tests.iter().map(|sample| (sample.input.as_str(), sample.output.as_str()));
        let AddedSamples { count: samples_added, differing_answers } =
            save::add_samples(&folder.join("tests"), samples)?;
        let name = message.name.clone();
        Ok(Received { name, folder, is_new, is_builtin: builtin.is_some(), samples_added, differing_answers })
    }
}

impl Message {
    fn file_names(&self) -> [Option<&str>; 2] {
        [&self.input, &self.output].map(|stream| stream.as_ref()?.file_name.as_deref())
    }

    fn config(&self) -> String {
        let mut config = line("name", &self.name);
        if !self.url.is_empty() {
            config += &line("url", &self.url);
        }
        // The extension reports one limit for all of USACO's contests, whatever the language.
        let is_own_limit = self.time_limit.is_some_and(|time| time != USACO_SLOW_TIME.as_millis() as f64);
        if let Some(limits) = linked::time_limits(&self.url)
            && (!is_own_limit || upsolve_problems::find(&self.url).is_some())
        {
            config += &limits;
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
        config + &linked::file_lines(input, output)
    }
}
