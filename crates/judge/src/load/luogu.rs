//! Luogu's data: the usual pairs, with limits in `config.yml` and a testlib `checker.cpp`.

use std::path::Path;
use std::time::Duration;

use super::stated::{Layout, Method, Pair, Stated, StatedGroup};
use super::yaml::Yaml;
use crate::{Error, files};

/// The `pairs` in `folder`, with what lies beside them.
pub(super) fn load(folder: &Path, pairs: Vec<Pair>) -> Result<Layout, Error> {
    let mut layout = Layout::default();
    let checker = folder.join("checker.cpp");
    if checker.is_file() {
        layout.stated.method = Some(Method::FoundChecker(checker));
    }
    let config = Yaml::read(&folder.join("config.yml"))?;
    let limits = pairs.iter().map(|pair| limits_of(pair, &config)).collect::<Result<Vec<_>, _>>()?;
    layout.for_others.time = limits.iter().filter_map(|own| own.time).max();
    layout.for_others.memory = limits.iter().filter_map(|own| own.memory).max();
    if layout.for_others.time.is_none() && layout.for_others.memory.is_none() {
        layout.groups.push(StatedGroup { stated: None, pairs });
        return Ok(layout);
    }
    for (pair, own) in pairs.into_iter().zip(limits) {
        match layout.groups.last_mut() {
            Some(StatedGroup { stated: Some(last), pairs }) if (last.time, last.memory) == (own.time, own.memory) => {
                pairs.push(pair);
            }
            _ => layout.groups.push(StatedGroup { stated: Some(own), pairs: vec![pair] }),
        }
    }
    Ok(layout)
}

/// A test is listed under the name of either of its files.
fn limits_of(pair: &Pair, config: &Yaml) -> Result<Stated, Error> {
    let mut own = Stated::default();
    for file in pair.input.path().into_iter().chain(pair.answer.as_deref()).map(files::name) {
        if let Some(milliseconds) = config.number(&[&file, "timeLimit"], 1.0..=86_400_000.0)? {
            own.time = Some(Duration::from_secs_f64(milliseconds / 1000.0));
        }
        if let Some(kibibytes) = config.number(&[&file, "memoryLimit"], 1024.0..=f64::from(1 << 30))? {
            own.memory = Some((kibibytes * 1024.0) as u64);
        }
    }
    Ok(own)
}
