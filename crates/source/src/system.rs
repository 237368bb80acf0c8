//! What a source asks of the system that it runs on.

use std::ops::Range;

use crate::tokens::{Kind, Token};
use crate::{Language, Syntax};

/// Commands that only make a console window wait, or change its looks.
const CONSOLE_COMMANDS: [&str; 5] = ["pause", "cls", "color", "chcp", "title"];
const PROCESS_STARTERS: [&str; 9] =
    ["popen", "Popen", "spawn", "CreateProcess", "WinExec", "Command", "subprocess", "multiprocessing", "ProcessPool"];

/// A call such as `system("pause")`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConsoleCall<'a> {
    /// Such as `pause`.
    pub command: &'a str,
    /// Counted from 1.
    pub line: usize,
    bytes: Range<usize>,
}

impl<'a> Syntax<'a> {
    /// Its calls of `system` that only work a console window, in order.
    pub fn console_calls(&self) -> Vec<ConsoleCall<'a>> {
        if !self.text.contains("system") || !matches!(self.language, Language::C | Language::Cpp | Language::Python) {
            return Vec::new();
        }
        let tokens = self.tokens();
        (0..tokens.len()).filter_map(|at| console_call(&tokens[..at], &tokens[at..])).collect()
    }

    /// Its text with a `0` in place of each of those calls. Everything else keeps its line and its column.
    pub fn without_console_calls(&self) -> String {
        let mut text = self.text.to_owned();
        for ConsoleCall { bytes, .. } in self.console_calls() {
            text.replace_range(bytes.clone(), &format!("{:1$}", "0", bytes.len()));
        }
        text
    }

    /// Whether it names a way to start a process, beyond those calls.
    pub fn may_start_processes(&self) -> bool {
        if self.has_name_with(&PROCESS_STARTERS) {
            return true;
        }
        let calls = || self.tokens().windows(2).filter(|pair| pair[0].code() == "system" && pair[1].code() == "(");
        self.text.contains("system") && calls().count() > self.console_calls().len()
    }

    /// The line of its first `long` that is no `long long` or `long double`, if this is C or C++. That type has 32
    /// bits on Windows, and 64 on Linux.
    pub fn lone_long(&self) -> Option<usize> {
        if !matches!(self.language, Language::C | Language::Cpp) {
            return None;
        }
        let mut types = self.tokens().chunk_by(|one, next| one.kind == Kind::Word && next.kind == Kind::Word);
        let is_lone = |words: &&[Token<'_>]| {
            words.iter().filter(|word| word.is_any(&["long", "double"])).map(Token::code).eq(["long"])
        };
        types.find(is_lone)?.iter().find(|word| word.code() == "long").map(|word| word.line)
    }
}

fn console_call<'a>(before: &[Token<'a>], rest: &[Token<'a>]) -> Option<ConsoleCall<'a>> {
    let [name, open, argument, close, ..] = rest else { return None };
    let command = argument.text.trim_start().split([' ', '>']).next()?;
    let is_call = [name, open, close].map(Token::code) == ["system", "(", ")"] && argument.kind == Kind::Quoted;
    let is_for_console = CONSOLE_COMMANDS.iter().any(|known| command.eq_ignore_ascii_case(known));
    if !is_call || !is_for_console || argument.text.contains(['&', '|']) || close.line != name.line {
        return None;
    }
    let first = match before {
        [.., module, dot] if module.code() == "os" && dot.code() == "." => module,
        [.., module, _, colon] if module.code() == "std" && colon.code() == ":" => module,
        [.., first, second] if [first, second].map(Token::code) == [":", ":"] => first,
        [.., last] if last.is_any(&[".", ">"]) => return None,
        _ => name,
    };
    if first.line != name.line {
        return None;
    }
    Some(ConsoleCall { command, line: name.line, bytes: first.start..close.start + 1 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calls_for_the_console_become_zero_and_nothing_moves() {
        for (language, text, expected) in [
            (Language::Cpp, r#"int main() { std::system("PAUSE"); }"#, "int main() { 0                   ; }"),
            (Language::C, r#"#define WAIT system( "pause>nul" )"#, "#define WAIT 0                    "),
            (Language::Python, "if x: os.system('cls'); f()", "if x: 0               ; f()"),
        ] {
            let syntax = Syntax::new(language, text);
            assert_eq!((syntax.without_console_calls().as_str(), syntax.may_start_processes()), (expected, false));
        }
    }

    #[test]
    fn other_calls_and_mere_words_stay() {
        for (text, starts_processes) in [
            (r#"int main() { system("dir"); }"#, true),
            (r#"int main() { system("cls & dir"); }"#, true),
            (r#"int main() { puts("system(\"pause\")"); } // system("pause")"#, false),
            ("auto now = chrono::system_clock::now();", false),
        ] {
            let syntax = Syntax::new(Language::Cpp, text);
            assert_eq!(
                (syntax.without_console_calls().as_str(), syntax.may_start_processes()),
                (text, starts_processes)
            );
        }
    }

    #[test]
    fn a_long_is_lone_without_another_or_a_double() {
        let line = |text| Syntax::new(Language::Cpp, text).lone_long();
        assert_eq!(line("long long a; long double b; // long\nunsigned long long int c;"), None);
        assert_eq!(line("long long a;\nvector<unsigned long> b;"), Some(2));
    }
}
