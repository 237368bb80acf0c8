//! Java, whatever the file, the class and the package are called.

use std::fs;

use regex_lite::Regex;
use walkdir::WalkDir;

use super::context::{BuildContext, ToolRun, first_error, words};
use super::language;
use crate::program::Launch;
use crate::{Error, platform};

const JVM_FLAGS: [&str; 9] = [
    // The old generation alone is as large as the limit, so that one array can fill it.
    "-Xms{heap}m",
    "-Xmx{heap}m",
    "-XX:NewRatio=8",
    // With reserved pages, the JVM spends seconds and gigabytes on reporting a full stack.
    "-XX:StackReservedPages=0",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xlog:disable",
    "-Dfile.encoding=UTF-8",
    "-DONLINE_JUDGE=true",
];

pub(super) fn build(context: &mut BuildContext<'_>) -> Result<Launch, Error> {
    let outline = Outline::of(context.source.text());
    let copy = format!("{}.java", outline.public.as_deref().unwrap_or("Main"));
    context.copy_source(&copy)?;
    let mut command = context.tool_with_flags();
    command.extend(words!["-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn"]);
    command.extend(words!["-d", "classes", copy]);
    if let ToolRun::Failed(printed) = context.run(command.clone())? {
        if !printed.contains("cannot find symbol") {
            return Err(context.rejection(&printed, &copy));
        }
        // Only now, since a `Stack.java` beside the source would hide the library's class.
        command.extend(words!["-sourcepath", context.source.folder()]);
        match context.run(command)? {
            ToolRun::Succeeded(_) => depend_on_sources(context),
            ToolRun::Failed(again) if again.contains(&copy) => return Err(context.rejection(&printed, &copy)),
            ToolRun::Failed(again) => {
                return Err(Error::DoesNotCompile { file: context.source.name(), first_error: first_error(&again) });
            }
        }
    }

    // The runtime of the compiler's own JDK, since an older one could not load the classes.
    let beside = fs::canonicalize(context.tool)?.with_file_name("java").with_extension(std::env::consts::EXE_EXTENSION);
    let java = if beside.is_file() { beside } else { language::find("java")? };
    let mut command = vec![java.display().to_string(), "-Xss{stack}m".into()];
    command.extend(JVM_FLAGS.into_iter().chain(["-cp", "{dir}/classes"]).map(String::from));
    command.push(outline.main_class());
    let readable = platform::installation(&java);
    Ok(Launch { command, readable, source_name: copy, limits_own_heap: true, ..Launch::default() })
}

/// Adds the file beside the source that each class may have come from.
fn depend_on_sources(context: &mut BuildContext<'_>) {
    let classes = context.folder.join("classes");
    for class in WalkDir::new(&classes).sort_by_file_name().into_iter().flatten() {
        if class.file_type().is_file()
            && let Ok(name) = class.path().strip_prefix(&classes)
        {
            context.dependencies.push(context.source.folder().join(name.with_extension("java")));
        }
    }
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
        let ignored = r#"//[^\n]*|/\*.*?\*/|@\w+\s*\((?:"(?:\\.|[^"\\])*"|[^()"])*\)"#;
        let kept = r#"""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{};()]|[^\s{};()<>,=/"']+"#;
        let tokens = Regex::new(&format!("(?s){ignored}|({kept})")).expect("a fixed pattern");
        let tokens = tokens.captures_iter(text).filter_map(|token| Some(token.get(1)?.as_str()));
        let mut outline = Self::default();
        // The words since the last `;`, `{` or `}`, and for each open brace its class, if any.
        let (mut statement, mut open): (Vec<&str>, Vec<Option<&str>>) = (Vec::new(), Vec::new());
        for token in tokens {
            match (token, statement.as_slice()) {
                (";", ["package", name @ ..]) => outline.package = Some(name.concat()),
                (")", words) if declares_main(words) => {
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
                ("}", _) => {
                    open.pop();
                }
                _ => {}
            }
            if [";", "{", "}"].contains(&token) {
                statement.clear();
            } else {
                statement.push(token);
            }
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

/// Whether the words before a `)` start a method that Java can begin with.
fn declares_main(words: &[&str]) -> bool {
    let parameters = words.windows(3).position(|three| three == ["void", "main", "("]).map(|at| &words[at + 3..]);
    parameters.is_some_and(|words| words.is_empty() || words.iter().any(|word| word.contains("String")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_class_is_found_past_helpers_comments_and_strings() {
        let outline = Outline::of(
            r#"package a.b; // public class No {
            class Pair<T> { char c = '{'; String s = "void main()"; }
            class Main { void main(int n) {} }
            public @SuppressWarnings({"a", ")"}) final class 解法 { static class In { public static void main(String[] x) {} } }"#,
        );
        assert_eq!(outline.public.as_deref(), Some("解法"));
        assert_eq!(outline.main_class(), "a.b.解法$In");
    }
}
