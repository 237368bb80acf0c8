//! The copy of what KaTeX draws.
//!
//! Whatever is raised or lowered is a *stack*: a blank, a line for each of its rows from the bottom
//! up, a line with a zero-width space if it reaches below the baseline, and a blank.

use super::is_visible;
use crate::read::inline::{push_symbol, script};
use crate::read::prose::{is_wide, word_count};

const OPENING: &str = " \n";
const LOWERED: &str = "\u{200b}\n";
const MAX_ROW_BYTES: usize = 160;
const MAX_STACK_BYTES: usize = 800;
const MAX_DEPTH: usize = 4;

struct Stack {
    rows: Vec<String>,
    is_lowered: bool,
}

pub(super) fn occurs_in(text: &str) -> bool {
    text.contains(LOWERED) || text.contains("10 \n") || text.contains("2 \n")
}

/// `text` with each run of signs that has a stack in it as a formula.
pub(super) fn restored(text: &str) -> String {
    let is_sign = |c: char| {
        c.is_ascii_alphanumeric() || "+-=<>()[]|,./!%".contains(c) || !c.is_ascii() && is_visible(c) && !is_wide(c)
    };
    let mut restored = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(is_sign) {
        restored.push_str(&rest[..start]);
        rest = &rest[start..];
        let mut latex = String::new();
        loop {
            let (signs, after) = rest.split_at(rest.find(|c| !is_sign(c)).unwrap_or(rest.len()));
            let stack = after.strip_prefix(OPENING).and_then(stack).filter(|(stack, _)| !stack.has_words());
            if let Some((stack, after)) = stack {
                push_signs(&mut latex, signs);
                stack.append_to(&mut latex);
                rest = after;
            } else if latex.is_empty() {
                restored.push_str(signs);
                rest = after;
                break;
            } else {
                let signs = signs.trim_end_matches("-th").trim_end_matches(['.', ',']);
                push_signs(&mut latex, signs);
                restored.push_str(&format!("${}$", latex.trim()));
                rest = &rest[signs.len()..];
                break;
            }
        }
    }
    restored + rest
}

/// The LaTeX of the formula with `count` visible characters that starts `text`, and what follows it.
pub(super) fn formula(text: &str, count: usize) -> Option<(String, &str)> {
    rest_of_formula(String::new(), text, count).or_else(|| {
        // A stack at the very start has no blank before it.
        let (stack, rest) = stack(text).filter(|(stack, _)| stack.is_lowered)?;
        let mut latex = String::new();
        stack.append_to(&mut latex);
        rest_of_formula(latex, rest, count.checked_sub(visible_between(text, rest))?)
    })
}

fn rest_of_formula(mut latex: String, mut rest: &str, mut count: usize) -> Option<(String, &str)> {
    while count > 0 {
        if let Some(inside) = rest.strip_prefix(OPENING) {
            let (stack, after) = stack(inside)?;
            stack.append_to(&mut latex);
            count = count.checked_sub(visible_between(inside, after))?;
            rest = after;
        } else {
            let c = rest.chars().next().filter(|&c| c != '\n')?;
            push_symbol(&mut latex, c);
            count -= usize::from(is_visible(c));
            rest = &rest[c.len_utf8()..];
        }
    }
    Some((latex, rest))
}

fn visible_between(text: &str, rest: &str) -> usize {
    text[..text.len() - rest.len()].chars().filter(|&c| is_visible(c)).count()
}

fn push_signs(latex: &mut String, signs: &str) {
    for c in signs.chars() {
        push_symbol(latex, c);
    }
}

/// The stack whose first row starts `text`, and what follows it.
fn stack(text: &str) -> Option<(Stack, &str)> {
    let near = &text[..text.floor_char_boundary(MAX_STACK_BYTES)];
    let (stack, rest) = nested_stack(near, 0)?;
    Some((stack, &text[near.len() - rest.len()..]))
}

fn nested_stack(mut rest: &str, depth: usize) -> Option<(Stack, &str)> {
    let mut rows = Vec::new();
    let mut row = String::new();
    while depth < MAX_DEPTH && rows.len() < 3 {
        let (line, after) = rest.split_once('\n').filter(|(line, _)| line.len() <= MAX_ROW_BYTES)?;
        push_signs(&mut row, line.trim_end_matches(' '));
        if line.ends_with(' ') {
            let inner;
            (inner, rest) = nested_stack(after, depth + 1)?;
            inner.append_to(&mut row);
            continue;
        }
        if !row.is_empty() {
            rows.push(std::mem::take(&mut row));
        }
        let is_lowered = after.starts_with(LOWERED);
        rest = after.strip_prefix(LOWERED).unwrap_or(after);
        if is_lowered || rest.starts_with(' ') && rows.len() == 1 {
            return Some((Stack { rows, is_lowered }, rest.strip_prefix(' ').unwrap_or(rest)));
        }
    }
    None
}

impl Stack {
    fn has_words(&self) -> bool {
        !self.is_lowered && self.rows.iter().any(|row| word_count(row) > 0)
    }

    /// What a stack means depends on what it stands beside.
    fn append_to(self, latex: &mut String) {
        let is_operator = |row: &str| ["\\sum", "∏", "max", "min"].iter().any(|name| row.trim_end().ends_with(name));
        let has_base = latex.ends_with(|c: char| c.is_alphabetic() || ")]′".contains(c)) || is_operator(latex);
        latex.push_str(&match self.rows.as_slice() {
            [upper] if !self.is_lowered => script('^', upper),
            [lower] if has_base => script('_', lower),
            [radicand] => format!("\\sqrt{{{radicand}}}"),
            [lower, operator] if is_operator(operator) => format!("{}{}", operator.trim_end(), script('_', lower)),
            [lower, upper] if has_base => script('_', lower) + &script('^', upper),
            [below, above] => format!("\\frac{{{above}}}{{{below}}}"),
            [lower, operator, upper] => format!("{}{}{}", operator.trim_end(), script('_', lower), script('^', upper)),
            _ => String::new(),
        });
    }
}
