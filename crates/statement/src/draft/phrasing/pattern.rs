//! The patterns of the phrase lists.
//!
//! | Write | To match |
//! | --- | --- |
//! | `word`, `不超过` | Those words, in any case |
//! | `(a \| b c)` | One of them |
//! | `[a \| b c]` | One of them, or nothing |
//! | `#` | A value, in figures or in words, which becomes the cue's next value |
//! | `+` | Several values joined by commas or "and", or a run of them such as `a_1, …, a_n` |
//! | `@` | A value that is not kept |
//! | `&` | An ordinal such as "third", which becomes the cue's next value |
//! | `~` | A range, whose two ends become the cue's values |
//! | `"` | Quoted text, which becomes the cue's next value |
//! | `*` | Up to five words, or twice as many Chinese or Japanese characters, with no punctuation |
//! | `\(` | The sign itself |

use std::collections::HashMap;
use std::iter::Peekable;
use std::str::Chars;

use crate::draft::expr::Expr;
use crate::draft::text::Atom;

#[derive(Debug)]
pub(super) struct Pattern(Vec<Part>);

#[derive(Debug)]
enum Part {
    Word(String),
    OneOf(Vec<Pattern>),
    Value { is_kept: bool },
    Values,
    Ordinal,
    Range,
    Quoted,
    Gap,
}

/// The longest gap in half words. A Chinese or Japanese character is half a word.
const LONGEST_GAP: usize = 10;

#[derive(Default)]
pub(super) struct NumberWords {
    pub(super) cardinals: HashMap<&'static str, i128>,
    pub(super) ordinals: HashMap<&'static str, i128>,
}

/// A way in which a pattern fits: where it ends, and the values that it took.
pub(super) type Fit = (usize, Vec<Expr>);

impl Pattern {
    /// The alternatives of `text`, which bars part.
    pub(super) fn parse(text: &str) -> Vec<Self> {
        Self::alternatives(&mut text.chars().peekable())
    }

    fn alternatives(chars: &mut Peekable<Chars<'_>>) -> Vec<Self> {
        let mut alternatives = Vec::new();
        let mut parts = Vec::new();
        while let Some(c) = chars.next() {
            match c {
                ' ' => {}
                ')' | ']' => break,
                '|' => alternatives.push(Self(std::mem::take(&mut parts))),
                '(' => parts.push(Part::OneOf(Self::alternatives(chars))),
                '[' => {
                    parts.push(Part::OneOf(Self::alternatives(chars).into_iter().chain([Self(Vec::new())]).collect()))
                }
                '#' | '@' => parts.push(Part::Value { is_kept: c == '#' }),
                '+' => parts.push(Part::Values),
                '&' => parts.push(Part::Ordinal),
                '~' => parts.push(Part::Range),
                '"' => parts.push(Part::Quoted),
                '*' => parts.push(Part::Gap),
                '\\' => parts.extend(chars.next().map(|sign| Part::Word(sign.into()))),
                _ => {
                    let rest = std::iter::from_fn(|| {
                        chars.next_if(|next| c.is_ascii_alphanumeric() && next.is_ascii_alphanumeric())
                    });
                    parts.push(Part::Word(std::iter::once(c).chain(rest).collect()));
                }
            }
        }
        alternatives.push(Self(parts));
        alternatives
    }

    /// The words that a match can start with. `None` stands for a value, or anything else.
    pub(super) fn first_words(&self) -> Vec<Option<&str>> {
        let mut words = Vec::new();
        for part in &self.0 {
            match part {
                Part::Word(word) => words.push(Some(word.as_str())),
                Part::OneOf(options) => words.extend(options.iter().flat_map(Self::first_words)),
                _ => words.push(None),
            }
            if !matches!(part, Part::OneOf(options) if options.iter().any(|option| option.0.is_empty())) {
                break;
            }
        }
        words
    }

    /// Every way to go on from `fit`.
    pub(super) fn fits(&self, atoms: &[Atom], fit: Fit, words: &NumberWords) -> Vec<Fit> {
        let mut fits = vec![fit];
        for part in &self.0 {
            fits = fits.into_iter().flat_map(|fit| part.fits(atoms, fit, words)).collect();
            if fits.is_empty() {
                break;
            }
        }
        fits
    }

    /// Whether the first part rules out `atom`, which is much quicker to learn than whether the pattern fits.
    fn cannot_start(&self, atom: Option<&Atom>) -> bool {
        matches!(self.0.first(), Some(Part::Word(word)) if !atom.is_some_and(|atom| is_word(atom, word)))
    }
}

fn is_word(atom: &Atom, word: &str) -> bool {
    match atom {
        Atom::Word(found) | Atom::Value(Expr::Number(found)) => found == word,
        _ => false,
    }
}

impl Part {
    fn fits(&self, atoms: &[Atom], (at, mut values): Fit, words: &NumberWords) -> Vec<Fit> {
        match (self, atoms.get(at)) {
            (Self::OneOf(options), atom) => {
                let possible = options.iter().filter(|option| !option.cannot_start(atom));
                return possible.flat_map(|option| option.fits(atoms, (at, values.clone()), words)).collect();
            }
            (Self::Values, _) => return lists(atoms, (at, values)),
            (Self::Gap, _) => return (at..=gap_end(atoms, at)).map(|end| (end, values.clone())).collect(),
            (Self::Word(word), Some(atom)) if is_word(atom, word) => {}
            (Self::Value { is_kept }, Some(atom)) => {
                let value = match atom {
                    Atom::Value(value) => Some(value.clone()),
                    Atom::Word(word) => words.cardinals.get(word.as_str()).copied().map(Expr::number),
                    _ => None,
                };
                let Some(value) = value else { return Vec::new() };
                if *is_kept {
                    values.push(value);
                }
            }
            (Self::Ordinal, Some(Atom::Word(word))) if let Some(&value) = words.ordinals.get(word.as_str()) => {
                values.push(Expr::number(value));
            }
            (Self::Range, Some(Atom::Range(low, high))) => values.extend([low.clone(), high.clone()]),
            (Self::Quoted, Some(Atom::Quoted(text))) => values.push(Expr::Text(text.clone())),
            _ => return Vec::new(),
        }
        vec![(at + 1, values)]
    }
}

/// Each start of the list of values at `at`.
fn lists(atoms: &[Atom], (mut at, mut values): Fit) -> Vec<Fit> {
    const LONGEST: usize = 6;
    let mut fits = Vec::new();
    while fits.len() < LONGEST {
        match atoms.get(at) {
            Some(Atom::Value(value)) => values.push(value.clone()),
            Some(Atom::Run(run)) => values.extend(run.bases.iter().map(|base| Expr::symbol(base))),
            _ => break,
        }
        at += 1;
        fits.push((at, values.clone()));
        let is_joiner = |atom: &&Atom| [",", "and", "と", "和", "与"].iter().any(|word| is_word(atom, word));
        match atoms[at..].iter().take(2).take_while(is_joiner).count() {
            0 => break,
            joiners => at += joiners,
        }
    }
    fits
}

/// The furthest that a gap from `start` reaches.
fn gap_end(atoms: &[Atom], start: usize) -> usize {
    let mut length = 0;
    let fits = |atom: &&Atom| {
        let Atom::Word(word) = atom else { return false };
        length += if word.is_ascii() { 2 } else { 1 };
        length <= LONGEST_GAP && word.starts_with(char::is_alphabetic)
    };
    start + atoms.iter().skip(start).take_while(fits).count()
}
