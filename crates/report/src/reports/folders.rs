//! The words that go into a new problem folder, and those that say what was written.

use std::path::Path;

use upsolve_judge::StatementFile;
use upsolve_judge::companion::Received;
use upsolve_judge::save::NewProblem;
use upsolve_statement::{Draft, Guess};

use super::draft::add_facts;
use super::guesses::GuessWords;
use crate::document::{Tone, quoted};
use crate::escape::printable;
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

/// An `input.spec` from `draft`, with each guess in a comment that is read back with the spec.
pub fn drafted_spec(draft: &Draft, language: Language) -> String {
    let comment = |guess: &Guess| {
        language.plain(&GuessWords::GuessComment { guess: &guess.into(), rule: guess.safe_while.as_deref() })
    };
    let mut spec = String::new();
    if !draft.guesses().is_empty() {
        spec = format!("// {}\n", language.say(&GuessWords::GuessCommentsExplained));
    }
    // A promise is in the statement's own words, which may be any characters.
    for line in draft.written(comment).lines() {
        spec += &printable(line);
        spec.push('\n');
    }
    spec
}

/// What was put in a new problem's folder, and what to do next. Its spec is `draft`, or else the starter.
pub fn created(
    problem: &NewProblem,
    statement: Option<&StatementFile>,
    draft: Option<&Draft>,
    language: Language,
) -> Document {
    let mut document = Document::new(language);
    let mut names = problem.made.clone();
    if problem.samples_added > 0 {
        names.push("tests/sample-*");
    }
    document.say(&Phrase::NewMade { folder: &problem.folder.display().to_string(), names: &names });
    for name in &problem.kept {
        document.note(&Phrase::NewKept { name });
    }
    if !problem.missing_settings.is_empty() {
        document.listing(Phrase::NewMissingSettings, &problem.missing_settings.join("\n"));
    }
    if let Some(statement) = statement {
        add_facts(&mut document, statement);
    }
    let folder = shell_word(&problem.folder);
    let mut steps = Vec::new();
    if problem.folder != Path::new(".") {
        steps.push(Phrase::NewGoThere { folder: &folder });
    }
    if !problem.has_tests {
        steps.push(Phrase::NewAddSample);
    }
    let is_spec_new = problem.made.contains(&"input.spec");
    match (draft, statement) {
        (Some(draft), _) if is_spec_new && draft.guesses().is_empty() => {}
        (Some(draft), _) if is_spec_new => steps.push(Phrase::NewCheckGuesses { count: draft.guesses().len() }),
        (Some(_), Some(_)) => steps.push(Phrase::NewCompareWithDraft),
        (None, Some(_)) if is_spec_new => steps.push(Phrase::NewWriteUndrafted),
        _ => steps.push(Phrase::NewWriteSpec),
    }
    steps.push(Phrase::NewWriteReference);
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
pub(super) fn shell_word(path: &Path) -> String {
    let mut text = path.display().to_string();
    if text.starts_with('-') {
        text.insert_str(0, "./");
    }
    quoted(&text).into_owned()
}
