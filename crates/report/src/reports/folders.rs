//! The words that go into a new problem folder, and those that say what was written.

use std::path::Path;

use upsolve_judge::companion::Received;
use upsolve_judge::save::NewProblem;

use crate::document::{Tone, quoted};
use crate::phrase::Phrase;
use crate::{Document, Language, Span};

/// A `problem.toml` to start from, with comments that explain its keys.
pub fn starter_config(language: Language) -> String {
    language.plain(&Phrase::TemplateProblem) + "\n"
}

/// An `input.spec` to start from, with comments that explain the input language.
pub fn starter_spec(language: Language) -> String {
    language.plain(&Phrase::TemplateSpec) + "\n"
}

/// What was put in a new problem's folder, and what to do next.
pub fn created(problem: &NewProblem, language: Language) -> Document {
    let mut document = Document::new(language);
    document.say(&Phrase::NewMade { folder: &problem.folder.display().to_string(), names: &problem.made });
    for name in &problem.kept {
        document.note(&Phrase::NewKept { name });
    }
    let folder = shell_word(&problem.folder);
    let mut steps = Vec::new();
    if problem.folder != Path::new(".") {
        steps.push(Phrase::NewGoThere { folder: &folder });
    }
    if !problem.has_tests {
        steps.push(Phrase::NewAddSample);
    }
    steps.extend([Phrase::NewWriteSpec, Phrase::NewWriteReference]);
    let mut list = language.say(&Phrase::NewNext);
    for (step, number) in steps.iter().zip(1..) {
        list.push(Span::LineEnd);
        list.push_words(&format!("{number}. "));
        list.append(language.say(step));
    }
    document.paragraph(list);
    document
}

/// Where a problem from Competitive Companion went, and what to do next.
pub fn received(problem: &Received, language: Language) -> Document {
    let folder = &shell_word(&problem.folder);
    let mut document = Document::new(language);
    let summary = Phrase::Received { name: &problem.name, folder, added: problem.samples_added, new: problem.is_new };
    document.verdict(Tone::Good, &summary);
    for path in &problem.differing_answers {
        document.note(&Phrase::SampleDiffers { path: &path.display().to_string() });
    }
    document.say(&Phrase::ReceivedNext { folder, builtin: problem.is_builtin });
    document
}

/// `path` as one word of a command that the user can paste.
fn shell_word(path: &Path) -> String {
    let mut text = path.display().to_string();
    if text.starts_with('-') {
        text.insert_str(0, "./");
    }
    quoted(&text).into_owned()
}
