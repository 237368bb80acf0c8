//! The YAML files of other tools. Keys that upsolve has no use for are passed over.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde_json::Value;
use upsolve_input::text::{Located, Place, excerpt};

use crate::{Error, Fault, files};

pub(super) struct Yaml {
    path: PathBuf,
    root: Value,
}

impl Yaml {
    /// A missing file reads as an empty one. YAML forbids tabs, but editors indent with them.
    pub(super) fn read(path: &Path) -> Result<Self, Error> {
        let text = if path.is_file() { files::settings_text(path)?.replace('\t', "  ") } else { String::new() };
        let fail = |line: usize, detail: String| {
            let start = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
            let fault = Fault::BadSyntax { format: "YAML", detail };
            Error::in_file(&path.display().to_string(), Located::new(fault, Place::new(&text, start..text.len())))
        };
        let root: Value = serde_saphyr::from_str(&text).map_err(|error| {
            let line = error.location().map_or(1, |place| place.line() as usize);
            fail(line, error.without_snippet().to_string())
        })?;
        if !root.is_object() && !root.is_null() {
            return Err(fail(1, "key: value".into()));
        }
        Ok(Self { path: path.into(), root })
    }

    fn get(&self, keys: &[&str]) -> Result<Option<&Value>, Error> {
        let mut value = &self.root;
        for (depth, key) in keys.iter().enumerate() {
            if !value.is_object() && !value.is_null() {
                return Err(self.unusable(&keys[..depth], &value.to_string()));
            }
            value = &value[key];
        }
        Ok(Some(value).filter(|value| !value.is_null()))
    }

    pub(super) fn unusable(&self, keys: &[&str], value: &str) -> Error {
        Fault::BadPackageValue { path: self.path.display().to_string(), key: keys.join("."), value: excerpt(value) }
            .into()
    }

    pub(super) fn number(&self, keys: &[&str], range: RangeInclusive<f64>) -> Result<Option<f64>, Error> {
        let read = |value: &Value| {
            let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
            number.filter(|number| range.contains(number)).ok_or_else(|| self.unusable(keys, &value.to_string()))
        };
        self.get(keys)?.map(read).transpose()
    }

    /// A string split at spaces, or a list. A map by name has nothing that holds for all.
    pub(super) fn words(&self, key: &str) -> Option<Vec<String>> {
        let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        match &self.root[key] {
            Value::String(text) => Some(text.split_whitespace().map(String::from).collect()),
            Value::Array(items) => Some(items.iter().map(word).collect()),
            _ => None,
        }
    }

    /// A string, or from a map by language the English one, or else any.
    pub(super) fn text(&self, key: &str) -> Option<String> {
        let value = &self.root[key];
        value
            .as_str()
            .or(value["en"].as_str())
            .or_else(|| value.as_object()?.values().next()?.as_str())
            .map(String::from)
    }
}
