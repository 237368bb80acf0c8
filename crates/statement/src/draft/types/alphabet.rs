//! Which characters a string may have.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::draft::evidence::Evidence;
use crate::draft::phrasing::Role;
use crate::draft::{Guess, GuessKind};

pub(super) type Alphabet = BTreeSet<char>;

const CLASSES: [(Role, RangeInclusive<char>); 3] =
    [(Role::Lowercase, 'a'..='z'), (Role::Uppercase, 'A'..='Z'), (Role::Digit, '0'..='9')];
/// Samples with more characters of one class suggest the whole class.
const MOST_OF_A_CLASS: usize = 5;

impl Evidence<'_> {
    /// The stated characters if the samples have no others, and otherwise a guess.
    pub(super) fn alphabet(&self, name: &str) -> (Alphabet, Option<Guess>) {
        let seen = self.seen_characters(name);
        let stated = self.stated_alphabets(name, &seen);
        if let Some(alphabet) = stated.iter().find(|alphabet| !alphabet.is_empty() && seen.is_subset(alphabet)) {
            return (alphabet.clone(), None);
        }
        // "The second string is given in the same way."
        let first_text = self
            .layout
            .vars()
            .into_iter()
            .map(|placed| &placed.var.name)
            .find(|first| self.facts.texts.contains(*first));
        let model =
            first_text.filter(|first| *first != name && stated[0].is_empty()).map(|first| self.alphabet(first).0);
        let mut alphabet = model.filter(|model| seen.is_subset(model)).unwrap_or(&seen | &stated[0]);
        for (class, chars) in CLASSES {
            let variety = seen.range(chars.clone()).count();
            let is_mentioned = class != Role::Digit && self.sentences.iter().any(|sentence| sentence.has(class));
            if variety > MOST_OF_A_CLASS || is_mentioned && variety > 0 || alphabet.is_empty() {
                alphabet.extend(chars);
            }
        }
        let safe_while =
            if seen.is_empty() { None } else { Some(format!("{name} matches \"[{} ]+\"", class_of(&seen))) };
        (alphabet, Some(Guess { kind: GuessKind::Characters { name: name.into() }, safe_while }))
    }

    fn seen_characters(&self, name: &str) -> Alphabet {
        self.words(name).iter().flat_map(|word| word.chars()).filter(|&c| c != ' ').collect()
    }

    /// The ways to read what the statement says, the narrowest first.
    fn stated_alphabets(&self, name: &str, seen: &Alphabet) -> [Alphabet; 3] {
        let quoted = self.quoted(name);
        let singles = Vec::from_iter(quoted.iter().filter_map(|text| text.parse::<char>().ok()));
        // A letter from another script is a misprint for the Latin one that looks like it.
        let mut listed =
            Alphabet::from_iter(singles.iter().copied().filter(|c| c.is_ascii_graphic() || seen.contains(c)));
        for (class, chars) in [(Role::Binary, "01"), (Role::Brackets, "()")] {
            if self.has_class(name, class) {
                listed.extend(chars.chars());
            }
        }
        let has_case = self.has_class(name, Role::Lowercase) || self.has_class(name, Role::Uppercase);
        let (mut narrow, mut wide) = (listed.clone(), listed);
        for (class, chars) in CLASSES {
            let is_any_letter = class != Role::Digit && !has_case && self.has_class(name, Role::Letters);
            // In "the letters a and b", the class only says what the characters are.
            let is_of_class = |c: &&char| if class == Role::Digit { c.is_ascii_digit() } else { c.is_alphabetic() };
            let is_spelled_out = singles.iter().filter(is_of_class).count() > 1
                || class == Role::Digit && self.has_class(name, Role::Binary);
            if (self.has_class(name, class) || is_any_letter) && !is_spelled_out {
                narrow.extend(chars.clone());
            }
            if self.has_class(name, class) {
                wide.extend(chars);
            }
        }
        let run_together =
            quoted.iter().flat_map(|text| text.chars()).filter(|c| c.is_ascii_alphanumeric() || seen.contains(c));
        [narrow, run_together.collect(), wide]
    }
}

/// Runs of neighbouring letters or digits, and each other character alone.
fn runs(alphabet: &Alphabet) -> Vec<Vec<char>> {
    let is_next =
        |a: &char, b: &char| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric() && *a as u32 + 1 == *b as u32;
    Vec::from_iter(alphabet.iter().copied()).chunk_by(is_next).map(Vec::from).collect()
}

/// As it follows `chars from`: long runs as ranges, and the rest quoted. Shrinking moves towards the first character.
pub(super) fn spelled(alphabet: &Alphabet) -> String {
    let (ranges, short): (Vec<_>, Vec<_>) = runs(alphabet).into_iter().partition(|run| run.len() > 3);
    let mut parts = Vec::from_iter(ranges.iter().rev().map(|run| format!("{}-{}", run[0], run[run.len() - 1])));
    let mut rest = short.concat();
    rest.sort_by_key(|&c| c != '.');
    if !rest.is_empty() {
        parts.push(format!("\"{}\"", String::from_iter(rest)));
    }
    parts.join(" ")
}

/// As it stands between the square brackets of a pattern.
pub(super) fn class_of(alphabet: &Alphabet) -> String {
    let written = |run: Vec<char>| match run[..] {
        [first, _, _, .., last] => format!("{first}-{last}"),
        [sign] if "\"\\[]^-&~".contains(sign) => format!("\\x{:02x}", u32::from(sign)),
        _ => String::from_iter(run),
    };
    runs(alphabet).into_iter().map(written).collect()
}
