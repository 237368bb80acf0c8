//! The variables of C, C++ and Java, which are declared with their types.

use tree_sitter::Node;

use super::{Function, Place, Scope, Type, Variable};
use crate::shape::{Shape, ancestors, parts, shape};

impl<'t> Scope<'t> {
    pub(super) fn add_declared(&mut self) {
        let syntax = self.syntax;
        for node in syntax.nodes() {
            match node.kind() {
                _ if shape(node) == Shape::Declaration => self.add_declaration(node),
                "parameter_declaration" | "optional_parameter_declaration" | "formal_parameter" => {
                    // Those of a mere prototype are visible nowhere.
                    let is_owner = |it: &Node<'_>| matches!(shape(*it), Shape::Function | Shape::Declaration);
                    if let Some(owner) = ancestors(node).find(is_owner) {
                        self.add_given(node, owner);
                    }
                }
                "for_range_loop" | "enhanced_for_statement" => self.add_given(node, node),
                "function_definition" | "method_declaration" => self.add_function(node),
                _ => self.add_counter(node),
            }
        }
    }

    fn add_declaration(&mut self, declaration: Node<'t>) {
        let Some(parent) = declaration.parent() else { return };
        let place = match declaration.kind() {
            "field_declaration" => Place::Field,
            _ if ancestors(declaration).any(|it| shape(it) == Shape::Block) => Place::Local,
            _ => Place::Global,
        };
        let end = if place == Place::Global { self.syntax.text.len() } else { parent.end_byte() };
        let head = self.syntax.text_of(declaration).split(['=', '(']).next().unwrap_or("");
        let is_constant = head.split_whitespace().any(|word| ["const", "constexpr", "final"].contains(&word));
        for declarator in declaration.children_by_field_name("declarator", &mut declaration.walk()) {
            // Inside a function, `vector<int> a(n)` is no prototype.
            let is_call = declarator.kind() == "function_declarator";
            if is_call && place != Place::Local {
                continue;
            }
            let start = ["value", "parameters"].iter().find_map(|field| declarator.child_by_field_name(field));
            let first = if place == Place::Field { parent.start_byte() } else { declarator.end_byte() };
            for mut variable in self.declared_by(declaration, declarator, place) {
                if variable.kind == Type::Unknown
                    && let Some(start) = start
                {
                    variable.kind = self.type_of(start);
                }
                self.add(Variable { visible: first..end, start, is_constant, ..variable });
            }
        }
    }

    fn add_given(&mut self, declaration: Node<'t>, owner: Node<'t>) {
        let declarator = declaration.child_by_field_name("declarator").unwrap_or(declaration);
        let Some(body) = owner.child_by_field_name("body") else { return };
        for variable in self.declared_by(declaration, declarator, Place::Given) {
            // A parameter that is written as an array is a pointer.
            self.add(Variable { visible: body.byte_range(), brackets: 0, ..variable });
        }
    }

    /// The first argument of a loop's macro, unless the macro may use a variable that is there already.
    fn add_counter(&mut self, node: Node<'t>) {
        if let Some((_, arguments)) = self.syntax.loop_macro(node)
            && shape(arguments[0]) == Shape::Name
        {
            self.add(self.plain(arguments[0], Type::Int, Place::Given, arguments[0].end_byte()..node.end_byte()));
        }
    }

    fn add_function(&mut self, node: Node<'t>) {
        let (name, depth, _) = innermost(node);
        let result = self.read_type(self.syntax.text_of_field(node, "type")).in_lists(depth);
        self.functions.push(Function { name: self.syntax.text_of(name), node, result });
    }

    fn declared_by(&self, declaration: Node<'t>, declarator: Node<'t>, place: Place) -> Vec<Variable<'t>> {
        let (name, depth, brackets) = innermost(declarator);
        if name.kind() == "structured_binding_declarator" {
            return parts(name).into_iter().map(|name| self.plain(name, Type::Unknown, place, 0..0)).collect();
        }
        if !["identifier", "field_identifier"].contains(&name.kind()) {
            return Vec::new();
        }
        let depth = depth + self.syntax.text_of_field(declarator, "dimensions").matches('[').count();
        let kind = self.read_type(self.syntax.text_of_field(declaration, "type")).in_lists(depth);
        vec![Variable { brackets, ..self.plain(name, kind, place, 0..0) }]
    }
}

/// A declarator's name, with how many pointers and arrays are around it, and how many of those are arrays.
fn innermost(mut node: Node<'_>) -> (Node<'_>, usize, usize) {
    let (mut depth, mut brackets) = (0, 0);
    loop {
        depth += usize::from(["array_declarator", "pointer_declarator"].contains(&node.kind()));
        brackets += usize::from(node.kind() == "array_declarator");
        let inner = match node.kind() {
            "reference_declarator" => node.named_child(0),
            _ => node.child_by_field_name("declarator").or_else(|| node.child_by_field_name("name")),
        };
        match inner {
            Some(inner) => node = inner,
            None => return (node, depth, brackets),
        }
    }
}
