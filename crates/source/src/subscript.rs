//! The array that is indexed at a line and column.

use tree_sitter::Node;

use crate::declared::{unanimous, unbracketed};
use crate::walk::Walk;
use crate::{Language, Syntax};

const SUBSCRIPTS: [&str; 4] = ["subscript_expression", "array_access", "subscript", "index_expression"];
/// A line with more is not looked into.
const MOST_ON_LINE: usize = 64;
/// Evaluating one of these a second time could change what the program does.
const EFFECTS: [&str; 3] = ["update_expression", "assignment_expression", "call_expression"];

const MARK: &str = "upsolve-outside ";
/// The first overload takes containers with numbered items. The last takes arrays of variable length.
/// A string may be indexed at its length.
const WATCH: &str = r#"
template <class A> auto upsolve_slack(const A& a, char) -> decltype(void(a.c_str()), 0L) { return 1; }
template <class A> long upsolve_slack(const A&, long) { return 0; }
template <class A, class I>
auto upsolve_watch(const A& a, const I& i, long nth, char) -> decltype(void(a.begin() + 1), i) {
    long long index = i, length = a.size();
    if (index < 0 || index >= length + upsolve_slack(a, 'x')) {
        fprintf(stderr, "\nupsolve-outside %ld %lld %lld\n", nth, index, length);
        __builtin_exit(0);
    }
    return i;
}
template <class A, class I> const I& upsolve_watch(const A&, const I& i, long, long) { return i; }
template <class I> const I& upsolve_watch(const void*, const I& i, long, long) { return i; }"#;

/// A copy of a C++ source that stops at the first index outside a container on one line.
#[derive(Debug)]
pub struct Watched<'a> {
    /// The copy.
    pub text: String,
    arrays: Vec<&'a str>,
}

/// An index that a [`Watched`] copy stopped at.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outside<'a> {
    /// What stands before the brackets, such as `dp[i]`.
    pub array: &'a str,
    /// The index.
    pub index: i64,
    /// How many items there were.
    pub length: u64,
}

impl<'a> Watched<'a> {
    /// What a run of the copy stopped at, by its standard error.
    pub fn outside(&self, stderr: &str) -> Option<Outside<'a>> {
        let mut words = stderr.rsplit_once(MARK)?.1.split_whitespace();
        let array = self.arrays.get(words.next()?.parse::<usize>().ok()?)?;
        Some(Outside { array, index: words.next()?.parse().ok()?, length: words.next()?.parse().ok()? })
    }
}

/// `array[…]`.
#[derive(Clone, Copy)]
struct Subscript<'tree> {
    whole: Node<'tree>,
    array: Node<'tree>,
}

impl Subscript<'_> {
    /// Compilers point at one bracket or the other.
    fn has_bracket_at(self, line: usize, column: usize) -> bool {
        let (opening, after) = (self.array.end_position(), self.whole.end_position());
        [(opening.row + 1, opening.column + 1), (after.row + 1, after.column)].contains(&(line, column))
    }
}

impl<'a> Syntax<'a> {
    /// What stands before the brackets on `line`, if only one thing fits what is known: the `length`
    /// of the array, and the `column` of a bracket in bytes. Lines and columns count from 1.
    ///
    /// ```
    /// use upsolve_source::{Language, Syntax};
    /// let syntax = Syntax::new(Language::C, "int a[5], g[9][7];\nint f(int i) { return a[i] + g[i][i]; }");
    /// assert_eq!(syntax.array_indexed_at(2, None, Some(7)), Some("g[i]"));
    /// assert_eq!(syntax.array_indexed_at(2, None, None), None);
    /// ```
    pub fn array_indexed_at(&self, line: usize, column: Option<usize>, length: Option<u64>) -> Option<&'a str> {
        let mut fitting = self.subscripts_on(line);
        fitting.retain(|it| length.zip(self.length_of(it.array)).is_none_or(|(seen, declared)| seen == declared));
        if let Some(pointed) = column.and_then(|column| fitting.iter().find(|it| it.has_bracket_at(line, column))) {
            return Some(self.text_of(pointed.array));
        }
        if self.hides_subscripts(line) {
            return None;
        }
        unanimous(fitting.iter().map(|it| self.text_of(it.array)))
    }

    /// A copy that watches the subscripts on `line`, if this is C++ and there are any.
    pub fn watching_subscripts(&self, line: usize) -> Option<Watched<'a>> {
        if self.language != Language::Cpp {
            return None;
        }
        let (mut arrays, mut insertions) = (Vec::new(), Vec::new());
        for Subscript { whole, array } in self.subscripts_on(line) {
            let index = whole.child_by_field_name("indices")?.named_child(0)?;
            if index.kind() == "initializer_list" || Walk::new(array).any(|part| EFFECTS.contains(&part.kind())) {
                continue;
            }
            insertions.push((index.start_byte(), format!("upsolve_watch({}, ", self.text_of(array))));
            insertions.push((index.end_byte(), format!(", {}L, 'x')", arrays.len())));
            arrays.push(self.text_of(array));
        }
        if arrays.is_empty() {
            return None;
        }
        Some(Watched { text: self.instrumented(WATCH, insertions.into_iter().collect())?.text, arrays })
    }

    fn subscripts_on(&self, line: usize) -> Vec<Subscript<'_>> {
        let is_on_line =
            |node: &Node<'_>| (node.start_position().row + 1..=node.end_position().row + 1).contains(&line);
        let wholes = self.nodes().filter(|node| SUBSCRIPTS.contains(&node.kind()) && is_on_line(node));
        let found = Vec::from_iter(wholes.filter_map(|whole| Some(Subscript { whole, array: whole.named_child(0)? })));
        if found.len() <= MOST_ON_LINE { found } else { Vec::new() }
    }

    fn length_of(&self, array: Node<'_>) -> Option<u64> {
        let (base, brackets) = unbracketed(array);
        self.dimension(self.field(base, "field").unwrap_or(self.text_of(base)), brackets)
    }

    /// Whether the line has a macro with brackets in it, or code that the grammar could not read.
    fn hides_subscripts(&self, line: usize) -> bool {
        let macros = self.nodes().filter(|node| ["preproc_def", "preproc_function_def"].contains(&node.kind()));
        let bracketed = macros.filter(|&node| self.field(node, "value").is_some_and(|body| body.contains('[')));
        let names = Vec::from_iter(bracketed.filter_map(|node| self.field(node, "name")));
        let mut on_line = self.nodes().filter(|node| node.start_position().row + 1 == line);
        on_line.any(|node| match node.kind() {
            // The arguments of a Rust macro are not parsed.
            "ERROR" | "macro_invocation" => self.text_of(node).contains('['),
            _ => names.contains(&self.text_of(node)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_array_is_named_only_if_no_other_fits() {
        for (language, text, column, array) in [
            (Language::Cpp, "int a[5], b[5];\nint x = a[1] + b[2];", Some(19), Some("b")),
            (Language::C, "int a[5], b[5];\nint x = a[1] + b[2];", Some(10), Some("a")),
            (Language::Cpp, "int a[5], b[5];\nint x = a[1] + b[2];", Some(5), None),
            (Language::Cpp, "int a[5], b[6];\nint x = a[1] + b[2]; // c[3]", None, Some("a")),
            (Language::Cpp, "#define L t[0]\nint x = L + b[2];", None, None),
            (Language::Python, "a = []\nprint(a[0] + a[1], 'b[0]')", None, Some("a")),
            (Language::Java, "class A { void f() {\nint x = this.a[0]; } }", None, Some("this.a")),
            (Language::Rust, "fn f() {\nlet x = a[0]; }", None, Some("a")),
            (Language::Rust, "fn f() {\nprintln!(\"{}\", b[9] + 1); let x = a[0]; }", None, None),
        ] {
            assert_eq!(Syntax::new(language, text).array_indexed_at(2, column, Some(5)), array, "{text}");
        }
    }

    #[test]
    fn subscripts_are_watched_unless_that_repeats_an_effect() {
        let syntax = Syntax::new(Language::Cpp, "void f() {\nx = a[b[i++]] + g[k++][0] + m[{1, 2}];\ny = c[0]; }");
        let watched = syntax.watching_subscripts(2).unwrap();
        assert_eq!(watched.arrays, ["a", "b", "g"]);
        assert!(watched.text.contains("a[upsolve_watch(a, b[upsolve_watch(b, i++, 1L, 'x')], 0L, 'x')]"));
        let outside = Outside { array: "b", index: -1, length: 3 };
        assert_eq!(watched.outside("debug\nupsolve-outside 1 -1 3\n"), Some(outside));
    }
}
