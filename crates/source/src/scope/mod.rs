//! The variables and functions of a source, and where each can be named.

mod bound;
mod declared;
mod types;

use std::collections::HashMap;
use std::ops::Range;

use tree_sitter::Node;

use self::types::Aliases;
pub(crate) use self::types::Type;
use crate::shape::{Shape, is_field, shape};
use crate::{Language, Syntax};

pub(crate) struct Scope<'t> {
    pub(crate) syntax: &'t Syntax<'t>,
    pub(crate) variables: Vec<Variable<'t>>,
    pub(crate) functions: Vec<Function<'t>>,
    aliases: Aliases<'t>,
    /// Indices into `variables`.
    by_name: HashMap<&'t str, Vec<usize>>,
}

#[derive(Debug, Clone)]
pub(crate) struct Variable<'t> {
    pub(crate) name: &'t str,
    /// Its name where it is declared, or first bound.
    pub(crate) node: Node<'t>,
    pub(crate) kind: Type,
    pub(crate) place: Place,
    pub(crate) visible: Range<usize>,
    pub(crate) start: Option<Node<'t>>,
    /// The pairs of brackets after the name of an array in C or C++.
    pub(crate) brackets: usize,
    pub(crate) is_constant: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Global,
    Field,
    Local,
    /// A parameter, or what a loop runs through.
    Given,
}

pub(crate) struct Function<'t> {
    pub(crate) name: &'t str,
    pub(crate) node: Node<'t>,
    pub(crate) result: Type,
}

impl<'t> Scope<'t> {
    pub(crate) fn of(syntax: &'t Syntax<'t>) -> Self {
        let aliases = Aliases::of(syntax);
        let mut scope = Self { syntax, aliases, variables: Vec::new(), functions: Vec::new(), by_name: HashMap::new() };
        match syntax.language {
            Language::Python | Language::Rust => scope.add_bound(),
            _ => scope.add_declared(),
        }
        scope
    }

    /// The variable that `node` names, if it is a use of one.
    pub(crate) fn variable(&self, node: Node<'_>) -> Option<&Variable<'t>> {
        let parent = node.parent()?;
        let is_label = ["name", "field", "attribute", "function"].iter().any(|field| is_field(node, parent, field));
        if shape(node) != Shape::Name || is_label {
            return None;
        }
        self.named(self.syntax.text_of(node), node.start_byte())
    }

    /// The variable that `name` would mean at that byte.
    pub(crate) fn named(&self, name: &str, at: usize) -> Option<&Variable<'t>> {
        let all = self.by_name.get(name)?.iter().map(|&index| &self.variables[index]);
        all.filter(|variable| variable.visible.contains(&at)).max_by_key(|variable| variable.visible.start)
    }

    /// The variables that can be named at that byte, the nearest declared first.
    pub(crate) fn visible_at(&self, at: usize) -> Vec<&Variable<'t>> {
        let is_meant =
            |variable: &&Variable<'_>| self.named(variable.name, at).is_some_and(|it| it.node == variable.node);
        let mut visible = Vec::from_iter(self.variables.iter().filter(is_meant));
        visible.sort_by_key(|variable| (variable.node.start_byte() > at, at.abs_diff(variable.node.start_byte())));
        visible
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = &Variable<'t>> {
        self.variables.iter().filter(|variable| variable.place == Place::Field)
    }

    pub(crate) fn parameters(&self, function: Node<'_>) -> impl Iterator<Item = &Variable<'t>> {
        let body = function.child_by_field_name("body").map_or(0, |body| body.start_byte());
        let head = function.start_byte()..body;
        self.variables.iter().filter(move |it| it.place == Place::Given && head.contains(&it.node.start_byte()))
    }

    pub(crate) fn read_type(&self, written: &str) -> Type {
        self.aliases.read(written)
    }

    fn add(&mut self, variable: Variable<'t>) {
        self.by_name.entry(variable.name).or_default().push(self.variables.len());
        self.variables.push(variable);
    }

    fn plain(&self, node: Node<'t>, kind: Type, place: Place, visible: Range<usize>) -> Variable<'t> {
        let name = self.syntax.text_of(node);
        Variable { name, node, kind, place, visible, start: None, brackets: 0, is_constant: false }
    }
}

impl Variable<'_> {
    /// Whether it may have no value yet.
    pub(crate) fn starts_unset(&self) -> bool {
        self.place == Place::Local && self.start.is_none()
    }
}
