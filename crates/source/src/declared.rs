//! What the declarations of a C or C++ source say: types, constants and the lengths of arrays.

use tree_sitter::Node;

use crate::Syntax;

/// How deep a constant's operators and other constants may nest.
const DEEPEST: usize = 8;
const NUMBER_WORDS: [&str; 13] = [
    "bool", "char", "double", "float", "int", "long", "short", "signed", "unsigned", "size_t", "int64_t", "uint64_t",
    "__int128",
];

impl<'a> Syntax<'a> {
    /// The first dimension of the C or C++ array `name`, if it is constant and the same wherever declared.
    pub fn declared_length(&self, name: &str) -> Option<u64> {
        self.dimension(name, 0)
    }

    /// The length of `name[i]…[k]`, with `depth` pairs of brackets.
    pub(crate) fn dimension(&self, name: &str, depth: usize) -> Option<u64> {
        let is_wanted = |node: &Node<'_>| {
            node.kind() == "array_declarator" && {
                let (base, brackets) = unbracketed(*node);
                self.text_of(base) == name && brackets == depth + 1
            }
        };
        let sizes = self.nodes().filter(is_wanted).filter_map(|array| array.child_by_field_name("size"));
        let length = unanimous(sizes.map(|size| self.value(self, size, 0)))??;
        if length >= 1.0 { Some(length as u64) } else { None }
    }

    /// Whether `name` is declared like `int *name`, so that an access to `name[i]` is one item wide.
    pub fn points_to_numbers(&self, name: &str) -> bool {
        let declares = |declarator: Node<'_>| {
            let pointer = if declarator.kind() == "init_declarator" { inner(declarator) } else { Some(declarator) };
            pointer.is_some_and(|pointer| {
                pointer.kind() == "pointer_declarator" && inner(pointer).is_some_and(|it| self.text_of(it) == name)
            })
        };
        self.nodes().any(|node| {
            node.kind() == "declaration"
                && node.children_by_field_name("declarator", &mut node.walk()).any(declares)
                && self.number_type(node).is_some()
        })
    }

    /// The type of a declaration or a function, if it is a built-in number or an alias such as `ll`.
    pub(crate) fn number_type(&self, declaration: Node<'_>) -> Option<&'a str> {
        let is_number = |text: &str| text.split_whitespace().all(|word| NUMBER_WORDS.contains(&word));
        let name = self.text_of(declaration.child_by_field_name("type")?);
        let is_alias = |node: Node<'_>| {
            let (alias, meaning) = match node.kind() {
                "type_definition" => ("declarator", "type"),
                "alias_declaration" => ("name", "type"),
                "preproc_def" => ("name", "value"),
                _ => return false,
            };
            self.field(node, alias) == Some(name) && self.field(node, meaning).is_some_and(is_number)
        };
        if is_number(name) || self.nodes().any(is_alias) { Some(name) } else { None }
    }

    pub(crate) fn field(&self, node: Node<'_>, name: &str) -> Option<&'a str> {
        node.child_by_field_name(name).map(|child| self.text_of(child))
    }

    /// The value of an expression of `owner`, which is this source or the body of one of its macros.
    fn value(&self, owner: &Syntax<'_>, node: Node<'_>, depth: usize) -> Option<f64> {
        if depth > DEEPEST {
            return None;
        }
        let part = |field: &str| self.value(owner, node.child_by_field_name(field)?, depth + 1);
        match node.kind() {
            "number_literal" => {
                owner.text_of(node).trim_end_matches(['l', 'L', 'u', 'U']).replace('\'', "").parse().ok()
            }
            "parenthesized_expression" => self.value(owner, node.named_child(0)?, depth + 1),
            "cast_expression" => part("value"),
            "identifier" => self.constant(owner.text_of(node), depth),
            "binary_expression" => match owner.field(node, "operator")? {
                "+" => Some(part("left")? + part("right")?),
                "-" => Some(part("left")? - part("right")?),
                "*" => Some(part("left")? * part("right")?),
                "<<" => Some(part("left")? * part("right")?.exp2()),
                _ => None,
            },
            _ => None,
        }
    }

    fn constant(&self, name: &str, depth: usize) -> Option<f64> {
        let mut values = Vec::new();
        for node in self.nodes() {
            if node.kind() == "preproc_def" && self.field(node, "name") == Some(name) {
                values.push(self.macro_value(self.field(node, "value")?, depth));
            } else if node.kind() == "declaration" && self.text_of(node).contains("const") {
                for declarator in node.children_by_field_name("declarator", &mut node.walk()) {
                    if self.field(declarator, "declarator") == Some(name) {
                        values.push(self.value(self, declarator.child_by_field_name("value")?, depth + 1));
                    }
                }
            }
        }
        unanimous(values.into_iter())?
    }

    fn macro_value(&self, body: &str, depth: usize) -> Option<f64> {
        let text = format!("int x = {body}\n;");
        let syntax = Syntax::new(self.language, &text);
        let value = syntax.nodes().find(|node| node.kind() == "init_declarator")?.child_by_field_name("value")?;
        // After `#define N 9 + 1`, `N * 2` is 11.
        if value.kind() == "binary_expression" && depth > 0 {
            return None;
        }
        self.value(&syntax, value, depth + 1)
    }
}

fn inner(declarator: Node<'_>) -> Option<Node<'_>> {
    declarator.child_by_field_name("declarator")
}

/// The `a` of `a[2][3]`, in a declaration or an expression, and how many pairs of brackets follow it.
pub(crate) fn unbracketed(mut node: Node<'_>) -> (Node<'_>, usize) {
    let mut brackets = 0;
    while ["array_declarator", "subscript_expression"].contains(&node.kind())
        && let Some(base) = node.named_child(0)
    {
        node = base;
        brackets += 1;
    }
    (node, brackets)
}

/// The one value that all of `items` have.
pub(crate) fn unanimous<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    if items.all(|item| item == first) { Some(first) } else { None }
}

#[cfg(test)]
mod tests {
    use crate::{Language, Syntax};

    #[test]
    fn a_length_is_known_only_if_it_is_sure() {
        for (text, length) in [
            ("int a[100][3];", Some(100)),
            ("const int M = 2, N = 1e5 + 5; long long b[4], a[N * M];", Some(200_010)),
            ("#define N (1 << 4) // room\nstruct P { int x; } a[N + 1];", Some(17)),
            ("#define N 9 + 1\nint a[N];", Some(10)),
            ("#define N 9 + 1\nint a[N * 2];", None),
            ("int n = 5; void f() { int a[n]; }", None),
            ("int a[5]; void f() { int a[6]; }", None),
            ("const int N = N + N; int a[N];", None),
        ] {
            assert_eq!(Syntax::new(Language::Cpp, text).declared_length("a"), length, "{text}");
        }
    }
}
