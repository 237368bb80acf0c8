//! What follows `in`, `real`, `chars` and `digits`: the words that give a name its type.

use super::cursor::Cursor;
use super::lexer::{Class, Token};
use super::tree::{Alphabet, Characters, Decimals, Spanned};
use super::{Limit, Parsed, SpecFault};

const LARGEST_ALPHABET: usize = 256;
const SET_EXAMPLE: &str = "c in {AB, AC, BC}";

/// Refuses a mistake in the type that `rule` states, if it states one.
pub(super) fn check_stated_type(mut rule: Cursor<'_, '_>) -> Parsed<()> {
    if rule.names().is_err() {
        return Ok(());
    }
    let has_verb = rule.eat_any(&["is", "are"]);
    if rule.eat("in") {
        if rule.peek().is_some_and(|list| list.class == Class::Name) {
            return Ok(());
        }
        rule.example = SET_EXAMPLE;
        check_set(rule.expect_class(Class::Set)?)?;
        rule.finish()?;
    } else if has_verb && rule.eat("real") {
        decimals(&mut rule)?;
    } else if has_verb && rule.rest().iter().any(Token::is_text_unit) {
        alphabet(&mut rule)?;
    }
    Ok(())
}

pub(super) fn set_items(set: &Token<'_>) -> Spanned<Vec<String>> {
    let mut quoted = false;
    let is_separator = |c: char| {
        quoted ^= c == '"';
        c == ',' && !quoted
    };
    Spanned { node: set.inside().split(is_separator).map(|item| item.trim().into()).collect(), span: set.span.clone() }
}

/// An item of a set without its quotes.
pub(crate) fn set_word(item: &str) -> &str {
    let word = item.trim_matches('"');
    word.strip_prefix('\'').and_then(|word| word.strip_suffix('\'')).unwrap_or(word)
}

pub(super) fn check_set(set: &Token<'_>) -> Parsed<()> {
    let is_unusable = |item: &String| {
        let word = set_word(item);
        word.is_empty() || item.starts_with("..") || word.contains(|c: char| c.is_whitespace() || c.is_control())
    };
    if set_items(set).iter().any(is_unusable) {
        return Err(SpecFault::UnexpectedText { found: set.text.into(), line: SET_EXAMPLE.into() }.at(set.span.clone()));
    }
    Ok(())
}

/// The rest of the rule after `real`.
pub(super) fn decimals(rule: &mut Cursor<'_, '_>) -> Parsed<Decimals> {
    rule.example = "X is real with 3 decimals";
    if !rule.eat("with") {
        rule.finish()?;
        return Ok(Decimals::Any);
    }
    let is_most = rule.eat_all(&["up", "to"]) || rule.eat_all(&["at", "most"]);
    let count = rule.expect_class(Class::Number)?;
    rule.expect_any(&["decimals", "decimal"])?;
    let decimals = match count.text.parse() {
        Ok(decimals) if decimals as usize <= Limit::Decimals.most() => decimals,
        _ => return Err(Limit::Decimals.exceeded().at(count.span.clone())),
    };
    rule.finish()?;
    Ok(if is_most { Decimals::UpTo(decimals) } else { Decimals::Exactly(decimals) })
}

/// The rest of the rule from `chars` or `digits` on. The lengths before that are passed over.
pub(super) fn alphabet(rule: &mut Cursor<'_, '_>) -> Parsed<Alphabet> {
    rule.example = "S is N chars from a-z";
    rule.at += rule.rest().iter().take_while(|token| !token.is_text_unit()).count();
    if rule.eat_any(&["digits", "digit"]) {
        rule.finish()?;
        return Ok(Alphabet::Digits);
    }
    rule.expect_class(Class::Name)?;
    rule.expect("from")?;
    listed_alphabet(rule)
}

/// Quoted characters and ranges such as `a-z`, which need no space between them.
fn listed_alphabet(rule: &mut Cursor<'_, '_>) -> Parsed<Alphabet> {
    let start = rule.at;
    let tokens = match rule.rest() {
        [.., before, stop] if stop.text == "." && before.text != "," && before.span.end == stop.span.start => {
            &rule.rest()[..rule.rest().len() - 1]
        }
        all => all,
    };
    let mut parts = Vec::new();
    let mut unquoted = Vec::new();
    for token in tokens.iter().filter(|token| ![",", "and", "or", "[", "]"].contains(&token.text)) {
        if token.class == Class::Quoted {
            refuse_quoted_list(rule, token)?;
            parts.push(Characters::Quoted(token.inside().into()));
        } else {
            unquoted.extend(token.text.replace("..", "-").chars());
        }
        while let [first, '-', last, ..] = unquoted[..]
            && first <= last
        {
            parts.push(Characters::Range(first, last));
            unquoted.drain(..3);
        }
    }
    rule.at = rule.tokens.len();
    let alphabet = Alphabet::From(parts);
    let chars = Vec::from_iter(alphabet.chars().take(LARGEST_ALPHABET + 1));
    let is_usable = |c: &char| !c.is_whitespace() && !c.is_control();
    if !unquoted.is_empty() || !(1..=LARGEST_ALPHABET).contains(&chars.len()) || !chars.iter().all(is_usable) {
        return Err(SpecFault::BadAlphabet.at(rule.since(start)));
    }
    Ok(alphabet)
}

/// Quoted characters are taken one by one, so they must not look like a range or a list with commas.
fn refuse_quoted_list(rule: &Cursor<'_, '_>, token: &Token<'_>) -> Parsed<()> {
    let chars = Vec::from_iter(token.inside().chars());
    let meant = if chars.windows(3).any(is_range) {
        token.inside().to_owned()
    } else if chars.len() > 2 && chars.len() % 2 == 1 && chars.iter().skip(1).step_by(2).all(|&c| c == ',') {
        format!("\"{}\"", String::from_iter(chars.iter().step_by(2)))
    } else {
        return Ok(());
    };
    Err(SpecFault::QuotedList { line: rule.rewritten(&token.span, &meant) }.at(token.span.clone()))
}

/// Whether the characters look like `a-z`.
pub(crate) fn is_range(chars: &[char]) -> bool {
    let classes = [char::is_ascii_lowercase, char::is_ascii_uppercase, char::is_ascii_digit];
    matches!(chars, [first, '-', last] if first < last && classes.iter().any(|is_in| is_in(first) && is_in(last)))
}
