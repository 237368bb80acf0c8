//! Comparisons, and conditions that ask too much or too little.

use tree_sitter::Node;

use super::EditKind::Condition;
use super::proposer::Proposer;
use crate::Language;
use crate::scope::Type;
use crate::shape::{COMPARISONS, CONNECTIVES, Operation, Shape, parts, shape, unwrapped};
use crate::walk::Walk;

/// The special cases that a condition most often forgets.
const LIMITS: [(&str, f64); 4] = [("> 0", 1.0), (">= 0", 0.7), ("!= 0", 0.5), ("> 1", 0.4)];
const EXCEPTIONS: [(&str, f64); 4] = [("== 0", 1.0), ("== 1", 0.7), ("< 0", 0.5), ("== -1", 0.2)];

impl<'t> Proposer<'t> {
    pub(super) fn edit_logic(&mut self, node: Node<'t>) {
        if shape(node) == Shape::Binary {
            let signs = Vec::from_iter(node.children(&mut node.walk()).filter(|child| !child.is_named()));
            signs.into_iter().for_each(|sign| self.edit_comparison(sign));
            self.edit_connective(node);
            self.compare_contents(node);
        }
        if shape(node) == Shape::Truth {
            let spellings = if self.is_python() { ["True", "False"] } else { ["true", "false"] };
            self.put(Condition, 2.0, node, spellings[usize::from(self.text(node) == spellings[0])]);
        }
        if shape(node) == Shape::Unary
            && self.scope.type_of(node) == Type::Bool
            && let [operand] = parts(node)[..]
        {
            self.put(Condition, 2.5, node, self.text(operand));
        }
        if let Some(test) = self.syntax.condition(node) {
            self.edit_condition(test, if shape(node) == Shape::Loop { 0.3 } else { 1.0 });
            self.edit_keyword(node);
        }
    }

    fn edit_comparison(&mut self, sign: Node<'t>) {
        let old = sign.kind();
        if let Some(new) = [("in", "not in"), ("not in", "in"), ("is", "==")].iter().find(|(own, _)| *own == old) {
            return self.put(Condition, 2.0, sign, new.1);
        }
        if !COMPARISONS.contains(&old) {
            return;
        }
        let is_ordered = |operand: Node<'_>| {
            matches!(self.scope.type_of(operand), Type::Char | Type::Int | Type::Long | Type::Real | Type::Unknown)
        };
        let is_equality = |sign| ["==", "!="].contains(&sign);
        let has_order = !self.is_java() || sign.parent().is_some_and(|test| parts(test).into_iter().all(is_ordered));
        for new in COMPARISONS.into_iter().filter(|&new| has_order || is_equality(new)) {
            let likelihood = match (is_equality(old), is_equality(new)) {
                (false, false) if old[..1] == new[..1] => 10.0,
                // A comparison for sorting must stay strict.
                (false, false) if old.len() == new.len() => 2.5,
                (false, false) => 1.0,
                (true, true) => 2.5,
                (true, false) => 1.5,
                (false, true) => 0.8,
            };
            self.put(Condition, likelihood, sign, new);
        }
    }

    fn edit_connective(&mut self, node: Node<'t>) {
        let Some(joint) = Operation::of(node).filter(|joint| joint.is_any(&CONNECTIVES)) else { return };
        let (and, or) = self.connectives();
        let new = if joint.is_any(&[and]) { or } else { and };
        self.put(Condition, 3.0, joint.sign, new);
        let same = Walk::new(node).filter(|part| part.kind() == joint.sign.kind());
        self.put_all(Condition, 1.5, same.map(|sign| (sign.byte_range(), new.into())).collect());
        for kept in [joint.left, joint.right] {
            self.put(Condition, 2.0, node, self.text(kept));
        }
        // `a and b or c` was meant as `a and (b or c)`, and likewise the other way round.
        if joint.is_any(&[or]) {
            let (left, right) = (self.text(joint.left), self.text(joint.right));
            if let Some(inner) = Operation::of(joint.left).filter(|inner| inner.is_any(&[and])) {
                let (first, second) = (self.text(inner.left), self.text(inner.right));
                self.put(Condition, 3.0, node, format!("{first} {and} ({second} {or} {right})"));
            }
            if let Some(inner) = Operation::of(joint.right).filter(|inner| inner.is_any(&[and])) {
                let (second, third) = (self.text(inner.left), self.text(inner.right));
                self.put(Condition, 3.0, node, format!("({left} {or} {second}) {and} {third}"));
            }
        }
    }

    /// Java's `==` asks whether two objects are one.
    fn compare_contents(&mut self, node: Node<'t>) {
        let Some(test) = Operation::of(node).filter(|test| self.is_java() && test.is_any(&["==", "!="])) else {
            return;
        };
        let may_be_object = |side: Node<'_>| {
            let is_fetched = shape(side) == Shape::Call && self.scope.type_of(side) == Type::Unknown;
            is_fetched || matches!(self.scope.type_of(side), Type::Text | Type::Named(_) | Type::List(_))
        };
        if may_be_object(test.left) && self.text(test.right) != "null" && shape(test.right) != Shape::Number {
            let not = if test.is_any(&["!="]) { "!" } else { "" };
            self.put(
                Condition,
                10.0,
                node,
                format!("{not}{}.equals({})", self.operand(test.left), self.text(test.right)),
            );
        }
    }

    fn edit_condition(&mut self, test: Node<'t>, weight: f64) {
        let (and, or) = self.connectives();
        if !matches!(shape(test), Shape::Unary | Shape::Truth)
            && Operation::of(test).is_none_or(|it| it.is_any(&CONNECTIVES))
        {
            let not = if self.is_python() { "not " } else { "!" };
            self.put(Condition, 2.0 * weight, test, format!("{not}{}", self.operand(test)));
        }
        let is_choice = Operation::of(test).is_some_and(|it| it.is_any(&[or, "="]));
        let (own, whole) = (self.text(test), if is_choice { self.operand(test) } else { self.text(test).into() });
        let mut subjects = Vec::new();
        for part in Walk::new(test).filter(|&part| matches!(shape(part), Shape::Name | Shape::Subscript | Shape::Call))
        {
            if self.is_read_number(part) && !subjects.contains(&self.text(part)) {
                subjects.push(self.text(part));
            }
        }
        subjects.truncate(4);
        let tested = subjects.len();
        let others =
            Vec::from_iter(self.names_like(&Type::Int, test).into_iter().filter(|name| !subjects.contains(name)));
        subjects.extend(others.into_iter().take(5));
        for (nth, subject) in subjects.iter().enumerate() {
            let weight = weight * if nth < tested { 0.6 } else { 0.25 };
            for (limit, share) in LIMITS {
                self.put(Condition, weight * share, test, format!("{subject} {limit} {and} {whole}"));
            }
            for (exception, share) in EXCEPTIONS {
                self.put(Condition, weight * share, test, format!("{subject} {exception} {or} {own}"));
            }
            for (other, sign) in subjects[nth + 1..].iter().flat_map(|other| COMPARISONS.map(|sign| (other, sign))) {
                self.put(Condition, weight * 0.12, test, format!("{subject} {sign} {other} {and} {whole}"));
                self.put(Condition, weight * 0.06, test, format!("{subject} {sign} {other} {or} {own}"));
            }
        }
        if let Some(assignment) = Operation::of(unwrapped(test)).filter(|it| it.is_any(&["="])) {
            self.put(Condition, 20.0, assignment.sign, "==");
        }
    }

    /// `if` for `while` or for `else if`, and back.
    fn edit_keyword(&mut self, node: Node<'t>) {
        let Some(keyword) = node.child(0) else { return };
        let has_else = node.child_by_field_name("alternative").is_some();
        match keyword.kind() {
            "if" if !has_else => self.put(Condition, 1.0, keyword, "while"),
            "while" if !has_else => self.put(Condition, 0.5, keyword, "if"),
            "elif" => self.put(Condition, 3.0, keyword, "if"),
            _ => {}
        }
        if keyword.kind() != "if" || self.language == Language::Rust {
            return;
        }
        match node.prev_sibling() {
            Some(before) if before.kind() == "else" => {
                self.splice(Condition, 3.0, before.start_byte()..keyword.end_byte(), "if".into());
            }
            Some(before) if shape(before) == Shape::If && before.child_by_field_name("alternative").is_none() => {
                let new = if self.is_python() { "elif" } else { "else if" };
                let changes =
                    vec![(before.start_byte()..before.start_byte(), String::new()), (keyword.byte_range(), new.into())];
                self.put_all(Condition, 1.5, changes);
            }
            _ => {}
        }
    }

    fn connectives(&self) -> (&'static str, &'static str) {
        if self.is_python() { ("and", "or") } else { ("&&", "||") }
    }
}
