//! Finds the kinds of query that a statement shows, such as `1 l r x` and `2 l r`, wherever it shows them.

use std::collections::HashSet;

use super::{Item, Rows, Var, picture};
use crate::draft::expr::Relation;
use crate::draft::phrasing::{Cue, Role};
use crate::draft::text::{Claim, Sentence};
use crate::section::{Block, Section, Topic};

const MOST_KINDS: usize = 16;
const MOST_FORMS: usize = 200;
const LONGEST_FORM: usize = 120;

/// What the first words of one set of kinds have in common.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Digit,
    Capitals,
    Small,
    Sign,
}

const STYLES: [Style; 4] = [Style::Digit, Style::Capitals, Style::Small, Style::Sign];

/// Each set of forms that may be the kinds of one query.
pub(super) fn families(sections: &[Section], sentences: &[Sentence], samples: &[Rows<'_>]) -> Vec<Vec<Vec<Item>>> {
    let first_words = HashSet::<&str>::from_iter(samples.iter().flat_map(|sample| &sample.rows).map(|row| row[0]));
    let spoken = Vec::from_iter(
        sentences.iter().filter(|sentence| sentence.topic == Topic::Input).flat_map(spoken_forms).take(MOST_FORMS),
    );
    let mut families = Vec::from_iter(STYLES.into_iter().filter_map(|style| family(&spoken, style)));
    for topics in [&[Topic::Input][..], &[Topic::Input, Topic::Story]] {
        let blocks = topics.iter().flat_map(|&topic| sections.iter().filter(move |section| section.topic == topic));
        let mut forms = Vec::from_iter(
            blocks.flat_map(|section| &section.blocks).flat_map(snippets).filter_map(form).take(MOST_FORMS),
        );
        // Any word may start a paragraph, so one with no values needs a sample to show it.
        forms.retain(|(word, values)| {
            !values.is_empty()
                || word.len() == 1 && !word.starts_with(char::is_alphabetic)
                || first_words.contains(word.as_str())
        });
        families.extend(STYLES.into_iter().filter_map(|style| family(&forms, style)));
    }
    families
}

/// "If t = 1, it is followed by two integers l and r."
fn spoken_forms(sentence: &Sentence) -> Vec<(String, Vec<Item>)> {
    let form = |clause: &[Cue]| {
        let word = clause.iter().take(3).find_map(|cue| match cue {
            Cue::Quoted(word) => Some(word.clone()),
            Cue::Claim(Claim::Chain(chain)) if chain.relations == [Relation::Equal] => {
                Some(chain.groups[1][0].to_string().replace('"', ""))
            }
            _ => None,
        })?;
        let after_noun = clause.iter().skip_while(|cue| !cue.role().is_some_and(Role::is_noun)).skip(1);
        let listed =
            after_noun.take_while(|cue| matches!(cue, Cue::Value(_)) || cue.is(Role::Comma) || cue.is(Role::And));
        let symbols = listed.filter_map(|cue| if let Cue::Value(value) = cue { value.as_symbol() } else { None });
        Some((word, Vec::from_iter(symbols.map(|symbol| Item::Value(Var::called(symbol.clone()))))))
    };
    sentence
        .cues
        .split(|cue| cue.is(Role::If))
        .skip(1)
        .filter_map(form)
        .filter(|(_, values)| !values.is_empty())
        .collect()
}

/// A piece of text that is set apart.
struct Snippet<'a> {
    text: &'a str,
    /// It is a line of its own, or starts a paragraph or an item of a list.
    is_leading: bool,
}

fn snippets(block: &Block) -> Vec<Snippet<'_>> {
    let text = match block {
        Block::Lines(lines) => return lines.iter().map(|text| Snippet { text, is_leading: true }).collect(),
        Block::Paragraph(text) | Block::Item { text, .. } => text,
        Block::Table(_) => return Vec::new(),
    };
    let mut snippets = Vec::new();
    for marks in [&['`'][..], &['"', '“', '”'], &['$'], &['(', ')']] {
        let pieces = Vec::from_iter(text.split(marks));
        let inside = pieces.iter().enumerate().skip(1).step_by(2);
        snippets.extend(inside.map(|(at, text)| Snippet { text, is_leading: at == 1 && pieces[0].is_empty() }));
    }
    let head = text.split([':', '：', '—', '(', '（']).next().unwrap_or(text);
    snippets.push(Snippet { text: head, is_leading: true });
    // Longer first, so that `$1$ $x$ $y$` is not taken for `1`.
    snippets.sort_by_key(|snippet| std::cmp::Reverse(snippet.text.len()));
    snippets
}

fn form(snippet: Snippet<'_>) -> Option<(String, Vec<Item>)> {
    if snippet.text.len() > LONGEST_FORM {
        return None;
    }
    let text = snippet.text.replace(['$', '`'], " ");
    let text = text.trim().trim_matches(['"', '“', '”']);
    let (first, rest) = text.split_once([' ', '\\', '~']).filter(|(first, _)| !first.is_empty()).unwrap_or((text, ""));
    let (word, names) = match picture::row(text).map(|row| row.items) {
        Some(items) if matches!(items[0], Item::Literal(_)) => {
            (items[0].to_string().replace('"', ""), items[1..].to_vec())
        }
        _ if rest.is_empty() => (first.to_owned(), Vec::new()),
        _ => (first.to_owned(), picture::row(&text[first.len()..])?.items),
    };
    let is_short = |item: &Item| {
        let mut symbols = item.vars().iter().flat_map(|var| &var.symbol);
        !matches!(item, Item::Literal(_)) && symbols.all(|symbol| symbol.base.len() <= 4)
    };
    let is_word = word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') || word.len() == 1;
    if !is_word || word.is_empty() || !names.iter().all(is_short) || names.is_empty() && !snippet.is_leading {
        return None;
    }
    Some((word, names))
}

fn family(forms: &[(String, Vec<Item>)], style: Style) -> Option<Vec<Vec<Item>>> {
    let style_of = |word: &str| match word.as_bytes() {
        [b'0'..=b'9'] => Some(Style::Digit),
        [b'A'..=b'Z', ..] => Some(Style::Capitals),
        [b'a'..=b'z', _, ..] => Some(Style::Small),
        [sign] if sign.is_ascii_punctuation() => Some(Style::Sign),
        _ => None,
    };
    let mut kinds: Vec<&(String, Vec<Item>)> = Vec::new();
    for form in forms.iter().filter(|(word, _)| style_of(word) == Some(style)) {
        // The first line of a picture, `N Q`, looks like the kind N.
        let is_name = forms
            .iter()
            .flat_map(|(_, items)| items)
            .flat_map(Item::vars)
            .flat_map(|var| &var.symbol)
            .any(|symbol| symbol.base == form.0);
        match kinds.iter_mut().find(|known| known.0 == form.0) {
            Some(known) if known.1.is_empty() => *known = form,
            None if !is_name => kinds.push(form),
            _ => {}
        }
        if kinds.len() > MOST_KINDS {
            return None;
        }
    }
    if kinds.len() < 2 || kinds.iter().all(|(_, values)| values.is_empty()) {
        return None;
    }
    kinds.sort_by_key(|(word, _)| word);
    let kind = |(word, items): &(String, Vec<Item>)| {
        let mut items = items.clone();
        for symbol in items.iter_mut().flat_map(Item::vars_mut).flat_map(|var| &mut var.symbol) {
            if symbol.is_generic() {
                symbol.subscripts.clear();
            }
        }
        std::iter::once(Item::Literal(word.clone())).chain(items).collect()
    };
    Some(kinds.into_iter().map(kind).collect())
}
