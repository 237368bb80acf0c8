//! The types that `in`, `real`, `chars`, `digits` and `matches` give to names.

use std::collections::HashMap;

use super::{Lowered, Lowering, Patterns};
use crate::model::{Choice, Notation, Number, Spelling, Text, Type};
use crate::syntax::tree::{Alphabet, Decimals, Property, Rule, Spanned};
use crate::syntax::{SpecFault, is_range, set_word};

/// How many decimals are kept of a real that may have any number.
const FREE_DECIMALS: u32 = 9;

/// The type of each name that a rule gives one. A string's lengths are filled in with the rules.
pub(super) fn stated<'a>(rules: &'a [Spanned<Rule>], patterns: &mut Patterns) -> Lowered<HashMap<&'a str, Type>> {
    let statements = || {
        rules.iter().filter_map(|rule| match &rule.node {
            Rule::Property { subject, property } if subject.is_plain() => Some((&subject.names, property)),
            _ => None,
        })
    };
    let twice = |name: &Spanned<String>| SpecFault::TypeTwice { name: name.node.clone() }.at(name.span.clone());
    let mut types: HashMap<&str, Type> = HashMap::new();
    for (names, property) in statements() {
        let Some(stated) = type_of(property) else { continue };
        for name in names {
            let both = types.remove(name.as_str()).map_or(Some(stated.clone()), |known| common(known, &stated));
            types.insert(name, both.ok_or_else(|| twice(name))?);
        }
    }
    // A pattern comes last, since it is built over the characters that the other rules leave.
    for (names, property) in statements() {
        let Property::Matches(source) = property else { continue };
        for name in names {
            let known = match types.remove(name.as_str()) {
                Some(Type::Text(text)) => Some(text),
                Some(_) => return Err(twice(name)),
                None => None,
            };
            types.insert(name, Type::Text(patterns.applied(source, known)?));
        }
    }
    for (names, property) in statements() {
        let Property::Among(list) = property else { continue };
        let inherited = match types.get(list.as_str()) {
            Some(Type::Number(number)) => Type::Number(Number { set: None, ..number.clone() }),
            Some(ty) => ty.clone(),
            None => continue,
        };
        for name in names {
            types.entry(name).or_insert_with(|| inherited.clone());
        }
    }
    Ok(types)
}

/// What the property by itself makes of a name, unless that takes a pattern or another name.
pub(super) fn type_of(property: &Property) -> Option<Type> {
    Some(match property {
        Property::In(items) => set(items),
        Property::Real(decimals) => {
            let (decimals, notation) = match *decimals {
                Decimals::Exactly(count) => (count, Notation::All),
                Decimals::UpTo(count) => (count, Notation::Trimmed),
                Decimals::Any => (FREE_DECIMALS, Notation::Free),
            };
            Type::Number(Number { decimals, notation, ..Number::default() })
        }
        Property::Text { alphabet, .. } => {
            Type::Text(Text { is_digits: *alphabet == Alphabet::Digits, ..Text::over(alphabet.chars().collect()) })
        }
        Property::Balanced => {
            let spelling = Spelling { is_balanced: true, ..Spelling::default() };
            Type::Text(Text { spelling, ..Text::over(vec!['(', ')']) })
        }
        _ => return None,
    })
}

/// The values that both types have, as when a subtask allows fewer letters. `None` if there are none.
fn common(known: Type, stated: &Type) -> Option<Type> {
    match (known, stated) {
        (Type::Text(mut text), Type::Text(other)) => {
            text.alphabet.retain(|c| other.alphabet.contains(c));
            text.is_digits |= other.is_digits;
            text.spelling.is_balanced |= other.spelling.is_balanced;
            let fewest = if text.spelling.is_balanced { 2 } else { 1 };
            if text.alphabet.len() < fewest { None } else { Some(Type::Text(text)) }
        }
        (Type::Number(number), Type::Number(other)) if number.set.is_none() || other.set.is_none() => {
            if number == *other { Some(Type::Number(number)) } else { None }
        }
        (known, stated) => {
            let allowed = listed(stated)?;
            let mut words = listed(&known)?;
            words.retain(|word| allowed.contains(word));
            if words.is_empty() {
                None
            } else if let Type::Word(_) = known {
                Some(word_set(words.iter().map(String::as_str)))
            } else {
                Some(set(&words))
            }
        }
    }
}

fn listed(ty: &Type) -> Option<Vec<String>> {
    match ty {
        Type::Number(number) => Some(number.set.as_ref()?.iter().map(i128::to_string).collect()),
        Type::Word(choices) => Some(choices.iter().map(|choice| String::from_iter(&choice.chars)).collect()),
        Type::Text(_) => None,
    }
}

fn word_set<'w>(words: impl Iterator<Item = &'w str>) -> Type {
    Type::Word(words.map(|word| Choice { chars: word.chars().collect(), number: None }).collect())
}

fn set(items: &[String]) -> Type {
    let mut words = Vec::new();
    for word in items.iter().map(|item| set_word(item)) {
        if !words.contains(&word) {
            words.push(word);
        }
    }
    let plain_number =
        |word: &&str| word.parse::<i64>().ok().filter(|number| number.to_string() == **word).map(i128::from);
    match words.iter().map(plain_number).collect::<Option<Vec<i128>>>() {
        Some(mut numbers) => {
            numbers.sort_unstable();
            Type::Number(Number { set: Some(numbers), ..Number::default() })
        }
        None => word_set(words.into_iter()),
    }
}

impl Lowering<'_> {
    /// Unquoted ranges, powers and names would be taken as words to print.
    pub(super) fn refuse_formulas(&self, items: &Spanned<Vec<String>>) -> Lowered<()> {
        let is_number = |item: &str| item.parse::<i64>().is_ok();
        let is_formula = |item: &str| {
            let has_ends = |sign| item.split_once(sign).is_some_and(|(a, b)| is_number(a) && !b.is_empty());
            item.contains("..")
                || ['^', '*', '-'].into_iter().any(has_ends)
                || is_range(&Vec::from_iter(item.chars()))
                || (self.lookup(item).is_some() && items.iter().any(|other| is_number(other)))
        };
        match items.iter().find(|item| !item.contains(['"', '\'']) && is_formula(item)) {
            Some(item) => Err(SpecFault::NotASetItem { found: item.clone() }.at(items.span.clone())),
            None => Ok(()),
        }
    }

    /// Whether some name can be this word, which a rule may then leave unquoted.
    pub(super) fn is_listed_word(&self, word: &str) -> bool {
        self.model.vars.iter().any(|var| match &var.ty {
            Type::Word(choices) => choices.iter().any(|choice| word.chars().eq(choice.chars.iter().copied())),
            _ => false,
        })
    }
}
