//! Turns each language's phrases into cues that mean the same in all of them.
//!
//! A phrase list has lines of the form `role: pattern | pattern`, with a [`Role`], or several joined by `+`, and [patterns](pattern). A number
//! in place of a role gives the words for that number, or with a dot, for its ordinal. At each point of a sentence the longest phrase wins, and
//! among equals the first. To add a language, write its list and name it in [`LISTS`].

mod pattern;
mod role;

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

pub(super) use role::Role;

use self::pattern::{NumberWords, Pattern};
use super::expr::Expr;
use super::text::{self, Atom, Claim, Run};

const LISTS: [&str; 3] = [include_str!("english.txt"), include_str!("chinese.txt"), include_str!("japanese.txt")];

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Cue {
    /// With the values that its pattern took.
    Phrase(Role, Vec<Expr>),
    Value(Expr),
    Quoted(String),
    Run(Run),
    Claim(Claim),
    /// A word that no list has.
    Unknown,
}

impl Cue {
    pub(super) fn role(&self) -> Option<Role> {
        if let Self::Phrase(role, _) = self { Some(*role) } else { None }
    }

    pub(super) fn is(&self, role: Role) -> bool {
        self.role() == Some(role)
    }
}

#[derive(Default)]
struct Lexicon {
    phrases: Vec<(Vec<Role>, Pattern)>,
    /// The phrases that can start with each word, and under `None` those that start otherwise.
    by_first_word: HashMap<Option<String>, Vec<usize>>,
    numbers: NumberWords,
    articles: Vec<&'static str>,
}

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let mut lexicon = Lexicon::default();
    for line in LISTS.iter().flat_map(|list| list.lines()).filter(|line| !line.is_empty() && !line.starts_with("//")) {
        let (key, patterns) = line.split_once(':').expect("each line of a phrase list has a colon");
        if let Ok(value) = key.trim_end_matches('.').parse() {
            let NumberWords { cardinals, ordinals } = &mut lexicon.numbers;
            let words = if key.ends_with('.') { ordinals } else { cardinals };
            words.extend(patterns.split('|').map(|word| (word.trim(), value)));
            continue;
        }
        let role = |name| Role::deserialize(StrDeserializer::<Error>::new(name)).expect("the lists name only roles");
        let roles = Vec::from_iter(key.split('+').map(role));
        if roles == [Role::Article] {
            lexicon.articles.extend(patterns.split('|').map(str::trim));
            continue;
        }
        for pattern in Pattern::parse(patterns) {
            for word in pattern.first_words() {
                lexicon.by_first_word.entry(word.map(String::from)).or_default().push(lexicon.phrases.len());
            }
            lexicon.phrases.push((roles.clone(), pattern));
        }
    }
    for phrases in lexicon.by_first_word.values_mut() {
        phrases.dedup();
    }
    lexicon
});

impl Lexicon {
    /// The longest phrase that `atoms` start with, and its length.
    fn phrase(&self, atoms: &[Atom]) -> Option<(usize, Vec<Cue>)> {
        let is_number =
            |word: &str| self.numbers.cardinals.contains_key(word) || self.numbers.ordinals.contains_key(word);
        let keys = match &atoms[0] {
            Atom::Word(word) if !is_number(word) => vec![Some(word.clone())],
            Atom::Word(word) | Atom::Value(Expr::Number(word)) => vec![Some(word.clone()), None],
            _ => vec![None],
        };
        let candidates = keys.iter().filter_map(|key| self.by_first_word.get(key)).flatten();
        let fits = candidates.flat_map(|&index| {
            let fits = self.phrases[index].1.fits(atoms, (0, Vec::new()), &self.numbers);
            fits.into_iter().map(move |(length, values)| (length, index, values))
        });
        let (length, index, values) = fits.min_by_key(|&(length, index, _)| (std::cmp::Reverse(length), index))?;
        let cue = |&role: &Role| match role {
            Role::Filler => None,
            Role::Plain => Some(Cue::Unknown),
            Role::Couple => Some(Cue::Phrase(Role::Count, vec![Expr::number(2)])),
            Role::Several => Some(Cue::Phrase(Role::Count, vec![Expr::UntilEnd])),
            _ => Some(Cue::Phrase(role, values.clone())),
        };
        if length == 0 { None } else { Some((length, self.phrases[index].0.iter().filter_map(cue).collect())) }
    }

    fn lone(&self, atom: &Atom) -> Cue {
        match atom {
            Atom::Word(word) => match self.numbers.cardinals.get(word.as_str()) {
                Some(&value) => Cue::Phrase(Role::Count, vec![Expr::number(value)]),
                None => Cue::Unknown,
            },
            Atom::Quoted(text) => Cue::Quoted(text.clone()),
            Atom::Value(value) => Cue::Value(value.clone()),
            Atom::Range(low, high) => Cue::Phrase(Role::Between, vec![low.clone(), high.clone()]),
            Atom::Run(run) => Cue::Run(run.clone()),
            Atom::Claim(claim) => Cue::Claim(claim.clone()),
        }
    }
}

/// The cues of a sentence. Fillers leave none.
pub(super) fn cues(mut atoms: Vec<Atom>) -> Vec<Cue> {
    atoms.retain(|atom| !matches!(atom, Atom::Word(word) if LEXICON.articles.contains(&word.as_str())));
    // The remark in "line i+1 (1 ≤ i ≤ n)" would part the phrase.
    let is_position = |claim: &Claim| {
        claim.symbols().iter().any(|symbol| symbol.base == "i")
            && claim.symbols().iter().all(|symbol| symbol.subscripts.is_empty())
    };
    let is_remark = |atoms: &[Atom]| matches!(atoms, [Atom::Word(open), Atom::Claim(claim), Atom::Word(close), Atom::Word(line)] if open == "(" && close == ")" && ["行", "line"].contains(&line.as_str()) && is_position(claim));
    if let Some(at) = atoms.windows(4).position(is_remark) {
        atoms.drain(at..at + 3);
    }
    let mut atoms = &atoms[..];
    let mut cues = Vec::new();
    while let Some(first) = atoms.first() {
        let (length, found) = LEXICON.phrase(atoms).unwrap_or_else(|| (1, vec![LEXICON.lone(first)]));
        cues.extend(found);
        atoms = &atoms[length..];
    }
    cues
}

/// Whether a short text, such as the heading of a column, has a phrase of that role.
pub(super) fn mentions(text: &str, role: Role) -> bool {
    text::cues_of(text, text::Powers::Kept).iter().any(|cue| cue.is(role))
}
