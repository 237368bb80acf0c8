//! Undoes what a browser does to drawn formulas when a page is copied as text.
//!
//! With `⏎` for a line break and `∅` for a zero-width space, `$a_i \le 10^5$` arrives as one of:
//!
//! | From | Copy | Undone by |
//! |---|---|---|
//! | KaTeX | `⏎a⏎i⏎≤⏎10⏎5⏎a ⏎i⏎∅⏎ ≤10 ⏎5⏎ ` | [`tokens`] |
//! | KaTeX without MathML | `a ⏎i⏎∅⏎ ≤10 ⏎5⏎ ` | [`drawn`] |
//! | KaTeX in older browsers | `ai≤105a_i \le 10^5ai≤105` | [`repeats`] |
//! | MathJax 2 with its MathML | `ai≤105⏎a⏎i⏎≤⏎10⏎5⏎` | [`tokens`] |
//! | MathJax 2 | `ai≤105⏎` | [`breaks`], which leaves `ai≤105` |
//!
//! Samples have such lines too, and are left alone.

mod breaks;
mod drawn;
mod repeats;
mod tokens;

use std::mem::take;

use super::heading::{self, is_button};
use super::phrases::{Role, Side};
use super::prose::word_count;
use crate::section::Topic;

const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// KaTeX draws a stroke and a sign on top of each other.
const STRUCK_SIGNS: [(&str, &str); 6] = [
    ("\n\u{e020}\n=", "≠"),
    ("\u{e020}=", "≠"),
    ("=\u{338}", "≠"),
    ("\n\u{e020}\n∈", "∉"),
    ("∈\u{338}", "∉"),
    ("∈\n/\n", "∉"),
];

pub(super) fn restored(text: &str) -> String {
    let mut text: String = text.chars().map(upright).collect();
    for (drawn, sign) in STRUCK_SIGNS {
        text = text.replace(drawn, sign);
    }
    // A power at the very end loses the blank that closes it.
    if !text.ends_with("\n ") {
        text = format!("{}\n ", text.trim_end_matches('\n'));
    }
    let mut stretches = stretches(&text);
    let mut undo = |step: &dyn Fn(&str) -> String| {
        for stretch in &mut stretches {
            stretch.prose = step(&stretch.prose);
        }
    };
    if tokens::occur_in(&text) {
        undo(&tokens::restored);
    }
    if drawn::occurs_in(&text) {
        undo(&drawn::restored);
    }
    undo(&breaks::mended);
    if !text.contains('$')
        && let Some(copies) =
            repeats::count(&stretches.iter().map(|stretch| stretch.prose.as_str()).collect::<String>())
    {
        for stretch in &mut stretches {
            stretch.prose = repeats::restored(&stretch.prose, copies);
        }
    }
    stretches.into_iter().flat_map(|stretch| [stretch.kept, stretch.prose]).collect()
}

/// The plain letter for one of Unicode's bold or italic letters for mathematics.
fn upright(c: char) -> char {
    const LETTERS: &[u8; 52] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    match c {
        '𝐀'..='𝚣' => LETTERS[(c as usize - '𝐀' as usize) % 52].into(),
        '𝟎'..='𝟿' => b"0123456789"[(c as usize - '𝟎' as usize) % 10].into(),
        'ℎ' => 'h',
        _ => c,
    }
}

/// Whether `c` is in every copy of a formula.
fn is_visible(c: char) -> bool {
    !c.is_whitespace() && !matches!(c, ZERO_WIDTH_SPACE | '\u{2061}'..='\u{2064}')
}

/// A heading with its sample, if it has one, and the prose up to the next heading.
#[derive(Default)]
struct Stretch {
    kept: String,
    prose: String,
}

fn stretches(text: &str) -> Vec<Stretch> {
    let mut stretches = Vec::new();
    let mut open = Stretch::default();
    let mut side = None;
    let mut is_among_samples = false;
    for line in text.split_inclusive('\n') {
        let Some(heading) = heading::of_line(line) else {
            open.prose.push_str(line);
            continue;
        };
        stretches.push(take(&mut open).keeping_sample(side));
        side = match heading.role {
            Role::Sample(side) => Some(side),
            Role::Bare(side) if is_among_samples || line.contains(|c: char| c.is_ascii_digit()) => Some(side),
            _ => None,
        };
        is_among_samples = side.is_some()
            || heading.role == Role::Samples
            || is_among_samples && heading.role == Role::Section(Topic::Explanation);
        // A heading that ends in a colon may have a formula after it.
        if heading.rest.is_empty() || side.is_some() {
            open.kept.push_str(line);
        } else {
            open.prose.push_str(line);
        }
    }
    stretches.push(open.keeping_sample(side));
    stretches
}

impl Stretch {
    fn keeping_sample(mut self, side: Option<Side>) -> Self {
        let length = match side {
            None => return self,
            Some(Side::Input) => self.prose.len(),
            Some(Side::Output) => explanation_start(&self.prose),
        };
        self.kept.extend(self.prose.drain(..length));
        self
    }
}

/// Where the text after an output's heading first shows a sign of being a copied explanation.
fn explanation_start(text: &str) -> usize {
    let mut lines = text.split_inclusive('\n').peekable();
    let mut start = 0;
    for line in lines.by_ref() {
        start += line.len();
        if !line.trim().is_empty() && !is_button(line) {
            break;
        }
    }
    let mut at = start;
    while let Some(line) = lines.next() {
        let words = word_count(line);
        let runs_on = line.ends_with(" \n") || lines.peek().is_some_and(|next| breaks::continues(next));
        let is_echoed = words > 0
            && lines.peek().is_some_and(|next| line.ends_with(&format!(" {next}")))
            && text[at..].lines().nth(2).is_some_and(breaks::continues);
        if words > 0 && runs_on || is_echoed || words > 3 || !line.is_ascii() {
            return start + tokens::formula_start(&text[start..], at - start);
        }
        at += line.len();
    }
    text.len()
}
