//! Bounds, indices and constants that are off, mostly by one.

use tree_sitter::Node;

use super::EditKind;
use super::proposer::Proposer;
use crate::scope::Type;
use crate::shape::{COMPARISONS, Operation, Shape, ancestors, parts, shape};
use crate::{Language, Syntax};

const MOST_CONSTANTS: usize = 24;
/// A number from here on may be meant as a limit, or as infinity.
const LARGE: i128 = 100;
const MODULI: [i128; 2] = [998_244_353, 1_000_000_007];

/// The numbers that a wrong one may have been meant as. The reference's come first.
pub(super) fn constants<'t>(syntax: &Syntax<'t>, reference: Option<&Syntax<'t>>) -> Vec<i128> {
    let all = reference.into_iter().chain([syntax]).flat_map(Syntax::constants);
    let mut constants = Vec::new();
    for number in all.filter(|number| (3..=i128::from(i64::MAX)).contains(number)) {
        if constants.len() < MOST_CONSTANTS && !constants.contains(&number) {
            constants.push(number);
        }
    }
    constants
}

impl Proposer<'_> {
    pub(super) fn edit_numbers(&mut self, node: Node<'_>) {
        if node.kind() == "preproc_def" {
            return self.edit_macro_constant(node);
        }
        if shape(node) == Shape::Declaration {
            self.enlarge_together(node);
        }
        if let Some(size) = node.child_by_field_name("size").filter(|_| node.kind() == "array_declarator") {
            return self.about(self.text(crate::declared::unbracketed(node).0), |own| own.enlarge(size));
        }
        if ancestors(node).take(4).any(|outer| outer.kind() == "array_declarator") || !self.is_read_number(node) {
            return;
        }
        match self.value(node) {
            Some(value) => self.edit_constant(node, value),
            None => self.nudge(node),
        }
        if self.is_length(node) {
            self.enlarge(node);
        }
    }

    /// Of an expression with no names in it.
    fn value(&self, node: Node<'_>) -> Option<i128> {
        match (shape(node), Operation::of(node)) {
            (Shape::Number, _) => {
                let text = self.text(node);
                let digits = text.trim_start_matches('-');
                crate::constants::whole_number(digits).map(|value| if digits == text { value } else { -value })
            }
            (Shape::Unary, _) if self.text(node).starts_with('-') => Some(-self.value(*parts(node).first()?)?),
            (Shape::Parentheses, _) => self.value(*parts(node).first()?),
            (Shape::Cast, _) => self.value(node.child_by_field_name("value")?),
            (Shape::Binary, Some(Operation { left, sign, right })) => {
                let (left, right) = (self.value(left)?, self.value(right)?);
                match sign.kind() {
                    "+" => left.checked_add(right),
                    "-" => left.checked_sub(right),
                    "*" => left.checked_mul(right),
                    "**" => left.checked_pow(right.try_into().ok()?),
                    "<<" => left.checked_mul(2_i128.checked_pow(right.try_into().ok()?)?),
                    _ => None,
                }
            }
            _ => None,
        }
        .filter(|value| value.unsigned_abs() < 1 << 100)
    }

    fn edit_constant(&mut self, node: Node<'_>, value: i128) {
        let is_literal = shape(node) == Shape::Number || value == -1;
        if is_literal && !self.text(node).contains(['e', '.', 'x']) {
            let suffix = self.text(node).trim_start_matches(|c: char| c.is_ascii_digit() || "-_'".contains(c));
            let is_in_table = node.parent().is_some_and(|parent| parent.named_child_count() > 8);
            let likelihood = if is_in_table { 1.0 } else { 8.0 };
            for (new, share) in
                [(value + 1, 1.0), (value - 1, 1.0), (value + 2, 0.15), (0, 0.2), (1, 0.2), (-value, 0.1)]
            {
                self.put_number(node, likelihood * share, new, suffix);
            }
        } else {
            self.nudge(node);
        }
        if value.abs() >= LARGE {
            self.enlarge_constant(node, value);
        } else if is_literal && self.is_result(node) {
            for infinity in self.infinities() {
                self.put_sum(EditKind::Number, 0.3, node, format!("-{infinity}"));
                self.put_sum(EditKind::Number, 0.2, node, infinity.into());
            }
        }
        if value.abs() > 2 {
            for other in self.constants.clone() {
                let is_near = (other / 20..=other * 20).contains(&value.abs());
                self.put_number(node, if is_near { 1.5 } else { 0.3 }, other * value.signum(), "");
            }
        }
        let names = self.names_like(&Type::Int, node).into_iter().take(6).map(String::from);
        let twins = self.twins_on_line(node);
        for (rank, name) in Vec::from_iter(names.enumerate().chain(self.lengths_at(node).into_iter().enumerate())) {
            let likelihood = if value.abs() > 1 { 1.2 } else { 0.4 } / (1.0 + 0.3 * rank as f64);
            if twins.len() > 1 && twins[0] == node && value.abs() > 1 {
                self.put_all(
                    EditKind::Variable,
                    likelihood,
                    twins.iter().map(|it| (it.byte_range(), name.clone())).collect(),
                );
            }
            self.put(EditKind::Variable, likelihood, node, name);
        }
    }

    fn put_number(&mut self, node: Node<'_>, likelihood: f64, value: i128, suffix: &str) {
        let is_long = i32::try_from(value).is_err() && self.is_java();
        let text = format!("{value}{}", if is_long { "L" } else { suffix });
        let outer = node.parent().and_then(|parent| Some((parent, Operation::of(parent)?)));
        match outer {
            // People write `n`, not `n + 0`.
            Some((parent, sum)) if value == 0 && sum.right == node && sum.is_any(&["+", "-"]) => {
                self.put(EditKind::Number, likelihood, parent, self.text(sum.left));
            }
            Some((_, sum)) if value < 0 && sum.right == node && sum.is_any(&["+", "-"]) => {}
            _ if value < 0 => self.put_sum(EditKind::Number, likelihood, node, text),
            _ => self.put(EditKind::Number, likelihood, node, text),
        }
    }

    fn enlarge_constant(&mut self, node: Node<'_>, value: i128) {
        let sign = if value < 0 { "-" } else { "" };
        for infinity in self.infinities() {
            self.put_sum(EditKind::Number, 3.0, node, format!("{sign}{infinity}"));
        }
        for (change, likelihood) in [("* 2", 1.5), ("* 10", 1.5), ("* 1000", 0.7), ("+ 10", 1.0)] {
            self.put_sum(EditKind::Number, likelihood, node, format!("{} {change}", self.operand(node)));
        }
        if MODULI.iter().any(|modulus| (modulus / 20..=modulus * 20).contains(&value)) {
            for modulus in MODULI {
                self.put_number(node, 2.0, modulus, "");
            }
        }
    }

    fn infinities(&self) -> Vec<&'static str> {
        match self.language {
            Language::Python => vec!["10**18", "10**30"],
            Language::Java => vec!["Integer.MAX_VALUE", "(long) 2e18"],
            Language::Rust => Vec::new(),
            _ => vec!["2000000000", "2000000000000000000"],
        }
    }

    fn nudge(&mut self, node: Node<'_>) {
        let likelihood = self.likelihood_of_nudge(node);
        let ends_in_number =
            Operation::of(node).is_some_and(|sum| sum.is_any(&["+", "-"]) && shape(sum.right) == Shape::Number);
        if likelihood > 0.0 && !ends_in_number {
            for (change, share) in [("+ 1", 1.0), ("- 1", 0.7)] {
                self.put_sum(EditKind::Number, likelihood * share, node, format!("{} {change}", self.summand(node)));
            }
        }
    }

    fn likelihood_of_nudge(&self, node: Node<'_>) -> f64 {
        let Some(parent) = node.parent() else { return 0.0 };
        let outer = parent.parent();
        match (shape(parent), Operation::of(parent)) {
            _ if ancestors(node)
                .take(4)
                .any(|it| self.syntax.loop_macro(it).is_some_and(|(_, all)| all.contains(&node))) =>
            {
                8.0
            }
            (Shape::Arguments, _) if outer.is_some_and(|call| self.syntax.called(call) == "range") => 8.0,
            (Shape::Parentheses, _) if parent.kind() != "condition_clause" => self.likelihood_of_nudge(parent),
            (Shape::Binary, Some(test)) if test.is_any(&COMPARISONS) => {
                if test.left == node {
                    0.5
                } else {
                    1.5
                }
            }
            (Shape::Binary, Some(product)) if product.is_any(&["*", "/", "//", "%", "**", "<<", ">>"]) => 0.8,
            _ if self.is_result(node) => 2.0,
            (Shape::Subscript | Shape::Arguments, _) => 1.5,
            _ => match parent.kind() {
                "slice" | "range_expression" | "dimensions_expr" => 4.0,
                "comparison_operator" | "subscript_argument_list" => 1.5,
                "expression_list" | "tuple" | "list" | "initializer_list" | "ternary_expression" => 0.8,
                "conditional_expression" => 0.8,
                _ => 0.0,
            },
        }
    }

    /// As in `new int[n]` and `[0] * n`.
    fn is_length(&self, node: Node<'_>) -> bool {
        node.parent().is_some_and(|parent| {
            let is_repeated = |product: Operation<'_>| product.is_any(&["*"]) && product.left.kind() == "list";
            parent.kind() == "dimensions_expr" || Operation::of(parent).is_some_and(is_repeated)
        })
    }

    fn enlarge(&mut self, size: Node<'_>) {
        for (change, likelihood) in [("* 2", 1.0), ("* 10", 0.8), ("* 4", 0.6), ("+ 5", 0.5)] {
            self.put_sum(EditKind::Size, likelihood, size, format!("{} {change}", self.operand(size)));
        }
    }

    /// As in `int to[M], next[M];`, where one larger array would not help.
    fn enlarge_together(&mut self, declaration: Node<'_>) {
        let arrays = Vec::from_iter(parts(declaration).into_iter().filter(|part| part.kind() == "array_declarator"));
        for array in &arrays {
            let same = arrays.iter().filter_map(|it| it.child_by_field_name("size"));
            let same =
                Vec::from_iter(same.filter(|&size| self.text(size) == self.syntax.text_of_field(*array, "size")));
            if same.len() > 1 {
                let changes =
                    same.iter().map(|&size| (size.byte_range(), format!("{} * 2", self.operand(size)))).collect();
                self.about(self.text(crate::declared::unbracketed(*array).0), |own| {
                    own.put_all(EditKind::Size, 1.2, changes)
                });
            }
        }
    }

    /// As in `#define N 1005`, whose body the tree leaves whole.
    fn edit_macro_constant(&mut self, definition: Node<'_>) {
        let Some(body) = definition.child_by_field_name("value") else { return };
        let written = self.text(body).split_whitespace().next().unwrap_or("");
        let Some(value) = crate::constants::whole_number(written).filter(|&value| value < 1 << 62) else { return };
        let range = body.start_byte()..body.start_byte() + written.len();
        let near = self.constants.iter().filter(|&other| (other / 20..=other * 20).contains(&value));
        let news = Vec::from_iter(near.copied().chain([value + 5, value * 2, value * 10, 1 << 60]));
        self.about(self.syntax.text_of_field(definition, "name"), |own| {
            for new in news {
                own.splice(EditKind::Size, 1.0, range.clone(), new.to_string());
            }
        });
    }
}
