//! Statements that should go, move, or come back.

use std::ops::Range;

use tree_sitter::Node;

use super::EditKind::Statement;
use super::proposer::Proposer;
use crate::scope::Type;
use crate::shape::{Operation, Shape, ancestors, body, parts, shape};
use crate::walk::Walk;
use crate::{Language, Syntax};

impl<'t> Proposer<'t> {
    pub(super) fn edit_statements(&mut self, node: Node<'t>) {
        let Some(parent) = node.parent() else { return };
        let is_in_block = shape(parent) == Shape::Block;
        match shape(node) {
            Shape::Comment if is_in_block || self.is_python() => return self.restore(node),
            Shape::Action | Shape::Jump | Shape::Return | Shape::If | Shape::Loop if self.stands_alone(node) => {}
            _ => return,
        }
        self.delete(node, is_in_block);
        self.edit_jump(node);
        if is_in_block {
            self.shift(node, parent);
        }
        if !is_in_block || parts(parent).last() == Some(&node) {
            self.add_jump(node, is_in_block);
        }
    }

    /// Whether another statement could stand in its place.
    fn stands_alone(&self, node: Node<'t>) -> bool {
        node.parent().is_some_and(|parent| match shape(parent) {
            Shape::Block => true,
            _ => body(parent) == Some(node) || parent.kind() == "else_clause" || parent.kind() == "case_statement",
        }) && node.kind().ends_with("_statement")
    }

    fn delete(&mut self, node: Node<'t>, is_in_block: bool) {
        if self.is_needed_by_java(node) {
            return;
        }
        let is_only_one = node.parent().is_some_and(|block| parts(block).len() == 1);
        let shares_line = self.indent(node).is_none() || node.next_sibling().is_some_and(|next| next.kind() == ";");
        let nothing = match self.language {
            Language::Python if is_only_one || shares_line => "pass",
            _ if !is_in_block => "{}",
            _ => "",
        };
        let is_print = |it: Node<'_>| shape(it) == Shape::Action && Walk::new(it).any(|part| self.is_printed(part));
        let likelihood = match shape(node) {
            _ if is_print(node) => 6.0,
            Shape::Jump | Shape::If => 3.0,
            Shape::Loop => 0.5,
            _ => 1.5,
        };
        // Lines that print for debugging come in twos and threes.
        let onwards = std::iter::successors(Some(node), Node::next_named_sibling);
        let prints = Vec::from_iter(onwards.take(4).take_while(|&it| is_in_block && is_print(it)));
        self.put(Statement, likelihood, node, nothing);
        for last in prints.into_iter().skip(1) {
            self.splice(Statement, 3.0, node.start_byte()..last.end_byte(), nothing.into());
        }
    }

    /// Without it, the compiler would complain somewhere else.
    fn is_needed_by_java(&self, statement: Node<'t>) -> bool {
        let sets_first = |part: Node<'t>| {
            let target = Operation::of(part).filter(|it| it.is_any(&["="])).and_then(|it| self.scope.variable(it.left));
            target.is_some_and(|variable| variable.starts_unset() || variable.is_constant)
        };
        let gives_value = |part: Node<'t>| shape(part) == Shape::Return && !parts(part).is_empty();
        self.is_java()
            && shape(statement) != Shape::If
            && Walk::new(statement).any(|part| sets_first(part) || gives_value(part))
    }

    /// The ways to leave that are open at `node`.
    fn jumps(&self, node: Node<'t>) -> Vec<String> {
        let function = ancestors(node).find(|outer| shape(*outer) == Shape::Function);
        let mut inside = ancestors(node).take_while(|outer| Some(*outer) != function);
        let mut jumps =
            if inside.any(|outer| self.syntax.is_loop(outer)) { vec!["break", "continue"] } else { Vec::new() };
        let own = function.and_then(|node| self.scope.functions.iter().find(|it| it.node == node));
        jumps.push(match own {
            None if self.is_python() => "exit()",
            Some(it) if self.is_python() || it.result == Type::Named("void".into()) => "return",
            Some(it) if it.name == "main" && self.syntax.is_c_like() => "return 0",
            _ => "",
        });
        jumps.into_iter().filter(|jump| !jump.is_empty()).map(|jump| self.statement(jump)).collect()
    }

    fn edit_jump(&mut self, node: Node<'t>) {
        let is_exit = parts(node).first().is_some_and(|&call| self.syntax.called(call) == "exit");
        let is_bare_return = shape(node) == Shape::Return && parts(node).iter().all(|&value| self.text(value) == "0");
        if (shape(node) == Shape::Jump || is_exit || is_bare_return) && !self.is_needed_by_java(node) {
            for jump in self.jumps(node) {
                self.put(Statement, 3.0, node, jump);
            }
        }
    }

    /// After the last statement of a branch.
    fn add_jump(&mut self, last: Node<'t>, is_in_block: bool) {
        let owner = ancestors(last).find(|outer| shape(*outer) != Shape::Block);
        if shape(last) != Shape::Action || !owner.is_some_and(|it| shape(it) == Shape::If || it.kind() == "else_clause")
        {
            return;
        }
        for jump in self.jumps(last) {
            if is_in_block {
                self.insert_after(Statement, 1.5, last, &jump);
            } else {
                self.put(Statement, 1.5, last, format!("{{ {} {jump} }}", self.text(last)));
            }
        }
    }

    /// Past its neighbour, out of its block, or into the one before it.
    fn shift(&mut self, node: Node<'t>, block: Node<'t>) {
        let is_movable =
            |it: Node<'_>| !matches!(shape(it), Shape::Declaration | Shape::Function | Shape::Return | Shape::Jump);
        let statements = parts(block);
        let Some(at) = statements.iter().position(|&it| it == node).filter(|_| is_movable(node)) else { return };
        if let Some(&next) = statements.get(at + 1).filter(|&&next| is_movable(next)) {
            self.exchange(Statement, 1.0, node, next);
        }
        if self.text(node).contains('\n') || statements.len() == 1 {
            return;
        }
        let owner =
            block.parent().filter(|it| matches!(shape(*it), Shape::If | Shape::Loop) || it.kind() == "else_clause");
        let whole = owner.and_then(|it| {
            [it].into_iter().chain(ancestors(it)).find(|it| it.parent().is_some_and(|it| shape(it) == Shape::Block))
        });
        if let Some(whole) = whole {
            if at + 1 == statements.len() {
                self.move_to(node, self.after(whole, self.text(node)));
            }
            if at == 0 {
                self.move_to(node, self.before(whole, self.text(node)));
            }
        }
        let inner = |neighbour: Option<&Node<'t>>| body(*neighbour?).filter(|it| shape(*it) == Shape::Block).map(parts);
        if let Some(&last) = inner(statements[..at].last()).unwrap_or_default().last() {
            self.move_to(node, self.after(last, self.text(node)));
        }
        if let Some(&first) = inner(statements.get(at + 1)).unwrap_or_default().first() {
            self.move_to(node, self.before(first, self.text(node)));
        }
        for &farther in
            statements.iter().skip(at + 2).take(3).filter(|&&it| !matches!(shape(it), Shape::Return | Shape::Jump))
        {
            self.move_to(node, self.after(farther, self.text(node)));
        }
    }

    fn move_to(&mut self, node: Node<'t>, insertion: (Range<usize>, String)) {
        let from = self.syntax.text[..node.start_byte()].trim_end().len();
        self.put_all(Statement, 0.6, vec![(from..node.end_byte(), String::new()), insertion]);
    }

    /// Code that was made a comment.
    fn restore(&mut self, comment: Node<'t>) {
        let code = self.text(comment).trim_start_matches(['#', '/']).trim();
        let is_code = if self.is_python() { code.contains(['(', '=', ':']) } else { code.ends_with([';', '}']) };
        let whole = if self.is_python() { code.into() } else { format!("void f() {{ {code} }}") };
        if is_code && Syntax::new(self.language, &whole).root().is_some_and(|root| !root.has_error()) {
            self.put(Statement, if code.contains("print") { 1.0 } else { 5.0 }, comment, code);
        }
    }
}
