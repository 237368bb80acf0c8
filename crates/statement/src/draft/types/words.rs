//! Names that are one of a few words.

use std::collections::BTreeSet;

use crate::draft::evidence::Evidence;
use crate::draft::expr::listed;
use crate::draft::phrasing::Role;
use crate::draft::rule::Rule;
use crate::draft::unstated::Side;
use crate::draft::{Guess, GuessKind};
use crate::section::Topic;

/// What stands after a name in a list, and what stands before the last one.
const AFTER_A_NAME: [&str; 3] = [",", "，", "、"];
const BEFORE_THE_LAST: [&str; 6] = ["and ", "or ", "和", "和 ", "或", "或 "];

impl Evidence<'_> {
    pub(super) fn stated_words(&self, name: &str) -> Option<Rule> {
        let mut words = self.quoted(name);
        words.retain(|word| !word.contains([' ', '"']));
        let is_character = |word: &&str| word.chars().count() == 1;
        let is_string = words.iter().all(is_character)
            || words.iter().any(is_character) && self.stated_length(name, Side::Upper).is_some();
        if words.len() < 2 || is_string || !self.words(name).iter().all(|seen| words.contains(&seen.as_str())) {
            return None;
        }
        Some(Rule::plain(format!("{name} in {{{}}}", listed(words.iter().map(|word| format!("\"{word}\""))))))
    }

    /// Words that the story lists, as it does the names of its heroes. Only those of the samples are sure.
    pub(super) fn words_from_story(&self, name: &str) -> Option<Rule> {
        let seen = BTreeSet::from_iter(self.words(name).iter().map(String::as_str));
        let has_letters =
            [Role::Letters, Role::Lowercase, Role::Uppercase].iter().any(|&class| self.has_class(name, class));
        if seen.is_empty() || has_letters || self.stated_length(name, Side::Upper).is_some() {
            return None;
        }
        let told = self.sentences.iter().filter(|sentence| matches!(sentence.topic, Topic::Story | Topic::Input));
        let names = told
            .map(|sentence| listed_names(&sentence.text))
            .find(|names| seen.iter().all(|word| names.contains(word)))?;
        let text = format!("{name} in {{{}}}", listed(names));
        let safe_while = Vec::from_iter(seen.iter().map(|word| format!("{name} = \"{word}\""))).join(" or ");
        let guess = Guess { kind: GuessKind::ImpliedRule { rule: text.clone() }, safe_while: Some(safe_while) };
        Some(Rule { guesses: vec![guess], ..Rule::plain(text) })
    }
}

/// The capitalised words that stand in a list, each once.
fn listed_names(sentence: &str) -> Vec<&str> {
    let is_listed = |word: &str| {
        AFTER_A_NAME.iter().any(|after| sentence.contains(&format!("{word}{after}")))
            || BEFORE_THE_LAST.iter().any(|before| sentence.contains(&format!("{before}{word}")))
    };
    let mut names = Vec::new();
    for word in sentence.split(|c: char| !c.is_ascii_alphabetic()) {
        if word.len() > 2 && word.starts_with(char::is_uppercase) && !names.contains(&word) && is_listed(word) {
            names.push(word);
        }
    }
    names
}
