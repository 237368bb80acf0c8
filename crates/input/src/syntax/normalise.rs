//! Undoes what copying from a statement does to a rule. Quoted text and promises stay as they are.

use crate::text::plain;

/// Longer commands come before their prefixes. `×` stays, since `×105` shows a lost exponent.
const SPELLINGS: &[(&str, &str)] = &[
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
    ("\\{", "{"),
    ("\\}", "}"),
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

pub(super) fn normalise(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    Vec::from_iter(text.split('\n').map(|line| if is_fence(line) { String::new() } else { one_line(line) })).join("\n")
}

fn one_line(line: &str) -> String {
    let mut out = String::new();
    let (mut rest, mut quoted, mut in_exponent) = (line, false, false);
    while let Some(c) = rest.chars().next() {
        let spelling = SPELLINGS.iter().find(|(from, _)| !quoted && rest.starts_with(from));
        let exponent = SUPERSCRIPTS.iter().position(|&digit| digit == c && !quoted);
        match (spelling, exponent) {
            _ if QUOTES.contains(&c) => {
                quoted = !quoted;
                out.push('"');
            }
            _ if quoted => out.push(c),
            (Some((_, to)), _) => out.push_str(to),
            (_, Some(digit)) => out += &format!("{}{digit}", if in_exponent { "" } else { "^" }),
            _ => out.extend(plain(c)),
        }
        in_exponent = exponent.is_some();
        rest = &rest[spelling.map_or(c.len_utf8(), |(from, _)| from.len())..];
        if !quoted && (out.ends_with("promise:") || out.ends_with("//")) {
            return out + rest;
        }
    }
    out
}
