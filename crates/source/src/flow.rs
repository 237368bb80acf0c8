//! Functions that may lack a `return`, and locals that are declared without a value.
//!
//! These are only suspects. A copy of the source lets an experiment choose their values.

use tree_sitter::Node;

use crate::declared::unbracketed;
use crate::{Language, Syntax};

/// The file from which a [`Settable`] copy reads one whole number for each suspect.
pub const STARTS_FILE: &str = "upsolve-starts";

/// Each costs a walk over the source.
const MOST_EXAMINED: usize = 200;
/// Code that is nested deeper is assumed to do the worst.
const DEEPEST: usize = 100;
/// The parts of a statement that may not run.
const OPTIONAL_FIELDS: [&str; 4] = ["body", "update", "consequence", "alternative"];

/// A value that a C or C++ program may use without ever having set it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspect<'a> {
    /// The variable's name, or the function's.
    pub name: &'a str,
    /// The line of that name in its declaration, from 1.
    pub line: usize,
    /// What it is.
    pub kind: SuspectKind,
}

/// What holds a suspect value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum SuspectKind {
    /// A local number.
    Variable,
    /// A local array of numbers.
    Array,
    /// A C function whose end may be reached. In C++ that alone is an error, which sanitizers report.
    Function,
}

/// A copy of a source in which the suspects take their values from [`STARTS_FILE`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Settable<'a> {
    /// The copy.
    pub text: String,
    /// In the file's order.
    pub suspects: Vec<Suspect<'a>>,
}

/// A suspect, and where the code that sets it goes.
struct Site<'a> {
    suspect: Suspect<'a>,
    at: usize,
    number_type: &'a str,
}

/// What some code does first with a variable.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FirstUse {
    /// It does not read the variable unset, and may not write it either.
    Neither,
    SurelyWrites,
    MayRead,
}

impl<'a> Syntax<'a> {
    /// A copy whose unset values can be chosen, if this is C or C++ and it may use any.
    pub fn with_settable_starts(&self) -> Option<Settable<'a>> {
        if !matches!(self.language, Language::C | Language::Cpp) {
            return None;
        }
        let mut sites = self.unset_locals();
        if self.language == Language::C {
            let functions = self.nodes().filter(|node| node.kind() == "function_definition");
            sites.extend(functions.take(MOST_EXAMINED).filter_map(|function| self.open_end(function)));
        }
        if sites.is_empty() {
            return None;
        }
        let insertions = sites.iter().enumerate().map(|(nth, site)| (site.at, site.setting(nth))).collect();
        let text = self.instrumented(&prelude(sites.len()), insertions)?.text;
        Some(Settable { text, suspects: sites.into_iter().map(|site| site.suspect).collect() })
    }

    fn unset_locals(&self) -> Vec<Site<'a>> {
        let (mut sites, mut examined) = (Vec::new(), 0);
        for scope in self.nodes().filter(|node| ["compound_statement", "for_statement"].contains(&node.kind())) {
            let parts = Vec::from_iter(scope.named_children(&mut scope.walk()));
            for (at, &declaration) in parts.iter().enumerate().filter(|(_, part)| is_automatic(**part)) {
                for declarator in declaration.children_by_field_name("declarator", &mut declaration.walk()) {
                    let (name, brackets) = unbracketed(declarator);
                    // No statement can follow an array in the head of a `for`.
                    let can_be_set = brackets == 0 || scope.kind() == "compound_statement";
                    if name.kind() != "identifier" || !can_be_set || examined == MOST_EXAMINED {
                        continue;
                    }
                    examined += 1;
                    if self.first_use_among(&parts[at + 1..], self.text_of(name), 0) == FirstUse::MayRead
                        && let Some(number_type) = self.number_type(declaration)
                    {
                        let (kind, at) = match brackets {
                            0 => (SuspectKind::Variable, declarator.end_byte()),
                            _ => (SuspectKind::Array, declaration.end_byte()),
                        };
                        sites.push(Site { suspect: self.suspect(name, kind), at, number_type });
                    }
                }
            }
        }
        sites
    }

    fn open_end(&self, function: Node<'_>) -> Option<Site<'a>> {
        let name = function.child_by_field_name("declarator")?.child_by_field_name("declarator")?;
        let body = function.child_by_field_name("body")?;
        if name.kind() != "identifier" || self.text_of(name) == "main" || surely_returns(body, 0) {
            return None;
        }
        let suspect = self.suspect(name, SuspectKind::Function);
        Some(Site { suspect, at: body.end_byte() - 1, number_type: self.number_type(function)? })
    }

    fn suspect(&self, name: Node<'_>, kind: SuspectKind) -> Suspect<'a> {
        Suspect { name: self.text_of(name), line: name.start_position().row + 1, kind }
    }

    fn first_use_among(&self, nodes: &[Node<'_>], name: &str, depth: usize) -> FirstUse {
        let mut uses = nodes.iter().map(|&node| self.first_use(node, name, depth + 1));
        uses.find(|&first| first != FirstUse::Neither).unwrap_or(FirstUse::Neither)
    }

    fn first_use(&self, node: Node<'_>, name: &str, depth: usize) -> FirstUse {
        if depth > DEEPEST || (node.kind() == "identifier" && self.text_of(node) == name) {
            return FirstUse::MayRead;
        }
        let children = Vec::from_iter(node.named_children(&mut node.walk()));
        if let Some(target) = self.written_by(node).filter(|&target| self.text_of(target) == name) {
            let others = Vec::from_iter(children.into_iter().filter(|&child| child != target));
            return match self.first_use_among(&others, name, depth) {
                FirstUse::MayRead => FirstUse::MayRead,
                _ => FirstUse::SurelyWrites,
            };
        }
        let optional = OPTIONAL_FIELDS.map(|field| node.child_by_field_name(field));
        let mut writing_parts = 0;
        for child in children {
            match self.first_use(child, name, depth + 1) {
                FirstUse::Neither => {}
                FirstUse::SurelyWrites if optional.contains(&Some(child)) => writing_parts += 1,
                first => return first,
            }
        }
        if node.kind() == "if_statement" && writing_parts == 2 { FirstUse::SurelyWrites } else { FirstUse::Neither }
    }

    /// The `x` of `x = 1`, `cin >> x` and `scanf("%d", &x)`.
    fn written_by<'tree>(&self, node: Node<'tree>) -> Option<Node<'tree>> {
        let is_input = || self.text_of(node).split('>').next().is_some_and(|stream| stream.trim().ends_with("in"));
        match (node.kind(), self.field(node, "operator")?) {
            ("assignment_expression", "=") => node.child_by_field_name("left"),
            ("binary_expression", ">>") if is_input() => node.child_by_field_name("right"),
            ("pointer_expression", "&") => node.child_by_field_name("argument"),
            _ => None,
        }
    }
}

impl Site<'_> {
    fn setting(&self, nth: usize) -> String {
        let (name, number) = (self.suspect.name, self.number_type);
        match self.suspect.kind {
            SuspectKind::Variable => format!(" = upsolve_start({nth})"),
            SuspectKind::Array => format!(
                " for (size_t upsolve_i = 0; upsolve_i < sizeof {name} / sizeof({number}); upsolve_i++) \
                (({number} *){name})[upsolve_i] = upsolve_start({nth});"
            ),
            SuspectKind::Function => format!(" return upsolve_start({nth}); "),
        }
    }
}

fn prelude(count: usize) -> String {
    format!(
        r#"static long long upsolve_start(unsigned nth) {{
    static long long starts[{count}];
    static FILE *file;
    if (!file && (file = fopen("{STARTS_FILE}", "r")))
        for (unsigned i = 0; i < {count}; i++) fscanf(file, "%lld", starts + i);
    return starts[nth];
}}"#
    )
}

/// Whether it declares locals that start with whatever the stack holds.
fn is_automatic(node: Node<'_>) -> bool {
    let is_lasting = |part: Node<'_>| {
        part.kind() == "storage_class_specifier" && part.child(0).is_some_and(|word| word.kind() != "register")
    };
    node.kind() == "declaration" && !node.has_error() && !node.children(&mut node.walk()).any(is_lasting)
}

fn surely_returns(statement: Node<'_>, depth: usize) -> bool {
    let returns = |part: Node<'_>| depth < DEEPEST && surely_returns(part, depth + 1);
    match statement.kind() {
        "return_statement" => true,
        "compound_statement" | "else_clause" => statement.named_children(&mut statement.walk()).any(returns),
        "if_statement" => {
            ["consequence", "alternative"].iter().all(|field| statement.child_by_field_name(field).is_some_and(returns))
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn suspects(language: Language, text: &str) -> String {
        let found = Syntax::new(language, text).with_settable_starts().map(|copy| copy.suspects).unwrap_or_default();
        Vec::from_iter(found.iter().map(|suspect| suspect.name)).join(" ")
    }

    #[test]
    fn a_local_is_suspect_unless_every_path_writes_it_first() {
        for (body, names) in [
            ("int n, sum, unused; cin >> n; sum += n;", "sum"),
            ("int n, m; scanf(\"%d\", &n); m = n; f(m);", ""),
            ("int x; x = x + 1;", "x"),
            ("ll best; if (c) best = 1; f(best);", "best"),
            ("int x; if (c) x = 1; else x = 2; f(x);", ""),
            ("int x; while (c) { cin >> x; f(x); }", ""),
            ("int x; while (c) x = 1; f(x);", "x"),
            ("for (int i; i < 3; i++) f(0);", "i"),
            ("int k; f(1 >> k);", "k"),
            ("int seen[26], zero[3] = {}; seen[0]++; zero[0]++;", "seen"),
            ("static int a; string s; int *p; f(a, s, p, global);", ""),
        ] {
            let text = format!("typedef long long ll; int global; void g() {{ {body} }}");
            assert_eq!(suspects(Language::Cpp, &text), names, "{body}");
        }
    }

    #[test]
    fn a_c_function_is_suspect_if_its_end_may_be_reached() {
        let text = "int f(int x) { if (x) return 1; } int g(int x) { if (x) return 1; else { return 2; } }
            void h(void) {} int main() {}";
        assert_eq!([suspects(Language::C, text), suspects(Language::Cpp, text)], ["f", ""]);
    }

    #[test]
    fn deep_code_is_no_danger() {
        let text = format!("void g() {{ int x; f({}x); }}", "1 + ".repeat(20_000));
        assert_eq!(suspects(Language::Cpp, &text), "x");
    }
}
