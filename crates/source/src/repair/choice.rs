//! One copy of a source with many edits in it, of which a file chooses one for each run.
//!
//! Each edit has a host: the smallest statement or value around it that can be written several times over.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use tree_sitter::Node;

use super::Edit;
use super::proposer::{Proposer, is_start};
use crate::instrument::{Additions, Code};
use crate::shape::{Shape, ancestors, body, shape};
use crate::walk::Walk;
use crate::{Instrumented, Language, Syntax};

/// The file that a [`Choosable`] copy reads.
pub const CHOICE_FILE: &str = "upsolve-choice";

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Host {
    start: usize,
    end: usize,
    form: Form,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Statement,
    /// With what makes every version one type, such as a cast.
    Value(String),
}

/// A copy that can act as any of some edits. Its pieces are numbered as the edits were given.
#[derive(Debug)]
#[non_exhaustive]
pub struct Choosable<'a> {
    /// The copy.
    pub copy: Instrumented,
    /// Python needs no compiler, so its choice is the whole edited text.
    python: Option<String>,
    edits: Vec<&'a Edit>,
    /// What the copy calls each edit.
    numbers: Vec<usize>,
    language: Language,
}

impl Edit {
    /// The bytes that it adds to a [`Choosable`] copy. `None` if it needs a build of its own, as an array's size does.
    pub fn bulk(&self) -> Option<usize> {
        const CHOOSING: usize = 20;
        self.host.as_ref().map(|host| host.end - host.start + self.text.len() + CHOOSING)
    }
}

impl Choosable<'_> {
    /// Whether a run ends itself when its time is up. Java does, since stopping it would cost a new JVM.
    pub fn ends_itself(&self) -> bool {
        self.language == Language::Java
    }

    /// What [`CHOICE_FILE`] must hold for a run of that edit, or of none.
    pub fn choice(&self, nth: Option<usize>, time: Duration) -> String {
        match (&self.python, nth) {
            (Some(text), Some(nth)) => self.edits[nth].apply(text),
            (Some(text), None) => text.clone(),
            (None, _) => format!("{} {}", nth.map_or(0, |nth| self.numbers[nth]), time.as_millis()),
        }
    }
}

impl Syntax<'_> {
    /// A copy with all of `edits`, each of which has a [`bulk`](Edit::bulk).
    pub fn with_choice_of<'e>(&self, edits: Vec<&'e Edit>) -> Option<Choosable<'e>> {
        let mut numbers = vec![0; edits.len()];
        let (chose, support) = match self.language {
            Language::Python => {
                let copy = self
                    .led_by(&format!("exec(compile(open('{CHOICE_FILE}', 'rb').read().decode(), __file__, 'exec'))"));
                return Some(Choosable {
                    copy,
                    python: Some(self.without_console_calls()),
                    edits,
                    numbers,
                    language: self.language,
                });
            }
            Language::Java => ("UpsolveChoice.is", include_str!("../../support/UpsolveChoice.java")),
            Language::Rust => ("crate::upsolve_chose", include_str!("../../support/choice.rs")),
            _ => ("upsolve_chose", include_str!("../../support/choice.h")),
        };
        let mut additions = Additions::default();
        if self.language == Language::Java {
            // Asking is also how it looks at the clock.
            for repeated in self.nodes().filter(|node| shape(*node) == Shape::Loop).filter_map(body) {
                additions.surround(repeated.byte_range(), format!("{{ {chose}(0, 0); "), " }");
            }
            // A missing `return` would be reported at the method's end, which is no edit's line.
            for method in self.nodes().filter(|node| node.kind() == "method_declaration") {
                if let Some(block) = body(method).filter(|_| self.text_of_field(method, "type") != "void") {
                    additions.surround(block.byte_range(), "{ if (true) ", " throw new java.lang.Error(); }");
                }
            }
        }
        let mut hosts = BTreeMap::<_, Vec<_>>::new();
        for (nth, edit) in edits.iter().enumerate() {
            hosts.entry(edit.host.as_ref()?).or_default().push(nth);
        }
        let mut last = 0;
        for (host, guests) in hosts {
            let first = last + 1;
            last += guests.len();
            let [open, test, then, otherwise, close] = self.spelling(&host.form);
            let mut code = Code::default();
            // Java may call it unreachable.
            code.push_piece(guests[0], format!("{open}{test}{chose}({first}, {last}){then}"));
            for (number, nth) in (first..).zip(guests) {
                numbers[nth] = number;
                let Edit { range, text, .. } = edits[nth];
                let version = [&self.text[host.start..range.start], text, &self.text[range.end..host.end]].concat();
                if number < last {
                    code.push(format!("{test}{chose}({number}, {number})"));
                    code.push_piece(nth, format!("{then}{version}\n{otherwise}"));
                } else {
                    code.push_piece(nth, format!("{}{version}\n{close}", bracket(&then)));
                }
            }
            code.push(format!("{otherwise}{}", bracket(&then)));
            additions.surround(host.start..host.end, code, format!("\n{close}{close}"));
        }
        Some(Choosable {
            copy: self.instrumented(support, additions)?,
            python: None,
            edits,
            numbers,
            language: self.language,
        })
    }

    /// How to write `{ if (test) { this } else { that } }`, in five parts.
    fn spelling(&self, form: &Form) -> [String; 5] {
        match form {
            Form::Value(cast) if self.language != Language::Rust => {
                ["(", "(", &format!(") ? {cast}("), ") : ", ")"].map(String::from)
            }
            _ => ["{ ", "if (", ") { ", "} else ", "}"].map(String::from),
        }
    }
}

/// The part of a spelling's `then` that opens a version.
fn bracket(then: &str) -> &str {
    then.trim_start_matches([')', '?', ' '])
}

impl Proposer<'_> {
    pub(super) fn host(&self, range: &Range<usize>) -> Option<Host> {
        let host = |range: Range<usize>, form| Some(Host { start: range.start, end: range.end, form });
        if self.is_python() || range.is_empty() {
            return host(range.clone(), Form::Statement);
        }
        let smallest = self.syntax.root()?.descendant_for_byte_range(range.start, range.end)?;
        let mut outwards = [smallest].into_iter().chain(ancestors(smallest));
        let (node, form) = outwards.find_map(|node| Some((node, self.form_of(node)?)))?;
        host(node.byte_range(), form)
    }

    fn form_of(&self, node: Node<'_>) -> Option<Form> {
        let parent = node.parent()?;
        if node.has_error() {
            return None;
        }
        let is_statement = match shape(node) {
            Shape::Comment => shape(parent) == Shape::Block,
            Shape::Block => node.kind() != "constructor_body",
            Shape::Action | Shape::Return | Shape::Jump | Shape::If | Shape::Loop => true,
            _ => node.kind() == "labeled_statement" && self.is_java(),
        };
        if is_statement {
            // A label must stay on its loop, and a `case` in its `switch`.
            return if ["labeled_statement", "switch_statement"].contains(&parent.kind()) {
                None
            } else {
                Some(Form::Statement)
            };
        }
        let owner = ancestors(node)
            .find(|outer| !matches!(shape(*outer), Shape::Parentheses) && outer.kind() != "comma_expression")?;
        if shape(owner) != Shape::Choice && self.syntax.condition(owner) == Some(node) {
            // Java follows assignments and constants through a condition, to see what is set and what is reached.
            let is_followed =
                shape(node) == Shape::Truth || Walk::new(node).any(|part| shape(part) == Shape::Assignment);
            return if self.is_java() && is_followed { None } else { Some(Form::Value("!!".into())) };
        }
        if self.syntax.loop_macro(owner).is_some_and(|(_, arguments)| arguments[1..].contains(&node)) {
            return Some(Form::Value(String::new()));
        }
        if is_start(node) { self.form_of_start(node, parent) } else { None }
    }

    fn form_of_start(&self, start: Node<'_>, declarator: Node<'_>) -> Option<Form> {
        let variable = self.scope.variables.iter().find(|variable| variable.start == Some(start))?;
        let declaration = declarator.parent()?;
        let is_list = ["initializer_list", "array_initializer", "argument_list"].contains(&start.kind());
        // One version would decide the type for all.
        let is_inferred = ["var", "auto"].contains(&self.syntax.text_of_field(declaration, "type"));
        if is_list || is_inferred || shape(start) == Shape::Function || variable.brackets > 0 {
            return None;
        }
        let is_static = variable.place == crate::scope::Place::Global || self.text(declaration).starts_with("static");
        let must_be_constant = match self.language {
            Language::C => is_static,
            Language::Cpp => {
                variable.is_constant
                    && (self.text(declaration).contains("constexpr") || self.sizes_something(variable.name))
            }
            // Only a constant narrows by itself.
            Language::Java => ["byte", "short", "char"].contains(&self.syntax.text_of_field(declaration, "type")),
            _ => false,
        };
        let cast = if variable.kind.is_number() { self.syntax.text_of_field(declaration, "type") } else { "" };
        let cast = if ["", "Integer", "Long", "Double"].contains(&cast) { String::new() } else { format!("({cast})") };
        if must_be_constant { None } else { Some(Form::Value(cast)) }
    }

    /// Whether a constant may be needed while compiling.
    fn sizes_something(&self, name: &str) -> bool {
        let needs_constants = |outer: Node<'_>| {
            ["array_declarator", "template_argument_list"].contains(&outer.kind())
                || outer.kind() == "declaration" && self.text(outer).contains("const")
        };
        let mut uses = self.syntax.nodes().filter(|&node| node.child_count() == 0 && self.text(node) == name).skip(1);
        uses.any(|node| ancestors(node).take(5).any(needs_constants))
    }
}
