//! The rules that make a name a string, a word, a long number or a real one.

mod alphabet;
mod numbers;
mod strings;
mod words;

use super::evidence::Evidence;
use super::facts::Fact;
use super::phrasing::Role;
use super::rule::Rule;

impl Evidence<'_> {
    /// `None` for a plain whole number.
    pub(super) fn type_rule(&self, name: &str) -> Option<Rule> {
        if self.facts.texts.contains(name) {
            self.stated_words(name)
                .or_else(|| self.words_from_story(name))
                .or_else(|| self.shaped_string(name))
                .or_else(|| self.string(name))
        } else {
            self.quoted_numbers(name).or_else(|| self.long_number(name)).or_else(|| self.real(name))
        }
    }

    fn has_fact(&self, fact: &Fact) -> bool {
        self.facts.findings.iter().any(|finding| finding.fact == *fact)
    }

    fn has_class(&self, name: &str, class: Role) -> bool {
        self.has_fact(&Fact::Class(name.into(), class))
    }

    /// What the statement quotes for `name`, each text once.
    fn quoted(&self, name: &str) -> Vec<&str> {
        let mut quoted = Vec::new();
        for finding in &self.facts.findings {
            if let Fact::Quoted(own, text) = &finding.fact
                && own == name
                && !quoted.contains(&text.as_str())
            {
                quoted.push(text.as_str());
            }
        }
        quoted
    }
}
