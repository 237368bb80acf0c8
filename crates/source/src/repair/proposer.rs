//! The walk that offers each node to every rule, and what the rules write edits with.

use std::ops::Range;

use tree_sitter::Node;

use super::procedures::Procedure;
use super::{Edit, EditKind};
use crate::scope::{Scope, Type};
use crate::shape::{Operation, Shape, ancestors, body, is_field, line_of, parts, shape};
use crate::walk::Walk;
use crate::{Language, Syntax};

/// No search gets through more.
const MOST_EDITS: usize = 60_000;
const LEFT_ALONE: [&str; 10] = [
    "ERROR",
    "preproc_include",
    "preproc_function_def",
    "import_statement",
    "import_from_statement",
    "import_declaration",
    "use_declaration",
    "template_argument_list",
    "modifiers",
    "decorator",
];

pub(super) struct Proposer<'t> {
    pub(super) syntax: &'t Syntax<'t>,
    pub(super) scope: &'t Scope<'t>,
    pub(super) language: Language,
    pub(super) reference: Option<&'t Syntax<'t>>,
    pub(super) answer: &'t str,
    pub(super) moduli: Vec<&'t str>,
    /// The macros that stand for a value, such as `mid`, or for a function, such as `ls(p)`.
    pub(super) macros: Vec<&'t str>,
    pub(super) procedures: Vec<Procedure<'t>>,
    pub(super) constants: Vec<i128>,
    pub(super) words: Vec<&'t str>,
    pub(super) edits: Vec<Edit>,
    line_starts: Vec<usize>,
}

impl<'t> Proposer<'t> {
    pub(super) fn new(scope: &'t Scope<'t>, reference: Option<&'t Syntax<'t>>, answer: &'t str) -> Self {
        let syntax = scope.syntax;
        Self {
            syntax,
            scope,
            language: syntax.language,
            reference,
            answer,
            moduli: super::arithmetic::moduli(scope),
            macros: super::names::macros(scope),
            procedures: super::procedures::all(scope),
            constants: super::numbers::constants(syntax, reference),
            words: super::texts::words(syntax, reference, answer),
            edits: Vec::new(),
            line_starts: syntax.text.match_indices('\n').map(|(at, _)| at + 1).collect(),
        }
    }

    pub(super) fn propose(mut self, root: Node<'t>, unreached: &[usize], stop: &dyn Fn() -> bool) -> Vec<Edit> {
        let mut walk = Walk::new(root);
        while let Some(node) = walk.next()
            && self.edits.len() < MOST_EDITS
            && !stop()
        {
            let is_never_called = shape(node) == Shape::Function
                && body(node)
                    .and_then(|it| parts(it).first().copied())
                    .is_some_and(|it| unreached.binary_search(&line_of(it)).is_ok());
            if LEFT_ALONE.contains(&node.kind()) || is_never_called {
                walk.skip_children();
            } else if node.is_named() && !node.is_missing() {
                self.edit_numbers(node);
                self.edit_names(node);
                self.edit_logic(node);
                self.edit_widths(node);
                self.edit_arithmetic(node);
                self.edit_calls(node);
                self.edit_texts(node);
                self.edit_statements(node);
                self.edit_loops(node);
                self.add_resets(node);
                self.add_guards(node);
                self.add_procedures(node);
            }
        }
        self.add_pairs();
        self.spare_plumbing();
        self.borrow_from_reference();
        self.edits
    }

    /// Two slips on one line are still a small change.
    fn add_pairs(&mut self) {
        const BEST_OF_A_LINE: usize = 16;
        const RARITY: f64 = 60.0;
        let is_slip = |edit: &&Edit| edit.host.is_some() && !edit.range.is_empty() && edit.kind != EditKind::Statement;
        let mut slips = Vec::from_iter(self.edits.iter().filter(is_slip).cloned());
        slips.sort_by(|one, other| one.line.cmp(&other.line).then(other.likelihood.total_cmp(&one.likelihood)));
        for on_line in slips.chunk_by(|one, other| one.line == other.line) {
            let best = &on_line[..on_line.len().min(BEST_OF_A_LINE)];
            for (one, other) in best.iter().flat_map(|one| best.iter().map(move |other| (one, other))) {
                if one.range.end <= other.range.start && self.edits.len() < MOST_EDITS {
                    let changes = [one, other].map(|edit| (edit.range.clone(), edit.text.clone()));
                    self.put_all(one.kind, one.likelihood * other.likelihood / RARITY, changes.into());
                }
            }
        }
    }

    /// Fast readers and writers are copied from one program to the next, and seldom hold the fault.
    fn spare_plumbing(&mut self) {
        const SIGNS: [&str; 7] = ["read", "next", "hasnext", "write", "print", "flush", "skip"];
        let is_plumbing = |name: &str| SIGNS.iter().any(|sign| name.to_lowercase().starts_with(sign));
        for function in self.scope.functions.iter().filter(|function| is_plumbing(function.name)) {
            for edit in self.edits.iter_mut().filter(|edit| function.node.byte_range().contains(&edit.range.start)) {
                edit.likelihood *= 0.1;
            }
        }
    }

    pub(super) fn text(&self, node: Node<'_>) -> &'t str {
        self.syntax.text_of(node)
    }

    pub(super) fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub(super) fn is_java(&self) -> bool {
        self.language == Language::Java
    }

    pub(super) fn line_at(&self, byte: usize) -> usize {
        1 + self.line_starts.partition_point(|&start| start <= byte)
    }

    pub(super) fn put(&mut self, kind: EditKind, likelihood: f64, node: Node<'_>, text: impl Into<String>) {
        self.splice(kind, likelihood, node.byte_range(), text.into());
    }

    /// Puts an expression in place of `node`, in brackets if its neighbours would tear it apart.
    pub(super) fn put_sum(&mut self, kind: EditKind, likelihood: f64, node: Node<'_>, text: String) {
        let is_bound_tighter = node.parent().is_some_and(|parent| match Operation::of(parent) {
            Some(outer) => outer.is_any(&["*", "/", "//", "%", "**"]) || outer.is_any(&["-"]) && outer.right == node,
            None => match shape(parent) {
                Shape::Subscript | Shape::Member => parent.named_child(0) == Some(node),
                outer => matches!(outer, Shape::Unary | Shape::Cast),
            },
        });
        self.put(kind, likelihood, node, if is_bound_tighter { format!("({text})") } else { text });
    }

    /// Several changes as one edit. They must not overlap.
    pub(super) fn put_all(&mut self, kind: EditKind, likelihood: f64, mut changes: Vec<(Range<usize>, String)>) {
        changes.sort_by_key(|(range, _)| (range.start, range.end));
        let Some(start) = changes.first().map(|(range, _)| range.start) else { return };
        let (mut text, mut end) = (String::new(), start);
        for (range, new) in changes {
            let Some(between) = self.syntax.text.get(end..range.start) else { return };
            text.extend([between, &new]);
            end = range.end;
        }
        self.splice(kind, likelihood, start..end, text);
    }

    pub(super) fn exchange(&mut self, kind: EditKind, likelihood: f64, one: Node<'_>, other: Node<'_>) {
        let changes = vec![(one.byte_range(), self.text(other).into()), (other.byte_range(), self.text(one).into())];
        self.put_all(kind, likelihood, changes);
    }

    /// An empty range must lie between the statements of a block.
    pub(super) fn splice(&mut self, kind: EditKind, likelihood: f64, range: Range<usize>, text: String) {
        if self.syntax.text.get(range.clone()).is_none_or(|old| old == text) {
            return;
        }
        let host = self.host(&range);
        let mut edit = Edit { line: 0, kind, likelihood, subject: None, range, text, host };
        let changed = edit.essence(self.syntax.text).0;
        let old = self.syntax.text.as_bytes()[changed.clone()].iter();
        edit.line = self.line_at(changed.start + old.take_while(|byte| byte.is_ascii_whitespace()).count());
        self.edits.push(edit);
    }

    /// Marks the edits that `propose` makes as changes to the declaration of `name`.
    pub(super) fn about(&mut self, name: &str, propose: impl FnOnce(&mut Self)) {
        let first = self.edits.len();
        propose(self);
        for edit in &mut self.edits[first..] {
            edit.subject = Some(name.into());
        }
    }

    /// Its text, fit to be an operand of anything.
    pub(super) fn operand(&self, node: Node<'_>) -> String {
        match shape(node) {
            Shape::Binary | Shape::Choice | Shape::Assignment => format!("({})", self.text(node)),
            _ => self.text(node).into(),
        }
    }

    /// Its text, fit to start a sum.
    pub(super) fn summand(&self, node: Node<'_>) -> String {
        match Operation::of(node) {
            Some(inner) if inner.is_any(&["+", "-", "*", "/", "//", "%", "**"]) => self.text(node).into(),
            _ => self.operand(node),
        }
    }

    /// Whether it is an expression whose value is used, and not only a part of it.
    pub(super) fn is_read(&self, node: Node<'_>) -> bool {
        let Some(parent) = node.parent() else { return false };
        let is_value = match shape(node) {
            Shape::Name => match self.scope.variable(node) {
                Some(variable) => variable.node != node,
                None => self.macros.contains(&self.text(node)) && parent.kind() != "preproc_def",
            },
            Shape::Binary => self.syntax.stream_of(node).is_none(),
            Shape::Number | Shape::Unary | Shape::Call | Shape::Subscript | Shape::Member => true,
            Shape::Cast | Shape::Choice => true,
            _ => false,
        };
        let is_whole = match shape(parent) {
            Shape::Subscript | Shape::Member => parent.named_child(0) != Some(node),
            Shape::Call | Shape::Action => false,
            _ => {
                !["left", "declarator"].iter().any(|field| is_field(node, parent, field))
                    || shape(parent) == Shape::Binary
            }
        };
        is_value && is_whole && !self.syntax.is_target(node) && !self.is_counter_of_macro(node)
    }

    fn is_counter_of_macro(&self, node: Node<'_>) -> bool {
        let call = ancestors(node).take(3).find_map(|outer| self.syntax.loop_macro(outer));
        call.is_some_and(|(_, arguments)| arguments[0] == node)
    }

    pub(super) fn is_read_number(&self, node: Node<'_>) -> bool {
        let is_declared_otherwise = || {
            is_start(node) && self.scope.variables.iter().any(|it| it.start == Some(node) && !it.kind.may_be_number())
        };
        self.is_read(node) && self.scope.type_of(node).may_be_number() && !is_declared_otherwise()
    }

    /// Whether it is all that is assigned, returned or printed.
    pub(super) fn is_result(&self, node: Node<'_>) -> bool {
        let Some(parent) = node.parent() else { return false };
        match shape(parent) {
            Shape::Assignment => is_field(node, parent, "right"),
            Shape::Return => true,
            _ => self.is_printed(node) || is_start(node),
        }
    }

    pub(super) fn is_printed(&self, node: Node<'_>) -> bool {
        let Some(parent) = node.parent() else { return false };
        if shape(parent) != Shape::Arguments {
            return self.syntax.stream_of(parent) == Some("<<") && is_field(node, parent, "right");
        }
        let name = parent.parent().map_or("", |call| self.syntax.called(call));
        name.starts_with("print") || ["puts", "write"].contains(&name)
    }

    /// A function of the maths library, as this language spells it.
    pub(super) fn maths(&self, function: &str) -> String {
        if self.is_java() { format!("Math.{function}") } else { function.into() }
    }

    /// The names that could stand for a value of that type at `node`, the nearest first.
    pub(super) fn names_like(&self, kind: &Type, node: Node<'_>) -> Vec<&'t str> {
        let at = node.start_byte();
        let function = ancestors(node).find(|outer| shape(*outer) == Shape::Function);
        let is_unbound_yet = |declared: Node<'_>| {
            let is_in_clause = ancestors(declared).take(2).any(|outer| outer.kind() == "for_in_clause");
            let is_in_same_run = function.is_none_or(|own| own.byte_range().contains(&declared.start_byte()));
            declared.start_byte() > at && is_in_same_run && !is_in_clause
        };
        let visible = self.scope.visible_at(at).into_iter();
        visible.filter(|it| it.kind.is_like(kind) && !is_unbound_yet(it.node)).map(|it| it.name).collect()
    }
}

/// Whether it is what a declared variable starts at.
pub(super) fn is_start(node: Node<'_>) -> bool {
    node.parent().is_some_and(|parent| {
        ["init_declarator", "variable_declarator", "let_declaration"].contains(&parent.kind())
            && is_field(node, parent, "value")
    })
}
