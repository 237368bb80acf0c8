//! The variables of Python and Rust. Their types are guessed from how they are used.

use std::collections::HashMap;

use tree_sitter::Node;

use super::{Function, Place, Scope, Type, Variable};
use crate::Language;
use crate::shape::{Shape, ancestors, base, is_field, parts, shape};

const PATTERNS: [&str; 9] = [
    "pattern_list",
    "tuple_pattern",
    "list_pattern",
    "list_splat_pattern",
    "parameters",
    "lambda_parameters",
    "closure_parameters",
    "mut_pattern",
    "reference_pattern",
];

impl<'t> Scope<'t> {
    pub(super) fn add_bound(&mut self) {
        let (syntax, depths) = (self.syntax, self.depths());
        for node in syntax.nodes() {
            let (field, place, owner) = match node.kind() {
                "assignment" | "let_declaration" | "named_expression" => ("", Place::Local, self.owner(node)),
                "for_statement" => ("left", Place::Given, self.owner(node)),
                "for_expression" => ("pattern", Place::Given, node.child_by_field_name("body")),
                "for_in_clause" => ("left", Place::Given, node.parent()),
                _ if shape(node) == Shape::Function => ("parameters", Place::Given, Some(node)),
                _ => continue,
            };
            if let Some(name) = node.child_by_field_name("name").filter(|_| shape(node) == Shape::Function) {
                self.functions.push(Function { name: syntax.text_of(name), node, result: Type::Unknown });
            }
            let pattern = if field.is_empty() { first_bound(node) } else { node.child_by_field_name(field) };
            let (Some(pattern), Some(owner)) = (pattern, owner) else { continue };
            let is_global = owner.parent().is_none();
            for name in names_in(pattern) {
                let text = syntax.text_of(name);
                let known = self.named(text, name.start_byte());
                if known.is_some_and(|it| it.visible == owner.byte_range()) || self.is_declared_outer(text, owner) {
                    continue;
                }
                let first = if node.kind() == "let_declaration" { node.end_byte() } else { owner.start_byte() };
                let value = ["right", "value"].iter().find_map(|field| node.child_by_field_name(field));
                let start = if name == pattern && place == Place::Local { value } else { None };
                let kind = match (depths.get(text), start.map(|start| self.type_of(start))) {
                    (Some(&depth), _) => Type::Unknown.in_lists(depth),
                    (None, Some(Type::Named(_))) if syntax.language == Language::Python => Type::Unknown.in_lists(1),
                    (None, Some(kind @ (Type::Bool | Type::Text))) => kind,
                    _ => Type::Unknown,
                };
                let place = if is_global && place == Place::Local { Place::Global } else { place };
                self.add(Variable { start, ..self.plain(name, kind, place, first..owner.end_byte()) });
            }
        }
    }

    /// What a name that is bound at `node` is visible in.
    fn owner(&self, node: Node<'t>) -> Option<Node<'t>> {
        if self.syntax.language == Language::Rust {
            return node.parent();
        }
        ancestors(node).find(|it| shape(*it) == Shape::Function || it.parent().is_none())
    }

    /// Whether a function says `global name`, of a name that is bound already.
    fn is_declared_outer(&self, name: &str, function: Node<'_>) -> bool {
        let statements = function.child_by_field_name("body").map(parts).unwrap_or_default();
        let outer = statements.into_iter().filter(|it| ["global_statement", "nonlocal_statement"].contains(&it.kind()));
        outer.flat_map(parts).any(|it| self.syntax.text_of(it) == name) && self.by_name.contains_key(name)
    }

    /// For each name that is used as a container, the most subscripts that follow it.
    fn depths(&self) -> HashMap<&'t str, usize> {
        let mut depths = HashMap::new();
        for node in self.syntax.nodes() {
            let Some(parent) = node.parent() else { continue };
            let is_container = match shape(parent) {
                Shape::Subscript | Shape::Member => parent.named_child(0) == Some(node),
                Shape::Arguments => parent.parent().is_some_and(|call| self.syntax.called(call) == "len"),
                _ => ["for_statement", "for_in_clause"].contains(&parent.kind()) && is_field(node, parent, "right"),
            };
            if is_container {
                let inwards = std::iter::successors(Some(node), |it| it.named_child(0));
                let depth = 1 + inwards.take_while(|it| shape(*it) == Shape::Subscript).count();
                let most = depths.entry(self.syntax.text_of(base(node))).or_default();
                *most = depth.max(*most);
            }
        }
        depths
    }
}

fn first_bound(node: Node<'_>) -> Option<Node<'_>> {
    ["left", "pattern", "name"].iter().find_map(|field| node.child_by_field_name(field))
}

fn names_in(pattern: Node<'_>) -> Vec<Node<'_>> {
    match pattern.kind() {
        "identifier" => vec![pattern],
        "parameter" => pattern.child_by_field_name("pattern").map(names_in).unwrap_or_default(),
        "default_parameter" | "typed_parameter" | "typed_default_parameter" => Vec::from_iter(pattern.named_child(0)),
        kind if PATTERNS.contains(&kind) => parts(pattern).into_iter().flat_map(names_in).collect(),
        _ => Vec::new(),
    }
}
