//! Writing a new statement beside an old one, in the style of the source.

use std::ops::Range;

use tree_sitter::Node;

use super::EditKind;
use super::proposer::Proposer;

impl<'t> Proposer<'t> {
    pub(super) fn statement(&self, code: &str) -> String {
        if self.is_python() { code.into() } else { format!("{code};") }
    }

    pub(super) fn insert_before(&mut self, kind: EditKind, likelihood: f64, statement: Node<'t>, code: &str) {
        let (range, text) = self.before(statement, code);
        self.splice(kind, likelihood, range, text);
    }

    pub(super) fn insert_after(&mut self, kind: EditKind, likelihood: f64, statement: Node<'t>, code: &str) {
        let (range, text) = self.after(statement, code);
        self.splice(kind, likelihood, range, text);
    }

    pub(super) fn before(&self, statement: Node<'t>, code: &str) -> (Range<usize>, String) {
        (statement.start_byte()..statement.start_byte(), format!("{code}{}", self.separator(statement)))
    }

    pub(super) fn after(&self, statement: Node<'t>, code: &str) -> (Range<usize>, String) {
        (statement.end_byte()..statement.end_byte(), format!("{}{code}", self.separator(statement)))
    }

    fn separator(&self, neighbour: Node<'t>) -> String {
        match self.indent(neighbour) {
            Some(indent) if self.syntax.text.contains("\r\n") => format!("\r\n{indent}"),
            Some(indent) => format!("\n{indent}"),
            None if self.is_python() => "; ".into(),
            None => " ".into(),
        }
    }

    /// There is none unless it starts its line.
    pub(super) fn indent(&self, node: Node<'t>) -> Option<&'t str> {
        let before = self.syntax.text[..node.start_byte()].rsplit('\n').next()?;
        if before.trim().is_empty() { Some(before) } else { None }
    }
}
