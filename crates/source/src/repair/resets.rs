//! What an earlier test, or an earlier round of a loop, has left behind.

use tree_sitter::Node;

use super::EditKind::Reset;
use super::proposer::Proposer;
use crate::Language;
use crate::scope::{Type, Variable};
use crate::shape::{Shape, ancestors, body, parts, shape};
use crate::walk::Walk;

impl<'t> Proposer<'t> {
    pub(super) fn add_resets(&mut self, node: Node<'t>) {
        if shape(node) == Shape::Declaration && self.syntax.is_c_like() {
            return self.add_starts(node);
        }
        let is_outermost_loop = self.syntax.is_loop(node) && !ancestors(node).any(|outer| self.syntax.is_loop(outer));
        if !(self.syntax.is_loop(node) || shape(node) == Shape::Function) {
            return;
        }
        let Some(&first) = body(node).filter(|it| shape(*it) == Shape::Block).map(parts).unwrap_or_default().first()
        else {
            return;
        };
        let scope = self.scope;
        let used =
            Vec::from_iter(Walk::new(node).filter_map(|part| scope.variable(part)).map(|variable| variable.node));
        // A loop over tests may leave the work to functions.
        let calls_own =
            Walk::new(node).any(|call| scope.functions.iter().any(|it| it.name == self.syntax.called(call)));
        let may_be_per_test = calls_own
            && (is_outermost_loop || scope.parameters(node).next().is_none() && shape(node) == Shape::Function);
        for variable in scope.visible_at(first.start_byte()) {
            let is_outer = variable.node.start_byte() < node.start_byte() && !variable.is_constant;
            let is_used = used.contains(&variable.node);
            if is_outer && (is_used || may_be_per_test) {
                let weight = if is_outermost_loop || may_be_per_test { 0.5 } else { 0.2 };
                for code in self.resets_of(variable) {
                    // A second pass may need what the first has used.
                    if is_used && is_outermost_loop && node.parent().is_some_and(|it| shape(it) == Shape::Block) {
                        self.insert_before(Reset, weight, node, &self.statement(&code));
                    }
                    self.insert_before(
                        Reset,
                        if is_used { weight } else { weight / 2.0 },
                        first,
                        &self.statement(&code),
                    );
                }
            }
        }
    }

    fn resets_of(&self, variable: &Variable<'t>) -> Vec<String> {
        let name = variable.name;
        let start = variable
            .start
            .filter(|start| !["argument_list", "parameter_list", "array_initializer"].contains(&start.kind()));
        let reads = |start: Node<'_>| {
            Walk::new(start)
                .any(|it| ["input", "read", "next"].iter().any(|word| self.syntax.called(it).starts_with(word)))
        };
        match (&variable.kind, start) {
            (_, Some(start)) if reads(start) => Vec::new(),
            (Type::List(item), _) if variable.brackets > 0 => {
                let mut innermost = &**item;
                for _ in 1..variable.brackets {
                    let Type::List(inner) = innermost else { break };
                    innermost = inner;
                }
                let is_container = matches!(innermost, Type::List(_) | Type::Text)
                    || matches!(innermost, Type::Named(it) if it.contains('<'));
                if is_container {
                    vec![format!("for (auto &each : {name}) each.clear()")]
                } else {
                    vec![format!("memset({name}, 0, sizeof {name})")]
                }
            }
            (_, Some(start)) => vec![format!("{name} = {}", self.text(start))],
            (Type::Bool, None) if self.language != Language::C => vec![format!("{name} = false")],
            (kind, None) if kind.is_number() => vec![format!("{name} = 0")],
            (Type::List(_) | Type::Text | Type::Named(_), None) if self.language == Language::Cpp => {
                vec![format!("{name} = decltype({name})()")]
            }
            _ => Vec::new(),
        }
    }

    fn add_starts(&mut self, declaration: Node<'t>) {
        let scope = self.scope;
        for declarator in declaration.children_by_field_name("declarator", &mut declaration.walk()) {
            let is_own =
                |it: &&Variable<'_>| declarator.byte_range().contains(&it.node.start_byte()) && it.starts_unset();
            let starts: &[&str] = match scope.variables.iter().find(is_own) {
                Some(variable) if variable.brackets > 0 => &["{0}"],
                Some(variable) if variable.kind.is_number() || variable.kind == Type::Bool => &["0", "1"],
                _ => continue,
            };
            for start in starts {
                self.put(Reset, 0.5, declarator, format!("{} = {start}", self.text(declarator)));
            }
        }
    }
}
