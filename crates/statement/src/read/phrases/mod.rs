//! The words of each language. To add one, fill in a [`Language`] and list it in [`LANGUAGES`].

mod chinese;
mod english;
mod japanese;

use crate::section::Topic;

const LANGUAGES: [&Language; 3] = [&english::ENGLISH, &chinese::CHINESE, &japanese::JAPANESE];

/// Phrases in lower case with ASCII punctuation, with `|` between them.
pub(super) type Phrases = &'static str;

pub(super) struct Language {
    /// Headings, without their spaces, numbers and punctuation.
    pub(super) headings: &'static [(Role, Phrases)],
    /// Words at the start or end of a heading that is not listed. The first that fits counts.
    pub(super) heading_words: &'static [(Role, Phrases)],
    /// The labels of buttons beside a heading or a sample.
    pub(super) buttons: Phrases,
    /// The links and labels that sites put near a title.
    pub(super) menus: Phrases,
    /// Lines with which a site's page goes on after a statement.
    pub(super) footers: Phrases,
    /// What stands in place of an empty sample.
    pub(super) nothing: Phrases,
    /// What stands in place of a sample that is in a file.
    pub(super) elsewhere: Phrases,
    /// Words that announce the picture of a format.
    pub(super) format: Phrases,
    /// Sentences that start to give limits, or to explain a sample, with no heading.
    pub(super) limits: &'static [Rule],
    pub(super) explanation: &'static [Rule],
    pub(super) time_limit: Phrases,
    pub(super) memory_limit: Phrases,
    pub(super) any_answer: &'static [Rule],
    pub(super) any_case: &'static [Rule],
    pub(super) interactive: &'static [Rule],
    pub(super) tolerance: &'static [Rule],
    /// Words that show an error outside the output's description to be that of the answer.
    pub(super) answer: Phrases,
    pub(super) input_file: &'static [Rule],
    pub(super) output_file: &'static [Rule],
}

/// What a heading announces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Section(Topic),
    /// A bare "Input" or "Output", which may head a description or a sample.
    Bare(Side),
    Samples,
    Sample(Side),
    /// Explains the samples if it follows them.
    Note,
    Interaction,
    Translation,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Input,
    Output,
}

/// Fits a sentence that has a phrase of each group of `all`, and no phrase of `unless`.
pub(super) struct Rule {
    all: &'static [Phrases],
    unless: Phrases,
}

impl Rule {
    const fn all(all: &'static [Phrases]) -> Self {
        Self { all, unless: "" }
    }

    const fn unless(self, unless: Phrases) -> Self {
        Self { unless, ..self }
    }

    fn fits(&self, sentence: &str) -> bool {
        let has = |phrases: &Phrases| phrases.split_terminator('|').any(|phrase| sentence.contains(phrase));
        self.all.iter().all(has) && !has(&self.unless)
    }
}

/// Whether one of the chosen rules, in any language, fits a [`simplified`] sentence.
pub(super) fn says(sentence: &str, rules: fn(&Language) -> &'static [Rule]) -> bool {
    LANGUAGES.into_iter().flat_map(rules).any(|rule| rule.fits(sentence))
}

/// The chosen phrases of every language.
pub(super) fn all(phrases: fn(&Language) -> Phrases) -> impl Iterator<Item = &'static str> {
    LANGUAGES.into_iter().flat_map(move |language| phrases(language).split_terminator('|'))
}

/// Each phrase of the chosen table of every language, with its role.
pub(super) fn roles(table: fn(&Language) -> &'static [(Role, Phrases)]) -> impl Iterator<Item = (&'static str, Role)> {
    LANGUAGES
        .into_iter()
        .flat_map(table)
        .flat_map(|&(role, phrases)| phrases.split('|').map(move |phrase| (phrase, role)))
}

/// `text` as phrases are written: in lower case, with ASCII punctuation, and with no marks.
pub(super) fn simplified(text: &str) -> String {
    upsolve_input::text::forgive(text).replace(['$', '`', '*'], "").replace('’', "'").to_lowercase()
}
