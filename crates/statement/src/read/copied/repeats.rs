//! Formulas that come twice or three times on one line, one of those times perhaps as LaTeX.

use std::ops::Range;

use super::is_visible;
use crate::read::prose::is_wide;

const MAX_SIGNS: usize = 80;
const COMMANDS: &[(&str, char)] = &[
    ("le", '≤'),
    ("leq", '≤'),
    ("leqslant", '⩽'),
    ("leqq", '≦'),
    ("ge", '≥'),
    ("geq", '≥'),
    ("geqslant", '⩾'),
    ("lt", '<'),
    ("gt", '>'),
    ("ne", '≠'),
    ("neq", '≠'),
    ("times", '×'),
    ("cdot", '⋅'),
    ("ldots", '…'),
    ("dots", '…'),
    ("cdots", '…'),
    ("vdots", '⋮'),
    ("sum", '∑'),
    ("in", '∈'),
    ("sim", '∼'),
    ("to", '→'),
    ("rightarrow", '→'),
    ("oplus", '⊕'),
    ("lfloor", '⌊'),
    ("rfloor", '⌋'),
    ("lvert", '|'),
    ("rvert", '|'),
    ("mid", '|'),
    ("pi", 'π'),
];
const OPERATORS: &[&str] = &["max", "min", "gcd", "log", "mod"];

/// A character as it is drawn, and the text that gives it.
struct Sign {
    shape: char,
    place: Range<usize>,
}

/// How many times each formula comes, if most limits in `text` come more than once.
pub(super) fn count(text: &str) -> Option<usize> {
    let limits = |signs: &[Sign]| signs.iter().filter(|sign| "≤≦⩽".contains(sign.shape)).count();
    let lines: Vec<_> =
        text.lines().filter(|line| line.contains(['≤', '≦', '⩽', '\\'])).map(|line| (line, signs(line))).collect();
    let all: usize = lines.iter().map(|(_, signs)| limits(signs)).sum();
    [3, 2].into_iter().find(|&copies| {
        let repeated: usize = lines.iter().flat_map(|(line, signs)| repeats(line, signs, copies)).map(limits).sum();
        repeated * 2 > all
    })
}

pub(super) fn restored(text: &str, copies: usize) -> String {
    // The only dollars are those around a drawn copy, which the whole formula now replaces.
    text.replace('$', "").split_inclusive('\n').map(|line| restored_line(line, copies)).collect()
}

fn restored_line(line: &str, copies: usize) -> String {
    let mut restored = String::new();
    let mut done = 0;
    for repeat in repeats(line, &signs(line), copies) {
        let length = repeat.len() / copies;
        let written = |copy: &[Sign]| &line[copy[0].place.start..copy[length - 1].place.end];
        restored.push_str(&line[done..repeat[0].place.start]);
        match repeat.chunks(length).map(written).find(|copy| copy.contains(['\\', '^', '_'])) {
            Some(latex) => restored.push_str(&format!("${latex}$")),
            None if copies == 3 => restored.push_str(&format!("${}$", written(&repeat[length..]))),
            None => restored.push_str(written(repeat)),
        }
        done = repeat[repeat.len() - 1].place.end;
    }
    restored + &line[done..]
}

/// The signs of all the copies of each formula on a line.
fn repeats<'a>(line: &str, mut signs: &'a [Sign], copies: usize) -> Vec<&'a [Sign]> {
    let mut repeats = Vec::new();
    while !signs.is_empty() {
        match period(line, signs, copies) {
            Some(length) => repeats.extend(signs.split_off(..length * copies)),
            None => signs = &signs[1..],
        }
    }
    repeats
}

/// The length of the longest formula of which `signs` start with so many copies, as whole words.
fn period(line: &str, signs: &[Sign], copies: usize) -> Option<usize> {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '^';
    if line[..signs[0].place.start].ends_with(is_in_word) || ".,".contains(signs[0].shape) {
        return None;
    }
    let longest = signs.iter().take(MAX_SIGNS).take_while(|sign| !is_wide(sign.shape) && sign.shape != '\t').count();
    (1..=longest.min(signs.len() / copies)).rev().find(|&length| {
        let repeat = &signs[..length * copies];
        let after = &line[repeat[repeat.len() - 1].place.end..];
        // "1 1" is two numbers.
        let is_glued = || copies == 3 || !line[repeat[length - 1].place.end..].starts_with(' ');
        repeat.iter().zip(&repeat[length..]).all(|(a, b)| a.shape == b.shape)
            && (!after.starts_with(is_in_word) || after.starts_with("th"))
            && is_glued()
    })
}

fn signs(line: &str) -> Vec<Sign> {
    let mut signs: Vec<Sign> = Vec::new();
    // Where the commands and braces before the next sign start.
    let mut markup_start = None;
    let mut at = 0;
    while let Some(c) = line[at..].chars().next() {
        let start = at;
        at += c.len_utf8();
        let shape = match c {
            '\\' => {
                let name = &line[at..at + line[at..].bytes().take_while(u8::is_ascii_alphabetic).count()];
                if !OPERATORS.contains(&name) {
                    at += name.len();
                }
                if line[start..].starts_with("\\,") {
                    at += 1;
                }
                COMMANDS.iter().find(|(command, _)| *command == name).map(|(_, shape)| *shape)
            }
            '}' => {
                if let Some(last) = signs.last_mut() {
                    last.place.end = at;
                    markup_start = None;
                }
                continue;
            }
            '{' | '^' | '_' => None,
            '−' => Some('-'),
            '∣' => Some('|'),
            '⋯' => Some('…'),
            '∗' => Some('*'),
            _ if c == '$' || c != '\t' && !is_visible(c) => continue,
            _ => Some(c),
        };
        match shape {
            Some(shape) => signs.push(Sign { shape, place: markup_start.take().unwrap_or(start)..at }),
            None => markup_start = markup_start.or(Some(start)),
        }
    }
    signs
}
