//! Languages from the settings file, and files that run as they are.

use std::path::Path;
use std::sync::Arc;

use super::Source;
use super::language::{self, Language};
use super::workshop::Workshop;
use crate::program::Launch;
use crate::{Error, Program};

pub(super) fn build(shop: &mut Workshop<'_>) -> Result<Launch, Error> {
    let name = shop.source.name();
    shop.copy_source(&name)?;
    let fill = |words: &[String], folder: &str| -> Vec<String> {
        let fill = |word: &String| word.replace("{source}", &format!("{{dir}}/{name}")).replace("{exe}", "{dir}/main");
        words.iter().map(|word| fill(word).replace("{dir}", folder)).collect()
    };
    if !shop.language.compile.is_empty() {
        let command = fill(&shop.language.compile, ".").into_iter().map(Into::into).collect();
        shop.run(command)?.map_err(|printed| shop.rejection(&printed, &name))?;
    }
    let command = fill(&shop.language.run, "{dir}");
    let mut readable = language::installation(shop.tool);
    if !command[0].contains("{dir}") {
        readable.extend(language::installation(&language::find(&command[0], None)?));
    }
    Ok(Launch { command, readable, source_name: name, ..Launch::default() })
}

pub(super) fn executable(source: &Source, languages: &[Language]) -> Result<Program, Error> {
    let shebang = source.text().lines().next().and_then(|line| line.strip_prefix("#!"));
    // Started through its interpreter, a script runs even without its executable bit.
    let mut command = Vec::from_iter(shebang.unwrap_or("").split_whitespace().map(String::from));
    if source.text.is_some() && command.is_empty() {
        return Err(Error::UnknownLanguage { file: source.name(), extensions: language::extensions(languages) });
    }
    // Dash gives up on a fork if a child ends while the warden is deciding on it. Bash does not.
    let is_dash = |word: &String| Path::new(word).canonicalize().is_ok_and(|tool| tool.ends_with("dash"));
    if command.first().is_some_and(is_dash) && language::find("bash", None).is_ok() {
        command.splice(..1, ["bash", "--posix", "-O", "xpg_echo"].map(String::from));
    }
    let interpreters = command.iter().filter_map(|word| language::find(word, None).ok());
    let readable = interpreters.flat_map(|tool| language::installation(Path::new(&tool))).collect();
    command.push("{dir}".into());
    let launch = Launch { command, readable, source_name: source.name(), ..Launch::default() };
    Ok(Program {
        launch: Arc::new(launch),
        folder: source.path.clone(),
        text: source.text().into(),
        included: Arc::default(),
        _lease: None,
    })
}
