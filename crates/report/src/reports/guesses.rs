//! A spec's guesses, as several reports show them.

use serde::Serialize;
use upsolve_judge::why::Hunt;
use upsolve_judge::{Assumption, Problem, SpecGuess};

use super::folders::shell_word;
use crate::language::Translated;
use crate::{Document, Language, Span};

#[derive(Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
pub(super) enum GuessWords<'a> {
    /// The comment that keeps a guess in a spec. The judge reads it back.
    GuessComment {
        guess: &'a SpecGuess,
        rule: Option<&'a str>,
    },
    GuessCommentsExplained,
    GuessesOfDraft {
        count: usize,
    },
    GuessesOfSpec {
        count: usize,
    },
    GuessesUnderInput {
        count: usize,
    },
    GuessesMayReject {
        count: usize,
    },
    SettleInSpec,
    SpecGuesses {
        guess: &'a SpecGuess,
    },
    SettleInNewFolder {
        statement: &'a str,
    },
}

/// Adds `introduction`, and under it a line for each guess.
pub(super) fn list(document: &mut Document, introduction: &GuessWords<'_>, guesses: &[SpecGuess]) {
    let mut list = document.language.say(introduction);
    for guess in guesses {
        list.push(Span::LineEnd);
        list.push_words("- ");
        list.append(document.language.say(guess));
    }
    document.paragraph(list);
}

/// Adds those that the counterexample rests on, or with none found, all that bounded the search.
pub(super) fn add_of_hunt(document: &mut Document, problem: &Problem, hunt: &Hunt) {
    let (introduction, listed) = match &hunt.counterexample {
        Some(found) => (GuessWords::GuessesUnderInput { count: found.guesses.len() }, &found.guesses),
        None => (GuessWords::GuessesOfSpec { count: hunt.guesses.len() }, &hunt.guesses),
    };
    if listed.is_empty() {
        return;
    }
    list(document, &introduction, listed);
    if let Some(statement) = problem.statement_path() {
        document.say(&GuessWords::SettleInNewFolder { statement: &shell_word(statement) });
    } else if !problem.is_spec_drafted() {
        document.say(&GuessWords::SettleInSpec);
    }
}

pub(super) fn json(guesses: &[SpecGuess], language: Language) -> Vec<Translated<SpecGuess>> {
    guesses.iter().map(|guess| language.translated(guess.clone())).collect()
}

/// Whether the words of one of the guesses have this promise in them.
pub(super) fn quote(guesses: &[SpecGuess], promise: &str) -> bool {
    guesses.iter().any(|guess| match &guess.assumption {
        Assumption::GuessInComment { words, .. } => words.contains(promise),
        Assumption::Drafted(upsolve_statement::GuessKind::UnreadSentence { sentence }) => sentence.contains(promise),
        _ => false,
    })
}
