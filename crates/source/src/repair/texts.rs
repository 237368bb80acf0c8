//! Words and characters, and the form of what is printed.

use tree_sitter::Node;

use super::EditKind::Text;
use super::proposer::Proposer;
use crate::Syntax;
use crate::scope::Type;
use crate::shape::{Shape, arguments, shape};

const MOST_WORDS: usize = 24;
const LONGEST_WORD: usize = 60;

/// What a string may have been meant as: a word of the answer, or a string of either program.
pub(super) fn words<'t>(syntax: &'t Syntax<'t>, reference: Option<&Syntax<'t>>, answer: &'t str) -> Vec<&'t str> {
    let printed = answer.lines().take(3).chain(answer.split_whitespace().take(3));
    let written = reference.into_iter().chain([syntax]).flat_map(Syntax::strings).map(|string| string.text);
    let mut words = Vec::new();
    for word in printed.chain(written) {
        let can_be_quoted = !word.contains(['"', '\'', '\\', '\n', '\r', '{', '%']);
        if can_be_quoted && word.len() <= LONGEST_WORD && words.len() < MOST_WORDS && !words.contains(&word) {
            words.push(word);
        }
    }
    words
}

impl<'t> Proposer<'t> {
    pub(super) fn edit_texts(&mut self, node: Node<'t>) {
        if matches!(shape(node), Shape::Text | Shape::Character) {
            self.edit_string(node);
        }
        if !self.is_printed(node) || node.kind() == "keyword_argument" {
            return;
        }
        let (text, kind) = (self.text(node), self.scope.type_of(node));
        if self.is_read(node) && self.is_java() {
            self.put(Text, 0.5, node, format!("{} + \" \"", self.operand(node)));
        }
        if kind == Type::Real && self.is_java() {
            self.put(Text, 2.0, node, format!("String.format(\"%.10f\", {text})"));
        }
        if self.is_python() {
            self.edit_print_in_python(node);
        }
    }

    fn edit_string(&mut self, node: Node<'t>) {
        let written = self.text(node);
        let Some(open) = written.find(['"', '\'']) else { return };
        let (quote, inner) = (&written[open..=open], written.get(open + 1..written.len().saturating_sub(1)));
        let Some(old) = inner.filter(|old| !old.starts_with(quote) && old.len() <= 4 * LONGEST_WORD) else { return };
        let quoted = |new: &str| format!("{}{new}{quote}", &written[..=open]);
        let is_character = shape(node) == Shape::Character;
        let (first, rest) = old.split_at(old.chars().next().map_or(0, char::len_utf8));
        let capitalised = first.to_uppercase() + &rest.to_lowercase();
        let mut news = vec![(old.to_uppercase(), 3.0), (old.to_lowercase(), 2.0), (capitalised, 8.0)];
        // An escape or a format has no case to change.
        news.retain(|_| !old.contains(['\\', '%', '{']));
        for &word in self.words.iter().filter(|word| !is_character || word.len() == 1) {
            let shared = word.chars().filter(|&c| old.to_lowercase().contains(c.to_ascii_lowercase())).count();
            let is_near = word.len() > 1 && word.len().abs_diff(old.len()) <= 2 && 3 * shared >= 2 * word.len();
            news.push((word.into(), if is_near { 12.0 } else { 0.8 }));
        }
        for (one, other) in [(" ", "\\n"), ("\\n", " ")] {
            if old.contains(one) {
                news.push((old.replace(one, other), 1.0));
            }
        }
        if !is_character {
            news.extend([
                (format!("{old} "), 0.5),
                (format!("{old}\\n"), 0.5),
                (old.trim().into(), 0.5),
                (String::new(), 0.3),
            ]);
        }
        // The digits of a format such as `%.2f`.
        for (at, _) in old.match_indices('.') {
            let rest = old[at + 1..].trim_start_matches(|c: char| c.is_ascii_digit());
            if rest.starts_with(['f', 'l']) {
                news.extend(["1", "2", "3", "6", "10"].map(|digits| (format!("{}.{digits}{rest}", &old[..at]), 2.0)));
            }
        }
        for (new, likelihood) in news {
            self.put(Text, likelihood, node, quoted(&new));
        }
        if self.scope.named(old, node.start_byte()).is_some() && !is_character {
            self.put(Text, 5.0, node, old);
        }
    }

    fn edit_print_in_python(&mut self, node: Node<'t>) {
        let text = self.text(node);
        let is_last =
            node.parent().and_then(|list| list.parent()).is_some_and(|call| arguments(call).last() == Some(&node));
        if is_last {
            for (option, likelihood) in [("sep=\"\"", 0.7), ("sep=\"\\n\"", 0.3), ("end=\"\"", 0.4), ("end=\" \"", 0.4)]
            {
                self.put(Text, likelihood, node, format!("{text}, {option}"));
            }
        }
        if !self.is_read(node) {
            return;
        }
        self.put(Text, 2.0, node, format!("*{}", self.operand(node)));
        self.put(Text, 0.7, node, format!("\"\".join({text})"));
        let width = self.answer.split_whitespace().next().map_or(0, str::len);
        if self.answer.starts_with('0') && width > 1 {
            self.put(Text, 5.0, node, format!("str({text}).zfill({width})"));
        }
    }
}
