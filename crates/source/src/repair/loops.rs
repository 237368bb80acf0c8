//! Loops that run the wrong way, one place to the side, or nested in the wrong order.

use tree_sitter::Node;

use super::EditKind::Loop;
use super::proposer::Proposer;
use crate::shape::{Operation, Shape, arguments, body, parts, shape};
use crate::walk::Walk;

impl<'t> Proposer<'t> {
    pub(super) fn edit_loops(&mut self, node: Node<'t>) {
        if self.syntax.is_loop(node) {
            self.exchange_nested(node);
        }
        if self.is_python() && self.syntax.called(node) == "range" {
            self.edit_range(node);
        } else if node.kind() == "for_statement" {
            self.edit_counting(node);
        } else if node.kind() == "range_expression" {
            self.edit_range_in_rust(node);
        } else if let Some((name, arguments)) = self.syntax.loop_macro(node) {
            self.edit_loop_macro(node, name, &arguments);
        }
    }

    /// The heads of a loop and of the one that is all its body.
    fn exchange_nested(&mut self, outer: Node<'t>) -> Option<()> {
        let repeated = body(outer)?;
        let inner = match parts(repeated)[..] {
            [only] if shape(repeated) == Shape::Block => only,
            _ => repeated,
        };
        let head = |node: Node<'t>| Some(node.start_byte()..body(node)?.prev_sibling()?.end_byte());
        if self.syntax.is_loop(inner) {
            let (one, other, text) = (head(outer)?, head(inner)?, self.syntax.text);
            self.put_all(Loop, 2.0, vec![(one.clone(), text[other.clone()].into()), (other, text[one].into())]);
        }
        Some(())
    }

    fn edit_range(&mut self, call: Node<'t>) {
        self.put(Loop, 1.5, call, format!("reversed({})", self.text(call)));
        match arguments(call)[..] {
            [end] => {
                self.put(Loop, 4.0, end, format!("1, {}", self.text(end)));
                self.put(Loop, 4.0, end, format!("1, {} + 1", self.summand(end)));
                for start in self.names_like(&crate::scope::Type::Int, call).into_iter().take(3) {
                    self.put(Loop, 0.5, end, format!("{start}, {}", self.text(end)));
                    self.put(Loop, 0.5, end, format!("{start} + 1, {}", self.text(end)));
                }
            }
            [start, end] => {
                for step in ["+ 1", "- 1"] {
                    let moved =
                        [start, end].map(|bound| (bound.byte_range(), format!("{} {step}", self.summand(bound))));
                    self.put_all(Loop, 1.5, moved.into());
                }
            }
            _ => {}
        }
    }

    /// `for (i = first; i < limit; i++)`, and its like.
    fn edit_counting(&mut self, node: Node<'t>) -> Option<()> {
        let head = node.child_by_field_name("initializer").or_else(|| node.child_by_field_name("init"))?;
        let first = Walk::new(head)
            .find_map(|it| it.child_by_field_name("value").or_else(|| it.child_by_field_name("right")))?;
        let test = Operation::of(self.syntax.condition(node)?)?;
        let step = node.child_by_field_name("update").filter(|step| shape(*step) == Shape::Update)?;
        let (from, limit) = (self.text(first), self.text(test.right));
        let (last, sign, turned) = match test.sign.kind() {
            "<" => (format!("{} - 1", self.summand(test.right)), ">=", self.text(step).replace("++", "--")),
            "<=" => (limit.into(), ">=", self.text(step).replace("++", "--")),
            ">" => (format!("{} + 1", self.summand(test.right)), "<=", self.text(step).replace("--", "++")),
            ">=" => (limit.into(), "<=", self.text(step).replace("--", "++")),
            _ => return None,
        };
        let changes = [(first, last), (test.sign, sign.into()), (test.right, from.into()), (step, turned)];
        self.put_all(Loop, 1.5, changes.map(|(part, new)| (part.byte_range(), new)).into());
        let (first_then, sign) = match (from, test.sign.kind()) {
            ("0", "<") => ("1", "<="),
            ("1", "<=") => ("0", "<"),
            _ => return None,
        };
        self.put_all(Loop, 2.5, vec![(first.byte_range(), first_then.into()), (test.sign.byte_range(), sign.into())]);
        Some(())
    }

    fn edit_range_in_rust(&mut self, range: Node<'t>) {
        if let Some(sign) = range.child(1) {
            self.put(Loop, 10.0, sign, if sign.kind() == ".." { "..=" } else { ".." });
            self.put(Loop, 1.5, range, format!("({}).rev()", self.text(range)));
        }
    }

    /// Another of the program's macros, with the bounds as they are or exchanged.
    fn edit_loop_macro(&mut self, node: Node<'t>, name: &str, arguments: &[Node<'t>]) {
        let head = node.start_byte()..node.start_byte() + name.len();
        for other in crate::loop_macros::names(self.syntax.text).into_iter().filter(|&other| other != name) {
            let renamed = (head.clone(), other.to_owned());
            self.put_all(Loop, 1.0, vec![renamed.clone()]);
            if let [_, first, last] = *arguments {
                let exchanged =
                    [(first, last), (last, first)].map(|(old, new)| (old.byte_range(), self.text(new).into()));
                self.put_all(Loop, 1.5, [renamed].into_iter().chain(exchanged).collect());
            }
        }
        if let [counter, first, last] = *arguments {
            let ([counter, first, last], end) =
                ([counter, first, last].map(|it| self.text(it)), node.child_by_field_name("condition"));
            let whole = node.start_byte()..end.map_or(head.end, |it| it.end_byte());
            self.splice(Loop, 1.0, whole, format!("for (int {counter} = {last}; {counter} >= {first}; {counter}--)"));
        }
    }
}
