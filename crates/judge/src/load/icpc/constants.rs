//! The `constants` of `problem.yaml`, which other files of a package write as `{{name}}`.

use std::path::Path;

use serde_json::Value;
use walkdir::WalkDir;

use crate::files;
use crate::load::yaml::{self, Yaml};

/// Each way of writing a constant, with its value.
pub(super) struct Constants(Vec<(String, String)>);

impl Constants {
    pub(super) fn of(problem: &Yaml) -> Self {
        let mut constants = Self(Vec::new());
        for (name, constant) in problem.value("constants").as_object().into_iter().flatten() {
            let value = constant.get("value").unwrap_or(constant);
            constants.add(name, value);
            constants.add(&format!("{name}.value"), value);
            for (variant, value) in constant.as_object().into_iter().flatten() {
                constants.add(&format!("{name}.{variant}"), value);
            }
        }
        constants
    }

    fn add(&mut self, name: &str, value: &Value) {
        if let Some(value) = yaml::word(value) {
            self.0.push((["{{", name, "}}"].concat(), value));
        }
    }

    pub(super) fn fill_in(&self, text: String) -> String {
        self.0.iter().fold(text, |text, (written, value)| text.replace(written, value))
    }

    /// Whether the file, or any file in the folder, has one.
    pub(super) fn are_used_in(&self, path: &Path) -> bool {
        let has_one = |text: String| self.0.iter().any(|(written, _)| text.contains(written));
        !self.0.is_empty()
            && WalkDir::new(path).into_iter().flatten().any(|file| files::settings_text(file.path()).is_ok_and(has_one))
    }
}
