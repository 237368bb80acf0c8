//! Java, whatever the file, the class and the package are called.

use std::fs;

use regex_lite::Regex;

use super::language;
use super::workshop::{Workshop, words};
use crate::Error;
use crate::program::Launch;

/// The heap may fill the limit, nearly all of it with one array.
const JVM_FLAGS: [&str; 8] = [
    "-Xms{memory}m",
    "-Xmx{memory}m",
    "-XX:NewRatio=7",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xlog:disable",
    "-Dfile.encoding=UTF-8",
    "-DONLINE_JUDGE=true",
];

pub(super) fn build(shop: &mut Workshop<'_>) -> Result<Launch, Error> {
    let outline = Outline::of(shop.source.text());
    let copy = format!("{}.java", outline.public.as_deref().unwrap_or("Main"));
    shop.copy_source(&copy)?;
    let mut command = shop.tool_with_flags();
    command.extend(words!["-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn"]);
    command.extend(words!["-d", "classes", copy]);
    shop.run(command)?.map_err(|printed| shop.rejection(&printed, &copy))?;

    // The runtime of the compiler's own JDK, since an older one could not load the classes.
    let beside = fs::canonicalize(shop.tool)?.with_file_name("java");
    let java = if beside.is_file() { beside } else { language::find("java", Some("default-jdk-headless"))? };
    let mut command = vec![java.display().to_string(), "-Xss{stack}m".into()];
    command.extend(JVM_FLAGS.into_iter().chain(["-cp", "{dir}/classes"]).map(String::from));
    command.push(outline.main_class());
    let readable = language::installation(&java);
    Ok(Launch { command, readable, source_name: copy, limits_own_heap: true, ..Launch::default() })
}

#[derive(Debug, Default)]
struct Outline {
    package: Option<String>,
    /// The public top-level class, which the file must be named after.
    public: Option<String>,
    /// The binary names of the classes with a `main` method.
    mains: Vec<String>,
}

impl Outline {
    fn of(text: &str) -> Self {
        let tokens =
            r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{};(]|[^\s{};()<>,=/"']+"#;
        let tokens = Regex::new(tokens).expect("a fixed pattern");
        let tokens = tokens.find_iter(text).map(|token| token.as_str()).filter(|token| !token.starts_with('/'));
        let mut outline = Self::default();
        // The words since the last `;`, `{` or `}`, and for each open brace its class, if any.
        let (mut statement, mut open): (Vec<&str>, Vec<Option<&str>>) = (Vec::new(), Vec::new());
        for token in tokens {
            match (token, statement.as_slice()) {
                (";", ["package", name @ ..]) => outline.package = Some(name.concat()),
                ("(", [.., "void", "main"]) => {
                    outline.mains.push(Vec::from_iter(open.iter().flatten().copied()).join("$"))
                }
                ("{", words) => {
                    let declares = |pair: &&[&str]| ["class", "interface", "enum", "record"].contains(&pair[0]);
                    let class = words.windows(2).find(declares).map(|pair| pair[1]);
                    if open.is_empty() && words.contains(&"public") && outline.public.is_none() {
                        outline.public = class.map(String::from);
                    }
                    open.push(class);
                }
                ("}", _) => _ = open.pop(),
                _ => {}
            }
            if [";", "{", "}"].contains(&token) { statement.clear() } else { statement.push(token) }
        }
        outline
    }

    fn main_class(&self) -> String {
        let preferred = self.mains.iter().find(|&name| Some(name) == self.public.as_ref());
        let preferred = preferred.or_else(|| self.mains.iter().find(|name| *name == "Main"));
        let class = preferred.or(self.mains.last()).filter(|name| !name.is_empty()).map_or("Main", String::as_str);
        self.package.iter().map(String::as_str).chain([class]).collect::<Vec<_>>().join(".")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_class_is_found_past_helpers_comments_and_strings() {
        let outline = Outline::of(
            r#"package a.b; // public class No {
            class Pair<T> { char c = '{'; String s = "void main("; }
            public final class 解法 { static class In { public static void main(String[] x) {} } }"#,
        );
        assert_eq!(outline.public.as_deref(), Some("解法"));
        assert_eq!(outline.main_class(), "a.b.解法$In");
    }
}
