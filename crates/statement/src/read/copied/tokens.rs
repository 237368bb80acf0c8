//! Formulas that come once as their MathML, a token to a line, and once as they are drawn.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use super::{ZERO_WIDTH_SPACE, drawn, is_visible};
use crate::read::inline::{push_symbol, script};
use crate::read::prose::{ends_sentence, is_wide, word_count};

const MAX_TOKENS: usize = 200;
const MAX_TOKEN_BYTES: usize = 60;

pub(super) fn occur_in(text: &str) -> bool {
    let is_echoed = |(line, next): (&str, &str)| {
        line.chars().count() == 1 && next.strip_prefix(line).is_some_and(|words| word_count(words) > 0)
    };
    text.lines().any(|line| ["≤", "≦", "⩽", "\u{200b}"].contains(&line))
        || text.lines().zip(text.lines().skip(1)).any(is_echoed)
}

pub(super) fn restored(text: &str) -> String {
    let copy = Copied::new(text);
    let mut restored = Restored::default();
    let mut done = 0;
    for line in 0..copy.lines.len() {
        let start = copy.lines[line].start;
        if start < done {
            continue;
        }
        if let Some((latex, end)) = copy.tokens_then_drawing(line) {
            restored.push(&text[done..start]);
            restored.rejoin_line(&text[end..]);
            restored.push(&format!("${}$", latex.trim()));
            done = end;
        } else if let Some((latex, place)) = copy.drawing_then_tokens(line).filter(|(_, place)| place.start >= done) {
            restored.push(&text[done..place.start]);
            restored.push(&format!("${}$", latex.trim()));
            done = place.end;
        }
    }
    restored.text + &text[done..]
}

/// The start of the formula that runs into the line at `line_start`, or else that of the line.
pub(super) fn formula_start(text: &str, line_start: usize) -> usize {
    let copy = Copied::new(text);
    let line = copy.lines.partition_point(|line| line.start < line_start);
    let reaches_line = |first: &usize| copy.tokens_then_drawing(*first).is_some_and(|(_, end)| end > line_start);
    let first = (line.saturating_sub(MAX_TOKENS)..line).find(reaches_line);
    first.map_or(line_start, |first| copy.lines[first].start)
}

struct Line<'a> {
    text: &'a str,
    start: usize,
    /// How many visible characters come before it.
    visible_before: usize,
    /// How many lines from this one on could be tokens.
    tokens: usize,
}

struct Copied<'a> {
    text: &'a str,
    lines: Vec<Line<'a>>,
    /// Where each visible character is.
    places: Vec<usize>,
    /// Running sums of their hashes. A fraction is drawn from the bottom up, so order must not count.
    sums: Vec<u64>,
}

impl<'a> Copied<'a> {
    fn new(text: &'a str) -> Self {
        let mut copy = Self { text, lines: Vec::new(), places: Vec::new(), sums: vec![0] };
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        let mut start = 0;
        let mut sum = 0u64;
        for line in text.split('\n') {
            copy.lines.push(Line { text: line, start, visible_before: copy.places.len(), tokens: 0 });
            for (at, c) in line.char_indices().filter(|&(_, c)| is_visible(c)) {
                sum = sum.wrapping_add(hasher.hash_one(look_alike(c)));
                copy.places.push(start + at);
                copy.sums.push(sum);
            }
            start += line.len() + 1;
        }
        let mut tokens = 0;
        for line in copy.lines.iter_mut().rev().skip(1) {
            let is_token =
                (1..=MAX_TOKEN_BYTES).contains(&line.text.len()) && !line.text.contains(['\t', ZERO_WIDTH_SPACE]);
            tokens = if is_token { MAX_TOKENS.min(tokens + 1) } else { 0 };
            line.tokens = tokens;
        }
        copy
    }

    /// Whether the `count` visible characters before the one at `middle` come again from there.
    fn repeats(&self, middle: usize, count: usize) -> bool {
        let sum = |from: usize| Some(self.sums.get(from + count)?.wrapping_sub(self.sums[from]));
        count > 0 && middle.checked_sub(count).is_some_and(|start| sum(start) == sum(middle))
    }

    /// The lines after each run of tokens that starts at `first`, the longest run first.
    fn run_ends(&self, first: usize) -> impl Iterator<Item = usize> {
        (first + 1..=first + self.lines[first].tokens).rev()
    }

    /// KaTeX's copy that starts at the line `first`: its LaTeX, and where it ends.
    fn tokens_then_drawing(&self, first: usize) -> Option<(String, usize)> {
        if !self.lines[first].text.starts_with(is_visible) {
            return None;
        }
        let before = self.lines[first].visible_before;
        let ends = self.run_ends(first).filter(|&end| {
            let middle = self.lines[end].visible_before;
            self.repeats(middle, middle - before) && !self.lines[end].text.starts_with(" \t")
        });
        // Longer repeats than the true one are rare, and trying every one would be slow.
        let ends: Vec<usize> = ends.take(4).collect();
        let read = |&end: &usize| {
            let Line { start, visible_before: middle, .. } = self.lines[end];
            let (latex, rest) = drawn::formula(&self.text[start..], middle - before)?;
            let tokens = &self.text[self.lines[first].start..start];
            names_and_digits(&latex).eq(names_and_digits(tokens)).then_some((latex, self.text.len() - rest.len()))
        };
        ends.iter().find_map(read).or_else(|| self.tokens_alone(first..*ends.last()?))
    }

    /// For a drawing that is too involved to read, such as a matrix.
    fn tokens_alone(&self, lines: Range<usize>) -> Option<(String, usize)> {
        if lines.len() < 3 {
            return None;
        }
        let drawing = &self.lines[lines.end];
        let last = self.places[2 * drawing.visible_before - self.lines[lines.start].visible_before - 1];
        let mut rest = &self.text[self.text.ceil_char_boundary(last + 1)..];
        while let Some(after) =
            ["\n\u{200b}\n ", " \n\u{200b}\n "].iter().find_map(|closing| rest.strip_prefix(closing))
        {
            rest = after;
        }
        let end = self.text.len() - rest.len();
        let is_drawing = self.text[drawing.start..end].contains(ZERO_WIDTH_SPACE);
        is_drawing.then(|| (written(&self.lines[lines]), end))
    }

    /// MathJax's copy whose tokens start at the line `first`: its LaTeX, and its place.
    fn drawing_then_tokens(&self, first: usize) -> Option<(String, Range<usize>)> {
        let middle = self.lines[first].visible_before;
        let line_before = self.lines[..first].last().filter(|line| line.text.ends_with(is_visible))?;
        let on_line_before = middle - line_before.visible_before;
        let count = |end: usize| self.lines[end].visible_before - middle;
        let mut ends = self.run_ends(first).filter(|&end| self.lines[end - 1].text.starts_with(is_visible));
        let end = ends.find(|&end| count(end) <= on_line_before && self.repeats(middle, count(end)))?;
        Some((written(&self.lines[first..end]), self.places[middle - count(end)]..self.lines[end].start - 1))
    }
}

/// The letters and digits of a formula, without those of its commands.
fn names_and_digits(latex: &str) -> impl Iterator<Item = char> {
    let after_commands = latex.split('\\').enumerate().map(|(index, text)| match index {
        0 => text,
        _ => text.trim_start_matches(|c: char| c.is_ascii_alphabetic()),
    });
    after_commands.flat_map(str::chars).filter(char::is_ascii_alphanumeric)
}

/// One character for those that MathML and the drawing write differently.
fn look_alike(c: char) -> char {
    match c {
        '∣' => '|',
        '−' => '-',
        '∗' => '*',
        '’' | '′' => '\'',
        '”' => '"',
        _ => c,
    }
}

/// The LaTeX of bare tokens. Two numbers in a row are a power, and an index after a letter is lowered.
fn written(tokens: &[Line]) -> String {
    let is_number = |token: &str| token.bytes().all(|byte| byte.is_ascii_digit());
    let is_letter = |token: &str| token.len() == 1 && token.as_bytes()[0].is_ascii_alphabetic();
    let mut latex = String::new();
    let mut base = "";
    for token in tokens.iter().map(|line| line.text) {
        let is_index =
            is_number(token) || ["i", "j"].contains(&token) || is_letter(token) && latex.contains(&format!("{base}_"));
        if !base.is_empty() && is_number(base) && is_number(token) {
            latex.push_str(&script('^', token));
            base = "";
        } else if is_letter(base) && is_index {
            latex.push_str(&script('_', token));
            base = "";
        } else {
            for c in token.chars() {
                push_symbol(&mut latex, c);
            }
            base = token;
        }
    }
    latex
}

/// The text so far, which knows enough about its last lines to tell where a formula belongs.
#[derive(Default)]
struct Restored {
    text: String,
    /// In the open line and the two before it.
    tabs: [usize; 3],
    has_kana: [bool; 2],
}

impl Restored {
    fn push(&mut self, text: &str) {
        for c in text.chars() {
            match c {
                '\n' => {
                    self.tabs = [0, self.tabs[0], self.tabs[1]];
                    self.has_kana = [false, self.has_kana[0]];
                }
                '\t' => self.tabs[0] += 1,
                'ぁ'..='ん' => self.has_kana[0] = true,
                _ => {}
            }
        }
        self.text.push_str(text);
    }

    /// Every formula starts a line. Takes that break away if the formula was within the line before.
    fn rejoin_line(&mut self, after_formula: &str) {
        let Some(line) = self.text.strip_suffix('\n') else { return };
        let [_, tabs, tabs_above] = self.tabs;
        let starts_row = tabs > 0 && tabs == tabs_above && after_formula.starts_with('\t');
        // Japanese puts a blank before a formula, and Chinese often does not.
        let is_chinese = line.ends_with(is_wide) && !self.has_kana[1] && tabs == 0;
        let is_open = line
            .ends_with([' ', '\t', '\u{a0}', '(', '[', '"', '“', '-', '/', ',', '（', '，', '、', '「', '：'])
            || is_chinese && !ends_sentence(line);
        if is_open && !starts_row {
            self.text.pop();
            self.tabs = [tabs, tabs_above, 0];
            self.has_kana = [self.has_kana[1], false];
        }
    }
}
