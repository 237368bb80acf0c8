//! Types, as far as they decide what may stand in for what.

use std::collections::HashMap;

use tree_sitter::Node;

use super::Scope;
use crate::shape::{COMPARISONS, CONNECTIVES, Operation, Shape, arguments, parts, shape};
use crate::{Language, Syntax};

const LISTS: [&str; 5] = ["vector", "deque", "List", "ArrayList", "Vec"];
const COUNTING_CALLS: [&str; 8] = ["size", "length", "len", "count", "nextInt", "int", "indexOf", "strlen"];
/// Aliases of aliases are followed this far.
const MOST_ALIASES: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Type {
    Int,
    Long,
    Real,
    Bool,
    Char,
    Text,
    List(Box<Type>),
    Named(String),
    Unknown,
}

impl Type {
    pub(crate) fn is_integer(&self) -> bool {
        matches!(self, Self::Int | Self::Long)
    }

    pub(crate) fn is_number(&self) -> bool {
        self.is_integer() || *self == Self::Real
    }

    pub(crate) fn may_be_number(&self) -> bool {
        self.is_number() || *self == Self::Unknown
    }

    /// Whether a value of one may well be used where one of the other was.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::List(one), Self::List(other)) => one.is_like(other),
            (Self::Unknown, known) | (known, Self::Unknown) => known.may_be_number(),
            _ => self == other || self.is_integer() && other.is_integer(),
        }
    }

    pub(super) fn in_lists(self, depth: usize) -> Self {
        (0..depth).fold(self, |item, _| Self::List(Box::new(item)))
    }
}

/// What `typedef`, `using` and `#define` make names stand for.
#[derive(Default)]
pub(super) struct Aliases<'a>(HashMap<&'a str, &'a str>);

impl<'a> Aliases<'a> {
    pub(super) fn of(syntax: &Syntax<'a>) -> Self {
        let alias = |node: Node<'_>| {
            let (name, meaning) = match node.kind() {
                "type_definition" => ("declarator", "type"),
                "alias_declaration" => ("name", "type"),
                "preproc_def" => ("name", "value"),
                _ => return None,
            };
            Some((syntax.field(node, name)?, syntax.field(node, meaning)?.split("//").next()?.trim()))
        };
        Self(syntax.nodes().filter_map(alias).collect())
    }

    pub(super) fn read(&self, written: &str) -> Type {
        self.read_within(written, MOST_ALIASES)
    }

    fn read_within(&self, written: &str, room: usize) -> Type {
        let written = written.trim().trim_start_matches("std::");
        let Some(room) = room.checked_sub(1) else { return Type::Unknown };
        if let Some(meaning) = self.0.get(written) {
            return self.read_within(meaning, room);
        }
        if let Some(item) = written.strip_suffix("[]") {
            return self.read_within(item, room).in_lists(1);
        }
        if let Some((name, item)) = written.strip_suffix('>').and_then(|rest| rest.split_once('<'))
            && LISTS.contains(&name.trim())
        {
            return self.read_within(item, room).in_lists(1);
        }
        match written {
            "int" | "short" | "byte" | "signed" | "unsigned" | "unsigned int" | "Integer" | "i32" | "u32" => Type::Int,
            "long" | "long long" | "long long int" | "unsigned long long" | "Long" | "__int128" => Type::Long,
            "size_t" | "int64_t" | "uint64_t" | "i64" | "u64" | "usize" => Type::Long,
            "double" | "float" | "long double" | "Double" | "f64" => Type::Real,
            "bool" | "boolean" => Type::Bool,
            "char" | "Character" => Type::Char,
            "string" | "String" => Type::Text,
            "auto" | "var" | "" => Type::Unknown,
            other => Type::Named(other.replace(' ', "")),
        }
    }
}

impl Scope<'_> {
    pub(crate) fn type_of(&self, node: Node<'_>) -> Type {
        let syntax = self.syntax;
        let of_part = |nth: usize| parts(node).get(nth).map_or(Type::Unknown, |&part| self.type_of(part));
        match shape(node) {
            Shape::Name => self.variable(node).map_or(Type::Unknown, |variable| variable.kind.clone()),
            Shape::Number if syntax.text_of(node).contains('.') => Type::Real,
            Shape::Number if syntax.text_of(node).ends_with(['l', 'L']) => Type::Long,
            Shape::Number => Type::Int,
            Shape::Text => Type::Text,
            Shape::Character => Type::Char,
            Shape::Truth => Type::Bool,
            Shape::Unary if node.kind() == "not_operator" || syntax.text_of(node).starts_with('!') => Type::Bool,
            Shape::Choice if syntax.language != Language::Python => of_part(1),
            Shape::Parentheses | Shape::Unary | Shape::Update | Shape::Choice => of_part(0),
            Shape::Cast => self.aliases.read(syntax.text_of_field(node, "type")),
            Shape::Binary => self.type_of_binary(node),
            Shape::Subscript => match of_part(0) {
                Type::List(item) => *item,
                Type::Text => Type::Char,
                _ => Type::Unknown,
            },
            Shape::Member if syntax.text_of(node).starts_with("System.") => Type::Named("stream".into()),
            Shape::Member => {
                let name = parts(node).last().map_or("", |&name| syntax.text_of(name));
                self.fields().find(|field| field.name == name).map_or(Type::Unknown, |field| field.kind.clone())
            }
            Shape::Call => self.type_of_call(node),
            _ => Type::Named(node.kind().into()),
        }
    }

    fn type_of_binary(&self, node: Node<'_>) -> Type {
        let Some(operation) = Operation::of(node) else { return Type::Bool };
        if operation.is_any(&COMPARISONS) || operation.is_any(&CONNECTIVES) || node.kind() == "comparison_operator" {
            return Type::Bool;
        }
        if self.syntax.stream_of(node).is_some() {
            return Type::Named("stream".into());
        }
        match (self.type_of(operation.left), self.type_of(operation.right)) {
            (other @ (Type::Text | Type::List(_) | Type::Named(_)), _) | (_, other @ Type::Text) => other,
            (Type::Real, _) | (_, Type::Real) => Type::Real,
            (Type::Long, _) | (_, Type::Long) => Type::Long,
            (Type::Unknown, _) | (_, Type::Unknown) => Type::Unknown,
            _ => Type::Int,
        }
    }

    fn type_of_call(&self, call: Node<'_>) -> Type {
        let name = self.syntax.called(call);
        if let Some(function) = self.functions.iter().find(|function| function.name == name) {
            return function.result.clone();
        }
        match name {
            // What it gives may be inferred from where it stands.
            _ if self.syntax.language == Language::Rust => Type::Named(name.into()),
            _ if COUNTING_CALLS.contains(&name) => Type::Int,
            "nextLong" => Type::Long,
            "pow" | "sqrt" | "floor" | "ceil" if self.syntax.language != Language::Python => Type::Real,
            "charAt" => Type::Char,
            "input" | "str" | "join" | "next" | "nextLine" | "readLine" | "substring" | "substr" => Type::Text,
            "equals" | "contains" | "containsKey" | "isEmpty" | "empty" | "any" | "all" => Type::Bool,
            "max" | "min" | "abs" if self.syntax.language != Language::Python => {
                arguments(call).first().map_or(Type::Unknown, |&first| self.type_of(first))
            }
            "list" | "sorted" | "set" | "range" | "map" | "split" | "begin" | "end" | "zip" | "enumerate"
            | "toArray" | "toCharArray" | "stream" => Type::Named(name.into()),
            _ => Type::Unknown,
        }
    }
}
