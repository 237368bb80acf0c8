//! The rules that give a name its type: `chars`, `digits`, `real` and `in`.

use super::cursor::Cursor;
use super::lexer::{Class, Token};
use super::{Parsed, Parser, SpecFault};
use crate::model::{Choice, Expr, Number, Text, Type};

const MOST_DECIMALS: u32 = 18;
const LARGEST_ALPHABET: usize = 256;

impl<'a> Parser<'a> {
    /// Notes the type that `rule` gives, if it is such a rule. Its lengths are parsed later.
    pub(super) fn learn_type(&mut self, mut rule: Cursor<'_, 'a>) -> Parsed<()> {
        let Ok(names) = rule.names() else { return Ok(()) };
        let Some(ty) = stated_type(&mut rule)? else { return Ok(()) };
        for name in names {
            if self.types.insert(name.text, ty.clone()).is_some() {
                return Err((SpecFault::TypeTwice { name: name.text.into() }, name.span.clone()));
            }
        }
        Ok(())
    }

    /// Unquoted ranges, powers and names would be taken as words to print.
    pub(super) fn check_set(&self, token: &Token<'_>) -> Parsed<()> {
        let items = Vec::from_iter(unquoted(token).split(',').map(str::trim));
        let is_number = |item: &str| item.parse::<i64>().is_ok();
        let is_formula = |item: &str| {
            let has_ends = |sign| item.split_once(sign).is_some_and(|(a, b)| is_number(a) && !b.is_empty());
            item.contains("..")
                || ['^', '*', '-'].into_iter().any(has_ends)
                || is_range(&Vec::from_iter(item.chars()))
                || (self.lookup(item).is_some() && items.iter().any(|other| is_number(other)))
        };
        match items.iter().find(|item| !item.contains(['"', '\'']) && is_formula(item)) {
            Some(&item) => Err((SpecFault::NotASetItem { found: item.into() }, token.span.clone())),
            None => Ok(()),
        }
    }
}

fn stated_type(rule: &mut Cursor<'_, '_>) -> Parsed<Option<Type>> {
    let has_verb = rule.eat_any(&["is", "are"]).is_some();
    let ty = if rule.eat("in") {
        rule.example = "c in {AB, AC, BC}";
        set(rule.expect_class(Class::Set)?)?
    } else if !has_verb {
        return Ok(None);
    } else if rule.eat("real") {
        rule.example = "X is real with 3 decimals";
        rule.expect("with")?;
        let count = rule.expect_class(Class::Number)?;
        let decimals = count.text.parse().ok().filter(|&decimals| decimals <= MOST_DECIMALS);
        let too_many = (SpecFault::SpecTooLarge { limit: MOST_DECIMALS as usize, of: "decimals" }, count.span.clone());
        rule.eat_any(&["decimals", "decimal"]).ok_or_else(|| rule.surprise())?;
        Type::Number(Number { decimals: decimals.ok_or(too_many)?, ..Number::default() })
    } else if let Some(unit) = rule.rest().iter().position(|token| is_text_unit(token.text)) {
        rule.example = "S is N chars from a-z";
        let is_digits = rule.rest()[unit].text.starts_with("digit");
        rule.at += unit + 1;
        let alphabet = if is_digits { ('0'..='9').collect() } else { alphabet(rule)? };
        Type::Text(Text { alphabet, is_digits, longest: Expr::Number(0), is_fixed: true })
    } else {
        return Ok(None);
    };
    rule.finish().map(|()| Some(ty))
}

pub(super) fn is_text_unit(word: &str) -> bool {
    ["chars", "char", "characters", "digits", "digit"].contains(&word)
}

pub(super) fn unquoted<'a>(token: &Token<'a>) -> &'a str {
    &token.text[1..token.text.len() - 1]
}

fn set(token: &Token<'_>) -> Parsed<Type> {
    let mut quoted = false;
    let is_separator = |c: char| {
        quoted ^= c == '"';
        c == ',' && !quoted
    };
    let mut words = Vec::new();
    for word in unquoted(token).split(is_separator).map(|word| word.trim().trim_matches('"')) {
        let word = word.strip_prefix('\'').and_then(|word| word.strip_suffix('\'')).unwrap_or(word);
        if word.is_empty() || word.starts_with("..") || word.contains(|c: char| c.is_whitespace() || c.is_control()) {
            return Err((
                SpecFault::UnexpectedText { found: token.text.into(), line: "c in {AB, AC, BC}".into() },
                token.span.clone(),
            ));
        }
        words.extend((!words.contains(&word)).then_some(word));
    }
    let plain_number =
        |word: &&str| word.parse::<i64>().ok().filter(|number| number.to_string() == **word).map(i128::from);
    Ok(match words.iter().map(plain_number).collect::<Option<Vec<i128>>>() {
        Some(mut numbers) => {
            numbers.sort_unstable();
            Type::Number(Number { set: Some(numbers), ..Number::default() })
        }
        None => Type::Word(words.iter().map(|word| Choice { chars: word.chars().collect(), number: None }).collect()),
    })
}

/// `from` and then quoted characters and ranges such as `a-z`, which need no space between them.
fn alphabet(rule: &mut Cursor<'_, '_>) -> Parsed<Vec<char>> {
    rule.expect("from")?;
    let start = rule.at;
    let (mut alphabet, mut ranges) = (Vec::new(), Vec::new());
    let tokens = match rule.rest() {
        [.., before, stop] if stop.text == "." && before.text != "," && before.span.end == stop.span.start => {
            &rule.rest()[..rule.rest().len() - 1]
        }
        all => all,
    };
    for token in tokens.iter().filter(|token| ![",", "and", "or", "[", "]"].contains(&token.text)) {
        match token.class {
            Class::Quoted => alphabet.extend(listed_characters(rule, token)?),
            _ => ranges.extend(token.text.replace("..", "-").chars()),
        }
        while let [first, '-', last, ..] = ranges[..]
            && first <= last
        {
            alphabet.extend((first..=last).take(LARGEST_ALPHABET + 1));
            ranges.drain(..3);
        }
    }
    rule.at = rule.tokens.len();
    let mut seen = std::collections::HashSet::new();
    alphabet.retain(|&c| seen.insert(c));
    let is_usable = |c: &char| !c.is_whitespace() && !c.is_control();
    if !ranges.is_empty() || !(1..=LARGEST_ALPHABET).contains(&alphabet.len()) || !alphabet.iter().all(is_usable) {
        return Err((SpecFault::BadAlphabet, rule.since(start)));
    }
    Ok(alphabet)
}

/// The characters in quotes, unless they look like a range or a list with commas.
fn listed_characters(rule: &Cursor<'_, '_>, token: &Token<'_>) -> Parsed<Vec<char>> {
    let chars = Vec::from_iter(unquoted(token).chars());
    let meant = if chars.windows(3).any(is_range) {
        unquoted(token).to_owned()
    } else if chars.len() > 2 && chars.len() % 2 == 1 && chars.iter().skip(1).step_by(2).all(|&c| c == ',') {
        format!("\"{}\"", String::from_iter(chars.iter().step_by(2)))
    } else {
        return Ok(chars);
    };
    Err((SpecFault::QuotedList { line: rule.rewritten(&token.span, &meant) }, token.span.clone()))
}

fn is_range(chars: &[char]) -> bool {
    let classes = [char::is_ascii_lowercase, char::is_ascii_uppercase, char::is_ascii_digit];
    matches!(chars, [first, '-', last] if first < last && classes.iter().any(|is_in| is_in(first) && is_in(last)))
}
