//! Macros such as `rep(i, n)`, which stand for the head of a loop.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::Language;

pub(crate) fn names(text: &str) -> Vec<&str> {
    static DEFINITION: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)#\s*define\s+(\w\w+)\([^)\n]*\)[\s\\]*for\s*\([^{\n]*\)\s*(?://.*)?$")
            .expect("a fixed pattern")
    });
    DEFINITION.captures_iter(text).filter_map(|found| Some(found.get(1)?.as_str())).collect()
}

/// The text to parse: `if ` stands over the name of each such macro, so every byte keeps its place.
///
/// Otherwise the grammar takes `rep(i, n) a[i] = 0;` for the declaration of an array.
pub(crate) fn masked(language: Language, text: &str) -> Cow<'_, str> {
    static CALL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"#.*|\b(\w+)( *\()").expect("a fixed pattern"));
    if !matches!(language, Language::C | Language::Cpp) {
        return text.into();
    }
    let names = names(text);
    if names.is_empty() {
        return text.into();
    }
    CALL.replace_all(text, |found: &Captures<'_>| match found.get(1).map(|name| name.as_str()) {
        Some(name) if names.contains(&name) => format!("{:width$}{}", "if", &found[2], width = name.len()),
        _ => found[0].to_owned(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Syntax;

    #[test]
    fn the_body_of_a_loop_macro_is_a_statement() {
        let text = "#define rep(i, n) for (int i = 0; i < (n); i++)\r\nvoid f() { rep(i, n) a[i] = prep(i); }";
        assert!(masked(Language::Cpp, text).ends_with("i++)\r\nvoid f() { if (i, n) a[i] = prep(i); }"));
        assert_eq!(Syntax::new(Language::Cpp, text).array_indexed_at(2, None, None), Some("a"));
    }
}
