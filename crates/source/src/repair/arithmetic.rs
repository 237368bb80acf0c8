//! Operators, brackets, missing terms and remainders.

use tree_sitter::Node;

use super::EditKind::{Modulus, Operator};
use super::proposer::Proposer;
use crate::scope::{Scope, Type};
use crate::shape::{COMPARISONS, Operation, Shape, parts, shape, unwrapped};

const OPERATORS: [(&str, &[(&str, f64)]); 19] = [
    ("+", &[("-", 2.5), ("*", 0.7)]),
    ("-", &[("+", 2.5)]),
    ("*", &[("+", 0.7), ("/", 0.3)]),
    ("/", &[("%", 0.7), ("*", 0.5)]),
    ("//", &[("%", 0.7), ("*", 0.5), ("/", 1.0)]),
    ("%", &[("/", 0.5)]),
    ("**", &[("*", 1.0)]),
    ("<<", &[(">>", 1.0)]),
    (">>", &[("<<", 1.0)]),
    ("&", &[("|", 1.0), ("^", 0.5)]),
    ("|", &[("&", 1.0), ("^", 1.0)]),
    ("^", &[("|", 1.0), ("&", 0.5)]),
    ("=", &[("+=", 1.5), ("-=", 0.2), ("|=", 0.2), ("*=", 0.1)]),
    ("+=", &[("=", 2.0), ("-=", 2.0), ("*=", 0.3), ("^=", 0.2), ("|=", 0.3)]),
    ("-=", &[("+=", 2.0), ("=", 1.0)]),
    ("*=", &[("+=", 1.0), ("=", 0.7)]),
    ("|=", &[("=", 1.0), ("^=", 1.0), ("&=", 0.7)]),
    ("^=", &[("=", 1.0), ("|=", 1.0)]),
    ("%=", &[("/=", 0.3)]),
];

/// What the program takes remainders by, or names as if it did.
pub(super) fn moduli<'t>(scope: &Scope<'t>) -> Vec<&'t str> {
    let syntax = scope.syntax;
    let divisors = syntax.nodes().filter_map(Operation::of).filter(|it| it.is_any(&["%", "%="])).map(|it| it.right);
    let is_modulus = |divisor: &Node<'_>| match shape(*divisor) {
        Shape::Name => true,
        Shape::Number => syntax.text_of(*divisor).len() > 3,
        _ => false,
    };
    let mut names = Vec::from_iter(divisors.filter(is_modulus).map(|divisor| syntax.text_of(divisor)));
    names.extend(scope.variables.iter().map(|it| it.name).filter(|name| name.eq_ignore_ascii_case("mod")));
    names.sort_unstable();
    let mut counted = Vec::from_iter(names.chunk_by(PartialEq::eq));
    counted.sort_by_key(|same| std::cmp::Reverse(same.len()));
    counted.into_iter().map(|same| same[0]).take(2).collect()
}

impl<'t> Proposer<'t> {
    pub(super) fn edit_arithmetic(&mut self, node: Node<'t>) {
        if let Some(operation) = Operation::of(node)
            && self.syntax.stream_of(node).is_none()
        {
            self.edit_operation(node, operation);
        }
        match shape(node) {
            Shape::Update => self.edit_update(node),
            Shape::Unary if self.text(node).starts_with('-') => self.put(Operator, 1.0, node, &self.text(node)[1..]),
            Shape::Parentheses if node.parent().is_some_and(|parent| shape(parent) == Shape::Binary) => {
                self.put(Operator, 0.7, node, self.text(unwrapped(node)));
            }
            _ => {}
        }
        if self.is_read_number(node) && shape(node) != Shape::Number {
            self.add_term(node);
            self.add_remainder(node);
        }
    }

    fn edit_operation(&mut self, node: Node<'t>, operation: Operation<'t>) {
        let kind = self.scope.type_of(operation.left);
        let is_set_here =
            self.scope.variable(operation.left).is_some_and(|it| it.node == operation.left || it.starts_unset());
        if !(kind.may_be_number() || self.is_python())
            || operation.is_any(&["="]) && is_set_here && !self.syntax.is_c_like()
        {
            return;
        }
        let rivals = OPERATORS.iter().find(|(old, _)| operation.is_any(&[old])).map_or(&[][..], |(_, rivals)| rivals);
        // `x += 0` would be a strange way to delete `x = 0`.
        let is_cleared = operation.is_any(&["="]) && self.text(operation.right) == "0";
        for &(new, likelihood) in if is_cleared { &[] } else { rivals } {
            let new = if self.is_python() && new == "/" && !operation.is_any(&["//"]) { "//" } else { new };
            self.put(Operator, likelihood, operation.sign, new);
        }
        let (left, right) = (self.text(operation.left), self.text(operation.right));
        if self.is_python() && operation.is_any(&["/", "/="]) {
            self.put(Operator, 10.0, operation.sign, format!("/{}", operation.sign.kind()));
        }
        if shape(node) == Shape::Assignment {
            for modulus in self.moduli.clone() {
                if let Some(sign) =
                    operation.sign.kind().strip_suffix('=').filter(|sign| ["+", "-", "*"].contains(sign))
                {
                    let right = if sign == "+" { right.into() } else { self.operand(operation.right) };
                    self.put(Modulus, 5.0, node, format!("{left} = ({left} {sign} {right}) % {modulus}"));
                }
            }
            return;
        }
        if rivals.is_empty() {
            return;
        }
        self.put(if operation.is_any(&["%"]) { Modulus } else { Operator }, 1.5, node, left);
        self.put(Operator, 0.5, node, right);
        if operation.is_any(&["/", "//"]) {
            let (top, bottom) = (self.summand(operation.left), self.operand(operation.right));
            self.put(Operator, 2.0, operation.left, format!("({top} + {bottom} - 1)"));
        }
        if operation.is_any(&["%"]) && !self.is_python() {
            self.put_sum(Modulus, 3.0, node, format!("({} + {right}) % {right}", self.text(node)));
        }
        self.regroup(operation);
    }

    /// `a + b * c` was meant as `(a + b) * c`, or `a - b + c` as `a - (b + c)`.
    fn regroup(&mut self, outer: Operation<'t>) {
        let bracket = |first: Node<'_>, last: Node<'_>| {
            let (start, end) = (first.start_byte(), last.end_byte());
            vec![(start..start, "(".to_owned()), (end..end, ")".to_owned())]
        };
        let mut inner = outer.right;
        while let Some(tighter) = Operation::of(inner) {
            self.put_all(Operator, 1.0, bracket(outer.left, tighter.left));
            inner = tighter.left;
        }
        if let Some(earlier) = Operation::of(outer.left)
            && !(earlier.is_any(&["+"]) && outer.is_any(&["+", "-"]))
        {
            self.put_all(Operator, 0.7, bracket(earlier.right, outer.right));
        }
    }

    fn edit_update(&mut self, node: Node<'t>) {
        let [operand] = parts(node)[..] else { return };
        let (name, is_up) = (self.text(operand), self.text(node).contains("++"));
        let (own, other) = if is_up { ("++", "--") } else { ("--", "++") };
        self.put(Operator, 1.5, node, self.text(node).replace(own, other));
        if node.parent().is_some_and(|parent| !matches!(shape(parent), Shape::Action | Shape::Loop)) {
            let is_after = operand.start_byte() == node.start_byte();
            self.put(Operator, 3.0, node, if is_after { format!("{own}{name}") } else { format!("{name}{own}") });
            self.put(Operator, 1.0, node, name);
        } else {
            for step in self.names_like(&Type::Int, node).into_iter().take(3) {
                self.put(Operator, 0.2, node, format!("{name} {}= {step}", &own[1..]));
            }
        }
    }

    fn add_term(&mut self, node: Node<'t>) {
        let Some(parent) = node.parent() else { return };
        let is_index = shape(parent) == Shape::Subscript || parent.kind() == "subscript_argument_list";
        let is_bound = Operation::of(parent).is_some_and(|test| test.is_any(&COMPARISONS) && test.right == node)
            || parent.parent().is_some_and(|call| self.syntax.called(call) == "range");
        if is_index && matches!(shape(node), Shape::Name | Shape::Member) && self.syntax.is_c_like() {
            for stepped in [format!("++{}", self.text(node)), format!("{}++", self.text(node))] {
                self.put(Operator, 0.15, node, stepped);
            }
        }
        let weight = match shape(parent) {
            _ if self.is_result(node) => 1.0,
            _ if is_bound => 0.6,
            _ if is_index => 0.3,
            Shape::Arguments | Shape::Binary => 0.1,
            _ => return,
        };
        for (rank, name) in self.names_like(&Type::Int, node).into_iter().take(6).enumerate() {
            let likelihood = weight * 0.3 / (1.0 + 0.3 * rank as f64);
            self.put_sum(Operator, likelihood, node, format!("{} + {name}", self.summand(node)));
            self.put_sum(Operator, likelihood * 0.7, node, format!("{} - {name}", self.summand(node)));
            self.put_sum(Operator, likelihood * 0.4, node, format!("{name} - {}", self.operand(node)));
            self.put_sum(Operator, likelihood * 0.5, node, format!("{} * {name}", self.operand(node)));
        }
        for constant in self.constants.clone().into_iter().filter(|&constant| constant <= 100).take(4) {
            for sign in ["*", "+", "-", "%"] {
                self.put_sum(Operator, weight * 0.1, node, format!("{} {sign} {constant}", self.operand(node)));
            }
        }
        let half = if self.is_python() { "// 2" } else { "/ 2" };
        for change in ["* 2", half] {
            self.put_sum(Operator, weight * 0.3, node, format!("{} {change}", self.operand(node)));
        }
        self.put_sum(Operator, weight * 0.2, node, format!("-{}", self.operand(node)));
    }

    fn add_remainder(&mut self, node: Node<'t>) {
        let operation = Operation::of(node);
        let is_product = operation.is_some_and(|it| it.is_any(&["*", "/", "//"]));
        let is_reduced = |it: Option<Operation<'_>>| it.is_some_and(|it| it.is_any(&["%"]));
        if is_reduced(operation)
            || is_reduced(node.parent().and_then(Operation::of))
            || self.scope.type_of(node) == Type::Real
        {
            return;
        }
        let likelihood = match (self.is_result(node), operation.is_some()) {
            _ if self.is_printed(node) => 6.0,
            (true, true) => 4.0,
            (true, false) => 0.5,
            (false, _) if is_product => 2.0,
            (false, _) => return,
        };
        for modulus in self.moduli.clone() {
            let value = if is_product { self.text(node).into() } else { self.operand(node) };
            self.put(Modulus, likelihood, node, format!("{value} % {modulus}"));
            if !self.is_python() && self.is_result(node) {
                self.put(Modulus, likelihood * 0.3, node, format!("({value} % {modulus} + {modulus}) % {modulus}"));
            }
        }
    }
}
