//! Everything that a spec is written from.

use std::collections::BTreeMap;

use super::facts::Facts;
use super::layout::{Layout, Observed};
use super::text::Sentence;

/// Each part of the writing adds its methods in a file of its own.
pub(super) struct Evidence<'a> {
    pub(super) layout: Layout,
    pub(super) facts: Facts,
    pub(super) observed: BTreeMap<String, Observed>,
    pub(super) sentences: &'a [Sentence],
}

impl Evidence<'_> {
    /// The values that the samples give `name`.
    pub(super) fn words(&self, name: &str) -> &[String] {
        self.observed.get(name).map_or(&[], |observed| &observed.words)
    }
}
