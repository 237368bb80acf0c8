//! Numbers that need a wider type, or another.

use tree_sitter::Node;

use super::EditKind::Width;
use super::proposer::Proposer;
use crate::Language;
use crate::scope::Type;
use crate::shape::{Operation, Shape, is_field, parts, shape};
use crate::walk::Walk;

impl<'t> Proposer<'t> {
    pub(super) fn edit_widths(&mut self, node: Node<'t>) {
        match self.language {
            Language::Python => self.convert_in_python(node),
            Language::Rust if node.kind() == "primitive_type" && self.text(node).ends_with("32") => {
                self.put(Width, 3.0, node, self.text(node).replace("32", "64"));
            }
            Language::Rust => {}
            _ => {
                self.widen_declaration(node);
                self.widen_calculation(node);
            }
        }
    }

    fn long(&self) -> &'static str {
        if self.is_java() { "long" } else { "long long" }
    }

    /// The other words of the declaration follow suit, as in `int[] a = new int[n]`.
    fn widen_declaration(&mut self, node: Node<'t>) {
        let Some(written) = node.child_by_field_name("type") else { return };
        if shape(node) == Shape::Cast && self.text(written) == "int" {
            return self.put(Width, 8.0, written, self.long());
        }
        let is_parameter = ["parameter_declaration", "formal_parameter"].contains(&node.kind());
        if !(is_parameter || matches!(shape(node), Shape::Declaration | Shape::Function)) {
            return;
        }
        let wider = |word| match word {
            "int" | "short" if self.scope.read_type(word) == Type::Int => Some(self.long()),
            "long" if !self.is_java() && self.text(written) == word => Some("long long"),
            "float" => Some("double"),
            "Integer" => Some("Long"),
            "nextInt" => Some("nextLong"),
            "parseInt" => Some("parseLong"),
            _ => None,
        };
        let whole = if shape(node) == Shape::Function { written } else { node };
        let leaves = Walk::new(whole).filter(|leaf| leaf.child_count() == 0);
        let changes =
            Vec::from_iter(leaves.filter_map(|leaf| Some((leaf.byte_range(), wider(self.text(leaf))?.to_owned()))));
        let name = Walk::new(node)
            .find(|it| ["identifier", "field_identifier"].contains(&it.kind()))
            .map_or("", |it| self.text(it));
        if name == "main" || changes.first().is_none_or(|(first, _)| first.start >= written.end_byte()) {
            return;
        }
        let is_counter = node.parent().is_some_and(|parent| shape(parent) == Shape::Loop);
        let likelihood = if is_counter || is_parameter { 1.0 } else { 5.0 };
        self.about(name, |own| {
            own.put_all(Width, likelihood, changes);
            if own.text(written) == "int" && !is_counter {
                own.put(Width, likelihood * 0.05, written, "double");
            }
        });
    }

    fn widen_calculation(&mut self, node: Node<'t>) {
        let (long, kind) = (self.long(), self.scope.type_of(node));
        if let Some(operation) = Operation::of(node).filter(|_| shape(node) == Shape::Binary && self.is_read(node)) {
            let is_narrow = |side| matches!(self.scope.type_of(side), Type::Int | Type::Unknown);
            let first = self.operand(operation.left);
            if is_narrow(operation.left) && shape(operation.left) != Shape::Binary && !is_in_index(node) {
                let wide = match shape(operation.left) {
                    Shape::Number => format!("{first}{}", if self.is_java() { "L" } else { "LL" }),
                    _ => format!("({long}) {first}"),
                };
                match operation.sign.kind() {
                    "<<" => self.put(Width, 8.0, operation.left, wide),
                    "*" if is_narrow(operation.right) => self.put(Width, 6.0, operation.left, wide),
                    "+" | "-" if is_narrow(operation.right) => self.put(Width, 0.5, operation.left, wide),
                    _ => {}
                }
            }
            if operation.is_any(&["/"]) && kind != Type::Real && !is_in_index(node) {
                self.put(Width, 1.5, operation.left, format!("(double) {first}"));
            }
        }
        if kind == Type::Real && self.is_read(node) && (self.is_printed(node) || shape(node) == Shape::Call) {
            let likelihood = if self.is_printed(node) { 8.0 } else { 3.0 };
            self.put(Width, likelihood, node, format!("({long}) {}", self.operand(node)));
        }
        if shape(node) == Shape::Cast
            && let Some(value) = node.child_by_field_name("value")
        {
            self.put(Width, 1.0, node, self.text(value));
        }
        if shape(node) == Shape::Text && self.syntax.is_c_like() {
            let format = self.text(node);
            for (old, new) in [("%d", "%lld"), ("%lld", "%d"), ("%f", "%lf")] {
                for (at, _) in format.match_indices(old) {
                    self.put(Width, 2.0, node, [&format[..at], new, &format[at + old.len()..]].concat());
                }
            }
        }
    }

    fn convert_in_python(&mut self, node: Node<'t>) {
        let is_input = self.syntax.called(node) == "input" && parts(node).len() == 2;
        if self.is_read(node)
            && (self.is_printed(node) && self.is_read_number(node) || is_input && self.is_result(node))
        {
            self.put(Width, 2.0, node, format!("int({})", self.text(node)));
        }
    }
}

fn is_in_index(node: Node<'_>) -> bool {
    node.parent().is_some_and(|parent| parent.kind() == "subscript_argument_list" || is_field(node, parent, "index"))
}
