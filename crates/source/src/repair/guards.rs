//! The short statements that are most often forgotten: a special case, a mark, and a mirror image.

use tree_sitter::Node;

use super::EditKind::Statement;
use super::proposer::Proposer;
use crate::Language;
use crate::scope::{Place, Type};
use crate::shape::{Shape, ancestors, arguments, body, parts, shape};
use crate::walk::Walk;

/// Of the names or the items that could take part, only the nearest do.
const MOST: usize = 3;

impl<'t> Proposer<'t> {
    pub(super) fn add_guards(&mut self, node: Node<'t>) {
        if shape(node) == Shape::Action && self.is_in_block(node) {
            self.add_mirror_image(node);
        }
        let Some(block) = body(node).filter(|block| shape(*block) == Shape::Block && self.language != Language::Rust)
        else {
            return;
        };
        if shape(node) == Shape::Function {
            self.add_early_returns(node, block);
        } else if self.syntax.is_loop(node) {
            self.add_skips(block);
        }
        self.add_marks(node, block);
    }

    fn is_in_block(&self, node: Node<'t>) -> bool {
        node.parent().is_some_and(|parent| shape(parent) == Shape::Block)
    }

    fn guard(&self, test: &str, action: &str) -> String {
        if self.is_python() { format!("if {test}: {action}") } else { format!("if ({test}) {action};") }
    }

    fn add_early_returns(&mut self, function: Node<'t>, block: Node<'t>) {
        let scope = self.scope;
        let numbers = scope.parameters(function).filter(|parameter| parameter.kind.may_be_number());
        let names = Vec::from_iter(numbers.map(|parameter| parameter.name).take(MOST + 1));
        let gives_value = Walk::new(block).any(|it| shape(it) == Shape::Return && !parts(it).is_empty());
        let mut guards = Vec::new();
        for (nth, one) in names.iter().enumerate() {
            let values = if gives_value {
                vec![format!("return {one}"), "return 0".into(), "return 1".into()]
            } else {
                vec!["return".into()]
            };
            let mut tests = vec![format!("{one} == 0")];
            if let Some(other) = names.get(nth + 1) {
                tests.extend(["==", ">"].map(|sign| format!("{one} {sign} {other}")));
                if self.language == Language::Cpp {
                    guards
                        .extend(["<", ">"].map(|sign| {
                            self.guard(&format!("{one} {sign} {other}"), &format!("swap({one}, {other})"))
                        }));
                }
            }
            guards.extend(tests.iter().flat_map(|test| values.iter().map(|value| self.guard(test, value))));
        }
        for (nth, statement) in parts(block).into_iter().enumerate().take(8) {
            for guard in &guards {
                self.insert_before(Statement, if nth == 0 { 0.5 } else { 0.3 }, statement, guard);
            }
        }
    }

    /// As in `if (v == parent) continue` and `if (seen[v]) continue`.
    fn add_skips(&mut self, block: Node<'t>) {
        for statement in parts(block).into_iter().take(MOST + 1) {
            let visible = self.scope.visible_at(statement.start_byte());
            let is_own = |place, kind: &Type| place != Place::Global && kind.may_be_number();
            let names =
                Vec::from_iter(visible.iter().filter(|it| is_own(it.place, &it.kind)).map(|it| it.name).take(MOST + 1));
            let Some((newest, older)) = names.split_first() else { continue };
            let mut tests = Vec::from_iter(older.iter().map(|other| format!("{newest} == {other}")));
            let flags =
                visible.iter().filter(|it| it.kind == Type::List(Type::Bool.into()) || it.name.starts_with("vis"));
            tests.extend(flags.take(MOST).map(|flags| format!("{}[{newest}]", flags.name)));
            for test in tests {
                self.insert_before(Statement, 0.3, statement, &self.guard(&test, "continue"));
            }
        }
    }

    /// An item that the block names is cleared at its end, as a lazy tag is, or marked at its start.
    fn add_marks(&mut self, owner: Node<'t>, block: Node<'t>) {
        let statements = parts(block);
        let (Some(&first), Some(&last)) = (statements.first(), statements.last()) else { return };
        let scope = self.scope;
        let is_item = |node: &Node<'t>| {
            let is_whole =
                node.parent().is_some_and(|it| !matches!(shape(it), Shape::Subscript | Shape::Member | Shape::Call));
            matches!(shape(*node), Shape::Subscript | Shape::Member) && is_whole
        };
        let is_known_at = |item: Node<'t>, at: usize| {
            Walk::new(item).filter_map(|part| scope.variable(part)).all(|variable| variable.visible.contains(&at))
        };
        let mut seen = Vec::new();
        for item in Walk::new(owner).filter(is_item) {
            let (text, kind) = (self.text(item), scope.type_of(item));
            if seen.contains(&text) || seen.len() > 3 * MOST || !(kind.may_be_number() || kind == Type::Bool) {
                continue;
            }
            seen.push(text);
            let [off, on] = if kind == Type::Bool && self.is_java() { ["false", "true"] } else { ["0", "1"] };
            let is_in_procedure =
                ancestors(item).any(|outer| shape(outer) == Shape::Function) && shape(owner) == Shape::Function;
            let likelihood = if kind == Type::Bool || is_in_procedure { 0.5 } else { 0.12 };
            for (value, share) in [(off, 1.0), (on, 0.6)] {
                let mark = self.statement(&format!("{text} = {value}"));
                if is_known_at(item, first.start_byte()) {
                    self.insert_before(Statement, likelihood * 0.5, first, &mark);
                }
                if is_known_at(item, last.end_byte() - 1) && !matches!(shape(last), Shape::Return | Shape::Jump) {
                    self.insert_after(Statement, likelihood * share, last, &mark);
                }
            }
        }
    }

    /// `add(v, u)` after `add(u, v)`, and `g[v].push(u)` after `g[u].push(v)`.
    fn add_mirror_image(&mut self, statement: Node<'t>) {
        let scope = self.scope;
        let is_own_number =
            |name: &Node<'t>| scope.variable(*name).is_some_and(|it| it.kind.may_be_number() && !it.is_constant);
        let names = Vec::from_iter(Walk::new(statement).filter(is_own_number));
        let is_link = Walk::new(statement).any(|it| shape(it) == Shape::Subscript || arguments(it).len() > 1);
        if let [one, other, ..] = names[..]
            && names.len() <= MOST
            && is_link
        {
            let text = |from: usize, to: usize| &self.syntax.text[from..to];
            let (head, middle) =
                (text(statement.start_byte(), one.start_byte()), text(one.end_byte(), other.start_byte()));
            let image =
                [head, self.text(other), middle, self.text(one), text(other.end_byte(), statement.end_byte())].concat();
            self.insert_after(Statement, 0.6, statement, &image);
        }
    }
}
