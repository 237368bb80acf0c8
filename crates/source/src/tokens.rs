//! A source as words, strings and symbols, without its comments.
//!
//! The tree says where the strings and the comments are. It cannot in the body of a macro, which it leaves whole,
//! nor after an error, which a macro such as `rep(i, n)` is enough to cause. There C's rules for them are applied.

use std::ops::Range;

use tree_sitter::Node;

use crate::walk::Walk;
use crate::{Language, Syntax};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A name, a keyword or a number.
    Word,
    /// A string or a character, whose text is what lies between its quotes.
    Quoted,
    /// Any other single character.
    Symbol,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Token<'a> {
    pub(crate) kind: Kind,
    pub(crate) text: &'a str,
    /// The offset of `text`.
    pub(crate) start: usize,
    /// Counted from 1.
    pub(crate) line: usize,
    /// Whether it is part of a line for the C preprocessor.
    pub(crate) in_directive: bool,
}

impl<'a> Token<'a> {
    /// Its text, unless it is a string.
    pub(crate) fn code(&self) -> &'a str {
        if self.kind == Kind::Quoted { "" } else { self.text }
    }

    pub(crate) fn is_any(&self, codes: &[&str]) -> bool {
        codes.contains(&self.code())
    }
}

/// Whether the first tokens are these words and symbols.
pub(crate) fn start_with(tokens: &[Token<'_>], codes: &[&str]) -> bool {
    tokens.iter().take(codes.len()).map(Token::code).eq(codes.iter().copied())
}

pub(crate) fn of<'a>(syntax: &Syntax<'a>) -> Vec<Token<'a>> {
    let mut splitter = Splitter::new(syntax);
    let follows_c = !matches!(syntax.language, Language::Python | Language::Rust);
    match syntax.root() {
        Some(root) if !(follows_c && root.has_error()) => splitter.split_tree(root),
        _ => splitter.split(0..syntax.text.len(), Holds::Anything),
    }
    if splitter.has_preprocessor { without_disabled(&splitter.tokens) } else { splitter.tokens }
}

/// What a stretch of text may have in it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    OnlyCode,
    Anything,
}

struct Splitter<'a> {
    text: &'a str,
    has_preprocessor: bool,
    tokens: Vec<Token<'a>>,
    /// The lines have been counted up to this offset.
    counted: usize,
    line: usize,
    in_directive: bool,
}

impl<'a> Splitter<'a> {
    fn new(syntax: &Syntax<'a>) -> Self {
        let has_preprocessor = matches!(syntax.language, Language::C | Language::Cpp);
        Self { text: syntax.text, has_preprocessor, tokens: Vec::new(), counted: 0, line: 1, in_directive: false }
    }

    fn split_tree(&mut self, root: Node<'_>) {
        let mut walk = Walk::new(root);
        while let Some(node) = walk.next() {
            match node.kind() {
                "comment" | "line_comment" | "block_comment" | "string_start" | "string_end" => {}
                // Python's, which come in pieces with code between them.
                "string_content" => self.push(Kind::Quoted, node.byte_range()),
                "string_literal" | "raw_string_literal" | "char_literal" | "character_literal" => {
                    self.push_literal(node.byte_range());
                }
                "preproc_arg" => self.split(node.byte_range(), Holds::Anything),
                _ if node.child_count() == 0 => self.split(node.byte_range(), Holds::OnlyCode),
                _ => continue,
            }
            walk.skip_children();
        }
    }

    fn split(&mut self, range: Range<usize>, holds: Holds) {
        let mut at = range.start;
        while let Some(rest) = self.text.get(at..range.end)
            && let Some(first) = rest.chars().next()
        {
            if holds == Holds::Anything {
                if let Some(length) = comment_length(rest) {
                    at += length;
                    continue;
                }
                if let Some(length) = literal_length(rest) {
                    self.push_literal(at..at + length);
                    at += length;
                    continue;
                }
            }
            let length = word_length(rest).max(first.len_utf8());
            if is_in_word(first) {
                self.push(Kind::Word, at..at + length);
            } else if !first.is_ascii_whitespace() && first != '\\' {
                self.push(Kind::Symbol, at..at + length);
            }
            at += length;
        }
    }

    /// `range` has the quotes, and whatever prefix or suffix goes with them.
    fn push_literal(&mut self, range: Range<usize>) {
        let literal = &self.text[range.clone()];
        let Some(open) = literal.find(['"', '\'']) else { return };
        let inside = &literal[open + 1..];
        let length = inside.rfind(&literal[open..=open]).unwrap_or(inside.len());
        let start = range.start + open + 1;
        self.push(Kind::Quoted, start..start + length);
    }

    fn push(&mut self, kind: Kind, range: Range<usize>) {
        let (start, text) = (range.start, &self.text[range]);
        for (offset, _) in self.text[self.counted..start].match_indices('\n') {
            self.line += 1;
            let before = &self.text[..self.counted + offset];
            self.in_directive &= before.ends_with('\\') || before.ends_with("\\\r");
        }
        self.counted = start;
        let starts_line = self.tokens.last().is_none_or(|last| last.line < self.line);
        self.in_directive |= self.has_preprocessor && starts_line && kind == Kind::Symbol && text == "#";
        self.tokens.push(Token { kind, text, start, line: self.line, in_directive: self.in_directive });
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

fn word_length(text: &str) -> usize {
    // As in `1'000'000`.
    let is_number = text.starts_with(|c: char| c.is_ascii_digit());
    text.find(|c| !(is_in_word(c) || is_number && c == '\'')).unwrap_or(text.len())
}

/// The length of `text` up to the end of `closing`, which is looked for after `from`.
fn length_through(text: &str, from: usize, closing: &str) -> usize {
    text[from..].find(closing).map_or(text.len(), |at| from + at + closing.len())
}

fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("/*") {
        return Some(length_through(text, 2, "*/"));
    }
    if !text.starts_with("//") {
        return None;
    }
    let is_continued = |end: usize| text[..end].trim_end_matches('\r').ends_with('\\');
    Some(text.match_indices('\n').map(|(end, _)| end).find(|&end| !is_continued(end)).unwrap_or(text.len()))
}

/// A literal that is never closed ends with its line.
fn literal_length(text: &str) -> Option<usize> {
    const LONGEST_DELIMITER: usize = 16;
    if let Some(raw) = text.strip_prefix("R\"")
        && let Some(open) = raw.bytes().take(LONGEST_DELIMITER + 1).position(|byte| byte == b'(')
    {
        return Some(length_through(text, 2 + open, &format!("){}\"", &raw[..open])));
    }
    // A text block of Java's.
    if text.starts_with("\"\"\"\n") || text.starts_with("\"\"\"\r") {
        return Some(length_through(text, 3, "\"\"\""));
    }
    let mut bytes = text.bytes().enumerate();
    let (_, quote) = bytes.next().filter(|(_, byte)| matches!(byte, b'"' | b'\''))?;
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => {
                bytes.find(|&(_, escaped)| escaped != b'\r');
            }
            b'\n' => return Some(at),
            _ if byte == quote => return Some(at + 1),
            _ => {}
        }
    }
    Some(text.len())
}

/// What follows `#if 0` is a comment in all but name.
fn without_disabled<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut kept = Vec::with_capacity(tokens.len());
    // How many conditionals are open since the `#if 0`, itself included.
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        if token.in_directive && token.code() == "#" {
            let rest = &tokens[at + 1..];
            let is_zero = start_with(rest, &["if", "0"]) && rest.get(2).is_none_or(|next| next.line > token.line);
            match rest.first().map_or("", Token::code) {
                "if" | "ifdef" | "ifndef" if depth > 0 || is_zero => depth += 1,
                "else" | "elif" if depth == 1 => depth = 0,
                "endif" if depth > 0 => depth -= 1,
                _ => {}
            }
        }
        if depth == 0 {
            kept.push(*token);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const STATEMENTS: [&str; 12] = [
        "int a = 1'000'000;",
        "// it's \"no\" /* string\n",
        "// goes on \\\n here\n",
        "/* // \"\n */",
        r#"auto s = "a \" // b /* c";"#,
        r#"char q = '"', r = '\'';"#,
        "auto raw = R\"x(\")\" \n // )x\";",
        "\n#define SAY(x) puts(#x \"，\") // said\n",
        "\n#define TWO \\\n 2\n",
        "\n#include <thread>\n",
        "bool 对 = a && b[0] >= -1;",
        "\n",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_rules_of_c_agree_with_the_tree(parts in prop::collection::vec(prop::sample::select(&STATEMENTS[..]), 0..8)) {
            let text = parts.concat();
            let syntax = Syntax::new(Language::Cpp, &text);
            prop_assert!(!syntax.root().unwrap().has_error());
            let mut splitter = Splitter::new(&syntax);
            splitter.split(0..text.len(), Holds::Anything);
            prop_assert_eq!(syntax.tokens(), splitter.tokens);
        }
    }
}
