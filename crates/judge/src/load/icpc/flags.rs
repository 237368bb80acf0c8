//! The arguments that a package gives its validators.

use serde_json::Value;

use crate::Error;
use crate::compare::{Comparison, LetterCase, TokenRules};
use crate::load::yaml::{self, Yaml};

pub(super) enum Flags {
    ForAll(Vec<String>),
    ByName(Vec<(String, Vec<String>)>),
}

impl Flags {
    /// Reads words, the legacy format's `{name: NAME, flags: WORDS}`, or a map from names to words.
    pub(super) fn read(yaml: &Yaml, key: &str) -> Result<Self, Error> {
        let value = yaml.value(key);
        let Value::Object(map) = value else { return Ok(Self::ForAll(yaml.words(key)?)) };
        let words = |words: &Value| yaml::words(words).ok_or_else(|| yaml.unusable(&[key], &value.to_string()));
        if !map.keys().all(|key| key == "name" || key == "flags") {
            let named = map.iter().map(|(name, flags)| Ok((name.clone(), words(flags)?)));
            return named.collect::<Result<_, _>>().map(Self::ByName);
        }
        let flags = words(&value["flags"])?;
        Ok(match yaml::word(&value["name"]) {
            Some(name) => Self::ByName(vec![(name, flags)]),
            None => Self::ForAll(flags),
        })
    }
}

/// How the default output validator compares with these flags, if it knows them all.
pub(super) fn comparison(flags: &[String]) -> Option<Comparison> {
    let mut rules = TokenRules { case: LetterCase::Ignored, ..TokenRules::PLAIN };
    let mut words = flags.iter();
    while let Some(flag) = words.next() {
        let mut tolerance = || words.next()?.parse::<f64>().ok().filter(|error| *error >= 0.0);
        match flag.as_str() {
            "case_sensitive" => rules.case = LetterCase::Counts,
            "space_change_sensitive" => rules.same_spacing = true,
            "float_absolute_tolerance" => rules.absolute = Some(tolerance()?),
            "float_relative_tolerance" => rules.relative = Some(tolerance()?),
            "float_tolerance" => [rules.absolute, rules.relative] = [Some(tolerance()?); 2],
            _ => return None,
        }
    }
    Some(Comparison::Tokens(rules))
}
