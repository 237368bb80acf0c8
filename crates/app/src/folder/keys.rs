//! Single keys of `problem.toml`. Its other lines and its comments stay as they are.

use toml_edit::{DocumentMut, Item, Value};
use upsolve_input::text::{Located, Place, forgive};
use upsolve_judge::{Config, Fault, files, save};

use super::Folder;
use crate::error::Error;

const CONFIG: &str = "problem.toml";
/// What `io` stands for.
const STREAMS: [(&str, &str); 2] = [("input-file", "in"), ("output-file", "out")];

impl Folder {
    /// As a person would type it. It is empty if the key is not there.
    pub(crate) fn key(&self, key: &str) -> Result<String, Error> {
        Ok(match with_io_spelt_out(self.config()?).get(key).and_then(Item::as_value) {
            Some(Value::String(text)) => text.value().clone(),
            Some(other) => other.clone().decorated("", "").to_string(),
            None => String::new(),
        })
    }

    pub(crate) fn set_key(&self, key: &str, text: &str) -> Result<(), Error> {
        let mut config = self.config()?;
        if STREAMS.iter().any(|(stream, _)| *stream == key) {
            config = with_io_spelt_out(config);
        }
        if text.trim().is_empty() {
            remove(&mut config, key);
        } else {
            let mut value = checked_value(key, text.trim())?;
            if let Some(old) = config.get(key).and_then(Item::as_value) {
                *value.decor_mut() = old.decor().clone();
            }
            config[key] = value.into();
        }
        self.save_config(&config.to_string())
    }

    /// `lines` set keys that it does not have.
    pub(super) fn add_keys(&self, lines: &[String]) -> Result<(), Error> {
        let own = self.config()?.to_string();
        self.save_config(&String::from_iter(
            own.lines().chain(lines.iter().map(String::as_str)).flat_map(|line| [line, "\n"]),
        ))
    }

    fn config(&self) -> Result<DocumentMut, Error> {
        let path = self.file(CONFIG)?;
        let text = if path.exists() { files::settings_text(&path)? } else { String::new() };
        text.parse().map_err(|error: toml_edit::TomlError| {
            let fault = Fault::BadSyntax { format: "TOML", detail: error.message().into() };
            let place = Place::new(&text, error.span().unwrap_or_default());
            upsolve_judge::Error::in_file(&path.display().to_string(), Located::new(fault, place)).into()
        })
    }

    /// Even an empty one stays, since it makes the folder a problem.
    fn save_config(&self, text: &str) -> Result<(), Error> {
        std::fs::create_dir_all(&self.path).map_err(|error| upsolve_judge::Error::writing(&self.path, error))?;
        Ok(save::replace(&self.file(CONFIG)?, |file| file.write_all(text.as_bytes()))?)
    }
}

fn with_io_spelt_out(mut config: DocumentMut) -> DocumentMut {
    if let Some(Item::Value(Value::String(stem))) = config.get("io").cloned() {
        for (key, extension) in STREAMS {
            config.entry(key).or_insert(format!("{}.{extension}", stem.value()).into());
        }
        remove(&mut config, "io");
    }
    config
}

/// The comments above a key would go with it, so they move to the top.
fn remove(config: &mut DocumentMut, key: &str) {
    let Some((key, _)) = config.remove_entry(key) else { return };
    let comments = [config.decor(), key.leaf_decor()].map(|decor| decor.prefix().and_then(|text| text.as_str()));
    let comments = String::from_iter(comments.into_iter().flatten());
    config.decor_mut().set_prefix(comments);
}

/// A value that the command line could not read is never written.
fn checked_value(key: &str, text: &str) -> Result<Value, Error> {
    let value: Value = match (key, text.parse::<bool>()) {
        ("ignore-case" | "several-answers", Ok(flag)) => flag.into(),
        ("time-limit" | "memory-limit" | "tolerance", _) => forgive(text).as_ref().into(),
        _ => text.into(),
    };
    match toml::from_str::<Config>(&format!("{key} = {value}")) {
        Ok(_) => Ok(value),
        Err(_) => Err(upsolve_judge::Error::from(Fault::BadSetting { key: key.into() }).into()),
    }
}
