//! Copies of a C or C++ source with code added, for experiments.

use crate::Syntax;

impl Syntax<'_> {
    /// The text with each insertion at its byte. Those at one byte keep their order.
    ///
    /// `prelude` comes after the leading includes, which keeps a precompiled header usable, and
    /// before any macro such as `#define int long long`.
    pub(crate) fn instrumented(&self, prelude: &str, mut insertions: Vec<(usize, String)>) -> Option<String> {
        let root = self.root()?;
        let first =
            root.children(&mut root.walk()).find(|item| !["comment", "preproc_include"].contains(&item.kind()))?;
        insertions.insert(0, (first.start_byte(), format!("\n#include <stdio.h>\n{prelude}\n")));
        insertions.sort_by_key(|(at, _)| *at);
        let (mut copy, mut copied) = (String::new(), 0);
        for (at, insertion) in insertions {
            copy.push_str(self.text.get(copied..at)?);
            copy.push_str(&insertion);
            copied = at;
        }
        copy.push_str(self.text.get(copied..)?);
        Some(copy)
    }
}
