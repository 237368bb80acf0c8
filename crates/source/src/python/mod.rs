//! Facts about Python.

mod reach;
mod version;

use std::collections::BTreeSet;
use std::ops::Range;

use regex_lite::Regex;

pub use self::version::Python2Sign;
use crate::Syntax;
use crate::tokens::Kind;

impl<'a> Syntax<'a> {
    /// The top-level modules and packages that it imports anywhere, by a statement or by a call with their name.
    pub fn imported_modules(&self) -> BTreeSet<&'a str> {
        let mut paths = Vec::new();
        if self.root().is_none() {
            // A name too many does no harm, and a missing one would break a right program.
            paths.extend(
                self.text.lines().filter(|line| line.contains("import")).flat_map(|line| line.split([' ', ','])),
            );
        }
        for node in self.nodes() {
            match node.kind() {
                "import_from_statement" => paths.push(self.text_of_field(node, "module_name")),
                "import_statement" => {
                    paths.extend(node.children_by_field_name("name", &mut node.walk()).map(|name| self.text_of(name)));
                }
                _ => {}
            }
        }
        for call in self.tokens().windows(3) {
            if call[0].is_any(&["__import__", "import_module"]) && call[2].kind == Kind::Quoted {
                paths.push(call[2].text);
            }
        }
        // A relative import has no first name, and stays within a package that is imported already.
        let first_names = paths.iter().filter_map(|path| path.split(|c: char| !c.is_alphanumeric() && c != '_').next());
        first_names.filter(|name| !name.is_empty()).collect()
    }

    /// Where the encoding's name is, if it has a declaration such as `# coding: gbk`.
    pub fn declared_encoding(&self) -> Option<Range<usize>> {
        // As PEP 263 has it: a comment on the first line, or on the second after a line without code.
        let declaration = Regex::new(r"^(?:[ \t]*(?:#.*|\r)?\n)??[ \t]*#.*?coding[:=][ \t]*([-\w.]+)");
        Some(declaration.expect("a fixed pattern").captures(self.text)?.get(1)?.range())
    }
}
