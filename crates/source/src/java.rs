//! Facts about Java.

use tree_sitter::Node;

use crate::Syntax;
use crate::walk::Walk;

const CLASS_KINDS: [&str; 4] = ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];

/// The names that compiling and starting a Java source depend on.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct JavaClasses<'a> {
    /// The public top-level class, which the file must be named after.
    pub public: Option<&'a str>,
    /// The binary name of the class to start, such as `a.b.Outer$Inner`. It is `Main` if none has a `main` method.
    pub main: String,
}

struct Class<'a> {
    name: &'a str,
    /// The index of the class around it.
    outer: Option<usize>,
    end: usize,
    has_main: bool,
}

impl<'a> Syntax<'a> {
    /// Its public class and its main class.
    pub fn java_classes(&self) -> JavaClasses<'a> {
        let (mut package, mut public) = (String::new(), None);
        let mut classes: Vec<Class<'a>> = Vec::new();
        let mut current: Option<usize> = None;
        for node in self.nodes() {
            while let Some(class) = current.map(|index| &classes[index])
                && class.end <= node.start_byte()
            {
                current = class.outer;
            }
            if node.kind() == "package_declaration" {
                let names = Walk::new(node).filter(|part| part.kind() == "identifier");
                package = names.map(|name| format!("{}.", self.text_of(name))).collect();
            } else if CLASS_KINDS.contains(&node.kind()) {
                let name = self.text_of_field(node, "name");
                if current.is_none() && public.is_none() && is_public(node) {
                    public = Some(name);
                }
                classes.push(Class { name, outer: current, end: node.end_byte(), has_main: false });
                current = Some(classes.len() - 1);
            } else if let Some(index) = current {
                classes[index].has_main |= self.is_main_method(node);
            }
        }
        JavaClasses { public, main: package + &main_class(&classes, public) }
    }

    fn is_main_method(&self, node: Node<'_>) -> bool {
        if node.kind() != "method_declaration"
            || self.text_of_field(node, "name") != "main"
            || self.text_of_field(node, "type") != "void"
        {
            return false;
        }
        let Some(parameters) = node.child_by_field_name("parameters") else { return false };
        let mut types = Walk::new(parameters).filter(|part| part.kind() == "type_identifier");
        parameters.named_child_count() == 0 || types.any(|name| self.text_of(name) == "String")
    }
}

fn is_public(class: Node<'_>) -> bool {
    let Some(modifiers) = class.child(0).filter(|first| first.kind() == "modifiers") else { return false };
    modifiers.children(&mut modifiers.walk()).any(|modifier| modifier.kind() == "public")
}

/// Of the classes with a `main` method: the public one, else `Main`, else the last.
fn main_class(classes: &[Class<'_>], public: Option<&str>) -> String {
    let preference = |class: &&Class<'_>| {
        let is_called = |name| class.outer.is_none() && Some(class.name) == name;
        (is_called(public), is_called(Some("Main")))
    };
    let Some(main) = classes.iter().filter(|class| class.has_main).max_by_key(preference) else { return "Main".into() };
    let outwards = std::iter::successors(Some(main), |class| Some(&classes[class.outer?]));
    let mut names = Vec::from_iter(outwards.map(|class| class.name));
    names.reverse();
    names.join("$")
}
