//! The LaTeX of a formula that a page has already rendered.

use scraper::ElementRef;

use super::page::{self, MAX_DEPTH};
use crate::read::inline::{push_symbol, script};

/// The source that KaTeX leaves in its MathML or, failing that, what the MathML itself says.
pub(super) fn latex(rendered: ElementRef) -> Option<String> {
    let named = |name| rendered.descendent_elements().find(|element| element.value().name() == name);
    let Some(math) = named("math") else {
        // The clipboard leaves out MathJax's hidden MathML, but has a copy in an attribute.
        let page = page::parse(rendered.descendent_elements().find_map(|element| element.attr("data-mathml"))?)?;
        return Some(written(page.root_element(), 0));
    };
    if let Some(source) = named("annotation") {
        return Some(source.text().collect());
    }
    Some(math.attr("alttext").map_or_else(|| written(math, 0), str::to_owned))
}

fn written(element: ElementRef, depth: usize) -> String {
    let name = element.value().name();
    if depth > MAX_DEPTH || name == "mphantom" {
        return String::new();
    }
    let parts: Vec<String> = element.child_elements().map(|child| written(child, depth + 1)).collect();
    match (name, parts.as_slice()) {
        ("msup" | "mover", [base, upper]) => format!("{base}{}", script('^', upper)),
        ("msub" | "munder", [base, lower]) => format!("{base}{}", script('_', lower)),
        ("msubsup" | "munderover", [base, lower, upper]) => {
            format!("{base}{}{}", script('_', lower), script('^', upper))
        }
        ("mfrac", [above, below]) => format!("\\frac{{{above}}}{{{below}}}"),
        ("msqrt", _) => format!("\\sqrt{{{}}}", parts.concat()),
        ("mspace", _) => " ".to_owned(),
        ("mtext", _) => format!("\\text{{{}}}", element.text().collect::<String>()),
        (_, []) => {
            let mut latex = String::new();
            for c in element.text().flat_map(str::chars) {
                push_symbol(&mut latex, c);
            }
            latex
        }
        _ => parts.concat().replace("=\u{338}", " \\ne ").replace(" \\in \u{338}", " \\notin "),
    }
}
