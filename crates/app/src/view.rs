//! What every template is drawn with.

use askama::Template;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use upsolve_problems::Builtin;
use upsolve_report::{Diagnostic, Language, Markup, Report};

use crate::error::Error;
use crate::folder::Folder;

#[derive(Debug, Clone)]
pub(crate) struct View {
    pub(crate) language: Language,
    /// What every path starts with.
    pub(crate) root: String,
}

/// The app's messages that have facts. Templates name the others by their ids.
#[derive(Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[allow(clippy::enum_variant_names, reason = "the names are the ids of messages")]
pub(crate) enum Words<'a> {
    AppCompanion { port: Option<u16> },
    AppFolderIs { path: String },
    AppGuessAt { line: usize },
    AppGuesses { count: usize },
    AppStatementRead { title: Option<&'a str>, samples: usize },
    AppStatementSays { text: String },
    AppStopped,
    AppTestSaved { name: String },
    AppTestsFrom { name: &'a str },
}

impl View {
    /// The message called `id`. A test checks the ids in templates.
    pub(crate) fn word(&self, id: &str) -> String {
        self.language.look_up(id).map_or_else(|| id.into(), |prose| prose.to_string())
    }

    /// The same as HTML, for one that has code in it.
    pub(crate) fn markup(&self, id: &str) -> String {
        self.language.look_up(id).map_or_else(|| id.into(), |prose| prose.html())
    }

    /// As HTML.
    pub(crate) fn say(&self, message: &impl Serialize) -> String {
        self.language.say(message).html()
    }

    pub(crate) fn draw(&self, report: &impl Report) -> String {
        report.document(self.language).render(Markup::HtmlPart)
    }

    pub(crate) fn error(&self, error: &Error) -> String {
        self.draw(&Diagnostic::from(error))
    }

    pub(crate) fn link(&self, folder: &Folder) -> String {
        format!("{}problems/{}/", self.root, utf8_percent_encode(&folder.name(), NON_ALPHANUMERIC))
    }

    /// One of the texts that every built-in problem has, such as its `title`.
    pub(crate) fn of_builtin(&self, builtin: &Builtin, part: &str) -> String {
        self.word(&format!("{}-{part}", builtin.name()))
    }

    pub(crate) fn of_builtin_in_html(&self, builtin: &Builtin, part: &str) -> String {
        self.markup(&format!("{}-{part}", builtin.name()))
    }
}

pub(crate) fn fill(template: &impl Template) -> String {
    template.render().expect("rendering to a string cannot fail")
}
