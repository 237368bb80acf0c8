//! Chinese keywords, turned into the English ones before anything is parsed. Each English token
//! keeps the place of its phrase, so messages quote what the user wrote.

mod phrases;

use std::ops::Range;

use self::phrases::{Meaning, PHRASES};
use super::lexer::{Class, Line, Token};

/// Whether `c` is written with no spaces between words.
pub(super) fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}')
}

/// The Chinese words that name values: the layout has them, and a rule in English spelling too.
/// `lines` are cut at spaces and signs alone.
pub(super) fn names<'a>(lines: &[Line<'a>]) -> Vec<&'a str> {
    let words = |in_rules: bool| {
        let tokens = lines.iter().filter(move |line| line.is_rule() == in_rules).flat_map(|line| &line.tokens);
        tokens.filter(|token| token.class == Class::Name && token.text.contains(is_unspaced)).map(|token| token.text)
    };
    let in_rules = foldhash::HashSet::from_iter(words(true));
    let mut names = Vec::from_iter(words(false).filter(|word| in_rules.contains(word)));
    names.sort_unstable();
    names.dedup();
    names.truncate(4 * super::Limit::Names.most());
    names
}

/// `tokens` have one Chinese character each, but for `names`. `text` is what they were cut from.
pub(super) fn translate<'a>(text: &'a str, tokens: &mut Vec<Token<'a>>, names: &[&str]) {
    let is_chinese = |token: &Token<'_>| token.class == Class::Name && token.text.starts_with(is_unspaced);
    if tokens.iter().all(|token| !is_chinese(token) || names.contains(&token.text)) {
        return;
    }
    let mut translation = Translation::default();
    let mut rest = &tokens[..];
    while let [first, ..] = rest {
        let name = names.iter().filter_map(|name| spelled_by(name, rest)).max();
        let phrase = if is_chinese(first) { longest_phrase(rest) } else { None };
        let phrase = phrase.filter(|&(length, _)| name.is_none_or(|name| name < length));
        let length = phrase.map_or(name.unwrap_or(1), |(length, _)| length);
        let span = first.span.start..rest[length - 1].span.end;
        let ends_clause = rest.get(length).is_none_or(|next| [",", "."].contains(&next.text));
        match phrase {
            // The `组成` that closes an alphabet.
            Some((_, Meaning::Here("is"))) if ends_clause => {}
            Some((_, meaning)) => translation.add(meaning, &span),
            None => translation.keep(text, Token { class: first.class, text: &text[span.clone()], span }),
        }
        rest = &rest[length..];
    }
    *tokens = translation.tokens;
}

/// How many of the tokens spell `word`, if some do.
fn spelled_by(mut word: &str, tokens: &[Token<'_>]) -> Option<usize> {
    let mut count = 0;
    while !word.is_empty() {
        word = word.strip_prefix(tokens.get(count)?.text)?;
        count += 1;
    }
    Some(count)
}

fn longest_phrase(tokens: &[Token<'_>]) -> Option<(usize, Meaning)> {
    let all = PHRASES.iter().flat_map(|&(phrases, meaning)| phrases.split(' ').map(move |phrase| (phrase, meaning)));
    all.filter_map(|(phrase, meaning)| Some((spelled_by(phrase, tokens)?, meaning))).max_by_key(|&(length, _)| length)
}

#[derive(Default)]
struct Translation<'a> {
    tokens: Vec<Token<'a>>,
    /// How many words have been put after the verb of the current clause.
    fronted: usize,
}

impl<'a> Translation<'a> {
    /// Characters of no phrase join into one word, for a message to name.
    fn keep(&mut self, text: &'a str, token: Token<'a>) {
        match self.tokens.last_mut() {
            Some(last)
                if last.span.end == token.span.start
                    && [&*last, &token]
                        .iter()
                        .all(|word| word.class == Class::Name && word.text.starts_with(is_unspaced)) =>
            {
                last.span.end = token.span.end;
                last.text = &text[last.span.clone()];
            }
            _ => self.tokens.push(token),
        }
    }

    fn add(&mut self, meaning: Meaning, span: &Range<usize>) {
        match meaning {
            // `T 组` is how statements bring in their tests.
            Meaning::Here("groups") if matches!(&self.tokens[..], [count] if ["T", "t"].contains(&count.text)) => {
                self.append("tests", span);
            }
            Meaning::Here(words) => self.append(words, span),
            Meaning::Fronted(front, here) => {
                let start = self.verb().map_or(self.tokens.len(), |verb| verb + 1 + self.fronted);
                let at = start.min(self.tokens.len());
                self.tokens.splice(at..at, english(front, span));
                self.fronted += front.split(' ').count();
                self.append(here, span);
            }
            Meaning::Of(function) => {
                let is_name = |at: usize| {
                    self.tokens[at].class == Class::Name
                        && (at == 0 || !["_", "[", "{"].contains(&self.tokens[at - 1].text))
                };
                let name = (0..self.tokens.len()).rfind(|&at| is_name(at)).unwrap_or(0);
                let start = self.tokens.get(name).map_or(span.start, |name| name.span.start);
                self.tokens.splice(name..name, english(function, &(start..start)).chain(english("(", &(start..start))));
                self.append(")", span);
            }
        }
    }

    fn append(&mut self, words: &'static str, span: &Range<usize>) {
        for token in english(words, span) {
            match token.text {
                "is" if self.verb().is_some() => continue,
                "is" => self.fronted = 0,
                // An alphabet follows a comma, as in `N 个字符，取自 a-z`.
                "from" => {
                    self.tokens.pop_if(|last| last.text == ",");
                }
                _ => {}
            }
            self.tokens.push(token);
        }
    }

    /// Where the verb of the current clause is, if it has one yet.
    fn verb(&self) -> Option<usize> {
        let ends_clause = |token: &Token<'_>| [",", ".", "and", "or", "then"].contains(&token.text);
        let at = self.tokens.iter().rposition(|token| token.is_verb() || ends_clause(token))?;
        if self.tokens[at].is_verb() { Some(at) } else { None }
    }
}

fn english<'a>(words: &'static str, span: &Range<usize>) -> impl Iterator<Item = Token<'a>> {
    words.split_whitespace().map(|text| {
        let class = if text.starts_with(char::is_alphabetic) { Class::Name } else { Class::Symbol };
        Token { class, text, span: span.clone() }
    })
}
