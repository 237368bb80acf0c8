//! Telling Python 2 from Python 3, from Python 3 with a typo, and from a program that is written for both.

use serde::Serialize;
use tree_sitter::Node;

use super::reach;
use crate::Syntax;
use crate::tokens::{Kind, Token, start_with};

const OLD_BUILTINS: [&str; 2] = ["raw_input", "xrange"];
/// `from module import *` brings none of the old built-ins from these.
const USUAL_MODULES: &str =
    "array bisect collections copy decimal fractions functools heapq itertools math operator random re string sys";

/// What shows that a source is Python 2.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are the facts of each sign")]
pub enum Python2Sign {
    /// Its `#!` line asks for Python 2.
    Python2Shebang,
    /// It has `print` without brackets.
    Python2Print { line: usize },
    /// It gets to a built-in that Python 3 lacks, and never defines that name.
    Python2Builtin { name: &'static str, line: usize },
}

impl Syntax<'_> {
    /// `None` unless it asks for Python 2 or cannot work as Python 3, and has nothing that only Python 3 has.
    pub fn python2_sign(&self) -> Option<Python2Sign> {
        // This is asked before every build, cached or not, and spares nearly all of Python 3 its parse.
        let has_bare_print = self.text.split("print").skip(1).any(|rest| !rest.trim_start().starts_with('('));
        let has_old_shebang = self.shebang_has(&["python2", "pypy2"]);
        if !has_old_shebang && !has_bare_print && !OLD_BUILTINS.iter().any(|name| self.text.contains(name)) {
            return None;
        }
        if self.is_meant_for_python3() {
            return None;
        }
        if has_old_shebang && !self.has_word("version_info") {
            return Some(Python2Sign::Python2Shebang);
        }
        if self.root()?.has_error() {
            return None;
        }
        let Some(line) = self.print_statement() else {
            // Whoever calls both `input()` and `print()` has more likely copied a name from an old book.
            return if self.calls_builtin_input(&[]) { None } else { self.old_builtin() };
        };
        let has_print_call = self.nodes().any(|node| self.print_arguments(node).is_some());
        if has_print_call && !OLD_BUILTINS.iter().any(|name| self.has_word(name)) {
            // The brackets were forgotten once.
            return None;
        }
        Some(self.old_builtin().unwrap_or(Python2Sign::Python2Print { line }))
    }

    fn shebang_has(&self, names: &[&str]) -> bool {
        let shebang = self.text.strip_prefix("#!").and_then(|rest| rest.lines().next()).unwrap_or("");
        names.iter().any(|name| shebang.contains(name))
    }

    fn is_meant_for_python3(&self) -> bool {
        let has_old_print = !self.has_word("print_function");
        let is_new = |node: Node<'_>| match node.kind() {
            "interpolation" | "named_expression" | "nonlocal_statement" | "type" => true,
            "call" if has_old_print => self.print_arguments(node).is_some_and(|arguments| {
                let is_new_argument =
                    |argument: Node<'_>| ["keyword_argument", "list_splat"].contains(&argument.kind());
                arguments.children(&mut arguments.walk()).any(is_new_argument)
            }),
            _ => false,
        };
        // Python 2's `input()` evaluates the line, so it has no string to split.
        self.shebang_has(&["python3", "pypy3"]) || self.calls_builtin_input(&[")", "."]) || self.nodes().any(is_new)
    }

    fn print_arguments<'tree>(&self, node: Node<'tree>) -> Option<Node<'tree>> {
        if node.kind() != "call" || self.text_of_field(node, "function") != "print" {
            return None;
        }
        node.child_by_field_name("arguments")
    }

    /// The line of the first `print` that Python 3 cannot parse. It can parse `print -1` and `print >>f, x`.
    fn print_statement(&self) -> Option<usize> {
        let is_old = |node: &Node<'_>| {
            node.kind() == "print_statement"
                && !self.text_of_field(*node, "argument").starts_with(['(', '[', '-', '+', '*', '.'])
                && node.named_child(0).is_some_and(|first| first.kind() != "chevron")
        };
        Some(self.nodes().find(is_old)?.start_position().row + 1)
    }

    /// Whether it has `input(` and then `following`, and gives `input` no meaning of its own.
    fn calls_builtin_input(&self, following: &[&str]) -> bool {
        let (tokens, call) = (self.tokens(), [&["input", "("], following].concat());
        !self.may_define("input") && (0..tokens.len()).any(|at| start_with(&tokens[at..], &call))
    }

    fn old_builtin(&self) -> Option<Python2Sign> {
        if self.imports_unknown_names() {
            return None;
        }
        let undefined = Vec::from_iter(OLD_BUILTINS.into_iter().filter(|name| !self.may_define(name)));
        let uses = reach::identifiers(self).into_iter().filter_map(|node| {
            let name = undefined.iter().find(|name| **name == self.text_of(node))?;
            Some((node.start_position().row + 1, *name))
        });
        uses.min().map(|(line, name)| Python2Sign::Python2Builtin { name, line })
    }

    /// Whether `name` occurs other than being called or being given another name.
    fn may_define(&self, name: &str) -> bool {
        let tokens = self.tokens();
        let code = |at: Option<usize>| at.and_then(|at| tokens.get(at)).map_or("", Token::code);
        let is_use = |at: usize| match (code(at.checked_sub(1)), code(Some(at + 1))) {
            ("def" | "class" | ".", _) | (_, "=") => false,
            (before, after) => tokens[at].kind == Kind::Word && (before == "=" || after == "("),
        };
        (0..tokens.len()).any(|at| tokens[at].text == name && !is_use(at))
    }

    fn imports_unknown_names(&self) -> bool {
        let is_usual = |module: &Token<'_>| USUAL_MODULES.split(' ').any(|usual| usual == module.text);
        self.tokens().windows(3).any(|three| start_with(&three[1..], &["import", "*"]) && !is_usual(&three[0]))
    }
}
