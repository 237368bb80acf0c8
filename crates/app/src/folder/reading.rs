//! Filling a folder in from its statement, and adding to its spec.

use std::path::Path;

use upsolve_input::{Spacing, Spec};
use upsolve_judge::{Problem, StatementFile, files, save};
use upsolve_report::{Language, folders};

use super::{Field, Folder, MOST_BYTES, SPEC, file_name, free_path, rename, store};
use crate::error::{Error, Fault};

impl Folder {
    /// `None` if it has none.
    pub(crate) fn statement(&self) -> Result<Option<StatementFile>, Error> {
        let Some(path) = self.path_of(&Field::Statement)?.filter(|path| path.exists()) else { return Ok(None) };
        let bytes = files::bytes(&path, MOST_BYTES)?;
        Ok(Some(StatementFile::from_stream(&*bytes, Path::new(&file_name(&path)))?))
    }

    /// Drafts the spec anew, from the statement or else from the samples, and adds the samples and keys that are
    /// missing. A spec that differs is kept as `input.old`.
    pub(crate) fn read_statement(&self, language: Language) -> Result<(), Error> {
        let (statement, spec_path) = (self.statement()?, self.file(SPEC)?);
        let old_spec = self.text(&Field::Spec)?;
        let draft = match &statement {
            Some(statement) => statement.draft().ok().cloned(),
            None => Problem::guess_spec(&self.path),
        };
        let spec = draft.map(|draft| folders::drafted_spec(&draft, language));
        if spec.as_ref().is_some_and(|spec| *spec != old_spec) && spec_path.exists() {
            rename(&spec_path, &free_path(&spec_path.with_extension("old")))?;
        }
        let spec = spec.unwrap_or(old_spec);
        let made = match &statement {
            Some(statement) => save::new_problem_from(&self.path, statement, &spec)?,
            None => save::new_problem(&self.path, "", &spec)?,
        };
        // Without a draft there should be no file, which would be a spec with a mistake.
        store(&spec_path, &spec)?;
        self.add_keys(&made.missing_settings)?;
        if let Some(title) = statement.and_then(|statement| statement.config().name)
            && self.key("name")?.is_empty()
        {
            self.set_key("name", &title)?;
        }
        Ok(())
    }

    /// Adds `rule` to the spec, if that makes `illegal` illegal and none of the samples.
    pub(crate) fn add_rule(&self, rule: &str, illegal: &str, language: Language) -> Result<(), Error> {
        // The search then drafted a spec of its own.
        if self.text(&Field::Spec)?.is_empty() {
            self.read_statement(language)?;
        }
        let text = format!("{}\n{}\n", self.text(&Field::Spec)?.trim_end(), rule.trim());
        let spec = Spec::parse(&text).map_err(|error| upsolve_judge::Error::in_file(SPEC, error))?;
        let allows = |input: &str| spec.validate(input, Spacing::Pasted).is_ok();
        if allows(illegal) {
            return Err(Fault::AppRuleAllowsInput.into());
        }
        if let Some((name, _)) = self.legal_inputs().into_iter().find(|(_, input)| !allows(input)) {
            return Err(Fault::AppRuleRejectsTest { name }.into());
        }
        self.write(&Field::Spec, &text, None)
    }
}
