//! A spec's text as its author wrote it, and normalised: with what copying from a statement does
//! to a rule undone. Quoted text, comments and promises stay as they are.

use std::collections::HashSet;
use std::ops::Range;

use super::tree::Function;
use super::{Mistake, SpecError};
use crate::text::{Located, Place, plain};

/// LaTeX commands, each before its prefixes. `×` stays, since `×105` shows a lost exponent.
const COMMANDS: &[(&str, &str)] = &[
    ("\\leqslant", "<="),
    ("\\geqslant", ">="),
    ("\\left", ""),
    ("\\right", ""),
    ("\\leq", "<="),
    ("\\geq", ">="),
    ("\\neq", "!="),
    ("\\le", "<="),
    ("\\ge", ">="),
    ("\\ne", "!="),
    ("\\lt", "<"),
    ("\\gt", ">"),
    ("\\times", "×"),
    ("\\cdots", "..."),
    ("\\ldots", "..."),
    ("\\dots", "..."),
    ("\\cdot", "×"),
    ("\\in", " in "),
    ("\\sum", "∑"),
    ("\\min", "min"),
    ("\\max", "max"),
    ("\\lvert", "|"),
    ("\\rvert", "|"),
    ("\\vert", "|"),
];
const SIGNS: &[(&str, &str)] = &[
    ("\\{", "{"),
    ("\\}", "}"),
    ("\\%", "%"),
    ("・", "•"),
    ("\\,", " "),
    ("\\ ", " "),
    ("$", ""),
    ("≤", "<="),
    ("⩽", "<="),
    ("≦", "<="),
    ("≥", ">="),
    ("⩾", ">="),
    ("≧", ">="),
    ("≠", "!="),
    ("==", "="),
    ("=<", "<="),
    ("=>", ">="),
    ("…", "..."),
    ("⋯", "..."),
    ("**", "^"),
    ("·", "×"),
    ("⋅", "×"),
    ("∈", " in "),
    ("–", "-"),
    ("、", ","),
    ("。", "."),
    ("【", "["),
    ("】", "]"),
    ("\t", "    "),
];
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const QUOTES: [char; 4] = ['"', '“', '”', '＂'];

pub(crate) struct Source {
    /// With every line end as `\n`.
    written: String,
    normalised: String,
    /// For each normalised byte, the written bytes that it stands for.
    origins: Vec<Range<usize>>,
}

impl Source {
    pub(super) fn new(text: &str) -> Self {
        let written = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut normaliser = Normaliser { words: words(&written), ..Normaliser::default() };
        for line in written.split_inclusive('\n') {
            let content = line.trim_end_matches('\n');
            if content.trim_start().starts_with("```") {
                normaliser.replace(content.len(), "");
            } else {
                normaliser.line(content);
            }
            normaliser.keep(&line[content.len()..]);
        }
        let Normaliser { normalised, origins, .. } = normaliser;
        Self { written, normalised, origins }
    }

    pub(crate) fn normalised(&self) -> &str {
        &self.normalised
    }

    /// The line, as it is written, that has this byte of the normalised text.
    pub(super) fn written_line(&self, at: usize) -> &str {
        let at = self.written.floor_char_boundary(self.origins[at].start);
        let start = self.written[..at].rfind('\n').map_or(0, |end| end + 1);
        self.written[start..].lines().next().unwrap_or("")
    }

    /// The mistake with its caret in the written text.
    pub(crate) fn locate(&self, Mistake { fault, span }: Mistake) -> SpecError {
        let end = span.end.checked_sub(1).map_or(0, |last| self.origins[last].end);
        let start = if span.is_empty() { end } else { self.origins[span.start].start };
        Located::new(fault, Place::new(&self.written, start..end))
    }
}

/// The words that may be glued to a command: those that stand by themselves somewhere in `text`,
/// as names do, and those of expressions.
fn words(text: &str) -> HashSet<&str> {
    let runs = text.split(|c: char| !c.is_alphanumeric() && c != '\\');
    let alone = runs.filter_map(|run| run.split('\\').next());
    alone.chain(Function::ALL.map(Function::name)).chain(["i", "type"]).collect()
}

#[derive(Default)]
struct Normaliser<'a> {
    words: HashSet<&'a str>,
    /// How many written bytes are done.
    done: usize,
    normalised: String,
    origins: Vec<Range<usize>>,
}

impl Normaliser<'_> {
    fn line(&mut self, line: &str) {
        let start = self.done;
        let mut is_quoted = false;
        let mut in_exponent = false;
        loop {
            let rest = &line[self.done - start..];
            let Some(c) = rest.chars().next() else { return };
            let superscript = SUPERSCRIPTS.iter().position(|&digit| digit == c);
            if QUOTES.contains(&c) {
                is_quoted = !is_quoted;
                self.replace(c.len_utf8(), "\"");
            } else if is_quoted {
                self.keep(&rest[..c.len_utf8()]);
            } else if let Some((from, to)) = self.spelling(rest) {
                self.replace(from.len(), to);
            } else if let Some(digit) = superscript {
                self.replace(c.len_utf8(), &format!("{}{digit}", if in_exponent { "" } else { "^" }));
            } else {
                let mut buffer = [0; 4];
                self.replace(c.len_utf8(), plain(c).map_or("", |c| c.encode_utf8(&mut buffer)));
            }
            in_exponent = superscript.is_some();
            if !is_quoted && (self.starts_promise() || self.normalised.ends_with("//")) {
                return self.keep(&line[self.done - start..]);
            }
        }
    }

    /// In the middle of a pasted sentence, `保证：` only brings in its rules.
    fn starts_promise(&self) -> bool {
        let starts_rule = |before: &str| before.is_empty() || before.ends_with(['\n', ';']);
        self.normalised.ends_with("promise:")
            || self.normalised.strip_suffix("保证:").is_some_and(|before| starts_rule(before.trim_end_matches(' ')))
    }

    /// The command or sign that `rest` starts with, and its plain spelling.
    fn spelling(&self, rest: &str) -> Option<(&'static str, &'static str)> {
        let command = COMMANDS
            .iter()
            .find(|(command, _)| rest.strip_prefix(command).is_some_and(|after| self.ends_command(after)));
        command.or_else(|| SIGNS.iter().find(|(sign, _)| rest.starts_with(sign))).copied()
    }

    /// A command is a whole word, so `\infty` has no `\in`. A name may follow with no space, as in `1\leN`.
    fn ends_command(&self, after: &str) -> bool {
        let glued = after.split(|c: char| !c.is_alphanumeric()).next().unwrap_or("");
        !glued.starts_with(|c: char| c.is_ascii_alphabetic()) || self.words.contains(glued)
    }

    /// Puts `with` for the next `length` written bytes.
    fn replace(&mut self, length: usize, with: &str) {
        self.normalised.push_str(with);
        self.origins.resize(self.normalised.len(), self.done..self.done + length);
        self.done += length;
    }

    /// Puts the next written bytes, which are `text`, as they are.
    fn keep(&mut self, text: &str) {
        self.normalised.push_str(text);
        self.origins.extend((self.done..self.done + text.len()).map(|at| at..at + 1));
        self.done += text.len();
    }
}
