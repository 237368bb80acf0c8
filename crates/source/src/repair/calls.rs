//! The wrong function of two, and a `min`, a `max` or an `abs` that is missing.

use tree_sitter::Node;

use super::EditKind::Call;
use super::proposer::Proposer;
use crate::Language;
use crate::scope::Type;
use crate::shape::{Operation, Shape, arguments, callee, receiver, shape};

/// Names that are easily taken for each other.
const TWINS: [&[&str]; 22] = [
    &["min", "max"],
    &["floor", "ceil", "round"],
    &["lower_bound", "upper_bound"],
    &["bisect_left", "bisect_right", "bisect"],
    &["pop", "popleft"],
    &["append", "appendleft", "extend"],
    &["any", "all"],
    &["find", "rfind"],
    &["indexOf", "lastIndexOf"],
    &["front", "back"],
    &["push_back", "push_front"],
    &["pop_back", "pop_front"],
    &["pollFirst", "pollLast"],
    &["addFirst", "addLast"],
    &["first", "last"],
    &["floorKey", "lowerKey"],
    &["ceilingKey", "higherKey"],
    &["upper", "lower"],
    &["toUpperCase", "toLowerCase"],
    &["min_element", "max_element"],
    &["permutations", "combinations"],
    &["list", "set", "sorted"],
];
/// Java's names, which Python and C++ do not share.
const JAVA_TWINS: [&[&str]; 7] = [
    &["print", "println"],
    &["next", "nextLine"],
    &["floor", "lower"],
    &["ceiling", "higher"],
    &["HashSet", "TreeSet"],
    &["HashMap", "TreeMap"],
    &["MAX_VALUE", "MIN_VALUE"],
];

impl<'t> Proposer<'t> {
    pub(super) fn edit_calls(&mut self, node: Node<'t>) {
        if shape(node) == Shape::Call {
            self.edit_call(node);
        } else if self.is_java() && node.child_count() == 0 && self.text(node).starts_with(char::is_uppercase) {
            self.put_twins(node);
        }
        if self.language == Language::Rust {
            return;
        }
        if self.is_read_number(node) && shape(node) != Shape::Number {
            self.bound(node);
        }
        if self.is_python() && self.is_read(node) && self.is_result(node)
            || node.parent().is_some_and(|it| it.kind() == "for_statement")
        {
            self.reorder_in_python(node);
        }
    }

    fn edit_call(&mut self, call: Node<'t>) {
        let (Some(name), arguments) = (callee(call), arguments(call)) else { return };
        self.put_twins(name);
        let scope = self.scope;
        if let Some(own) = scope.functions.iter().find(|function| function.name == self.syntax.text_of(name)) {
            let count = |function: Node<'_>| scope.parameters(function).count();
            let rivals = scope.functions.iter().filter(|it| it.result.is_like(&own.result) || it.result == own.result);
            for rival in rivals
                .filter(|it| {
                    count(it.node) == count(own.node) && it.name != "main" && it.node.parent() == own.node.parent()
                })
                .take(6)
            {
                self.put(Call, 0.8, name, rival.name);
            }
        }
        if !self.is_read(call) {
            return;
        }
        let kind = scope.type_of(call);
        for &argument in arguments.iter().take(2) {
            if arguments.len() <= 2 && (self.is_python() || scope.type_of(argument).is_like(&kind)) {
                self.put_sum(Call, 0.8, call, self.text(argument).into());
            }
        }
        if let (Some(object), [argument]) = (receiver(call), &arguments[..])
            && scope.type_of(object) == scope.type_of(*argument)
            && scope.variable(object).is_some()
        {
            self.exchange(Call, 2.0, object, *argument);
        }
        if let ("abs", [value]) = (self.syntax.text_of(name), &arguments[..]) {
            self.put_sum(Call, 0.8, call, format!("-{}", self.operand(*value)));
        }
        if let Some(object) = receiver(call).filter(|_| self.is_python() && arguments.is_empty()) {
            self.put(Call, 0.5, call, self.text(object));
        }
        if self.is_python() && self.syntax.text_of(name) == "readline" {
            self.put(Call, 2.0, call, format!("{}.strip()", self.text(call)));
        }
    }

    fn put_twins(&mut self, name: Node<'t>) {
        let (old, own) = (self.text(name), if self.is_java() { &JAVA_TWINS[..] } else { &[] });
        for twins in TWINS.iter().chain(own).filter(|twins| twins.contains(&old)) {
            for &twin in *twins {
                self.put(Call, 6.0 / twins.len() as f64, name, twin);
            }
        }
    }

    fn bound(&mut self, node: Node<'t>) {
        let (text, kind) = (self.text(node), self.scope.type_of(node));
        let is_difference = Operation::of(node).is_some_and(|it| it.is_any(&["-"]));
        if is_difference {
            self.put(Call, 1.5, node, format!("{}({text})", self.maths("abs")));
        }
        // C has no `max`.
        if self.language == Language::C || !(self.is_result(node) || is_difference) {
            return;
        }
        let zero = if kind == Type::Long && !self.is_java() { "0LL" } else { "0" };
        let mut limits = vec![("max", zero, if is_difference { 1.5 } else { 0.8 })];
        if let Some(assignment) = node.parent().and_then(Operation::of).filter(|it| it.is_any(&["="]))
            && self.scope.variable(assignment.left).is_none_or(|it| it.node != assignment.left && !it.starts_unset())
        {
            let old = self.text(assignment.left);
            limits.extend([("max", old, 2.0), ("min", old, 2.0)]);
        }
        for name in self.names_like(&kind, node).into_iter().take(5) {
            // C++ takes only two of one type.
            if self.language != Language::Cpp
                || self.scope.named(name, node.start_byte()).is_some_and(|it| it.kind == kind)
            {
                limits.extend([("min", name, 0.2), ("max", name, 0.12)]);
            }
        }
        for (function, limit, likelihood) in limits {
            self.put(Call, likelihood, node, format!("{}({limit}, {text})", self.maths(function)));
        }
    }

    fn reorder_in_python(&mut self, node: Node<'t>) {
        if self.is_python()
            && matches!(self.scope.type_of(node), Type::List(_) | Type::Named(_))
            && shape(node) != Shape::Block
        {
            let text = self.text(node);
            if self.syntax.called(node) != "range" && (self.is_read(node) || node.kind() == "list_comprehension") {
                self.put(Call, 1.0, node, format!("sorted({text})"));
                self.put(Call, 0.4, node, format!("sorted(set({text}))"));
                self.put(Call, 0.4, node, format!("{}[::-1]", self.operand(node)));
                self.put(Call, 0.4, node, format!("{}[1:]", self.operand(node)));
            }
        }
    }
}
