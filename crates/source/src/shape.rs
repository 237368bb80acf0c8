//! What a node is, in terms that all five grammars share.

use tree_sitter::Node;

use crate::walk::Walk;
use crate::{Language, Syntax};

/// A longer source, or a deeper tree, is neither edited nor traced.
const LONGEST_SOURCE: usize = 100_000;
const DEEPEST_TREE: u32 = 200;

pub(crate) const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
pub(crate) const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Name,
    Number,
    Text,
    Character,
    Truth,
    Binary,
    Unary,
    Assignment,
    /// `++` or `--`.
    Update,
    Call,
    Arguments,
    Subscript,
    Member,
    Parentheses,
    Cast,
    /// `a ? b : c`.
    Choice,
    Block,
    Function,
    Loop,
    If,
    Declaration,
    /// An expression that stands alone.
    Action,
    Return,
    /// `break` or `continue`.
    Jump,
    Comment,
    Other,
}

/// Two operands, and what stands between them.
#[derive(Clone, Copy)]
pub(crate) struct Operation<'t> {
    pub(crate) left: Node<'t>,
    pub(crate) sign: Node<'t>,
    pub(crate) right: Node<'t>,
}

impl<'t> Operation<'t> {
    /// For a binary expression or an assignment. Python's `a < b < c` is none.
    pub(crate) fn of(node: Node<'t>) -> Option<Self> {
        if !matches!(shape(node), Shape::Binary | Shape::Assignment) {
            return None;
        }
        let children = Vec::from_iter(node.children(&mut node.walk()).filter(|child| !child.is_extra()));
        let [left, sign, right] = children[..] else { return None };
        Some(Self { left, sign, right })
    }

    pub(crate) fn is_any(self, signs: &[&str]) -> bool {
        signs.contains(&self.sign.kind())
    }
}

pub(crate) fn shape(node: Node<'_>) -> Shape {
    if !node.is_named() {
        return Shape::Other;
    }
    match node.kind() {
        "identifier" => Shape::Name,
        "number_literal" | "integer" | "float" | "integer_literal" | "float_literal" => Shape::Number,
        "decimal_integer_literal" | "hex_integer_literal" | "decimal_floating_point_literal" => Shape::Number,
        "string" | "string_literal" => Shape::Text,
        "char_literal" | "character_literal" => Shape::Character,
        "true" | "false" | "boolean_literal" => Shape::Truth,
        "binary_expression" | "binary_operator" | "boolean_operator" | "comparison_operator" => Shape::Binary,
        "unary_expression" | "unary_operator" | "not_operator" => Shape::Unary,
        "assignment_expression" | "assignment" | "augmented_assignment" | "compound_assignment_expr" => {
            Shape::Assignment
        }
        "update_expression" => Shape::Update,
        "call_expression" | "call" | "method_invocation" => Shape::Call,
        "argument_list" | "arguments" => Shape::Arguments,
        "subscript_expression" | "subscript" | "array_access" | "index_expression" => Shape::Subscript,
        "field_expression" | "attribute" | "field_access" => Shape::Member,
        "parenthesized_expression" | "condition_clause" => Shape::Parentheses,
        "cast_expression" | "type_cast_expression" => Shape::Cast,
        "conditional_expression" | "ternary_expression" => Shape::Choice,
        "compound_statement" | "block" | "module" | "constructor_body" => Shape::Block,
        "function_definition" | "method_declaration" | "constructor_declaration" | "function_item" => Shape::Function,
        "lambda_expression" | "lambda" | "closure_expression" => Shape::Function,
        "for_statement" | "for_range_loop" | "enhanced_for_statement" | "while_statement" | "do_statement" => {
            Shape::Loop
        }
        "for_expression" | "while_expression" | "loop_expression" => Shape::Loop,
        "if_statement" | "elif_clause" | "if_expression" => Shape::If,
        "declaration" | "local_variable_declaration" | "field_declaration" | "let_declaration" => Shape::Declaration,
        "expression_statement" => Shape::Action,
        "return_statement" => Shape::Return,
        "break_statement" | "continue_statement" => Shape::Jump,
        "comment" | "line_comment" | "block_comment" => Shape::Comment,
        _ => Shape::Other,
    }
}

/// Its named children, without comments.
pub(crate) fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

/// The nodes around it, the nearest first.
pub(crate) fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), Node::parent)
}

pub(crate) fn is_field(node: Node<'_>, parent: Node<'_>, field: &str) -> bool {
    parent.child_by_field_name(field) == Some(node)
}

/// Counted from 1.
pub(crate) fn line_of(node: Node<'_>) -> usize {
    node.start_position().row + 1
}

pub(crate) fn unwrapped(mut node: Node<'_>) -> Node<'_> {
    while shape(node) == Shape::Parentheses
        && let [inner] = parts(node)[..]
    {
        node = inner;
    }
    node
}

/// The `a` of `a[i].x`.
pub(crate) fn base(mut node: Node<'_>) -> Node<'_> {
    while matches!(shape(node), Shape::Subscript | Shape::Member | Shape::Parentheses)
        && let Some(inner) = node.named_child(0)
    {
        node = inner;
    }
    node
}

/// The last name of what a call calls, as the `max` of `Math.max` and `std::max`.
pub(crate) fn callee(call: Node<'_>) -> Option<Node<'_>> {
    let mut node = call.child_by_field_name("name").or_else(|| call.child_by_field_name("function"))?;
    while let Some(inner) = ["name", "field", "attribute"].iter().find_map(|field| node.child_by_field_name(field)) {
        node = inner;
    }
    Some(node)
}

/// The `a` of `a.f()`.
pub(crate) fn receiver(call: Node<'_>) -> Option<Node<'_>> {
    match call.child_by_field_name("function") {
        Some(function) if shape(function) == Shape::Member => function.named_child(0),
        _ => call.child_by_field_name("object"),
    }
}

pub(crate) fn arguments(call: Node<'_>) -> Vec<Node<'_>> {
    match call.child_by_field_name("arguments") {
        Some(list) if shape(list) == Shape::Arguments => parts(list),
        lone => Vec::from_iter(lone),
    }
}

/// What an `if` or a loop runs.
pub(crate) fn body(node: Node<'_>) -> Option<Node<'_>> {
    node.child_by_field_name("body").or_else(|| node.child_by_field_name("consequence"))
}

impl<'a> Syntax<'a> {
    /// The root of a tree that is small enough to be worked on by recursion, and by looking up parents.
    pub(crate) fn modest_root(&self) -> Option<Node<'_>> {
        if self.text.len() > LONGEST_SOURCE {
            return None;
        }
        let root = self.root()?;
        let mut walk = Walk::new(root);
        while walk.next().is_some() {
            if walk.depth() > DEEPEST_TREE {
                return None;
            }
        }
        Some(root)
    }

    pub(crate) fn is_c_like(&self) -> bool {
        matches!(self.language, Language::C | Language::Cpp)
    }

    /// The name and the arguments of a statement such as `rep(i, n) …`, which is parsed as an `if`.
    pub(crate) fn loop_macro<'t>(&self, node: Node<'t>) -> Option<(&'a str, Vec<Node<'t>>)> {
        if node.kind() != "if_statement" || !self.is_c_like() {
            return None;
        }
        let head = node.child_by_field_name("condition")?;
        let name = self.text.get(node.start_byte()..head.start_byte())?.trim_end();
        if name == "if" || !name.chars().all(|c| c.is_alphanumeric() || c == '_') {
            return None;
        }
        let (mut arguments, mut rest) = (Vec::new(), head.named_child(0)?);
        while rest.kind() == "comma_expression" {
            arguments.push(rest.child_by_field_name("left")?);
            rest = rest.child_by_field_name("right")?;
        }
        arguments.push(rest);
        Some((name, arguments))
    }

    pub(crate) fn is_loop(&self, node: Node<'_>) -> bool {
        shape(node) == Shape::Loop || self.loop_macro(node).is_some()
    }

    /// What an `if`, a loop or a choice tests, without the brackets around it.
    pub(crate) fn condition<'t>(&self, node: Node<'t>) -> Option<Node<'t>> {
        let test = match shape(node) {
            Shape::Choice if self.language == Language::Python => parts(node).get(1).copied(),
            Shape::If | Shape::Loop | Shape::Choice => node.child_by_field_name("condition"),
            _ => None,
        };
        let test = unwrapped(test?);
        let declares = ["declaration", "condition_clause", "let_condition", "let_chain"].contains(&test.kind());
        if declares || self.loop_macro(node).is_some() { None } else { Some(test) }
    }

    /// The name that a call calls. It is empty for anything else.
    pub(crate) fn called(&self, node: Node<'_>) -> &'a str {
        match callee(node) {
            Some(name) if shape(node) == Shape::Call => self.text_of(name),
            _ => "",
        }
    }

    /// Whether `node` is assigned to, stepped, read into, or has its address taken.
    pub(crate) fn is_target(&self, node: Node<'_>) -> bool {
        let Some(parent) = node.parent() else { return false };
        match Operation::of(parent) {
            Some(operation) if shape(parent) == Shape::Assignment => operation.left == node,
            Some(operation) => operation.right == node && self.stream_of(parent) == Some(">>"),
            None => {
                let is_address = parent.kind() == "pointer_expression" && self.text_of(parent).starts_with('&');
                is_address || shape(parent) == Shape::Update || parent.kind() == "pattern_list"
            }
        }
    }

    /// The sign of a chain such as `cin >> a >> b` or `cout << a`.
    pub(crate) fn stream_of(&self, node: Node<'_>) -> Option<&'static str> {
        let mut first = Operation::of(node)?;
        let sign = ["<<", ">>"].into_iter().find(|&sign| first.is_any(&[sign]))?;
        while let Some(inner) = Operation::of(first.left) {
            first = inner;
        }
        let name = self.text_of(first.left);
        let is_stream = ["in", "out", "err", "ss"].iter().any(|end| name.ends_with(end));
        if is_stream && self.language == Language::Cpp { Some(sign) } else { None }
    }
}
