//! The patterns of a spec. Each is built once, though every subtask is lowered by itself.

use std::sync::Arc;

use super::Lowered;
use crate::model::{Pattern, PatternError, Text};
use crate::syntax::tree::Spanned;
use crate::syntax::{Limit, SpecFault};

/// By their source, then by the characters that they are built over.
#[derive(Default)]
pub(crate) struct Patterns(foldhash::HashMap<String, foldhash::HashMap<Vec<char>, Arc<Pattern>>>);

impl Patterns {
    /// `known` with a pattern. Without it, the characters are those of ASCII and of the pattern itself.
    pub(super) fn applied(&mut self, source: &Spanned<String>, known: Option<Text>) -> Lowered<Text> {
        let mut text = known.unwrap_or_else(|| Text::over(any_characters(source)));
        let pattern = self.built(source, &text.alphabet).map_err(|fault| fault.at(source.span.clone()))?;
        text.alphabet.retain(|&c| pattern.uses(c));
        text.spelling.pattern = Some(pattern);
        Ok(text)
    }

    fn built(&mut self, source: &str, chars: &[char]) -> Result<Arc<Pattern>, SpecFault> {
        let built = self.0.entry(source.into()).or_default();
        if let Some(pattern) = built.get(chars) {
            return Ok(Arc::clone(pattern));
        }
        let pattern = Arc::new(Pattern::new(source, chars.into()).map_err(|error| match error {
            PatternError::Unusable => SpecFault::BadPattern,
            PatternError::TooLarge => SpecFault::PatternTooLarge,
        })?);
        built.insert(chars.into(), Arc::clone(&pattern));
        if self.0.len() > Limit::Patterns.most() { Err(Limit::Patterns.exceeded()) } else { Ok(pattern) }
    }
}

/// The simplest first: digits, small letters, other letters, signs, and the space.
fn any_characters(source: &str) -> Vec<char> {
    let is_usable = |c: &char| *c == ' ' || !(c.is_whitespace() || c.is_control());
    let mut chars = Vec::from_iter((' '..='~').chain(source.chars()).filter(is_usable));
    chars.sort_by_key(|&c| (c == ' ', !c.is_ascii_digit(), !c.is_lowercase(), !c.is_alphabetic(), c));
    chars.dedup();
    chars
}
