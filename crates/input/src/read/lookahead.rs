//! Finding where something ends whose length is hidden.

use crate::model::{Ending, Extent};
use crate::text::Words;

/// What a reader has not read yet.
pub(super) struct Lookahead<'a> {
    pub(super) words: Words<'a>,
    /// Line ends that the layout wants before the next word.
    pub(super) line_ends: usize,
    pub(super) has_started: bool,
}

impl Lookahead<'_> {
    /// How many items or characters come next. If there must be some, blank lines before them are passed over.
    pub(super) fn count(mut self, extent: &Extent, has_some: bool) -> usize {
        match extent {
            Extent::Characters => self.words.next().map_or(0, |word| word.text().chars().count()),
            Extent::ItemsUntil { width, words } => {
                let mut count = 0;
                while after(&self.words, words).is_none() && self.words.nth(width - 1).is_some() {
                    count += 1;
                }
                count
            }
            Extent::ItemsOnLine { width, spared } => {
                let starts_line = self.line_ends > 0 || !self.has_started;
                let rest = self.words.rest();
                let line = if starts_line && (has_some || *spared > 0) {
                    rest.trim_ascii_start().lines().next()
                } else {
                    rest.lines().nth(self.line_ends)
                };
                Words::new(line.unwrap_or("")).count().saturating_sub(*spared).div_ceil(*width)
            }
            Extent::Parts(_) => 0,
        }
    }

    /// Whether no more lines or groups come.
    pub(super) fn is_at_end(&self, extent: &Extent) -> bool {
        let rest = self.words.rest();
        let gap = &rest[..rest.len() - rest.trim_ascii_start().len()];
        match extent {
            _ if self.words.clone().next().is_none() => true,
            Extent::Parts(Ending::BlankLine) => gap.matches('\n').count() > self.line_ends,
            Extent::Parts(Ending::Line(words)) => after(&self.words, words).is_some_and(|after| {
                after.rest().bytes().take_while(|&byte| byte != b'\n').all(|byte| byte.is_ascii_whitespace())
            }),
            _ => false,
        }
    }
}

/// What follows the `fixed` words, if they come next.
fn after<'a>(words: &Words<'a>, fixed: &[String]) -> Option<Words<'a>> {
    let mut words = words.clone();
    if fixed.iter().all(|fixed| words.next().is_some_and(|word| word.text() == fixed)) { Some(words) } else { None }
}
