//! Luogu's data: the usual pairs, with limits in `config.yml` and a testlib `checker.cpp`.

use std::path::Path;
use std::time::Duration;

use super::stated::{Layout, Method, Pair, Stated};
use super::yaml::Yaml;
use crate::problem::Data;
use crate::unpacked::shown;
use crate::{Convention, Error, Fault, files};

pub(super) const CONFIG: &str = "config.yml";
const KEYS_OF_A_TEST: [&str; 5] = ["timeLimit", "memoryLimit", "score", "subtaskId", "isPretest"];

/// The `pairs` in `folder`, with their limits.
pub(super) fn load(folder: &Path, pairs: Vec<Pair>) -> Result<Layout, Error> {
    let config = Yaml::read(&folder.join(CONFIG))?;
    let listed = Vec::from_iter(pairs.iter().flat_map(file_names));
    let mut unused = config.keys_beyond(&[], &listed);
    unused.extend(listed.iter().flat_map(|file| config.keys_beyond(&[file], &KEYS_OF_A_TEST)));
    let limits = pairs.iter().map(|pair| limits_of(pair, &config)).collect::<Result<Vec<_>, _>>()?;
    let mut layout = Layout::with_limits(pairs.into_iter().zip(limits).collect());
    layout.notices.extend(config.notice_of(unused));
    layout.used_files.push(folder.join(CONFIG));
    Ok(layout)
}

/// Adds what the programs that lie beside the tests mean.
pub(super) fn add_programs(folder: &Path, layout: &mut Layout) {
    let (checker, library) = (folder.join("checker.cpp"), folder.join("interactive_lib.cpp"));
    let text = |path| files::settings_text(path).unwrap_or_default();
    let interactive = |path| Fault::UnsupportedByFile { path: shown(path), kind: "interactive".into() }.into();
    // The library is linked with every program. It is empty where the checker talks to the program instead.
    if !text(&library).trim().is_empty() {
        layout.refusal = Some(interactive(&library));
    } else if text(&checker).lines().any(|line| line.trim_start().starts_with("registerInteraction(")) {
        layout.refusal = Some(interactive(&checker));
    }
    if checker.is_file() && layout.stated.method.is_none() {
        layout.stated.method = Some(Method::FoundChecker(checker.clone(), Convention::Testlib));
    }
    layout.used_files.push(library);
}

/// A test is listed under the name of either of its files.
fn file_names(pair: &Pair) -> impl Iterator<Item = String> {
    pair.input.path().into_iter().chain(pair.answer.as_ref().and_then(Data::path)).map(|path| files::name(path).into())
}

fn limits_of(pair: &Pair, config: &Yaml) -> Result<Stated, Error> {
    let mut own = Stated::default();
    for file in file_names(pair) {
        if let Some(milliseconds) = config.number(&[&file, "timeLimit"], 1.0..=86_400_000.0)? {
            own.time = Some(Duration::from_secs_f64(milliseconds / 1000.0));
        }
        if let Some(kibibytes) = config.number(&[&file, "memoryLimit"], 1024.0..=f64::from(1 << 30))? {
            own.memory = Some((kibibytes * 1024.0) as u64);
        }
    }
    Ok(own)
}
