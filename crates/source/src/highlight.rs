//! Which parts of a source get a colour.

use std::ops::Range;

use tree_sitter::Node;

use crate::Syntax;
use crate::walk::Walk;

/// What a coloured part of a source is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Highlight {
    /// A comment.
    Comment,
    /// A word of the language, or of its preprocessor.
    Keyword,
    /// A number.
    Number,
    /// A string, a character or a header's name.
    Quoted,
    /// The name of a type.
    Type,
}

impl Syntax<'_> {
    /// Ranges of bytes, in order and apart. There are none if the text cannot be parsed. Linear time.
    ///
    /// ```
    /// use upsolve_source::{Highlight, Language, Syntax};
    ///
    /// let parts = Syntax::new(Language::Python, "if x: 1 # or 2").highlights();
    /// assert_eq!(parts, [(0..2, Highlight::Keyword), (6..7, Highlight::Number), (8..14, Highlight::Comment)]);
    /// ```
    pub fn highlights(&self) -> Vec<(Range<usize>, Highlight)> {
        let Some(mut walk) = self.root().map(Walk::new) else { return Vec::new() };
        let mut parts = Vec::new();
        while let Some(node) = walk.next() {
            if let Some(highlight) = highlight(node, self.text_of(node)) {
                parts.push((node.byte_range(), highlight));
                walk.skip_children();
            }
        }
        parts
    }
}

fn highlight(node: Node<'_>, text: &str) -> Option<Highlight> {
    // The tree has an `if` in place of a loop's macro, and empty nodes for what an error left out.
    if text.is_empty() || !node.is_named() && text != node.kind() {
        return None;
    }
    Some(match node.kind() {
        word if !node.is_named() && word.ends_with(char::is_alphanumeric) => Highlight::Keyword,
        "true" | "false" | "none" | "null" | "null_literal" | "auto" => Highlight::Keyword,
        "comment" | "line_comment" | "block_comment" => Highlight::Comment,
        "number_literal"
        | "integer"
        | "float"
        | "integer_literal"
        | "float_literal"
        | "decimal_integer_literal"
        | "hex_integer_literal"
        | "decimal_floating_point_literal" => Highlight::Number,
        "string" | "string_literal" | "raw_string_literal" | "char_literal" | "character_literal"
        | "system_lib_string" => Highlight::Quoted,
        "primitive_type"
        | "sized_type_specifier"
        | "type_identifier"
        | "integral_type"
        | "floating_point_type"
        | "boolean_type"
        | "void_type" => Highlight::Type,
        _ => return None,
    })
}
