//! The code that makes a C, C++ or Java source log its steps.
//!
//! A probe is an expression that is always true, so it fits before a statement and into a condition alike.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use tree_sitter::Node;

use super::{Detail, Traceable};
use crate::instrument::{Additions, Code};
use crate::scope::{Place, Scope, Variable};
use crate::shape::{Operation, Shape, body, line_of, parts, receiver, shape};
use crate::walk::Walk;
use crate::{Language, Syntax};

const MOST_WATCHED: usize = 12;
const MOST_DIMENSIONS: usize = 3;
const UNTOUCHED: [&str; 3] = ["ERROR", "preproc_def", "preproc_function_def"];

pub(super) struct Probes<'t, 's> {
    syntax: &'t Syntax<'t>,
    scope: &'s Scope<'t>,
    detail: Detail,
    without: &'s BTreeSet<usize>,
    /// What the names of the support code start with.
    prefix: &'static str,
    additions: Additions,
    statements: Vec<RangeInclusive<usize>>,
}

/// A variable to log around a statement.
struct Watched<'s, 't> {
    variable: &'s Variable<'t>,
    has_old_value: bool,
}

impl<'t, 's> Probes<'t, 's> {
    pub(super) fn new(scope: &'s Scope<'t>, detail: Detail, without: &'s BTreeSet<usize>) -> Self {
        let prefix = if scope.syntax.is_c_like() { "upsolve_" } else { "UpsolveTrace." };
        Self {
            syntax: scope.syntax,
            scope,
            detail,
            without,
            prefix,
            additions: Additions::default(),
            statements: Vec::new(),
        }
    }

    pub(super) fn add_to(mut self, root: Node<'t>) -> Option<Traceable> {
        let mut walk = Walk::new(root);
        while let Some(node) = walk.next() {
            let is_evaluated_early = shape(node) == Shape::Function
                && parts(node).iter().any(|&word| ["constexpr", "consteval"].contains(&self.syntax.text_of(word)));
            if UNTOUCHED.contains(&node.kind()) || is_evaluated_early {
                walk.skip_children();
            } else {
                self.add_at(node);
            }
        }
        let support = match (self.syntax.language, self.detail) {
            (Language::Java, _) => include_str!("../../support/UpsolveTrace.java"),
            (_, Detail::Lines) => include_str!("../../support/steps.h"),
            (_, Detail::Values) => {
                concat!(include_str!("../../support/steps.h"), include_str!("../../support/values.h"))
            }
        };
        // A program that does not include that header may have a variable of this name.
        let has_own_time = self.scope.variables.iter().any(|it| it.name == "time" && it.place == Place::Global);
        let hiding =
            if has_own_time { "#define time upsolve_hidden_time\n#include <time.h>\n#undef time\n" } else { "" };
        if self.syntax.is_c_like() {
            // Only here is it sure that the program's own headers have been read.
            let flush = if self.syntax.has_word("cout") { "std::cout.flush();" } else { "" };
            self.additions
                .insert(self.syntax.text.len(), format!("\nvoid upsolve_flush_streams(void) {{ {flush} }}\n"));
        }
        Some(Traceable {
            copy: self.syntax.instrumented(&[hiding, support].concat(), self.additions)?,
            statements: self.statements,
            python: None,
        })
    }

    fn add_at(&mut self, node: Node<'t>) {
        let Some(parent) = node.parent() else { return };
        let is_listed = shape(parent) == Shape::Block
            || ["case_statement", "switch_block_statement_group"].contains(&parent.kind());
        let is_in_function = !["translation_unit", "declaration_list", "switch_rule"].contains(&parent.kind());
        let test = self.syntax.condition(node).filter(|test| !matches!(shape(*test), Shape::Truth | Shape::Number));
        match (shape(node), test) {
            (Shape::Function, _) => self.add_to_function(node),
            (Shape::Action, _) if is_in_function && !node.has_error() => self.add_around(node, is_listed),
            (Shape::Declaration, _) if is_listed && !node.has_error() => self.add_around(node, true),
            (Shape::Return | Shape::Jump, _) => self.add_before(node, node),
            (Shape::If | Shape::Loop, Some(test)) if node.kind() != "for_statement" => self.add_to_condition(test),
            _ if self.syntax.is_loop(node) => self.add_to_loop(node, parent),
            _ if node.kind() == "field_declaration_list" => self.add_to_structure(node),
            _ => {}
        }
    }

    fn add_around(&mut self, statement: Node<'t>, is_listed: bool) {
        let (watched, prefix) = (self.watched_in(statement), self.prefix);
        let may_print = Walk::new(statement).any(|part| shape(part) == Shape::Call || part.kind() == "<<");
        let [open, close] = if is_listed { ["", ""] } else { ["{ ", " }"] };
        let (mut before, mut after) =
            (Code::from(format!("{open}{prefix}done(")), Code::from(format!(" {prefix}done(")));
        self.begin(&mut before, statement, may_print, &watched);
        before.push("); ");
        // Java's writers hold their text back, and each has to be asked for it.
        let writer = statement.named_child(0).and_then(receiver).and_then(|name| self.scope.variable(name));
        if let Some(writer) = writer.filter(|_| !self.syntax.is_c_like()) {
            after.push(format!("{prefix}flush({}) && ", writer.name));
        }
        self.end(&mut after, statement, may_print, &watched);
        after.push(format!(");{close}"));
        self.additions.surround(statement.byte_range(), before, after);
        self.note(statement, statement);
    }

    /// `head` is the part of it that counts as its lines.
    fn add_before(&mut self, statement: Node<'t>, head: Node<'t>) {
        let may_print = shape(statement) == Shape::Return
            && ["puts", "printf", "cout"].iter().any(|word| self.syntax.text_of(head).contains(word));
        let mut before = Code::from(format!("{{ {}done(", self.prefix));
        self.begin(&mut before, statement, may_print, &[]);
        before.push("); ");
        self.additions.surround(statement.byte_range(), before, " }");
        self.note(statement, head);
    }

    fn add_to_condition(&mut self, test: Node<'t>) {
        let (watched, mut before, mut after) = (self.watched_in(test), Code::default(), Code::from(")"));
        self.begin(&mut before, test, false, &watched);
        before.push(" && ((");
        if !watched.is_empty() {
            for joint in [" && ", " || "] {
                after.push(joint);
                self.end(&mut after, test, false, &watched);
            }
            after.push(if self.syntax.is_c_like() { " && 0" } else { " && false" });
        }
        after.push(")");
        self.additions.surround(test.byte_range(), before, after);
        self.note(test, test);
    }

    /// Each round starts with a step that shows the counters.
    fn add_to_loop(&mut self, node: Node<'t>, parent: Node<'t>) {
        let Some(repeated) = body(node) else { return };
        let whole = if parent.kind() == "labeled_statement" && !self.syntax.is_c_like() { parent } else { node };
        self.add_before(whole, repeated.prev_sibling().unwrap_or(node));
        let head = node.start_byte()..repeated.start_byte();
        let mut counters =
            Vec::from_iter(self.scope.variables.iter().filter(|it| head.contains(&it.node.start_byte())));
        let stepped = node.child_by_field_name("update").into_iter().flat_map(Walk::new);
        for variable in stepped.filter(|&name| self.syntax.is_target(name)).filter_map(|name| self.scope.variable(name))
        {
            if counters.iter().all(|known| known.node != variable.node) {
                counters.push(variable);
            }
        }
        counters.retain(|counter| {
            counter.visible.contains(&repeated.start_byte()) && !counter.starts_unset()
                || counter.node.start_byte() < head.start
        });
        let mut entry = Code::from("{ ");
        self.enter(&mut entry, node, counters);
        self.additions.surround(repeated.byte_range(), entry, " }");
    }

    fn add_to_function(&mut self, function: Node<'t>) {
        let Some(block) = function.child_by_field_name("body").filter(|it| shape(*it) == Shape::Block) else { return };
        // Java's `super(…)` must come first.
        let call = parts(block).first().copied().filter(|first| first.kind() == "explicit_constructor_invocation");
        let mut entry = Code::from(" ");
        let is_main = self.syntax.text_of_field(function, "name") == "main";
        self.enter(&mut entry, function, self.scope.parameters(function).filter(|_| !is_main).collect());
        self.additions.insert(call.map_or(block.start_byte() + 1, |call| call.end_byte()), entry);
    }

    /// C++ cannot list a structure's fields, so it is given a method that does.
    fn add_to_structure(&mut self, list: Node<'t>) {
        let is_named_class =
            list.parent().is_some_and(|it| it.kind() != "union_specifier" && it.child_by_field_name("name").is_some());
        if self.detail == Detail::Lines || self.syntax.language != Language::Cpp || !is_named_class || list.has_error()
        {
            return;
        }
        let mut method = Code::from(" public: void upsolve_show() const { ");
        for (piece, field) in self.scope.variables.iter().enumerate() {
            if field.place == Place::Field && field.visible == list.byte_range() && !self.without.contains(&piece) {
                method.push_piece(piece, format!("UpsolveShow::field(\"{0}\", {0});", field.name));
            }
        }
        method.push("} ");
        self.additions.insert(list.end_byte() - 1, method);
    }

    fn note(&mut self, first: Node<'t>, last: Node<'t>) {
        self.statements.push(line_of(first)..=last.end_position().row + 1);
    }

    fn enter(&self, code: &mut Code, node: Node<'t>, variables: Vec<&'s Variable<'t>>) {
        let watched = Vec::from_iter(variables.into_iter().map(|variable| Watched { variable, has_old_value: false }));
        code.push(format!("{}done(", self.prefix));
        self.begin(code, node, false, &watched);
        code.push(" && ");
        self.end(code, node, false, &watched);
        code.push("); ");
    }

    fn begin(&self, code: &mut Code, node: Node<'t>, may_print: bool, watched: &[Watched<'s, 't>]) {
        code.push(format!("{}step({}, {}, {})", self.prefix, line_of(node), node.start_byte(), u8::from(may_print)));
        for it in watched.iter().filter(|it| it.has_old_value) {
            self.show(code, '?', it.variable);
        }
    }

    fn end(&self, code: &mut Code, node: Node<'t>, may_print: bool, watched: &[Watched<'s, 't>]) {
        code.push(format!("{}end({}, {}, {})", self.prefix, line_of(node), node.start_byte(), u8::from(may_print)));
        for it in watched {
            self.show(code, '=', it.variable);
        }
    }

    fn show(&self, code: &mut Code, tag: char, variable: &Variable<'t>) {
        let Some(piece) = self.scope.variables.iter().position(|it| it.node == variable.node) else { return };
        let Variable { name, brackets, .. } = *variable;
        if self.detail == Detail::Lines || self.without.contains(&piece) || brackets > MOST_DIMENSIONS {
            return;
        }
        if self.syntax.is_c_like() {
            let item = |depth: usize| format!("{name}{}", "[0]".repeat(depth));
            let size = |depth| if depth <= brackets { format!("sizeof {}", item(depth)) } else { "0".into() };
            let sizes = Vec::from_iter((0..=MOST_DIMENSIONS).map(size)).join(", ");
            code.push_piece(
                piece,
                format!(" && upsolve_value('{tag}', \"{name}\", UPSOLVE_ITEM({}), {sizes})", item(brackets)),
            );
        } else {
            code.push_piece(piece, format!(" && UpsolveTrace.value('{tag}', \"{name}\", {name})"));
        }
    }

    /// The variables that it declares or names, if it may change any.
    fn watched_in(&self, statement: Node<'t>) -> Vec<Watched<'s, 't>> {
        if self.detail == Detail::Lines {
            return Vec::new();
        }
        let mut inner = Vec::new();
        let mut walk = Walk::new(statement);
        while let Some(node) = walk.next() {
            if shape(node) == Shape::Function || node.kind() == "class_body" {
                walk.skip_children();
            }
            inner.push(node);
        }
        let is_declared =
            |it: &&Variable<'_>| it.place == Place::Local && it.start.is_some() && inner.contains(&it.node);
        let declared = self.scope.variables.iter().filter(is_declared);
        let mut watched = Vec::from_iter(declared.map(|variable| Watched { variable, has_old_value: false }));
        let may_change = |node: &Node<'_>| {
            matches!(shape(*node), Shape::Assignment | Shape::Update | Shape::Call)
                || [">>", "<<"].contains(&node.kind())
        };
        if !inner.iter().any(may_change) {
            return watched;
        }
        for &name in &inner {
            let Some(variable) = self.scope.variable(name).filter(|it| it.visible.contains(&statement.start_byte()))
            else {
                continue;
            };
            if watched.len() < MOST_WATCHED && watched.iter().all(|it| it.variable.node != variable.node) {
                watched.push(Watched { variable, has_old_value: !self.may_be_unset(variable, name) });
            }
        }
        watched
    }

    /// Java refuses to read such a variable. In C, what it holds by chance could hide its first value.
    fn may_be_unset(&self, variable: &Variable<'t>, name: Node<'t>) -> bool {
        let is_assigned = name.parent().and_then(Operation::of).is_some_and(|it| it.left == name && it.is_any(&["="]));
        if !self.syntax.is_c_like() {
            return is_assigned && (variable.starts_unset() || variable.is_constant);
        }
        let earlier = &self.syntax.text[variable.visible.start..name.start_byte()];
        let is_first_use =
            || earlier.split(|c: char| !c.is_alphanumeric() && c != '_').all(|word| word != variable.name);
        variable.starts_unset() && variable.brackets == 0 && variable.kind.is_number() && is_first_use()
    }
}
