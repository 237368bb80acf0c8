//! The code that a Python program gets to whatever its conditions say. A pasted library's unused functions are not.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use crate::Syntax;
use crate::walk::Walk;

/// The identifiers in such code, in no particular order.
pub(super) fn identifiers<'tree>(syntax: &'tree Syntax<'_>) -> Vec<Node<'tree>> {
    let (mut found, mut mentioned) = (Vec::new(), HashSet::new());
    let mut reached = Vec::from_iter(syntax.root());
    // The bodies of the definitions that nothing has mentioned yet.
    let mut waiting: HashMap<&str, Vec<Node<'_>>> = HashMap::new();
    while let Some(body) = reached.pop() {
        let mut walk = Walk::new(body);
        while let Some(node) = walk.next() {
            if let Some((name, body)) = definition(syntax, node) {
                walk.skip_children();
                if mentioned.contains(name) || name == "__init__" {
                    reached.push(body);
                } else {
                    waiting.entry(name).or_default().push(body);
                }
            } else if is_conditional(syntax, node) {
                walk.skip_children();
            } else if node.kind() == "identifier" {
                let name = syntax.text_of(node);
                mentioned.insert(name);
                reached.extend(waiting.remove(name).unwrap_or_default());
                found.push(node);
            }
        }
    }
    found
}

/// The name and the body of a function, a class or a named lambda.
fn definition<'a, 'tree>(syntax: &Syntax<'a>, node: Node<'tree>) -> Option<(&'a str, Node<'tree>)> {
    match node.kind() {
        "function_definition" | "class_definition" => {
            Some((syntax.text_of_field(node, "name"), node.child_by_field_name("body")?))
        }
        "assignment" => {
            let lambda = node.child_by_field_name("right").filter(|value| value.kind() == "lambda")?;
            Some((syntax.text_of_field(node, "left"), lambda))
        }
        _ => None,
    }
}

fn is_conditional(syntax: &Syntax<'_>, node: Node<'_>) -> bool {
    match node.kind() {
        "if_statement" => !syntax.text_of_field(node, "condition").starts_with("__name__"),
        kind => ["try_statement", "conditional_expression", "boolean_operator"].contains(&kind),
    }
}
