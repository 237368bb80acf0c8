//! The types that `in`, `real`, `chars` and `digits` give to names.

use std::collections::HashMap;

use super::{Lowered, Lowering};
use crate::model::{Choice, Expr, Number, Text, Type};
use crate::syntax::tree::{Alphabet, Property, Rule, Spanned};
use crate::syntax::{SpecFault, is_range, set_word};

/// The type of each name that a rule gives one. A string's lengths are filled in with the rules.
pub(super) fn stated(rules: &[Spanned<Rule>]) -> Lowered<HashMap<&str, Type>> {
    let mut types = HashMap::new();
    for rule in rules {
        if let Rule::Property { subject, property } = &rule.node
            && subject.is_plain()
            && let Some(ty) = type_of(property)
        {
            for name in &subject.names {
                if types.insert(name.as_str(), ty.clone()).is_some() {
                    return Err(SpecFault::TypeTwice { name: name.node.clone() }.at(name.span.clone()));
                }
            }
        }
    }
    Ok(types)
}

fn type_of(property: &Property) -> Option<Type> {
    match property {
        Property::In(items) => Some(set(items)),
        Property::Real { decimals } => Some(Type::Number(Number { decimals: *decimals, ..Number::default() })),
        Property::Text { alphabet, .. } => {
            let is_digits = *alphabet == Alphabet::Digits;
            Some(Type::Text(Text {
                alphabet: alphabet.chars().collect(),
                is_digits,
                longest: Expr::Number(0),
                is_fixed: true,
            }))
        }
        _ => None,
    }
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
        None => Type::Word(words.iter().map(|word| Choice { chars: word.chars().collect(), number: None }).collect()),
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
