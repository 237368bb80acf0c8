//! A call that was forgotten: of the program's own procedure, or of a sort.

use tree_sitter::Node;

use super::EditKind::Statement;
use super::proposer::Proposer;
use crate::Language;
use crate::scope::{Scope, Type};
use crate::shape::{Shape, ancestors, arguments, parts, shape};
use crate::walk::Walk;

const MOST_WAYS: usize = 3;

/// A function that gives nothing back.
pub(super) struct Procedure<'t> {
    node: Node<'t>,
    name: &'t str,
    /// The arguments of each of its calls, and then its own parameters.
    ways_to_call: Vec<Vec<&'t str>>,
}

pub(super) fn all<'t>(scope: &Scope<'t>) -> Vec<Procedure<'t>> {
    let syntax = scope.syntax;
    let gives_value = |function| Walk::new(function).any(|it| shape(it) == Shape::Return && !parts(it).is_empty());
    let calls = Vec::from_iter(
        syntax.nodes().filter(|node| shape(*node) == Shape::Call).map(|call| (syntax.called(call), call)),
    );
    let functions = scope.functions.iter().filter(|function| function.name != "main" && !gives_value(function.node));
    let procedures = functions.map(|function| {
        let own_calls = calls.iter().filter(|(name, _)| *name == function.name);
        let words = |call| arguments(call).into_iter().map(|argument| syntax.text_of(argument)).collect();
        let mut ways_to_call: Vec<Vec<_>> = own_calls.map(|&(_, call)| words(call)).collect();
        ways_to_call.push(scope.parameters(function.node).map(|parameter| parameter.name).collect());
        Procedure { node: function.node, name: function.name, ways_to_call }
    });
    procedures.collect()
}

impl<'t> Proposer<'t> {
    pub(super) fn add_procedures(&mut self, node: Node<'t>) {
        let is_statement =
            node.kind().ends_with("_statement") || matches!(shape(node), Shape::Declaration | Shape::Loop);
        if is_statement && node.parent().is_some_and(|parent| shape(parent) == Shape::Block) {
            self.add_calls(node);
            self.add_sorting(node);
        }
    }

    /// Such as `pushdown(p)`, wherever its arguments can be named.
    fn add_calls(&mut self, node: Node<'t>) {
        let (at, mut calls) = (node.start_byte(), Vec::new());
        for Procedure { node: function, name, ways_to_call } in &self.procedures {
            if function.byte_range().contains(&at) || self.syntax.is_c_like() && function.start_byte() > at {
                continue;
            }
            let likelihood = if ways_to_call.len() == 1 { 3.0 } else { 0.4 };
            let possible =
                ways_to_call.iter().filter(|names| names.iter().all(|name| self.scope.named(name, at).is_some()));
            calls.extend(possible.take(MOST_WAYS).map(|names| (format!("{name}({})", names.join(", ")), likelihood)));
        }
        let is_last = node.next_named_sibling().is_none() && !matches!(shape(node), Shape::Return | Shape::Jump);
        for (call, likelihood) in calls {
            self.insert_before(Statement, likelihood, node, &self.statement(&call));
            if is_last {
                self.insert_after(Statement, likelihood, node, &self.statement(&call));
            }
        }
    }

    /// Before a statement of the outermost block that uses a list.
    fn add_sorting(&mut self, node: Node<'t>) {
        if ancestors(node).any(|outer| self.syntax.is_loop(outer) || shape(outer) == Shape::If) {
            return;
        }
        let scope = self.scope;
        let lists =
            Walk::new(node).filter_map(|part| scope.variable(part)).filter(|it| it.node.end_byte() < node.start_byte());
        for list in lists.filter(|it| matches!(it.kind, Type::List(_))).take(3) {
            let name = list.name;
            let codes = match self.language {
                Language::Python | Language::Rust => vec![format!("{name}.sort()")],
                Language::Java if list.start.is_some_and(|it| it.kind() == "array_creation_expression") => {
                    vec![format!("java.util.Arrays.sort({name})")]
                }
                Language::Java => vec![format!("java.util.Collections.sort({name})")],
                Language::Cpp if list.brackets == 0 => vec![format!("sort({name}.begin(), {name}.end())")],
                _ => Vec::new(),
            };
            for code in codes {
                self.insert_before(Statement, 0.7, node, &self.statement(&code));
            }
        }
    }
}
