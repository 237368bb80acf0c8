//! One variable in place of another, and operands in the wrong order.

use tree_sitter::Node;

use super::EditKind::Variable;
use super::proposer::Proposer;
use crate::Language;
use crate::scope::{Scope, Type};
use crate::shape::{Operation, Shape, ancestors, base, is_field, parts, shape};
use crate::walk::Walk;

const MOST_RIVALS: usize = 14;

pub(super) fn macros<'t>(scope: &Scope<'t>) -> Vec<&'t str> {
    let syntax = scope.syntax;
    let is_value = |definition: &Node<'_>| {
        let body = syntax.text_of_field(*definition, "value");
        let calculates = body.contains(|c: char| c.is_ascii_digit() || "[(+".contains(c));
        definition.kind().starts_with("preproc_") && calculates && !body.contains([';', '{'])
    };
    syntax.nodes().filter(is_value).map(|definition| syntax.text_of_field(definition, "name")).collect()
}

impl<'t> Proposer<'t> {
    pub(super) fn edit_names(&mut self, node: Node<'t>) {
        match shape(node) {
            Shape::Name => {
                self.replace_variable(node);
                self.replace_macro(node);
            }
            Shape::Member => self.replace_member(node),
            Shape::Subscript => self.edit_subscript(node),
            Shape::Binary => self.exchange_operands(node),
            Shape::Arguments => self.exchange_neighbours(node),
            _ if ["tuple", "expression_list", "pattern_list", "initializer_list", "comma_expression"]
                .contains(&node.kind()) =>
            {
                self.exchange_neighbours(node);
            }
            _ => {}
        }
        if matches!(shape(node), Shape::Subscript | Shape::Member | Shape::Call | Shape::Binary)
            && self.is_read_number(node)
        {
            for name in self.names_like(&Type::Int, node).into_iter().take(4) {
                self.put(Variable, 0.15, node, name);
            }
        }
    }

    fn replace_variable(&mut self, node: Node<'t>) {
        let Some(variable) = self.scope.variable(node) else { return };
        let is_whole_target = self.syntax.is_target(node);
        // Java would refuse the later uses, wherever they are.
        let is_needed = self.is_java() && is_whole_target && (variable.starts_unset() || variable.is_constant);
        let is_declared = variable.node == node || node.parent().is_some_and(|it| is_field(node, it, "declarator"));
        // Few of Rust's variables can be assigned to.
        if is_needed || is_declared || is_whole_target && self.language == Language::Rust {
            return;
        }
        let uses = self.twins_on_line(node);
        for (rank, name) in self.names_like(&variable.kind, node).into_iter().take(MOST_RIVALS).enumerate() {
            let Some(rival) = self.scope.named(name, node.start_byte()) else { continue };
            if is_whole_target && rival.is_constant || self.would_narrow(node, &variable.kind, &rival.kind) {
                continue;
            }
            let mut likelihood = 1.5 / (1.0 + 0.15 * rank as f64) * kinship(variable.name, name);
            if is_whole_target || rival.is_constant != variable.is_constant {
                likelihood *= 0.5;
            }
            self.put(Variable, likelihood, node, name);
            if uses.len() > 1 && uses[0] == node {
                let changes = uses.iter().map(|used| (used.byte_range(), name.into())).collect();
                self.put_all(Variable, likelihood * 0.4, changes);
            }
        }
        if variable.kind.may_be_number() && self.is_read(node) {
            for list in self.names_like(&Type::List(Type::Unknown.into()), node).into_iter().take(4) {
                self.put(Variable, 0.2, node, format!("{list}[{}]", variable.name));
            }
            for constant in ["0".into(), "1".into()].into_iter().chain(self.lengths_at(node)) {
                self.put(Variable, 0.2, node, constant);
            }
        }
    }

    /// The lengths of the nearest lists and texts.
    pub(super) fn lengths_at(&self, node: Node<'_>) -> Vec<String> {
        let visible = self.scope.visible_at(node.start_byte()).into_iter();
        let length = |variable: &crate::scope::Variable<'_>| {
            let (name, is_array) =
                (variable.name, variable.start.is_some_and(|it| it.kind() == "array_creation_expression"));
            match (self.language, &variable.kind) {
                (Language::Python, Type::List(_) | Type::Text) => Some(format!("len({name})")),
                (Language::Java, Type::Text) => Some(format!("{name}.length()")),
                (Language::Java, Type::List(_)) if is_array => Some(format!("{name}.length")),
                (Language::Cpp, Type::List(_) | Type::Text) if variable.brackets == 0 => {
                    Some(format!("(int) {name}.size()"))
                }
                _ => None,
            }
        };
        visible.filter_map(length).take(3).collect()
    }

    /// A macro for another or for a variable, and a variable for a macro.
    fn replace_macro(&mut self, node: Node<'t>) {
        let name = self.text(node);
        let is_macro =
            self.macros.contains(&name) && node.parent().is_some_and(|parent| parent.kind() != "preproc_def");
        if ancestors(node).take(3).any(|outer| outer.kind() == "array_declarator") {
            return;
        }
        if is_macro || self.is_read_number(node) {
            for other in self.macros.clone().into_iter().take(MOST_RIVALS) {
                self.put(Variable, kinship(name, other) * if is_macro { 1.5 } else { 0.2 }, node, other);
            }
        }
        if is_macro && self.is_read(node) {
            for other in self.names_like(&Type::Int, node).into_iter().take(6) {
                self.put(Variable, 0.7, node, other);
            }
        }
    }

    /// Java takes a `long` for an `int` only in a test.
    fn would_narrow(&self, node: Node<'_>, old: &Type, new: &Type) -> bool {
        let is_index = |outer: Node<'_>| shape(outer) == Shape::Subscript;
        self.is_java() && (old, new) == (&Type::Int, &Type::Long) && ancestors(node).take(2).any(is_index)
    }

    /// It and what reads the same in the statement or the condition that `node` is in.
    pub(super) fn twins_on_line<'n>(&self, node: Node<'n>) -> Vec<Node<'n>> {
        let is_inner =
            |outer: &Node<'_>| !matches!(shape(*outer), Shape::Block | Shape::If | Shape::Loop | Shape::Declaration);
        let whole = ancestors(node).take_while(is_inner).last().unwrap_or(node);
        let same = Walk::new(whole).filter(|other| other.kind() == node.kind() && self.text(*other) == self.text(node));
        same.collect()
    }

    fn replace_member(&mut self, node: Node<'t>) {
        let Some(&member) = parts(node).last() else { return };
        let name = self.text(member);
        for (one, other) in [("first", "second"), ("fi", "se")] {
            if name == one || name == other {
                self.put(Variable, 4.0, member, if name == one { other } else { one });
            }
        }
        let scope = self.scope;
        for own in scope.fields().filter(|field| field.name == name) {
            for rival in scope.fields().filter(|it| it.visible == own.visible && it.kind.is_like(&own.kind)).take(8) {
                self.put(Variable, 1.5, member, rival.name);
            }
        }
    }

    fn edit_subscript(&mut self, node: Node<'t>) {
        let [array, outer] = parts(node)[..] else { return };
        let index = |written: Node<'t>| match parts(written)[..] {
            [inner] if written.kind() == "subscript_argument_list" => inner,
            _ => written,
        };
        if let [_, inner] = parts(array)[..]
            && shape(array) == Shape::Subscript
        {
            self.exchange(Variable, 1.5, index(inner), index(outer));
        }
        if base(node) == array && self.is_read_number(node) && index(outer).kind() != "slice" {
            self.put_sum(Variable, 0.6, node, self.text(index(outer)).into());
        }
    }

    fn exchange_operands(&mut self, node: Node<'t>) {
        if let Some(operation) = Operation::of(node)
            && (operation.is_any(&["-", "/", "//", "%", "**"])
                || operation.is_any(&["+", "*"]) && !self.scope.type_of(operation.left).may_be_number())
            && shape(operation.left) != Shape::Binary
        {
            self.exchange(Variable, if operation.is_any(&["-"]) { 1.5 } else { 0.3 }, operation.left, operation.right);
        }
    }

    fn exchange_neighbours(&mut self, list: Node<'t>) {
        let items = parts(list);
        let is_symmetric = list.parent().is_some_and(|call| ["min", "max", "swap"].contains(&self.syntax.called(call)));
        if is_symmetric || items.len() > 8 {
            return;
        }
        for pair in items.windows(2) {
            let is_alike = self.scope.type_of(pair[0]).is_like(&self.scope.type_of(pair[1]));
            if is_alike || self.language == Language::Python {
                self.exchange(Variable, 1.0, pair[0], pair[1]);
            }
        }
    }
}

/// How easily one name is typed for the other.
fn kinship(one: &str, other: &str) -> f64 {
    const PAIRS: [&str; 9] = ["ij", "jk", "nm", "xy", "lr", "hw", "uv", "ab", "st"];
    let (one, other) = (one.to_lowercase(), other.to_lowercase());
    let differing = Vec::from_iter(one.chars().zip(other.chars()).filter(|(one, other)| one != other));
    match differing[..] {
        [(a, b)] if one.len() == other.len() => {
            let is_pair = PAIRS.iter().any(|pair| pair.contains(a) && pair.contains(b));
            if is_pair || one.len() > 1 { 2.5 } else { 1.0 }
        }
        _ if one.contains(&other) || other.contains(&one) => 1.5,
        _ => 0.8,
    }
}
